import { expect } from "@playwright/test";
import {
  answer,
  box,
  choose,
  countCut,
  example,
  gridRows,
  linkTo,
  myGames,
  pasteInGrid,
  press,
  problem,
  randomTable,
  test,
} from "./page";

// [[a, b], [c, d]] without a saddle point has the value (ad - bc) / (a - b - c + d).
test("the answer follows the grid, and an error points at its cell", async ({ page }) => {
  await expect(answer(page)).toContainText("729/920");
  await press(page, "Clear");
  for (const [index, payoff] of ["3", "-1", "-2", "1"].entries()) {
    await box(page, `Row ${1 + (index >> 1)}, column ${1 + (index % 2)}`).fill(payoff);
  }
  await expect(answer(page)).toContainText("is 1/7");

  const cell = box(page, "Row 2, column 1");
  await cell.fill("1,5");
  await expect(problem(page)).toContainText('Row 2, column 1: "1,5"');
  await expect(cell).toHaveAttribute("aria-invalid", "true");
  await expect(page.getByRole("button", { name: "Download" })).toBeHidden();
  await press(page, "Show me");
  await expect(cell).toBeFocused();

  await cell.fill("-0.1");
  await expect(answer(page)).toContainText("is 29/51");
  await expect(cell).not.toHaveAttribute("aria-invalid");
});

test("an edit takes the mark of proof away at once", async ({ page }) => {
  await expect(answer(page)).toBeVisible();
  const verdict = await box(page, "Row 1, column 1").evaluate((input: HTMLInputElement) => {
    input.value = "5";
    input.dispatchEvent(new Event("input"));
    return document.getElementById("badge")?.textContent;
  });
  expect(verdict).toBe("Working");
});

test("a zero-sum table keeps its meaning when both payoffs are shown", async ({ page }) => {
  await box(page, "Row 1, column 1").fill("-2/3");
  await page.getByRole("radio", { name: "Two payoffs" }).check();
  await expect(box(page, "Row 1, column 1, column player's payoff")).toHaveValue("2/3");
  await expect(box(page, "Row 1, column 2, column player's payoff")).toHaveValue("-0.9");
});

test("rows and columns come and go, and a loss can be undone", async ({ page }) => {
  await press(page, "Add a column");
  // The new column of zeros is the keeper's best.
  await expect(answer(page)).toContainText("Kicker is 0.");
  await press(page, "Remove the last column");
  await press(page, "Remove the last row");
  await expect(box(page, "Row 3, column 1")).toBeHidden();
  await press(page, "Undo");
  await expect(answer(page)).toContainText("729/920");
});

test("Enter goes down each column in turn, and never joins two numbers", async ({ page }) => {
  await press(page, "Clear");
  await box(page, "Row 1, column 1").focus();
  await page.keyboard.type("3\n-2\n-1\n1\n");
  await expect(answer(page)).toContainText("is 1/7");

  // The last box has no next one.
  for (const key of ["Enter", "ArrowDown", "ArrowRight"]) {
    for (const digit of "234") {
      await page.keyboard.press(digit);
      await page.keyboard.press(key);
    }
    await expect(box(page, "Row 2, column 2"), key).toHaveValue("4");
  }
  for (const key of ["Shift+Enter", "5", "Shift+Enter", "A", "ArrowUp", "B"]) await page.keyboard.press(key);
  await expect(box(page, "Row 1, column 2")).toHaveValue("5");
  await expect(box(page, "Name of column 2")).toHaveValue("B");

  await page.getByRole("radio", { name: "Two payoffs" }).check();
  await box(page, "Row 2, column 1, row player's payoff").focus();
  await page.keyboard.type("2\n3\n4\n");
  await expect(box(page, "Row 2, column 1, row player's payoff")).toHaveValue("2");
  await expect(box(page, "Row 1, column 1, column player's payoff")).toHaveValue("3");
  await expect(box(page, "Row 2, column 1, column player's payoff")).toHaveValue("4");
  await expect(box(page, "Row 1, column 2, row player's payoff")).toBeFocused();
});

test("a paste shows the reader's notes, in each form that it reads", async ({ page }) => {
  await pasteInGrid(page, "3,-1\n# 9,9\n-2,1");
  await expect(page.locator("#notice")).toContainText("line 2 is a comment");
  await expect(answer(page)).toContainText("is 1/7");
  for (const [text, corner] of [
    ["[5 0; 0 5]", "5"],
    ["{{6, 0}, {0, 6}}", "6"],
    ["[[7, 0], [0, 7]]", "7"],
  ] as const) {
    await pasteInGrid(page, text);
    await expect(box(page, "Row 2, column 2")).toHaveValue(corner);
  }
});

test("a pasted game of three players is kept and solved as text", async ({ page }) => {
  await box(page, "Title of the game").fill("Mine");
  await pasteInGrid(page, 'NFG 1 R "Trio" { "A" "B" "C" } { 1 1 2 }\n\n1 2 3 4 5 6\n');
  await expect(page.locator("#notice")).toContainText("The grid holds two players");
  await page.reload();
  await expect(answer(page)).toContainText(/4.*5.*6/s);
  await expect(await myGames(page)).toHaveText([/Trio/, /Mine/]);
});

test("a paste from a spreadsheet fills the grid", async ({ page }) => {
  await pasteInGrid(page, "\tOpera\tBoxing\r\nOpera\t(3, 2)\t(0, 0)\r\nBoxing\t(0, 0)\t(2, 0.5)\r\n");
  await expect(box(page, "Name of column 2")).toHaveValue("Boxing");
  await expect(box(page, "Row 2, column 2, column player's payoff")).toHaveValue("0.5");
  await choose(page, "Question", "All Nash equilibria");
  await expect(answer(page)).toContainText("exactly 3 equilibria");
});

