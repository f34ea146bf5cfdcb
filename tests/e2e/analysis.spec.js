// The coach, the review and the statistics.

import { DAILY, P, P_PAIRS, reference, X, X_DIAGONAL } from './support/boards.js';
import {
  button, countryField, enter, expect, expectSaid, guess, guessField, heading, history, link, pick, points, press,
  showBound, status, test, totals,
} from './support/player.js';
import { clearBoard, solveBoard } from './support/saves.js';

const chance = (page) => page.locator('#chance');

test('the coach shows the reference chances', async ({ page }) => {
  for (const [clues, guesses, bound, next, exact] of [
    ['none', [], null, 200, 0.180774],
    ['none', [], null, 150, 0.06545],
    ['none', [200, 198, 201, 197], null, 199, 0.153026],
    ['none', [200, 199], null, 198, 0.120983],
    ['none', [200, 187], null, 190, 0.068732],
    ['none', [], 'Lower', 140, 0.144376],
    ['none', [200, 199, 250], 'Upper', 255, 0.089854],
    ['none', [199, 152, 168], null, 187, 0.011628],
    ['arrows', [200], null, 199, 0.152106],
    ['arrows', [200, 225, 212], null, 205, 0.090909],
    ['arrows', [200, 175, 187], null, 210, 0.036324],
    ['arrows', [200, 175], 'Lower', 190, 0.156536],
    ['arrows', [200, 199, 152, 168], null, 187, 0.033333],
  ]) {
    await page.goto(`${reference(clues)}&coach=on`);
    await guess(page, ...guesses);
    if (bound) await showBound(page, bound);
    await guessField(page).fill(String(next));
    await expect(chance(page)).toHaveText(`${(100 * exact).toFixed(1)}%`);
    await press(page, 'More options', 'Start this board over', 'Yes, start over');
  }
});

test('the coach is off until it is asked for, and its hints win a board that is marked as coached', async ({ page }) => {
  await page.clock.setSystemTime(DAILY.noon);
  await page.goto('#/crossout/daily');
  await guessField(page).fill('200');
  await expect(chance(page)).toHaveCount(0);
  await press(page, 'More options', 'Turn the coach on');
  await expect(chance(page)).toHaveText('18.1%');
  await expect(page.getByRole('img', { name: 'Chance of a hit from 100 to 299' })).toBeVisible();
  while (await guessField(page).isVisible()) {
    await press(page, 'Hint');
    await expectSaid(page, /^Try \d{3}: \w.+\./);
    await guess(page, (await status(page).textContent()).match(/\d{3}/)[0]);
    await expectSaid(page, /^(Hit|Closer|Miss)/);
  }
  await expectSaid(page, 'you win');
  const balance = await points(page).textContent();
  await link(page, 'Review').click();
  await expect(page.getByText('25 December 2026 · coached')).toBeVisible();
  await expect(page.getByText(`Coach ${balance} on the same board`)).toBeVisible();
  await page.goto('#/stats');
  await expect(totals(page, 'Arrows')).toHaveText(['1', '1', '1']);
});

test('Place Match has a par, and hints from what was seen', async ({ page }) => {
  await page.goto(P);
  await expect(page.getByText('Par 6.0')).toBeVisible();
  await expect(button(page, 'Hint')).toBeHidden();
  await press(page, 'More options', 'Turn the coach on');
  await pick(page, 7, 2, 9);
  await press(page, 'Hint');
  await expect(status(page)).toHaveText('Try 7: it is the match for the card that you picked.');
});

