// Adds each skipped test to the list that scripts/test sums up at its end.

import { appendFileSync } from "node:fs";

export default class SkipReporter {
  onTestEnd(test, { status }) {
    if (status !== "skipped" || !process.env.SKIPPED_TESTS) return;
    const reason = test.annotations.find(({ type }) => type === "skip" || type === "fixme")?.description;
    appendFileSync(process.env.SKIPPED_TESTS, `${reason ?? "no reason given"}|${test.titlePath().join(" ")}\n`);
  }

  printsToStdio() {
    return false;
  }
}
