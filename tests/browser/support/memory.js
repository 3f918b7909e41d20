// Steps for playing Memory as a person does: by what the tiles show.

import { button, expect, open } from "./index.js";

/** Long enough for any two tiles to turn back or vanish. */
const JUDGING_MS = 1800;

export const tiles = (page) => button(page, /^Tile \d+,/);
export const faceDown = (page) => button(page, /^Tile \d+, face down,/);
export const tile = (page, number) => button(page, new RegExp(`^Tile ${number},`));

/** Opens Memory with a clock that moves only when told to. */
export async function openPaused(page, query = "") {
  await page.clock.install({ time: "2027-01-05T09:00:00" });
  await open(page, `#/memory${query}`);
  await page.clock.pauseAt("2027-01-05T10:00:00");
}

export const byMouse = (page, number) => tile(page, number).click();
export const byTouch = (page, number) => tile(page, number).tap();

/** Fails if the focus is not on a tile. */
export async function byKeyboard(page, number) {
  const focused = () => page.evaluate(() => Number(document.activeElement.ariaLabel.match(/^Tile (\d+)/)[1]));
  for (let at = await focused(); at !== number; at = await focused()) {
    await page.keyboard.press(at < number ? "ArrowRight" : "ArrowLeft");
  }
  await page.keyboard.press(number % 2 ? "Enter" : "Space");
}

/** Turns a tile and reads its face. */
export async function turn(page, number, press = byMouse) {
  await press(page, number);
  await expect(tile(page, number)).not.toHaveAccessibleName(/face down/);
  const name = await tile(page, number).getAttribute("aria-label");
  return name.replace(/^Tile \d+, |, row \d+, column \d+$/g, "");
}

/** Clears the table with a flawless memory, and returns the faces in table order. */
export async function playToEnd(page, press, belong = (one, other) => one === other) {
  await expect(tile(page, 1)).toBeVisible();
  let left = Array.from({ length: await tiles(page).count() }, (_, index) => index + 1);
  const faces = [];
  const partner = (of) => left.find((other) => other !== of && faces[other] && belong(faces[of], faces[other]));
  const unseen = () => left.find((number) => !faces[number]);
  while (left.length > 0) {
    const first = left.find((number) => faces[number] && partner(number)) ?? unseen();
    faces[first] = await turn(page, first, press);
    const second = partner(first) ?? unseen();
    faces[second] = await turn(page, second, press);
    if (belong(faces[first], faces[second])) left = left.filter((number) => number !== first && number !== second);
    await page.clock.runFor(left.length > 0 ? JUDGING_MS : 1000);
  }
  await expect(page.getByText("Game over")).toBeVisible();
  return faces.slice(1);
}
