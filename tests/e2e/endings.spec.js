// The headline, and its celebration. tests/play/results.rs has what each way of ending says.

import { DAILY, reference, X, X_DIAGONAL } from './support/boards.js';
import { button, cells, countryField, enter, expect, guess, link, PHONE, points, test } from './support/player.js';
import { solveBoard } from './support/saves.js';

const result = (page) => page.locator('#result');
const confetti = (page) => page.locator('.confetti span');
const animations = (page) => page.evaluate(() => window.animated);

test.use(PHONE);
test.beforeEach(({ context }) =>
  context.addInitScript(() => {
    window.animated = [];
    addEventListener('animationstart', ({ target }) => target.closest('.confetti') && window.animated.push(target.tagName));
  }),
);

test('a win is celebrated where it is made, once, and takes no tap', async ({ page, context }) => {
  const other = await context.newPage();
  for (const tab of [other, page]) {
    await tab.emulateMedia({ reducedMotion: 'no-preference' });
    await tab.goto(X);
  }
  await guess(page, ...X_DIAGONAL);
  await expect(result(page)).toContainText('Cleared 125 points');
  await expect(points(page)).toBeInViewport();
  for (const unit of ['skill, of 100', 'luck, in points']) await expect(page.getByText(unit)).toBeVisible();
  await expect(page.getByText('The bounds were 150 and 250.')).toBeVisible();
  await expect.poll(() => animations(page)).not.toEqual([]);
  await expect(confetti(page).first()).toHaveCSS('pointer-events', 'none');
  await page.reload();
  for (const tab of [page, other]) {
    await expect(result(tab)).toContainText('Cleared 125 points');
    await expect(confetti(tab)).toHaveCount(0);
  }
});

test('a daily ends on the streak, Share, the other daily and the time to the next, and keeps still if asked', async ({ page }) => {
  await page.clock.setSystemTime(DAILY.noon);
  await page.goto('#/crossout/daily');
  await guess(page, ...DAILY.hits);
  await expect(result(page)).toHaveText('Cleared 120 points · 65 ahead of the coach');
  await expect(page.getByText('day streak').locator('..')).toHaveText('1 day streak');
  await expect(button(page, 'Share result')).toHaveClass(/primary/);
  await expect(link(page, 'Today’s Place Match')).toBeInViewport();
  await expect(page.getByText(/^next in 1[12] h \d+ min$/)).toBeVisible();
  expect(await animations(page)).toEqual([]);
});

test('the winner of two keeps their colour and their shape', async ({ page }) => {
  await page.goto('#/match/two');
  await enter(countryField(page), 'Peru');
  const paper = () => page.evaluate(() => getComputedStyle(document.documentElement).getPropertyValue('--paper'));
  const shape = (locator) => locator.evaluate((each) => getComputedStyle(each, '::before').clipPath);
  await expect(page.locator('.player.is-active')).toContainText('Player 1');
  const own = [await paper(), await shape(page.locator('.player-name').first())];
  await solveBoard(page);
  await expect(result(page)).toContainText('Player 1 wins');
  expect([await paper(), await shape(page.locator('.result-large'))]).toEqual(own);
});

test('a hit is green, by day and by night', async ({ page }) => {
  await page.goto(reference('arrows'));
  await guess(page, 152);
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme });
    const colour = await page.locator('.cell[data-state=hit]').evaluate((cell) => getComputedStyle(cell).backgroundColor);
    const [red, green, blue] = colour.match(/[\d.]+/g).map(Number);
    expect(green).toBeGreaterThan(Math.max(red, blue));
  }
});

test('a loss shows what was hidden, and opening its link again shows the loss', async ({ page }) => {
  await page.goto(reference('arrows'));
  await guess(page, ...Array.from({ length: 21 }, (_, at) => 100 + at));
  await expect(cells(page).first()).toHaveAccessibleName('was 152');
  await expect(confetti(page)).toHaveCount(0);
  await link(page, 'Home').click();
  await expect(link(page, 'Arrows')).toBeVisible();
  await page.goBack();
  await expect(result(page)).toContainText('Out of points −5');
});
