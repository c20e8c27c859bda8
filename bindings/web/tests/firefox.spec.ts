/** A short run in the system's Firefox. Playwright drives only a build of its own, so Puppeteer does it. */

import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect, test } from "@playwright/test";
import { type Browser, launch } from "puppeteer-core";
import { countCut, linkTo } from "./page";
import stored from "./stored/version-1.json" with { type: "json" };

const found = spawnSync("which", ["firefox-esr", "firefox"], { encoding: "utf8" }).stdout.split("\n")[0];
const executablePath = process.env.FIREFOX ?? found;

let browser: Browser | undefined;
test.afterEach(() => browser?.close());

test("the page solves, keeps and opens games in Firefox", async ({ baseURL }) => {
  test.skip(!executablePath && !process.env.EQUIPROOF_ALL_TOOLS, "Firefox is not installed");
  browser = await launch({ browser: "firefox", executablePath });
  const page = await browser.newPage();
  const faults: unknown[] = [];
  page.on("pageerror", (error) => faults.push(error));
  const textOf = (selector: string) => page.$$eval(selector, (parts) => parts.map((part) => part.textContent).join());
  const proves = (text: string) => expect.poll(() => textOf("[data-state=proved] #solution")).toContain(text);
  const open = (address: string) => page.goto(new URL(address, baseURL).href);

  await test.step("a table is typed, and outlasts a reload", async () => {
    await open("./");
    await proves("729/920");
    await page.click("#clear-grid");
    await page.type("#grid thead textarea", "Advertise nationally at a middling price");
    await page.focus("#cell-0-0-0");
    await page.keyboard.type("3\n-2\n-1\n1");
    await proves("1/7");
    expect(await page.$$eval("#sheet, #sheet textarea", countCut)).toBe(0);
    await page.reload();
    await proves("1/7");
  });

  await test.step("rules print, and are edited", async () => {
    const text = 'def game():\n    print("hello")\n    return rules(1, end(prize))\nprize = 47';
    await open(linkTo({ version: 2, kind: "rules", fields: {}, text }));
    await proves("47");
    expect(await textOf("#printed pre")).toBe("hello\n");
    await page.locator(".cm-line:last-child").click();
    await page.keyboard.press("End");
    await page.keyboard.type("11");
    await proves("4711");
  });

  await test.step("a link is made", async () => {
    await page.click("#share");
    await expect.poll(() => textOf("#link-status")).toContain("holds the game");
  });

  await test.step("a stored proof is checked, and a workbook is read", async () => {
    await open(`./${stored.links.proof}`);
    await proves("6/5");
    await (await page.$("input#file"))?.uploadFile(fileURLToPath(new URL("stored/salaries.xlsx", import.meta.url)));
    await proves("1/7");
  });
  expect(faults).toEqual([]);
});
