// Inlined in index.html. Opens the wasm binary that the route belongs to, and holds the little that
// must outlive it. `src/platform/host.rs` is the other side.
(() => {
  /** Each game's route, and what its first screen would otherwise ask for only once its wasm runs. */
  const GAMES = new Map([
    ["memory", ["memory/sky.svg", "memory/moon.svg", "memory/rocket.svg"]],
    ["fyra-i-rad", ["fyra-i-rad/board.svg", "fyra-i-rad/disc-1.svg", "fyra-i-rad/disc-2.svg"]],
    ["riket", ["riket/scenes/title.svg"]],
    ["vasenjakt", ["saves.js", "vasenjakt/scenes/welcome.svg", "vasenjakt/scenes/forest.svg"]],
  ]);
  const DEFAULT_TILE_HOST = "https://tiles.openfreemap.org";
  const MOST_WAIT_FOR_PAINT_MS = 250;
  const root = document.documentElement;
  const code = new URL(`${root.dataset.code}/`, location.href).href;

  /** @type {(key: string) => string | null} */
  const stored = (key) => {
    try {
      return localStorage.getItem(`spelhyllan.${key}`);
    } catch {
      return null;
    }
  };

  /** @type {(cause: "wasm" | "load" | "panic") => void} */
  const fail = (cause) => {
    root.dataset.failed ??= cause;
  };

  /** @type {(tag: string | null | undefined) => string | undefined} */
  const known = (tag) =>
    tag
      ?.trim()
      .toLowerCase()
      .match(/^(sv|en)\b/)?.[1];

  /** Narrows the page's policy, which cannot know the setting, to the one chosen tile host. */
  function allowOnlyTileHost() {
    const chosen = stored("tile-host")?.match(/^https?:\/\/[\w.:-]+$/)?.[0];
    const policy = document.createElement("meta");
    policy.httpEquiv = "Content-Security-Policy";
    policy.content = `connect-src 'self' ${chosen ?? DEFAULT_TILE_HOST}`;
    if (root.dataset.release) document.head.append(policy);
  }

  /** @typedef {{ open(): { free(): void } }} Binary */
  /** @type {Map<string, Promise<[Binary, HTMLLinkElement]>>} */
  const loaded = new Map();
  /** Held, so that the browser keeps them ready. @type {HTMLImageElement[]} */
  const firstPictures = [];

  /** @type {(name: string) => Promise<[Binary, HTMLLinkElement]>} */
  async function load(name) {
    const sheet = document.createElement("link");
    Object.assign(sheet, { rel: "stylesheet", href: `${code}${name}.css`, media: "not all" });
    const styled = new Promise((onload, onerror) => document.head.append(Object.assign(sheet, { onload, onerror })));
    const wasm = fetch(`${code}page-${name}_bg.wasm`);
    for (const file of GAMES.get(name) ?? []) {
      if (file.endsWith(".js")) import(code + file).catch(() => {});
      else firstPictures.push(Object.assign(new Image(), { src: `assets/${file}` }));
    }
    const [binary] = await Promise.all([import(`${code}page-${name}.js`), wasm, styled]);
    await binary.default({ module_or_path: wasm });
    return [binary, sheet];
  }

  /** @type {(shown: boolean) => void} */
  function showEarlyShelf(shown) {
    const { content } = /** @type {HTMLTemplateElement} */ (document.getElementById("early-shelf"));
    document.querySelector("#splash .cover")?.replaceChildren(shown ? content.cloneNode(true) : "");
  }

  const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  // The splash gets the processor first. A hidden page is never painted, hence the limit.
  const painted = new Promise((resolve) => {
    new PerformanceObserver(resolve).observe({ type: "paint", buffered: true });
    setTimeout(resolve, MOST_WAIT_FOR_PAINT_MS);
  });
  let close = () => {};
  let latest = 0;

  async function openRoute() {
    if (root.dataset.failed) return location.reload();
    const [path = "", ...query] = location.hash.toLowerCase().split("?");
    const route = path.replace(/^#?\/*|\/+$/g, "");
    const name = GAMES.has(route) ? route : "shelf";
    root.lang = known(new URLSearchParams(query.join("?")).get("lang")) ?? root.lang;
    const turn = ++latest;
    close();
    close = () => {};
    delete root.dataset.page;
    root.dataset.game = name;
    parsed.then(() => showEarlyShelf(route === ""));
    if (typeof WebAssembly !== "object") return fail("wasm");
    try {
      const loading = loaded.get(name) ?? painted.then(() => load(name));
      loaded.set(name, loading);
      const [[binary, sheet]] = await Promise.all([loading, parsed]);
      if (turn !== latest) return;
      sheet.media = "all";
      root.dataset.page = name;
      showEarlyShelf(false);
      const page = binary.open();
      close = () => {
        page.free();
        sheet.media = "not all";
      };
    } catch {
      loaded.delete(name);
      if (turn === latest) fail("load");
    }
  }

  // Read here too, so that the very first paint has the right language and colours.
  const settings = stored("settings") ?? "";
  const saved = settings.match(/"lang":"(\w+)"/)?.[1];
  root.lang = known(saved) ?? navigator.languages.map(known).find(Boolean) ?? "en";
  const dark = matchMedia("(prefers-color-scheme: dark)").matches;
  root.dataset.theme = settings.match(/"theme":"(light|dark)"/)?.[1] ?? (dark ? "dark" : "light");

  const importModule = (/** @type {string} */ file) => import(code + file);
  const tabs = new BroadcastChannel("spelhyllan");
  const restartOtherTabs = () => tabs.postMessage("restart");
  tabs.onmessage = () => {
    // All data has been replaced, so this tab must not save what it holds on its way out.
    root.dataset.stale = "yes";
    location.reload();
  };
  Object.assign(window, { spelhyllan: { code, fail, importModule, restartOtherTabs, unsaved: new Map() } });
  allowOnlyTileHost();
  parsed.then(() => document.getElementById("reload")?.addEventListener("click", () => location.reload()));
  addEventListener("hashchange", openRoute);
  openRoute();
})();
