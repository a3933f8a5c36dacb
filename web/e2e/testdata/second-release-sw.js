// Serves one build of the app from a cache of its own, so that old and new files
// never mix. The build defines BUILD before this script.
"use strict";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const scope = worker.registration.scope;
// Only caches with this prefix end with their build. Other apps, and other copies
// of this one, may share the origin: the space keeps a scope from matching those below it.
const cachePrefix = `gridwalk ${scope} `;
const cacheName = cachePrefix + BUILD.version;
// The page is stored under the scope itself.
const page = "";
const fileNames = Object.keys(BUILD.hashes);
// The app puts the parts that load on first use into this cache, which outlasts builds.
const partsCacheName = `gridwalk-parts ${scope}`;
const partNames = Object.keys(BUILD.parts);

/**
 * A status proves nothing: some hosts answer any missing file with index.html.
 * @param {string} name
 * @param {ArrayBuffer} body
 * @returns {Promise<boolean>}
 */
async function isOfThisBuild(name, body) {
  // Hosts add things to pages, so the page is known by the build's hash in it.
  if (name === page) return new TextDecoder().decode(body).includes(`data-version="${BUILD.version}"`);
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", body));
  return (BUILD.hashes[name] ?? BUILD.parts[name]).includes(btoa(String.fromCharCode(...hash)));
}

/**
 * @param {string} name
 * @param {Response | undefined} response
 * @returns {Promise<Response>} a fresh copy, since a redirected response cannot answer a navigation
 */
async function verified(name, response) {
  if (!response?.ok) throw new Error(`${name || "index.html"} is missing`);
  const body = await response.arrayBuffer();
  if (!(await isOfThisBuild(name, body))) throw new Error(`${name || "index.html"} is not of this build`);
  return new Response(body, { headers: response.headers });
}

/**
 * The browser's cache has what the page has just loaded, but also replays a stored 404.
 * @param {string} name
 * @returns {Promise<Response>}
 */
function download(name) {
  const get = async (/** @type {RequestCache} */ cache) => verified(name, await fetch(scope + (name || "index.html"), { cache }));
  return get("force-cache").catch(() => get("reload"));
}

/**
 * Fetches each file that the cache lacks or has wrong.
 * @returns {Promise<void>}
 */
async function fillCache() {
  const cache = await caches.open(cacheName);
  const store = async (/** @type {string} */ name) => {
    try {
      await verified(name, await cache.match(scope + name, { ignoreVary: true }));
    } catch {
      await cache.delete(scope + name, { ignoreVary: true });
      await cache.put(scope + name, await download(name));
    }
  };
  await Promise.all(fileNames.map(store));
  // The page comes last: until its files are there, the host's page is the better one.
  await store(page);
}

/**
 * Replaces each part that has been used by this build's, so that what worked
 * offline still does. One that cannot be had now is left to its next use.
 * @returns {Promise<void>}
 */
async function renewParts() {
  const withoutHash = (/** @type {string} */ name) => name.slice(0, name.lastIndexOf("-"));
  const cache = await caches.open(partsCacheName);
  const stored = (await cache.keys()).map(({ url }) => url.slice(scope.length));
  const wanted = partNames.filter((name) => !stored.includes(name) && stored.map(withoutHash).includes(withoutHash(name)));
  await Promise.allSettled(wanted.map(async (name) => cache.put(scope + name, await download(name))));
}

/** @returns {Promise<void>} */
async function removeOutdatedParts() {
  const cache = await caches.open(partsCacheName);
  const outdated = (await cache.keys()).filter(({ url }) => !partNames.includes(url.slice(scope.length)));
  await Promise.all(outdated.map((request) => cache.delete(request)));
}

/** @returns {Promise<void>} */
async function activate() {
  if (await caches.has(partsCacheName)) await removeOutdatedParts();
  const outdated = (await caches.keys()).filter((name) => name.startsWith(cachePrefix) && name !== cacheName);
  await Promise.all(outdated.map((name) => caches.delete(name)));
  await worker.clients.claim();
  for (const client of await worker.clients.matchAll()) client.postMessage({ activated: BUILD.version });
}

/**
 * @param {string} url
 * @param {Request} request
 * @param {string} cacheName
 * @returns {Promise<Response>}
 */
async function answer(url, request, cacheName) {
  // Storage that fails must not keep anyone from the host.
  const cached = await caches.match(url, { cacheName, ignoreVary: true }).catch(() => undefined);
  return cached ?? fetch(request);
}

/**
 * A whole build takes over at once, since the old page may be too broken to ask
 * for it. Open pages run on from memory until they are reloaded.
 * @returns {Promise<void>}
 */
async function install() {
  await fillCache();
  if (await caches.has(partsCacheName)) await renewParts();
  await worker.skipWaiting();
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));

worker.addEventListener("message", (event) => {
  if (event.data === "repair") event.waitUntil(fillCache());
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const url = request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  const isAmong = (/** @type {string[]} */ names) => request.method === "GET" && names.some((name) => scope + name === url);
  if (isAmong([page, ...fileNames])) event.respondWith(answer(url, request, cacheName));
  else if (isAmong(partNames)) event.respondWith(answer(url, request, partsCacheName));
});
