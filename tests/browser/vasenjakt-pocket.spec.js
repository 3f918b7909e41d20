// Väsenjakt's pocket mode: a black screen under which the walk goes on.

import { button, expect, expectAccessible, PHONE, test } from "./support/index.js";
import { centre, pointer } from "./support/pointer.js";
import { STOP_NAME } from "./support/streets.js";
import { openMenu, withoutWebGl } from "./support/vasenjakt.js";
import {
  answerTiles,
  fakeGps,
  gpsUse,
  HOME,
  moved,
  nearest,
  resumeWalk,
  sendFix,
  sendLocationError,
  shareOfColour,
} from "./support/vasenjakt-map.js";
import { stopClock } from "./support/vasenjakt-throw.js";

const pocket = (page) => page.getByRole("dialog", { name: "Pocket mode" });
const ring = (page) => button(page, "Hold here to wake");

/** Walks east along the street through `HOME`, between two distances from it, with a fix every ten seconds. */
async function walk(page, from, to) {
  for (let east = from; east <= to; east += 15) {
    await page.clock.fastForward(10_000);
    await sendFix(page, moved(HOME, east), { speed: 1.5 });
  }
}

test.use(PHONE);
test.beforeEach(async ({ page, context }) => {
  await Promise.all([answerTiles(context), fakeGps(context), withoutWebGl(context)]);
  await context.addInitScript(() => {
    const signals = { buzzes: 0, tones: 0 };
    const { start } = OscillatorNode.prototype;
    navigator.vibrate = () => ++signals.buzzes > 0;
    OscillatorNode.prototype.start = function (...when) {
      signals.tones++;
      return start.apply(this, when);
    };
    window.signals = signals;
  });
  await page.clock.install();
  await resumeWalk(page);
  await sendFix(page, moved(HOME, -60));
  await expect(nearest(page, "gym")).toBeVisible();
  await button(page, "Pocket").tap();
  await expect(ring(page)).toBeVisible();
});

test("it is black, keeps the screen on and counts the steps", async ({ page }) => {
  await expectAccessible(page);
  expect(await shareOfColour(page, [0, 0, 0])).toBeGreaterThan(0.96);
  await walk(page, -45, 240);
  expect(await gpsUse(page)).toEqual({ watches: 1, locks: 1 });
  await ring(page).press("Enter");
  await openMenu(page, "Items");
  await expect(page.getByRole("dialog")).toContainText(/1\.0[3-5] of 2 km/);
});

test("it ignores taps, swipes and short holds, and wakes when the ring is held", async ({ page }) => {
  await stopClock(page);
  const [finger, middle] = [await pointer(page), await centre(ring(page))];
  const press = async (at, milliseconds, end = at) => {
    await finger.down(at);
    if (end !== at) await finger.move(end);
    await page.clock.runFor(milliseconds);
    await finger.up(end);
    await page.clock.runFor(400);
  };
  for (const x of [4, 30, 180, 330]) {
    for (const y of [4, 25, 90, 700]) await press({ x, y }, 50);
  }
  await press(middle, 50);
  await press(middle, 1200);
  await press(middle, 1200);
  await press({ x: 60, y: 600 }, 3000);
  await press({ x: 180, y: 120 }, 100, { x: 180, y: 700 });
  await expect(pocket(page)).toBeVisible();

  await press(middle, 1600);
  await expect(pocket(page)).toBeHidden();
  // The finger that lifts presses nothing on the screen that it woke.
  await expect(page.locator("dialog[open], .encounter, .gym-visit")).toHaveCount(0);
  await expect(button(page, "Menu")).toBeVisible();
});

test("it buzzes and chimes when something comes within reach, and says what", async ({ page }) => {
  const signals = () => page.evaluate(() => window.signals);
  await walk(page, -45, -45);
  await expect(pocket(page)).not.toContainText(STOP_NAME);
  const before = await signals();
  await walk(page, -30, -15);
  await expect(pocket(page).getByRole("status")).toContainText(STOP_NAME);
  const after = await signals();
  expect(after.buzzes).toBeGreaterThan(before.buzzes);
  expect(after.tones).toBeGreaterThan(before.tones);
});

test("an egg that hatches waits until the screen is woken", async ({ page }) => {
  await walk(page, -45, 1260);
  await expect(page.locator("dialog[open]")).toHaveCount(1);
  await ring(page).press("Enter");
  await expect(page.getByRole("dialog", { name: /hatch/i })).toBeVisible();
});

test("it does not claim to count steps when the position is lost", async ({ page }) => {
  await sendLocationError(page, 2);
  await page.clock.fastForward(65_000);
  await expect(pocket(page).getByRole("status")).toContainText("position");
  await expect(pocket(page)).not.toContainText("Your steps count");
});
