// The entry point of facedown.html, which carries the wasm inside itself as base64.

import { announce, start } from './start.js';

announce('edition', 'file');
announce('offline', 'ready');
start(() => {
  const binary = atob(document.getElementById('wasm')?.textContent ?? '');
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < binary.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
});
