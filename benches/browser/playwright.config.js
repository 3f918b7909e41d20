import tests from "../../playwright.config.js";

export default {
  ...tests,
  testDir: ".",
  testMatch: "*.bench.js",
  outputDir: "../../test-results",
  workers: 1,
  timeout: 3_600_000,
  reporter: "dot",
};
