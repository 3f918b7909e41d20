// Väsenjakt on a device that lets it down: a lost position, a screen that may sleep, and graphics that fail.

import { button, expect, test } from "./support/index.js";
import { STOP_NAME } from "./support/streets.js";
import { closeDialog, openMenu, resumePractice, withoutWebGl } from "./support/vasenjakt.js";
import {
  alert,
  answerTiles,
  drawnStreet,
  fakeGps,
  gpsUse,
  HOME,
  moved,
  nearby,
  resumeWalk,
  sendFix,
  sendLocationError,
  travelTo,
  withinReach,
} from "./support/vasenjakt-map.js";
import { stopClock } from "./support/vasenjakt-throw.js";

const status = (page, text) => page.getByRole("status").filter({ hasText: text });
const expectStreets = (page) => expect.poll(() => drawnStreet(page)).toBeGreaterThan(0.2);

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });
test.beforeEach(({ context }) => Promise.all([answerTiles(context), fakeGps(context)]));

test("a position that is lost for a minute is told, and a short error is not", async ({ page, context }) => {
  await withoutWebGl(context);
  await page.clock.install();
  await resumeWalk(page);
  await sendFix(page, HOME);
  await expect(withinReach(page)).toContainText(STOP_NAME);
  await stopClock(page);
  for (const code of [2, 3, 2]) {
    for (let seconds = 0; seconds < 50; seconds += 10) {
      await sendLocationError(page, code);
      await page.clock.fastForward(10_000);
      expect(await page.locator(".map-trouble").count()).toBe(0);
    }
    await sendFix(page, HOME);
  }
  for (const code of [2, 3]) {
    await sendLocationError(page, code);
    await page.clock.fastForward(65_000);
    await expect(alert(page, "has lost your position")).toBeVisible();
    await expect(button(page, "Practise instead")).toBeVisible();
    await sendFix(page, HOME);
    await expect(page.locator(".map-trouble")).toHaveCount(0);
  }
});

test("a wake lock that is refused or taken back is told, and asked for at the next tap", async ({ page, context }) => {
  await withoutWebGl(context);
  await context.addInitScript(() => addEventListener("DOMContentLoaded", () => (window.gps.refusesLocks = true)));
  await resumeWalk(page);
  const warning = status(page, "The screen may go to sleep");
  const tap = () => nearby(page).getByRole("heading").first().tap();
  await expect(warning).toBeVisible();
  await tap();
  await expect(warning).toBeVisible();

  await page.evaluate(() => (window.gps.refusesLocks = false));
  for (let round = 0; round < 2; round++) {
    expect(await gpsUse(page)).toMatchObject({ locks: 0 });
    await tap();
    await expect(warning).toBeHidden();
    await tap();
    expect(await gpsUse(page)).toMatchObject({ locks: 1 });
    await page.evaluate(() => [...window.gps.held][0].release());
    await expect(warning).toBeVisible();
  }
  await page.evaluate(() => (window.gps.refusesLocks = true));
  await button(warning, "Dismiss").tap();
  await expect(warning).toBeHidden();
});

test("the map comes back when its graphics are lost, and after three losses the list takes over", async ({ page }) => {
  const canvas = page.locator(".map-ground canvas");
  const loseGraphics = async () => {
    const lost = await canvas.elementHandle();
    await lost.evaluate((canvas) => canvas.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext());
    await sendFix(page, moved(HOME, 1), { speed: 1 });
    await expect.poll(() => lost.evaluate((canvas) => canvas.isConnected)).toBe(false);
  };
  await resumeWalk(page);
  await sendFix(page, HOME);
  await expectStreets(page);
  await loseGraphics();
  await expectStreets(page);

  await openMenu(page, "Items");
  await loseGraphics();
  await closeDialog(page);
  await expectStreets(page);

  await loseGraphics();
  await expect(status(page, "cannot keep drawing the map")).toBeVisible();
  await expect(canvas).toHaveCount(0);
  await expect(withinReach(page)).toContainText(STOP_NAME);
  await button(page, "Draw the map again").tap();
  await expectStreets(page);
});

for (const file of ["maplibre-gl.js", "maplibre-gl-worker.js", "map/style.json"]) {
  test(`a failed download of ${file} is not blamed on WebGL2, and can be tried again`, async ({
    page,
    context,
    allowedErrors,
  }) => {
    allowedErrors.push(/Failed to load resource/);
    const isTheFile = (url) => url.hostname === "127.0.0.1" && url.pathname.endsWith(file);
    await context.route(isTheFile, (route) => route.abort());
    await resumePractice(page);
    await expect(status(page, "What draws the map has not arrived")).toContainText("the server cannot be reached");
    await expect(page.getByText("WebGL2")).toHaveCount(0);
    await travelTo(page, HOME);
    await expect(withinReach(page)).toContainText(STOP_NAME);

    await context.unroute(isTheFile);
    await button(page, "Draw the map again").tap();
    await expectStreets(page);
  });
}
