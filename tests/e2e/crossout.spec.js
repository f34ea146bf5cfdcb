// Classic and Arrows, played to their ends, and all that is not a guess.

import { DAILY, reference, X, X_DIAGONAL } from './support/boards.js';
import {
  board, bound, button, cells, choose, dialog, enter, expect, expectSaid, guess, guessField, history, link, points,
  press, showBound, status, tabTo, test,
} from './support/player.js';
import { clearBoard, dealt } from './support/saves.js';

const nameField = (page) => page.getByLabel('Your name');
const cellsCalled = (page, name) => board(page).getByRole('cell', { name, exact: true });
const twentyMisses = Array.from({ length: 20 }, (_, at) => 100 + at);

test('a Classic run: a welcome by name, two boards won, and a goodbye', async ({ page }) => {
  await page.goto('#/');
  await link(page, 'Classic').click();
  await enter(nameField(page), '  ada   LOVELACE ');
  await expect(status(page)).toHaveText('Welcome, Ada Lovelace! You have 100 points.');
  await expect(cellsCalled(page, 'hidden')).toHaveCount(25);
  await expect(cells(page).first()).toContainText('−1');

  let balance = 100 + (await clearBoard(page));
  await expectSaid(page, `you win with ${balance} points. Play another board?`);
  await press(page, 'Yes, another board');
  await expect(cellsCalled(page, 'hidden')).toHaveCount(25);
  await expect(points(page)).toHaveText(String(balance));
  await expect(guessField(page)).toBeFocused();

  balance += await clearBoard(page);
  await press(page, 'No, exit');
  await expect(status(page)).toHaveText(`Goodbye, Ada Lovelace. You finish with ${balance} points.`);
  await press(page, 'Play another');
  await expect(status(page)).toHaveText('Welcome, Ada Lovelace! You have 100 points.');
});

test('a name that will not do is kept, explained, and offered in plain letters', async ({ page }) => {
  await page.goto('#/crossout/classic');
  for (const [typed, cause] of [['', 'type your name'], ['a'.repeat(41), '41 characters'], ['R2D2', '“2”']]) {
    await enter(nameField(page), typed);
    await expectSaid(page, cause);
    await expect(nameField(page)).toHaveValue(typed);
  }
  for (const [typed, plain] of [['Zoë', 'Zoe'], ['O’Neil', 'Oneil'], ['Anne-Marie', 'Anne Marie']]) {
    await enter(nameField(page), typed);
    await expect(button(page, `Use “${plain}”`)).toBeVisible();
  }
  await press(page, 'Use “Anne Marie”');
  await expectSaid(page, 'Welcome, Anne Marie!');

  await page.goto('#/settings');
  await enter(nameField(page), 'grace');
  await link(page, 'Back').click();
  await press(page, '5 Exit', 'Yes, exit');
  await expect(status(page)).toHaveText('Goodbye, Anne Marie. You finish with 100 points.');
  await press(page, 'Play another');
  await expectSaid(page, 'Welcome, Grace!');
});

test('a hit clears its row and column, and a number that lay only there is then a miss', async ({ page }) => {
  await page.goto(X);
  await guess(page, 208);
  await expect(status(page)).toHaveText('Hit! 208 clears row 2 and column 3, making 105 points.');
  await expect(cells(page).nth(7)).toHaveAccessibleName('cleared, hit by 208');
  await expect(cellsCalled(page, 'cleared')).toHaveCount(8);
  await expect(board(page).getByRole('rowheader')).toHaveCount(5);
  await expect(board(page).getByRole('columnheader', { name: 'Column' })).toHaveCount(5);
  await guess(page, 209);
  await expect(status(page)).toHaveText('Miss: 209 costs 5, leaving 100 points.');
});

test('a number in two cells clears both, and is paid once', async ({ page }) => {
  await page.goto(reference('none'));
  await guess(page, 187);
  await expect(status(page)).toHaveText('Hit! 187 clears rows 1 and 4 and columns 3 and 4, making 105 points.');
  await expect(cellsCalled(page, 'hidden')).toHaveCount(4);
});

