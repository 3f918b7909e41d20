// The service worker. It keeps one whole release in one cache and answers from nothing else, so an
// old page never meets new code. The build puts `RELEASE` in front of this file.

/** @type {{ name: string, files: Record<string, string> }} */
const release = /** @type {any} */ (self).RELEASE;
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Several copies of the site may share an origin.
const prefix = `spelhyllan-site ${worker.registration.scope} `;
const cacheName = prefix + release.name;

/** How long each try at a file may take. */
const TRIES_MS = [20_000, 40_000, 80_000];
const PAUSE_MS = 1_000;
/** Large, and few need it: kept from its first use. */
const ON_DEMAND = /\/worker-workbooks/;

/** @type {(cache: Cache, path: string, tried?: number) => Promise<void>} */
async function store(cache, path, tried = 0) {
  try {
    // The integrity check refuses a stale or half-deployed file.
    const signal = AbortSignal.timeout(TRIES_MS[tried] ?? 0);
    const response = await fetch(path, { cache: "no-cache", integrity: release.files[path], signal });
    // Made anew, since a host may redirect index.html, and a redirected reply cannot open a page.
    await cache.put(path, new Response(await response.blob(), { headers: response.headers }));
  } catch (error) {
    if (tried + 1 === TRIES_MS.length) throw error;
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    await store(cache, path, tried + 1);
  }
}

/** What is stored stays after a failure, so the page's next try goes on from there. */
async function install() {
  const cache = await caches.open(cacheName);
  const queue = Object.keys(release.files).filter((path) => !ON_DEMAND.test(path));
  const drain = async () => {
    for (let path = queue.shift(); path; path = queue.shift()) {
      if (!(await cache.match(path, { ignoreVary: true }))) await store(cache, path);
    }
  };
  // A few at a time, to leave room for what the player is waiting for.
  await Promise.all([drain(), drain(), drain()]).catch(async (error) => {
    queue.length = 0;
    for (const tab of await worker.clients.matchAll({ includeUncontrolled: true })) tab.postMessage(error.name);
    throw error;
  });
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
  const path = inside || "index.html";
  if (!Object.hasOwn(release.files, path)) return;
  const find = () => caches.match(path, { cacheName, ignoreVary: true });
  const fetchAndKeep = async () => store(await caches.open(cacheName), path).then(find, () => undefined);
  const answer = async () => (await find()) ?? (ON_DEMAND.test(path) ? await fetchAndKeep() : undefined);
  event.respondWith(answer().then((kept) => kept ?? fetch(event.request)));
});
