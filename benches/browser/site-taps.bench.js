import { setTimeout as pause } from "node:timers/promises";
import { expect, PHONE, test } from "../../tests/browser/support/index.js";
import { generator } from "../../tests/browser/support/monkey.js";
import { metrics, PLAY } from "./play.js";
import { atMost, note, percentile } from "./report.js";

const TAPS = Number(process.env.TAPS ?? 100);
/** A quicker second tap would be ignored as a slip. */
const SLIP_MS = 350;

test.use(PHONE);

/** Times each tap until the frame with the game's answer is on the screen. Runs in the page. */
function timeTaps(selector) {
  window.answered = [];
  const answers = () => [...document.querySelectorAll(selector)];
  // Element Timing tells when a new text was drawn. One is put in the same frame as the answer.
  const corner = document.body.appendChild(document.createElement("div"));
  corner.style.cssText = "position: fixed; inset: 0; width: 20px; height: 20px; contain: strict; pointer-events: none";
  const record = ({ renderTime, identifier }) => window.answered.push(renderTime - Number(identifier));
  new PerformanceObserver((list) => list.getEntries().forEach(record)).observe({ type: "element" });

  let tap;
  addEventListener("pointerdown", ({ timeStamp }) => (tap = { timeStamp, before: answers() }), true);
  new MutationObserver(() => {
    if (!tap) return;
    const now = answers();
    const isNewGame = now.length === 0 && tap.before.length > 0;
    if (!isNewGame && now.every((answer) => tap.before.includes(answer))) return;
    const mark = Object.assign(document.createElement("div"), { textContent: "." });
    mark.setAttribute("elementtiming", tap.timeStamp);
    corner.replaceChildren(mark);
    tap = undefined;
  }).observe(document.body, { subtree: true, childList: true, attributes: true });
}

/** The middle of one of the controls in view, once there is one. Runs in the page. */
function middleOfOne([selector, share, [busy, count]]) {
  if (busy && document.querySelectorAll(busy).length >= count) return;
  const isFullColumn = (control) => control.ariaLabel?.match(/red|yellow/g)?.length === 6;
  const controls = [...document.querySelectorAll(selector)].filter((control) => !isFullColumn(control));
  const inView = controls.flatMap((control) => {
    const { x, y, width, height } = control.getBoundingClientRect();
    const middle = [x + width / 2, y + height / 2];
    return control.contains(document.elementFromPoint(...middle)) ? [middle] : [];
  });
  return inView[Math.floor(share * inView.length)];
}

/** Taps at random with the processor slowed, and prints the median. Returns the time that 95% stay within. */
async function tapAround(page, browser, name, { moves, busyWith = [], answers }) {
  const random = generator(1);
  await page.evaluate(timeTaps, answers);
  await browser.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  for (let count = 1; count <= TAPS; count++) {
    // Uneven, so that taps meet the games' animations and timers at every stage.
    await page.waitForFunction(middleOfOne, [moves, 0, busyWith], { polling: 100 });
    await pause(50 + 500 * random());
    const middle = await page.waitForFunction(middleOfOne, [moves, random(), busyWith], { polling: 100 });
    // A locator's tap would add Playwright's own checks to the handling of the event.
    await page.touchscreen.tap(...(await middle.jsonValue()));
    await pause(SLIP_MS);
    await expect.poll(() => page.evaluate(() => window.answered.length), "taps that were answered").toBe(count);
  }
  await browser.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  const times = await page.evaluate(() => window.answered);
  note(`${name}: the median tap until its answer is painted`, `${percentile(times, 0.5).toFixed(0)} ms`);
  return Math.round(percentile(times, 0.95));
}

// What the browser and the machine take by themselves, right now.
test("a bare page: taps", async ({ page, context }) => {
  await page.setContent(`<meta name="viewport" content="width=device-width" />
    <button onclick="this.innerHTML = '<b>' + Date.now() + '</b>'">Tap</button>`);
  const play = { moves: "button", answers: "b" };
  const slow = await tapAround(page, await context.newCDPSession(page), "a bare page", play);
  note("a bare page: 95% of taps", `${slow} ms`);
});

for (const [route, play] of Object.entries(PLAY)) {
  test(`${route}: taps and idling`, async ({ page, context }) => {
    await play.begin(page);
    const browser = await context.newCDPSession(page);
    await browser.send("Performance.enable");
    const slow = await tapAround(page, browser, route, play);
    atMost(`${route}: 95% of taps until the answer is painted, CPU slowed 4 times`, slow, 100, " ms");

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
