import { expect, type Page } from "@playwright/test";
import {
  answer,
  box,
  choose,
  download,
  drop,
  dropFromRepository,
  example,
  giving,
  linkTo,
  pasteInGrid,
  press,
  problem,
  randomTable,
  test,
} from "./page";
import stored from "./stored/version-1.json" with { type: "json" };

const WORKBOOK = JSON.parse(stored.drafts["equiproof.file"]);

/** What only the command has. */
const FOREIGN = /--[a-z]|Ctrl-C|\bfast\b|size limit/i;

/** The player forgets her first move. Her best plan pays 4. */
const FORGETS = `EFG 2 R "" { "A" "B" }
p "" 1 1 "" { "l" "r" } 0
p "" 1 2 "" { "a" "b" } 0
t "" 1 "" { 1 -1 }
t "" 2 "" { 0 0 }
p "" 1 2 0
t "" 3 "" { 0 0 }
t "" 4 "" { 4 -4 }
`;

const advice = (page: Page) => page.locator("[data-state=working] #message");
const menu = (page: Page, name: string) => page.getByRole("combobox", { name }).locator("option:checked");
const openOptions = (page: Page) => page.getByText("Options", { exact: true }).click();

test.afterEach(async ({ page }, { outputDir }) => {
  await page.screenshot({ path: `${outputDir}/page.png` });
  expect(await page.locator("main").innerText()).not.toMatch(FOREIGN);
});

// The sheet is [[3, -1], [9, 9], [-2, 1]], whose second row is hidden.
test("a sheet's hidden row is asked about", async ({ page }) => {
  await dropFromRepository(page, "tests/cases/hidden_row.xlsx");
  await expect(problem(page)).toContainText("(hidden: include), or no part of it (hidden: skip).");
  await press(page, "hidden: skip");
  await expect(answer(page)).toContainText("is 1/7");
  await expect(menu(page, "Hidden cells of a sheet")).toHaveText("Skip them");
  await choose(page, "Hidden cells of a sheet", "Include them");
  await expect(answer(page)).toContainText("is 9");
});

// Each of three players gets her own choice, so all choose 1.
test("a paste that may list profiles is asked about", async ({ page }) => {
  const choices = Array.from({ length: 8 }, (_, index) => [index >> 2, (index >> 1) & 1, index & 1]);
  await pasteInGrid(page, choices.map((own) => [...own, ...own.map((one) => 7 * one)].join("\t")).join("\n"));
  await expect(problem(page)).toContainText("a row for each profile of 3 players (layout: profiles)");
  await press(page, "layout: profiles");
  await expect(menu(page, "Layout")).toHaveText("A row for each profile");
  await expect(page.locator("#reading")).toContainText("2 × 2 × 2");
  await expect(answer(page)).toContainText(/7.*7.*7/s);
});

test("a pasted table of three players is solved as text", async ({ page }) => {
  const rows = ["x", "y"].flatMap((a) => ["x", "y"].flatMap((b) => ["x", "y"].map((c) => [a, b, c])));
  const lines = rows.map((own) => [...own, ...own.map((one, player) => (one === "y" ? 11 * (player + 1) : 0))]);
  await pasteInGrid(page, ["Ann\tBob\tCy\tuAnn\tuBob\tuCy", ...lines.map((line) => line.join("\t"))].join("\n"));
  await expect(page.locator("#notice")).toContainText("The grid holds two players");
  await expect(answer(page)).toContainText(/11.*22.*33/s);
});

test("a percentage in the grid is a hundredth, for either player", async ({ page }) => {
  await press(page, "Clear");
  await box(page, "Row 1, column 1").fill("50%");
  await box(page, "Row 2, column 2").fill("1");
  await expect(answer(page)).toContainText("is 1/3");
  await page.getByRole("radio", { name: "Two payoffs" }).check();
  await expect(box(page, "Row 1, column 1, column player's payoff")).toHaveValue("-50%");
  await expect(answer(page)).toContainText("1/3");
});

test("a tree is asked a table's question only about its plans", async ({ page }) => {
  const text = 'EFG 2 R "" { "A" "B" }\np "" 1 1 "" { "l" "r" } 0\nt "" 1 "" { 1 0 }\nt "" 2 "" { 5 2 }\n';
  await page.goto(linkTo({ kind: "file", fields: { question: "maximin" }, text }));
  await expect(page.locator("#notice")).toContainText("does not have the question that was chosen");
  await expect(menu(page, "Question")).toHaveText("One Nash equilibrium");
  await choose(page, "Question", "What each player can secure, in plans");
  await expect(answer(page)).toContainText("secure 5");
});

test("a button chooses the nearest question that the menu has", async ({ page }) => {
  await drop(page, "forgets.efg", FORGETS);
  for (const question of ["One Nash equilibrium", "One sequential equilibrium, with beliefs"]) {
    await choose(page, "Question", question);
    await expect(problem(page)).toContainText("(strategic form solves its table of plans");
    await press(page, "strategic form");
    await expect(menu(page, "Question")).toHaveText("One Nash equilibrium, in plans");
    await expect(answer(page)).toContainText("4");
  }
});

