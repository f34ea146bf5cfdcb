// Touches for which a browser sends no click.

import { P, reference, X, X_DIAGONAL } from './support/boards.js';
import { button, card, cells, expect, expectSaid, faceUp, guess, guessField, history, PHONE, press, test } from './support/player.js';
import { stored } from './support/saves.js';
import { middleOf } from './support/taps.js';

test.use(PHONE);

const EDGE = [3, 400];

/** Fingers on a real touch screen, by name. Each step is 40 ms after the last by the page's clock, or as told. */
async function handOn(page) {
  const session = await page.context().newCDPSession(page);
  const [down, ids] = [new Map(), []];
  let time = Date.now();
  const point = (name, [x, y]) => ({ id: ids.indexOf(name), x, y });
  const all = () => [...down].map(([name, place]) => point(name, place));
  const send = (type, touchPoints, after = 40) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: (time += after) / 1000 });
  const hand = {
    async press(name, target, after) {
      if (!ids.includes(name)) ids.push(name);
      down.set(name, Array.isArray(target) ? target : await middleOf(target));
      await send('touchStart', all(), after);
    },
    async slide(name, across, downwards) {
      for (let step = 0; step < 5; step++) {
        const [x, y] = down.get(name);
        down.set(name, [x + across / 5, y + downwards / 5]);
        await send('touchMove', all());
      }
    },
    async lift(name, after) {
      const lifted = point(name, down.get(name));
      down.delete(name);
      await send('touchEnd', [lifted], after);
    },
    async tap(target, after) {
      await hand.press('tapping', target, after);
      await hand.lift('tapping');
    },
  };
  return hand;
}

for (const order of [['1', '9'], ['9', '1']]) {
  test(`keys that overlap count as they were pressed, when ${order[0]} is lifted first`, async ({ page }) => {
    await page.goto(X);
    const hand = await handOn(page);
    await hand.press('1', button(page, '1'));
    await hand.press('9', button(page, '9'));
    for (const key of order) await hand.lift(key);
    await hand.tap(button(page, '7'));
    await expect(guessField(page)).toHaveValue('197');
  });
}

test('a thumb on the edge stops no card, key, cell or button', async ({ page }) => {
  await page.goto(P);
  const hand = await handOn(page);
  await hand.press('thumb', EDGE);
  await hand.tap(card(page, 7));
  await hand.tap(card(page, 9));
  await expect(card(page, 9)).toHaveAccessibleName(/matched/);
  await hand.lift('thumb');

  await page.goto(X);
  await hand.press('thumb', EDGE);
  for (const name of ['2', '0', '1', '3 Guess']) await hand.tap(button(page, name));
  await expectSaid(page, 'Hit! 201');
  await hand.lift('thumb');

  await page.goto(reference('arrows'));
  await expect(cells(page)).toHaveCount(16);
  await hand.press('thumb', EDGE);
  await hand.tap(cells(page).first());
  await expect(guessField(page)).toHaveValue('200');
});

test('a thumb that rests on a card does not pick it', async ({ page }) => {
  await page.goto(P);
  const hand = await handOn(page);
  await hand.press('thumb', card(page, 3));
  await hand.tap(card(page, 7));
  await hand.lift('thumb', 2000);
  await hand.tap(card(page, 9));
  await expect(card(page, 9)).toHaveAccessibleName(/matched/);
});

test('a double tap beside a resting thumb is still one tap', async ({ page }) => {
  await page.goto(X);
  const hand = await handOn(page);
  await hand.press('thumb', EDGE);
  for (const name of ['2', '0', '1', '3 Guess']) await hand.tap(button(page, name));
  await page.evaluate(() => (window.nextTapAfter = 150));
  await hand.tap(button(page, '3 Guess'));
  await page.evaluate(() => delete window.nextTapAfter);
  await hand.tap(button(page, '7'));
  await expect(guessField(page)).toHaveValue('7');
  await expectSaid(page, 'Hit! 201');
});

test('a slide within a card picks it once, and a slide off it picks nothing', async ({ page }) => {
  await page.goto(P);
  const hand = await handOn(page);
  const slide = async (position, across, downwards) => {
    await hand.press('finger', card(page, position));
    await hand.slide('finger', across, downwards);
    await hand.lift('finger');
  };
  await slide(2, 0, 100);
  await slide(7, 0, -20);
  await expectSaid(page, 'M');
  await expect(faceUp(page)).toHaveCount(1);
  await slide(9, 8, 0);
  await expect(card(page, 9)).toHaveAccessibleName(/matched/);
  await expect(page.locator('#status')).not.toContainText('already');
});

