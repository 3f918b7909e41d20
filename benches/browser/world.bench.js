// Väsenjakt's world in Chromium: the time from a tile to a world, and memory over an hour's walk.

import { readFileSync } from "node:fs";
import { expect, test } from "../../tests/browser/support/index.js";
import { streets } from "../../tests/browser/support/streets.js";
import { withoutWebGl } from "../../tests/browser/support/vasenjakt.js";
import {
  answerTiles,
  fakeGps,
  fromFolder,
  HOME,
  moved,
  nearest,
  realTiles,
  resumeWalk,
  sendFix,
} from "../../tests/browser/support/vasenjakt-map.js";
import { atMost, note } from "./report.js";

const paris = realTiles("paris");

test("the densest Paris tile becomes a world", async ({ page }) => {
  test.skip(!paris, "no outside data at ../shared/data/geo/tiles/paris");
  await page.goto("./#/vasenjakt");
  const tile = readFileSync(`${paris}/14/8298/5635.pbf`).toString("base64");
  const times = await page.evaluate(async (tile) => {
    const bytes = Uint8Array.from(atob(tile), (letter) => letter.charCodeAt(0));
    const worker = new Worker(`${window.spelhyllan.code}worker.js`, { type: "module", name: "vasenjakt" });
    const survey = async (bytes) => {
      const began = performance.now();
      worker.postMessage([JSON.stringify({ Map: { Survey: { x: 8298, y: 5635 } } }), bytes]);
      const { data } = await new Promise((resolve) => worker.addEventListener("message", resolve, { once: true }));
      if (!JSON.parse(data[0]).Surveyed.Ok) throw new Error(data[0]);
      return performance.now() - began;
    };
    // An empty tile first, so that loading the worker is not counted.
    await survey(new Uint8Array());
    return [await survey(bytes), await survey(bytes)];
  }, tile);
  atMost("densest Paris tile to a world, in a fresh worker", times[0], 300, " ms");
  note("the same again", `${Math.round(times[1])} ms`);
});

test("an hour's walk leaves memory flat", async ({ page, context }) => {
  test.setTimeout(600_000);
  // Every tile is the densest one, so that the walk never runs out of city.
  const tile = paris ? fromFolder(paris)("8298/5635") : streets();
  await answerTiles(context, () => tile);
  await fakeGps(context);
  await withoutWebGl(context);
  await context.addInitScript(() => {
    const { instantiateStreaming } = WebAssembly;
    WebAssembly.instantiateStreaming = async (...source) => {
      const loaded = await instantiateStreaming(...source);
      window.wasmMemory = loaded.instance.exports.memory;
      return loaded;
    };
  });
  await page.clock.install();
  await resumeWalk(page);
  const devtools = await context.newCDPSession(page);
  const measure = async () => {
    await devtools.send("HeapProfiler.collectGarbage");
    const { usedSize } = await devtools.send("Runtime.getHeapUsage");
    const wasm = await page.evaluate(() => window.wasmMemory.buffer.byteLength);
    const { jsEventListeners } = await devtools.send("Memory.getDOMCounters");
    // Not the counter of nodes, which swings with the SVG pictures that the browser happens to hold.
    return { megabytes: (usedSize + wasm) / 1e6, jsEventListeners, elements: await page.locator("*").count() };
  };
  let metres = 0;
  const walk = async (minutes) => {
    for (let fix = 0; fix < minutes * 6; fix++) {
      await page.clock.fastForward(10_000);
      metres += 14;
      await sendFix(page, moved(HOME, metres));
    }
    await expect(nearest(page, "gym")).toBeAttached();
    return measure();
  };
  // Until tiles have begun to be left behind, memory grows by design.
  const [before, after] = [await walk(40), await walk(60)];
  note("wasm and JavaScript memory after 40 minutes", `${before.megabytes.toFixed(1)} MB`);
  atMost("growth over the next hour, 5 km", after.megabytes - before.megabytes, 3, " MB");
  atMost("growth in elements", after.elements - before.elements, 100);
  atMost("growth in listeners", after.jsEventListeners - before.jsEventListeners, 20);
});
