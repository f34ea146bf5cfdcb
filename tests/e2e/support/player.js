// What a player does and sees. Tests that use this `test` fail on any error that a page reports.

import { expect } from '@playwright/test';
import { test as base } from './site.js';

export { expect };

export const test = base.extend({
  // A click waits for its target to stop moving.
  reducedMotion: 'reduce',
  timezoneId: 'UTC',
  newDevice: [
    async ({ context, browser, steady }, use) => {
      const [errors, others] = [[], []];
      const watch = (watched) => {
        watched.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
        watched.on('weberror', (error) => errors.push(error.error().message));
      };
      watch(context);
      // Opens a page that shares nothing with the test's own.
      await use(async (options) => {
        const other = await browser.newContext({ reducedMotion: 'reduce', ...options });
        await steady(other);
        others.push(other);
        watch(other);
        return other.newPage();
      });
      for (const other of others) await other.close();
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
});

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

export const board = (page) => page.locator('#board');
export const cells = (page) => board(page).locator('tbody').getByRole('cell');
export const points = (page) => page.locator('#points');
export const status = (page) => page.locator('#status');
export const dialog = (page) => page.getByRole('dialog');
export const guessField = (page) => page.getByLabel('Your guess');
export const countryField = (page) => page.getByLabel('Country', { exact: true });
export const history = (page) => page.getByRole('region', { name: 'History' }).getByRole('listitem');
export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const link = (page, name) => page.getByRole('link', { name, exact: true });
export const heading = (page, name) => page.getByRole('heading', { name, exact: true });
export const bound = (page, which) => page.getByRole('button', { name: `${which} bound` });
export const card = (page, position) => board(page).getByRole('button', { name: `Position ${position},` });
export const faceUp = (page) => board(page).getByRole('button', { name: /^Position \d+, ([A-Z]|empty)$/ });

/** The row of a mode in the statistics: played, won and coached. */
export const totals = (page, mode) => page.getByRole('row', { name: mode }).getByRole('cell');

export async function press(page, ...names) {
  for (const name of names) await button(page, name).click();
}

export async function expectSaid(page, text) {
  await expect(status(page)).toContainText(text);
}

export async function enter(field, text) {
  await field.fill(String(text));
  await field.press('Enter');
}

export async function guess(page, ...numbers) {
  for (const number of numbers) await enter(guessField(page), number);
}

export async function showBound(page, which) {
  await expect(board(page)).toBeVisible();
  // Arrows keeps its bounds in the menu.
  if (await bound(page, which).isHidden()) await press(page, 'More options');
  await bound(page, which).click();
  await press(page, 'Yes, show it');
}

export async function pick(page, ...positions) {
  for (const position of positions) await card(page, position).click();
}

/** Sets options by their labels: a radio button's or a switch's. */
export async function choose(page, ...labels) {
  for (const label of labels) await page.getByLabel(label, { exact: true }).check();
}

/** Presses `key` until `target` has the focus. */
export async function tabTo(target, key = 'Tab') {
  await expect(async () => {
    await target.page().keyboard.press(key);
    await expect(target).toBeFocused({ timeout: 50 });
  }).toPass({ intervals: [0], timeout: 20_000 });
}

export async function setPause(page, label) {
  await page.getByLabel('Pause after a miss').selectOption({ label });
}

/** Opens a route on a page whose timers then wait for `page.clock.runFor`. */
export async function openWithClockStopped(page, route) {
  await page.clock.install({ time: '2026-06-01T12:00:00Z' });
  await page.goto(route);
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  await page.clock.pauseAt('2026-06-01T13:00:00Z');
}

/** A headless browser never hides a tab, so this tells the page what a real one would. */
export function setVisibility(page, state) {
  return page.evaluate((value) => {
    Object.defineProperty(document, 'visibilityState', { value, configurable: true });
    Object.defineProperty(document, 'hidden', { value: value === 'hidden', configurable: true });
    document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
  }, state);
}
