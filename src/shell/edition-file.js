// The entry point of facedown.html, which carries the wasm inside itself as base64.

import { announce, start } from './start.js';

announce('edition', 'file');
announce('offline', 'ready');
start(
  () => decode('wasm'),
  () => decode('later'),
);

/** @param {string} id */
function decode(id) {
  const binary = atob(document.getElementById(id)?.textContent ?? '');
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < binary.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}
