// Place Match alone: its turns, its pause, its countries and its larger boards.

import { P, P_PAIRS } from './support/boards.js';
import {
  board, button, card, choose, countryField, enter, expect, expectSaid, faceUp, heading, history, link,
  openWithClockStopped, pick, press, setPause, setVisibility, status, tabTo, test,
} from './support/player.js';
import { dealt, missOf, pairsOf, solveBoard } from './support/saves.js';

/** A solo board of Mauritius, which the game chose, laid out as P. */
const MYSTERY = '#/play/91016fd040kh45b5f8ff244dh2d626kh79f4205702j73k977hf2625dhkf939';

test('a solo game goes from a typed country to a win that names it', async ({ page }) => {
  await page.goto('#/');
  await link(page, 'Solo').click();
  await expect(heading(page, 'Welcome to Place Match')).toBeVisible();
  await enter(countryField(page), 'Peru');
  await solveBoard(page);
  await expect(status(page)).toHaveText('Solved in 3 turns! It was Peru.');
  await press(page, 'Play another');
  await expect(countryField(page)).toBeFocused();
});

test('a country that the game chose stays a mystery until it is told', async ({ page }) => {
  await page.goto('#/match/solo');
  await press(page, 'Let the game choose');
  await expect(page.getByText('Mystery country', { exact: true })).toBeVisible();
  await solveBoard(page);
  await expectSaid(page, /Which country begins with the letters [A-Z], [A-Z] and [A-Z]/);
  await press(page, 'Tell me', 'Yes, tell me');
  await expectSaid(page, /Solved in 3 turns! It was .+\./);
});

test('a released link to a mystery wants its own country, and takes another that fits as a free clue', async ({ page }) => {
  await page.goto(MYSTERY);
  await pick(page, ...P_PAIRS);
  await expectSaid(page, 'the letters A, M and U');
  await enter(countryField(page), 'mauritania');
  await expectSaid(page, 'Mauritania fits the letters too');
  await enter(countryField(page), 'mauritius');
  await expectSaid(page, 'Yes, it is Mauritius! Solved in 3 turns! That beats your friend’s 6 turns! Mystery: named with no clue.');
});

test('a card picked twice is no match and no turn', async ({ page }) => {
  await page.goto(P);
  await pick(page, 7, 7);
  await expectSaid(page, '7 is already picked');
  await expect(card(page, 7)).toHaveAccessibleName('Position 7, M');
  await expect(history(page)).toHaveCount(0);
  await pick(page, 9, 9);
  await expectSaid(page, '9 is already matched');
  await expect(card(page, 7)).toHaveAccessibleName('Position 7, M, matched');
  await expect(history(page)).toHaveCount(1);
});

test('a pick during the pause starts the next turn, and the old timer does nothing', async ({ page }) => {
  await openWithClockStopped(page, P);
  await pick(page, 1, 2);
  await expect(faceUp(page)).toHaveText(['1 U', '2 ?']);
  await pick(page, 5);
  await expect(faceUp(page)).toHaveText(['5 A']);
  await page.clock.runFor(5000);
  await pick(page, 8);
  await expectSaid(page, '5 and 8 are both A');
});

test('two empty cards are no pair, and stay up for two seconds', async ({ page }) => {
  await openWithClockStopped(page, P);
  await pick(page, 2, 3);
  await expectSaid(page, 'only letters make a pair');
  await page.clock.runFor(1999);
  await expect(card(page, 2)).toHaveAccessibleName('Position 2, empty');
  await page.clock.runFor(1);
  await expect(faceUp(page)).toHaveCount(0);
});

test('the pause lasts as long as the player chose, or until they continue', async ({ page }) => {
  await openWithClockStopped(page, '#/settings');
  await setPause(page, '10 seconds');
  await page.goto(P);
  await pick(page, 1, 2);
  await page.clock.runFor(9999);
  await expect(faceUp(page)).toHaveCount(2);
  await page.clock.runFor(1);
  await expect(faceUp(page)).toHaveCount(0);

  await page.goto('#/settings');
  await setPause(page, 'Until I continue');
  await page.goto(P);
  await pick(page, 1, 2);
  await page.clock.runFor(600_000);
  await expect(faceUp(page)).toHaveCount(2);
  await press(page, 'Continue');
  await expect(faceUp(page)).toHaveCount(0);
});

test('the pause holds while the tab is hidden, and outlives a reload', async ({ page }) => {
  await openWithClockStopped(page, P);
  await pick(page, 1, 2);
  await setVisibility(page, 'hidden');
  await page.clock.runFor(60_000);
  await expect(faceUp(page)).toHaveCount(2);
  await setVisibility(page, 'visible');
  await page.clock.runFor(2000);
  await expect(faceUp(page)).toHaveCount(0);

  await pick(page, 3, 5);
  await page.reload();
  await expect(faceUp(page)).toHaveText(['3 ?', '5 A']);
  await page.clock.runFor(2000);
  await expect(faceUp(page)).toHaveCount(0);
});

