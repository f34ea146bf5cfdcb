// No slip of the thumb costs anything. tests/soak/taps.spec.js double-taps every other control.

import { BURKINA_FASO, P, P_PAIRS, reference, X, X_DIAGONAL } from './support/boards.js';
import {
  board, button, card, cells, choose, countryField, dialog, enter, expect, expectSaid, faceUp, guess, guessField,
  heading, history, PHONE, pick, points, press, setPause, status, test,
} from './support/player.js';
import { solveBoard, stored } from './support/saves.js';
import { doubleTap, middleOf, tapAt } from './support/taps.js';

test.describe('on a phone', () => {
  test.use(PHONE);

  for (const gap of [100, 250]) {
    test(`a double tap on Erase, ${gap} ms apart by the page’s own clock, erases nothing`, async ({ browser, baseURL }) => {
      const page = await browser.newPage({ ...PHONE, baseURL, reducedMotion: 'reduce' });
      await page.goto(X);
      await guess(page, 201);
      await page.goto('#/settings');
      const [before, [x, y]] = [await stored(page), await middleOf(button(page, 'Erase my data'))];
      const session = await page.context().newCDPSession(page);
      const start = Date.now();
      const tap = async (after) => {
        const timestamp = (start + after) / 1000;
        await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x: x + 70, y }], timestamp });
        await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp: timestamp + 0.04 });
        await page.waitForTimeout(100);
      };
      await tap(0);
      await expect(button(page, 'Yes, erase')).toBeVisible();
      await tap(gap);
      await expect(dialog(page)).toHaveAccessibleName('Erase all your data?');
      expect(await stored(page)).toEqual(before);
      // The same tap, once it is meant, shows that Yes was under the finger.
      await tap(gap + 1000);
      await expect.poll(() => stored(page)).toEqual({});
      await page.close();
    });
  }

  test('a double tap keeps a guess’s result, and a run’s ending', async ({ page }) => {
    await page.goto(X);
    await press(page, '2', '0', '1');
    await doubleTap(button(page, '3 Guess'), 100);
    await expectSaid(page, 'Hit! 201');
    await guess(page, ...X_DIAGONAL.slice(1));
    await doubleTap(button(page, 'No, exit'), 250);
    await expectSaid(page, 'You finish with 125 points');
  });

  test('a thumb that types on after the winning guess does not end the run', async ({ page }) => {
    await page.goto(X);
    await guess(page, ...X_DIAGONAL.slice(0, -1));
    const keys = [];
    for (const digit of '12345') keys.push(await middleOf(button(page, digit)));
    await press(page, ...String(X_DIAGONAL.at(-1)), '3 Guess');
    const ways = [await middleOf(button(page, 'No, exit')), await middleOf(page.locator('.ending .primary'))];
    const before = await stored(page);
    for (const point of [...keys, ...ways]) await tapAt(page, point, 550);
    expect(await stored(page)).toEqual(before);
    await tapAt(page, ways[0], 800);
    await expectSaid(page, 'You finish with 125 points');
  });

  test('after the winning guess, a quick tap away from the keys counts', async ({ page }) => {
    await page.goto(X);
    await guess(page, ...X_DIAGONAL.slice(0, -1));
    await press(page, ...String(X_DIAGONAL.at(-1)), '3 Guess');
    await tapAt(page, await middleOf(button(page, 'More options')), 100);
    await expect(dialog(page)).toBeVisible();
  });

  test('a double tap on a turn’s second card leaves the pause alone, and quick taps on two cards count', async ({ page }) => {
    await page.goto('#/settings');
    await setPause(page, 'Until I continue');
    await page.goto(P);
    const [one, two] = [await card(page, 1).boundingBox(), await card(page, 2).boundingBox()];
    await tapAt(page, [one.x + one.width - 8, one.y + 40]);
    await tapAt(page, [two.x + 8, two.y + 40], 100);
    await tapAt(page, [two.x + 8, two.y + 40], 150);
    await expect(faceUp(page)).toHaveCount(2);
    await expect(button(page, 'Continue')).toBeVisible();
  });

  test('a double tap on a deal picks no card', async ({ page }) => {
    await page.goto('#/match/solo');
    await doubleTap(button(page, 'Let the game choose'));
    await expect(board(page)).toBeVisible();
    await expect(faceUp(page)).toHaveCount(0);
  });

  test('the same digit twice counts, and so does aiming at a cell and playing it, once', async ({ page }) => {
    await page.goto(X);
    await press(page, '2');
    await doubleTap(button(page, '1'), 100);
    await expect(guessField(page)).toHaveValue('211');
    await page.goto(reference('arrows'));
    await doubleTap(cells(page).first(), 100);
    await tapAt(page, await middleOf(cells(page).first()), 100);
    await expect(history(page)).toHaveText([/^200 /]);
    await expect(guessField(page)).toHaveValue('');
  });

  test('after a refusal the keypad begins a new guess', async ({ page }) => {
    await page.goto(X);
    await press(page, '1', '5', '3 Guess', '1', '6', '0');
    await expect(guessField(page)).toHaveValue('160');
  });
});

