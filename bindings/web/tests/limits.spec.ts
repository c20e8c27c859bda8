import { expect } from "@playwright/test";
import { answer, box, choose, drop, dropFromRepository, press, problem, randomTable, test } from "./page";

test("a long search shows progress and can be stopped, or given a time limit", async ({ page }) => {
  await drop(page, "large.tsv", randomTable(60, true));
  await choose(page, "Question", "All Nash equilibria");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await expect(page.locator("#detail")).toContainText(/: [\d,]+/);
  await press(page, "Stop");
  await expect(page.locator("#badge")).toHaveText("Stopped");
  await expect.poll(() => page.workers().length).toBe(0);

  await press(page, "time limit");
  await box(page, "Time limit in seconds").fill("0.2");
  await expect(answer(page)).toContainText(/stopped/);
});

test("a module that cannot be fetched gets a message, and a second try", async ({ page }) => {
  await page.route("**/full-*", (route) => route.fulfill({ status: 503 }), { times: 1 });
  await dropFromRepository(page, "bindings/web/tests/stored/salaries.xlsx");
  await expect(problem(page)).toContainText("the host answered 503");
  await press(page, "Solve again");
  await expect(answer(page)).toContainText("is 1/7");
});
