// Builds each `page-*` and `worker-*` binary in Cargo.toml. Trunk cannot: a page is split in two between
// Cargo and wasm-bindgen, so that its first screen need not wait for the rest.

import { spawn } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { minify } from "terser";

/** index.html leaves this one to Trunk, which insists on having one. */
const TRUNKS_OWN = "worker-saves";
const TARGET = "wasm32-unknown-unknown";
/** What Rust's wasm target uses. The tests check it against the oldest browsers. */
const FEATURES = ["bulk-memory", "multivalue", "nontrapping-float-to-int", "reference-types", "sign-ext"];

/** @typedef {{ name: string, "required-features": string[] }} Binary */

/** @type {(program: string, ...options: string[]) => Promise<string>} */
async function run(program, ...options) {
  const child = spawn(program, options, { stdio: ["ignore", "pipe", "inherit"] });
  const ended = new Promise((resolve, reject) => child.on("close", resolve).on("error", reject));
  const [said, status] = await Promise.all([text(child.stdout), ended]);
  if (status !== 0) throw new Error(`${program} failed: ${said}`);
  return said;
}

/** @type {(binary: Binary) => boolean} */
const isPage = ({ name }) => name.startsWith("page-");

/** Pages are built for size and workers for speed. @type {(binary: Binary, target: string) => Promise<string>} */
async function compile(binary, target) {
  const [profile, ...flags] = isPage(binary) ? ["page", "-Clink-arg=--emit-relocs"] : ["release"];
  const features = ["--no-default-features", "--features", binary["required-features"].join()];
  const what = ["--locked", "--target", TARGET, "--profile", profile, "--bin", binary.name, ...features];
  await run("cargo", "rustc", ...what, "--", ...flags);
  return join(target, TARGET, profile, `${binary.name}.wasm`);
}

/** @type {(from: string, to: string, edits: [string, string][]) => void} */
function copyEdited(from, to, edits) {
  let code = readFileSync(from, "utf8");
  for (const [old, replacement] of edits) {
    if (!code.includes(old)) throw new Error(`${from} no longer holds ${old}`);
    code = code.replaceAll(old, replacement);
  }
  writeFileSync(to, code);
}

/** @type {(name: string, wasm: string, out: string) => Promise<void>} */
async function splitAndBind(name, wasm, out) {
  const parts = join(out, "parts");
  await run("wasm-split-cli", wasm, parts, "--out-name", name);
  await bind(name, join(parts, `${name}.wasm`), out, "--keep-lld-exports", "--no-demangle");
  cpSync(join(parts, "split_later.wasm"), join(out, `${name}_later.wasm`));
  // The pages share one folder, and a host may not know wasm's content type.
  copyEdited(join(parts, "__wasm_split.js"), join(out, `${name}_later.js`), [
    ["split_later.wasm", `${name}_later.wasm`],
    ["instantiateStreaming(src,", "instantiate(await (await src).arrayBuffer(),"],
  ]);
  copyEdited(join(out, `${name}.js`), join(out, `${name}.js`), [
    ['from "./__wasm_split.js"', `from "./${name}_later.js"`],
  ]);
  rmSync(parts, { recursive: true });
}

/** @type {(name: string, wasm: string, out: string, ...flags: string[]) => Promise<unknown>} */
const bind = (name, wasm, out, ...flags) =>
  run("wasm-bindgen", wasm, "--target=web", "--no-typescript", `--out-name=${name}`, `--out-dir=${out}`, ...flags);

/**
 * Each import's name ends in a hash, which does not compress and stands in both files. A number of the same length does.
 * @type {(wasm: string, glue: string) => Promise<void>}
 */
async function shrinkGlue(wasm, glue) {
  const HASH = /(?<=__wbg_\w+_)[0-9a-f]{16}/g;
  const [bytes, code] = [readFileSync(wasm, "latin1"), readFileSync(glue, "utf8")];
  const hashes = [...new Set(code.match(HASH))];
  const numbered = (/** @type {string} */ hash) =>
    hashes.includes(hash) ? `${hashes.indexOf(hash)}`.padStart(hash.length, "0") : hash;
  writeFileSync(wasm, bytes.replace(HASH, numbered), "latin1");
  writeFileSync(glue, (await minify(code.replace(HASH, numbered), { module: true })).code ?? "");
}

/** Gives the folder of a binary's finished files. @type {(binary: Binary, wasm: string) => Promise<string>} */
async function finish(binary, wasm) {
  const [out, stamp] = [`${wasm}.site`, `${wasm}.stamp`];
  const inputs = [wasm, new URL(import.meta.url)].map((file) => statSync(file).mtimeMs).join();
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === inputs) return out;
  rmSync(out, { recursive: true, force: true });
  mkdirSync(out);
  await (isPage(binary) ? splitAndBind : bind)(binary.name, wasm, out);
  // Functions of like names are alike, and compress better side by side.
  const passes = isPage(binary) ? ["-Oz", "-ocimfs", "20", "--reorder-functions-by-name"] : ["-O3"];
  for (const file of readdirSync(out).filter((name) => name.endsWith(".wasm"))) {
    const path = join(out, file);
    await run("wasm-opt", path, "-o", path, ...FEATURES.map((feature) => `--enable-${feature}`), ...passes);
  }
  if (isPage(binary)) await shrinkGlue(join(out, `${binary.name}_bg.wasm`), join(out, `${binary.name}.js`));
  writeFileSync(stamp, inputs);
  return out;
}

/** @type {(code: string) => Promise<void>} */
export async function buildBinaries(code) {
  const { packages, target_directory } = JSON.parse(await run("cargo", "metadata", "--no-deps", "--format-version=1"));
  /** @type {Binary[]} */
  const binaries = packages[0].targets;
  const finishing = [];
  for (const binary of binaries.filter(({ name }) => /^(page|worker)-/.test(name) && name !== TRUNKS_OWN)) {
    // Cargo builds one at a time, and the last is finished meanwhile.
    finishing.push(finish(binary, await compile(binary, target_directory)));
  }
  for (const folder of await Promise.all(finishing)) cpSync(folder, code, { recursive: true });
}
