// How the page behaves once it is up: input, steadiness, memory and idling.

import { watchWasmMemory } from '../../tests/e2e/support/wasm.js';
import { DAILY, SCREEN, readyOffline, slowTab, timeUntil } from './browser.js';
import { play, skipAhead, useRealInput } from './player.js';
import { kB, ms, print, quantile, sum } from './report.js';

/** @import { Bench } from './browser.js' */
/** @import { CDPSession, Page } from '@playwright/test' */

/** The browser reports no input that took less, so each of those counts as this. */
const SHORTEST_REPORTED = 16;

/**
 * Collects the page's performance entries of one type, from its start.
 * @param {Page} page
 * @param {string} type
 * @returns {Promise<() => Promise<Record<string, number>[]>>} a way to read them
 */
async function observe(page, type) {
  const options = { type, durationThreshold: SHORTEST_REPORTED };
  await page.addInitScript((options) => {
    /** @type {object[]} */
    const entries = [];
    Reflect.set(window, `observed ${options.type}`, entries);
    new PerformanceObserver((list) => entries.push(...list.getEntries().map((e) => e.toJSON()))).observe(options);
  }, options);
  return () => page.evaluate((type) => Reflect.get(window, `observed ${type}`), type);
}

/** @param {CDPSession} session */
async function metrics(session) {
  const { metrics } = await session.send('Performance.getMetrics');
  return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
}

/** @param {Bench} bench */
export async function input({ browser, url }) {
  const { page } = await slowTab(await browser.newContext(SCREEN));
  const [events, tasks] = [await observe(page, 'event'), await observe(page, 'longtask')];
  await skipAhead(page);
  await useRealInput(page);
  const playable = await timeUntil(page, url + DAILY);
  await readyOffline(page);
  await play(page, 0, 12);
  await page.waitForTimeout(1000);

  // A press is several events, and takes as long as the slowest.
  const slowest = new Map();
  for (const { interactionId: id, duration } of await events()) {
    if (id) slowest.set(id, Math.max(duration, slowest.get(id) ?? 0));
  }
  const count = sum(
    await page.evaluate(() => ['keydown', 'pointerdown'].map((e) => performance.eventCounts.get(e) ?? 0)),
  );
  const times = [...slowest.values(), ...Array(count - slowest.size).fill(SHORTEST_REPORTED)];
  const p99 = quantile(times, 0.99);
  print(`input to paint, median of ${count}`, ms(quantile(times, 0.5)));
  print('input to paint, 99th percentile', ms(p99), ['under 50 ms', p99 < 50]);

  const long = await tasks();
  const longest = (/** @type {boolean} */ playing) => {
    const chosen = long.filter(({ startTime }) => startTime > playable === playing);
    return chosen.length
      ? `${ms(Math.max(...chosen.map(({ duration }) => duration)))}, ${chosen.length} over 50 ms`
      : '';
  };
  print('longest task, starting', longest(false) || 'under 50 ms');
  print('longest task, playing', longest(true) || 'under 50 ms', ['at most 50 ms', !longest(true)]);
  await page.context().close();
}

/** @param {Bench} bench */
export async function shift({ browser, url }) {
  for (const route of ['#/', DAILY, '#/match/daily']) {
    const { page } = await slowTab(await browser.newContext(SCREEN));
    const shifts = await observe(page, 'layout-shift');
    await page.goto(url + route);
    await readyOffline(page);
    await page.waitForTimeout(500);
    const total = sum((await shifts()).map(({ value }) => value));
    print(`layout shift, loading ${route}`, total.toFixed(4), ['none', total === 0]);
    await page.context().close();
  }
}

/** @param {Bench} bench */
export async function memory({ browser, url }) {
  const { page, session } = await slowTab(await browser.newContext(SCREEN), 1);
  await session.send('Performance.enable');
  await skipAhead(page);
  const wasmBytes = await watchWasmMemory(page);
  await timeUntil(page, url + DAILY);
  let played = 0;
  /** @type {number[]} */
  const sizes = [];
  for (const games of [100, 400, 700, 1000]) {
    await play(page, played, games - played);
    played = games;
    await page.waitForTimeout(1000);
    await session.send('HeapProfiler.collectGarbage');
    const { JSHeapUsedSize, Nodes, JSEventListeners } = await metrics(session);
    const wasm = await wasmBytes();
    const figures = `wasm ${kB(wasm)}, JavaScript ${kB(JSHeapUsedSize)}, ${Nodes} nodes, ${JSEventListeners} listeners`;
    print(`memory after ${games} games`, figures);
    sizes.push(wasm);
  }
  const growth = Math.max(...sizes) - sizes[0];
  print('wasm growth after the first 100', kB(growth), ['none', growth === 0]);
  await page.context().close();
}

/** @param {Bench} bench */
export async function idle({ browser, url }) {
  const { page, session } = await slowTab(await browser.newContext(SCREEN), 1);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  await timeUntil(page, url + DAILY);
  await readyOffline(page);
  await page.waitForTimeout(2000);
  const before = await metrics(session);
  await page.waitForTimeout(10_000);
  const after = await metrics(session);
  const [tasks, script, styles] = ['TaskDuration', 'ScriptDuration', 'RecalcStyleCount'].map(
    (name) => after[name] - before[name],
  );
  const figures = `${ms(1000 * tasks)} of tasks, ${ms(1000 * script)} of script, ${styles} restyles`;
  print('CPU in 10 idle seconds', figures, ['no script or restyle', script + styles === 0]);
  await page.context().close();
}
