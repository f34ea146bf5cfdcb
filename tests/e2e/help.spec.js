// What Home and the help say of the games, and the boards that they lead to.

import { LESSON } from './support/boards.js';
import { board, enter, expect, expectSaid, guess, heading, link, pick, test } from './support/player.js';

test('Home says what each mode is, and which are the originals', async ({ page }) => {
  await page.goto('#/');
  await expect(link(page, 'Classic')).toHaveAccessibleDescription('no clues at all the original');
  await expect(link(page, 'Solo')).toHaveAccessibleDescription('beat par the original');
  await expect(link(page, 'Arrows')).toHaveAccessibleDescription('higher or lower');
});

test('the help leads to each worked example, and Back returns to its link', async ({ page }) => {
  await page.goto('#/help/crossout');
  await link(page, 'Play this example').click();
  await guess(page, 200, 168);
  await expectSaid(page, 'Hit! 168 clears row 2 and column 2, making 100 points. 100 to 167, 1 cell.');
  await page.goBack();
  await expect(link(page, 'Play this example')).toBeFocused();
  await link(page, 'Play it in Classic').click();
  await guess(page, 200, 187);
  await expectSaid(page, 'Hit! 187 clears rows 1 and 3 and columns 1 and 3');
  await link(page, 'Back').click();
  await expect(link(page, 'Play it in Classic')).toBeFocused();

  await page.goto('#/help/match');
  await link(page, 'Play this example').click();
  await pick(page, 7, 9);
  await expectSaid(page, '7 and 9 are both P. A match!');
});

test('in a lesson, the help leads to no other board', async ({ page }) => {
  await page.goto(LESSON.link);
  await enter(page.getByLabel('Your name or number'), 'Seven');
  await expect(board(page)).toBeVisible();
  await link(page, 'How to play').click();
  await expect(heading(page, 'Crossout')).toBeVisible();
  await expect(link(page, 'Play this example')).toHaveCount(0);
});
