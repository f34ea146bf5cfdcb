// Runs the app, or says that it cannot.

/** A start that is quicker than this shows no note, which would only flash, and cost a frame. */
const LOADING_NOTE_MS = 400;

if (window.canRunFacedown) start();

async function start() {
  // A panic ends in a trap, wherever it happens.
  addEventListener('error', ({ error }) => isTrap(error) && show('crashed'));
  addEventListener('unhandledrejection', ({ reason }) => isTrap(reason) && show('crashed'));
  setTimeout(show, LOADING_NOTE_MS, 'loading');
  try {
    showProgress(window.wasmDownload).catch(() => {});
    const running = run(window.wasmDownload).catch(tryFreshCopy);
    warmUp();
    await running;
  } catch (error) {
    console.error(error);
    document.getElementById('loading')?.remove();
    show(isTrap(error) ? 'crashed' : 'failed');
  }
  dispatchEvent(new Event('facedown:started'));
}

/** @param {Promise<Response>} download */
function run(download) {
  return wasm_bindgen({ module_or_path: window.languageWait.then(() => download) });
}

/**
 * Counts the wasm's bytes against the bar's `max`, which only the site's build sets.
 * @param {Promise<Response>} download
 */
async function showProgress(download) {
  const bar = /** @type {HTMLProgressElement | null} */ (document.querySelector('#download[max]'));
  if (!bar || navigator.serviceWorker?.controller) return;
  // A bar with no value is not shown, and the first byte may be slow.
  bar.value = 0;
  const reader = (await download).clone().body?.getReader();
  for (let chunk; (chunk = (await reader?.read())?.value); ) bar.value += chunk.length;
}

/**
 * Replaces the wasm in the HTTP cache, which a reload does not, in case that copy is bad.
 * @param {unknown} error
 */
async function tryFreshCopy(error) {
  const download = fetch(document.getElementById('wasm')?.getAttribute('href') ?? '', { cache: 'reload' });
  const first = await window.wasmDownload.catch(() => undefined);
  const isRefused = error instanceof WebAssembly.CompileError || error instanceof WebAssembly.LinkError;
  if (!first?.ok || isRefused) return run(download);
  // Some of the app may have run, so only a reload can start it again.
  await download.then((response) => response.blob()).catch(() => {});
  throw error;
}

/** @param {unknown} error */
function isTrap(error) {
  return error instanceof WebAssembly.RuntimeError;
}

/** @param {string} note */
function show(note) {
  document.getElementById(note)?.removeAttribute('hidden');
}

/** The first formatter loads the tables of dates, and the first read the whole store: let those overlap the download. */
function warmUp() {
  new Intl.DateTimeFormat(document.documentElement.lang);
  try {
    localStorage.getItem('facedown:');
  } catch {
    // The app finds this out for itself, and tells the player.
  }
}
