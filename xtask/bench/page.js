// How the page behaves once it is up: steadiness, memory and idling.

import { watchWasmMemory } from '../../tests/e2e/support/wasm.js';
import { DAILY, SCREEN, observe, readyOffline, slowTab, timeUntil } from './browser.js';
import { play, skipAhead } from './player.js';
import { kB, ms, print, sum } from './report.js';

/** @import { Bench } from './browser.js' */
/** @import { CDPSession } from '@playwright/test' */

/** @param {CDPSession} session */
async function metrics(session) {
  const { metrics } = await session.send('Performance.getMetrics');
  return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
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
