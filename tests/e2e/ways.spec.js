// Going back finds each screen as it was left, and each way is named for where it leads.

import { DAILY, P, P_PAIRS, X, X_DIAGONAL } from './support/boards.js';
import { board, button, countryField, dialog, enter, expect, guess, heading, history, link, PHONE, pick, press, setVisibility, test } from './support/player.js';
import { dealt, fileOfGames, hitsFor, offerFile, solveBoard } from './support/saves.js';

test.use(PHONE);
test.beforeEach(({ page }) => page.clock.setSystemTime(DAILY.noon));

test('Home names each daily apart, says what each mode is, and leads with Arrows', async ({ page }) => {
  await page.goto('#/');
  for (const game of ['Crossout', 'Place Match']) await expect(link(page, `Play today’s board of ${game}`)).toBeVisible();
  await expect(page.getByRole('link', { name: /^(Arrows|Classic)$/ })).toHaveText([/^Arrows/, /^Classic/]);
  await expect(link(page, 'Arrows')).toHaveAccessibleDescription('higher or lower');
});

test('Back to Home, or to an ending, finds the link that was followed', async ({ page }) => {
  await page.goto(X);
  await guess(page, ...X_DIAGONAL);
  const follow = async (name) => {
    await link(page, name).click();
    await expect(link(page, name)).toBeHidden();
    await page.goBack();
    await expect(link(page, name)).toBeFocused();
  };
  await follow('Review');
  await link(page, 'Home').click();
  for (const name of ['Statistics', 'About', 'For teachers', 'Arrows']) await follow(name);
});

test('the help leads back to the review that opened it, and that to its game', async ({ page }) => {
  await page.goto(P);
  await pick(page, ...P_PAIRS);
  await link(page, 'Review').click();
  await link(page, 'What skill and luck mean').click();
  await expect(heading(page, 'How to play')).toBeVisible();
  await link(page, 'Back').click();
  await expect(link(page, 'What skill and luck mean')).toBeFocused();
  await link(page, 'Back').click();
  await expect(link(page, 'Review')).toBeVisible();
});

test('a reloaded review still leads back to its game', async ({ page }) => {
  await page.goto(P);
  await pick(page, ...P_PAIRS);
  await link(page, 'Review').click();
  await expect(heading(page, 'Review')).toBeVisible();
  await page.reload();
  await link(page, 'Back').click();
  await expect(button(page, 'Play it again')).toBeVisible();
});

test('a review leads back to its game after Play another and Back, and after a reload of its help', async ({ page }) => {
  await page.goto(P);
  await pick(page, ...P_PAIRS);
  await link(page, 'Review').click();
  await press(page, 'Play another');
  await expect(countryField(page)).toBeVisible();
  await page.goBack();
  await link(page, 'What skill and luck mean').click();
  await expect(heading(page, 'How to play')).toBeVisible();
  await page.reload();
  await link(page, 'Back').click();
  await expect(heading(page, 'Review')).toBeVisible();
  await link(page, 'Back').click();
  await expect(button(page, 'Play it again')).toBeVisible();
});

test('a reloaded review leads back to a link’s result, though practice is under way', async ({ page }) => {
  await page.goto(P);
  await pick(page, ...P_PAIRS);
  await press(page, 'Play it again');
  await pick(page, 7, 9);
  await page.goto('#/');
  await expect(link(page, 'Arrows')).toBeVisible();
  await page.goto(P);
  await link(page, 'Review').click();
  await expect(heading(page, 'Review')).toBeVisible();
  await page.reload();
  await link(page, 'Back').click();
  await expect(link(page, 'Review')).toBeVisible();
});

test('the calendar keeps its month over a reload, and over one of its boards', async ({ page }) => {
  await page.goto('#/crossout/calendar');
  await press(page, 'Earlier month');
  await expect(link(page, '7 November 2026')).toBeVisible();
  await page.reload();
  await link(page, '7 November 2026').click();
  await expect(board(page)).toBeVisible();
  await page.reload();
  await link(page, 'Back').click();
  await expect(link(page, '7 November 2026')).toBeFocused();
});

test('a page keeps its scroll when another tab plays, though nothing has the focus', async ({ page, context }) => {
  await page.goto('#/help');
  await page.getByRole('main').locator('p:not(#status)').last().click();
  const scroll = () => page.evaluate(() => scrollY);
  const before = await scroll();
  expect(before).toBeGreaterThan(0);
  const other = await context.newPage();
  await other.goto(X);
  await guess(other, 160);
  await page.waitForTimeout(300);
  expect(await scroll()).toBe(before);
});

