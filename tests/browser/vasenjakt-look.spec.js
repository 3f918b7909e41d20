// How Väsenjakt looks: a battle's effects, and the map's light.

import { expect, PHONE, test } from "./support/index.js";
import { withoutWebGl } from "./support/vasenjakt.js";
import { battle, bestMove, challenge, fight, GYM_DAY, keys, resumeAsOak } from "./support/vasenjakt-gym.js";
import { answerTiles, fakeGps, HOME, resumeWalk, sendFix, shareOfColour } from "./support/vasenjakt-map.js";

test.use(PHONE);

for (const reducedMotion of ["no-preference", "reduce"]) {
  test(`a special attack and a victory are shown, with the motion setting ${reducedMotion}`, async ({
    page,
    context,
  }) => {
    await withoutWebGl(context);
    await page.clock.install({ time: GYM_DAY });
    await page.emulateMedia({ reducedMotion });
    await resumeAsOak(page);
    await challenge(page);
    const moves = keys(page);
    for (let move = await bestMove(page); move !== "special"; move = await bestMove(page)) {
      await moves[move]();
      await page.clock.runFor(500);
    }
    await moves.special();
    await page.clock.runFor(700);
    const special = page.locator(".blow.by-own[data-special]");
    await expect(special.locator(".eruption")).toHaveCSS("background-image", /effects\/\w+-special\.svg/);
    await expect(special.locator("span")).toHaveText(await page.locator(".battle-buttons .special small").innerText());

    await fight(page, moves);
    await expect(battle(page).getByText("Victory!")).toBeVisible();
    await expect(page.locator(".actor.foe .star").first()).toBeVisible();
    const isMoving = await battle(page).evaluate((battle) => battle.getAnimations({ subtree: true }).length > 0);
    expect(isMoving).toBe(reducedMotion !== "reduce");
  });
}

test("the real map has trees, and turns to evening light", async ({ page, context }) => {
  await Promise.all([answerTiles(context), fakeGps(context)]);
  await page.clock.install({ time: GYM_DAY });
  await resumeWalk(page);
  await sendFix(page, HOME);
  const [land, landInShade, eveningLand] = [
    [0xcd, 0xe6, 0xa5],
    [0xb5, 0xcc, 0x9c],
    [0xcf, 0xd4, 0x8c],
  ];
  // The tile has nothing but streets, so only scenery casts shadows.
  await expect.poll(() => shareOfColour(page, landInShade)).toBeGreaterThan(0.001);
  await page.clock.fastForward("08:00:00");
  await expect.poll(() => shareOfColour(page, eveningLand)).toBeGreaterThan(0.1);
  expect(await shareOfColour(page, land)).toBeLessThan(0.001);
});
