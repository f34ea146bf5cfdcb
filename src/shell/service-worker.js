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

/** The key of an empty entry in the cache of each version that has been in use. */
const USED = 'used';

async function otherCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== cacheName);
}

/**
 * A file as one of the other versions has it.
 * @param {string} file
 */
async function inOtherCaches(file) {
  const copies = await Promise.all((await otherCaches()).map((cacheName) => caches.match(file, { cacheName })));
  return copies.filter((copy) => copy !== undefined);
}

/**
 * Fetches a file, and refuses it unless it belongs to this version.
 * @param {string} file
 * @param {RequestCache} cache
 */
async function download(file, cache) {
  const response = await fetch(file, { cache, integrity: assets[file] });
  const body = await response.blob();
  // Some hosts add to HTML, so a page is known by the version at its end and not by a hash.
  if (!response.ok || (pages.includes(file) && !(await body.text()).includes(version))) {
    throw new Error(`${file} is not from version ${version}`);
  }
  // A fresh response forgets any redirect, which a navigation would refuse.
  return new Response(body, { headers: { 'Content-Type': body.type, ETag: assets[file] ?? version } });
}

/**
 * A file of this version, from the network only if no cache has it. The HTTP cache has whatever arrived in an earlier try.
 * @param {string} file
 */
async function obtain(file) {
  const tag = assets[file] ?? version;
  const unchanged = (await inOtherCaches(file)).find((copy) => copy.headers.get('ETag') === tag);
  return unchanged ?? download(file, 'force-cache').catch(() => download(file, 'reload'));
}

/** Stores whatever is missing, but only once all of it has arrived. */
async function store() {
  const stored = await Promise.all(files.map((file) => caches.match(file, { cacheName })));
  const missing = files.filter((_, i) => !stored[i]);
  const arrivals = missing.map(obtain);
  // One failure must not cut the others short, or the next try would fetch them again.
  await Promise.allSettled(arrivals);
  const responses = await Promise.all(arrivals);
  const cache = await caches.open(cacheName);
  for (const [i, file] of missing.entries()) await cache.put(file, responses[i]);
}

/** Stores this version whole or not at all, in place of any that was never accepted. */
async function install() {
  try {
    await store();
  } catch (error) {
    if (!(await caches.match(USED, { cacheName }))) await caches.delete(cacheName);
    throw error;
  }
  // The oldest may be version 1's, which is in use and has no mark.
  for (const cacheName of (await otherCaches()).slice(1)) {
    if (!(await caches.match(USED, { cacheName }))) await caches.delete(cacheName);
  }
}

/** Deletes the versions before this one. The last stays while another tab may still be running it. */
async function settleIn() {
  const isAlone = (await worker.clients.matchAll()).length <= 1;
  const { installing, waiting } = worker.registration;
  const earlier = installing || waiting ? [] : await otherCaches();
  await Promise.all(earlier.slice(0, isAlone ? undefined : -1).map((name) => caches.delete(name)));
  await (await caches.open(cacheName)).put(USED, new Response());
}

worker.addEventListener('install', (event) => event.waitUntil(install()));
worker.addEventListener('activate', (event) => event.waitUntil(worker.clients.claim().then(settleIn)));

worker.addEventListener('message', (event) => {
  if (event.data === 'activate') worker.skipWaiting();
  // Each page sends its version. One that is older still needs its own files.
  if (event.data === version) event.waitUntil(settleIn());
  // Asked at every visit, because a careless neighbour may have emptied the origin's caches.
  if (event.data === 'store') {
    const answer = store().then(() => 'stored', () => 'missing');
    event.waitUntil(answer.then((word) => event.source?.postMessage(word)));
  }
});

worker.addEventListener('fetch', (event) => {
  const { request } = event;
  const [address] = request.url.split(/[?#]/);
  const file = address.slice(scope.length) || 'index.html';
  // A tab that has not yet updated asks for files whose names have a hash of their own version.
  const isEarlier = !files.includes(file) && /^(data\/.*|[^/]*\.wasm)$/.test(file);
  if (request.method === 'GET' && address.startsWith(scope) && (files.includes(file) || isEarlier)) {
    const stored = isEarlier ? inOtherCaches(file).then(([copy]) => copy) : caches.match(file, { cacheName });
    event.respondWith(stored.catch(() => undefined).then((response) => response ?? fetch(request)));
  }
});