test('the focus stays on a past game, and within a review, when another tab plays', async ({ page, context }) => {
  await page.goto(X);
  await guess(page, 160);
  await page.goto('#/stats');
  const game = page.getByRole('link', { name: 'Under way' });
  await game.focus();
  const other = await context.newPage();
  await other.goto(P);
  await pick(other, ...P_PAIRS);
  await expect(page.locator('.past-games a')).toHaveCount(2);
  await expect(game).toBeFocused();

  await other.goto(X);
  await guess(other, ...X_DIAGONAL);
  await page.locator('.past-games a').last().click();
  await press(page, 'Previous move');
  await press(other, 'Yes, another board');
  await guess(other, 100);
  await expect(heading(page, 'Under way, with 1 board cleared and 115 points')).toBeVisible();
  await expect(button(page, 'Previous move')).toBeFocused();
  await expect(page.getByText('Move 5 of 6')).toBeVisible();
  await button(page, 'Share result').focus();
  await guess(other, 101);
  await expect(heading(page, 'Under way, with 1 board cleared and 110 points')).toBeVisible();
  await expect(button(page, 'Share result')).toBeFocused();
  await page.reload();
  await expect(page.getByText('Move 5 of 6')).toBeVisible();
});

test('Back to a mode finds the game that was left, and not its latest', async ({ page }) => {
  await page.goto('#/crossout/arrows');
  await guess(page, ...hitsFor(await dealt(page)));
  await link(page, 'Home').click();
  await link(page, 'Arrows').click();
  await guess(page, 100);
  await page.goBack();
  await page.goBack();
  await expect(link(page, 'Review')).toBeVisible();
  // Straight from one to the other, the address does not change.
  await page.evaluate(() => window.history.go(2));
  await expect(history(page)).toHaveText(/^100 /);
  await page.evaluate(() => window.history.go(-2));
  await press(page, 'Play another', 'Back to the game');
  await expect(history(page)).toHaveText(/^100 /);
});

test('the calendar keeps its month and its day, and tells late, lost and on time apart', async ({ page }) => {
  await page.goto('#/crossout/daily');
  await guess(page, ...DAILY.hits);
  await page.goto('#/crossout/calendar');
  await press(page, 'Earlier month', 'Earlier month');
  await link(page, '7 October 2026').click();
  await guess(page, ...Array.from({ length: 21 }, (_, at) => 100 + at));
  await link(page, 'Back').click();
  const lost = link(page, '7 October 2026, played late and lost');
  await expect(lost).toBeFocused();
  const look = (day) => day.evaluate((each) => [getComputedStyle(each).borderStyle, getComputedStyle(each, '::after').content]);
  expect(await look(lost)).toEqual(['dashed', '"✗"']);
  await press(page, 'Later month', 'Later month');
  expect(await look(link(page, '25 December 2026, finished'))).toEqual(['solid', '"✓"']);
});

test('older games take the focus, keep their place after a review, and ask before replacing a game', async ({ page }) => {
  await page.goto('#/crossout/arrows');
  await guess(page, 200);
  for (let number = 201; number <= 211; number++) {
    await press(page, 'More options', 'New game and options', 'Start', 'Yes, replace it');
    await guess(page, number);
  }
  await page.goto('#/stats');
  await press(page, 'Show older games');
  const games = page.getByRole('link', { name: 'Under way' });
  await expect(games.nth(10)).toBeFocused();
  await games.last().click();
  await press(page, 'Resume this game');
  await expect(dialog(page)).toHaveAccessibleName('Replace the game under way?');
  await press(page, 'Cancel');
  await page.goBack();
  await expect(games.nth(11)).toBeFocused();
  await expect(games.nth(11)).toBeInViewport();
  await expect(button(page, 'Show older games')).toBeHidden();
  await games.last().click();
  await press(page, 'Resume this game', 'Yes, replace it');
  await expect(history(page)).toHaveText(/^200 /);
});

test('the focus finds a home when another tab’s game pushes its row off the list', async ({ page, context }) => {
  await page.goto('#/settings');
  await offerFile(page, fileOfGames(10));
  await press(page, 'Yes, import');
  await page.goto('#/stats');
  await page.locator('.past-games a').nth(9).focus();
  const other = await context.newPage();
  await other.goto(X);
  await guess(other, 160);
  await expect(button(page, 'Show older games')).toBeVisible();
  await expect(page.locator('main :focus')).toHaveCount(1);
});

test('a review’s board can be stepped through and then tapped', async ({ page }) => {
  await page.goto(P);
  await pick(page, ...P_PAIRS);
  await link(page, 'Review').click();
  await press(page, 'Previous move', 'Previous move');
  await button(page, 'Position 1, hidden').click({ force: true });
  await press(page, 'Next move');
  await expect(page.getByText('Move 5 of 6')).toBeVisible();
});

test('Back finds an ending after a reload of its review and after Home, where its link deals afresh', async ({ page }) => {
  await page.goto('#/crossout/arrows');
  await expect(board(page)).toBeVisible();
  await guess(page, ...hitsFor(await dealt(page)));
  for (const name of ['Review', 'Home']) {
    await link(page, name).click();
    await expect(button(page, 'More options')).toBeHidden();
    await page.reload();
    await expect(page.getByRole('main')).toBeVisible();
    await page.goBack();
    await expect(link(page, 'Review')).toBeVisible();
  }
  await link(page, 'Home').click();
  await link(page, 'Arrows').click();
  await expect(button(page, 'Guess')).toBeVisible();
});

