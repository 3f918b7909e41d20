// A game that shows its first button can be played, while its second wasm file is still on the way.

import { column, discs } from "./support/fyra-i-rad.js";
import { expect, open, test } from "./support/index.js";
import { openStill, say, start } from "./support/riket.js";

test.beforeEach(({ page }) => page.route("**/*_later.wasm", () => {}));

test("Fyra i rad's computer answers without the second file", async ({ page }) => {
  await open(page, "#/fyra-i-rad?p2=easy&seed=test");
  await column(page, 4).click();
  await expect(discs(page)).toHaveCount(2);
});

test("Riket shows its controls and obeys a command without the second file", async ({ page }) => {
  await openStill(page);
  await start(page);
  await expect(page.locator(".tray .exits button").first()).toBeVisible();
  await say(page, "look", "wallet");
});
