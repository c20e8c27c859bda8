import { expect } from "@playwright/test";
import config from "../playwright.config";
import { answer, box, drop, ENDLESS, example, problem, test } from "./page";

// The browser grants 64 MiB, as unoptimised code would take minutes to fill the page's own limit.
test.use({ launchOptions: { ...config.use?.launchOptions, args: ["--js-flags=--wasm-max-mem-pages=1024"] } });

test("a game that needs too much memory gets a message, and the page lives on", async ({ page }) => {
  await example(page, "Greater Than");
  await box(page, "Largest secret").fill("10000000");
  await expect(problem(page)).toContainText("more memory than the page may take");
  await box(page, "Largest secret").fill("20");
  await expect(answer(page)).toContainText("The first player should call");
});

test("rules whose states fill the memory are told to bound them", async ({ page }) => {
  await drop(page, "endless.py", ENDLESS);
  await expect(problem(page)).toContainText(/more memory.*bound them in the rules/, { timeout: 80_000 });
});
