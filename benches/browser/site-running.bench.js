import { column, status } from "../../tests/browser/support/fyra-i-rad.js";
import { button, expect, GAMES, open, PHONE, test } from "../../tests/browser/support/index.js";
import { faceDown } from "../../tests/browser/support/memory.js";
import { resumePractice } from "../../tests/browser/support/vasenjakt.js";
import { atLeast, atMost, note } from "./report.js";

const TAPS = 60;
const VISITS = 100;
const WARM_UP = 20;

test.use(PHONE);

/** For each game: a way into play, and the nth tap there. */
const PLAY = {
  memory: {
    async begin(page) {
      await open(page, "#/memory?tiles=36&seed=bench");
      await button(page, "Start").tap();
    },
    async tap(page, count) {
      await faceDown(page)
        .nth(count % 7)
        .tap();
      if (count % 2) await page.waitForTimeout(1_300);
    },
  },
  "fyra-i-rad": {
    begin: (page) => open(page, "#/fyra-i-rad?p2=easy&seed=bench"),
    async tap(page, count) {
      const isOver = /wins|Draw/.test(await status(page).textContent());
      await (isOver ? button(page, "Play again") : column(page, 1 + ((count * 3) % 7))).tap();
      await expect(status(page)).not.toContainText("thinking");
    },
  },
  riket: {
    async begin(page) {
      await open(page, "#/riket?seed=bench");
      await button(page, /^Start/).tap();
    },
    async tap(page, count) {
      const offered = page.locator(
        '.controls :is(.throws, .tokens, .deeds, .exits) button:not([aria-disabled="true"])',
      );
      await offered.nth((count * 5) % (await offered.count())).tap();
    },
  },
};

async function metrics(browser) {
  const { metrics } = await browser.send("Performance.getMetrics");
  return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
}

for (const [route, { begin, tap }] of Object.entries(PLAY)) {
  test(`${route}: taps and idling`, async ({ page, context }) => {
    await begin(page);
    const browser = await context.newCDPSession(page);
    await browser.send("Performance.enable");
    // Event Timing reports the time from a tap to the next paint, for taps of 16 ms or more.
    await page.evaluate(() => {
      window.slowTaps = new Map();
      const record = ({ interactionId: id, duration }) =>
        id && window.slowTaps.set(id, Math.max(duration, window.slowTaps.get(id) ?? 0));
      new PerformanceObserver((list) => list.getEntries().forEach(record)).observe({
        type: "event",
        durationThreshold: 16,
      });
    });
    await browser.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    for (let count = 0; count < TAPS; count++) {
      await tap(page, count);
      await page.waitForTimeout(250);
    }
    await browser.send("Emulation.setCPUThrottlingRate", { rate: 1 });
    const slow = await page.evaluate(() => [...window.slowTaps.values()]);
    atLeast(
      `${route}: taps painted within 50 ms, CPU slowed 4 times`,
      100 - (100 * slow.filter((ms) => ms > 50).length) / TAPS,
      95,
      "%",
    );
    note(`${route}: slowest tap`, `${Math.max(0, ...slow)} ms`);

    // Riket's clock is meant to run, so its idle state is the pause after a reload.
    if (route === "riket") await page.reload();
    await page.waitForTimeout(6_000);
    const before = await metrics(browser);
    await page.waitForTimeout(5_000);
    const after = await metrics(browser);
    const work = ["ScriptDuration", "LayoutDuration", "RecalcStyleDuration"].reduce(
      (sum, name) => sum + after[name] - before[name],
      0,
    );
    atMost(`${route}: script, style and layout in 5 idle seconds`, 1_000 * work, 0, " ms");
  });
}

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

for (const { route, title } of GAMES) {
  test(`${route}: entering and leaving`, async ({ page, context }) => {
    await page.addInitScript(countTimers);
    await (PLAY[route]?.begin ?? resumePractice)(page);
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
        if (game === "vasenjakt") {
          (await until(".way:nth-of-type(2)")).click();
          await until(".maplibregl-canvas");
        }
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
      const inPage = await page.evaluate(async (game) => {
        const bytes = async (name) =>
          (await (await window.spelhyllan.importModule(`page-${name}.js`)).default()).memory.buffer.byteLength;
        return { timers: window.pending.size, "wasm bytes": (await bytes(game)) + (await bytes("shelf")) };
      }, route);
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
