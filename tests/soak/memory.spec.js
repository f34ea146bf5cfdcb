// A screen that is left takes its memory with it.

import { P, reference } from '../e2e/support/boards.js';
import { board, expect, test } from '../e2e/support/player.js';
import { watchWasmMemory } from '../e2e/support/wasm.js';

/** Visits four screens, `laps` times over. */
function tour(page, laps) {
  return page.evaluate(
    async ({ laps, routes }) => {
      for (const route of Array(laps).fill(routes).flat()) {
        const changed = new Promise((resolve) => addEventListener('hashchange', resolve, { once: true }));
        location.hash = route;
        await changed;
        await new Promise((resolve) => setTimeout(resolve, 25));
      }
    },
    { laps, routes: [reference('arrows'), '#/settings', '#/', P] },
  );
}

test('300 screens later, the wasm has no more memory than it had', async ({ page }) => {
  test.slow();
  const wasmBytes = await watchWasmMemory(page);
  await page.goto(P);
  await expect(board(page)).toBeVisible();
  await expect(page.getByText(/^Par /)).toBeVisible();
  await tour(page, 10);
  const warm = await wasmBytes();
  await tour(page, 75);
  expect(await wasmBytes()).toBe(warm);
});

test('a timer that has run is not kept', async ({ page }) => {
  await page.addInitScript(() => {
    const set = setTimeout;
    window.callbacks = [];
    window.setTimeout = (callback, ...rest) => {
      window.callbacks.push(new WeakRef(callback));
      return set(callback, ...rest);
    };
  });
  const kept = async () => {
    await expect(page.getByText(/^Par /)).toBeVisible();
    await page.requestGC();
    return page.evaluate(() => window.callbacks.filter((callback) => callback.deref()).length);
  };
  await page.goto(P);
  const few = await kept();
  expect(few).toBeGreaterThan(0);
  await tour(page, 10);
  await expect.poll(kept).toBeLessThanOrEqual(few);
});
