// Memory over an hour's walk on Väsenjakt's drawn map: the page, its workers, and what WebGL holds.

import { button, expect, test } from "../../tests/browser/support/index.js";
import { streets } from "../../tests/browser/support/streets.js";
import {
  answerTiles,
  fakeGps,
  fromFolder,
  HOME,
  moved,
  realTiles,
  resumeWalk,
  sendFix,
} from "../../tests/browser/support/vasenjakt-map.js";
import { atMost, note } from "./report.js";

const paris = realTiles("paris");
/** The width of a tile at `HOME`. Every tile is the same, so a whole number of them further on, so is the view. */
const TILE_METRES = (40_030_200 * Math.cos((HOME.latitude * Math.PI) / 180)) / 2 ** 14;
/** A quarter of an hour at 5 km/h, with a fix every 20 seconds. */
const FIXES_PER_TILE = 45;

/** Keeps track of the page's wasm memory, and of the buffers and textures that WebGL holds. */
function watchMemory() {
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = async (...source) => {
    const loaded = await instantiateStreaming(...source);
    window.wasmMemory ??= loaded.instance.exports.memory;
    return loaded;
  };
  const [buffers, textures, bound] = [new Map(), new Set(), new Map()];
  const after = (name, record) => {
    const call = WebGL2RenderingContext.prototype[name];
    WebGL2RenderingContext.prototype[name] = function (...values) {
      const result = call.apply(this, values);
      record(...values, result);
      return result;
    };
  };
  after("bindBuffer", (target, buffer) => bound.set(target, buffer));
  after("bufferData", (target, data) => buffers.set(bound.get(target), data.byteLength ?? data));
  after("deleteBuffer", (buffer) => buffers.delete(buffer));
  after("createTexture", (texture) => textures.add(texture));
  after("deleteTexture", (texture) => textures.delete(texture));
  window.graphics = () => ({ bytes: [...buffers.values()].reduce((a, b) => a + b, 0), textures: textures.size });
}

/** The JavaScript heap with its array buffers, after a collection. */
async function heapBytes(send) {
  await send("HeapProfiler.collectGarbage");
  const { usedSize, backingStorageSize } = await send("Runtime.getHeapUsage");
  return usedSize + backingStorageSize;
}

async function workerBytes(devtools, address) {
  const { targetInfos } = await devtools.send("Target.getTargets");
  const { targetId } = targetInfos.find(({ type, url }) => type === "worker" && address.test(url));
  const { sessionId } = await devtools.send("Target.attachToTarget", { targetId, flatten: false });
  const bytes = await heapBytes(async (method) => {
    const reply = new Promise((resolve) => {
      // The worker sends events too, and those have no id.
      const hear = ({ message }) => {
        if (!JSON.parse(message).id) return;
        devtools.off("Target.receivedMessageFromTarget", hear);
        resolve(JSON.parse(message).result);
      };
      devtools.on("Target.receivedMessageFromTarget", hear);
    });
    await devtools.send("Target.sendMessageToTarget", { sessionId, message: JSON.stringify({ id: 1, method }) });
    return reply;
  });
  await devtools.send("Target.detachFromTarget", { sessionId });
  return bytes;
}

test.use({ viewport: { width: 320, height: 568 } });

test("an hour's walk leaves memory flat", async ({ page, context }) => {
  // Every tile is the densest one, so that the walk never runs out of city.
  const tile = paris ? fromFolder(paris)("8298/5635") : streets();
  await Promise.all([answerTiles(context, () => tile), fakeGps(context), context.addInitScript(watchMemory)]);
  await page.clock.install();
  await resumeWalk(page);
  // Before the clock begins to jump, or the downloads would seem to hang.
  await sendFix(page, HOME);
  await expect(page.locator(".marker.gym").first()).toBeAttached({ timeout: 60_000 });
  const devtools = await context.newCDPSession(page);
  const measure = async () => {
    const graphics = await page.evaluate(() => window.graphics());
    const parts = {
      "page heap": await heapBytes((method) => devtools.send(method)),
      wasm: await page.evaluate(() => window.wasmMemory.buffer.byteLength),
      "MapLibre's worker": await workerBytes(devtools, /maplibre/),
      "the game's worker": await workerBytes(devtools, /\/worker\.js/),
      "WebGL buffers": graphics.bytes,
    };
    const { jsEventListeners } = await devtools.send("Memory.getDOMCounters");
    return {
      megabytes: Object.values(parts).reduce((sum, bytes) => sum + bytes / 1e6, 0),
      parts: Object.entries(parts).map(([name, bytes]) => `${name} ${(bytes / 1e6).toFixed(1)}`),
      textures: graphics.textures,
      jsEventListeners,
      // Not the counter of nodes, which swings with the SVG pictures that the browser happens to hold.
      elements: await page.locator("*").count(),
    };
  };
  /** The last tiles are still being read, so this measures until the figure stands still. */
  const settled = async (when) => {
    let [earlier, now] = [undefined, await measure()];
    while (!(Math.abs(now.megabytes - earlier?.megabytes) < 0.05)) {
      await page.waitForTimeout(2000);
      [earlier, now] = [now, await measure()];
    }
    note(when, `${now.megabytes.toFixed(1)} MB (${now.parts.join(", ")})`);
    return now;
  };
  let fixes = 0;
  const walk = async (tiles) => {
    for (let fix = 0; fix < tiles * FIXES_PER_TILE; fix++) {
      await sendFix(page, moved(HOME, (++fixes * TILE_METRES) / FIXES_PER_TILE), { speed: 1.4 });
      await page.clock.fastForward(20_000);
      await page.clock.runFor(20);
      // News would cover the map, which would then draw nothing.
      if (await page.locator("dialog[open]").count()) await page.keyboard.press("Escape");
    }
    await expect(async () => {
      if (await page.locator("dialog[open]").count()) await page.keyboard.press("Escape");
      await expect(page.locator(".map-picture:not(.resting) .marker.gym").first()).toBeAttached({ timeout: 1000 });
    }).toPass({ timeout: 60_000 });
    return settled(`after ${fixes / 3} minutes`);
  };
  // Until tiles have begun to be left behind, memory grows by design.
  const [before, after] = [await walk(3), await walk(4)];
  atMost("growth over that hour, 5 km", after.megabytes - before.megabytes, 3, " MB");
  atMost("growth in textures", after.textures - before.textures, 10);
  atMost("growth in elements", after.elements - before.elements, 100);
  atMost("growth in listeners", after.jsEventListeners - before.jsEventListeners, 20);

  let zoomed;
  for (const step of ["in", "out", "back"]) {
    await button(page, "Zoom").click();
    zoomed = await settled(`zoomed ${step}`);
  }
  atMost("what stays of that zooming", zoomed.megabytes - after.megabytes, 3, " MB");
});
