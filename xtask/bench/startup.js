// From navigation to a playable board, first cold and then on a return visit.

import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { readSite, serve } from '../../tests/e2e/support/server.js';
import { DAILY, RUNS, SCREEN, readyOffline, slowTab, timeUntil } from './browser.js';
import { kB, median, print, spread, sum } from './report.js';

/** Facedown's board, or a tile of 2048. */
const USUAL_SELECTOR = '#board, .tile';

/**
 * @param {import('./browser.js').Bench} bench
 * @param {string[]} others folders to compare with, each as `folder` or `folder=selector`
 */
export async function startup({ browser, url }, others) {
  const ours = site('Facedown', url, '#board');
  const rivals = await Promise.all(others.map(serveRival));
  const returns = [];
  // In turn, so that whatever else the computer is doing weighs on all alike.
  for (let run = 0; run < RUNS; run++) {
    for (const current of [ours, ...rivals]) {
      const context = await browser.newContext(SCREEN);
      const { page, session } = await slowTab(context);
      const time = await timeUntil(page, current.url + DAILY, current.selector);
      current.times.push(time);
      current.bytes.push(await transferredBy(page, time));
      if (current === ours) {
        await readyOffline(page);
        await session.send('ServiceWorker.enable');
        await session.send('ServiceWorker.stopAllWorkers');
        await page.close();
        returns.push(await timeUntil((await slowTab(context)).page, url + DAILY));
      }
      await context.close();
    }
  }

  for (const { name, times, bytes } of [ours, ...rivals]) {
    print(`${name}, cold`, `${spread(times)}, ${kB(median(bytes))}`);
  }
  print('Facedown, return visit', spread(returns));
  for (const { name, times } of rivals) {
    const [cold, again] = [ours.times, returns].map((samples) => median(samples) / median(times));
    print(`cold, against ${name}`, `${cold.toFixed(2)} times`, ['at most 1.7', cold <= 1.7]);
    print(`return visit, against ${name} cold`, `${again.toFixed(2)} times`, ['at most 0.5', again <= 0.5]);
  }
}

/** @type {(name: string, url: string, selector: string) => { name: string, url: string, selector: string, times: number[], bytes: number[] }} */
const site = (name, url, selector) => ({ name, url, selector, times: [], bytes: [] });

/** @param {string} argument */
async function serveRival(argument) {
  const [folder, ...selector] = argument.split('=');
  if (!existsSync(join(folder, 'index.html'))) throw new Error(`${folder} has no index.html`);
  const { url } = await serve(readSite(folder), '/');
  return site(basename(folder), url, selector.join('=') || USUAL_SELECTOR);
}

/**
 * The bytes of every request that began by `time`.
 * @param {import('@playwright/test').Page} page
 * @param {number} time
 */
async function transferredBy(page, time) {
  await page.waitForLoadState('load');
  const sizes = await page.evaluate(
    (time) =>
      performance.getEntries().map((entry) => {
        return entry instanceof PerformanceResourceTiming && entry.startTime <= time ? entry.transferSize : 0;
      }),
    time,
  );
  return sum(sizes);
}