test('the timer of a game that was left does nothing to the next', async ({ page }) => {
  await openWithClockStopped(page, P);
  await pick(page, 1, 2);
  await page.clock.runFor(1500);
  await page.goto('#/match/solo');
  await enter(countryField(page), 'Peru');
  await pick(page, ...missOf(await dealt(page)));
  await page.clock.runFor(1500);
  await expect(faceUp(page)).toHaveCount(2);

  await press(page, 'More options', 'New game and options');
  await enter(countryField(page), 'Chad');
  await press(page, 'Yes, replace it');
  await pick(page, ...missOf(await dealt(page)));
  await page.clock.runFor(1500);
  await expect(faceUp(page)).toHaveCount(2);
  await page.goto(P);
  await expect(faceUp(page)).toHaveText(['1 U', '2 ?']);
});

test('turning both together shows nothing until both are picked', async ({ page }) => {
  await page.goto('#/match/solo');
  await choose(page, 'Turn both together');
  await enter(countryField(page), 'Peru');
  const [first, ...rest] = pairsOf(await dealt(page));
  await pick(page, first);
  await expect(status(page)).toHaveText(`${first} is picked. Pick another card, and both will turn.`);
  await expect(card(page, first)).toHaveText(String(first));
  await expect(card(page, first)).toHaveAccessibleDescription('Picked');
  await pick(page, ...rest);
  await expectSaid(page, 'Solved in 3 turns!');
});

test('digits pick on the small board, but only while it has the focus', async ({ page }) => {
  await page.goto(P);
  await expect(card(page, 1)).toBeFocused();
  await link(page, 'Home').press('2');
  await card(page, 1).focus();
  await page.keyboard.type(P_PAIRS.join(''));
  await expectSaid(page, 'Solved in 3 turns! There are 2 countries to browse.');
});

for (const { side, countries, how, moveTo } of [
  {
    side: 4,
    countries: ['Peru', 'Chad'],
    how: 'arrow keys',
    moveTo: (at) => ['Home', ...Array(Math.floor(at / 4)).fill('ArrowDown'), ...Array(at % 4).fill('ArrowRight')],
  },
  { side: 5, countries: ['Peru', 'Chad', 'Fiji', 'Oman'], how: 'typed numbers', moveTo: (at) => [...String(at + 1)] },
]) {
  test(`${side}×${side} is set up and solved by keyboard alone, with ${how}`, async ({ page }) => {
    const { keyboard } = page;
    await page.goto('#/match/solo');
    await expect(countryField(page)).toBeFocused();
    await expect(page.getByLabel('3×3')).toBeChecked();
    await tabTo(page.getByLabel('3×3'));
    for (let size = 3; size < side; size++) await keyboard.press('ArrowRight');
    await tabTo(countryField(page), 'Shift+Tab');
    for (const country of countries) await keyboard.type(`${country}\n`);
    await expect(board(page).getByRole('button')).toHaveCount(side * side);
    await expect(card(page, 1)).toBeFocused();
    for (const position of pairsOf(await dealt(page))) {
      for (const key of [...moveTo(position - 1), 'Enter']) await keyboard.press(key);
    }
    await expectSaid(page, `Solved in ${3 * countries.length} turns!`);
    await tabTo(button(page, 'Play another'));
  });
}

test('a typed country gives its first three letters', async ({ page }) => {
  await page.goto('#/match/solo');
  for (const [typed, letters, named] of [
    ['mau', 'A M U', /Mauritania.*Mauritius/],
    ['Mauritius', 'A M U', 'Mauritius'],
    [' MAURITANIA ', 'A M U', 'Mauritania'],
    ['Turkey', 'R T U', 'Türkiye'],
    ['Türkiye', 'R T U', 'Türkiye'],
    ['turkiye', 'R T U', 'Türkiye'],
    ["cote d'ivoire", 'C O T', 'Côte d’Ivoire'],
    ['St Lucia', 'A I S', 'Lucia'],
    ['UK', 'I N U', 'United Kingdom'],
    ['U.S.', 'I N U', 'United States'],
    ['Uruguay', 'R U U', 'Uruguay'],
  ]) {
    await enter(countryField(page), typed);
    const faces = await dealt(page);
    const expected = letters.split(' ').flatMap((letter) => [letter, letter]);
    expect(pairsOf(faces).map((position) => faces[position - 1]), typed).toEqual(expected);
    await expect(page.locator('header')).toContainText(named);
    await press(page, 'More options', 'New game and options');
  }
});

test('any two of Uruguay’s four U cards are a pair', async ({ page }) => {
  await page.goto('#/match/set?letters=URU&at=1,2,3,4,5,6');
  await pick(page, 1, 3, 4, 6, 2, 5);
  await expectSaid(page, 'Solved in 3 turns! It was Uruguay');
});

test('what is no country deals nothing, and a misspelling is only suggested', async ({ page }) => {
  await page.goto('#/match/solo');
  for (const [typed, answer] of [
    ['', 'first three letters'],
    ['xqz', 'No country begins like that'],
    ['12', 'first three letters'],
    ['kyrzgystan', 'Did you mean Kyrgyzstan?'],
  ]) {
    await enter(countryField(page), typed);
    await expectSaid(page, answer);
    await expect(countryField(page)).toHaveValue(typed);
    await expect(board(page)).toBeHidden();
  }
  await countryField(page).fill('kyr');
  await press(page, 'Kyrgyzstan');
  await solveBoard(page);
  await expectSaid(page, 'It was Kyrgyzstan');
});
