import { expect, GAMES, test } from "./support/index.js";
import { monkey } from "./support/monkey.js";
import { leavePractice } from "./support/vasenjakt.js";

const ACTIONS = Number(process.env.MONKEY_ACTIONS ?? 2_000);
const SEED = Number(process.env.MONKEY_SEED ?? 1);
/** Playwright grows slower with every step of a test, so a long run is several, each with the next seed. */
const ROUND = 2_000;

test.use({ viewport: { width: 360, height: 740 }, hasTouch: true });

for (let done = 0; done < ACTIONS; done += ROUND) {
  const [seed, count] = [SEED + done / ROUND, Math.min(ROUND, ACTIONS - done)];
  for (const { route, title } of GAMES) {
    test(`${title} survives ${count} random actions, seed ${seed}`, async ({ page, context, allowedErrors }) => {
      test.setTimeout(count * 400);
      // The monkey may ask for the real map. It gets a host that is down.
      await context.route("https://*/**", (request) => request.abort());
      allowedErrors.push(/Failed to load resource.* https:/);
      await page.clock.install({ time: new Date("2026-06-01T12:00:00Z") });
      // Past the start and at the level that opens the gyms, so that all of the game is within reach.
      if (route === "vasenjakt") await leavePractice(page, (player) => Object.assign(player, { xp: 10_000 }));
      await monkey(page, route, seed, count);
      await expect(page.getByRole("heading", { level: 1 })).toHaveText(title);
    });
  }
}
