// Inlined in index.html. It stands alone, in plain syntax, so that a browser too old to read boot.js still runs it.
try {
  // Each came with the oldest supported release of one engine: Safari 16.4, Firefox 115 and Chrome 111.
  // biome-ignore lint/complexity/useRegexLiterals: a literal would keep the script from being read
  new RegExp("(?<=a)");
  [].toSorted();
  if (!CSS.supports("color", "color-mix(in srgb, red, red)")) throw new Error();
} catch (_missing) {
  document.documentElement.setAttribute("data-failed", "old");
}
