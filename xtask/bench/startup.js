// From navigation to a playable board, first cold and then on a return visit.

import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { readSite, serve } from '../../tests/e2e/support/server.js';
import { DAILY, RUNS, SCREEN, readyOffline, slowTab, timeUntil } from './browser.js';
import { kB, median, print, spread, sum } from './report.js';

/** Facedown's board, or a tile of 2048. */
const USUAL_SELECTOR = '#board, .tile';

/** The least that an offline site can be. Its return visit is what the browser itself costs. */
const EMPTY_SITE = {
  'index.html': `<!doctype html><p id="board"></p><script>
    navigator.serviceWorker.register('worker.js');
    navigator.serviceWorker.ready.then(() => (document.documentElement.dataset.offline = 'ready'));
  </script>`,
  'worker.js': `
    oninstall = (event) => event.waitUntil(caches.open('empty').then((cache) => cache.add('./')));
    onfetch = (event) => event.respondWith(caches.match(event.request));`,
};

/**
 * @param {import('./browser.js').Bench} bench
 * @param {string[]} others folders to compare with, each as `folder` or `folder=selector`
 */
export async function startup({ browser, url }, others) {
  const ours = site('Facedown', url, '#board');
  const rivals = await Promise.all(others.map(serveRival));
  const empty = await serve(new Map(Object.entries(EMPTY_SITE).map(([name, text]) => [name, Buffer.from(text)])));
  const [returns, emptyReturns] = /** @type {number[][]} */ ([[], []]);
  // In turn, so that whatever else the computer is doing weighs on all alike.
  for (let run = 0; run < RUNS; run++) {
    for (const current of [ours, ...rivals]) {
      const context = await browser.newContext(SCREEN);
      const { page } = await slowTab(context);
      const time = await timeUntil(page, current.url + DAILY, current.selector);
      current.times.push(time);
      current.bytes.push(await transferredBy(page, time));
      if (current === ours) returns.push(await timeReturn(page));
      await context.close();
    }
    const { page } = await slowTab(await browser.newContext(SCREEN));
    await page.goto(empty.url);
    emptyReturns.push(await timeReturn(page));
    await page.context().close();
  }

  for (const { name, times, bytes } of [ours, ...rivals]) {
    print(`${name}, cold`, `${spread(times)}, ${kB(median(bytes))}`);
  }
  print('Facedown, return visit', spread(returns));
  print('an empty page, return visit', spread(emptyReturns));
  for (const { name, times } of rivals) {
    const [cold, again] = [ours.times, returns].map((samples) => median(samples) / median(times));
    print(`cold, against ${name}`, `${cold.toFixed(2)} times`, ['at most 1.7', cold <= 1.7]);
    print(`return visit, against ${name} cold`, `${again.toFixed(2)} times`, ['at most 0.5', again <= 0.5]);
  }
}

/**
 * Closes a page once it works offline, stops its worker, and times a new tab at the same address.
 * @param {import('@playwright/test').Page} page
 */
async function timeReturn(page) {
  const [context, url] = [page.context(), page.url()];
  await readyOffline(page);
  const session = await context.newCDPSession(page);
  await session.send('ServiceWorker.enable');
  await session.send('ServiceWorker.stopAllWorkers');
  await page.close();
  return timeUntil((await slowTab(context)).page, url);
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
