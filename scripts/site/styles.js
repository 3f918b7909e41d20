// Style sheets, prefixed and lowered for the oldest browsers.

import { readdirSync, readFileSync } from "node:fs";
import { transform } from "lightningcss";

/** The oldest browsers that the site supports. `web/too-old.js` turns older ones away. */
export const FLOOR = { safari: "16.4", ios_saf: "16.4", chrome: "111", firefox: "115" };

/** @type {(css: string) => string} */
export function lower(css) {
  const targets = Object.entries(FLOOR).map(([browser, version]) => {
    const [major = 0, minor = 0] = version.split(".").map(Number);
    return [browser, (major << 16) | (minor << 8)];
  });
  const options = { filename: "style.css", minify: true, targets: Object.fromEntries(targets) };
  return transform({ ...options, code: Buffer.from(css) }).code.toString();
}

/** A page's sheet is `style/PAGE.css` and every `style/PAGE-*.css`. @type {(page: string) => string} */
export function styleSheet(page) {
  const parts = readdirSync("style").filter((name) => name.startsWith(`${page}-`));
  return lower([`${page}.css`, ...parts.sort()].map((name) => readFileSync(`style/${name}`, "utf8")).join("\n"));
}
