import { expect } from "./index.js";

/** Waits until the shelf, or a dialog, says that the offline copy is whole. */
export const expectReady = (within) =>
  expect(within.getByText("Ready for offline use")).toBeVisible({ timeout: 60_000 });