test('a finger that scrolls the page presses nothing', async ({ page }) => {
  await page.goto('#/settings');
  const hand = await handOn(page);
  await hand.press('finger', page.getByText('Dark', { exact: true }));
  await hand.slide('finger', 0, -45);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  await hand.lift('finger', 200);
  await expect(page.getByLabel('Dark', { exact: true })).not.toBeChecked();
});

test('Guess and Delete keep their place among keys that overlap', async ({ page }) => {
  await page.goto(X);
  const hand = await handOn(page);
  const roll = async (first, second) => {
    await hand.press('first', button(page, first));
    await hand.tap(button(page, second));
    await hand.lift('first');
  };
  await press(page, '2', '0', '9');
  await roll('Delete a digit', '1');
  await roll('3 Guess', '2');
  await expectSaid(page, 'Hit! 201');
  await expect(guessField(page)).toHaveValue('2');
});

test('a key counts though its thumb slides while the next is down', async ({ page }) => {
  await page.goto(X);
  const hand = await handOn(page);
  await hand.press('left', button(page, '2'));
  await hand.press('right', button(page, '0'));
  await hand.slide('left', 0, 16);
  for (const name of ['left', 'right']) await hand.lift(name);
  await expect(guessField(page)).toHaveValue('20');
});

test('a thumb that has come to rest on a key does not type it', async ({ page }) => {
  await page.goto(X);
  const hand = await handOn(page);
  await hand.press('thumb', button(page, '1'));
  for (const digit of '207') await hand.tap(button(page, digit), 200);
  await hand.lift('thumb', 1000);
  await expect(guessField(page)).toHaveValue('207');
});

test('a pinch, and a swipe that comes back, pick nothing', async ({ page }) => {
  await page.goto(P);
  const hand = await handOn(page);
  await hand.press('one', card(page, 1));
  await hand.press('other', card(page, 9));
  await hand.slide('one', 25, 25);
  await hand.slide('other', -25, -25);
  for (const name of ['one', 'other']) await hand.lift(name);
  await hand.press('one', card(page, 4));
  for (const across of [150, -140]) await hand.slide('one', across, 0);
  await hand.lift('one');
  await hand.tap(card(page, 7), 500);
  await expectSaid(page, '7 is M. Pick another');
  await expect(history(page)).toHaveCount(0);
});

test('a key that was down before the winning guess was let go begins no tap on the ending', async ({ page }) => {
  await page.goto(X);
  await guess(page, ...X_DIAGONAL.slice(0, -1));
  await press(page, ...String(X_DIAGONAL.at(-1)));
  const hand = await handOn(page);
  await hand.press('right', button(page, '3 Guess'));
  await hand.press('left', button(page, '1'));
  for (const name of ['right', 'left']) await hand.lift(name);
  const exit = await middleOf(button(page, 'No, exit'));
  const before = await stored(page);
  await page.evaluate(() => (window.nextTapAfter = 200));
  await hand.tap(exit);
  await page.evaluate(() => (window.nextTapAfter = 1000));
  await hand.tap(button(page, 'More options'));
  await expect(page.getByRole('dialog')).toBeVisible();
  expect(await stored(page)).toEqual(before);
});

for (const hasThumb of [false, true]) {
  test(`a double tap on Erase while the page is busy erases nothing, with ${hasThumb ? 'a' : 'no'} thumb down`, async ({ browser, baseURL }) => {
    // A page of its own keeps the browser's real times.
    const page = await browser.newPage({ ...PHONE, baseURL, reducedMotion: 'reduce' });
    await page.goto(X);
    await guess(page, 201);
    await page.goto('#/settings');
    const [before, [x, y]] = [await stored(page), await middleOf(button(page, 'Erase my data'))];
    const hand = await handOn(page);
    if (hasThumb) await hand.press('thumb', EDGE);
    await page.evaluate(() => {
      window.lifts = 0;
      addEventListener('pointerup', () => window.lifts++, true);
      const work = () => {
        for (const until = performance.now() + 400; performance.now() < until; );
      };
      addEventListener('pointerdown', work, { capture: true, once: true });
    });
    // None waits for the page's answer to the one before.
    await Promise.all([1, 2].flatMap(() => [hand.press('finger', [x + 70, y], 60), hand.lift('finger')]));
    await expect.poll(() => page.evaluate(() => window.lifts)).toBe(2);
    await page.waitForTimeout(300);
    await expect(button(page, 'Yes, erase')).toBeVisible();
    expect(await stored(page)).toEqual(before);
    await page.close();
  });
}
