import { expect, type Page } from "@playwright/test";
import { answer, box, example, gridRows, myGames, paste, pasteInGrid, press, test } from "./page";

const KEEPER = "Dive left|Stay|Dive right";

const holds = (page: Page, ...rows: string[]) => expect.poll(() => gridRows(page)).toEqual(rows);

test("pasted payoffs keep the table's names, unless they are to be a new table", async ({ page }) => {
  await pasteInGrid(page, "5\t0\t0\r\n0\t5\t0\r\n0\t0\t5\r\n");
  await holds(page, KEEPER, "Left|5|0|0", "Centre|0|5|0", "Right|0|0|5");
  await expect(box(page, "Title of the game")).toHaveValue("Penalty kick");
  await expect(answer(page)).toContainText("Kicker is 5/3");
  await press(page, "Make it a new table");
  await holds(page, "||", "|5|0|0", "|0|5|0", "|0|0|5");
  await expect(box(page, "Row player")).toHaveValue("");
});

test("a row or a column goes in at the cursor, the table grows, and Ctrl-Z takes it back", async ({ page }) => {
  await paste(box(page, "Row 2, column 1"), "7\t8\t9");
  await holds(page, KEEPER, "Left|0.6|0.9|0.9", "Centre|7|8|9", "Right|0.95|0.95|0.7");
  await paste(box(page, "Name of row 1"), "Lob\t4\t2\t6");
  await holds(page, KEEPER, "Lob|4|2|6", "Centre|7|8|9", "Right|0.95|0.95|0.7");
  await paste(box(page, "Row 3, column 3"), "5\n3\n");
  await holds(page, KEEPER, "Lob|4|2|6", "Centre|7|8|9", "Right|0.95|0.95|5", "|0|0|3");
  await page.keyboard.press("ControlOrMeta+z");
  await holds(page, KEEPER, "Lob|4|2|6", "Centre|7|8|9", "Right|0.95|0.95|0.7");
});

test("single payoffs are those of the cursor's player, and pairs fill both boxes", async ({ page }) => {
  await example(page, "Stag hunt");
  await paste(box(page, "Row 1, column 1, column player's payoff"), "9\t8\n7\t6");
  await holds(page, "Stag|Hare", "Stag|5 9|0 8", "Hare|3 7|3 6");
  await expect(page.locator("#notice")).toContainText("2 × 2 payoffs of the column player");
  await paste(box(page, "Row 2, column 1, row player's payoff"), "(0, 0)\t(1, -1)");
  await holds(page, "Stag|Hare", "Stag|5 9|0 8", "Hare|0 0|1 -1");
});

test("pairs without brackets are offered as such, and formulas keep their range", async ({ page }) => {
  await paste(box(page, "Row 3, column 2"), "1,5\t2,5");
  await press(page, "Take it as two payoffs, 1 and 5");
  await expect.poll(async () => (await gridRows(page)).at(-1)).toBe("Right|0.95 -0.95|1 5|2 5");
  await example(page, "Hawk and dove");
  await paste(box(page, "Row 2, column 1, row player's payoff"), "(0, 2)\t(c, c)");
  await holds(page, "Hawk|Dove", "Hawk|1-c/2 1-c/2|2 0", "Dove|0 2|c c");
  await expect(answer(page)).toBeVisible();
});

test("a paste loses nothing that another window has typed into the same table", async ({ page }) => {
  await box(page, "Title of the game").fill("Mine");
  const other = await page.context().newPage();
  await other.goto("./");
  await box(other, "Row 1, column 1").fill("4711");
  await paste(box(page, "Row 3, column 1"), "7\t8\t9");
  await expect(box(page, "Row 3, column 3")).toHaveValue("9");
  await expect(await myGames(page)).toHaveText([/7 8 9/, /4711/]);
});

test("the players' names beside a pasted table are kept", async ({ page }) => {
  for (const [row, column, text] of [
    ["Ann", "Bob", "\t\tBob\t\n\t\tL\tR\nAnn\tU\t3\t-1\n\tD\t-2\t1"],
    ["Firm 1", "Firm 2", "\t\tFirm 2\tFirm 2\n\t\tL\tR\nFirm 1\tU\t3\t-1\nFirm 1\tD\t-2\t1"],
    ["Rose", "Colin", "\tColin\t\nRose\tL\tR\nU\t3\t-1\nD\t-2\t1"],
  ] as const) {
    await pasteInGrid(page, text);
    await expect(box(page, "Row player")).toHaveValue(row);
    await expect(box(page, "Column player")).toHaveValue(column);
    await holds(page, "L|R", "U|3|-1", "D|-2|1");
  }
});
