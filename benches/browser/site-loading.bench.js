import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { brotliCompressSync } from "node:zlib";
import { chromium } from "@playwright/test";
import lighthouse from "lighthouse";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { GAMES, test } from "../../tests/browser/support/index.js";
import { chromiumPath } from "../../tests/browser/support/programs.js";
import { DIST, serve } from "../../tests/browser/support/server.js";
import { firstVisitKilobytes } from "../../tests/browser/support/transfer.js";
import { atLeast, atMost, note, percentile } from "./report.js";

const PAGES = [{ route: "", title: "The shelf" }, ...GAMES];
const RUNS = 3;

test("transfer", async ({ freshPage }) => {
  for (const { route, title } of PAGES) {
    const kilobytes = await firstVisitKilobytes(await freshPage(), `#/${route}`);
    if (route) note(`${title}, first visit under Brotli`, `${kilobytes.toFixed(0)} KB`);
    else atMost(`${title}, first visit under Brotli`, kilobytes, 350, " KB");
  }
});

test("Lighthouse, mobile", async ({ launchOptions }, info) => {
  // Served compressed, as static hosts do.
  const folder = info.outputPath("compressed");
  cpSync(DIST, folder, { recursive: true });
  for (const file of readdirSync(folder, { recursive: true }).filter((name) =>
    /\.(html|js|css|wasm|svg|json)$/.test(name),
  )) {
    writeFileSync(join(folder, `${file}.br`), brotliCompressSync(readFileSync(join(folder, file))));
  }
  const site = await serve(folder, { brotli: true });
  for (const { route, title } of PAGES) {
    const runs = [];
    for (let run = 0; run < RUNS; run++) {
      const port = await findFreePort("127.0.0.1");
      const browser = await chromium.launch({
        ...launchOptions,
        channel: "chromium",
        executablePath: chromiumPath,
        args: [...launchOptions.args, `--remote-debugging-port=${port}`],
      });
      // A browser that has just started is still busy with itself, and Lighthouse would count that against the page.
      await pause(3_000);
      const { lhr } = await lighthouse(`${site.url}#/${route}`, {
        port,
        onlyCategories: ["performance", "accessibility", "best-practices"],
      });
      writeFileSync(info.outputPath(`lighthouse-${route || "shelf"}.json`), JSON.stringify(lhr));
      runs.push(lhr);
      await browser.close();
    }
    const ready = runs.map((run) => run.audits.interactive.numericValue / 1000);
    note(`${title}, Lighthouse's time to interactive`, `${percentile(ready, 0.5).toFixed(1)} s`);
    const targets = { performance: route === "vasenjakt" ? 90 : 95, accessibility: 100, "best-practices": 100 };
    for (const [category, target] of Object.entries(targets)) {
      atLeast(
        `${title}, Lighthouse ${category}`,
        100 *
          percentile(
            runs.map((run) => run.categories[category].score),
            0.5,
          ),
        target,
      );
    }
  }
  site.close();
});
