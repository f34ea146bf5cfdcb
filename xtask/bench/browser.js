// The slow phone that every figure is measured on.

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { launchOptions } from '../../tests/e2e/support/chrome.js';

/** @import { BrowserContext, Page } from '@playwright/test' */
/** @typedef {{ browser: import('@playwright/test').Browser, url: string, rivals: import('./rivals.js').Rival[] }} Bench */

export const RUNS = 7;
export const DAILY = '#/crossout/daily';
export const SCREEN = { viewport: { width: 360, height: 640 } };

const SLOW_NETWORK = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };
export const FAST_NETWORK = { ...SLOW_NETWORK, latency: 60, downloadThroughput: 9e6 / 8 };

/**
 * A new tab, on the slow network unless it is given another.
 * @param {BrowserContext} context
 * @param {number} slowdown how many times slower the CPU runs
 */
export async function slowTab(context, slowdown = 4, network = SLOW_NETWORK) {
  const page = await context.newPage();
  const session = await context.newCDPSession(page);
  await session.send('Network.enable');
  await session.send('Network.emulateNetworkConditions', network);
  await session.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  return { page, session };
}

/**
 * Has the page time when `selector` first matches, so that none of the time is the driver's. Call it before the page loads.
 * @param {Page} page
 * @param {string} selector
 * @returns {Promise<() => Promise<{ exists: number, painted: number }>>} a way to wait for the times, from navigation
 */
export async function watchFor(page, selector) {
  const key = `seen ${selector}`;
  await page.addInitScript(
    ({ key, selector }) => {
      new MutationObserver((_, mutations) => {
        if (!document.querySelector(selector)) return;
        mutations.disconnect();
        const exists = performance.now();
        // It reports within the next frame, or within this one if the element was made in an animation callback.
        const frames = new ResizeObserver(() => {
          frames.disconnect();
          const afterPaint = () => console.debug(key, JSON.stringify({ exists, painted: performance.now() }));
          Reflect.get(window, 'scheduler').postTask(afterPaint, { priority: 'user-blocking' });
        });
        frames.observe(document.documentElement);
      }).observe(document, { childList: true, subtree: true });
    },
    { key, selector },
  );
  const reported = page.waitForEvent('console', (message) => message.text().startsWith(key)).catch(() => undefined);
  return async () => {
    const message = await reported;
    if (!message) throw new Error(`nothing matched ${selector} at ${page.url()}`);
    return JSON.parse(message.text().slice(key.length));
  };
}

/**
 * Opens `url`, and gives the time from navigation until `selector` first matches.
 * @param {Page} page
 * @param {string} url
 */
export async function timeUntil(page, url, selector = '#board') {
  const seen = await watchFor(page, selector);
  await page.goto(url, { waitUntil: 'commit' });
  return (await seen()).exists;
}

/** The browser reports no input that took less, so each of those counts as this. */
export const SHORTEST_REPORTED = 16;

/**
 * Collects the page's performance entries of one type, from its start.
 * @param {Page} page
 * @param {string} type
 * @returns {Promise<() => Promise<Record<string, number>[]>>} a way to read them
 */
export async function observe(page, type) {
  const options = { type, durationThreshold: SHORTEST_REPORTED };
  await page.addInitScript((options) => {
    /** @type {object[]} */
    const entries = [];
    Reflect.set(window, `observed ${options.type}`, entries);
    new PerformanceObserver((list) => entries.push(...list.getEntries().map((e) => e.toJSON()))).observe(options);
  }, options);
  return () => page.evaluate((type) => Reflect.get(window, `observed ${type}`), type);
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