test("a paste that could be two games is not guessed at", async ({ page }) => {
  await pasteInGrid(page, "1,5\t2,5\n0,5\t3,5");
  await expect(problem(page)).toContainText("could be two payoffs");
  await press(page, "cells: decimal-commas");
  await expect(answer(page)).toContainText("is 3/2");
  await press(page, "Edit in the grid");
  await expect(box(page, "Row 2, column 2")).toHaveValue("3.5");
});

test("a paste that is too large for the grid is solved as text", async ({ page }) => {
  await pasteInGrid(page, randomTable(40, false));
  await expect(page.getByRole("tab", { name: "File" })).toHaveAttribute("aria-selected", "true");
  await expect(answer(page)).toContainText("The value of the game");
  await expect(page.locator("#reading")).toContainText("40 × 40");
});

// Aumann's game of chicken. Each figure follows by hand from (6, 6), (2, 7), (7, 2) and (0, 0).
test("each question about a table is answered", async ({ page }) => {
  await example(page, "Chicken");
  for (const [question, expected] of [
    ["All Nash equilibria", "14/3"],
    ["All equilibria in pure strategies", /2 (pure )?(Nash )?equilibria/],
    ["Iterated strict dominance", /No strategy is strictly dominated/],
    ["Iterated weak dominance", /No strategy is weakly dominated/],
    ["What each player can secure", /secure 2/],
    ["The best coarse correlated equilibrium", /coarse correlated equilibrium is 21\/2/],
    ["The best correlated equilibrium", /a correlated equilibrium is 21\/2/],
  ] as const) {
    await choose(page, "Question", question);
    await expect(answer(page)).toContainText(expected);
  }
  await box(page, "Weights of the players' payoffs").fill("1, 0");
  await expect(answer(page)).toContainText("is 7");
});

test("the leader is chosen by the name on screen", async ({ page }) => {
  const leader = page.getByRole("combobox", { name: "Leader" });
  await example(page, "Chicken");
  await choose(page, "Question", "The best strategy to commit to");
  await expect(leader.locator("option")).toHaveText(["Row", "Column"]);
  await choose(page, "Leader", "Column");
  await expect(answer(page)).toContainText(/column player can get 7/i);
  await box(page, "Column player").fill("<b>Bob</b>");
  await expect(leader.locator(":checked")).toHaveText("<b>Bob</b>");
  await expect(answer(page)).toContainText("<b>Bob</b> can get 7");
});

test("a link that has the leader's name still opens", async ({ page }) => {
  const text = "Ann\\Bob,L,R\nU,(6, 6),(2, 7)\nD,(7, 2),(0, 0)";
  await page.goto(linkTo({ kind: "file", fields: { question: "commitment", leader: "bob" }, text }));
  await expect(answer(page)).toContainText("Bob can get 7");
  await expect(page.getByRole("combobox", { name: "Leader" }).locator(":checked")).toHaveText("Bob");
});

test("pairs that are typed into a zero-sum grid are offered as two payoffs, all at once", async ({ page }) => {
  await press(page, "Clear");
  await box(page, "Row 1, column 1").focus();
  await page.keyboard.type("3,3\n5 0\n0; 5\n1");
  await press(page, "Take it as two payoffs, 3 and 3");
  await expect.poll(() => gridRows(page)).toEqual(["|", "|3 3|0 5", "|5 0|1 -1"]);
  await box(page, "Row 2, column 2, row player's payoff").fill("1,1");
  await press(page, "Take it as two payoffs, 1 and 1");
  await expect(box(page, "Row 2, column 2, column player's payoff")).toHaveValue("1");
  await expect(answer(page)).toBeVisible();
});

test("the choice of two payoffs parts a typed pair too, but a thousand is no pair", async ({ page }) => {
  await box(page, "Row 1, column 1").fill("1,000");
  await expect(problem(page).getByRole("button")).toHaveText(["Show me"]);
  await box(page, "Row 1, column 1").fill("3,4");
  await page.getByRole("radio", { name: "Two payoffs" }).check();
  await expect(box(page, "Row 1, column 1, column player's payoff")).toHaveValue("4");
});

for (const width of [1280, 360]) {
  test(`long labels are whole and every column shows, at ${width} pixels`, async ({ page }, { outputDir }) => {
    await page.setViewportSize({ width, height: 800 });
    const labels = ["high", "middling", "low"].map((price) => `Advertise nationally at a ${price} price`);
    const rows = labels.map((label, row) => [label, ...[0, 1, 2].map((at) => `(${10 + row}, -${20 + at})`)]);
    await pasteInGrid(page, [["", ...labels], ...rows].map((row) => row.join("\t")).join("\n"));
    await expect(box(page, "Name of column 3")).toHaveValue(labels[2] ?? "");
    await expect(answer(page)).toBeVisible();
    await page.screenshot({ path: `${outputDir}/labels.png`, fullPage: true });
    expect(await page.locator("#sheet, #sheet :is(textarea, input)").evaluateAll(countCut)).toBe(0);
    const cue = page.getByText("Scroll to see all");
    await expect(cue).toBeHidden();
    for (let added = 0; added < 7; added++) await press(page, "Add a column");
    await expect(cue).toHaveText(/3 × 10 cells/);
    await expect(cue).toBeVisible();
  });
}
