import { setTimeout as pause } from "node:timers/promises";
import { expect, PHONE, test } from "../../tests/browser/support/index.js";
import { generator } from "../../tests/browser/support/monkey.js";
import { metrics, PLAY } from "./play.js";
import { atLeast, atMost, note, percentile } from "./report.js";

const TAPS = 100;

test.use(PHONE);

/** Times each tap to its first paint, and to the frame with the game's answer. Runs in the page. */
function timeTaps() {
  // Event Timing leaves out taps that are painted within 16 ms.
  window.painted = new Map();
  const record = ({ interactionId: id, duration }) =>
    id && window.painted.set(id, Math.max(duration, window.painted.get(id) ?? 0));
  new PerformanceObserver((list) => list.getEntries().forEach(record)).observe({
    type: "event",
    durationThreshold: 16,
  });

  window.earlierTaps = performance.interactionCount;
  window.answered = [];
  let lifted, waiting;
  addEventListener("pointerup", (event) => (lifted = event.timeStamp), true);
  addEventListener("click", () => (waiting = lifted), true);
  new MutationObserver(() => {
    const tapped = waiting;
    waiting = undefined;
    if (tapped) requestAnimationFrame(() => setTimeout(() => window.answered.push(performance.now() - tapped)));
  }).observe(document.body, { subtree: true, childList: true, attributes: true });
}

/** The middle of one of the controls in view, once there is one. Runs in the page. */
function middleOfOne([selector, share, [busy, count]]) {
  if (busy && document.querySelectorAll(busy).length >= count) return;
  const boxes = [...document.querySelectorAll(selector)].map((control) => control.getBoundingClientRect());
  const middles = boxes.map(({ x, y, width, height }) => [x + width / 2, y + height / 2]);
  const inView = middles.filter(([x]) => x > 0 && x < innerWidth);
  return inView[Math.floor(share * inView.length)];
}

/** Taps at random with the processor slowed, and prints the times. Returns the share painted within 50 ms. */
async function tapAround(page, browser, name, { moves, busyWith = [] }) {
  const random = generator(1);
  await page.evaluate(timeTaps);
  await browser.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  for (let count = 0; count < TAPS; count++) {
    const middle = await page.waitForFunction(middleOfOne, [moves, random(), busyWith], { polling: 100 });
    const at = await middle.jsonValue();
    // Uneven, so that taps meet the games' animations and timers at every stage.
    await pause(50 + 500 * random());
    // A locator's tap would add Playwright's own checks to the handling of the event.
    await page.touchscreen.tap(...at);
    await pause(250);
  }
  await browser.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  const [timed, answered] = await page.evaluate(() => [[...window.painted.values()], window.answered]);
  const counted = await page.evaluate(() => performance.interactionCount - window.earlierTaps);
  expect(counted, "taps that Event Timing saw").toBe(TAPS);
  const painted = [...Array(Math.max(0, TAPS - timed.length)).fill(0), ...timed];
  const spread = (times) =>
    `median ${percentile(times, 0.5).toFixed(0)} ms, 95% within ${percentile(times, 0.95).toFixed(0)} ms`;
  note(`${name}: from a tap to its first paint`, spread(painted));
  note(`${name}: from a tap to the frame with the game's answer`, spread(answered));
  return (100 * painted.filter((ms) => ms <= 50).length) / painted.length;
}

// What the browser and the machine take by themselves, right now.
test("a bare page: taps", async ({ page, context }) => {
  await page.setContent(
    `<meta name="viewport" content="width=device-width" /><button onclick="this.append('.')">Tap</button>`,
  );
  await tapAround(page, await context.newCDPSession(page), "a bare page", { moves: "button" });
});

for (const [route, play] of Object.entries(PLAY)) {
  test(`${route}: taps and idling`, async ({ page, context }) => {
    await play.begin(page);
    const browser = await context.newCDPSession(page);
    await browser.send("Performance.enable");
    const share = await tapAround(page, browser, route, play);
    atLeast(`${route}: taps painted within 50 ms, CPU slowed 4 times`, share, 95, "%");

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
