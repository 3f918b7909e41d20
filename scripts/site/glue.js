// A page's glue, as one plain script for index.html. It adds a function to `spelhyllan.pages`, which boot.js calls
// with the address of the code's folder.

import { readFileSync, writeFileSync } from "node:fs";
import { minify } from "terser";

/** @type {(path: string, edits: [string | RegExp, string][]) => string} */
function edited(path, edits) {
  let code = readFileSync(path, "utf8");
  for (const [old, replacement] of edits) {
    if (code.split(old).length === 1) throw new Error(`${path} no longer holds ${old}`);
    code = code.replaceAll(old, replacement);
  }
  return code;
}

/** The pages share one folder, so wasm-split's files get their page's name. @type {(name: string, part: string) => string} */
export const partName = (name, part) => `${name}_${part.replace("split_", "").replace(/chunk_\d+/, "shared")}`;

/**
 * Joins wasm-bindgen's module with wasm-split's, which fetches the page's other wasm files. What a first move needs is
 * fetched while the first screen is built, when the line would be idle, and has the line to itself.
 * @type {(name: string, bindings: string, loader: string) => string}
 */
export function joinGlue(name, bindings, loader) {
  const loaders = edited(loader, [
    [`import { initSync } from "./${name}.js";`, "const load = { soon: async () => {} };"],
    ["export const __wasm_split_load_", "load."],
    // Plain promises, so that one file can wait for the other. They are wrapped again below.
    ["= wrapAsyncCb(", "= ("],
    // A host may not know wasm's content type.
    ["instantiateStreaming(src,", "instantiate(await (await src).arrayBuffer(),"],
  ]).replace(/\w+\.wasm(?=")/g, (part) => partName(name, part));
  const imports = `const imported = {
    __wasm_split_load_soon: wrapAsyncCb(load.soon),
    __wasm_split_load_later: wrapAsyncCb(() => load.soon().then(load.later)),
  };`;
  // A failure is told by the view that asks for the file.
  const start = "(wasm) => __wbg_init(wasm).then(() => void load.soon().catch(() => {}))";
  const first = edited(bindings, [
    [/import \* as (\w+) from ".\/__wasm_split.js"/g, "const $1 = imported;"],
    ["export { initSync, __wbg_init as default };", `return { start: ${start}, open };`],
    ["\nexport ", "\n"],
  ]);
  const body = `${loaders}\n${imports}\n${first}`.replaceAll("import.meta.url", "codeFolder");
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
