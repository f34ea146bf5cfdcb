// Classic's five numbered choices.

import { X } from './support/boards.js';
import { bound, button, dialog, expect, expectSaid, guess, guessField, history, PHONE, points, press, status, test } from './support/player.js';

for (const [device, options] of Object.entries({ phone: PHONE, desktop: {} })) {
  test.describe(`on a ${device}`, () => {
    test.use(options);

    test('the choices are shown in the order of their numbers', async ({ page }) => {
      await page.goto(X);
      await expect(page.locator('kbd')).toHaveText(['1', '2', '3', '4', '5']);
      const places = await page.locator('kbd').evaluateAll((keys) => keys.map((key) => key.closest('button').getBoundingClientRect().toJSON()));
      for (const [nth, next] of places.slice(1).entries()) {
        const before = places[nth];
        expect(next.top >= before.bottom || (next.top === before.top && next.left > before.left), `choice ${nth + 2}`).toBe(true);
      }
    });
  });
}

test('one digit and Enter in the field is a choice', async ({ page }) => {
  await page.goto(X);
  for (const [digit, title] of [['1', 'Show the lower bound?'], [' ২ ', 'Show the upper bound?'], ['4', 'Reset the board?'], ['5', 'End this run?']]) {
    await guess(page, digit);
    await expect(dialog(page)).toHaveAccessibleName(title);
    await page.keyboard.press('Escape');
    await expect(guessField(page)).toBeFocused();
    await expect(guessField(page)).toHaveValue('');
  }
  await guess(page, 3);
  await expectSaid(page, 'Type your guess');
  for (const other of [0, 6, 9]) {
    await guess(page, 3, other);
    await expectSaid(page, 'The choices are 1 show the lower bound');
  }
  await expect(points(page)).toHaveText('100');
  await guess(page, 1);
  await press(page, 'Yes, show it');
  await expect(bound(page, 'Lower')).toHaveAccessibleName(/150/);
  await expect(guessField(page)).toBeFocused();
});

test('in Arrows one digit is only too low', async ({ page }) => {
  await page.goto('#/crossout/arrows');
  await guess(page, 5);
  await expectSaid(page, 'too low');
});

test('digits choose while the menu has the focus', async ({ page }) => {
  await page.goto(X);
  for (const [key, title] of [['1', 'Show the lower bound?'], ['2', 'Show the upper bound?'], ['4', 'Reset the board?']]) {
    await button(page, '5 Exit').press(key);
    await expect(dialog(page)).toHaveAccessibleName(title);
    await page.keyboard.press('Escape');
    await expect(button(page, '5 Exit')).toBeFocused();
  }
  await page.keyboard.press('7');
  await expectSaid(page, 'The choices are 1 show the lower bound');
  await page.keyboard.press('3');
  await expect(guessField(page)).toBeFocused();
  await expect(guessField(page)).toHaveValue('');
  await button(page, '4 Reset').press('5');
  await press(page, 'Yes, exit');
  await expect(status(page)).toHaveText('Goodbye. You finish with 100 points.');
});

test('a whole guess that is typed on the menu is a guess', async ({ page }) => {
  await page.goto(X);
  await expect(guessField(page)).toBeFocused();
  await page.keyboard.press('Tab');
  await page.keyboard.type('205\n');
  await expectSaid(page, 'Hit! 205');
  await button(page, '5 Exit').press('2');
  await press(page, 'Yes, show it');
  await page.keyboard.type('207\n');
  await button(page, '4 Reset').focus();
  await page.keyboard.type('155\n');
  await expect(history(page)).toHaveText([/^155 /, /^207 /, /^205 /]);
});
