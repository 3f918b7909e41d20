// Installs the service worker and watches for a newer release. `src/platform/updates.rs` is the other side.

/** @type {ServiceWorkerRegistration | undefined} */
let registration;
/** The name of the error that ended the last install. */
let failure = "";
navigator.serviceWorker.addEventListener("message", ({ data }) => (failure = data));
navigator.serviceWorker.startMessages();

function offerUpdate() {
  if (registration?.waiting && registration.active) dispatchEvent(new Event("spelhyllan-update"));
}

const followInstall = () => registration?.installing?.addEventListener("statechange", offerUpdate);

/** Starts an install, or takes up one that failed. */
export async function register() {
  failure = "";
  registration = await navigator.serviceWorker.register("./offline.js").catch((error) => {
    // A TypeError is a failed download, and worth another try.
    if (error instanceof TypeError || /MIME/.test(error.message)) throw error;
    return undefined;
  });
  registration?.addEventListener("updatefound", followInstall);
  followInstall();
  offerUpdate();
}

/** Waits for the first install to end. @type {() => Promise<string>} */
export async function outcome() {
  if (!registration) return "impossible";
  const worker = registration.active ?? registration.waiting ?? registration.installing;
  while (worker && worker.state !== "activated" && worker.state !== "redundant") {
    await new Promise((changed) => worker.addEventListener("statechange", changed, { once: true }));
  }
  return worker?.state === "activated" ? "ready" : failure;
}

/** Reloads into the waiting release, and resolves only if other tabs hold it back. @type {() => Promise<unknown>} */
export function apply() {
  return new Promise((heldBack) => {
    navigator.serviceWorker.onmessage = heldBack;
    navigator.serviceWorker.oncontrollerchange = () => location.reload();
    if (registration?.waiting) registration.waiting.postMessage("take over");
    else location.reload();
  });
}
