// The service worker: keeps one whole version of the site, so that the game starts with no connection.

import { unpacked } from "./unpack.js";

/** @type {{ version: string, files: string[], named: string[] }} `named` are the files that the page itself names. */
const site = SITE;
const worker = /** @type {any} */ (self);
// Another copy of the game may live elsewhere on the same origin.
const PREFIX = `three-roads ${worker.registration.scope} `;
const CACHE = PREFIX + site.version;

// By name, since a host may have no directory index.
const PAGE = "index.html";

/**
 * What is kept unpacked need not be unpacked at every start, and is known to be whole.
 * @param {string} file
 */
async function fetchToKeep(file) {
  const response = await fetch(file);
  if (!response.ok || !response.body) throw new Error(`${file}: HTTP ${response.status}`);
  return file.endsWith(".xz") ? unpacked(file, response.body) : response;
}

async function keepSite() {
  // A cache between here and the host may still hold the last version's page.
  const page = await fetch(PAGE, { cache: "reload" });
  const text = await page.clone().text();
  if (!site.named.every((file) => text.includes(file))) throw new Error("The page is of another version.");
  const cache = await caches.open(CACHE);
  for (const file of site.files) await cache.put(file, await fetchToKeep(file));
  await cache.put(PAGE, new Response(await page.blob()));
}

/** A browser may wipe the cache and keep the worker, which is then never installed again. */
async function mend() {
  const kept = await Promise.all([PAGE, ...site.files].map((file) => caches.match(file, { cacheName: CACHE })));
  if (kept.includes(undefined)) await keepSite();
}

/** The version before stays, for a page that was just then loading from it. */
async function forgetOlder() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {{ request: Request, waitUntil: (work: Promise<unknown>) => void }} event */
async function answer(event) {
  const { request } = event;
  const path = request.url.slice(worker.registration.scope.length).split(/[?#]/)[0];
  if (path !== "" && path !== PAGE) return (await caches.match(request)) ?? fetch(request);
  // With no connection it is mended on a later visit.
  event.waitUntil(mend().catch(() => {}));
  return (await caches.match(PAGE, { cacheName: CACHE })) ?? fetch(request);
}

worker.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(keepSite().then(() => worker.skipWaiting())));
worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(forgetOlder()));
worker.addEventListener("fetch", (/** @type {any} */ event) => event.respondWith(answer(event)));
