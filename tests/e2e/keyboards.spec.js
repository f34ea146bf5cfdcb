// Keyboards other than QWERTY.

import { P } from './support/boards.js';
import { button, card, expect, test } from './support/player.js';

const CLASSIC = '#/crossout/set?clues=none&bounds=140-260&cells=152,231,187,205,168,219,187,258,199';

/** Playwright types only as a US keyboard does, so the event is made as the layout would send it. */
const strike = (control, key, code, shiftKey = false) =>
  control.dispatchEvent('keydown', { key, code, shiftKey, bubbles: true, cancelable: true });

test('a digit key picks its card on any layout', async ({ page }) => {
  await page.goto(P);
  await strike(card(page, 1), '#', 'Digit3', true);
  await strike(card(page, 1), 'é', 'Digit2');
  await expect(card(page, 2)).toHaveAccessibleName(/empty/);
  await expect(card(page, 3)).toHaveAccessibleName(/hidden/);
  await strike(card(page, 2), '৫', 'Numpad5');
  await expect(card(page, 5)).toHaveAccessibleName(/\bA$/);
});

test("a digit key chooses from Classic's menu on AZERTY", async ({ page }) => {
  await page.goto(CLASSIC);
  await strike(button(page, /Reset/), 'é', 'Digit2');
  await expect(page.getByRole('dialog')).toContainText('upper bound');
});
