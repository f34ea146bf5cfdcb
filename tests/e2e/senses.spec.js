// What the page gives away, says aloud, shows without colour, and fits on a phone.

import { P, X } from './support/boards.js';
import {
  board, button, card, cells, choose, countryField, enter, expect, expectSaid, guess, guessField, history, PHONE,
  pick, points, press, status, test,
} from './support/player.js';
import { dealt, pairsOf } from './support/saves.js';

async function markup(page) {
  return page.getByRole('main').evaluate((main) => main.outerHTML);
}

test('two different deals give the very same page and address', async ({ page }) => {
  const redeal = { 'crossout/classic': 'Start', 'crossout/arrows': 'Start', 'match/solo': 'Let the game choose' };
  await page.goto('#/settings');
  await enter(page.getByLabel('Your name'), 'Ada');
  for (const [route, deal] of Object.entries(redeal)) {
    await page.goto(`#/${route}`);
    if (route === 'match/solo') await press(page, deal);
    const [first, before] = [await dealt(page), await markup(page)];
    await press(page, 'More options', 'New game and options', deal);
    expect(await dealt(page)).not.toEqual(first);
    await expect.poll(() => markup(page)).toBe(before);
    await expect(page).toHaveURL(new RegExp(`#/${route}$`));
  }
});

test('a set board shows no hidden number, and its backs differ only in their numbers', async ({ page }) => {
  await page.goto(X);
  await expect(board(page)).toBeVisible();
  expect(await markup(page)).not.toMatch(/\b(150|250|20[1-9]|21\d|22[0-5])\b/);
  await page.goto(P);
  await expect(card(page, 9)).toBeVisible();
  const backs = await board(page).getByRole('button').evaluateAll((cards) => cards.map((back) => back.outerHTML));
  expect(new Set(backs.map((back) => back.replace(/\d/g, ''))).size).toBe(1);
});

test('each miss and each repeated refusal is spoken, and the focus stays put', async ({ page }) => {
  await page.goto(X);
  await expect(guessField(page)).toBeFocused();
  await expect(page.getByRole('status')).toHaveCount(1);
  await status(page).evaluate((region) => {
    window.spoken = [];
    const listen = () => window.spoken.push(region.textContent.trim());
    new MutationObserver(listen).observe(region, { subtree: true, childList: true, characterData: true });
  });
  await page.keyboard.type('160\n161\n161\n161\n');
  await expect.poll(() => page.evaluate(() => window.spoken)).toEqual([
    'Miss: 160 costs 5, leaving 95 points.',
    'Miss: 161 costs 5, leaving 90 points.',
    'You already tried 161 on this board; no charge.',
    'You already tried 161 on this board; no charge.',
  ]);
  await expect(guessField(page)).toBeFocused();
});

test('in forced colours, hits, misses, turns and pairs each have a word or a shape', async ({ page }) => {
  await page.emulateMedia({ forcedColors: 'active' });
  await page.goto(X);
  await guess(page, 160, 201);
  await expect(history(page)).toHaveText([/hit/, /miss/]);
  const [hit, cleared, live] = [0, 1, 6].map((at) => cells(page).nth(at).locator('[aria-hidden]'));
  await expect(hit).toHaveText('0 201');
  await expect(cleared).toHaveText('0');
  await expect(live).toHaveText('−1');

  await page.goto('#/match/two');
  await enter(countryField(page), 'Peru');
  const pairs = pairsOf(await dealt(page));
  await expect(page.locator('.player', { hasText: 'Player 1' }).getByText('your turn')).toBeVisible();
  await pick(page, ...pairs.slice(0, 4));
  const shape = (position) => card(page, position).evaluate((pair) => getComputedStyle(pair, '::after').clipPath);
  expect(await shape(pairs[0])).toMatch(/^circle/);
  expect(await shape(pairs[2])).toMatch(/^polygon/);
});

test('a chosen colour scheme overrides the system’s, and is remembered', async ({ page }) => {
  const ink = () => page.locator('body').evaluate((body) => getComputedStyle(body).color);
  await page.goto('#/settings');
  await choose(page, 'Light');
  const light = await ink();
  await choose(page, 'Dark');
  await page.reload();
  await expect(page.getByLabel('Dark')).toBeChecked();
  await expect.poll(ink).not.toBe(light);
  await page.emulateMedia({ colorScheme: 'dark' });
  await choose(page, 'Light');
  await expect.poll(ink).toBe(light);
});

test.describe('on a 360×640 touch screen', () => {
  test.use(PHONE);

  for (const [name, route] of [['Classic', X], ['Arrows with the coach', `${X.replace('none', 'arrows')}&coach=on`]]) {
    test(`${name} is all in view, and is played on its own keypad`, async ({ page }) => {
      await page.goto(route);
      if (name !== 'Classic') await button(page, 'Type the guess').tap();
      await expect(guessField(page)).toHaveAttribute('inputmode', 'none');
      for (const key of ['2', '0', '9', 'Delete a digit', '1']) await button(page, key).tap();
      await page.getByRole('button', { name: /Guess$/ }).tap();
      await expectSaid(page, 'Hit! 201');
      for (const part of [board(page), points(page), status(page), page.getByRole('group', { name: 'Keypad' })]) {
        await expect(part).toBeInViewport({ ratio: 1 });
      }
      const size = await page.locator('html').evaluate((root) => [root.scrollWidth, root.scrollHeight]);
      expect(size).toEqual([360, 640]);
    });
  }

  test('fast taps do not zoom, and pinching may', async ({ page }) => {
    await page.goto(X);
    await expect(button(page, '2')).toHaveCSS('touch-action', 'manipulation');
    await expect(page.locator('meta[name=viewport]')).not.toHaveAttribute('content', /user-scalable|maximum-scale/);
    await page.goto(P);
    await expect(card(page, 1)).toHaveCSS('touch-action', 'manipulation');
    await expect(board(page)).toBeInViewport({ ratio: 1 });
  });
});

test('the opening words of a board are spoken, though the app starts on it, and so is the coach’s chance', async ({ page }) => {
  await page.goto(`${X}&coach=on`);
  await expectSaid(page, 'Welcome! You have 100 points.');
  // A live region speaks only of what changes after it is in the page.
  await expect.poll(() => status(page).textContent()).toMatch(/\u00a0$/);
  await page.keyboard.type('208');
  await expect(page.locator('[aria-live]', { hasText: 'to hit' })).toContainText('%');
});