test("a bad option is named once, and its control is marked", async ({ page }) => {
  await example(page, "Chicken");
  await openOptions(page);
  for (const [name, value, message] of [
    ["Weights of the players' payoffs", "1, 2, 3", /^Weights of the players' payoffs: give one for each of the 2/],
    ["Weights of the players' payoffs", "1, x", /^Weights of the players' payoffs: .*"x"/],
    ["Time limit in seconds", "-1", "Time limit must be a number of seconds, such as 60 or 0.5."],
    ["Time limit in seconds", "soon", /^Time limit in seconds: "soon"/],
    ["Decimals to show", "10001", "Decimals is too large: the limit is 10000 digits."],
  ] as const) {
    await box(page, name).fill(value);
    await expect(problem(page).locator("p")).toHaveText(message);
    await expect(box(page, name)).toHaveAttribute("aria-invalid", "true");
    await box(page, name).fill("");
    await expect(answer(page)).toBeVisible();
  }
});

const SUM = "def game(n, bonus=1):\n    return rules(1, end(n + bonus))\n";
const ROUND = { ask: "round", n: "20", players: "3", calls: "8, 12, 19", secret: "18" };

test("of several fields, the one at fault is marked", async ({ page }) => {
  for (const [name, work, reason] of [
    ["Parameters", { kind: "rules", text: SUM, fields: { set: "n=1, bonsu=2" } }, 'no parameter "bonsu"'],
    ["Parameters", { kind: "rules", text: SUM, fields: { set: "n=1, bonus=two" } }, "takes a number"],
    ["Parameters", { kind: "rules", text: SUM, fields: { set: "n=1..3" } }, "takes no range"],
    ["Parameters", { kind: "rules", text: SUM, fields: {} }, "n has no default"],
    ["Letter", { kind: "rules", text: SUM, fields: { set: "n=1", for: "q", from: "0", to: "1" } }, 'parameter "q"'],
    ["Secret", { kind: "greater-than", fields: { ...ROUND, secret: "21" } }, "between 1 and 20"],
    ["Calls", { kind: "greater-than", fields: { ...ROUND, calls: "12, 8, 19" } }, "must rise"],
    ["Largest secret", { kind: "greater-than", fields: { ask: "best", n: "99999999999", players: "2" } }, "limit"],
    ["Sheet of a workbook", { ...WORKBOOK, fields: { sheet: "Nowhere" } }, "Nowhere"],
    ["Encoding", { kind: "file", binary: "6Q==", fields: { encoding: "runes" } }, "runes"],
  ] as const) {
    await page.goto("about:blank");
    await page.goto(linkTo({ version: 2, ...work }));
    await expect(problem(page)).toContainText(reason);
    await expect(page.locator("[aria-invalid]")).toHaveAccessibleName(name);
  }
});

test("a pattern in a message replaces nothing that the user has typed", async ({ page }) => {
  await drop(page, "sum.py", "def game(n1, n2):\n    return rules(1, end(n1 + n2))\n");
  await box(page, "Parameters").fill("n1=3");
  await press(page, "parameters: n2=VALUE");
  await expect(box(page, "Parameters")).toBeFocused();
  await expect(box(page, "Parameters")).toHaveValue("n1=3");
});

test("rules under File have a limit on states to raise", async ({ page }) => {
  const text = "def game():\n    return rules(1, 0, lambda n: end(n) if n == 50 else pay(0, n + 1))\n";
  await page.goto(linkTo({ kind: "file", fields: { "input-format": "rules", "state-limit": "10" }, text }));
  await press(page, "most states");
  await expect(box(page, "Most states")).toBeFocused();
  await box(page, "Most states").fill("100");
  await expect(giving(page, 50)).toBeVisible();
});

test("a long search's advice leads to a quicker question", async ({ page }) => {
  await drop(page, "large.tsv", randomTable(60, true));
  await choose(page, "Question", "All Nash equilibria");
  await expect(advice(page)).toHaveText(
    "A list can take exponential time. One equilibrium is far quicker (without all), " +
      "and time limit gives those found so far.",
  );
  await press(page, "all");
  await expect(menu(page, "Question")).toHaveText("One Nash equilibrium");
  await expect(answer(page)).toBeVisible();
});

test("a shortened solution offers the rest, and its downloads name no option", async ({ page }) => {
  await drop(page, "large.tsv", randomTable(40, false));
  const note = page.locator("[data-state=proved] .shortened");
  await expect(note).toContainText("shortened here. The checker verified all of them exactly. To see more");
  await press(page, "Download");
  for (const format of ["HTML", "LaTeX", "Markdown", "Text"]) {
    const { text } = await download(page, "The worked solution", format);
    expect(text.replace(/\s+/g, " "), format).toContain("shortened here. The checker");
  }
  await press(page, "Close");
  await press(page, "show in full");
  await expect(page.getByRole("checkbox", { name: "in full" })).toBeChecked();
  await expect(answer(page)).toBeVisible();
  await expect(page.getByRole("button", { name: "show in full" })).toBeHidden();
});

test("a note names an option in the words of its control", async ({ page }) => {
  const words = "Take rounded chances for simple fractions";
  const chance = 'c "" 1 "" { "a" 0.333333 "b" 0.666667 } 0';
  await drop(page, "thirds.efg", `EFG 2 R "" { "A" "B" }\n${chance}\nt "" 1 "" { 3 -3 }\nt "" 2 "" { 0 0 }\n`);
  await expect(page.locator("#reading")).toContainText(`with “${words}” for 1/3`);
  await page.getByText("How to read it").click();
  await page.getByRole("checkbox", { name: words }).check();
  await expect(page.locator("[data-state=proved] #solution")).toContainText("they round from");
});

test("a time limit ends a search for one answer with none", async ({ page }) => {
  await example(page, "Pig");
  await openOptions(page);
  await box(page, "Time limit in seconds").fill("0.01");
  await box(page, "Parameters").fill("goal=100");
  await expect(page.locator("#badge")).toHaveText("No answer");
  await expect(problem(page)).toContainText("The search was stopped before it found an answer.");
});
