// Keeps one whole version of the site, and answers from it.

/**
 * Written in by `cargo xtask finish`.
 * @type {{ version: string, pages: string[], assets: Record<string, string> }}
 */
const { version, pages, assets } = JSON.parse('{"build":"here"}');

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const files = [...pages, ...Object.keys(assets)];

// Other apps, and other copies of this one, may share the origin. No address has a space.
const prefix = `facedown ${scope} `;
const cacheName = prefix + version;

/**
 * Fetches a file, and refuses it unless it belongs to this version.
 * @param {string} file
 */
async function download(file) {
  // An asset is checked against its hash, so a copy that the page has just loaded will do.
  const cache = file in assets ? 'default' : 'reload';
  const get = (/** @type {RequestCache} */ cache) => fetch(file, { cache, integrity: assets[file] });
  const response = await get(cache).catch(() => get('reload'));
  const body = await response.blob();
  // Some hosts add to HTML, so a page is known by the version at its end and not by a hash.
  if (!response.ok || (pages.includes(file) && !(await body.text()).includes(version))) {
    throw new Error(`${file} is not from version ${version}`);
  }
  // A fresh response forgets any redirect, which a navigation would refuse.
  return new Response(body, { headers: { 'Content-Type': body.type } });
}

/** Stores whatever is missing, but only once all of it has arrived. */
async function store() {
  const stored = await Promise.all(files.map((file) => caches.match(file, { cacheName })));
  const missing = files.filter((_, i) => !stored[i]);
  const responses = await Promise.all(missing.map(download));
  const cache = await caches.open(cacheName);
  await Promise.all(missing.map((file, i) => cache.put(file, responses[i])));
}

async function takeOver() {
  const older = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== cacheName);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

worker.addEventListener('install', (event) => event.waitUntil(store()));
worker.addEventListener('activate', (event) => event.waitUntil(takeOver()));

worker.addEventListener('message', (event) => {
  if (event.data === 'activate') worker.skipWaiting();
  // Asked at every visit, because a careless neighbour may have emptied the origin's caches.
  if (event.data === 'store') event.waitUntil(store().then(() => event.source?.postMessage('stored')));
});

worker.addEventListener('fetch', (event) => {
  const { request } = event;
  const [address] = request.url.split(/[?#]/);
  const file = address.slice(scope.length) || 'index.html';
  if (request.method === 'GET' && address.startsWith(scope) && files.includes(file)) {
    const stored = caches.match(file, { cacheName }).catch(() => undefined);
    event.respondWith(stored.then((response) => response ?? fetch(request)));
  }
});
