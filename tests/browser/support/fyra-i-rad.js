import { button, expect } from "./index.js";

export const column = (page, number) => button(page, new RegExp(`^Column ${number}`));
export const discs = (page) => page.locator("[data-disc]");
export const status = (page) => page.getByRole("status");

/** Plays a move string for humans, by "click", "tap" or "key". */
export async function playMoves(page, moves, how = "click") {
  for (const number of moves) {
    const before = await discs(page).count();
    await (how === "key" ? page.keyboard.press(number) : column(page, number)[how]());
    await expect(discs(page).nth(before)).toBeAttached();
  }
}

/** Plays the leftmost open column against a computer until the game ends. */
export async function playToTheEnd(page, how = "click") {
  for (;;) {
    await expect(status(page)).toContainText(/to move|wins|Draw/);
    if (!/to move/.test(await status(page).textContent())) return;
    const labels = await page.locator(".column").evaluateAll((all) => all.map((one) => one.ariaLabel));
    await playMoves(page, String(1 + labels.findIndex((label) => (label.match(/red|yellow/g) ?? []).length < 6)), how);
  }
}
