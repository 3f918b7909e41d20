// From a cold link until the first move can be made, beside the first release.

import { execFileSync } from "node:child_process";
import { PHONE, test } from "../../tests/browser/support/index.js";
import { DIST, serveCompressed } from "../../tests/browser/support/server.js";
import { atMost, note, percentile } from "./report.js";

const RUNS = Number(process.env.RUNS ?? 7);
const NETWORK = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };
/** The name of the button that each game begins with. */
const FIRST_MOVE = { memory: "Start", "fyra-i-rad": "Column 1", riket: "Start", vasenjakt: "Practise right here" };

/** Notes when the frame is done in which the button first shows. Runs in the page. */
function timeFirstMove(name) {
  const isIt = (button) => (button.ariaLabel ?? button.textContent).trim().startsWith(name) && button.checkVisibility();
  window.firstMove = new Promise((resolve) => {
    const look = () => {
      if (![...document.querySelectorAll("#page button")].some(isIt)) return requestAnimationFrame(look);
      setTimeout(() => resolve(performance.now()));
    };
    requestAnimationFrame(look);
  });
}

async function coldVisit(browser, site, route) {
  // Not the tests' guarded page: watching its requests would delay them and turn the browser's cache off.
  const page = await browser.newPage(PHONE);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", NETWORK);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.addInitScript(timeFirstMove, FIRST_MOVE[route]);
  await page.goto(`${site.url}#/${route}`, { waitUntil: "commit" });
  const seconds = (await page.evaluate(() => window.firstMove)) / 1000;
  await page.close();
  return seconds;
}

test("a cold link to the first move", async ({ browser }, info) => {
  const baseline = execFileSync("scripts/baseline", { encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] }).trim();
  const sites = [
    await serveCompressed(baseline, info.outputPath("before")),
    await serveCompressed(DIST, info.outputPath("now")),
  ];
  for (const route of Object.keys(FIRST_MOVE)) {
    const runs = [];
    // In turn, so that the machine's drift meets both alike.
    for (let run = 0; run < RUNS; run++) {
      runs.push([await coldVisit(browser, sites[0], route), await coldVisit(browser, sites[1], route)]);
    }
    const [before, now] = [0, 1].map((site) =>
      percentile(
        runs.map((run) => run[site]),
        0.5,
      ),
    );
    note(`${route}: a cold link to the first move`, `${now.toFixed(2)} s, and ${before.toFixed(2)} s at 7c51147`);
    atMost(`${route}: the one over the other`, now / before, 0.85);
  }
  for (const site of sites) site.close();
});
