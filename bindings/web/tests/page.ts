/** What the tests share: a page that must raise no error and ask no other host, and ways to use it. */

import { readFile } from "node:fs/promises";
import { basename } from "node:path";
import { deflateSync } from "node:zlib";
import { test as base, expect, type Locator, type Page } from "@playwright/test";

export const test = base.extend({
  page: async ({ page, baseURL }, use) => {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(String(error)));
    page.context().on("request", (request) => {
      const isOurs = request
        .url()
        .replace(/^blob:/, "")
        .startsWith(`${baseURL}`);
      if (!isOurs || request.method() !== "GET") faults.push(`${request.method()} ${request.url()}`);
    });
    await page.goto("./");
    await use(page);
    expect(faults).toEqual([]);
  },
});

export const tab = (page: Page, name: string) => page.getByRole("tab", { name }).click();
export const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();
export const box = (page: Page, name: string) => page.getByRole("textbox", { name, exact: true });
export const choose = (page: Page, name: string, label: string) =>
  page.getByRole("combobox", { name }).selectOption({ label });

/** An answer counts only while it is marked as proved. */
export const answer = (page: Page) => page.locator("[data-state=proved] #solution section").first();
/** The answer's headline, if it gives this number in any words. "Player 1" is no number. */
export const giving = (page: Page, value: number | string) =>
  answer(page).locator(".headline", { hasText: new RegExp(`(?<!Player) ${value}(?![\\d/]|\\.\\d)`) });
export const problem = (page: Page) => page.locator("[data-state=failed] #message");

/** The grid's rows, as in "Up|3 3|0 5". The first has the columns' labels. */
export const gridRows = (page: Page) =>
  page.locator("#grid tr").evaluateAll((rows) =>
    rows.map((row) => {
      const boxes = (cell: Element) => [...cell.querySelectorAll<HTMLInputElement>("input, textarea")];
      const cells = [...row.children].map(boxes).filter((own) => own.length > 0);
      return cells.map((own) => own.map((one) => one.value).join(" ")).join("|");
    }),
  );

/** How many of the elements hide some of their content. It runs in the browser. */
export const countCut = (parts: Element[]) =>
  parts.filter((part) => part.scrollWidth > part.clientWidth + 1 || part.scrollHeight > part.clientHeight + 1).length;

export const linkTo = (work: unknown) => `./#game=${deflateSync(JSON.stringify(work)).toString("base64url")}`;

/** The entries under "My games", of which the latest is first. */
export async function myGames(page: Page) {
  await press(page, "My games");
  return page.getByRole("dialog").locator(".tile");
}

export async function example(page: Page, name: string) {
  await press(page, "All examples");
  await page.getByRole("dialog").getByRole("button", { name }).first().click();
}

export async function rewrite(page: Page, editor: string, text: string) {
  await box(page, editor).press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
}

export async function drop(page: Page, name: string, content: string | Buffer) {
  const dataTransfer = await page.evaluateHandle(
    ({ name, bytes }) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(atob(bytes), (letter) => letter.charCodeAt(0))], name));
      return transfer;
    },
    { name, bytes: Buffer.from(content).toString("base64") },
  );
  await page.dispatchEvent("main", "drop", { dataTransfer });
}

export async function dropFromRepository(page: Page, path: string) {
  await drop(page, basename(path), await readFile(new URL(`../../../${path}`, import.meta.url)));
}

export const pasteInGrid = (page: Page, text: string) => paste(page.locator("#cell-0-0-0"), text);

export async function paste(target: Locator, text: string) {
  const page = target.page();
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await target.press("ControlOrMeta+v");
}

/** Presses a button of the open dialog of downloads. */
export async function download(page: Page, group: string, name: string) {
  const saving = page.waitForEvent("download");
  await page.getByRole("group", { name: group }).getByRole("button", { name }).click();
  const file = await saving;
  return { name: file.suggestedFilename(), text: await readFile(await file.path(), "utf8") };
}

/** Rules whose states never end, and are long, so that they soon fill the memory. */
export const ENDLESS = `def game():
    return rules(1, ("." * 500, 0), lambda state: choose(0, {"on": (state[0], state[1] + 1), "stop": end(1)}))
`;

/** Rows of payoffs from 0 to 999, by Lehmer's generator. */
export function randomTable(size: number, arePairs: boolean): string {
  let state = 1;
  const next = () => {
    state = (state * 48271) % 2147483647;
    return state % 1000;
  };
  const cell = () => (arePairs ? `(${next()}, ${next()})` : next());
  return Array.from({ length: size }, () => Array.from({ length: size }, cell).join("\t")).join("\n");
}
