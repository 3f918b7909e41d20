// A page's glue, as one plain script for index.html. It adds a function to `spelhyllan.pages`, which boot.js calls
// with the address of the code's folder.

import { readFileSync, writeFileSync } from "node:fs";
import { minify } from "terser";

/** @type {(path: string, edits: [string, string][]) => string} */
function edited(path, edits) {
  let code = readFileSync(path, "utf8");
  for (const [old, replacement] of edits) {
    if (!code.includes(old)) throw new Error(`${path} no longer holds ${old}`);
    code = code.replaceAll(old, replacement);
  }
  return code;
}

/**
 * Joins wasm-bindgen's module with wasm-split's, which fetches the second wasm file.
 * @type {(name: string, bindings: string, loader: string) => string}
 */
export function joinGlue(name, bindings, loader) {
  const later = edited(loader, [
    [`import { initSync } from "./${name}.js";`, ""],
    ["export const", "const"],
    // The pages share one folder, and a host may not know wasm's content type.
    ["split_later.wasm", `${name}_later.wasm`],
    ["instantiateStreaming(src,", "instantiate(await (await src).arrayBuffer(),"],
  ]);
  const first = edited(bindings, [
    ['import * as import1 from "./__wasm_split.js"', "const import1 = { __wasm_split_load_later };"],
    ["export { initSync, __wbg_init as default };", "return { start: __wbg_init, open };"],
    ["\nexport ", "\n"],
  ]);
  const body = `${later}\n${first}`.replaceAll("import.meta.url", "codeFolder");
  return `spelhyllan.pages.set("${name}", (codeFolder) => { "use strict";\n${body}\n});`;
}

/**
 * The names that join the glue and its wasm stand in both, and end in hashes, which do not compress. Padding does,
 * so all but a name's last letters become padding. Changes the wasm file, and gives the minified glue.
 * @type {(glue: string, wasm: string) => Promise<string>}
 */
export async function shrinkGlue(glue, wasm) {
  let [code, bytes] = [glue, readFileSync(wasm, "latin1")];
  for (const name of new Set(glue.match(/\b(__wbg_\w+_[0-9a-f]{16}|_ZN\w+E)\b/g))) {
    const padded = name.slice(-3).padStart(name.length, "_");
    if (!code.includes(padded)) [code, bytes] = [code.replaceAll(name, padded), bytes.replaceAll(name, padded)];
  }
  writeFileSync(wasm, bytes, "latin1");
  // Variables keep their names, so that one page's glue compresses against the next.
  return (await minify(code, { mangle: false })).code ?? "";
}
