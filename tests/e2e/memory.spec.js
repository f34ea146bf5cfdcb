// A screen that is left takes its memory with it.

import { P, reference } from './support/boards.js';
import { board, expect, test } from './support/player.js';

test('300 screens later, the wasm has no more memory than it had', async ({ page }) => {
  test.slow();
  await page.addInitScript(() => {
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = async (...values) => {
      const loaded = await instantiate(...values);
      window.wasmMemory ??= loaded.instance.exports.memory;
      return loaded;
    };
  });
  await page.goto(P);
  await expect(board(page)).toBeVisible();
  await expect(page.getByText(/^Par /)).toBeVisible();
  const bytesAfter = (laps) =>
    page.evaluate(
      async ({ laps, routes }) => {
        for (const route of Array(laps).fill(routes).flat()) {
          const changed = new Promise((resolve) => addEventListener('hashchange', resolve, { once: true }));
          location.hash = route;
          await changed;
          await new Promise((resolve) => setTimeout(resolve, 25));
        }
        return window.wasmMemory.buffer.byteLength;
      },
      { laps, routes: [reference('arrows'), '#/settings', '#/', P] },
    );
  const warm = await bytesAfter(10);
  expect(await bytesAfter(75)).toBe(warm);
});
