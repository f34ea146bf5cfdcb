// Arrows by tap and by ear, Classic's strip, and sound.

import { P, reference, X } from './support/boards.js';
import {
  button, cells, dialog, expect, expectSaid, guess, guessField, history, openWithClockStopped, PHONE, pick, points,
  press, status, test,
} from './support/player.js';

const ARROWS = reference('arrows');
const tapCell = (page, at) => cells(page).nth(at).getByRole('button').tap();

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a tap aims, − and + adjust, and a second tap or Guess plays', async ({ page }) => {
    await page.goto(ARROWS);
    await tapCell(page, 2);
    await expect(guessField(page)).toHaveValue('200');
    await expect(history(page)).toHaveCount(0);
    await tapCell(page, 2);
    await expectSaid(page, 'Closer. 200 costs 5, leaving 95 points. 100 to 199, 8 cells. 201 to 299, 8 cells.');
    await tapCell(page, 2);
    await expect(page.getByText('middle of 100–199')).toBeVisible();
    await press(page, 'One more', 'One more', 'One more', 'One less', 'Guess');
    await expectSaid(page, 'Hit! 152');
  });

  test('a chosen cell shows and says what its hit would clear, until the guess is played', async ({ page }) => {
    const crossed = (line) => cells(page).evaluateAll((all, name) => all.flatMap((cell, at) => (cell.matches(name) ? at : [])), line);
    const lines = async () => [await crossed('.has-row'), await crossed('.has-column')];
    await page.goto(ARROWS);
    await tapCell(page, 6);
    await expectSaid(page, 'A hit there clears row 2 and column 3.');
    expect(await lines()).toEqual([[4, 5, 6, 7], [2, 6, 10, 14]]);
    await tapCell(page, 12);
    await press(page, 'One more');
    await expect(guessField(page)).toHaveValue('201');
    expect(await lines()).toEqual([[12, 13, 14, 15], [0, 4, 8, 12]]);
    await press(page, 'Guess');
    await expectSaid(page, 'Closer. 201');
    expect(await lines()).toEqual([[], []]);
  });

  test('Guess with no number asks for a tap, or for typing once there are keys', async ({ page }) => {
    await page.goto(ARROWS);
    await press(page, 'Guess');
    await expectSaid(page, 'Tap a cell first');
    await press(page, 'Type the guess', 'Guess');
    await expectSaid(page, 'Type a whole number');
  });

  test('a cell with one number left takes one tap', async ({ page }) => {
    await page.goto(ARROWS);
    await guess(page, 186, 188);
    await tapCell(page, 2);
    await expectSaid(page, 'Hit! 187');
  });

  test('the keypad is one tap away, and the choice is remembered', async ({ page }) => {
    await page.goto(ARROWS);
    await expect(button(page, '5')).toBeHidden();
    await press(page, 'Type the guess');
    await page.reload();
    await tapCell(page, 0);
    await expectSaid(page, 'Tap it again');
    await press(page, '1');
    await expect(status(page)).toHaveText('');
    await press(page, '5', '2', 'Guess');
    await expectSaid(page, 'Hit! 152');
    await press(page, 'Guess by tapping');
    await page.reload();
    await expect(button(page, 'One more')).toBeVisible();
  });

  test('all twenty of Classic’s guesses can be seen', async ({ page }) => {
    const misses = Array.from({ length: 20 }, (_, at) => 100 + 5 * at);
    await page.goto(X);
    await guess(page, ...misses);
    const marks = await button(page, 'Numbers tried').locator('.tried-misses').getAttribute('d');
    expect(marks.match(/M\d+/g)).toEqual(misses.map((miss) => `M${miss}`));
    await press(page, 'Numbers tried');
    await expect(dialog(page).getByRole('listitem')).toHaveText(misses.map((miss) => `${miss} miss`));
    await expect(dialog(page).getByRole('list')).toBeInViewport({ ratio: 1 });
  });

  test('at 320 px the coach’s chance keeps clear of the guess', async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await page.goto(`${X}&coach=on`);
    await press(page, '2', '0', '8');
    await expect(page.locator('#chance')).toHaveText(/%$/);
    expect(await guessField(page).evaluate((field) => field.scrollWidth - field.clientWidth)).toBe(0);
  });
});

