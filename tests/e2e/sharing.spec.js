// Results, challenges and class links.

import { DAILY, P, P_PAIRS, X, X_DIAGONAL } from './support/boards.js';
import {
  board, button, cells, choose, countryField, dialog, expect, expectSaid, guess, link, pick, points, press, status,
  test,
} from './support/player.js';
import { pairsOf, stored } from './support/saves.js';
import { mockSharing, scanCode, sentBy } from './support/sharing.js';

async function solveP(page, sharing) {
  await mockSharing(page, sharing);
  await page.goto(P);
  await pick(page, 2, 3, ...P_PAIRS);
}

test('a result is a score, a streak, a picture and a link, and spoils nothing', async ({ page, baseURL }) => {
  await mockSharing(page, { sheet: 'works' });
  await page.clock.setSystemTime(DAILY.noon);
  await page.goto('?utm_source=x#/crossout/daily');
  await guess(page, 200, ...DAILY.hits);
  expect(await sentBy(page, 'Share result')).toEqual([
    'Facedown · Crossout #359',
    'Cleared with 115 points · 60 ahead of the coach',
    '1-day streak',
    ...['⬜🟢', '🟢', '🟢', '🟢'],
    `${baseURL}#/crossout/daily/${DAILY.date}`,
  ]);
  await page.goto('#/match/daily');
  await pick(page, ...DAILY.pairs);
  await press(page, 'Tell me', 'Yes, tell me');
  expect(await sentBy(page, 'Share result')).toEqual([
    'Facedown · Place Match #359',
    'Solved in 3 turns · country not named · under the par of 6.0',
    '1-day streak',
    ...['🟢', '🟢', '🟢', '❌'],
    `${baseURL}#/match/daily/${DAILY.date}`,
  ]);
});

test('without a share sheet the result is copied', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.addInitScript(() => delete Navigator.prototype.share);
  await page.goto(P);
  await pick(page, ...P_PAIRS);
  await press(page, 'Share result');
  await expectSaid(page, 'Copied');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/^Facedown · Place Match solo\nSolved in 3 turns/);
});

for (const [what, clipboard] of [['refuses', 'NotAllowedError'], ['is missing', undefined]]) {
  test(`with no share sheet and a clipboard that ${what}, the text can be selected`, async ({ page }) => {
    await solveP(page, { clipboard });
    await press(page, 'Share result');
    await expect(dialog(page).getByRole('textbox')).toHaveValue(/^Facedown · Place Match solo\nSolved in 4 turns/);
    await expect(page.getByText('Copied')).toBeHidden();
  });
}

test('cancelling a share is no error, and offers to copy', async ({ page }) => {
  await solveP(page, { sheet: 'AbortError', clipboard: 'works' });
  await press(page, 'Share result');
  expect(await page.evaluate(() => window.sent)).toEqual([]);
  await expect(dialog(page)).toBeHidden();
  await expect(status(page)).toHaveText(/^Solved in 4 turns/);
  expect((await sentBy(page, 'Copy result'))[1]).toMatch(/^Solved in 4 turns/);
  await expectSaid(page, 'Copied');
  await press(page, 'Challenge a friend');
  expect((await sentBy(page, 'Copy challenge')).at(-1)).toContain('#/play/');
});

