// Steps on Väsenjakt's map screen, a stand-in for the tile host, and a stand-in for the device's GPS.

import { existsSync, readFileSync } from "node:fs";
import { button, expect, open, sample } from "./index.js";
import { streets } from "./streets.js";
import { databaseSave, EMAIL, logIn } from "./vasenjakt.js";

export const TILE_HOST = "https://tiles.openfreemap.org";
/** The middle of tile 9014/4818. In `streets` a stop stands here, where two streets cross. */
export const HOME = { latitude: 59.327585, longitude: 18.07251 };
export const HOME_TILE = "9014/4818";

/** A position so many metres east and north of another. */
export const moved = ({ latitude, longitude }, east, north = 0) => ({
  latitude: latitude + north / 111_195,
  longitude: longitude + east / 111_195 / Math.cos((latitude * Math.PI) / 180),
});

/** A folder of real tiles among the outside test data, if it is there. */
export const realTiles = (city) => [`../shared/data/geo/tiles/${city}`].find(existsSync);

export const fromFolder = (folder) => (tile) =>
  existsSync(`${folder}/14/${tile}.pbf`) ? readFileSync(`${folder}/14/${tile}.pbf`) : Buffer.alloc(0);

/**
 * Answers for OpenFreeMap. `host.tile("X/Y")` gives a body, or an HTTP status, and can be replaced in mid-test.
 * `host.requests` lists the tiles asked for.
 */
export async function answerTiles(context, tile = streets) {
  const host = { tile, requests: [] };
  const headers = { "access-control-allow-origin": "*" };
  await context.route(`${TILE_HOST}/**`, (route) => {
    const [, wanted] = route
      .request()
      .url()
      .split(/\/planet\/this-week\/14\/(\d+\/\d+)\.pbf$/);
    if (route.request().url() === `${TILE_HOST}/planet`) {
      return route.fulfill({ headers, json: { tiles: [`${TILE_HOST}/planet/this-week/{z}/{x}/{y}.pbf`] } });
    }
    host.requests.push(wanted);
    const answer = host.tile(wanted);
    return route.fulfill(typeof answer === "number" ? { headers, status: answer } : { headers, body: answer });
  });
  return host;
}

/** Replaces the browser's location and wake lock with ones that `sendFix` and `sendLocationError` drive. */
export const fakeGps = (context) =>
  context.addInitScript(() => {
    const gps = { watches: new Map(), started: 0, held: new Set(), refusesLocks: false };
    const end = (lock) => lock.dispatchEvent(new Event("release"));
    const geolocation = {
      watchPosition(found, failed) {
        gps.watches.set(++gps.started, { found, failed });
        return gps.started;
      },
      clearWatch: (id) => gps.watches.delete(id),
      getCurrentPosition: (found) => found({ coords: {}, timestamp: Date.now() }),
    };
    const request = async () => {
      if (gps.refusesLocks) throw new DOMException("not now", "NotAllowedError");
      const lock = Object.assign(new EventTarget(), { release: () => gps.held.delete(lock) && end(lock) });
      gps.held.add(lock);
      return lock;
    };
    Object.defineProperties(navigator, { geolocation: { value: geolocation }, wakeLock: { value: { request } } });
    window.gps = gps;
  });

/** Sends one fix to every watch. Its time is the page's clock unless given. */
export const sendFix = (page, at, { accuracy = 5, timestamp } = {}) =>
  page.evaluate(
    ([coords, timestamp]) => {
      for (const { found } of window.gps.watches.values()) found({ coords, timestamp: timestamp ?? Date.now() });
    },
    [{ ...at, accuracy }, timestamp],
  );

export const sendLocationError = (page, code) =>
  page.evaluate((code) => {
    for (const { failed } of window.gps.watches.values()) failed({ code });
  }, code);

export const gpsUse = (page) => page.evaluate(() => ({ watches: window.gps.watches.size, locks: window.gps.held.size }));

/** Logs in to the sample account and reads its news, which leaves it on the map of a real walk. */
export async function resumeWalk(page) {
  await page.goto("./licences.txt");
  await databaseSave(page, `account.${EMAIL}`, sample("vasenjakt-account-v1.json"));
  await open(page, "#/vasenjakt");
  await logIn(page);
  for (const news of [/Level up/, /hatch/i]) await button(page.getByRole("dialog", { name: news }), "Close").click();
}

export const nearby = (page) => page.getByRole("region", { name: "Nearby" });
export const withinReach = (page) => nearby(page).getByRole("list", { name: "Within reach" });

/** The first row of the nearby list for a "creature", a "stop" or a "gym". */
export const nearest = (page, kind) => nearby(page).locator(`button.${kind}`).first();

/** Opens the nearest of a kind. In practice mode the avatar walks there first, which needs a running clock. */
export async function visit(page, kind) {
  const folded = nearby(page).getByRole("button", { expanded: false });
  await expect(nearby(page)).toBeVisible();
  if (await folded.count()) await folded.click();
  await nearest(page, kind).click();
}

/** Spins the nearest stop and goes back to the map. */
export async function spinStop(page) {
  await visit(page, "stop");
  await button(page, "Spin").click();
  await expect(page.getByRole("dialog").getByRole("status")).toContainText("+50 XP");
  await button(page, "Back to the map").click();
}
