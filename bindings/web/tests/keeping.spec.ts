import { expect, type Page } from "@playwright/test";
import {
  answer,
  box,
  choose,
  drop,
  example,
  linkTo,
  myGames,
  paste,
  pasteInGrid,
  press,
  rewrite,
  tab,
  test,
} from "./page";

const title = (page: Page) => box(page, "Title of the game");
const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

const THEIRS = linkTo({
  kind: "table",
  fields: {},
  grid: { title: "Theirs", players: ["", ""], labels: [[""], [""]], zeroSum: true, cells: [[["5", "-5"]]] },
});

/** A visit in a new window, which knows nothing but the browser's storage. */
async function visit(page: Page, address = "./") {
  const other = await page.context().newPage();
  await other.goto(address);
  return other;
}

function fillStorage(page: Page, name: "localStorage" | "sessionStorage") {
  return page.evaluate((name) => {
    let filler = "";
    for (let size = 1 << 23; size >= 1; size >>= 1) {
      try {
        window[name].setItem("filler", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {
        // Half as much may fit.
      }
    }
  }, name);
}

test.beforeEach(({ page }) => title(page).fill("Mine"));

test("the game of each tab survives a reload, and the window's closing", async ({ page }) => {
  await tab(page, "Puzzle");
  await box(page, "Gold in each castle").fill("2 3");
  await page.reload();
  for (const window of [page, await visit(page)]) {
    await expect(answer(window)).toContainText("6/5");
    await tab(window, "Table");
    await expect(title(window)).toHaveValue("Mine");
  }
});

test("examples never take the place of the user's game, nor join the list unedited", async ({ page }) => {
  await example(page, "Chicken");
  await choose(page, "Question", "All Nash equilibria");
  await button(page, "Stag hunt").dblclick();
  await page.reload();
  await expect(title(page)).toHaveValue("Stag hunt");
  await expect(title(await visit(page))).toHaveValue("Mine");
  await press(page, "Back to my game");
  await expect(title(page)).toHaveValue("Mine");

  await example(page, "Chicken");
  await title(page).fill("Hawk and dove");
  await expect(await myGames(page)).toHaveText([/Hawk and dove.*\(6, 6\)/, /Mine.*0\.6 0\.9/]);
  await page.getByRole("button", { name: /^Mine/ }).click();
  await expect(answer(page)).toContainText("729/920");
});

test("the second click on an example does not press what lay beneath it", async ({ page }) => {
  const clear = await button(page, "Clear").boundingBox();
  await press(page, "All examples");
  await page.getByRole("dialog").getByRole("button", { name: "Chicken" }).click();
  await page.mouse.move((clear?.x ?? 0) + 9, ((await button(page, "Clear").boundingBox())?.y ?? 0) + 9);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await expect(title(page)).toHaveValue("Chicken");
});

test("Back and Forward go between the user's game and a link's", async ({ page }) => {
  await page.goto(THEIRS);
  await expect(title(page)).toHaveValue("Theirs");
  await page.reload();
  await expect(title(page)).toHaveValue("Theirs");
  await page.goBack();
  await expect(title(page)).toHaveValue("Mine");
  await page.goForward();
  await expect(title(page)).toHaveValue("Theirs");
  await tab(page, "Puzzle");
  await page.goBack();
  await title(page).fill("Theirs, changed");
  // The address must not go on naming a game that is no longer shown.
  await expect(page).toHaveURL("./");
  await page.goBack();
  await expect(title(page)).toHaveValue("Mine");
  await page.goForward();
  await expect(title(page)).toHaveValue("Theirs, changed");
});

test("a link in a new window leaves the user's game alone", async ({ page }) => {
  const other = await visit(page, THEIRS);
  await expect(title(other)).toHaveValue("Theirs");
  await expect(title(await visit(page))).toHaveValue("Mine");
  await press(other, "Back to my game");
  await expect(title(other)).toHaveValue("Mine");
});

test("a double click on Clear can be undone, in the grid and in the editor", async ({ page }) => {
  await button(page, "Clear").dblclick();
  await expect(title(page)).toHaveValue("");
  await button(page, "Undo").dblclick();
  await expect(title(page)).toHaveValue("Mine");

  await tab(page, "File");
  await rewrite(page, "Text of the game", "3 -1\n-2 1");
  await button(page, "Clear").dblclick();
  await press(page, "Undo");
  await expect(answer(page)).toContainText("is 1/7");
  await press(page, "Clear");
  await page.reload();
  await expect(await myGames(page)).toHaveText([/3 -1\s-2 1/, /Mine/]);
});

test("Ctrl-Z takes back the typing after a paste, and then the paste", async ({ page }) => {
  await pasteInGrid(page, "3\t-1\n-2\t1");
  await expect(answer(page)).toContainText("is 1/7");
  await page.keyboard.press("9");
  await page.keyboard.press("ControlOrMeta+z");
  await expect(box(page, "Row 1, column 1")).toHaveValue("3");
  await page.keyboard.press("ControlOrMeta+z");
  await expect(title(page)).toHaveValue("Mine");
  await page.keyboard.press("ControlOrMeta+Shift+z");
  await expect(answer(page)).toContainText("is 1/7");
  // More presses than there are steps neither leave the page nor change the game.
  for (let presses = 0; presses < 5; presses++) await page.keyboard.press("ControlOrMeta+z");
  await expect(answer(page)).toContainText("729/920");
  await expect(title(page)).toHaveValue("Mine");
  await expect(await myGames(page)).toHaveText([/3 -1; -2 1/, /Mine/]);
  await expect(title(await visit(page))).toHaveValue("Mine");
});

test("a text that is pasted over stays in the list, and Ctrl-Z brings it back with its name", async ({ page }) => {
  await drop(page, "first.csv", "3,-1\n-2,1\n");
  const editor = box(page, "Text of the game");
  await expect(answer(page)).toContainText("is 1/7");
  await editor.press("ControlOrMeta+a");
  await paste(editor, "4,0\n0,4\n");
  await expect(answer(page)).toContainText("is 2");
  await editor.press("ControlOrMeta+z");
  await expect(page.locator("#file-name")).toHaveText("first.csv");
  await expect(answer(page)).toContainText("is 1/7");
  await expect(await myGames(page)).toHaveText([/4,0/, /first\.csv/, /Mine/]);
});

test("Ctrl-Z goes back to an empty editor and stays there, and the text is still in the list", async ({ page }) => {
  await tab(page, "File");
  await press(page, "Clear");
  await tab(page, "Table");
  await tab(page, "File");
  await paste(box(page, "Text of the game"), "3,-1\n-2,1\n");
  await expect(answer(page)).toContainText("is 1/7");
  for (let presses = 0; presses < 2; presses++) await page.keyboard.press("ControlOrMeta+z");
  await expect(await myGames(page)).toHaveText([/3,-1/, /Mine/]);
  await expect(page.locator("#badge")).toHaveText("Waiting");
});

test("a file that is too large to store costs no other game", async ({ page }) => {
  await drop(page, "small.csv", "3,-1\n-2,1\n");
  await expect(answer(page)).toContainText("is 1/7");
  await drop(page, "large.xlsx", Buffer.alloc(4_200_000));
  await expect(page.locator("#whose")).toContainText("a reload will lose it");
  const warning = page.waitForEvent("dialog").then(async (dialog) => {
    await dialog.accept();
    return dialog.type();
  });
  await page.reload();
  expect(await warning).toBe("beforeunload");
  await expect(answer(page)).toContainText("is 1/7");
  await expect(await myGames(page)).toHaveText([/small\.csv/, /Mine/]);
});

test("with full storage, both versions survive a reload, and a deletion makes room", async ({ page }) => {
  await drop(page, "spare.csv", `3,-1\n-2,1\n# ${"x".repeat(2000)}\n`);
  await expect(page.locator("#file-name")).toHaveText("spare.csv");
  await tab(page, "Table");
  await fillStorage(page, "localStorage");
  await title(page).fill("Mine, with a title that has no room");
  await expect(page.locator("#whose")).toContainText("closing the window will lose it");
  await page.reload();
  await expect(title(page)).toHaveValue("Mine, with a title that has no room");
  await expect(await myGames(await visit(page))).toHaveText([/spare\.csv/, /Mine/]);

  await press(page, "Make room");
  await press(page, "Delete spare.csv");
  await press(page, "Close");
  await expect(page.locator("#whose")).toBeHidden();
  await expect(await myGames(await visit(page))).toHaveText([/no room/, /Mine/]);
});

test("with no storage at all, the list lasts as long as the page", async ({ page }) => {
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Access is denied", "SecurityError");
        },
      });
    }
  });
  await page.reload();
  await title(page).fill("Fleeting");
  await expect(page.locator("#whose")).toContainText("a reload will lose it");
  await press(page, "Stag hunt");
  await press(page, "Back to my game");
  await expect(title(page)).toHaveValue("Fleeting");
});

test("an idle window overwrites nothing, and two that edit one game keep both versions", async ({ page }) => {
  const other = await visit(page);
  await expect(title(other)).toHaveValue("Mine");
  await tab(other, "Puzzle");
  await title(page).fill("Newer");
  await expect.poll(() => other.evaluate(() => JSON.stringify(localStorage))).toContain("Newer");
  await tab(other, "Table");
  await expect(title(other)).toHaveValue("Newer");

  await title(page).fill("From the first");
  await expect.poll(() => other.evaluate(() => JSON.stringify(localStorage))).toContain("From the first");
  await title(other).fill("From the second");
  for (const window of [page, other]) await window.reload();
  await expect(title(page)).toHaveValue("From the first");
  await expect(title(other)).toHaveValue("From the second");
  await expect(await myGames(page)).toHaveText([/From the second/, /From the first/]);
});

test("a deleted game can be restored until the list is closed", async ({ page }) => {
  await myGames(page);
  await press(page, "Delete Mine");
  await expect(await myGames(await visit(page))).toHaveCount(0);
  await press(page, "Restore Mine");
  await expect(await myGames(await visit(page))).toHaveText([/Mine/]);
});
