import { inflateSync } from "node:zlib";
import { expect, type Page } from "@playwright/test";
import {
  answer,
  box,
  choose,
  download,
  drop,
  dropFromRepository,
  example,
  linkTo,
  pasteInGrid,
  press,
  problem,
  tab,
  test,
} from "./page";

/** The link, and all that it holds. */
async function copyLink(page: Page) {
  await press(page, "Copy link");
  await expect(page.locator("#link-status")).toContainText("holds the game");
  const link = await box(page, "Link").inputValue();
  await press(page, "Close");
  const json = inflateSync(Buffer.from(link.split("#game=")[1] ?? "", "base64url")).toString();
  return { link, json, work: JSON.parse(json) };
}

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

test("a damaged link or stored game leaves the page working", async ({ page }) => {
  const whole = linkTo({ kind: "hagar", fields: { gold: "2 3", battalions: "1" } });
  for (const link of [whole.slice(0, -9), linkTo({ kind: "table", fields: {}, grid: { cells: 7 } }), "./#game=%"]) {
    await page.goto(link);
    await expect(page.locator("#notice:visible")).toContainText("The link is damaged");
    await press(page, "Dismiss");
  }
  await page.evaluate(() => localStorage.setItem("equiproof.table", '{"kind":"table","fields":3}'));
  await page.goto("about:blank");
  await page.goto("./");
  await expect(answer(page)).toContainText("729/920");
});

// The workbook has a hidden sheet, and a comment on a cell. All of that starts with "Secret".
test("neither a link nor a download holds more of a workbook than its game", async ({ page }) => {
  await dropFromRepository(page, "bindings/web/tests/stored/salaries.xlsx");
  await choose(page, "Question", "All Nash equilibria");
  const { link, work } = await copyLink(page);
  const names = ["High", "Low"];
  const cells = [
    [
      ["3", "-3"],
      ["-1", "1"],
    ],
    [
      ["-2", "2"],
      ["1", "-1"],
    ],
  ];
  const grid = { title: "", players: ["", ""], labels: [names, names], zeroSum: true, cells };
  expect(work).toEqual({ version: 2, kind: "table", fields: { question: "nash all" }, grid });

  await press(page, "Download");
  for (const [group, button] of [
    ["The proof", "Proof"],
    ["The worked solution", "HTML"],
    ["The game", "JSON"],
  ] as const) {
    const { text } = await download(page, group, button);
    expect(text).toContain("High");
    expect(text).not.toMatch(/Secret|987654|Prices/);
  }
  await page.goto(link);
  await expect(box(page, "Name of row 2")).toHaveValue("Low");
  await expect(answer(page)).toContainText("1/7");
});

test("a workbook whose game is not known gets no link", async ({ page }) => {
  await dropFromRepository(page, "tests/cases/sheets.xlsx");
  await expect(problem(page)).toContainText("sheet");
  await press(page, "Copy link");
  await expect(page.locator("#link-status")).toContainText("has not been read");
  await expect(box(page, "Link")).toBeHidden();
});

// The workbook stores the equilibrium that Gambit found, with a description.
test("a link holds the tree of Gambit's workbook, without its analyses", async ({ page }) => {
  await dropFromRepository(page, "tests/cases/workbook.gbt");
  await expect(answer(page)).toContainText("8/9");
  const { link, json } = await copyLink(page);
  expect(json).not.toMatch(/Stored earlier|8\/9|gambit|workbook/);
  await page.goto(link);
  await expect(page.locator("#whose")).toContainText("link");
  await expect(answer(page)).toContainText("8/9");
  await expect(page.locator("#reading")).toContainText("Insurance claim");
});

test("a link holds no payoff or field that is out of sight", async ({ page }) => {
  await pasteInGrid(page, "(3, 4711)\t(-1, 4711)\n(-2, 4711)\t(1, 4711)");
  await expect(box(page, "Row 1, column 1, column player's payoff")).toHaveValue("4711");
  await choose(page, "Question", "The best correlated equilibrium");
  await box(page, "Weights of the players' payoffs").fill("4711, 1");
  await choose(page, "Question", "One Nash equilibrium");
  await page.getByRole("radio", { name: "Zero-sum" }).check();
  await expect(answer(page)).toContainText("is 1/7");
  expect((await copyLink(page)).json).not.toContain("4711");
  await press(page, "Download");
  expect((await download(page, "The proof", "Proof")).text).not.toContain("4711");
  await press(page, "Close");
  // They are only hidden.
  await page.getByRole("radio", { name: "Two payoffs" }).check();
  await expect(box(page, "Row 2, column 2, column player's payoff")).toHaveValue("4711");

  await tab(page, "Puzzle");
  await page.getByRole("radio", { name: "Greater Than" }).check();
  expect((await copyLink(page)).work).toEqual({
    version: 2,
    kind: "greater-than",
    fields: { ask: "best", n: "20", players: "3" },
  });

  // The tab of rules shows no file's name. The parameter is in force, even before the rules have been read.
  const text = "def game(n = 1):\n    return rules(1, end(n))\n";
  await drop(page, "takeover.py", text);
  await box(page, "Parameters").fill("n=2");
  expect((await copyLink(page)).work).toEqual({ version: 2, kind: "rules", fields: { set: "n=2" }, text });
});
