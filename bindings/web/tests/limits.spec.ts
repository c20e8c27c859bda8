import { expect } from "@playwright/test";
import { answer, box, choose, drop, dropFromRepository, ENDLESS, press, problem, randomTable, test } from "./page";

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

test("a second click on Stop, or a second Enter, starts nothing", async ({ page }) => {
  await drop(page, "large.tsv", randomTable(60, true));
  await choose(page, "Question", "All Nash equilibria");
  const stop = page.getByRole("button", { name: "Stop" });
  const twoClicks = async () => {
    await stop.hover();
    // Each counts as a first click, as a slow hand's does.
    for (let clicks = 0; clicks < 2; clicks++) {
      await page.mouse.down();
      await page.mouse.up();
    }
  };
  const twoKeys = async () => {
    await stop.press("Enter");
    await page.keyboard.press("Enter");
  };
  for (const twice of [() => stop.dblclick(), twoClicks, twoKeys]) {
    await twice();
    await expect(page.locator("#badge")).toHaveText("Stopped");
    await press(page, "Solve again");
  }
});

test("rules that never end get advice to bound their states, which outlasts Stop", async ({ page }) => {
  await drop(page, "endless.py", ENDLESS);
  await expect(page.locator("[data-state=working] #message")).toContainText("bound them in the rules");
  await press(page, "Stop");
  await expect(page.locator("[data-state=stopped] #message")).toContainText("bound them in the rules");
});

test("a module that cannot be fetched gets a message, and a second try", async ({ page }) => {
  await page.route("**/full-*", (route) => route.fulfill({ status: 503 }), { times: 1 });
  await dropFromRepository(page, "bindings/web/tests/stored/salaries.xlsx");
  await expect(problem(page)).toContainText("the host answered 503");
  await press(page, "Solve again");
  await expect(answer(page)).toContainText("is 1/7");
});
