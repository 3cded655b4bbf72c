// Serves the site's files from a cache, so that it works offline. It never touches the record.
// A new version is downloaded beside the old one. It takes over when every tab has closed, or when asked to.
"use strict";

/** @type {Record<string, string>} Each file's hash by its name. The builder fills it in. */
const FILES = {};

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SITE = worker.registration.scope;
const CACHE = `toukei ${SITE}`;

/** A file is cached under its hash, so an update downloads only what has changed. */
const cacheKey = (/** @type {string} */ name) => `${SITE}${name}?${FILES[name]}`;

/**
 * The file from the cache; if it is not there, from the network, and then it is cached.
 * @param {string} name
 */
async function cachedFile(name) {
  const cached = await caches.match(cacheKey(name), { cacheName: CACHE, ignoreVary: true });
  if (cached) return cached;
  // Some hosts add to every page, and redirect from index.html to its folder.
  const response = await (name === "index.html"
    ? fetch(SITE, { cache: "no-cache" })
    : fetch(SITE + name, { cache: "no-cache", integrity: FILES[name] }));
  if (!response.ok) throw new Error(`${response.status} ${name}`);
  // Without the host's dates, by which a browser would go on using its own copy after an update.
  const headers = { "Content-Type": response.headers.get("Content-Type") ?? "", "Cache-Control": "no-cache" };
  const file = name.endsWith(".wasm") ? response : new Response(response.body, { headers });
  await (await caches.open(CACHE)).put(cacheKey(name), file.clone());
  return file;
}

const cacheEveryFile = () => Promise.all(Object.keys(FILES).map(cachedFile));

async function dropOldFiles() {
  const cache = await caches.open(CACHE);
  const current = new Set(Object.keys(FILES).map(cacheKey));
  const old = (await cache.keys()).filter((request) => !current.has(request.url));
  await Promise.all(old.map((request) => cache.delete(request, { ignoreVary: true })));
}

worker.addEventListener("install", (event) => event.waitUntil(cacheEveryFile()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim().then(dropOldFiles)));
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("fetch", (event) => {
  const { url, method } = event.request;
  const name = url.slice(SITE.length).split(/[?#]/)[0] || "index.html";
  if (method === "GET" && url.startsWith(SITE) && Object.hasOwn(FILES, name)) {
    event.respondWith(cachedFile(name).catch(() => fetch(event.request)));
  }
});
