// Väsenjakt with nothing but a keyboard, at 200% zoom.

import { button, expect, expectAccessible, open, tabTo, test, ZOOMED } from "./support/index.js";
import { field, heading, leavePractice, PASSWORD, withoutWebGl } from "./support/vasenjakt.js";
import { atLevel4, battle, fight, GYM_DAY, keys, savedPlayer, showResult } from "./support/vasenjakt-gym.js";
import { nearest } from "./support/vasenjakt-map.js";
import { ball, caughtCard, hint, stopClock } from "./support/vasenjakt-throw.js";

test.use(ZOOMED);

test.beforeEach(async ({ context, page }) => {
  await withoutWebGl(context);
  await page.clock.install({ time: GYM_DAY });
  await page.emulateMedia({ reducedMotion: "reduce" });
});

const press = (page, name) => tabTo(page, button(page, name), "Enter");

async function type(page, name, text) {
  await tabTo(page, field(page, name));
  await page.keyboard.type(text);
}

async function walkTo(page, kind, arrived) {
  await tabTo(page, nearest(page, kind), "Enter");
  while (!(await arrived.isVisible())) await page.clock.runFor(2000);
}

async function catchIt(page) {
  while (!(await caughtCard(page).isVisible())) {
    await expect(ball(page)).toBeFocused();
    await expect(ball(page)).toBeInViewport({ ratio: 0.5 });
    await expect(hint(page)).toBeInViewport();
    await page.keyboard.press("Enter");
    await page.clock.runFor(6000);
  }
  await press(page, "To the map");
}

test("an account is made", async ({ page }) => {
  await open(page, "#/vasenjakt");
  await press(page, /^Go hunting outdoors/);
  await press(page, "Allow location and camera");
  await press(page, "Continue");
  await type(page, "E-mail", "asa@example.com");
  await type(page, "Password", PASSWORD);
  await page.keyboard.press("Enter");
  await tabTo(page, page.getByRole("switch", { name: "The code is on paper or in a file" }), "Space");
  await press(page, "I have saved it");
  await type(page, "Name", "Åsa");
  await press(page, "OK");
  await expect(heading(page, "Choose your first creature")).toBeVisible();
});

test("from a first visit to a starter, a stop and an egg", async ({ page }) => {
  await open(page, "#/vasenjakt");
  await press(page, /^Practise right here/);
  await type(page, "Name", "Åsa");
  await press(page, "OK");
  await press(page, /^Moss Wight/);
  await catchIt(page);
  await expectAccessible(page, ["light"]);

  await walkTo(page, "stop", button(page, "Spin"));
  await press(page, "Spin");
  await expect(page.getByRole("dialog").getByRole("status")).toContainText("+50 XP");
  await press(page, "Back to the map");
  await press(page, "Menu");
  await press(page, "Items");
  await press(page, /^Incubate/);
  await expect(page.getByRole("dialog")).toContainText(/0\.00 of \d+ km/);
});

test("from a wild catch to a team, a won gym and its award", async ({ page }) => {
  await leavePractice(page, atLevel4);
  await open(page, "#/vasenjakt");
  await press(page, /^Practise/);
  await walkTo(page, "creature", ball(page));
  await catchIt(page);
  await press(page, "Continue");

  await walkTo(page, "gym", heading(page, "Choose your team"));
  await press(page, /^Oaks/);
  await press(page, "Join");
  await press(page, "Challenge");
  await tabTo(page, button(page, "Start battle"));
  await stopClock(page);
  await page.keyboard.press("Enter");
  await expect(battle(page)).toBeVisible();
  await page.clock.runFor(1600);
  for (const part of await battle(page).getByRole("meter").or(battle(page).getByRole("button")).all()) {
    await expect(part).toBeInViewport({ ratio: 0.9 });
  }
  await fight(page, keys(page));
  await showResult(page);
  await press(page, "Leave a defender");
  await press(page, "Leave it here");
  await press(page, "To the map");

  const { coins } = (await savedPlayer(page)).bag;
  await press(page, "Menu");
  await press(page, /^Shop/);
  await press(page, "Collect award");
  await expect.poll(async () => (await savedPlayer(page)).bag.coins).toBeGreaterThan(coins);
});
