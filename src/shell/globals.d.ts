// All that the page's scripts share. Each is inlined by itself, so none imports another.

interface Window {
  /** From request.js. */
  wasmDownload: Promise<Response>;
  /** From language.js: it ends when the file has arrived, has failed or is late. */
  languageWait: Promise<unknown>;
  languageFile?: string;
  /** From support.js. */
  canRunFacedown: boolean;
}

/** From wasm-bindgen's facedown.js: runs the app. */
declare function wasm_bindgen(options: { module_or_path: Promise<Response> }): Promise<WebAssembly.Exports>;
