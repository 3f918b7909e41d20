// Firefox and WebKit as the system ships them, which Playwright cannot drive.

import { spawn } from "node:child_process";
import { Builder } from "selenium-webdriver";
import { Pointer } from "selenium-webdriver/lib/input.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { expect } from "./index.js";
import { onPath } from "./programs.js";

const firefox = onPath("firefox-esr") ?? onPath("firefox");

export const ENGINES = {
  Firefox: {
    command: [onPath("geckodriver")],
    installed: firefox && onPath("geckodriver"),
    pointer: Pointer.Type.TOUCH,
    capabilities: { browserName: "firefox", "moz:firefoxOptions": { binary: firefox, args: ["-headless"] } },
  },
  WebKit: {
    command: [onPath("xvfb-run"), "-a", onPath("WebKitWebDriver")],
    installed: onPath("xvfb-run") && onPath("WebKitWebDriver"),
    // Its driver has no touch.
    pointer: Pointer.Type.MOUSE,
    capabilities: { browserName: "MiniBrowser" },
  },
};

/** Runs `play` with a driver. The site's server is the proxy too, and so refuses all that is meant for elsewhere. */
export async function drive({ command: [program, ...options], capabilities }, site, play) {
  const port = await findFreePort("127.0.0.1");
  const server = spawn(program, [...options, `--port=${port}`], { stdio: "ignore", detached: true });
  try {
    const address = `http://127.0.0.1:${port}`;
    await expect.poll(() => fetch(`${address}/status`).then(Boolean, () => false)).toBe(true);
    const { host } = new URL(site.url);
    // No `noProxy` list: WebKitGTK 2.50 now and then crashes at the start when it is given one.
    const proxy = { proxyType: "manual", httpProxy: host, sslProxy: host };
    const driver = await new Builder()
      .usingServer(address)
      .withCapabilities({ ...capabilities, proxy })
      .build();
    await driver.manage().setTimeouts({ implicit: 30_000 });
    await play(driver).finally(() => driver.quit());
  } finally {
    process.kill(-server.pid);
  }
}

/** Presses an element with the engine's finger or mouse, at a hand's pace, since a quicker press could be a slip. */
export async function tap(driver, { pointer }, element) {
  await driver.executeScript("arguments[0].scrollIntoView({ block: 'nearest' })", element);
  const hand = new Pointer(pointer, pointer);
  const steps = [hand.move({ origin: element, duration: 400 }), hand.press(), hand.release()];
  await driver
    .actions({ async: true })
    .insert(hand, ...steps)
    .perform();
}
