// Keeps one whole build for offline play, and serves nothing from any other.

/** @type {{ version: string, files: Record<string, string> }} Each file's hash, filled in by scripts/post-build. */
const BUILD = { version: "", files: {} };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// Caches belong to the whole origin, which may hold other apps and other copies of this one.
const CACHE_PREFIX = `snake ${worker.registration.scope} `;
const CACHE = CACHE_PREFIX + BUILD.version;
const ADDRESSES = Object.keys(BUILD.files).map((file) => new URL(file, worker.location.href).href);

let updateAccepted = false;
/** @type {Promise<unknown> | undefined} */
let refilling;

worker.addEventListener("install", (event) => event.waitUntil(storeBuild()));
worker.addEventListener("activate", (event) => event.waitUntil(replaceOtherBuilds()));

worker.addEventListener("message", (event) => {
  if (event.data !== "activate") return;
  updateAccepted = true;
  event.waitUntil(worker.skipWaiting());
});

worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname.replace(/\/index\.html$/, "/");
  if (event.request.method !== "GET" || !ADDRESSES.includes(address)) return;
  event.respondWith(serve(event, address));
});

/**
 * A browser may empty the cache and keep the worker. The build is then stored again.
 * @param {FetchEvent} event
 * @param {string} address
 */
async function serve(event, address) {
  const stored = await caches.match(address, { cacheName: CACHE, ignoreVary: true });
  if (stored) return stored;
  refilling ??= storeBuild().catch(() => {}).finally(() => (refilling = undefined));
  event.waitUntil(refilling);
  return fetch(event.request);
}

/** Stores all files or none: a half-uploaded deployment fails here, and is tried again on the next visit. */
async function storeBuild() {
  const files = Object.entries(BUILD.files);
  const responses = await Promise.all(files.map(([file, integrity]) => download(file, integrity)));
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(([file], index) => cache.put(file, responses[index])));
}

/**
 * Reuses the copy that the page has just downloaded, unless its hash shows it to be from another build.
 * @param {string} file
 * @param {string} integrity
 */
async function download(file, integrity) {
  // Some hosts have no index for a folder.
  const address = file === "./" ? "./index.html" : file;
  const response = await fetch(file, { integrity, cache: "no-cache" })
    .catch(() => fetch(file, { integrity, cache: "reload" }))
    .catch(() => fetch(address, { integrity, cache: "reload" }));
  // Others redirect, and a browser refuses to open a page from a stored response that was redirected.
  return response.redirected ? new Response(response.body, response) : response;
}

async function replaceOtherBuilds() {
  const others = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
  // The page takes a new controller as its cue to reload, so a first install must not claim it.
  if (updateAccepted) await worker.clients.claim();
}
