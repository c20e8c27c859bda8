import { expect, type Page } from "@playwright/test";
import axe from "axe-core";
import { answer, box, example, myGames, press, problem, rewrite, test } from "./page";

declare const window: { axe: typeof axe };

async function violations(page: Page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
  return violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.target).join(", ")}`);
}

const overflow = (page: Page) => page.evaluate(() => document.documentElement.scrollWidth - innerWidth);

for (const [name, options] of [
  ["desktop", { colorScheme: "light" }],
  ["dark phone", { colorScheme: "dark", viewport: { width: 360, height: 740 }, hasTouch: true }],
] as const) {
  test.describe(name, () => {
    test.use(options);

    test("fits the screen, and breaks no rule of accessibility", async ({ page }, { outputDir }) => {
      for (const game of [
        "Stag hunt",
        "Hawk and dove",
        "The dilemma for ever",
        "The pirates' split",
        "Smuggler and inspector",
      ]) {
        await example(page, game);
        await expect(answer(page)).toBeVisible();
        await page.screenshot({ path: `${outputDir}/${game}.png` });
        expect(await overflow(page), game).toBeLessThanOrEqual(0);
        expect(await violations(page), game).toEqual([]);
      }
      await box(page, "Parameters").fill("days=2");
      await example(page, "Pig");
      await rewrite(page, "Rules", "def game(goal = 1):\n    return rules(1, end(goal))\n");
      await expect(page.locator("#badge")).toHaveText("Check the settings");
      expect(await violations(page)).toEqual([]);
      await example(page, "Smuggler and inspector");
      await expect(page.locator("#whose")).toBeVisible();
      await expect(answer(page)).toBeVisible();
      expect(await violations(page)).toEqual([]);
      await expect(await myGames(page)).toHaveCount(2);
      await page.screenshot({ path: `${outputDir}/My games.png` });
      expect(await violations(page)).toEqual([]);
      await press(page, "Close");
      await press(page, "Download");
      expect(await violations(page)).toEqual([]);
    });
  });
}

test("on a phone, the answer is in sight while the grid is", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.getByRole("button", { name: /Proved.*729\/920/ }).click();
  await expect(answer(page).locator(".headline")).toBeInViewport();
});

test("the keyboard alone edits a table, hears the answer and changes the tab", async ({ page }) => {
  const keys = async (...names: string[]) => {
    for (const name of names) await page.keyboard.press(name);
  };
  const tabTo = async (selector: string, key = "Tab") => {
    for (let presses = 0; presses < 40 && !(await page.locator(`${selector}:focus`).count()); presses++)
      await keys(key);
    await expect(page.locator(selector)).toBeFocused();
  };
  await tabTo("#cell-0-0-0");
  await keys("ArrowDown", "ArrowRight", "x");
  await expect(box(page, "Row 2, column 2")).toHaveValue("x");
  await expect(problem(page)).toContainText("Row 2, column 2");
  // A row of 1s is a sure goal.
  await keys("Enter", "1", "ArrowRight", "1", "Shift+Tab", "Shift+Tab", "1", "ArrowUp", "ArrowRight", "0");
  await expect(page.locator("#spoken")).toHaveText(/^Proved\. .*Kicker is 1\./);
  await keys("Escape");
  await expect(page.getByRole("button", { name: "Remove the last row" })).toBeFocused();
  await tabTo("#tab-table", "Shift+Tab");
  await keys("ArrowRight");
  await expect(answer(page)).toContainText("48/17");
});
