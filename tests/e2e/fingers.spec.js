// Touches for which a browser sends no click.

import { P, reference, X } from './support/boards.js';
import { button, card, cells, expect, expectSaid, faceUp, guessField, PHONE, test } from './support/player.js';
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
    async press(name, target) {
      if (!ids.includes(name)) ids.push(name);
      down.set(name, Array.isArray(target) ? target : await middleOf(target));
      await send('touchStart', all());
    },
    async slide(name, across, downwards) {
      for (let step = 0; step < 5; step++) {
        const [x, y] = down.get(name);
        down.set(name, [x + across / 5, y + downwards / 5]);
        await send('touchMove', all());
      }
    },
    async lift(name, after) {
      await send('touchEnd', [point(name, down.get(name))], after);
      down.delete(name);
    },
    async tap(target) {
      await hand.press('tapping', target);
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
