// A lesson as a pupil meets it, and the reply to a challenge.

import { LESSON, P, P_PAIRS, X, X_DIAGONAL } from './support/boards.js';
import {
  board, button, countryField, enter, expect, expectSaid, guess, guessField, heading, link, PHONE, pick, press, test,
} from './support/player.js';
import { stored } from './support/saves.js';
import { mockSharing, scanCode, sentBy } from './support/sharing.js';

const GERMAN_LESSON =
  '#/lesson/f2fbkxdj7pkmpr9fdpdjjc5n26r8pc7r5vnbt7n889lvgrjrhn6qp5cctbbpcpfq7hr2x2crdkllxbchhgbdkc8mp8fxvbrh';

const nameField = (page) => page.getByLabel('Your name or number');
const handInLink = (page) => page.locator('#hand-in-link').inputValue();

test.describe('on a phone', () => {
  test.use(PHONE);

  test('two pupils share a device, under the lesson’s options, and each hands in their own', async ({ page }) => {
    await mockSharing(page, { clipboard: 'works' });
    await page.goto(LESSON.link);
    await enter(nameField(page), '<b>李</b>');
    await expect(page.getByText('1 of 3')).toBeVisible();
    await expect(board(page).getByRole('button')).toHaveCount(0);
    await press(page, '1', '3', '8', 'Guess');
    await page.reload();
    await guessField(page).press('ArrowUp');
    await expect(guessField(page)).toHaveValue('');
    await guess(page, ...LESSON.hits.slice(1));
    await link(page, 'Next board').click();
    await expect(page.getByText('2 of 3')).toBeVisible();
    await expect(button(page, 'Hint')).toBeVisible();

    await press(page, 'More options');
    await link(page, 'Hand in').click();
    await expect(page.locator('.lesson-standing')).toHaveText('<b>李</b> 1 of 3 boards finished');
    const early = await handInLink(page);
    expect((await scanCode(page)).toLowerCase()).toBe(early);
    expect(await sentBy(page, 'Copy the link')).toEqual([early]);

    await link(page, 'Another pupil').click();
    await enter(nameField(page), '17');
    await expect(page.locator('#points')).toHaveText('100');
    await page.goto(LESSON.link);
    await page.getByRole('link', { name: '李' }).click();
    await pick(page, ...LESSON.letters);
    await enter(countryField(page), 'Peru');
    await link(page, 'Next board').click();
    await pick(page, ...LESSON.names);
    await link(page, 'Hand in').click();
    await expect(page.getByText('3 of 3 boards finished')).toBeVisible();
    expect(await handInLink(page)).not.toBe(early);
    expect(Object.keys(await stored(page)).join()).not.toContain(':settings');
  });
});

test('a reload in the help or a review keeps the way back to the lesson', async ({ page }) => {
  await page.goto(LESSON.link);
  await enter(nameField(page), '17');
  await guess(page, ...LESSON.hits);
  const own = page.url();
  for (const aside of ['How to play', 'Review']) {
    await link(page, aside).click();
    await expect(heading(page, aside)).toBeVisible();
    await page.reload();
    await link(page, 'Back').click();
    await expect(page).toHaveURL(own);
  }
});

test('a pupil who goes back to Home finds the lesson again, and their name in either spelling', async ({ page }) => {
  await page.goto('#/');
  await page.goto(LESSON.link);
  await enter(nameField(page), 'Zoe\u0308');
  await guess(page, LESSON.hits[0]);
  const own = page.url();
  await page.goBack();
  await page.goBack();
  for (const away of ['Arrows', 'How to play']) {
    await page.getByRole('link', { name: away }).click();
    await expect(link(page, 'Back to the lesson')).toBeHidden();
    await page.reload();
    await expect(link(page, 'Home')).toHaveAttribute('href', '#/');
    await page.goBack();
  }
  await link(page, 'Back to the lesson').click();
  await enter(nameField(page), 'Zo\u00eb');
  await expectSaid(page, 'Zo\u00eb has already begun here');
  await page.getByRole('link', { name: 'Zo\u00eb' }).click();
  await expect(page).toHaveURL(own);
  await expect(page.locator('#points')).toHaveText('105');
});

