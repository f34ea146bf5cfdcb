// For tests that stop the server or deploy to it, and so need one of their own.

import { test as base, expect } from '@playwright/test';
import { awaitAddresses } from './addresses.js';
import { fixDeals } from './dice.js';
import { serve } from './server.js';
import { keepTapTime } from './taps.js';

export const test = base.extend({
  hasFixedDeals: [true, { option: true }],
  // Takes chance and the computer's speed out of a context.
  steady: async ({ hasFixedDeals }, use) => {
    let tabs = 0;
    await use(async (context) => {
      await context.addInitScript(keepTapTime);
      await awaitAddresses(context);
      if (hasFixedDeals) fixDeals(context, () => ++tabs);
    });
  },
  context: async ({ context, steady }, use) => {
    await steady(context);
    await use(context);
  },
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  site: async ({}, use) => {
    const site = await serve();
    await use(site);
    await site.stop();
  },
});

export async function readyOffline(page) {
  await expect(page.locator('html')).toHaveAttribute('data-offline', 'ready');
}

/** Leaves the service worker as the only possible source of anything. */
export async function cutOff(page, site) {
  await site.stop();
  await clearHttpCache(page);
}

export async function clearHttpCache(page) {
  const session = await page.context().newCDPSession(page);
  await session.send('Network.clearBrowserCache');
}

export async function guessFor(page, number, points) {
  await page.getByLabel('Your guess').fill(String(number));
  await page.keyboard.press('Enter');
  await expect(page.locator('#points')).toHaveText(String(points));
}

/** Finds the first pair of board P. */
export async function matchM(page) {
  await page.getByRole('button', { name: 'Position 7, hidden' }).click();
  await page.getByRole('button', { name: 'Position 9, hidden' }).click();
  await expect(page.getByRole('button', { name: 'Position 7, M, matched' })).toBeVisible();
}

export function cacheNames(page) {
  return page.evaluate(() => caches.keys());
}
