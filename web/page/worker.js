// The service worker: keeps one whole version of the site, so that the game starts with no connection.

/** @type {{ version: string, files: string[] }} */
const site = SITE;
const worker = /** @type {any} */ (self);
// Another copy of the game may live elsewhere on the same origin.
const PREFIX = `three-roads ${worker.registration.scope} `;
const CACHE = PREFIX + site.version;

async function install() {
  // A cache between here and the host may still hold the last version's page.
  const page = await fetch("./", { cache: "reload" });
  const text = await page.clone().text();
  if (!site.files.every((file) => text.includes(file))) throw new Error("The page is of another version.");
  const cache = await caches.open(CACHE);
  await cache.addAll(site.files);
  await cache.put("./", new Response(await page.blob()));
  await worker.skipWaiting();
}

/** The version before stays, for a page that was just then loading from it. */
async function forgetOlder() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const path = request.url.slice(worker.registration.scope.length).split(/[?#]/)[0];
  const isPage = path === "" || path === "index.html";
  const kept = isPage ? caches.match("./", { cacheName: CACHE }) : caches.match(request);
  return (await kept) ?? fetch(request);
}

worker.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(install()));
worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(forgetOlder()));
worker.addEventListener("fetch", (/** @type {any} */ event) => event.respondWith(answer(event.request)));
