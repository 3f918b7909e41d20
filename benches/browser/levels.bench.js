import { discs, playMoves, status } from "../../tests/browser/support/fyra-i-rad.js";
import { expect, open, test } from "../../tests/browser/support/index.js";
import { atMost, note, percentile } from "./report.js";

const GAMES = 6;

test("Hard answers promptly and leaves the main thread free", async ({ page }) => {
  await page.addInitScript(() => {
    window.measured = { turns: [], searches: [], tasks: [] };
    let asked = 0;
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      asked = performance.now();
      this.addEventListener("message", () => window.measured.searches.push(performance.now() - asked), { once: true });
      post.call(this, message);
    };
    new MutationObserver((changes) => {
      const added = changes.flatMap((change) => [...change.addedNodes]);
      if (asked && added.some((node) => node.dataset?.disc === "2"))
        window.measured.turns.push([asked, performance.now()]);
    }).observe(document, { childList: true, subtree: true });
    new PerformanceObserver((list) =>
      window.measured.tasks.push(...list.getEntries().map((task) => task.toJSON())),
    ).observe({ type: "longtask" });
  });
  for (let game = 0; game < GAMES; game++) {
    await open(page, `#/fyra-i-rad?p2=hard&seed=${game}`);
    await expect(discs(page)).toHaveCount(0);
    for (let turn = 0; /to move/.test(await status(page).textContent()); turn++) {
      await playMoves(page, String(1 + ((game + 3 * turn) % 7)));
      await expect(status(page)).not.toContainText("thinking");
    }
  }
  const { turns, searches, tasks } = await page.evaluate(() => window.measured);
  const whileThinking = tasks.filter((task) =>
    turns.some(([from, to]) => task.startTime + task.duration > from && task.startTime < to),
  );
  note(
    "Hard's search, median and slowest, worker start included",
    `${percentile(searches, 0.5).toFixed(0)} and ${Math.max(...searches).toFixed(0)} ms over ${searches.length} moves`,
  );
  atMost(
    "Hard's slowest disc on the board, its pause included",
    Math.max(...turns.map(([from, to]) => to - from)),
    500,
    " ms",
  );
  atMost("Main-thread tasks over 50 ms while it thinks", whileThinking.length, 0);
});
