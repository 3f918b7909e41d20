// A few moves of each game, in Firefox and WebKit.

import { By, Key } from "selenium-webdriver";
import { expect, test } from "./support/index.js";
import { drive, ENGINES, tap } from "./support/webdriver.js";

const named = (start) =>
  By.xpath(`//button[starts-with(@aria-label, "${start}") or starts-with(normalize-space(), "${start}")]`);

for (const [name, engine] of Object.entries(ENGINES)) {
  test(`each game plays in ${name}`, async ({ site }) => {
    const missing = `${name} or its driver is not installed`;
    if (process.env.REQUIRE_ENGINES) expect(engine.installed, missing).toBeTruthy();
    test.skip(!engine.installed, missing);
    test.setTimeout(300_000);
    await drive(engine, site, async (driver) => {
      // Retried, since a view may be redrawn between finding a button and pressing it.
      const press = (start) =>
        expect(async () => tap(driver, engine, await driver.findElement(named(start)))).toPass({ timeout: 60_000 });
      const shows = (text) =>
        expect.poll(() => driver.executeScript("return document.body.innerText"), { timeout: 60_000 }).toContain(text);
      const enter = (route) => driver.get(`${site.url}#/${route}&lang=en`);

      await enter("?");
      await shows("What shall we play?");

      await enter("memory?seed=engines");
      await press("Start");
      await press("Tile 1, face down");
      await driver.findElement(By.css('[aria-label^="Tile 1, "]:not([aria-label*="face down"])'));
      await press("Tile 6, face down");
      await shows("Turns\n1");

      await enter("fyra-i-rad?moves=717171&p1=perfect&p2=human&first=2");
      await press("Column 4");
      await shows("Player 1 wins");

      await enter("riket?seed=engines");
      for (const command of ["(play-game)", "take wallet", "north"]) {
        await driver.findElement(By.css('[aria-label="Command"]')).sendKeys(command, Key.ENTER);
      }
      await shows("beggar");
      await press("Pause");
      await shows("The game is paused");

      await enter("vasenjakt?");
      await press("Practise right here");
      await driver.findElement(By.css("main input[type=text]")).sendKeys("Kim");
      await press("OK");
      await shows("Choose your first creature");
      await driver.findElement(By.css(".starters button")).sendKeys(Key.ENTER);
      await press("Aim with buttons");
      await tap(driver, engine, await driver.findElement(By.css(".aim-pad .primary")));
      await shows("You caught");
    });
  });
}
