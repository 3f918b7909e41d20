import { readFileSync } from "node:fs";
import { column, discs, playMoves, playToTheEnd, status } from "./support/fyra-i-rad.js";
import { button, expect, expectAccessible, open, test } from "./support/index.js";

const names = (page) => page.locator(".column").evaluateAll((all) => all.map((one) => one.ariaLabel.split(". ")[1]));

test("a lost game is reviewed, and its mistake found and mended", async ({ page }) => {
  await open(page, "#/fyra-i-rad?p2=perfect&seed=1");
  // Only the centre wins, and the edge loses.
  await playToTheEnd(page);
  await expect(status(page)).toContainText("Player 2 wins");
  await button(page, "Review").click();
  await expect(status(page)).toContainText("Move 1: Player 1 chose column 1, turning a win into a loss", {
    timeout: 60_000,
  });
  await expect(page.getByRole("img", { name: /changed the result: 1$/ })).toBeVisible();
  await expect(discs(page)).toHaveCount(0);
  await expectAccessible(page);
  await column(page, 3).click();
  await expect(status(page)).toHaveText("Column 3 does not keep the win. Try again.");
  await page.keyboard.press("4");
  await expect(status(page)).toHaveText("Right! Column 4 keeps the win.");
  await expect(page.locator(".turn.mended")).toHaveCount(1);
  await button(page, "Forward").click();
  await expect(status(page)).toHaveText("After move 1, Player 2 stands to win.");
  await button(page, "Done").click();
  await expect(status(page)).toContainText("Player 2 wins");
});

test("hints stay on from move to move, give distances, and can be turned off", async ({ page }) => {
  await open(page, "#/fyra-i-rad?p2=human");
  await button(page, "Hints").click();
  await expect.poll(() => names(page)).toEqual(["Loss", "Loss", "Draw", "Win", "Draw", "Loss", "Loss"]);
  await expectAccessible(page);
  await playMoves(page, "4455", "key");
  await expect(column(page, 3)).toHaveAccessibleName(/Win in 2$/);
  await expect(column(page, 6)).toHaveAccessibleName(/Win in 2$/);
  await page.keyboard.press("h");
  await expect(page.locator(".badge")).toHaveCount(0);
});

for (const [name, answer, cause] of [
  ["missing", { status: 404 }, "the server refused (error 404)"],
  ["damaged", { body: "not the book" }, "the reply was damaged"],
]) {
  test(`a ${name} book gives a notice, right answers, and searches that can be cancelled`, async ({
    page,
    allowedErrors,
  }) => {
    allowedErrors.push(/404.*book\.bin/);
    await page.route("**/book.bin", (route) => route.fulfill(answer));
    await open(page, "#/fyra-i-rad?p2=human");
    await button(page, "Hints").click();
    await expect(page.getByRole("alert")).toContainText(`The opening book is missing: ${cause}`);
    await button(page, "Dismiss").click();
    await button(page, "Hints").press("Enter");
    await expect.poll(() => page.workers().length).toBe(0);
    await playMoves(page, "4444445555", "key");
    await button(page, "Hints").click();
    await expect(column(page, 3)).toHaveAccessibleName(/Win in 2$/, { timeout: 60_000 });
  });
}

test("a puzzle is failed, retried and played out against the best defence", async ({ page }) => {
  const puzzles = readFileSync("assets/fyra-i-rad/puzzles.txt", "utf8").split("\n");
  await page.clock.setFixedTime("1970-01-04T12:00:00");
  await open(page, "#/fyra-i-rad?moves=44");
  await button(page, "Puzzles").click();
  const title = page.getByRole("heading", { level: 2 }).first();
  await expect(title).toContainText("Today's puzzle");
  await page.getByRole("radio", { name: "2" }).check();
  await expect(title).toContainText("win in 2");
  await expectAccessible(page);
  const number = (await title.textContent()).match(/Puzzle (\d+)/)[1];
  const [moves, , solution] = puzzles[number - 1].split(" ");
  const hasRoom = (digit, line) => line.split(digit).length <= 6;

  await playMoves(
    page,
    [..."1234567"].find((digit) => digit !== solution && hasRoom(digit, moves)),
  );
  await expect(page.getByRole("heading", { name: "Not quite" })).toBeVisible();
  await button(page, "Show me").click();
  await expect(column(page, solution)).toHaveAccessibleName(/Begin here/);

  // One of the seven columns finishes it.
  for (const last of "1234567") {
    await playMoves(page, solution);
    await expect(status(page)).toHaveText("Right! Now the last move.");
    const isFull = (await column(page, last).getAttribute("aria-label")).match(/red|yellow/g)?.length === 6;
    if (!isFull) await playMoves(page, last);
    if (await page.locator('[data-disc="1"][data-winning]').count()) break;
    await button(page, isFull ? "Restart" : "Try again").click();
  }
  await expect(page.getByRole("heading", { name: "Solved!" })).toBeVisible();
  await expectAccessible(page);
  await button(page, "Done").click();
  await expect(discs(page)).toHaveCount(2);
});