test('the last cell is finished by halving, a guess at a time, and that is not coaching', async ({ page }) => {
  await page.goto(ARROWS);
  await guess(page, 152, 168);
  await expect(button(page, 'Finish it by halving')).toBeHidden();
  await guess(page, 199);
  await press(page, 'Finish it by halving');
  await expectSaid(page, 'Closer. 184');
  await expectSaid(page, 'Hit! 187');
  await expect(history(page)).toHaveText([/^187 /, /^186 /, /^188 /, /^192 /, /^184 /, /^199 /, /^168 /, /^152 /]);
  expect(await page.evaluate(() => Object.values(localStorage).join())).not.toContain('coach=on');
});

test('a guess of the player’s own ends the halving', async ({ page }) => {
  await openWithClockStopped(page, ARROWS);
  await guess(page, 152, 168, 199);
  await press(page, 'Finish it by halving', 'One more', 'Guess');
  await expect(button(page, 'Finish it by halving')).toBeVisible();
  await page.clock.runFor(10_000);
  await expect(history(page)).toHaveText([/^185 /, /^199 /, /^168 /, /^152 /]);
});

test('typing over an aim takes back the offer to tap again', async ({ page }) => {
  await page.goto(ARROWS);
  await cells(page).first().getByRole('button').click();
  await expectSaid(page, 'Tap it again to guess 200');
  await page.keyboard.type('165');
  await expect(guessField(page)).toHaveValue('165');
  await expect(status(page)).toHaveText('');
});

test('Up and Down go through the ranges and say each, and the focus never leaves the field', async ({ page }) => {
  await page.goto(ARROWS);
  await expect(status(page)).toContainText('Tap one to aim at 200');
  await guess(page, 200, 175);
  for (const [key, value, said] of [
    ['ArrowUp', '188', '176 to 199, 4 cells. They are in rows 1, 3 and 4 and columns 1, 3 and 4.'],
    ['ArrowUp', '250', '201 to 299, 8 cells. They are in rows 1, 2, 3 and 4 and columns 1, 2, 3 and 4.'],
    ['ArrowDown', '188', '176 to 199, 4 cells. They are in rows 1, 3 and 4 and columns 1, 3 and 4.'],
  ]) {
    await page.keyboard.press(key);
    await expect(guessField(page)).toHaveValue(value);
    await expect(status(page)).toHaveText(said);
  }
  await page.keyboard.type('187\n');
  await expectSaid(page, 'Hit! 187');
  await expect(guessField(page)).toBeFocused();
});

test('sound is off until asked for, and follows this tab’s own moves alone', async ({ page, context }) => {
  await context.addInitScript(() => {
    window.played = { notes: 0, buzzes: 0 };
    OscillatorNode.prototype.start = () => window.played.notes++;
    OscillatorNode.prototype.stop = () => {};
    navigator.vibrate = () => Boolean(++window.played.buzzes);
    // A machine with no speaker takes its time to find that out.
    AudioContext.prototype.resume = async () => {};
  });
  const played = () => page.evaluate(() => window.played);
  await page.goto(X);
  await guess(page, 160);
  await expect(button(page, 'Sound')).toHaveAttribute('aria-pressed', 'false');
  expect(await played()).toEqual({ notes: 0, buzzes: 0 });
  await press(page, 'Sound');
  await guess(page, 201);
  await expect.poll(played).toEqual({ notes: 3, buzzes: 2 });

  await page.reload();
  const other = await context.newPage();
  await other.goto(X);
  await guess(other, 207);
  await expect(points(page)).toHaveText('105');
  expect(await played()).toEqual({ notes: 0, buzzes: 0 });
  await page.goto(P);
  await expect(button(page, 'Sound')).toHaveAttribute('aria-pressed', 'true');
  await pick(page, 7);
  await expect.poll(played).toEqual({ notes: 1, buzzes: 1 });
});