test('a reload keeps whichever of a link’s attempts is open', async ({ page }) => {
  await page.goto(P);
  await pick(page, ...P_PAIRS);
  await press(page, 'Play it again');
  await pick(page, 7, 9);
  await page.reload();
  await expect(history(page)).toHaveCount(1);
  // Away and here again, before the app has heard of either.
  await page.evaluate((here) => ['#/', here].forEach((hash) => (location.hash = hash)), P);
  await expect(link(page, 'Review')).toBeVisible();
  await page.reload();
  await expect(link(page, 'Review')).toBeVisible();
});

test('a reload keeps a set-up screen, and then the game that it began', async ({ page }) => {
  await page.goto('#/match/solo');
  await enter(countryField(page), 'Peru');
  await press(page, 'More options', 'New game and options');
  await page.reload();
  await enter(countryField(page), 'Chile');
  await expect(board(page)).toBeVisible();
  await page.reload();
  await expect(board(page)).toBeVisible();
});

test('Play another does not pass an old game off as a new one, nor replace it unasked', async ({ page }) => {
  await page.goto('#/crossout/arrows');
  await guess(page, 200);
  await page.goto('#/crossout/daily');
  await guess(page, ...DAILY.hits);
  await press(page, 'Play another', 'Back to the game');
  await expect(history(page)).toHaveText(/^200 /);
  await page.goBack();
  await link(page, 'Review').click();
  await press(page, 'Play another', 'Start', 'Yes, replace it');
  await expect(board(page)).toBeVisible();
  await expect(history(page)).toHaveCount(0);
});

test('Play another asks for a country, though an untouched board is waiting', async ({ page }) => {
  await page.goto('#/match/solo');
  await enter(countryField(page), 'Peru');
  await page.goto(P);
  await pick(page, ...P_PAIRS);
  await link(page, 'Review').click();
  await press(page, 'Play another');
  await expect(countryField(page)).toBeVisible();
});

test('a review’s question goes, and the statistics keep their place, when another tab plays on', async ({ page, context }) => {
  await page.goto('#/crossout/arrows');
  await guess(page, 200);
  await press(page, 'More options', 'New game and options', 'Start', 'Yes, replace it');
  await guess(page, 201);
  await page.goto('#/stats');
  const older = page.getByRole('link', { name: 'Under way' }).last();
  await older.click();
  await press(page, 'Resume this game');
  const other = await context.newPage();
  await other.goto(page.url());
  await press(other, 'Resume this game', 'Yes, replace it');
  await guess(other, 202);
  await expect(dialog(page)).toBeHidden();

  await page.goBack();
  await expect(older).toBeFocused();
  await link(page, 'Atlas').focus();
  await setVisibility(page, 'visible');
  await page.waitForTimeout(200);
  await expect(link(page, 'Atlas')).toBeFocused();
  await other.goto(P);
  await pick(other, ...P_PAIRS);
  await expect(page.locator('.past-games a')).toHaveCount(3);
  await page.waitForTimeout(200);
  await expect(older).not.toBeFocused();
});

test('on a later board, starting over says that it goes back to the first', async ({ page }) => {
  await page.goto(X);
  await guess(page, ...X_DIAGONAL);
  await press(page, 'Yes, another board', 'More options', 'Start over from board 1');
  await expect(dialog(page)).toHaveAccessibleName('Start over from board 1');
});

test('an unfolded list of the atlas stays filled when another tab meets a country', async ({ page, context }) => {
  await page.goto('#/atlas');
  const asia = page.getByRole('region', { name: 'Asia' });
  await asia.locator('summary').click();
  await expect(button(asia, 'Japan')).toBeVisible();
  const other = await context.newPage();
  await other.goto('#/match/solo');
  await enter(countryField(other), 'Peru');
  await solveBoard(other);
  await expect(button(page, 'Peru')).toBeVisible();
  await expect(button(asia, 'Japan')).toBeVisible();
});

test('Back to today’s daily finds it, though an earlier day’s was begun since', async ({ page }) => {
  await page.clock.setSystemTime(DAILY.noon);
  await page.goto('#/crossout/daily');
  await guess(page, DAILY.hits[0]);
  await page.goto('#/crossout/daily/2026-10-07');
  await expect(page.locator('#points')).toHaveText('100');
  await guess(page, 100);
  await page.goBack();
  await expect(page.locator('.top-bar time')).toHaveAttribute('datetime', DAILY.date);
  await expect(page.locator('#points')).toHaveText('105');
});

test('an untouched daily outlasts a reload and the help, though yesterday’s is under way', async ({ page }) => {
  await page.clock.setSystemTime(new Date(DAILY.noon) - 24 * 60 * 60 * 1000);
  await page.goto('#/crossout/daily');
  await guess(page, 199);
  await page.clock.setSystemTime(DAILY.noon);
  await page.goto('#/');
  await page.reload();
  await link(page, 'Play today’s board of Crossout').click();
  const shown = page.locator('.top-bar time');
  await expect(shown).toHaveAttribute('datetime', DAILY.date);
  await page.reload();
  await expect(shown).toHaveAttribute('datetime', DAILY.date);
  await link(page, 'How to play').click();
  await link(page, 'Back').click();
  await expect(shown).toHaveAttribute('datetime', DAILY.date);
});
