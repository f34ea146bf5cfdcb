// What a long history costs: the same visit with 10,000 finished games stored, and with none.

import { DAILY, RUNS, newProfile, readyOffline, slowTab, timeUntil } from './browser.js';
import { cargo } from './cargo.js';
import { play, skipAhead } from './player.js';
import { kB, median, ms, print, sum } from './report.js';

const GAMES = 10_000;
const BOARDS_PER_RUN = 4;

/** @param {import('./browser.js').Bench} bench */
export async function storage({ url }) {
  const history = cargo(`run --quiet --example sample_export -- ${GAMES}`);
  const [none, full] = [await visitor(url), await visitor(url, history)];
  for (let run = 0; run < RUNS; run++) {
    for (const { profile, starts, moves } of [none, full]) {
      // A new browser each time, so that the games are read from disk.
      const context = await profile.open();
      const { page } = await slowTab(context);
      await skipAhead(page);
      await page.waitForTimeout(1000);
      starts.push(await timeUntil(page, url + DAILY));
      await readyOffline(page);
      const times = await play(page, run * BOARDS_PER_RUN, BOARDS_PER_RUN);
      moves.push(sum(times) / times.length);
      await context.close();
    }
  }
  print(`storage taken by ${GAMES} games`, `${full.stored} characters, from a file of ${kB(history.length)}`);
  for (const [label, key] of /** @type {const} */ ([
    ['return visit', 'starts'],
    ['mean move', 'moves'],
  ])) {
    const [without, withGames] = [median(none[key]), median(full[key])];
    const ratio = withGames / without;
    const figures = `${ms(withGames)} against ${ms(without)}, ${ratio.toFixed(2)} times`;
    print(`${label}, ${GAMES} games against none`, figures, ['at most 1.2', ratio <= 1.2]);
  }
}

/**
 * A profile that has visited once, and imported `history` if there is one.
 * @param {string} url
 * @param {Buffer} [history]
 */
async function visitor(url, history) {
  const profile = newProfile();
  const context = await profile.open();
  const page = await context.newPage();
  await skipAhead(page);
  await page.goto(`${url}#/settings`);
  await readyOffline(page);
  if (history) {
    await page
      .getByLabel('Import a file')
      .setInputFiles({ name: 'games.txt', mimeType: 'text/plain', buffer: history });
    await page.getByRole('button', { name: 'Yes, import' }).click();
    await page.getByText('The file is imported').first().waitFor({ state: 'attached' });
  }
  const stored = await page.evaluate(() => Object.entries(localStorage).flat().join('').length);
  await context.close();
  return { profile, stored, starts: /** @type {number[]} */ ([]), moves: /** @type {number[]} */ ([]) };
}
