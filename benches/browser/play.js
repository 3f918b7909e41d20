// Playing the three board and text games for the site's benchmarks.

import { button, open } from "../../tests/browser/support/index.js";

/** For each game: a way into play, and the controls that make a move unless it is busy with so many elements. */
export const PLAY = {
  memory: {
    async begin(page) {
      await open(page, "#/memory?tiles=36&seed=bench");
      await button(page, "Start").tap();
    },
    moves: ".tile:not(.up)",
    busyWith: [".tile.up", 2],
  },
  "fyra-i-rad": {
    begin: (page) => open(page, "#/fyra-i-rad?p2=easy&seed=bench"),
    moves: ".board.open .column, .end-screen .primary",
  },
  riket: {
    async begin(page) {
      await open(page, "#/riket?seed=bench");
      await button(page, /^Start/).tap();
    },
    moves: `:is(.throws, .tokens, .deeds, .exits, .board, [data-outcome] .terms) button:not([aria-disabled="true"]),
      .end-screen .primary`,
  },
};

export async function metrics(browser) {
  const { metrics } = await browser.send("Performance.getMetrics");
  return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
}
