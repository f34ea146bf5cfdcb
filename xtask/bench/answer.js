// From navigation to the answer to a first guess, for a player who does not wait for the wasm.

import { setTimeout as sleep } from 'node:timers/promises';
import { DAILY, RUNS, SCREEN, slowTab, watchFor } from './browser.js';
import { print, printRatio, spread } from './report.js';
import { ourSite } from './rivals.js';

const [LOOK_MS, TAP_MS] = [1000, 250];
/** Keys, since they are the same in every build. */
const GUESS = ['2', '0', '0', 'Enter'];

/** @param {import('./browser.js').Bench} bench */
export async function answer({ browser, url, rivals }) {
  const builds = [ourSite(url), ...rivals.filter(({ isFacedown }) => isFacedown)];
  const times = builds.map(() => /** @type {number[]} */ ([]));
  for (let run = 0; run < RUNS; run++) {
    for (const [index, build] of builds.entries()) {
      const { page } = await slowTab(await browser.newContext(SCREEN));
      const [shown, answered] = [await watchFor(page, build.selector), await watchFor(page, '#points', '100')];
      await page.goto(build.url + DAILY, { waitUntil: 'commit' });
      await shown();
      // A busy page does not slow the player down.
      await Promise.all(GUESS.map((key, nth) => sleep(LOOK_MS + nth * TAP_MS).then(() => page.keyboard.press(key))));
      times[index].push((await answered()).painted);
      await page.context().close();
    }
  }
  builds.forEach(({ name }, index) => print(`${name}, first guess answered`, spread(times[index])));
  builds.slice(1).forEach(({ name }, index) => printRatio(`against ${name}`, times[0], times[index + 1], 1));
}
