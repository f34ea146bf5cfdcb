// A screen that is left takes its memory with it.

import { P, reference } from './support/boards.js';
import { board, expect, test } from './support/player.js';
import { watchWasmMemory } from './support/wasm.js';

test('300 screens later, the wasm has no more memory than it had', async ({ page }) => {
  test.slow();
  const wasmBytes = await watchWasmMemory(page);
  await page.goto(P);
  await expect(board(page)).toBeVisible();
  await expect(page.getByText(/^Par /)).toBeVisible();
  const tour = (laps) =>
    page.evaluate(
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
  await tour(10);
  const warm = await wasmBytes();
  await tour(75);
  expect(await wasmBytes()).toBe(warm);
});
