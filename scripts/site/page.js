// Fills index.html from the list of games, so that it can be painted from its first response.

import { readFileSync, writeFileSync } from "node:fs";
import { minify_sync } from "terser";
import { lower } from "./styles.js";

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

/** Not compressed, which could drop the tries that `too-old.js` makes. @type {(script: string) => string} */
const shortened = (script) => minify_sync(script, { compress: false }).code ?? "";

/** @type {(path: string) => void} */
export function fillPage(path) {
  /** @type {Game[]} */
  const games = JSON.parse(readFileSync("games.json", "utf8"));
  const pictures = Object.fromEntries(games.map(({ route, firstPictures }) => [route, firstPictures]));
  const page = readFileSync(path, "utf8")
    .replace(/(?<=<style[^>]*>).*?(?=<\/style>)/gs, lower)
    .replace(/(?<=<script[^>]*>).*?(?=<\/script>)/gs, shortened)
    .replace('data-games=""', `data-games='${JSON.stringify(pictures)}'`)
    .replace("<!-- lids -->", () => `<style>${games.map(lid).join("")}</style>`)
    .replace("<!-- boxes -->", games.map(box).join(""));
  writeFileSync(path, page);
}