test('the daily board is reached, cleared and reviewed by keyboard alone', async ({ page }) => {
  await page.clock.setSystemTime(DAILY.noon);
  await page.goto('#/');
  await tabTo(page.getByRole('link', { name: 'Play today’s board' }).first());
  await page.keyboard.press('Enter');
  await expect(guessField(page)).toBeFocused();
  for (const hit of DAILY.hits) await page.keyboard.type(`${hit}\n`);
  await expectSaid(page, 'you win with 120 points');
  await tabTo(link(page, 'Review'));
  await page.keyboard.press('Enter');
  await expect(page.getByText('The bounds were 142 and 260.')).toBeVisible();
});

test('one bound may be shown, at stakes that are told before and after', async ({ page }) => {
  await page.goto(X);
  await bound(page, 'Upper').click();
  await expect(dialog(page)).toContainText('a hit earns 1 and a miss costs 10');
  await press(page, 'Yes, show it');
  await expect(status(page)).toHaveText('The upper bound is 250, and from now on a hit earns 1 and a miss costs 10.');
  await bound(page, 'Lower').click();
  await expectSaid(page, 'a board shows only one');
  await expect(bound(page, 'Lower')).toHaveAccessibleName(/hidden/);
  await guess(page, 251);
  await expectSaid(page, 'above the upper bound, 250; no charge');
  await guess(page, 201, 120);
  await expect(points(page)).toHaveText('91');
});

test('a reset hides the bound, restores the stakes and forgets the guesses, for one point', async ({ page }) => {
  await page.goto(X);
  await guess(page, 201);
  await showBound(page, 'Lower');
  await expect(bound(page, 'Lower')).toHaveAccessibleName(/150/);
  await press(page, '4 Reset', 'Cancel');
  await expect(history(page)).toHaveCount(1);
  await press(page, '4 Reset', 'Yes, reset');
  await expectSaid(page, 'you have 104 points');
  await expect(bound(page, 'Lower')).toHaveAccessibleName(/hidden/);
  await expect(page.getByText('+5 / −5')).toBeVisible();
  await expect(history(page)).toHaveCount(0);
  await expect(cellsCalled(page, 'hidden')).toHaveCount(25);
  await expect(guessField(page)).toBeFocused();
});

test('a run goes on at 0 points, warns of a reset there, and is lost below', async ({ page }) => {
  await page.goto(X);
  await guess(page, ...twentyMisses);
  await expect(points(page)).toHaveText('0');
  await press(page, '4 Reset');
  await expect(dialog(page)).toContainText('It will end the run');
  await press(page, 'Cancel');
  await guess(page, 160);
  await expectSaid(page, 'Game over');
  await expect(points(page)).toHaveText(/^[-−]5$/);
  await expect(cells(page).last()).toHaveAccessibleName('was 225');
  await expect(guessField(page)).toBeHidden();
  await press(page, 'Play it again');
  await expect(points(page)).toHaveText('100');
});

test('what is not a guess gets its cause, and costs nothing', async ({ page }) => {
  await page.goto(X);
  await guess(page, 201);
  for (const [typed, cause] of [
    ['', 'Type a whole number'],
    ['abc', 'not a whole number'],
    ['99', 'too low'],
    ['1.5', 'not a whole number'],
    ['300', 'too high'],
    ['2e2', 'not a whole number'],
    ['00', 'too low'],
    ['1'.repeat(30), 'too high'],
    ['-1', /too low|not a whole number/],
    ['201', 'already tried 201'],
  ]) {
    await guess(page, typed);
    await expectSaid(page, cause);
    await expect(points(page), typed).toHaveText('105');
  }
  await expect(history(page)).toHaveCount(1);
});

test('spaces and full-width digits make no difference', async ({ page }) => {
  await page.goto(X);
  await guess(page, ' 201 ', '２０７');
  await expect(history(page)).toHaveText([/^207 hit/, /^201 hit/]);
});

