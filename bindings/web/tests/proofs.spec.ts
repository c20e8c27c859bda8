import { expect, type Page } from "@playwright/test";
import {
  answer,
  box,
  download,
  drop,
  example,
  linkTo,
  myGames,
  paste,
  pasteInGrid,
  press,
  problem,
  rewrite,
  tab,
  test,
} from "./page";

test("a downloaded proof is verified, and a forged or cut one is not", async ({ page }) => {
  await example(page, "Hagar's raid");
  await press(page, "Download");
  const { name, text } = await download(page, "The proof", "Proof");
  expect(name).toBe("hagar-proof.json");
  await press(page, "Close");

  await drop(page, name, text);
  await expect(page.locator("#badge")).toHaveText("Verified");
  await expect(answer(page)).toContainText("48/17");

  await drop(page, name, text.replace("48/17", "47/17"));
  await expect(page.locator("#badge")).toHaveText("Rejected");
  await expect(problem(page)).toContainText(/48\/17.*47\/17/);
  await expect(page.locator("#solution")).toBeEmpty();

  await drop(page, name, text.slice(0, -20));
  await expect(problem(page)).toContainText("The proof is truncated");
});

test("each format is saved", async ({ page }) => {
  await press(page, "Download");
  for (const [group, button, ending, content] of [
    ["The proof", "SMT-LIB", "proof.smt2", /\(check-sat/],
    ["The worked solution", "HTML", "solution.html", /^<!DOCTYPE html>.*729\/920/s],
    ["The worked solution", "LaTeX", "solution.tex", /\\begin\{document\}.*729/s],
    ["The worked solution", "Markdown", "solution.md", /^# .*729\/920/s],
    ["The worked solution", "Text", "solution.txt", /729\/920/],
    ["The answer alone", "JSON", "answer.json", /"verified":true,"value":"729\/920"/],
    ["The answer alone", "Picture", "picture.svg", /^<svg/],
    ["An exercise", "Text", "exercise.txt", /^(?!.*729).*The exercise/s],
    ["The game", "CSV", "game.csv", /Centre,0.8,0.1,0.8/],
    ["The game", "Gambit table", "game.nfg", /^NFG 1 R "Penalty kick"/],
    ["The game", "Gambit tree", "game.efg", /^EFG 2 R/],
    ["The game", "lrsnash", "game.lrs", /^3 3\n/],
    ["The game", "JSON", "game.json", /"Keeper"/],
  ] as const) {
    const { name, text } = await download(page, group, button);
    expect(name).toBe(`penalty-kick-${ending}`);
    expect(text).toMatch(content);
    // Chromium drops any download past the tenth in a second.
    await page.waitForTimeout(120);
  }
});

async function proofOf(page: Page, name: string) {
  await example(page, name);
  await press(page, "Download");
  const { text } = await download(page, "The proof", "Proof");
  await press(page, "Close");
  return text;
}

const chosenTab = (page: Page) => page.getByRole("tab", { selected: true });

for (const [name, hasMoves, formats] of [
  ["Shut the box", true, 0],
  ["Market entry", true, 5],
  ["A tree", true, 5],
  ["Hagar's raid", false, 1],
] as const) {
  test(`each download of a stored proof of ${name} works`, async ({ page }) => {
    await drop(page, "stored.json", await proofOf(page, name));
    await expect(page.locator("#badge")).toHaveText("Verified");
    await press(page, "Download");
    await expect(page.getByRole("group", { name: "The proof" })).toBeVisible();
    await expect(page.getByRole("button", { name: "Best moves" })).toHaveCount(Number(hasMoves));
    await expect(page.getByRole("group", { name: "The game" }).getByRole("button")).toHaveCount(formats);
    // Chromium drops downloads that come in a burst, so the page's own word counts.
    for (const offer of await page.locator("#download-groups button").all()) {
      await offer.click();
      await expect(page.locator("#download-status")).toContainText("Saved");
    }
  });
}

test("a table of three players is offered no format for two", async ({ page }) => {
  await drop(page, "trio.nfg", 'NFG 1 R "Trio" { "A" "B" "C" } { 1 1 2 }\n\n1 2 3 4 5 6\n');
  await press(page, "Download");
  const formats = page.getByRole("group", { name: "The game" }).getByRole("button");
  await expect(formats).toHaveText(["Gambit table", "Gambit tree", "JSON"]);
});

test("a file's name keeps the marks of its title", async ({ page }) => {
  await box(page, "Title of the game").fill("कैदी की दुविधा: 2/2");
  await press(page, "Download");
  expect((await download(page, "The proof", "Proof")).name).toBe("कैदी-की-दुविधा-2-2-proof.json");
});

test("a pasted proof opens under Proof, and the text that it was pasted over stays", async ({ page }) => {
  const proof = await proofOf(page, "Hagar's raid");
  await drop(page, "mine.csv", "3,-1\n-2,1\n");
  const editor = box(page, "Text of the game");
  await editor.press("ControlOrMeta+a");
  await paste(editor, proof);
  await expect(chosenTab(page)).toHaveText("Proof");
  await expect(page.locator("#badge")).toHaveText("Verified");
  await tab(page, "File");
  await expect(answer(page)).toContainText("is 1/7");
  await expect(editor).toHaveText("3,-1-2,1");
  await expect(await myGames(page)).toHaveCount(2);
  await press(page, "Close");
  await tab(page, "Table");
  await pasteInGrid(page, JSON.stringify(JSON.parse(proof), null, 2));
  await expect(page.locator("#badge")).toHaveText("Verified");
});

test("a game that is pasted under Proof opens in its own tab", async ({ page }) => {
  for (const [text, home, value] of [
    ["3,-1\n-2,1\n", "File", "1/7"],
    ['{"kind": "hagar", "gold": [1, 3, 4, 8]}', "File", "48/17"],
    ["def game():\n    return rules(1, end(4711))\n", "Rules", "4711"],
  ] as const) {
    await tab(page, "Proof");
    await expect(page.locator("#badge")).toHaveText("Waiting");
    await rewrite(page, "Text of the proof", text);
    await expect(chosenTab(page)).toHaveText(home);
    await expect(answer(page)).toContainText(value);
  }
});

test("a link with a game under Proof offers the right tab", async ({ page }) => {
  await page.goto(linkTo({ kind: "proof", fields: {}, text: "3,-1\n-2,1\n" }));
  await press(page, "Open it under File");
  await expect(answer(page)).toContainText("is 1/7");
});
