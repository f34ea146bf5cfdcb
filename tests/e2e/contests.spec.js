// Place Match for two, and against the computer.

import {
  button, card, choose, countryField, enter, expect, expectSaid, faceUp, history, link, openWithClockStopped, PHONE,
  pick, press, status, test,
} from './support/player.js';
import { dealt, fillStorage, missOf, pairsOf, solveBoard } from './support/saves.js';
import { doubleTap } from './support/taps.js';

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
  await press(page, 'See the board');
  await expect(page.getByRole('heading', { level: 2, name: 'Peru' })).toBeHidden();
  await press(page, 'See the board');
  await expect(page.getByRole('heading', { level: 2, name: 'Peru' })).toBeVisible();
});

test('a loss to the computer shows the pairs that were never found, and the country one tap away', async ({ page }) => {
  const faces = await start(page, '#/match/computer', 'Fair');
  await expect(async () => {
    await page.clock.runFor(2000);
    if (/Player 1(’s turn| starts)/.test(await status(page).textContent())) await pick(page, faces.indexOf('_') + 1, faces.lastIndexOf('_') + 1);
    await expect(button(page, 'Rematch')).toBeVisible({ timeout: 50 });
  }).toPass({ intervals: [0], timeout: 30_000 });
  await expect(page.locator('#result')).toContainText(/Computer wins [12] pairs? to 0/);
  await expect(page.getByRole('button', { name: /^Position \d, hidden/ })).toHaveCount(0);
  await expect(page.getByRole('heading', { level: 2, name: 'Peru' })).toBeHidden();
  await press(page, 'See the board');
  await expect(page.getByRole('heading', { level: 2, name: 'Peru' })).toBeVisible();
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
  await expectSaid(page, 'Player 1 solved Peru in 4 turns. Player 2, choose a country.');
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

test.describe('on a phone', () => {
  test.use(PHONE);

  test('between rounds the country’s card stays in view through a reload', async ({ page }) => {
    await start(page, '#/match/two', 'Rounds');
    await solveBoard(page);
    await page.clock.resume();
    await page.reload();
    await expect(button(page, 'Let the game choose')).toBeFocused();
    await expect(page.locator('.country-cards')).toHaveCSS('opacity', '1');
  });

  test('between rounds a reload keeps the countries given so far', async ({ page }) => {
    await openWithClockStopped(page, '#/match/two');
    await choose(page, 'Rounds', '4×4');
    await press(page, 'Let the game choose');
    await solveBoard(page);
    await enter(countryField(page), 'Peru');
    await page.reload();
    await expect(button(page, 'Remove Peru')).toBeVisible();
    await enter(countryField(page), 'Fiji');
    await solveBoard(page);
    await expectSaid(page, 'solved Peru and Fiji');
  });

  test('a tenth turn does not move the board', async ({ page }) => {
    const faces = await start(page, '#/match/two', 'Rounds');
    const before = await card(page, 1).boundingBox();
    for (let turn = 0; turn < 10; turn += 1) await miss(page, faces);
    await expect(page.getByText('10 turns · round')).toBeVisible();
    expect(await card(page, 1).boundingBox()).toEqual(before);
  });
});

test('Rounds may stop after any complete round', async ({ page }) => {
  await start(page, '#/match/two', 'Rounds');
  await expect(page.getByText('round 1 of 4')).toHaveCount(2);
  await solveBoard(page);
  await press(page, 'Let the game choose');
  await solveBoard(page);
  await expect(page.getByText('round 2 of 4')).toHaveCount(2);
  await press(page, 'Stop after this round', 'Yes, stop');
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

for (const viewport of [{ width: 360, height: 640 }, { width: 1280, height: 800 }]) {
  test(`at ${viewport.width} px, Skip and the cards stay put while Continue comes and goes`, async ({ page }) => {
    await page.setViewportSize(viewport);
    await openWithClockStopped(page, '#/match/computer');
    await choose(page, 'Rounds', '1', '5×5');
    for (const country of ['Peru', 'Chad', 'Mali', 'Togo']) await enter(countryField(page), country);
    await solveBoard(page);
    await press(page, 'Deal the computer’s board');
    const places = () => Promise.all([button(page, 'Skip to the end of its board').boundingBox(), page.locator('#board').boundingBox()]);
    const before = await places();
    await expect(async () => {
      await page.clock.runFor(COMPUTER_PACE_MS);
      expect(await button(page, 'Continue').isVisible()).toBe(true);
    }).toPass({ intervals: [0], timeout: 30_000 });
    expect(await places()).toEqual(before);
  });
}

test('a reloaded review shows the last board that was stored', async ({ page }) => {
  await start(page, '#/match/computer', 'Rounds', '1');
  await solveBoard(page);
  await fillStorage(page);
  await press(page, 'Deal the computer’s board', 'Skip to the end of its board');
  await link(page, 'Review').click();
  await expect(page.getByText('Board 2 of 2')).toBeVisible();
  await page.reload();
  await expect(page.getByText('took 3 turns').first()).toBeVisible();
  await expect(page.getByText('No board of this game is finished yet')).toBeHidden();
});

test('a double tap on Skip leaves the ending', async ({ page }) => {
  await page.goto('#/match/computer');
  await choose(page, 'Rounds', '1');
  await enter(countryField(page), 'Peru');
  await solveBoard(page);
  await press(page, 'Deal the computer’s board');
  await doubleTap(button(page, 'Skip to the end of its board'));
  await expectSaid(page, 'Computer solved');
  await expect(page.locator('#result')).toBeVisible();
  await expect(page).toHaveURL(/#\/match\/computer$/);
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
  await press(page, 'Yes, replace it');
  await page.clock.runFor(60_000);
  await expect(status(page)).toHaveText('Player 1 starts.');
  await expect(faceUp(page)).toHaveCount(0);
});
