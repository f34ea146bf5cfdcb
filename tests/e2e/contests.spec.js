// Place Match for two, and against the computer.

import {
  button, card, choose, countryField, enter, expect, expectSaid, faceUp, history, link, openWithClockStopped, pick,
  press, status, test,
} from './support/player.js';
import { dealt, missOf, pairsOf, solveBoard } from './support/saves.js';

const COMPUTER_PACE_MS = 1100;

async function start(page, route, ...options) {
  await openWithClockStopped(page, route);
  await choose(page, ...options);
  await enter(countryField(page), 'Peru');
  return dealt(page);
}

async function miss(page, faces) {
  await pick(page, ...missOf(faces));
  await press(page, 'Continue');
}

test('One board: turns alternate even after a match, most pairs wins, and the other starts the rematch', async ({ page }) => {
  await page.goto('#/match/two');
  await page.getByLabel('First player or team').fill('Reds');
  await enter(countryField(page), 'Peru');
  await expect(status(page)).toHaveText('Reds starts.');
  const pairs = pairsOf(await dealt(page));
  await pick(page, ...pairs.slice(0, 2));
  await expectSaid(page, 'A match! Player 2’s turn.');
  await pick(page, ...pairs.slice(2));
  await expectSaid(page, 'Reds wins, 2 pairs to 1.');
  await expect(card(page, pairs[2])).toHaveAccessibleDescription('Player 2’s pair');
  await press(page, 'Rematch', 'Let the game choose');
  await expect(status(page)).toHaveText('Player 2 starts.');
});

test('One board ends after four turns each, and a draw is called a draw', async ({ page }) => {
  const faces = await start(page, '#/match/two');
  for (let turn = 0; turn < 7; turn++) await miss(page, faces);
  await expect(page.getByText('1 turn left')).toBeVisible();
  await pick(page, ...missOf(faces));
  await expectSaid(page, 'A draw, with 0 pairs each.');
});

test('One board can play on until every pair is found', async ({ page }) => {
  const faces = await start(page, '#/match/two', 'Play on until every pair is found');
  for (let turn = 0; turn < 9; turn++) await miss(page, faces);
  await solveBoard(page);
  await expectSaid(page, 'Player 2 wins, 2 pairs to 1.');
});

test('with two players, a tap during the pause spends nobody’s pick', async ({ page }) => {
  const faces = await start(page, '#/match/two');
  const [one, other] = pairsOf(faces);
  await pick(page, ...missOf(faces), one);
  await expect(faceUp(page)).toHaveCount(0);
  await expectSaid(page, 'Player 2’s turn.');
  await pick(page, one, other);
  await expect(card(page, one)).toHaveAccessibleDescription('Player 2’s pair');
});

test('Rounds: each solves their own boards, a reload loses none, and fewest turns wins', async ({ page }) => {
  await miss(page, await start(page, '#/match/two', 'Rounds', '2'));
  await solveBoard(page);
  await expectSaid(page, 'Player 1 solved Peru 🇵🇪 in 4 turns. Player 2, choose a country.');
  await expect(button(page, 'Stop after this round')).toBeHidden();
  for (const country of ['Chad', 'Fiji', 'Oman']) {
    await enter(countryField(page), country);
    await page.reload();
    await solveBoard(page);
    await expectSaid(page, `solved ${country}`);
  }
  await expectSaid(page, 'Player 2 wins, 6 turns to 7.');
  await page.clock.resume();
  await link(page, 'Review').click();
  await press(page, 'Previous board');
  await expect(page.getByText('Board 3 of 4')).toBeVisible();
});

test('Rounds may stop after any complete round', async ({ page }) => {
  await start(page, '#/match/two', 'Rounds');
  await expect(page.getByText('round 1 of 4')).toHaveCount(2);
  await solveBoard(page);
  await press(page, 'Let the game choose');
  await solveBoard(page);
  await press(page, 'Stop after this round');
  await expectSaid(page, 'A draw, with 3 turns each.');
});

for (const level of ['Forgetful', 'Fair', 'Perfect']) {
  test(`the ${level} computer speaks its picks, and plays One board to the end`, async ({ page }) => {
    const faces = await start(page, '#/match/computer', level);
    await miss(page, faces);
    await pick(page, 1);
    await expect(status(page)).toHaveText('It is the computer’s turn.');
    await page.clock.runFor(COMPUTER_PACE_MS);
    await expectSaid(page, /The computer picks \d, which is/);
    await page.clock.runFor(COMPUTER_PACE_MS);
    await expectSaid(page, 'Computer: ');

    await expect(async () => {
      await page.clock.runFor(2000);
      if (/Player 1’s turn/.test(await status(page).textContent())) {
        const hidden = await page.getByRole('button', { name: /, hidden$/ }).allTextContents();
        const open = pairsOf(faces).filter((position) => hidden.map(Number).includes(position));
        await pick(page, ...open.slice(0, 2));
      }
      await expect(button(page, 'Rematch')).toBeVisible({ timeout: 50 });
    }).toPass({ intervals: [0], timeout: 30_000 });
    await expectSaid(page, /Player 1 wins, \d pairs to \d|Computer wins, 2 pairs to 1/);
  });
}

test('in Rounds the computer solves a board of its own, which can be skipped to its end', async ({ page }) => {
  await start(page, '#/match/computer', 'Rounds', '1', 'Perfect', 'Turn both together');
  await solveBoard(page);
  await press(page, 'Deal the computer’s board');
  await expectSaid(page, 'Computer’s board');
  await page.clock.runFor(COMPUTER_PACE_MS);
  await expectSaid(page, /The computer picks \d\./);
  await press(page, 'Skip to the end of its board');
  await expectSaid(page, /Computer solved .* (Player 1 wins, 3 turns to [4-7]|A draw, with 3 turns each)/);
});

test('the computer’s timer does nothing after the player leaves, or starts anew', async ({ page }) => {
  await miss(page, await start(page, '#/match/computer'));
  await link(page, 'Home').click();
  await expect(link(page, 'Computer')).toBeVisible();
  await page.clock.runFor(60_000);
  await link(page, 'Computer').click();
  await expectSaid(page, 'Computer’s turn');
  await expect(history(page)).toHaveCount(1);

  await press(page, 'More options', 'New game and options');
  await enter(countryField(page), 'Chad');
  await page.clock.runFor(60_000);
  await expect(status(page)).toHaveText('Player 1 starts.');
  await expect(faceUp(page)).toHaveCount(0);
});
