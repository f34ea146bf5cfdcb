// The entry point under `trunk serve`. It has no service worker, which would hide each rebuild.

import { start } from './start.js';

start(() => fetch('facedown_bg.wasm'));
