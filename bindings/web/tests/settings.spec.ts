import { expect, type Page } from "@playwright/test";
import {
  answer,
  box,
  choose,
  drop,
  dropFromRepository,
  example,
  giving,
  paste,
  pasteInGrid,
  press,
  problem,
  rewrite,
  tab,
  test,
} from "./page";

// The mean of a die from `low` to `high` is (low + high) / 2.
const DIE = "def game(low = 1, high = 6):\n    return rules(1, chance([(1, end(k)) for k in range(low, high + 1)]))\n";

const question = (page: Page) => page.locator("[data-state=asking] #message");

test("Parameters stay through a paste, an indent or a cut of all the rules", async ({ page }) => {
  await tab(page, "Rules");
  await box(page, "Parameters").fill("high=9");
  const editor = box(page, "Rules");
  await editor.press("ControlOrMeta+a");
  await paste(editor, DIE);
  await expect(giving(page, 5)).toBeVisible();
  for (const keys of [
    ["]", "["],
    ["x", "v"],
    ["c", "v"],
    ["/", "/"],
  ]) {
    for (const key of ["a", ...keys]) await editor.press(`ControlOrMeta+${key}`);
    await expect(box(page, "Parameters")).toHaveValue("high=9");
    await expect(giving(page, 5)).toBeVisible();
  }
  await editor.press("ControlOrMeta+a");
  await paste(editor, DIE.replace("low = 1", "low = 2"));
  await expect(answer(page)).toContainText("11/2");
});

test("an example's Parameters stay with its rules, and pass to others only if the user says so", async ({ page }) => {
  await example(page, "Pig");
  await rewrite(page, "Rules", "def game(goal = 100):\n    return rules(1, end(goal + 1))\n");
  await expect(giving(page, 11)).toBeVisible();

  await rewrite(page, "Rules", "def game(goal = 7):\n    return rules(1, end(goal))\n");
  await expect(question(page)).toContainText("Parameters: goal=10");
  await page.reload();
  await expect(question(page)).toContainText("Parameters: goal=10");
  await press(page, "Remove them");
  await expect(giving(page, 7)).toBeVisible();
  await expect(box(page, "Parameters")).toHaveValue("");
  await page.keyboard.press("ControlOrMeta+z");
  await expect(giving(page, 11)).toBeVisible();
});

test("an apostrophe in one parameter does not hide the next", async ({ page }) => {
  await drop(page, "named.py", 'def game(name = "", n = 1):\n    return rules(1, end(n + 100 * len(name)))\n');
  for (const [settings, value] of [
    ["name=O'Brien, n=3", 703],
    ['name="it\'s", n=4', 404],
    ["name='n=9', n=5", 305],
  ] as const) {
    await box(page, "Parameters").fill(settings);
    await expect(giving(page, value)).toBeVisible();
  }
});

test("a choice of how to read one text is neither dropped nor applied to the next unasked", async ({ page }) => {
  await drop(page, "commas.csv", "1,5;2,5\n0,5;3,5\n");
  await press(page, "cells: decimal-commas");
  await expect(answer(page)).toContainText("is 3/2");
  for (const key of ["a", "]"]) await box(page, "Text of the game").press(`ControlOrMeta+${key}`);
  await expect(answer(page)).toContainText("is 3/2");

  await rewrite(page, "Text of the game", "2,5;3,5\n0,5;3,5\n");
  await expect(question(page)).toContainText("Cells: Decimal commas");
  await expect(page.getByRole("button", { name: "Edit in the grid" })).toBeHidden();
  await press(page, "Keep them");
  await expect(answer(page)).toContainText("is 5/2");

  await rewrite(page, "Text of the game", "2,5;1,5\n0,5;3,5\n");
  await press(page, "Remove them");
  await expect(problem(page)).toContainText("could be two payoffs");
});

test("a model's query is asked about as a whole, even after the text was emptied", async ({ page }) => {
  await dropFromRepository(page, "examples/games/commute.drn");
  await press(page, "reach: LABEL");
  await box(page, "Label to reach, in a model").fill("work");
  await box(page, "Reward, in a model").fill("minutes");
  await page.getByRole("checkbox", { name: "Minimize" }).check();
  // The bus takes x = 10 + 5 + x/4 minutes.
  await expect(giving(page, 20)).toBeVisible();
  for (const key of ["a", "x", "v"]) await box(page, "Text of the game").press(`ControlOrMeta+${key}`);
  await expect(question(page).getByRole("listitem")).toHaveText([/work/, /minutes/, /Minimize/]);
  await press(page, "Keep them");
  await expect(giving(page, 20)).toBeVisible();
});

// In Aumann's game of chicken, the row player's best correlated equilibrium is the pure one that pays her 7.
test("a paste into the grid keeps the whole question", async ({ page }) => {
  await choose(page, "Question", "The best correlated equilibrium");
  await box(page, "Weights of the players' payoffs").fill("1, 0");
  await pasteInGrid(page, "(6, 6)\t(2, 7)\n(7, 2)\t(0, 0)");
  await expect(giving(page, 7)).toBeVisible();
  await expect(box(page, "Weights of the players' payoffs")).toHaveValue("1, 0");
});

test("Ctrl-Z never brings back what was typed for another game", async ({ page }) => {
  await tab(page, "Rules");
  const parameters = box(page, "Parameters");
  await parameters.press("ControlOrMeta+a");
  await page.keyboard.press("Backspace");
  await page.keyboard.type("goal=3");
  await drop(page, "die.py", DIE);
  await expect(answer(page)).toContainText("7/2");
  await tab(page, "Table");
  await tab(page, "Rules");
  for (const typed of ["", "high=9"]) {
    await parameters.pressSequentially(typed);
    for (let presses = 0; presses < 9; presses++) await page.keyboard.press("ControlOrMeta+z");
    await expect(parameters).toHaveValue("");
    await expect(answer(page)).toContainText("7/2");
  }
});
