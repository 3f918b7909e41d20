// Väsenjakt's world in Chromium: the time from a tile to a world.

import { readFileSync } from "node:fs";
import { test } from "../../tests/browser/support/index.js";
import { realTiles } from "../../tests/browser/support/vasenjakt-map.js";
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