test('a double click on the winning Guess leaves the ending', async ({ page }) => {
  await page.goto(reference('arrows'));
  await guess(page, 152, 168, 199);
  await guessField(page).fill('187');
  await page.evaluate(() => document.addEventListener('click', () => (window.clicks = (window.clicks ?? 0) + 1), true));
  await doubleTap(button(page, 'Guess'));
  expect(await page.evaluate(() => window.clicks)).toBe(1);
  await expectSaid(page, 'Hit! 187');
  await expect(history(page)).toHaveCount(4);
});

test('Exit asks first, whether it is pressed or typed by mistake', async ({ page }) => {
  await page.goto(X);
  await guess(page, 201);
  await press(page, '5 Exit', 'Cancel');
  await guessField(page).press('Tab');
  await page.keyboard.type('5\n');
  await expect(dialog(page)).toBeHidden();
  await guessField(page).fill('99');
  await button(page, '3 Guess').press('Enter');
  await expect(guessField(page)).toBeFocused();
  await page.keyboard.type('207\n');
  await expect(points(page)).toHaveText('110');
});

test('Stop asks first', async ({ page }) => {
  await page.goto('#/match/two');
  await choose(page, 'Rounds');
  for (const country of ['Peru', 'Chad']) {
    await enter(countryField(page), country);
    await expect(button(page, 'Position 1, hidden')).toBeVisible();
    await solveBoard(page);
  }
  await press(page, 'Stop after this round', 'Cancel');
  await enter(countryField(page), 'Fiji');
  await pick(page, 1);
  await expect(faceUp(page)).toHaveCount(1);
});

test('Tell me asks first, and keeps what was typed', async ({ page }) => {
  await page.goto(BURKINA_FASO);
  await pick(page, ...P_PAIRS);
  await countryField(page).fill('Burkina Faso');
  await press(page, 'Tell me', 'Cancel', 'Answer');
  await expect(heading(page, 'Burkina Faso')).toBeVisible();
  await expect(page.locator('#result')).not.toContainText('not named');
});

test('Hint keeps its place when a pause ends, and a digit then picks a card', async ({ page }) => {
  await page.goto(`${P}&coach=on`);
  const before = await button(page, 'Hint').boundingBox();
  await pick(page, 7, 2);
  await expect(button(page, 'Continue')).toBeVisible();
  expect(await button(page, 'Hint').boundingBox()).toEqual(before);
  await press(page, 'Continue', 'Hint');
  await page.keyboard.type('16');
  await expect(card(page, 6)).toHaveAccessibleName(/matched/);
});

test('no key waits for the one before it', async ({ page }) => {
  await page.goto('#/match/solo');
  await page.evaluate(() => (window.nextTapAfter = 50));
  await button(page, 'Let the game choose').press('Space');
  await expect(card(page, 1)).toBeFocused();
  await page.keyboard.press('Space');
  await expect(faceUp(page)).toHaveCount(1);
  await button(page, 'More options').press('Enter');
  await button(page, 'New game and options').press('Enter');
  await expect(countryField(page)).toBeFocused();
});

