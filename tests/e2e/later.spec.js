// Play while the second wasm file is still on its way, or does not come.

import { P, P_PAIRS, reference } from './support/boards.js';
import {
  button, countryField, enter, expect, expectSaid, guess, guessField, heading, history, link, openWithClockStopped,
  pick, press, test,
} from './support/player.js';
import { dealt, missOf } from './support/saves.js';

const LATER = /later.*\.wasm$/;

// The service worker would fetch it behind the tests' back.
test.use({ serviceWorkers: 'block' });

/** Holds the file back, and returns the function that lets it through. */
async function holdBack(page) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(LATER, (route) => released.then(() => route.continue()));
  return release;
}

test('the coach arrives without disturbing the guess being typed', async ({ page }) => {
  const release = await holdBack(page);
  await page.goto(`${reference('arrows')}&coach=on`);
  await guess(page, 200);
  await expectSaid(page, 'Miss: 200');
  await page.keyboard.type('19');
  release();
  await expect(button(page, 'Hint')).toBeVisible();
  await page.keyboard.type('9');
  await expect(guessField(page)).toHaveValue('199');
  await expect(page.locator('#chance')).toHaveText('15.2%');
});

test('the computer takes its turn once its code has arrived', async ({ page }) => {
  const release = await holdBack(page);
  await openWithClockStopped(page, '#/match/computer');
  await enter(countryField(page), 'Peru');
  await pick(page, ...missOf(await dealt(page)));
  await page.clock.runFor(10_000);
  await expectSaid(page, 'Computer’s turn');
  release();
  await page.clock.resume();
  await expectSaid(page, /The computer picks|Computer: /);
});

test('the next move asks again for a history that could not load', async ({ page }) => {
  await page.route(LATER, (route) => route.fulfill({ contentType: 'application/wasm', body: '\0asm' }));
  await page.goto(reference('arrows'));
  await guess(page, 200);
  await expect(page.getByRole('region', { name: 'History' })).toContainText('This part could not load');
  await page.unroute(LATER);
  await guess(page, 199);
  await expect(history(page)).toHaveText([/^199/, /^200/]);
});

test('a game is won without it, the page says what is missing, and the next need tries again', async ({ page }) => {
  await page.route(LATER, (route) => route.fulfill({ contentType: 'application/wasm', body: '\0asm' }));
  await page.goto(P);
  await pick(page, ...P_PAIRS);
  await expectSaid(page, 'Solved in 3 turns!');
  await expect(page.getByText('This part could not load').last()).toBeVisible();
  await press(page, 'Play it again');
  await link(page, 'Home').click();
  await page.unroute(LATER);
  await link(page, 'Settings').click();
  await expect(heading(page, 'Settings')).toBeFocused();
});
