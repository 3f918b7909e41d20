// Runs the wasm binary that the worker is named after. `src/platform/worker.rs` is the other side.

/** @typedef {[json: string, bytes: Uint8Array]} Message */

// Side by side, which saves a round trip.
const files = Promise.all([import(`./worker-${self.name}.js`), fetch(`./worker-${self.name}_bg.wasm`)]);
const ready = files.then(async ([binary, wasm]) => {
  await binary.default({ module_or_path: wasm });
  return binary;
});

/** @type {(...message: Message) => void} */
const reply = (json, bytes) => postMessage([json, bytes]);

/** @type {(error: unknown) => void} */
const fail = (error) => postMessage(String(error));

ready.catch(fail);

// Listening from the first moment, since messages sent while the wasm loads would otherwise be lost.
addEventListener("message", (/** @type {MessageEvent<Message>} */ { data }) => {
  ready.then((binary) => binary.handle(...data, reply)).catch(fail);
});