test('a friend replies to a challenge, and its sender sees both games', async ({ page, newDevice }) => {
  await mockSharing(page, { sheet: 'works' });
  await page.goto(P);
  await pick(page, 2, 3, ...P_PAIRS);
  const challenge = (await sentBy(page, 'Challenge a friend')).at(-1);
  await page.goto(challenge);
  await expectSaid(page, 'This is your own challenge');
  await expect(button(page, 'Reply')).toBeHidden();

  const friend = await newDevice();
  await mockSharing(friend, { sheet: 'works' });
  await friend.goto(challenge);
  await pick(friend, ...P_PAIRS);
  await press(friend, 'Reply');
  await friend.getByLabel('Your name').fill('Zoë');
  const [sentence, reply] = await sentBy(friend, 'Send the link');
  expect(sentence).toBe('My answer to your challenge: Solved in 3 turns');

  await page.goto(reply);
  await expect(heading(page, 'Zoë did better.')).toBeVisible();
  await expect(page.locator('.reply-side > p')).toHaveText(['Solved in 4 turns', 'Solved in 3 turns']);
  await expect(page.getByRole('row').last()).toHaveText(/^4.*U$/);
});

test('Reset and Exit say that they give a challenge up, while it is undecided', async ({ page, newDevice }) => {
  await mockSharing(page, { sheet: 'works' });
  await page.goto(X);
  await guess(page, ...X_DIAGONAL);
  const challenge = (await sentBy(page, 'Challenge a friend')).at(-1);

  const friend = await newDevice();
  const [question, warning] = [friend.getByRole('dialog'), 'This gives up your friend’s challenge.'];
  await friend.goto(challenge);
  await press(friend, '5 Exit');
  await expect(question).toContainText(warning);
  await friend.keyboard.press('Escape');
  await press(friend, '4 Reset');
  await expect(question).toContainText(warning);
  await press(friend, 'Yes, reset');
  await expectSaid(friend, 'You gave that board up');
  await press(friend, '4 Reset');
  await expect(question).toContainText('A new board costs 1 point.');
  await expect(question).not.toContainText(warning);
});

test('starting a challenge over says that it gives it up, and its review has that verdict', async ({ page, newDevice }) => {
  await mockSharing(page, { sheet: 'works' });
  await page.goto(P);
  await pick(page, ...P_PAIRS);
  const challenge = (await sentBy(page, 'Challenge a friend')).at(-1);

  const friend = await newDevice();
  await friend.goto(challenge);
  await pick(friend, 7, 9);
  await press(friend, 'More options', 'Start this board over');
  await expect(friend.getByRole('dialog')).toContainText('This gives up your friend’s challenge.');
  await press(friend, 'Yes, start over');
  await friend.goto(challenge.replace(/#.*/, '#/stats'));
  await friend.getByRole('link', { name: 'Started over' }).click();
  await expect(friend.getByText('You gave that board up, so your friend did better, with 3 turns.')).toBeVisible();
});

test('a lesson’s language lasts as long as the lesson, and is not kept', async ({ page }) => {
  await page.goto(GERMAN_LESSON);
  const root = page.locator('html');
  await expect(root).toHaveAttribute('lang', 'de');
  await enter(page.getByRole('textbox'), '17');
  await expect(board(page)).toBeVisible();
  await page.locator('a[href^="#/help"]').click();
  await expect(board(page)).toBeHidden();
  await expect(root).toHaveAttribute('lang', 'de');
  await page.goto('#/');
  await expect(root).toHaveAttribute('lang', 'en');
  expect(Object.keys(await stored(page)).join()).not.toContain(':settings');
});
