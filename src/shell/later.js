// Loads the second wasm file when the app asks for it. See src/ui/later.rs.

/** @typedef {{ exports: WebAssembly.Exports, load: () => Promise<BufferSource> | BufferSource }} Running */

/** @type {(running: Running) => void} */
export let offerLater;

/** @type {Promise<Running>} */
const offered = new Promise((resolve) => (offerLater = resolve));

/**
 * The name and the arguments are those that the `wasm_split` macro imports.
 * @param {number} callback an index into the function table
 * @param {number} data
 */
export async function __wasm_split_load_later(callback, data) {
  const { exports, load } = await offered;
  let loaded = true;
  try {
    await WebAssembly.instantiate(await load(), { __wasm_split: exports });
  } catch {
    // The app says so, and asks again when it next needs it.
    loaded = false;
  }
  /** @type {WebAssembly.Table} */ (exports.__indirect_function_table).get(callback)(data, loaded);
}