test('a Crossout review gives each guess its chance, and steps through the board', async ({ page }) => {
  await page.goto(reference('arrows'));
  await guess(page, 200, 199, 152, 168, 187);
  await link(page, 'Review').click();
  await expect(heading(page, 'Cleared with 115 points')).toBeVisible();
  await expect(page.getByRole('row', { name: /^200 closer 18.1% 199: yours was as good$/ })).toBeVisible();
  await expect(page.getByRole('row', { name: /^187 .* 1\d\d: nearer the middle of 169–\W?198$/ })).toBeVisible();
  await expect(page.getByText('It leaves out how the ranges split')).toBeVisible();
  await expect(page.getByRole('row', { name: /^199 lucky hit 15.2%/ })).toBeVisible();
  await expect(page.getByRole('row', { name: /^187 lucky hit 3.3%/ })).toBeVisible();
  await expect(page.getByRole('img', { name: 'Yours: 100, 95, 100, 105, 110, 115.' })).toBeVisible();
  await expect(page.getByText('The bounds were 140 and 260.')).toBeVisible();
  await expect(page.getByRole('cell', { name: 'cleared, was 258' })).toBeVisible();

  await press(page, 'To the start', 'Previous move');
  await expect(page.getByRole('cell', { name: '100 to 299' })).toHaveCount(16);
  await press(page, 'Next move');
  await expect(page.getByText('Move 1 of 5')).toBeVisible();
  await expectSaid(page, 'Closer. 200');
  await expect(button(page, 'Next move')).toBeFocused();
  await press(page, 'To the end', 'Next move');
  await expect(page.getByText('Move 5 of 5')).toBeVisible();
  await link(page, 'Back').click();
  await expectSaid(page, 'you win with 115 points');
});

test('a long review keeps its buttons in view on a phone, and leads to another game', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto(reference('arrows'));
  await guess(page, 101, 102, 103, 104, 105, 106, 200, 199, 152, 168, 187);
  await link(page, 'Review').click();
  await expect(page.getByRole('row', { name: /^187 / })).not.toBeInViewport();
  await expect(button(page, 'Share result')).toBeInViewport({ ratio: 1 });
  await expect(button(page, 'Play another')).toBeInViewport({ ratio: 1 });
  await press(page, 'Play another');
  await expect(page).toHaveURL(/#\/crossout\/arrows$/);
  await expect(page.getByRole('cell', { name: '100 to 299' })).toHaveCount(16);
});

test('a Place Match review sets turns against par, and finds the pair that was missed', async ({ page }) => {
  await page.goto(P);
  await pick(page, 7, 2, 9, 3, ...P_PAIRS);
  await link(page, 'Review').click();
  await expect(page.getByText('This board took 5 turns. Perfect play takes 6.0 on average.')).toBeVisible();
  await expect(page.getByText('Turn 2: 7 and 9 were both known to be M.')).toBeVisible();
  await press(page, 'To the start', 'Next move');
  await expect(button(page, 'Position 7, M')).toBeDisabled();
});

test('the statistics count each finished game once, and no set board', async ({ page }) => {
  await page.clock.setSystemTime(DAILY.noon);
  await page.goto('#/stats');
  await expect(page.getByText('Finish a game, and it will be counted here.')).toBeVisible();
  await page.goto(X);
  await guess(page, ...X_DIAGONAL);
  await page.goto('#/crossout/classic');
  await enter(page.getByLabel('Your name'), 'Ada');
  const balance = 100 + (await clearBoard(page));
  await page.goto('#/match/solo');
  await enter(countryField(page), 'Peru');
  await solveBoard(page);
  await page.goto('#/crossout/daily');
  await guess(page, ...DAILY.hits);
  await page.reload();

  await page.goto('#/stats');
  for (const mode of ['Classic', 'Arrows', 'Solo']) await expect(totals(page, mode)).toHaveText(['1', '1', '0']);
  await expect(totals(page, 'Computer')).toHaveText(['0', '0', '0']);
  await expect(page.getByText(`Best Classic run: 1 board cleared, with ${balance} points.`)).toBeVisible();
  await expect(page.getByRole('img', { name: /Final points on 4×4 Arrows.*95\+: 1 game/ })).toBeVisible();
  await expect(page.getByRole('img', { name: 'Turns on solo 3×3. ≤4: 1 game' })).toBeVisible();
  await expect(page.getByRole('link', { name: '25 December 2026' })).toHaveText([/Daily/, /solo/, /Classic/, /from a link/]);
  await link(page, 'Atlas').click();
  await expect(button(page, 'Peru')).toBeVisible();
});

test('past games come ten at a time, and one that was put aside can be resumed', async ({ page }) => {
  await page.goto('#/crossout/arrows');
  for (let number = 200; number <= 210; number++) {
    await guess(page, number);
    await press(page, 'More options', 'New game and options', 'Start', 'Yes, replace it');
  }
  await page.goto('#/stats');
  const games = page.getByRole('link', { name: 'Under way' });
  await expect(games).toHaveCount(10);
  await press(page, 'Show older games');
  await games.nth(10).click();
  await press(page, 'Resume this game');
  await expect(history(page)).toHaveText([/^200/]);
});
