/** The links and drafts in stored/version-1.json were made by the page's first version. They must always open. */

import { expect, type Page } from "@playwright/test";
import { answer, box, myGames, tab, test } from "./page";
import stored from "./stored/version-1.json" with { type: "json" };

const CHECKS: Record<keyof typeof stored.links, (page: Page) => Promise<void>> = {
  async table(page) {
    await expect(box(page, "Title of the game")).toHaveValue("Jagd à deux");
    await expect(box(page, "Row player")).toHaveValue("Ann");
    await expect(box(page, "Name of row 2")).toHaveValue("Hare");
    // A stag pays Ann 4 and a hare 3, so her partner mixes with 3/4.
    await expect(answer(page)).toContainText(/exactly 3 equilibria.*3\/4/s);
  },
  hagar: (page) => expect(answer(page)).toContainText("6/5"),
  pirates: (page) => expect(answer(page)).toContainText("keeps 98 of 100"),
  "greater-than": (page) => expect(answer(page)).toContainText(/2, [-−]1 and 3/),
  rules: (page) => expect(answer(page)).toContainText("11/2"),
  text: (page) => expect(answer(page)).toContainText("is 3/2"),
  async file(page) {
    await expect(page.locator("#file-name")).toHaveText("salaries.xlsx");
    await expect(answer(page)).toContainText("is 1/7");
  },
  async proof(page) {
    await expect(page.locator("#badge")).toHaveText("Verified");
    await expect(answer(page)).toContainText("6/5");
  },
};

test("links of version 1 open whole", async ({ page }) => {
  for (const [name, link] of Object.entries(stored.links)) {
    await page.goto("about:blank");
    await page.goto(`./${link}`);
    await CHECKS[name as keyof typeof CHECKS](page);
  }
});

test("drafts of version 1 open whole, and outlast a link", async ({ page }) => {
  await page.evaluate((drafts) => {
    for (const [key, draft] of Object.entries(drafts)) localStorage.setItem(key, draft);
  }, stored.drafts);
  await page.goto(`./${stored.links.text}`);
  await CHECKS.text(page);
  await page.goto("./");
  await CHECKS.rules(page);
  for (const name of ["table", "file", "proof"] as const) {
    await tab(page, name);
    await CHECKS[name](page);
  }
  await tab(page, "Puzzle");
  for (const name of ["hagar", "pirates", "greater-than"] as const) {
    await page.locator(`#puzzles [value=${name}]`).check();
    await CHECKS[name](page);
  }
  await box(page, "Secret").fill("17");
  await expect(await myGames(page)).toHaveCount(7);
});

test("a link opens with the punctuation that followed it, but not if it is cut", async ({ page }) => {
  for (const end of [".", ").", "%22,", "…"]) {
    await page.goto("about:blank");
    await page.goto(`./${stored.links.hagar}${end}`);
    await CHECKS.hagar(page);
  }
  await page.goto(`./${stored.links.hagar.slice(0, -9)}.`);
  await expect(page.locator("#notice")).toContainText("damaged");
});
