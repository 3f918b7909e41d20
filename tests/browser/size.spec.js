import { expect, test } from "./support/index.js";
import { firstVisitKilobytes } from "./support/transfer.js";

test("the shelf takes at most 350 KB", async ({ page }) => {
  const kilobytes = await firstVisitKilobytes(page, "");
  expect(kilobytes).toBeGreaterThan(50);
  expect(kilobytes).toBeLessThanOrEqual(350);
});