test('a Crossout challenge gives a friend the same board, and the score to beat', async ({ page, newDevice }) => {
  await mockSharing(page, { sheet: 'works' });
  await page.goto(X);
  await guess(page, 160, ...X_DIAGONAL);
  const [sentence, url] = await sentBy(page, 'Challenge a friend');
  expect(sentence).toContain('Can you do better on the same board?');
  expect(url).toMatch(/#\/play\/\w+$/);

  const friend = await newDevice();
  await friend.goto(`${url}.`);
  await expect(friend.getByText('120 to beat')).toBeVisible();
  await expect(points(friend)).toHaveText('100');
  await guess(friend, ...X_DIAGONAL);
  await expectSaid(friend, 'That beats your friend’s 120 points!');

  for (const damaged of [url.slice(0, -2), url.replace(/.(?=.{9}$)/, (digit) => (digit === '0' ? '1' : '0'))]) {
    await friend.goto('#/');
    await friend.goto(damaged);
    await expect(friend.getByText('It is damaged or cut short')).toBeVisible();
    await expect(board(friend)).toBeHidden();
  }
});

test('a Place Match challenge names no letter or country', async ({ page, newDevice }) => {
  await solveP(page, { sheet: 'NotAllowedError', clipboard: 'works' });
  const lines = await sentBy(page, 'Challenge a friend');
  expect(lines.join()).not.toMatch(/mau/i);
  const friend = await newDevice();
  await friend.goto(lines.at(-1));
  await pick(friend, 2, 3, 2, 4, ...P_PAIRS);
  await expectSaid(friend, 'Your friend did better, with 4 turns.');
});

test('a class link and its QR code give everyone the same board and options', async ({ page, newDevice }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.goto('#/match/two');
  await choose(page, '5×5', 'Turn both together');
  await countryField(page).fill('xqz');
  await press(page, 'Make a class link');
  await expect(dialog(page)).toContainText('No country begins like that');
  await press(page, 'Close');
  await countryField(page).fill('Peru');
  await press(page, 'Make a class link');
  const url = await page.getByLabel('Class link', { exact: true }).inputValue();
  expect(await scanCode(page)).toBe(url);
  await link(page, 'Play this board').click();

  const pupil = await newDevice();
  await pupil.goto(url);
  const games = [];
  for (const device of [page, pupil]) {
    await expect(board(device).getByRole('button', { name: 'hidden' })).toHaveCount(25);
    games.push(Object.values(await stored(device)).join('\n').match(/contest=\S+ turning=together first.*:\S+/)[0]);
  }
  expect(games[0]).toContain('E.P.R=PE');
  expect(games[1]).toBe(games[0]);
});

test('a class link to Crossout asks no name, and brings the coach', async ({ page, newDevice }) => {
  await page.goto('#/crossout/classic');
  await choose(page, '6×6', 'Coach: odds and hints');
  await press(page, 'Make a class link');
  const pupil = await newDevice({ viewport: { width: 1920, height: 1080 } });
  await pupil.goto(await scanCode(page));
  await expect(cells(pupil)).toHaveCount(36);
  await expect(button(pupil, 'Hint')).toBeVisible();
  await expect(board(pupil)).toBeInViewport({ ratio: 1 });
  expect((await board(pupil).boundingBox()).height).toBeGreaterThan(800);
});

test('a class link is the same when reopened, and brings its rounds to a pupil', async ({ page, newDevice }) => {
  await page.goto('#/match/two');
  await choose(page, 'Rounds');
  await page.getByLabel('First player or team').fill('Reds');
  await press(page, 'Make a class link');
  const field = page.getByLabel('Class link', { exact: true });
  const first = await field.inputValue();
  await press(page, 'Close', 'Make a class link');
  await expect(field).toHaveValue(first);
  await press(page, 'Another board');
  await expect(field).not.toHaveValue(first);

  const pupil = await newDevice();
  await pupil.goto(await scanCode(page));
  await expectSaid(pupil, 'Reds');
  const deal = Object.values(await stored(pupil)).join(' ').match(/:([A-Z_,]{17})/)[1];
  await pick(pupil, ...pairsOf(deal.split(',')));
  await pupil.getByRole('button', { name: /Player 2/ }).click();
  await expect(board(pupil).getByRole('button', { name: 'hidden' })).toHaveCount(9);
});

test('tomorrow’s daily offers today’s, and opens at midnight', async ({ page }) => {
  await page.clock.install({ time: '2026-06-01T23:00:00Z' });
  await page.goto('#/match/daily/2026-06-02');
  await expect(link(page, 'Play today’s board')).toHaveAttribute('href', '#/match/daily');
  await page.clock.fastForward('01:00:05');
  await expect(page.locator('time')).toHaveAttribute('datetime', '2026-06-02');
});

test('on a projector a class link’s code takes most of the height, and leaves its dialog’s button free', async ({ page }) => {
  await page.goto('#/match/solo');
  await press(page, 'Make a class link');
  const code = page.getByRole('dialog').getByRole('img');
  expect((await code.boundingBox()).height).toBeGreaterThan(0.8 * page.viewportSize().height);
  await press(page, 'Close');
  await expect(code).toHaveCount(0);
});
