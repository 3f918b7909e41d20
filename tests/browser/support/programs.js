import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

export const onPath = (name) =>
  process.env.PATH.split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);

/** Undefined means Playwright's own download. */
export const chromiumPath = process.env.CHROMIUM ?? onPath("chromium");

/** The same engine without a window around it, and several times quicker to open a page in. */
export const headlessPath = process.env.CHROMIUM ?? onPath("chromium-headless-shell") ?? chromiumPath;