test('a guess is charged once, however often it is entered', async ({ page }) => {
  await page.goto(X);
  await guess(page, 160, 160);
  await expectSaid(page, 'already tried 160');
  await guessField(page).fill('161');
  for (let repeats = 0; repeats < 5; repeats++) await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  await expect(status(page)).toHaveText('Miss: 161 costs 5, leaving 90 points.');
});

test('Enter held on the winning guess presses nothing that follows', async ({ page }) => {
  await page.goto(X);
  await guess(page, ...X_DIAGONAL.slice(0, 4));
  await guessField(page).fill('225');
  await page.keyboard.down('Enter');
  await button(page, 'No, exit').focus();
  await page.keyboard.down('Enter');
  await expectSaid(page, 'you win with 125 points');
});

test('a stray Space, R or 4 never resets or reveals', async ({ page }) => {
  await page.goto(X);
  await guess(page, 201);
  for (const place of [guessField(page), page.getByRole('heading', { level: 1 }), button(page, '4 Reset')]) {
    await place.focus();
    await page.keyboard.type(' rR4 4 ');
    await page.keyboard.press('Escape');
  }
  await expect(points(page)).toHaveText('105');
  await expect(history(page)).toHaveCount(1);
  await expect(page.getByRole('button', { name: 'bound, hidden' })).toHaveCount(2);
});

test('Arrows shows ranges, lights the cells that could hold a guess, and refuses one that none could', async ({ page }) => {
  await page.goto(reference('arrows'));
  await expect(cellsCalled(page, '100 to 299')).toHaveCount(16);
  await guess(page, 200);
  await expectSaid(page, '100 to 199, 8 cells. 201 to 299, 8 cells.');
  await expect(cells(page).nth(0)).toHaveAccessibleName('100 to 199');
  await expect(cells(page).nth(1)).toHaveAccessibleName('201 to 299');
  await guess(page, 225);
  await guessField(page).fill('210');
  await expect(board(page).locator('.is-lit')).toHaveText(Array(4).fill(/201–224/));
  await guess(page, 260, 270);
  await expectSaid(page, 'No cell that is left could hold 270');
  await expect(points(page)).toHaveText('85');
});

test('the first Arrows board prompts, until that is dismissed', async ({ page }) => {
  await page.goto('#/crossout/arrows');
  await expect(page.getByRole('paragraph').filter({ hasText: 'Tap one to aim at 200' })).toBeVisible();
  await guess(page, 200);
  await expect(page.getByRole('paragraph').filter({ hasText: 'one hit in each row and column' })).toBeVisible();
  await press(page, 'Dismiss the prompts');
  await page.reload();
  await expect(history(page)).toHaveText(/^200 /);
  await expect(button(page, 'Dismiss the prompts')).toBeHidden();
});

test('Arrows is won at every size, each board from 100 points', async ({ page }) => {
  await page.goto('#/crossout/arrows');
  await expect(cells(page)).toHaveCount(16);
  for (const side of [3, 4, 5, 6]) {
    await press(page, 'More options', 'New game and options');
    await choose(page, `${side}×${side}`);
    await press(page, 'Start');
    await expect(cells(page)).toHaveCount(side * side);
    await expectSaid(page, `you win with ${100 + (await clearBoard(page))} points.`);
  }
  const won = await dealt(page);
  await press(page, 'Play another');
  await expect(points(page)).toHaveText('100');
  await expect(cells(page)).toHaveCount(36);
  expect(await dealt(page)).not.toEqual(won);
});

test('Arrows keeps its bounds in the menu', async ({ page }) => {
  const bounds = page.getByRole('button', { name: /(Lower|Upper) bound/ });
  await page.goto(reference('arrows'));
  await expect(board(page)).toBeVisible();
  await expect(bounds).toHaveCount(0);
  await press(page, 'More options');
  await expect(bounds).toHaveCount(2);
});
