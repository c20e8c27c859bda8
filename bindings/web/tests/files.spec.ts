import { expect } from "@playwright/test";
import { answer, box, choose, drop, dropFromRepository, example, press, problem, rewrite, tab, test } from "./page";

test("every example is proved", async ({ page }) => {
  const names = await page.locator(".tile strong").allTextContents();
  expect(names.length).toBeGreaterThan(10);
  for (const name of names) {
    await example(page, name);
    await expect(answer(page).locator(".headline"), name).toBeVisible();
  }
});

// Kuhn gave the value -1/18 in 1950.
test("a tree has its own questions, which a table does not inherit", async ({ page }) => {
  await dropFromRepository(page, "examples/games/kuhn.efg");
  await expect(answer(page)).toContainText(/[-−]1\/18/);
  await choose(page, "Question", "One sequential equilibrium, with beliefs");
  await expect(answer(page)).toContainText("sequential");
  await rewrite(page, "Text of the game", "[[3, -1], [-2, 1]]");
  await expect(answer(page)).toContainText("is 1/7");
  await expect(page.getByRole("combobox", { name: "Question" })).toHaveValue("nash");
  await expect(page.locator("#notice")).toContainText("does not have the question");
  await page.keyboard.press("ControlOrMeta+z");
  await expect(answer(page)).toContainText("sequential");
});

test("an error in a file points at its line", async ({ page }) => {
  await drop(page, "typo.csv", "1,2\n3,4\n5,x\n");
  await expect(problem(page)).toContainText('Line 3, cell 2: "x"');
  await expect(page.locator(".fault")).toHaveText("5,x");
  await press(page, "Show me");
  await expect(box(page, "Text of the game")).toBeFocused();
});

test("text in other encodings is read", async ({ page }) => {
  const table = ",Thé,Café\nThé,3,-1\nCafé,-2,1\n";
  await drop(page, "wide.csv", Buffer.from(`\ufeff${table}`, "utf16le"));
  await expect(answer(page)).toContainText("Café");
  await drop(page, "old.csv", Buffer.from(table, "latin1"));
  await expect(problem(page)).toContainText("UTF-8");
  await press(page, "encoding: windows-1252");
  await expect(answer(page)).toContainText("Café");
});

test("the larger module is fetched only for a workbook", async ({ page }) => {
  const fetched = () =>
    page.evaluate(() => performance.getEntriesByType("resource").filter(({ name }) => name.includes("/full-")).length);
  await example(page, "Kuhn's poker");
  await expect(answer(page)).toContainText(/[-−]1\/18/);
  await example(page, "Shut the box");
  await expect(answer(page)).toContainText("8936/1575");
  expect(await fetched()).toBe(0);
  await dropFromRepository(page, "tests/cases/sheets.xlsx");
  await expect(problem(page)).toContainText("sheet");
  await press(page, "sheet");
  await box(page, "Sheet of a workbook").fill("Pairs");
  await expect(answer(page)).toBeVisible();
  expect(await fetched()).toBe(1);
});

test("rules are solved as they are typed, with their parameters", async ({ page }) => {
  await tab(page, "Rules");
  const die =
    "def game(low = 1, high = 6):\n    return rules(1, chance([(1, end(k)) for k in range(low, high + 1)]))\n";
  await rewrite(page, "Rules", die);
  await press(page, "Remove them");
  await expect(answer(page)).toContainText("7/2");
  await box(page, "Parameters").fill("low = 2, high=9");
  await expect(answer(page)).toContainText("11/2");
  await rewrite(page, "Rules", die.replace("end(k)", "end(kk)"));
  await expect(problem(page)).toContainText(/Line 2.*kk/);
  await expect(page.locator(".fault")).toContainText("end(kk)");
});
