import { deflateSync } from "node:zlib";
import { expect } from "@playwright/test";
import { answer, box, choose, example, press, tab, test } from "./page";

const linkTo = (work: unknown) => `./#game=${deflateSync(JSON.stringify(work)).toString("base64url")}`;

test("the draft of each tab survives a reload", async ({ page }) => {
  await box(page, "Title of the game").fill("Mine");
  await tab(page, "Puzzle");
  await box(page, "Gold in each castle").fill("2 3");
  await page.reload();
  await expect(answer(page)).toContainText("6/5");
  await tab(page, "Table");
  await expect(box(page, "Title of the game")).toHaveValue("Mine");
});

test("an example takes the place of a draft, until that is undone", async ({ page }) => {
  await box(page, "Title of the game").fill("Mine");
  await example(page, "Stag hunt");
  await press(page, "Undo");
  await expect(box(page, "Title of the game")).toHaveValue("Mine");
});

test("a link holds the game and the question, and later changes survive a reload", async ({ page, browser }) => {
  await example(page, "Chicken");
  await choose(page, "Question", "All Nash equilibria");
  await press(page, "Copy link");
  await expect(page.locator("#link-status")).toContainText("holds the game");
  const other = await browser.newPage();
  await other.goto(await box(page, "Link").inputValue());
  await expect(answer(other)).toContainText("14/3");
  await box(other, "Title of the game").fill("Hawk and dove");
  await other.reload();
  await expect(box(other, "Title of the game")).toHaveValue("Hawk and dove");
  await other.close();
});

test("a link's text is shown as text", async ({ page }) => {
  const markup = '</svg><b id="planted">x</b>';
  const cells = (payoff: string) => [
    [
      [payoff, "0"],
      ["0", "1"],
    ],
  ];
  const grid = { title: markup, players: [markup, "B"], labels: [[markup], [markup, "b"]], zeroSum: false };
  await page.goto(linkTo({ kind: "table", fields: {}, grid: { ...grid, cells: cells("1") } }));
  await expect(answer(page)).toContainText(markup);
  await expect(page.locator("#planted")).toHaveCount(0);
  await page.goto(linkTo({ kind: "table", fields: {}, grid: { ...grid, cells: cells("<i id=planted>") } }));
  await expect(page.locator("#message")).toContainText("<i id=planted>");
  await expect(page.locator("#planted")).toHaveCount(0);
});

test("a damaged link or draft leaves the page working", async ({ page }) => {
  const whole = linkTo({ kind: "hagar", fields: { gold: "2 3", battalions: "1" } });
  for (const link of [whole.slice(0, -9), linkTo({ kind: "table", fields: {}, grid: { cells: 7 } }), "./#game=%"]) {
    await page.goto(link);
    await expect(page.locator("#notice:visible")).toContainText("The link is damaged");
    await press(page, "Dismiss");
  }
  await page.evaluate(() => localStorage.setItem("equiproof.table", '{"kind":"table","fields":3}'));
  await page.reload();
  await expect(answer(page)).toContainText("729/920");
});
