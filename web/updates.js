// Installs the service worker and watches for a newer release. `src/platform/updates.rs` is the other side.

// Refused over plain HTTP and where storage is blocked. The site then simply needs the network.
const registration = await (async () => navigator.serviceWorker.register("./offline.js"))().catch(() => undefined);

/** Whether a newer release is downloaded and waiting. @type {() => boolean} */
export const isWaiting = () => Boolean(registration?.waiting && registration.active);

function followInstall() {
  registration?.installing?.addEventListener("statechange", () => {
    if (isWaiting()) dispatchEvent(new Event("spelhyllan-update"));
  });
}

registration?.addEventListener("updatefound", followInstall);
followInstall();

/** Reloads into the waiting release, and resolves only if other tabs hold it back. @type {() => Promise<unknown>} */
export function apply() {
  return new Promise((heldBack) => {
    navigator.serviceWorker.onmessage = heldBack;
    navigator.serviceWorker.oncontrollerchange = () => location.reload();
    if (registration?.waiting) registration.waiting.postMessage("take over");
    else location.reload();
  });
}
