// The slow phone that every figure is measured on.

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { launchOptions } from '../../tests/e2e/support/chrome.js';

/** @import { BrowserContext, Page } from '@playwright/test' */
/** @typedef {{ browser: import('@playwright/test').Browser, url: string }} Bench */

export const RUNS = 7;
export const DAILY = '#/crossout/daily';
export const SCREEN = { viewport: { width: 360, height: 640 } };

const SLOW_NETWORK = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };

/**
 * A new tab on the slow network.
 * @param {BrowserContext} context
 * @param {number} slowdown how many times slower the CPU runs
 */
export async function slowTab(context, slowdown = 4) {
  const page = await context.newPage();
  const session = await context.newCDPSession(page);
  await session.send('Network.enable');
  await session.send('Network.emulateNetworkConditions', SLOW_NETWORK);
  await session.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  return { page, session };
}

/**
 * Opens `url`, and gives the time from navigation until `selector` first matches. The page takes
 * the time itself, so none of it is the driver's.
 * @param {Page} page
 * @param {string} url
 * @returns {Promise<number>}
 */
export async function timeUntil(page, url, selector = '#board') {
  await page.addInitScript((selector) => {
    new MutationObserver((_, observer) => {
      if (!document.querySelector(selector)) return;
      console.debug('playable', performance.now());
      observer.disconnect();
    }).observe(document, { childList: true, subtree: true });
  }, selector);
  const reported = page.waitForEvent('console', (message) => message.text().startsWith('playable'));
  const [message] = await Promise.all([reported, page.goto(url, { waitUntil: 'commit' })]).catch((cause) => {
    throw new Error(`nothing matched ${selector} at ${url}`, { cause });
  });
  return Number(message.text().split(' ')[1]);
}

/** @param {Page} page */
export async function readyOffline(page) {
  await page.waitForSelector('html[data-offline]', { state: 'attached' });
}

const PROFILES = mkdtempSync(join(tmpdir(), 'facedown-bench-'));
process.on('exit', () => rmSync(PROFILES, { recursive: true, force: true }));

/** A browser profile on disk, as a player has. A private window keeps its storage in memory. */
export function newProfile() {
  const folder = mkdtempSync(join(PROFILES, 'profile-'));
  const open = (/** @type {string[]} */ ...flags) =>
    chromium.launchPersistentContext(folder, { ...launchOptions, ...SCREEN, args: [...launchOptions.args, ...flags] });
  return { folder, open };
}
