// Fills index.html from the list of games, so that it can be painted at once and a page waits only for its wasm.

import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { minify_sync } from "terser";
import { lower, styleSheet } from "./styles.js";

/** A larger sheet stays a file. In index.html it would hold up the other pages' wasm. */
const MOST_INLINE_CSS = 25_000;

/** @typedef {{ route: string, title: string, blurb: string[], colour: string, firstPictures: string[] }} Game */

/** @type {(game: Game) => string} */
const box = ({ route, title, blurb: [sv, en] }) =>
  `<li><a class="game-box" data-game="${route}" href="#/${route}"><span class="box-art"></span>` +
  `<strong>${title}</strong> <span lang="sv">${sv}</span><span lang="en">${en}</span></a></li>`;

/** @type {(game: Game) => string} */
function lid({ route, colour }) {
  const art = readFileSync(`assets/shelf/${route}.svg`, "utf8").replace(/\s+/g, " ").replaceAll('"', "'");
  const address = `data:image/svg+xml,${art.replace(/[%#<>]/g, encodeURIComponent)}`;
  return `[data-game="${route}"]{--lid:${colour};--art:url("${address}")}`;
}

/**
 * Not compressed, which could drop the tries that `too-old.js` makes. Quotes stay as written, since `trunk serve` finds
 * the address in its live-reload script by them.
 * @type {(script: string) => string}
 */
const shortened = (script) => minify_sync(script, { compress: false, format: { quote_style: 3 } }).code ?? "";

/** @type {(name: string) => string} */
function icon(name) {
  const shapes = readFileSync(`node_modules/lucide-static/icons/${name}.svg`, "utf8").match(/<svg[^>]*>(.*)<\/svg>/s);
  return `<symbol id="icon-${name}" viewBox="0 0 24 24">${shapes?.[1]?.replace(/\s+/g, " ")}</symbol>`;
}

/** @type {(site: string, page: string) => string} */
function sheet(site, page) {
  const [css, marks] = [styleSheet(page), `id="sheet-${page}" media="not all"`];
  if (css.length <= MOST_INLINE_CSS) return `<style ${marks}>${css.replaceAll("../assets/", "assets/")}</style>`;
  writeFileSync(join(site, `code/${page}.css`), css);
  return `<link ${marks} rel="stylesheet" href="code/${page}.css" />`;
}

/** Moves the pages' glue out of the code's folder. @type {(site: string, pages: string[]) => string} */
function partsOf(site, pages) {
  const icons = readFileSync("web/icons.txt", "utf8").trim().split(/\s+/).map(icon);
  const sheets = pages.map((page) => sheet(site, page));
  const glue = pages.map((page) => {
    const file = join(site, `code/page-${page}.js`);
    const script = readFileSync(file, "utf8");
    rmSync(file);
    return script;
  });
  return `<svg display="none">${icons.join("")}</svg><template id="sheets">${sheets.join("")}</template><script>${glue.join("")}</script>`;
}

/** @type {(site: string) => void} */
export function fillPage(site) {
  const path = join(site, "index.html");
  /** @type {Game[]} */
  const games = JSON.parse(readFileSync("games.json", "utf8"));
  const pictures = Object.fromEntries(games.map(({ route, firstPictures }) => [route, firstPictures]));
  const page = readFileSync(path, "utf8")
    .replace(/(?<=<style[^>]*>).*?(?=<\/style>)/gs, lower)
    .replace(/(?<=<script[^>]*>).*?(?=<\/script>)/gs, shortened)
    .replace('data-games=""', `data-games='${JSON.stringify(pictures)}'`)
    .replace("<!-- lids -->", () => `<style>${games.map(lid).join("")}</style>`)
    .replace("<!-- boxes -->", games.map(box).join(""))
    .replace("<!-- parts -->", () => partsOf(site, ["shelf", ...games.map(({ route }) => route)]));
  writeFileSync(path, page);
}
