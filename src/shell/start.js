// Starts the WebAssembly, and tells it what only the page around it can know.

import init from './facedown.js';
import { offerLater } from './later.js';

/** A start that is quicker than this shows no note, which would only flash, and cost a frame. */
const LOADING_NOTE_MS = 400;

/**
 * Runs the app, or says that it cannot.
 * @param {() => Promise<Response> | BufferSource} load
 * @param {import('./later.js').Running['load']} [loadLater] the second file, if the build has one
 * @returns {Promise<boolean>} whether it is running
 */
export async function start(load, loadLater) {
  // A panic ends in a trap, wherever it happens.
  addEventListener('error', ({ error }) => reportTrap(error));
  addEventListener('unhandledrejection', ({ reason }) => reportTrap(reason));
  setTimeout(() => document.getElementById('loading')?.removeAttribute('hidden'), LOADING_NOTE_MS);
  try {
    const running = init({ module_or_path: load() });
    wakeStorage();
    const exports = await running;
    if (loadLater) offerLater({ exports, load: loadLater });
    return true;
  } catch (error) {
    console.error(error);
    document.getElementById('loading')?.remove();
    if (!reportTrap(error)) document.getElementById('failed')?.removeAttribute('hidden');
    return false;
  }
}

/**
 * Says that the app has crashed, if it has.
 * @param {unknown} error
 */
function reportTrap(error) {
  const isTrap = error instanceof WebAssembly.RuntimeError;
  if (isTrap) document.getElementById('crashed')?.removeAttribute('hidden');
  return isTrap;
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
