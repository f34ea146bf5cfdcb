// The size of the app's wasm memory, for the tests and the benchmark.

/**
 * Call it before the page loads.
 * @param {import('@playwright/test').Page} page
 * @returns {Promise<() => Promise<number>>} a way to read the size, in bytes
 */
export async function watchWasmMemory(page) {
  await page.addInitScript(() => {
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = async (source, imports) => {
      const loaded = await instantiate(source, imports);
      Reflect.set(window, 'wasmMemory', loaded.instance.exports.memory);
      return loaded;
    };
  });
  return () => page.evaluate(() => Reflect.get(window, 'wasmMemory').buffer.byteLength);
}
