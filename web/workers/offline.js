// The service worker. It keeps one whole release in one cache and answers from nothing else, so an
// old page never meets new code. The build puts `RELEASE` in front of this file.

/** @type {{ name: string, files: Record<string, string> }} */
const release = /** @type {any} */ (self).RELEASE;
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Several copies of the site may share an origin.
const prefix = `spelhyllan-site ${worker.registration.scope} `;
const cacheName = prefix + release.name;

async function install() {
  const cache = await caches.open(cacheName);
  const store = async (/** @type {[string, string]} */ [path, integrity]) => {
    // The integrity check refuses a stale or half-deployed file. The browser then tries again later.
    const response = await fetch(path, { cache: "no-cache", integrity });
    if (!response.ok) throw new Error(`${path}: ${response.status}`);
    await cache.put(path, response);
  };
  const queue = Object.entries(release.files);
  const drain = async () => {
    for (let file = queue.shift(); file; file = queue.shift()) await store(file);
  };
  // A few at a time, to leave room for what the player is waiting for.
  await Promise.all([drain(), drain(), drain()]);
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== cacheName);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));

// Sent when the player accepts an update. Another open tab may be in mid-game, and then it must wait.
worker.addEventListener("message", (event) => {
  const takeOver = async () => {
    const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
    const alone = tabs.filter((tab) => tab.url.startsWith(worker.registration.scope)).length <= 1;
    if (alone) await worker.skipWaiting();
    else event.source?.postMessage("other tabs");
  };
  event.waitUntil(takeOver());
});

worker.addEventListener("fetch", (event) => {
  const url = new URL(event.request.url);
  const address = url.origin + url.pathname;
  if (event.request.method !== "GET" || !address.startsWith(worker.registration.scope)) return;
  const inside = address.slice(worker.registration.scope.length);
  const path = inside === "" || inside === "index.html" ? "./" : inside;
  if (!Object.hasOwn(release.files, path)) return;
  event.respondWith(caches.match(path, { cacheName, ignoreVary: true }).then((kept) => kept ?? fetch(event.request)));
});
