// The entry point of the published site.

import { keepOffline } from './offline.js';
import { start } from './start.js';

const preload = /** @type {HTMLLinkElement} */ (document.getElementById('wasm'));
const loadLater = async () => (await fetch(preload.dataset.later ?? '')).arrayBuffer();

// The worker's downloads wait for the board, so that they never compete with it.
start(() => fetch(preload.href), loadLater).then(() => setTimeout(keepOffline, 300));
