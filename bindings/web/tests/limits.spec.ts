import { expect } from "@playwright/test";
import { answer, box, choose, drop, example, press, problem, randomTable, rewrite, tab, test } from "./page";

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

test("a game that needs too much memory gets a message, and the page lives on", async ({ page }) => {
  await tab(page, "Rules");
  const hoard = 'def game():\n    return rules(1, (0, ""), lambda state: (state[0] + 1, "x" * 9000000))\n';
  await rewrite(page, "Rules", hoard);
  await expect(problem(page)).toContainText("more memory than the page may take", { timeout: 90_000 });
  await example(page, "Hagar's raid");
  await expect(answer(page)).toContainText("48/17");
});

test("a module that cannot be fetched gets a message, and a second try", async ({ page }) => {
  await page.route("**/full-*", (route) => route.fulfill({ status: 503 }), { times: 1 });
  await example(page, "Shut the box");
  await expect(problem(page)).toContainText("the host answered 503");
  await press(page, "Solve again");
  await expect(answer(page)).toContainText("8936/1575");
});
