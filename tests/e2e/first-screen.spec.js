// The screen of a first visit, which is in the page itself, and takes input while the wasm arrives.

import { readFileSync } from 'node:fs';
import { FILE, captureScreens } from '../../xtask/capture/screens.js';
import { said } from './support/languages.js';
import { board, button, expect, expectSaid, guess, guessField, history, link, PHONE, points, press, status, test } from './support/player.js';
import { doubleTap } from './support/taps.js';

test.use({ serviceWorkers: 'block' });
// Some days' boards would refuse the guesses below.
test.beforeEach(({ context }) => context.clock.setSystemTime('2026-06-01T12:00:00Z'));

const firstScreen = (page) => page.locator('#first-screen');
const position = (page, number) => page.getByRole('button', { name: `Position ${number},` });
const guesses = (page) => history(page).locator('.strong');

/** Opens a route with the wasm held back, and gives a way to let the app start. */
async function openEarly(page, route) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route('**/*.wasm', (request) => released.then(() => request.continue()));
  await page.goto(route);
  return async () => {
    release();
    await expect(page.locator('main:not(#first-screen)')).toBeVisible();
    await expect(firstScreen(page)).toHaveCount(0);
  };
}

test('the captures are what the app draws, on another day too', async ({ browser, baseURL }) => {
  const stored = readFileSync(FILE, 'utf8').replaceAll('\r\n', '\n');
  const tags = (html) => html.replaceAll('><', '>\n<');
  expect(tags(stored), 'Run `cargo xtask capture`').toBe(tags(await captureScreens(browser, baseURL, '2027-09-18')));
});

for (const [device, options] of Object.entries({ phone: PHONE, desktop: {} })) {
  test(`nothing moves or changes when the app takes over, on a ${device}`, async ({ newDevice, baseURL }) => {
    for (const route of ['', '#/crossout/daily', '#/match/daily/2027-09-30']) {
      const page = await newDevice({ ...options, serviceWorkers: 'block', timezoneId: 'Pacific/Auckland' });
      await page.clock.setFixedTime('2027-09-29T20:00:00Z');
      const look = () =>
        page.evaluate(() => [
          document.title,
          document.activeElement.ariaLabel ?? document.activeElement.textContent,
          document.querySelector('main').innerText,
          ...[...document.querySelectorAll('main *')].map((part) => JSON.stringify(part.getBoundingClientRect())),
        ]);
      const start = await openEarly(page, baseURL + route);
      await expect(firstScreen(page)).toBeVisible();
      await expect(board(page)).toHaveCount(0);
      const before = await look();
      await start();
      await expect.poll(look).toEqual(before);
      await page.close();
    }
  });
}

