/** Games with a letter. Each expected answer is worked out by hand in a comment, or is one of the manual's. */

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

const REPEATED = "Repeated for ever: at which discounts a plan holds";

const cell = (page: Page, row: number, column: number, player = 0) => page.locator(`#cell-${row}-${column}-${player}`);

async function typeTable(page: Page, rows: string[][]) {
  await press(page, "Clear");
  for (const [row, texts] of rows.entries()) {
    for (const [column, text] of texts.entries()) await cell(page, row, column).fill(text);
  }
}

async function giveRange(page: Page, from: string, to: string) {
  await box(page, "From").fill(from);
  await box(page, "To").fill(to);
}

/** A diagonal table of a and b has the value ab/(a + b), which here is q(1 − q). */
async function bets(page: Page) {
  await typeTable(page, [
    ["q", "0"],
    ["0", "1-q"],
  ]);
  await expect(box(page, "Letter")).toHaveValue("q");
  await giveRange(page, "0", "1");
  await expect(answer(page)).toContainText("q − q²");
}

async function reopenByLink(page: Page) {
  await press(page, "Copy link");
  await expect(box(page, "Link")).toHaveValue(/#game=/);
  const link = await box(page, "Link").inputValue();
  await page.evaluate(() => localStorage.clear());
  await page.goto("about:blank");
  await page.goto(link);
}

test("a letter in the grid asks for its range, which goes with the last letter", async ({ page }) => {
  await expect(box(page, "From")).toBeHidden();
  await cell(page, 0, 0).fill("x");
  await expect(box(page, "Letter")).toHaveValue("x");
  await bets(page);
  await expect(answer(page).locator(".picture svg").first()).toBeVisible();
  await choose(page, "Also find", "Where the value is greatest");
  await expect(answer(page)).toContainText(/greatest value is 1\/4.*at q = 1\/2/s);

  await box(page, "To").fill("oops");
  await cell(page, 0, 0).fill("2");
  await cell(page, 1, 1).fill("3");
  await expect(answer(page)).toContainText("is 6/5");
  await expect(box(page, "From")).toBeHidden();
  await cell(page, 1, 1).fill("q");
  await box(page, "To").fill("2");
  await expect(answer(page)).toContainText("2q/(q + 2)");

  await press(page, "Remove the range");
  await expect(page.locator("#badge")).toHaveText("Give the range of q");
  await press(page, "q from 0 to 1");
  await expect(box(page, "To")).toHaveValue("1");
  await expect(answer(page)).toContainText("2q/(q + 2)");
});

test("a wrong range marks its field", async ({ page }) => {
  await bets(page);
  for (const [name, wrong, reason, right] of [
    ["From", "low", '"low" is not a number', "0"],
    ["To", "-1", "the range of q is empty", "1"],
    ["To", "", "give the greatest value", "100%"],
    ["Letter", "2", "cannot name a parameter", "q"],
  ] as const) {
    await box(page, name).fill(wrong);
    await expect(problem(page)).toContainText(reason);
    await expect(box(page, name)).toHaveAttribute("aria-invalid", "true");
    await box(page, name).fill(right);
  }
  await expect(answer(page)).toContainText("q − q²");
});

test("a formula that is wrong or in doubt marks its cell", async ({ page }) => {
  await bets(page);
  for (const [text, reason] of [
    ["1/2q", "could divide by the factor"],
    ["1/(2q-1)", "divides by zero at q = 1/2"],
    ["p", "the one parameter is q"],
    ["<b>q</b>", '"<b>q</b>" is not a formula'],
  ] as const) {
    await cell(page, 0, 1).fill(text);
    await expect(problem(page)).toContainText(reason);
    await expect(page.locator("#badge")).toHaveText("Check the input");
    await expect(cell(page, 0, 1)).toHaveAttribute("aria-invalid", "true");
  }
  await box(page, "Letter").fill("e");
  for (const index of [0, 1]) await cell(page, index, index).fill("1");
  await cell(page, 0, 1).fill("2e-1");
  await expect(problem(page)).toContainText("could have an exponent or the parameter e");
});

test("the column player of a zero-sum grid loses the whole formula", async ({ page }) => {
  await typeTable(page, [
    ["-1+q", "1e-3"],
    ["-2q", "1-q"],
  ]);
  await page.getByRole("radio", { name: "Two payoffs" }).check();
  const seconds = page.locator("#grid td input.second");
  for (const [index, text] of ["-(-1+q)", "-1e-3", "2q", "-(1-q)"].entries()) {
    await expect(seconds.nth(index)).toHaveValue(text);
  }
});

test("a pair typed into one box fills its cell", async ({ page }) => {
  await typeTable(page, [["0", "3"]]);
  await cell(page, 0, 0).selectText();
  await page.keyboard.type("((1-c)/2, (1))");
  await expect(cell(page, 0, 0)).toHaveValue("(1-c)/2");
  await expect(cell(page, 0, 0, 1)).toHaveValue("(1)");
  await expect(cell(page, 0, 1, 1)).toHaveValue("-3");
  await expect(box(page, "Letter")).toHaveValue("c");
});

test("Hagar's gold takes a letter, and loses it", async ({ page }) => {
  await tab(page, "Puzzle");
  await box(page, "Gold in each castle").fill("1 3 4 g");
  await expect(box(page, "Letter")).toHaveValue("g");
  await giveRange(page, "-1", "inf");
  await expect(problem(page)).toContainText(/negative.*g = [-−]1/);
  await box(page, "From").fill("0");
  await expect(answer(page)).toContainText("24g/(7g + 12)");
  await box(page, "Gold in each castle").fill("1 3 4 8");
  await expect(answer(page)).toContainText("48/17");
  await expect(box(page, "From")).toBeHidden();
});

test("only the questions that go with a letter can be chosen, and one chosen before is refused", async ({ page }) => {
  await example(page, "Chicken");
  await cell(page, 0, 0).fill("q");
  await press(page, "q from 0 to 1");
  await expect(problem(page)).toContainText("does not go with the concept correlated");
  await expect(page.locator("#question option:enabled")).toHaveCount(5);
  await choose(page, "Question", "One Nash equilibrium");
  await choose(page, "Also find", "Where the value is least");
  await expect(problem(page)).toContainText("needs a value");
  await cell(page, 0, 0).fill("6");
  await expect(answer(page)).toBeVisible();
  await expect(page.locator("#question option:disabled")).toHaveCount(0);
});

test("rules take a range, and lose it", async ({ page }) => {
  await dropFromRepository(page, "examples/parameters/lawsuit.py");
  await page.getByText("For every value of a letter").click();
  await box(page, "Letter").fill("q");
  await giveRange(page, "0", "1");
  // A trial pays her 10q, less 1 to file and 2 to go to court.
  await expect(answer(page)).toContainText(/3\/10 < q < 2\/5.*10q − 3/s);
  await press(page, "Download");
  expect((await download(page, "The answer alone", "Best moves")).text).toContain("go to trial");
  await press(page, "Close");
  await reopenByLink(page);
  await expect(answer(page)).toContainText("10q − 3");
  await press(page, "Remove the range");
  await expect(answer(page)).not.toContainText("10q");
});

test("a file asks for its range, and takes it to the grid", async ({ page }) => {
  await dropFromRepository(page, "examples/parameters/golden.csv");
  await press(page, "q from 0 to 1");
  await choose(page, "Also find", "Where the value is least");
  await expect(answer(page)).toContainText("(3 − √5)/2");
  await press(page, "Edit in the grid");
  await expect(cell(page, 0, 0)).toBeFocused();
  await expect(answer(page)).toContainText("(3 − √5)/2");
  await page.reload();
  await expect(answer(page)).toContainText("(3 − √5)/2");
});

test("a tree with a letter is offered its own questions", async ({ page }) => {
  await dropFromRepository(page, "examples/parameters/kuhn.py");
  await page.getByText("For every value of a letter").click();
  await box(page, "Letter").fill("b");
  await giveRange(page, "0", "inf");
  await choose(page, "Also find", "Where the value is least");
  // Kuhn's own game has a bet of 1.
  await expect(answer(page)).toContainText(/least value is [-−]1\/18.*at b = 1/s);
  await expect(page.locator("#question option:enabled")).toHaveCount(2);
});

test("a table in a file is repeated too", async ({ page }) => {
  await dropFromRepository(page, "examples/parameters/price_war.csv");
  await choose(page, "Question", REPEATED);
  await choose(page, "Cell to sustain", "High, High");
  await choose(page, "Cell to punish with", "War, War");
  await box(page, "Rounds of punishment").fill("1");
  // Leaving the war gains 4 now, and puts off a rise of 10 by a round.
  await expect(answer(page)).toContainText("2/5 ≤ d < 1");
  await expect(answer(page).locator(".picture svg")).toBeVisible();
  await reopenByLink(page);
  await expect(answer(page)).toContainText("2/5 ≤ d < 1");
});

test("a pasted table does not inherit the range", async ({ page }) => {
  await bets(page);
  await pasteInGrid(page, "\tL\tR\nU\t3\t-1\nD\t-2\t1");
  await expect(answer(page)).toContainText("is 1/7");
  await cell(page, 0, 0).fill("q");
  await expect(page.locator("#badge")).toHaveText("Give the range of q");
});

test("a table is repeated with cells chosen from its strategies", async ({ page }) => {
  await example(page, "Prisoner's dilemma");
  await choose(page, "Question", REPEATED);
  await expect(problem(page)).toContainText("choose the cell that the players agree on");
  await choose(page, "Cell to sustain", "Cooperate, Cooperate");
  await choose(page, "Cell to punish with", "Defect, Defect");
  // A deviation gains 2 now, and loses 2 in each round of the punishment.
  await expect(answer(page)).toContainText("1/2 ≤ d < 1");
  await box(page, "Rounds of punishment").fill("0");
  await expect(problem(page)).toContainText("must be at least 1");
  await expect(box(page, "Rounds of punishment")).toHaveAttribute("aria-invalid", "true");
  await box(page, "Rounds of punishment").fill("2");
  await expect(answer(page)).toContainText("(√5 − 1)/2 ≤ d < 1");
  await reopenByLink(page);
  await expect(answer(page)).toContainText("(√5 − 1)/2 ≤ d < 1");
  await expect(page.locator("#punish option:checked")).toHaveText("Defect, Defect");

  await press(page, "Remove the last row");
  await expect(problem(page)).toContainText("no longer has that cell");
  await cell(page, 0, 0).fill("q");
  await press(page, "q from 0 to 1");
  await expect(problem(page)).toContainText("has the discount as its one parameter");
});

test("a cell of the plan is the one chosen, whatever the labels are", async ({ page }) => {
  await example(page, "The dilemma for ever");
  for (const [side, names] of Object.entries({ row: ["2", "1"], column: ["<i>a, b</i>", "0"] })) {
    for (const [index, name] of names.entries()) await box(page, `Name of ${side} ${index + 1}`).fill(name);
  }
  await expect(page.locator("#sustain option:checked")).toHaveText("2, <i>a, b</i>");
  // A deviation gains 2 now, and loses 5 in each later round.
  await expect(answer(page)).toContainText("2/7 ≤ d < 1");
  await expect(page.locator("#solution")).toContainText("<i>a, b</i>");
});

test("a link with a range that nothing uses opens as an ordinary game", async ({ page }) => {
  const fields = { gold: "2 3", battalions: "1", for: "g", from: "0", to: "1", optimum: "max" };
  await page.goto(linkTo({ kind: "hagar", fields, version: 2 }));
  await expect(answer(page)).toContainText("6/5");
});

for (const [name, expected, hasScript] of [
  ["A castle with g gold", "24g/(7g + 12)", false],
  ["Hawk and dove", "2/c", false],
  ["The dilemma for ever", "2/7 ≤ d < 1", true],
] as const) {
  test(`${name}: each download on offer works, and the proof opens`, async ({ page }) => {
    await example(page, name);
    await expect(answer(page)).toContainText(expected);
    await press(page, "Download");
    const proof = await download(page, "The proof", "Proof");
    await expect(page.getByRole("button", { name: "SMT-LIB script" })).toHaveCount(Number(hasScript));
    await expect(page.getByRole("group", { name: "The game" })).toHaveCount(0);
    // Chromium drops downloads that come in a burst, so the page's own word counts.
    for (const offer of await page.locator("#download-groups button").all()) {
      await offer.click();
      await expect(page.locator("#download-status")).toContainText("Saved");
    }
    await press(page, "Close");
    await drop(page, proof.name, proof.text);
    await expect(page.locator("#badge")).toHaveText("Verified");
    await expect(answer(page)).toContainText(expected);
    await press(page, "Download");
    await expect(page.getByRole("group", { name: "The proof" })).toBeVisible();
    await expect(page.getByRole("group", { name: "The game" })).toHaveCount(0);
  });
}
