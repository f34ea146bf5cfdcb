// The part of wasm-bindgen's generated facedown.js that the shell uses.

export default function init(options: { module_or_path: Promise<Response> | BufferSource }): Promise<WebAssembly.Exports>;
