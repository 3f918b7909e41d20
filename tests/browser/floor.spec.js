// The built site asks nothing of a browser that the oldest supported ones lack. No browser is needed.

import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, join } from "node:path";
import { expect, test } from "@playwright/test";
import loadWabt from "wabt";
import { featuresOf } from "./support/css-features.js";
import { lacking } from "./support/floor.js";
import { DIST } from "./support/server.js";

const { webassembly } = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** What may be missing, and why that does no harm. A property stands for its values too. */
const HARMLESS = {
  "@property": "the length is worked out in each rule that uses it, and not once",
  cursor: "a touch screen has no cursor",
  resize: "the field keeps its size, and scrolls",
  "scrollbar-width": "the scroll bar has its usual width",
  "tap-highlight-color": "a browser without it draws no highlight to remove",
  "text-decoration: dotted": "Safari reads the -webkit- form that the build adds",
  "text-size-adjust": "only phones enlarge text by themselves",
  "text-wrap": "lines break where they otherwise would",
  "touch-callout": "only iOS has the callout that it turns off",
};

/** wabt's switches, and their names in the compatibility data. */
const WASM_FEATURES = {
  bulk_memory: "bulk-memory-operations",
  exceptions: "exceptionsFinal",
  extended_const: "extended-constant-expressions",
  function_references: "typedFunctionReferences",
  gc: "garbage-collection",
  memory64: "memory64",
  multi_memory: "multiMemory",
  multi_value: "multi-value",
  reference_types: "reference-types",
  relaxed_simd: "relaxed-SIMD",
  sat_float_to_int: "non-trapping-float-to-int-conversions",
  sign_extension: "sign-extension-operations",
  simd: "fixed-width-SIMD",
  tail_call: "tail-calls",
  threads: "threads-and-atomics",
};

const built = (ending) =>
  readdirSync(DIST, { recursive: true })
    .filter((path) => path.endsWith(ending))
    .map((path) => [basename(path), readFileSync(join(DIST, path))]);

function sheets() {
  const inline = readFileSync(join(DIST, "index.html"), "utf8").matchAll(/(<style[^>]*>)(.*?)<\/style>/gs);
  return [...[...inline].map(([, ...sheet]) => sheet), ...built(".css").map(([file, bytes]) => [file, `${bytes}`])];
}

function aboveFloor(sheet) {
  const found = [...featuresOf(sheet)].flatMap(({ name, entry, spellings }) => {
    if (Object.hasOwn(HARMLESS, name) || Object.hasOwn(HARMLESS, name.split(": ")[0])) return [];
    const browsers = lacking(entry, spellings);
    return browsers.length > 0 ? [`${name} (${entry ? `not in ${browsers.join(", ")}` : "unknown"})`] : [];
  });
  return [...new Set(found)];
}

function validate(wabt, bytes) {
  const switches = Object.entries(WASM_FEATURES).map(([name, key]) => [name, lacking(webassembly[key]).length === 0]);
  const features = Object.fromEntries(switches);
  const module = wabt.readWasm(new Uint8Array(bytes), features);
  module.validate(features);
  module.destroy();
}

test("the style sheets keep to the floor", () => {
  expect(sheets().filter(([name]) => /sheet-|\.css$/.test(name)).length).toBeGreaterThanOrEqual(5);
  expect(sheets().flatMap(([name, sheet]) => aboveFloor(sheet).map((use) => `${name}: ${use}`))).toEqual([]);
});

test("the check of the sheets notices each kind of newer CSS", () => {
  for (const [sheet, name] of [
    ["a{field-sizing:content}", "field-sizing"],
    ["a{user-select:none}", "user-select"],
    ["a{place-content:safe center}", "place-content: safe"],
    ["a{--ink:light-dark(red,blue)}", "light-dark()"],
    ["a{width:calc(1px*mod(5,2))}", "mod()"],
    ["a{color:rgb(from red r g b)}", "relative colours"],
    ["a{width:2rcap}", "rcap"],
    ["a:popover-open{top:0}", ":popover-open"],
    ["a{b{top:0}}", "nesting"],
    ["@starting-style{a{top:0}}", "@starting-style"],
    ["@media (scripting:none){a{top:0}}", "@media scripting"],
    ["a{colour:red}", "colour (unknown)"],
  ]) {
    expect(aboveFloor(sheet).join(), sheet).toContain(name);
  }
  for (const sheet of [
    'a:hover{-webkit-user-select:none;user-select:none;content:"};mod("}',
    "a{place-content:center;place-content:safe center}",
    "@supports (field-sizing:content){a{field-sizing:content}}",
  ]) {
    expect(aboveFloor(sheet), sheet).toEqual([]);
  }
});

test("every user-select has its -webkit- form", () => {
  const rules = sheets().flatMap(([, sheet]) => sheet.match(/[^{}]*user-select[^{}]*/g) ?? []);
  expect(rules.length).toBeGreaterThan(0);
  expect(rules.filter((rule) => !rule.includes("-webkit-user-select"))).toEqual([]);
});

test("the wasm keeps to the floor", async () => {
  const wabt = await loadWabt();
  const binaries = built(".wasm");
  expect(binaries.length).toBeGreaterThan(5);
  for (const [file, bytes] of binaries) expect.soft(() => validate(wabt, bytes), file).not.toThrow();

  const tooNew = wabt.parseWat("too-new.wat", "(module (func return_call 0))", { tail_call: true });
  expect(() => validate(wabt, tooNew.toBinary({}).buffer)).toThrow(/opcode/);
});
