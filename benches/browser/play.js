// Playing the three board and text games for the site's benchmarks.

import { button, open } from "../../tests/browser/support/index.js";

/**
 * For each game: a way into play, the controls that make a move unless it is busy with so many elements, and what
 * a move adds to the screen.
 */
export const PLAY = {
  memory: {
    async begin(page) {
      await open(page, "#/memory?tiles=36&seed=bench");
      await button(page, "Start").tap();
    },
    moves: ".tile:not(.up)",
    busyWith: [".tile.up", 2],
    answers: ".tile.up",
  },
  "fyra-i-rad": {
    begin: (page) => open(page, "#/fyra-i-rad?p2=easy&seed=bench"),
    moves: ".board.open .column, .end-screen .primary",
    answers: "[data-disc]",
  },
  riket: {
    async begin(page) {
      await open(page, "#/riket?seed=bench");
      await button(page, /^Start/).tap();
    },
    moves: `:is(.throws, .deeds, .exits, .board, [data-outcome] .terms) button:not([aria-disabled="true"]),
      .token[aria-pressed="true"], .end-screen .primary`,
    answers: "[role=log] .typed, .tray",
  },
};

export async function metrics(browser) {
  const { metrics } = await browser.send("Performance.getMetrics");
  return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
}
