// From navigation to a board that takes input, first cold and then on a return visit.

import { serve } from '../../tests/e2e/support/server.js';
import { DAILY, RUNS, SCREEN, readyOffline, slowTab, timeUntil, watchFor } from './browser.js';
import { kB, median, print, printRatio, spread, sum } from './report.js';
import { ourSite } from './rivals.js';

/** @typedef {Record<'shown' | 'running' | 'bytes' | 'returns', number[]>} Samples */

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
  const sites = [ourSite(url), ...rivals].map((site) => ({
    ...site,
    .../** @type {Samples} */ ({ shown: [], running: [], bytes: [], returns: [] }),
  }));
  const empty = await serve(new Map(Object.entries(EMPTY_SITE).map(([name, text]) => [name, Buffer.from(text)])));
  const emptyReturns = [];
  // In turn, so that whatever else the computer is doing weighs on all alike.
  for (let run = 0; run < RUNS; run++) {
    for (const site of sites) {
      const { page } = await slowTab(await browser.newContext(SCREEN));
      const shown = await watchFor(page, site.selector);
      const board = site.isFacedown ? await watchFor(page, '#board') : shown;
      await page.goto(site.url + DAILY, { waitUntil: 'commit' });
      const running = (await board()).exists;
      site.shown.push((await shown()).painted);
      site.running.push(running);
      site.bytes.push(await transferredBy(page, running));
      if (site.isFacedown) site.returns.push(await timeReturn(page));
      await page.context().close();
    }
    const { page } = await slowTab(await browser.newContext(SCREEN));
    await page.goto(empty.url);
    emptyReturns.push(await timeReturn(page));
    await page.context().close();
  }

  for (const { name, isFacedown, shown, running, bytes, returns } of sites) {
    print(`${name}, on the screen`, spread(shown));
    print(`${name}, until ${isFacedown ? '#board' : 'it runs'}`, `${spread(running)}, ${kB(median(bytes))}`);
    if (isFacedown) print(`${name}, return visit`, spread(returns));
  }
  print('an empty page, return visit', spread(emptyReturns));
  const [ours, ...others] = sites;
  for (const { name, isFacedown, shown, running, returns } of others) {
    printRatio(`on the screen, against ${name}`, ours.shown, shown, isFacedown ? undefined : 0.75);
    printRatio(`until #board, against ${name}`, ours.running, running);
    if (isFacedown) printRatio(`return visit, against ${name}`, ours.returns, returns, 1.1);
    else printRatio(`return visit, against ${name} cold`, ours.returns, running, 0.5);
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
