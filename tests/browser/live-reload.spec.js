import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { fillPage } from "../../scripts/site/page.js";

/** Trunk's server looks for this in every page it sends, quotes included. */
const PLACEHOLDER = "'{{__TRUNK_ADDRESS__}}'";

test("the build leaves the address of live reload for Trunk's server to fill in", () => {
  const folder = test.info().outputPath("site");
  const index = join(folder, "index.html");
  mkdirSync(folder, { recursive: true });
  writeFileSync(index, `<script>const address = ${PLACEHOLDER};</script>`);
  fillPage(folder);
  expect(readFileSync(index, "utf8")).toContain(PLACEHOLDER);
});
