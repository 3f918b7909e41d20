import { GAMES, PHONE, test } from "../../tests/browser/support/index.js";
import { resumePractice } from "../../tests/browser/support/vasenjakt.js";
import { metrics, PLAY } from "./play.js";
import { atMost, note } from "./report.js";

const VISITS = 100;
const WARM_UP = 20;

test.use(PHONE);

/** Counts the timeouts, intervals and frames that are still to come. Runs in the page. */
function countTimers() {
  window.pending = new Set();
  const kinds = [
    ["setTimeout", "clearTimeout"],
    ["setInterval", "clearInterval"],
    ["requestAnimationFrame", "cancelAnimationFrame"],
  ];
  for (const [start, stop] of kinds) {
    const [realStart, realStop] = [window[start].bind(window), window[stop].bind(window)];
    window[start] = (action, ...rest) => {
      const run = (...values) => {
        if (start !== "setInterval") window.pending.delete(start + id);
        action(...values);
      };
      const id = realStart(run, ...rest);
      window.pending.add(start + id);
      return id;
    };
    window[stop] = (id) => {
      window.pending.delete(start + id);
      realStop(id);
    };
  }
}

/** Keeps the memory of each page's wasm. Runs in the page. */
function keepMemories() {
  window.memories = [];
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = async (...values) => {
    const made = await instantiateStreaming(...values);
    window.memories.push(made.instance.exports.memory);
    return made;
  };
}

for (const { route, title } of GAMES) {
  test(`${route}: entering and leaving`, async ({ page, context }) => {
    await page.addInitScript(countTimers);
    await page.addInitScript(keepMemories);
    await (route === "vasenjakt" ? resumePractice(page) : PLAY[route].begin(page));
    const browser = await context.newCDPSession(page);
    await browser.send("Performance.enable");
    // Through the page itself, because Playwright's own handles would keep old elements alive.
    const visit = (name) =>
      page.evaluate(async (game) => {
        const until = async (selector) => {
          while (!document.querySelector(selector)) await new Promise((resolve) => setTimeout(resolve, 10));
          return document.querySelector(selector);
        };
        if (!document.querySelector(".bookcase")) (await until('.header a[href="#/"]')).click();
        (await until(`a[href="#/${game}"]`)).click();
        await until(`[data-page="${game}"] main`);
        // Into the busiest state: the hints' worker, or the map with its workers.
        if (game === "fyra-i-rad" && document.querySelector('[aria-pressed="false"].button'))
          document.querySelector('[aria-pressed="false"].button').click();
        if (game === "vasenjakt") await until(".maplibregl-canvas");
        await new Promise((resolve) => setTimeout(resolve, 100));
        (await until('.header a[href="#/"]')).click();
        await until(".bookcase");
      }, name);
    const measure = async (visits) => {
      for (let count = 0; count < visits; count++) await visit(route);
      for (let round = 0; round < 4; round++) {
        await page.waitForTimeout(1_000);
        await browser.send("HeapProfiler.collectGarbage");
      }
      const { JSEventListeners, Nodes, JSHeapUsedSize } = await metrics(browser);
      const inPage = await page.evaluate(() => ({
        timers: window.pending.size,
        "wasm bytes": window.memories.reduce((sum, memory) => sum + memory.buffer.byteLength, 0),
      }));
      return {
        listeners: JSEventListeners,
        nodes: Nodes,
        workers: page.workers().length,
        ...inPage,
        heap: JSHeapUsedSize,
      };
    };
    const { heap: heapBefore, ...before } = await measure(WARM_UP);
    const { heap: heapAfter, ...after } = await measure(VISITS);
    for (const name of Object.keys(before))
      atMost(`${title}: growth in ${name} over ${VISITS} visits`, after[name] - before[name], 0);
    // The engine's own compiled code lives on this heap too, so it is never exactly still.
    note(`${title}: JavaScript heap`, `${(heapBefore / 1e6).toFixed(2)} to ${(heapAfter / 1e6).toFixed(2)} MB`);
  });
}
