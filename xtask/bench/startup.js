// From navigation to Home and to a board, first cold and then on a return visit.

import { serve } from '../../tests/e2e/support/server.js';
import { DAILY, FAST_NETWORK, RUNS, SCREEN, readyOffline, slowTab, timeUntil, watchFor } from './browser.js';
import { kB, median, print, printRatio, spread, sum } from './report.js';

/** @import { Browser } from '@playwright/test' */

const HOME = '.home-offers';
const MOST_BYTES = 450_000;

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

/** @param {import('./browser.js').Bench} bench */
export async function startup({ browser, url, rivals }) {
  const empty = await serve(new Map(Object.entries(EMPTY_SITE).map(([name, text]) => [name, Buffer.from(text)])));
  const runs = [];
  // In turn, so that whatever else the computer is doing weighs on all alike.
  for (let run = 0; run < RUNS; run++) {
    const theirs = [];
    for (const rival of rivals) theirs.push(await visit(browser, rival.url, rival.selector));
    runs.push({
      theirs,
      home: await visit(browser, url, HOME),
      board: await visit(browser, url + DAILY, '#board', { returns: true }),
      fast: await visit(browser, url + DAILY, '#board', { network: FAST_NETWORK }),
      empty: await visit(browser, empty.url, '#board', { returns: true }),
    });
  }

  const home = runs.map(({ home }) => home.painted);
  const again = runs.map(({ board }) => board.again);
  const bytes = median(runs.map(({ board }) => board.bytes));
  print('Home on the screen', spread(home));
  print('before the app runs', kB(bytes), [`at most ${kB(MOST_BYTES)}`, bytes <= MOST_BYTES]);
  print('first visit, until #board', spread(runs.map(({ board }) => board.exists)));
  print('the same on 9 Mbit/s with 60 ms', spread(runs.map(({ fast }) => fast.exists)));
  print('return visit, until #board', spread(again));
  print('an empty page, return visit', spread(runs.map(({ empty }) => empty.again)));
  for (const [index, { name }] of rivals.entries()) {
    const theirs = runs.map(({ theirs }) => theirs[index]);
    const cold = theirs.map(({ painted }) => painted);
    print(`${name}, on the screen`, `${spread(cold)}, ${kB(median(theirs.map(({ bytes }) => bytes)))}`);
    printRatio(`Home, against ${name}`, home, cold, 0.75);
    printRatio(`return visit, against ${name} cold`, again, cold, 1);
  }
}

/**
 * A first visit in a new browser profile, and then perhaps a return.
 * @param {Browser} browser
 * @param {string} url
 * @param {string} selector
 * @param {{ network?: typeof FAST_NETWORK, returns?: boolean }} options
 */
async function visit(browser, url, selector, { network, returns } = {}) {
  const context = await browser.newContext(SCREEN);
  const { page } = await slowTab(context, undefined, network);
  const seen = await watchFor(page, selector);
  await page.goto(url, { waitUntil: 'commit' });
  const times = await seen();
  const bytes = await transferredBy(page, times.exists);
  const again = returns ? await timeReturn(page) : NaN;
  await context.close();
  return { ...times, bytes, again };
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
