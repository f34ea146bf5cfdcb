// The page's half of offline play and updates. The other half is service-worker.js.

// The worker's downloads wait for the board, so that they never compete with it.
addEventListener('facedown:started', () => setTimeout(startKeeping, 300));
addEventListener('facedown:look', lookForUpdate);
addEventListener('facedown:update', acceptUpdate);
addEventListener('click', downloadThroughWorker);

function startKeeping() {
  keepOffline();
  // The player may clear the site's data at any time, which no event reports, and Home says "Ready offline".
  addEventListener('hashchange', () => ['', '#/'].includes(location.hash) && keepOffline());
  // An installed app can stay open for weeks without a navigation to prompt a check.
  document.addEventListener('visibilitychange', () => document.hidden || keepOffline().then(lookForUpdate));
}

/** Installs the worker, and has it store what is missing. Where that is not possible the app still plays, online. */
async function keepOffline() {
  try {
    const workers = navigator.serviceWorker;
    workers.onmessage = ({ data }) => announce('offline', data === 'stored');
    if (!(await workers.getRegistration())) announce('offline', false);
    const registration = await workers.register('service-worker.js');
    // A first worker also waits for an instant, but has no active one before it.
    const offer = () => registration.waiting && registration.active && announce('update', true);
    const watch = () => {
      if (registration.installing) registration.installing.onstatechange = offer;
    };
    registration.onupdatefound = watch;
    watch();
    offer();
    askToStore(registration);
  } catch {
    // Plain http, private windows and blocked storage all end here.
  }
}

/**
 * `serviceWorker.ready` would not do: it keeps a registration that has since been cleared.
 * @param {ServiceWorkerRegistration} registration
 */
function askToStore(registration) {
  const version = document.querySelector('body > data[value]')?.getAttribute('value');
  if (registration.active) return ['store', version].forEach((word) => registration.active?.postMessage(word));
  const first = registration.installing ?? registration.waiting;
  first?.addEventListener('statechange', () => first.state === 'activated' && askToStore(registration));
}

async function lookForUpdate() {
  try {
    await (await navigator.serviceWorker.getRegistration())?.update();
  } catch {
    // Offline, or with no worker, there is nothing to find.
  }
}

async function acceptUpdate() {
  const next = (await navigator.serviceWorker.getRegistration())?.waiting;
  if (next) {
    next.onstatechange = () => next.state === 'activated' && location.reload();
    next.postMessage('activate');
  } else {
    // Another tab has accepted it already.
    location.reload();
  }
}

/**
 * Chromium sends `<a download>` past the worker, so offline it would fail. A fetch is answered.
 * @param {MouseEvent} event
 */
async function downloadThroughWorker(event) {
  const link = event.target instanceof Element && event.target.closest('a[download][href$="facedown.html"]');
  if (!link) return;
  event.preventDefault();
  const copy = document.createElement('a');
  copy.download = 'facedown.html';
  copy.href = await fetch(copy.download)
    .then(async (response) => (response.ok ? URL.createObjectURL(await response.blob()) : copy.download))
    .catch(() => copy.download);
  copy.click();
}

/**
 * Sets or removes `data-<name>` on the root element, where the app reads it.
 * @param {'offline' | 'update'} name
 * @param {boolean} isReady
 */
function announce(name, isReady) {
  const { dataset } = document.documentElement;
  if (name in dataset === isReady) return;
  if (isReady) dataset[name] = 'ready';
  else delete dataset[name];
  dispatchEvent(new Event('facedown:worker'));
}