test('a cancelled deal keeps its country', async ({ page }) => {
  await page.goto('#/match/solo');
  await press(page, 'Let the game choose');
  await pick(page, 1, 2);
  await press(page, 'More options', 'New game and options');
  await enter(countryField(page), 'Madagascar');
  await press(page, 'Cancel');
  await expect(countryField(page)).toHaveValue('Madagascar');
});

test('a dialog stays when a selection of its text is released outside it', async ({ page }) => {
  await page.goto(X);
  await press(page, '5 Exit');
  await page.mouse.move(...(await middleOf(page.locator('#sheet-text'))));
  await page.mouse.down();
  await page.mouse.move(5, 5);
  await page.mouse.up();
  await expect(dialog(page)).toBeVisible();
  await page.mouse.click(5, 5);
  await expect(dialog(page)).toBeHidden();
});

test('what was said on a set-up screen goes when its options change', async ({ page }) => {
  await page.goto('#/match/solo');
  await choose(page, '5×5');
  for (const country of ['Peru', 'Chad', 'Fiji']) await enter(countryField(page), country);
  await expectSaid(page, 'Peru, Chad and Fiji');
  await choose(page, '4×4');
  await expectSaid(page, 'So far: Peru.');
  await enter(countryField(page), 'xqz');
  await choose(page, 'Flags');
  await expect(status(page)).toHaveText('');
});

test('a new game asks before it replaces one under way', async ({ page }) => {
  await page.goto('#/crossout/arrows');
  await guess(page, 200);
  await press(page, 'More options', 'New game and options', 'Start');
  await expect(dialog(page)).toHaveAccessibleName('Replace the game under way?');
  await press(page, 'Cancel', 'Back to the game');
  await expect(history(page)).toHaveCount(1);
  await press(page, 'More options', 'New game and options', 'Start', 'Yes, replace it');
  await expect(guessField(page)).toBeFocused();
  await expect(history(page)).toHaveCount(0);
});

test('a link’s answers that were read after Exit win only a practice game', async ({ page }) => {
  await page.goto(X);
  await press(page, '5 Exit', 'Yes, exit', 'Play it again');
  await guess(page, ...X_DIAGONAL);
  await expect(page.locator('.top-bar')).toContainText('Practice');
  await page.goto('#/');
  await page.goto(X);
  await expectSaid(page, 'You finish with 100 points');
});

test('typed digits reach the guess, whatever was clicked last', async ({ page }) => {
  await page.goto('#/settings');
  await choose(page, 'Always');
  await page.goto(`${X}&coach=on`);
  const slips = [
    () => press(page, 'Hint'),
    () => press(page, 'Delete a digit'),
    () => board(page).click(),
    () => press(page, 'More options', 'Close'),
  ];
  for (const [nth, slip] of slips.entries()) {
    await slip();
    await page.keyboard.type(`${199 - nth}\n`);
    await expectSaid(page, `Miss: ${199 - nth} `);
  }
});

test('Enter plays the cell that was clicked, whatever had the focus', async ({ page }) => {
  await page.goto(reference('arrows'));
  await press(page, 'Sound');
  await cells(page).first().click();
  await page.keyboard.press('Enter');
  await expectSaid(page, 'Closer. 200');
  await expect(button(page, 'Sound')).toHaveAttribute('aria-pressed', 'true');
});

test('Enter plays a guess that was pasted, however soon after the last', async ({ page }) => {
  await page.goto(X);
  await page.evaluate(() => (window.nextTapAfter = 50));
  await guess(page, 201, 207);
  await expect(points(page)).toHaveText('110');
});

test('a keyboard whose digits need Shift types a guess without it', async ({ page }) => {
  await page.goto(X);
  for (const [key, code] of [['é', 'Digit2'], ['à', 'Digit0'], ['&', 'Digit1']]) {
    await guessField(page).dispatchEvent('keydown', { key, code });
  }
  await expect(guessField(page)).toHaveValue('201');
  for (const key of ['ArrowLeft', 'Backspace']) await page.keyboard.press(key);
  await guessField(page).dispatchEvent('keydown', { key: 'è', code: 'Digit7' });
  await expect(guessField(page)).toHaveValue('271');
});
