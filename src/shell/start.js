// Starts the WebAssembly, and tells it what only the page around it can know.

import init from './facedown.js';

/**
 * Runs the app, or says that it cannot.
 * @param {() => Promise<Response> | BufferSource} load
 * @returns {Promise<boolean>} whether it is running
 */
export async function start(load) {
  try {
    const running = init({ module_or_path: load() });
    wakeStorage();
    await running;
    return true;
  } catch (error) {
    console.error(error);
    document.getElementById('loading')?.remove();
    // A panic during start-up has already put up its own message.
    if (document.getElementById('crashed')?.hidden) {
      document.getElementById('failed')?.removeAttribute('hidden');
    }
    return false;
  }
}

/** The first read loads the whole store from disk: let that overlap the download. */
function wakeStorage() {
  try {
    localStorage.getItem('facedown:');
  } catch {
    // The app finds this out for itself, and tells the player.
  }
}

/**
 * Sets `data-<name>` on the root element, where the app reads it.
 * @param {'edition' | 'offline' | 'update'} name
 * @param {string} value
 */
export function announce(name, value) {
  document.documentElement.dataset[name] = value;
  dispatchEvent(new Event('facedown:worker'));
}
