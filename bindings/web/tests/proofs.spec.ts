import { expect } from "@playwright/test";
import { answer, download, drop, example, press, problem, test } from "./page";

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
