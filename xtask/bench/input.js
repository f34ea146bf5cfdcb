// From a key or a tap to the paint that answers it.

import { DAILY, SCREEN, SHORTEST_REPORTED, observe, readyOffline, slowTab, timeUntil } from './browser.js';
import { GAP_MS, play, skipAhead, useRealInput } from './player.js';
import { ms, print, printRatio, quantile, sum } from './report.js';

/** @import { Page } from '@playwright/test' */

/** Too few to lose a game of 2048, after which a key would have nothing to paint. */
const ARROWS = Array(25).fill(['ArrowLeft', 'ArrowDown', 'ArrowRight', 'ArrowUp']).flat();

/** @param {import('./browser.js').Bench} bench */
export async function input({ browser, url, rivals }) {
  const { page } = await slowTab(await browser.newContext(SCREEN));
  const [presses, tasks] = [await timePresses(page), await observe(page, 'longtask')];
  await skipAhead(page);
  await useRealInput(page);
  const playable = await timeUntil(page, url + DAILY);
  await readyOffline(page);
  await play(page, 0, 12);
  const [ours, long] = [await presses(), await tasks()];
  await page.context().close();

  printPercentiles('Facedown', ours);
  const longest = (/** @type {boolean} */ playing) => {
    const chosen = long.filter(({ startTime }) => startTime > playable === playing);
    return chosen.length
      ? `${ms(Math.max(...chosen.map(({ duration }) => duration)))}, ${chosen.length} over 50 ms`
      : '';
  };
  print('longest task, starting', longest(false) || 'under 50 ms');
  print('longest task, playing', longest(true) || 'under 50 ms');

  for (const { name, url, selector } of rivals) {
    const { page } = await slowTab(await browser.newContext(SCREEN));
    const presses = await timePresses(page);
    await timeUntil(page, url, selector);
    await page.waitForTimeout(1000);
    for (const key of ARROWS) {
      await page.keyboard.press(key, { delay: 30 });
      await page.waitForTimeout(GAP_MS);
    }
    const theirs = await presses();
    await page.context().close();
    printPercentiles(name, theirs);
    printRatio(`median, against ${name}`, ours, theirs, 1);
    printRatio(`90th percentile, against ${name}`, [quantile(ours, 0.9)], [quantile(theirs, 0.9)], 1.5);
  }
}

/** @type {(name: string, times: number[]) => void} */
function printPercentiles(name, times) {
  print(`${name}, ${times.length} keys and taps`, `median ${ms(quantile(times, 0.5))}, 90th ${ms(quantile(times, 0.9))}`);
}

/**
 * Call it before the page loads.
 * @param {Page} page
 * @returns {Promise<() => Promise<number[]>>} a way to read the time of each press
 */
async function timePresses(page) {
  const events = await observe(page, 'event');
  return async () => {
    await page.waitForTimeout(1000);
    // A press is several events, and takes as long as the slowest.
    const slowest = new Map();
    for (const { interactionId: id, duration } of await events()) {
      if (id) slowest.set(id, Math.max(duration, slowest.get(id) ?? 0));
    }
    const count = sum(
      await page.evaluate(() => ['keydown', 'pointerdown'].map((e) => performance.eventCounts.get(e) ?? 0)),
    );
    return [...slowest.values(), ...Array(count - slowest.size).fill(SHORTEST_REPORTED)];
  };
}
