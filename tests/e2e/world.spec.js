// A country's card, the atlas, and the pictures that they are drawn with.

import { DAILY, deck, DECK_PAIRS, P, P_PAIRS } from './support/boards.js';
import {
  button, choose, countryField, dialog, enter, expect, heading, link, pick, tabTo, test,
} from './support/player.js';
import { solveBoard } from './support/saves.js';

const picture = (page, name) => page.getByRole('img', { name, exact: true });

test('the browser can draw every flag', async ({ page }) => {
  await page.goto('#/about');
  const undrawn = await page.evaluate(async () => {
    const lines = (await (await fetch('data/flags.txt')).text()).trim().split('\n');
    const failures = [];
    for (const line of lines) {
      const image = Object.assign(new Image(), { src: line.slice(line.indexOf(' ') + 1) });
      await image.decode().catch(() => failures.push(line.split(' ')[0]));
    }
    return failures;
  });
  expect(undrawn).toEqual([]);
});

test('a mystery shows its card only once it is out, and then joins the atlas in every tab', async ({ page, context }) => {
  const atlas = await context.newPage();
  await atlas.goto('#/');
  await link(atlas, 'Atlas').click();
  await page.clock.setSystemTime(DAILY.noon);
  await page.goto('#/match/daily');
  await pick(page, ...DAILY.pairs);
  await expect(countryField(page)).toBeVisible();
  expect(await page.locator('main').innerHTML()).not.toMatch(/Burkina|Ouagadougou|data:image/);
  await expect(atlas.getByText('0 of 193 countries met')).toBeVisible();

  await enter(countryField(page), DAILY.country);
  await expect(picture(page, 'Flag of Burkina Faso')).toBeVisible();
  await expect(picture(page, 'Map with a pin on Burkina Faso')).toBeVisible();
  await expect(page.getByText('Western Africa · capital Ouagadougou')).toBeVisible();
  await expect(page.getByText('in your atlas').locator('..')).toHaveText('1 in your atlas');

  await expect(picture(atlas, 'Map of the world with 1 pin')).toBeVisible();
  await expect(atlas.getByRole('region', { name: 'Africa' })).toContainText('1 of 54');
  await tabTo(button(atlas, DAILY.country));
  await atlas.keyboard.press('Enter');
  await expect(dialog(atlas)).toHaveAccessibleName(DAILY.country);
  await expect(dialog(atlas)).toContainText('Ouagadougou');
  await atlas.keyboard.press('Escape');
  await expect(button(atlas, DAILY.country)).toBeFocused();
});

test('several countries are browsed by keyboard, and no emoji stands for a flag', async ({ page }) => {
  await page.goto(P);
  await pick(page, ...P_PAIRS);
  await expect(heading(page, 'Mauritania')).toBeVisible();
  await tabTo(page.getByRole('radio', { name: 'Mauritania' }), 'Shift+Tab');
  await page.keyboard.press('ArrowRight');
  await expect(heading(page, 'Mauritius')).toBeVisible();
  await expect(page.getByText('Eastern Africa · capital Port Louis')).toBeVisible();
  await expect(page.locator('body')).not.toContainText(/\p{Regional_Indicator}/u);
  await link(page, 'Atlas').click();
  await link(page, 'Back').click();
  await expect(heading(page, 'Mauritania')).toBeVisible();
});

test('a review lays out its board’s countries, and each opens its card', async ({ page }) => {
  await page.goto(deck('capitals'));
  await pick(page, ...DECK_PAIRS);
  await link(page, 'Review').click();
  await expect(page.getByRole('list', { name: 'This board’s countries' }).getByRole('button')).toHaveCount(4);
  await button(page, 'Kenya').click();
  await expect(dialog(page)).toHaveAccessibleDescription('Eastern Africa · capital Nairobi');
});

test('a card ends each board of Rounds, and leaves with it', async ({ page }) => {
  await page.goto('#/match/two');
  await choose(page, 'Rounds');
  for (const [country, facts] of [['South Africa', 'Southern Africa'], ['Wales', 'Northern Europe · capital Cardiff']]) {
    await enter(countryField(page), country);
    await expect(page.getByRole('img', { name: 'Flag of' })).toHaveCount(0);
    await solveBoard(page);
    await expect(picture(page, `Flag of ${country}`)).toBeVisible();
    await expect(page.getByText(facts, { exact: true })).toBeVisible();
  }
});

test.describe('with no copy of the pictures', () => {
  test.use({ serviceWorkers: 'block' });

  test('play goes on with names, and the pictures follow when they can be had', async ({ page }) => {
    await page.route('**/data/*.txt', (route) => route.fulfill({ body: '<p>Sign in to this network</p>' }));
    await page.goto(P);
    await pick(page, ...P_PAIRS);
    await expect(page.getByRole('radiogroup', { name: 'countries' })).toHaveText(/Mauritania\s*Mauritius/);
    await expect(page.getByText('The map has not arrived yet.')).toBeVisible();
    await page.unrouteAll();
    await expect(picture(page, 'Flag of Mauritania')).toBeVisible({ timeout: 30_000 });
    await expect(picture(page, 'Map with a pin on Mauritania')).toBeVisible({ timeout: 30_000 });
  });
});
