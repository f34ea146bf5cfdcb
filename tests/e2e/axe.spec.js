// axe finds nothing on any screen or dialog, light or dark.

import AxeBuilder from '@axe-core/playwright';
import { DAILY, P, P_PAIRS, reference, X, X_DIAGONAL } from './support/boards.js';
import {
  button, choose, countryField, dialog, enter, expect, guess, guessField, link, PHONE, pick, press, setPause, test,
} from './support/player.js';
import { dealt, exportData, offerFile, pairsOf } from './support/saves.js';
import { mockSharing } from './support/sharing.js';

/** Checks the screen in both schemes, once it shows `sign`: a locator, or some text. */
async function check(page, sign) {
  await expect(typeof sign === 'string' ? page.getByText(sign).first() : sign).toBeVisible();
  await expect(page.getByText(/Loading…|Working it out…/)).toHaveCount(0);
  // The legacy mode saves opening a second page for each check; it is only for frames that they differ.
  const axe = () => new AxeBuilder({ page }).setLegacyMode();
  await page.emulateMedia({ colorScheme: 'light' });
  const light = await axe().options({ rules: { 'target-size': { enabled: true } } }).analyze();
  await page.emulateMedia({ colorScheme: 'dark' });
  const dark = await axe().withRules(['color-contrast', 'link-in-text-block']).analyze();
  const faults = Object.entries({ light, dark }).flatMap(([scheme, { violations }]) =>
    violations.flatMap(({ id, nodes }) => nodes.map((node) => `${scheme} ${id} ${node.html} ${node.failureSummary}`)),
  );
  expect.soft(faults, `at ${sign}`).toEqual([]);
}

async function checkDialog(page) {
  await check(page, dialog(page));
  await press(page, 'Close');
}

test.slow();

test.beforeEach(async ({ page }) => {
  await page.clock.setSystemTime(DAILY.noon);
  await mockSharing(page, {});
});

test('the pages', async ({ page }) => {
  for (const [route, sign] of [
    ['#/', 'Ready offline'],
    ['#/help', 'Place Match'],
    ['#/about', 'MIT licence'],
    ['#/stats', 'Finish a game'],
    ['#/nowhere', 'no page called'],
    ['#/settings', 'Your data'],
  ]) {
    await page.goto(route);
    await check(page, sign);
  }
  await offerFile(page, await exportData(page));
  await checkDialog(page);
  await press(page, 'Erase my data');
  await checkDialog(page);
});

test('the set-up screens', async ({ page }) => {
  await page.goto('#/crossout/classic');
  await enter(page.getByLabel('Your name'), 'Zoë');
  await check(page, 'Use “Zoe”');
  await press(page, 'Make a class link');
  await checkDialog(page);
  await page.goto('#/match/two');
  await countryField(page).fill('ma');
  await check(page, 'Madagascar');
  await page.goto('#/match/computer');
  await choose(page, 'Rounds');
  await check(page, 'Boards each');
});

test('Classic and its dialogs', async ({ page }) => {
  await page.goto(X);
  await guess(page, 160, 201);
  await check(page, 'Hit! 201');
  await press(page, '4 Reset');
  await checkDialog(page);
  await page.getByRole('button', { name: 'Lower bound' }).click();
  await checkDialog(page);
  await press(page, 'More options');
  await checkDialog(page);
  await guess(page, ...X_DIAGONAL.slice(1));
  await check(page, 'you win');
  await press(page, 'Share result');
  await checkDialog(page);
});

test('Place Match', async ({ page }) => {
  await page.goto('#/settings');
  await setPause(page, 'Until I continue');
  await page.goto(P);
  await pick(page, 7, 9, 1, 2);
  await check(page, button(page, 'Continue'));
  await pick(page, ...P_PAIRS.slice(2));
  await link(page, 'Review').click();
  await check(page, 'This board took');
  await page.goto('#/match/two');
  await choose(page, 'Turn both together');
  await enter(countryField(page), 'Peru');
  const pairs = pairsOf(await dealt(page));
  await pick(page, ...pairs.slice(0, 5));
  await check(page, 'is picked');
  await pick(page, pairs[5]);
  await check(page, button(page, 'Rematch'));
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('Arrows, with its prompts, its tints and the coach', async ({ page }) => {
    await page.goto(`${reference('arrows')}&coach=on`);
    await check(page, 'Start in the middle');
    await guess(page, 200, 150, 165, 180, 210, 222, 240, 258);
    await guessField(page).fill('21');
    await check(page, 'Hit! 258');
  });

  test('the dailies, and the pages that they fill', async ({ page }) => {
    await page.goto('#/match/daily');
    await pick(page, ...DAILY.pairs);
    await check(page, 'Which country');
    await press(page, 'Skip, and tell me');
    await page.goto('#/crossout/daily');
    await guess(page, ...DAILY.hits);
    await page.clock.setSystemTime('2026-12-26T12:00Z');
    await page.goto(`#/crossout/daily/${DAILY.date}`);
    await check(page, 'A new day has begun');
    await link(page, 'Review').click();
    await check(page, 'The bounds were');
    await page.goto('#/stats');
    await check(page, DAILY.country);
    await page.goto('#/match/calendar');
    await press(page, 'Later month');
    await check(page, 'no boards for');
  });
});
