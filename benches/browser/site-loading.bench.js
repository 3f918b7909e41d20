// What a first visit downloads, and what Lighthouse makes of each first screen.

import { writeFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import lighthouse from "lighthouse";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { GAMES, test } from "../../tests/browser/support/index.js";
import { expectReady } from "../../tests/browser/support/offline.js";
import { chromiumPath } from "../../tests/browser/support/programs.js";
import { DIST, serveCompressed } from "../../tests/browser/support/server.js";
import { firstVisitKilobytes } from "../../tests/browser/support/transfer.js";
import { atLeast, atMost, note } from "./report.js";

const PAGES = [{ route: "", title: "The shelf" }, ...GAMES];

test("each page by itself", async ({ freshPage }) => {
  for (const { route, title } of PAGES) {
    const kilobytes = await firstVisitKilobytes(await freshPage(), `#/${route}`);
    const what = `${title}, before the offline copy, under Brotli`;
    if (route) note(what, `${kilobytes.toFixed(0)} KB`);
    else atMost(what, kilobytes, 350, " KB");
  }
});

test("all that a first visit downloads", async ({ browser }, info) => {
  const site = await serveCompressed(DIST, info.outputPath("compressed"));
  // Not the tests' guarded page, which has the browser's cache off and would fetch the shelf twice.
  const page = await browser.newPage({ serviceWorkers: "allow" });
  await page.goto(site.url);
  await expectReady(page);
  note("A first visit with the offline copy, under Brotli and with headers", `${(site.bytes() / 1e6).toFixed(2)} MB`);
  await page.close();
  site.close();
});

test("Lighthouse, mobile", async ({ site, launchOptions }, info) => {
  for (const { route, title } of PAGES) {
    const port = await findFreePort("127.0.0.1");
    const browser = await chromium.launch({
      ...launchOptions,
      channel: "chromium",
      executablePath: chromiumPath,
      args: [...launchOptions.args, `--remote-debugging-port=${port}`],
    });
    const onlyCategories = ["accessibility", "best-practices"];
    const { lhr } = await lighthouse(`${site.url}#/${route}`, { port, onlyCategories });
    await browser.close();
    writeFileSync(info.outputPath(`lighthouse-${route || "shelf"}.json`), JSON.stringify(lhr));
    for (const category of onlyCategories) {
      atLeast(`${title}, Lighthouse ${category}`, 100 * lhr.categories[category].score, 100);
    }
  }
});
