// What a minified style sheet uses, by the names in MDN's compatibility data.

import { createRequire } from "node:module";

const { css } = createRequire(import.meta.url)("@mdn/browser-compat-data");

const PREFIX = /^-(webkit|moz)-/;
const unprefixed = (name) => name.replace(PREFIX, "");
const matches = (text, pattern) => [...text.matchAll(pattern)].map(([, found]) => found);

/** The nearest entry of that name below a node. */
function below(node, name) {
  const children = (parent) => Object.entries(parent).filter(([key]) => key !== "__compat");
  for (let level = children(node ?? {}); level.length > 0; level = level.flatMap(([, child]) => children(child))) {
    const found = level.find(([key]) => key === name);
    if (found) return found[1];
  }
}

/** Each block's prelude, the preludes around it, and its declarations. */
function blocks(sheet) {
  const bare = sheet.replace(/"(\\.|[^"\\])*"|'(\\.|[^'\\])*'/g, '""').replace(/url\([^)]*\)/g, "url()");
  const [all, open] = [[], []];
  for (const [, text, end] of bare.matchAll(/\s*([^{};]*)([{};])/g)) {
    if (end === "{" || text.startsWith("@")) {
      all.push({ prelude: text, around: open.map(({ prelude }) => prelude), declarations: [] });
      if (end === "{") open.push(all.at(-1));
    } else if (text) open.at(-1).declarations.push(text.split(/:(.*)/s, 2));
    if (end === "}") open.pop();
  }
  return all;
}

function* inSelector(selector, around) {
  if (around.some((prelude) => !prelude.startsWith("@"))) yield { name: "nesting", entry: css.selectors.nesting };
  for (const pseudo of matches(selector, /(::?[\w-]+)/g)) {
    const spelt = pseudo.replace(/^:+/, "");
    yield { name: pseudo, entry: css.selectors[spelt] ?? css.selectors[unprefixed(spelt)], spellings: [spelt, pseudo] };
  }
  if (/:nth-[\w-]+\([^)]* of /.test(selector)) yield { name: "of", entry: css.selectors["nth-child"].of_syntax };
}

function* inAtRule(prelude) {
  const [, name, condition] = prelude.match(/^@([\w-]+)(.*)/s);
  const rule = css["at-rules"][name];
  yield { name: `@${name}`, entry: rule };
  if (name === "media" && /[<>]/.test(condition)) yield { name: "@media ranges", entry: rule.range_syntax };
  if (name !== "media" && name !== "container") return;
  for (const word of matches(condition, /(?<![\w.-])(?:min-|max-)?([a-z][\w-]*)/g)) {
    const entry = rule[word] ?? rule[`${word}_queries_for_custom_properties`] ?? rule[`${word}_queries`];
    if (entry) yield { name: `@${name} ${word}`, entry };
  }
}

function* inValue(property, entry, value) {
  for (const name of matches(value, /([\w-]+)\(/g)) {
    const places = [entry, css.types, css.properties];
    yield { name: `${name}()`, entry: places.map((place) => below(place, name)).find(Boolean) };
  }
  if (/\(from /.test(value)) yield { name: "relative colours", entry: css.types.color.rgb.relative_syntax };
  if (/gradient\([^,]*\bin /.test(value)) {
    yield { name: "gradient(in)", entry: css.types.gradient["linear-gradient"].interpolation_color_space };
  }
  // A shorthand's words may be listed only under its parts.
  const parts = Object.keys(css.properties).filter((name) => name.startsWith(`${property}-`));
  const places = [entry, ...[property.replace(/^place-/, "align-"), ...parts].map((name) => css.properties[name])];
  // The data has no entry for some words and units that every browser has always had, nor for our own names.
  for (const word of matches(value.toLowerCase(), /(?<![\w#.-])(-?[a-z][\w-]*)(?![\w(-])/g)) {
    const general = css.types.global_keywords[word] ?? css.types.color[word];
    const found = general ?? places.map((place) => below(place, word)).find(Boolean);
    if (found) yield { name: `${property}: ${word}`, entry: found };
  }
  for (const unit of matches(value, /(?<![\w#])[\d.]+([a-z]+)/g)) {
    const found = Object.values(css.types.length).find((kind) => kind.__compat?.description?.includes(`>${unit}<`));
    if (found) yield { name: unit, entry: found };
  }
}

function* inDeclarations({ prelude, declarations }) {
  const rule = prelude.match(/^@(font-face|property)/)?.[1];
  for (const [index, [spelt, value]] of declarations.entries()) {
    const name = unprefixed(spelt);
    if (rule) {
      yield { name: `@${rule}: ${name}`, entry: css["at-rules"][rule][name] };
      continue;
    }
    const entry = css.properties[name.startsWith("--") ? "custom-property" : name] ?? css.properties[spelt];
    // A browser needs to know only one of a property's spellings in the block.
    const spellings = declarations.map(([other]) => other).filter((other) => unprefixed(other) === name);
    yield { name, entry, spellings };
    // An unknown value gives way to an earlier one, unless a variable puts off the parsing.
    const hasFallback = declarations.findIndex(([other]) => other === spelt) < index && !value.includes("var(");
    if (!hasFallback) yield* inValue(name, entry, value);
  }
}

/** Yields `{ name, entry, spellings }` for each use outside `@supports`. What the data does not know has no entry. */
export function* featuresOf(sheet) {
  for (const block of blocks(sheet)) {
    const { prelude, around } = block;
    if (around.some((outer) => /^@supports(?! not)/.test(outer))) continue;
    yield* prelude.startsWith("@") ? inAtRule(prelude) : inSelector(prelude, around);
    yield* inDeclarations(block);
  }
}