test('typed guesses are played in order and once, and one that is half typed goes on', async ({ page }) => {
  const start = await openEarly(page, '#/crossout/daily');
  await page.keyboard.type('200\n\n150\n17');
  await expect(guessField(page)).toHaveValue('17');
  await expectSaid(page, 'Your move is kept');
  await start();
  await expect(guesses(page)).toHaveText(['150', '200']);
  // A live region speaks only of what changes after it is in the page.
  await expect.poll(() => status(page).textContent()).toMatch(/\u00a0$/);
  await page.keyboard.type('5\n');
  await page.reload();
  await expect(guesses(page)).toHaveText(['175', '150', '200']);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a guess is aimed and nudged, and is played though the player has left its board', async ({ page }) => {
    const start = await openEarly(page, '#/');
    await doubleTap(page.locator('a[href="#/crossout/daily"]'));
    await expect(guessField(page)).toHaveValue('');
    await page.locator('.cell-target').first().tap();
    await press(page, 'One more', 'One more', 'One less');
    await expect(guessField(page)).toHaveValue('201');
    await press(page, 'Guess');
    await link(page, 'How to play').tap();
    await expect(firstScreen(page)).toHaveCount(0);
    await expect(page.getByText('Loading Facedown')).toBeVisible();
    await start();
    await expect.poll(() => page.evaluate(() => localStorage.length)).toBeGreaterThan(0);
    await expect(page).toHaveURL(/#\/help\/crossout$/);
    await page.goBack();
    await expect(guesses(page)).toHaveText(['201']);
  });

  test('the guesses that are played are those that were shown, after a nudge and after Back', async ({ page }) => {
    const start = await openEarly(page, '#/crossout/daily');
    const cell = page.locator('.cell-target').first();
    await press(page, 'Guess');
    await expect(status(page)).not.toContainText('kept');
    await cell.tap();
    await link(page, 'Home').tap();
    await expect(cell).toHaveCount(0);
    await page.goBack();
    await cell.tap();
    await press(page, 'One more');
    await expect(guessField(page)).toHaveValue('201');
    await cell.tap();
    await expect(guessField(page)).toHaveValue('');
    await page.goForward();
    await expect(cell).toHaveCount(0);
    await page.goBack();
    await cell.tap();
    await expectSaid(page, 'Your move is kept');
    await expect(guessField(page)).toHaveValue('');
    await start();
    await expect(guessField(page)).not.toHaveValue('');
    await expect(guesses(page)).toHaveText(['201']);
  });

  test('a guess is played as it was shown, though a busy page hears late of each new address', async ({ page }) => {
    const start = await openEarly(page, '#/crossout/daily');
    const cell = page.locator('.cell-target').first();
    await cell.tap();
    await expect(guessField(page)).toHaveValue('200');
    // Within one task, so that no `hashchange` can come between the steps.
    await page.evaluate(() => ['#/', '#/crossout/daily'].forEach((hash) => (location.hash = hash)));
    await expect(guessField(page)).toHaveValue('');
    await cell.tap();
    await press(page, 'One more');
    await expect(guessField(page)).toHaveValue('201');
    await cell.evaluate((aimed) => ((location.hash = '#/'), aimed.click()));
    await expect(cell).toHaveCount(0);
    await page.goBack();
    await start();
    await expect(guesses(page)).toHaveText(['201']);
  });

  test('cards are turned in order, a missed pair is seen, and a later pick waits its turn', async ({ page }) => {
    await page.clock.install({ time: '2026-06-01T12:00:00Z' });
    const start = await openEarly(page, '#/match/daily');
    await doubleTap(position(page, 1));
    await position(page, 2).tap();
    await page.keyboard.press('3');
    await page.clock.pauseAt('2026-06-01T13:00:00Z');
    await start();
    await page.clock.runFor(100);
    await expect(button(page, 'Continue')).toBeVisible();
    await position(page, 4).tap();
    await expect(position(page, 3)).toHaveAccessibleName('Position 3, hidden');
    await page.clock.runFor(1000);
    await expect(history(page)).toHaveText([/3.* 4/, /1.* 2/]);
  });
});

test('a player with a save is not shown a fresh board, nor is one whose other tab has begun it', async ({ page, context }) => {
  const start = await openEarly(page, '#/crossout/daily');
  await guess(page, 150);
  const other = await context.newPage();
  await other.goto('#/crossout/daily');
  await expect(board(other)).toBeVisible();
  await guess(other, 200);
  await expect(firstScreen(page)).toHaveCount(0);
  await start();
  await expect(guesses(page)).toHaveText(['200']);

  const later = await context.newPage();
  await openEarly(later, '#/crossout/daily');
  await expect(later.getByText('Loading Facedown')).toBeVisible();
  await expect(points(later)).toHaveCount(0);
});

test('Home offers the languages of the build, though its capture names none of them', async ({ page }) => {
  const options = () => page.getByLabel('Language').evaluate((select) => [...select.options].map(({ value, lang, text }) => [value, lang, text]));
  const start = await openEarly(page, '#/');
  const early = await options();
  await start();
  expect(early).toEqual(await options());
  expect(readFileSync(FILE, 'utf8')).not.toContain('Español');
});

test('a language that is chosen early is taken up, and a player of another sees no English', async ({ page, newDevice, baseURL }) => {
  const start = await openEarly(page, '#/');
  await page.getByLabel('Language').selectOption('fr');
  await link(page, 'Play today’s board of Place Match').click();
  await expect(page.locator('#loading')).toHaveText(said('fr', 'shell_loading'));
  await expect(firstScreen(page)).toHaveCount(0);
  await start();
  await expect(board(page)).toHaveAccessibleName(said('fr', 'place_match_board'));

  const other = await newDevice({ locale: 'es-MX', serviceWorkers: 'block' });
  await openEarly(other, `${baseURL}#/crossout/daily`);
  await expect(other.locator('#loading')).toBeVisible();
  await expect(other.locator('#loading')).not.toContainText('Loading');
  await expect(other.getByRole('progressbar')).toBeVisible();
  await expect(firstScreen(other)).toHaveCount(0);
});
