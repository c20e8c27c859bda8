import { expect } from "@playwright/test";
import { answer, box, choose, problem, tab, test } from "./page";

// With two castles of a and b gold, the value is ab / (a + b).
test("Hagar's form", async ({ page }) => {
  await tab(page, "Puzzle");
  await box(page, "Gold in each castle").fill("2 x");
  await expect(problem(page)).toContainText('Gold in each castle: castle 2: "x"');
  await box(page, "Gold in each castle").fill("2 3");
  await expect(answer(page)).toContainText("6/5");
  await box(page, "Battalions").fill("1.5");
  await expect(problem(page)).toContainText("Battalions: it must be a whole number");
});

// The 98 coins are from Ian Stewart's "A Puzzle for Pirates".
test("the pirates' form", async ({ page }) => {
  await tab(page, "Puzzle");
  await page.getByRole("radio", { name: "Pirates" }).check();
  await choose(page, "An offer passes with", "At least half of the votes");
  await expect(answer(page)).toContainText("keeps 98 of 100");
  // The proposer's own vote is enough.
  await choose(page, "An offer passes with", "A number of votes for each size of crew");
  await box(page, "Votes needed with 1, 2, … aboard").fill("1, 1, 1, 1, 1");
  await expect(answer(page)).toContainText(/keeps (all )?100/);
  await box(page, "Put an offer of your own to the vote").fill("50, 50");
  await expect(problem(page)).toContainText(/Put an offer of your own to the vote: .*5/);
  // This would be 1 in 32 bits.
  await box(page, "Pirates").fill("4294967297");
  await expect(problem(page)).toContainText("Pirates: too many pirates: 4294967297");
});

test("the form of Greater Than", async ({ page }) => {
  await tab(page, "Puzzle");
  await page.getByRole("radio", { name: "Greater Than" }).check();
  // Seat 2 overshoots 18 by 1. The last steps of the others are 17 - 15 and 15 - 12.
  await choose(page, "Question", "The scores of one round");
  await expect(answer(page)).toContainText(/2, [-−]1 and 3/);
  // For two players the estimate is p²(1/2 - p), which peaks at 1/3.
  await choose(page, "Question", "The best fraction of the one-lap estimate");
  await box(page, "Players").fill("2");
  await expect(answer(page)).toContainText(/0\.33333|1\/3/);
  await choose(page, "Question", "What a fixed fraction earns");
  await box(page, "Fraction of what is left").fill("half");
  await expect(box(page, "Fraction of what is left")).toHaveAttribute("aria-invalid", "true");
  await expect(problem(page)).toContainText('"half"');
});
