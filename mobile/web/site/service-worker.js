// Keeps one whole version of the game for playing offline. A new version is used only once all of
// it has been kept. The save is in IndexedDB, which this never opens.

// Filled in by mobile/tools/web-site.
/** @type {{ version: string, page: string, files: { name: string, integrity: string }[] }} */
const BUILD = JSON.parse("@BUILD@");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const HOME = worker.registration.scope;
/** Another copy of the game may be on the same site, under another path. */
const FAMILY = `fusehold ${HOME} `;
const CACHE = FAMILY + BUILD.version;

async function keepAll() {
  try {
    const cache = await caches.open(CACHE);
    await cache.addAll(BUILD.files.map(({ name, integrity }) => new Request(name, { integrity })));
  } catch (error) {
    await caches.delete(CACHE);
    throw error;
  }
  await worker.skipWaiting();
}

/** Not before a launch, since a page that is still loading may need the version before. */
async function dropOlder() {
  const names = await caches.keys();
  // They come in the order of their making, and a later one is an update on its way.
  const older = names.slice(0, Math.max(0, names.indexOf(CACHE))).filter((name) => name.startsWith(FAMILY));
  await Promise.all(older.map((name) => caches.delete(name)));
}

worker.addEventListener("install", (event) => event.waitUntil(keepAll()));

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.split(/[?#]/)[0];
  if (request.mode === "navigate" && [HOME, `${HOME}index.html`].includes(address)) {
    event.respondWith(new Response(BUILD.page, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
    event.waitUntil(dropOlder());
  } else {
    event.respondWith(caches.match(request, { ignoreVary: true }).then((kept) => kept ?? fetch(request)));
  }
});
