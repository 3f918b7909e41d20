import config from "../../playwright.config.js";
import { expect, open, test } from "./support/index.js";
import { chromiumPath } from "./support/programs.js";

// Only the whole browser judges whether a site can be installed.
test.use({ channel: "chromium", launchOptions: { ...config.use.launchOptions, executablePath: chromiumPath } });

test("the site can be installed", async ({ page }) => {
  await open(page, "");
  const browser = await page.context().newCDPSession(page);
  const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
  // Every test runs in a private window, where nothing may be installed.
  expect(installabilityErrors.map(({ errorId }) => errorId).filter((id) => id !== "in-incognito")).toEqual([]);
  expect((await browser.send("Page.getAppManifest")).manifest.startUrl).toBe(page.url().split("#")[0]);
});
