// Times the served page and the command on the same 100 × 100 tables, and adds up what the first answer fetches.
// Usage: node scripts/speed.mjs PATH-TO-EQUIPROOF [ADDRESS]

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";

const [command = "equiproof", address = "http://localhost:4173/"] = process.argv.slice(2);
const RUNS = 9;

function table(arePairs) {
  let state = 1;
  const next = () => {
    state = (state * 48271) % 2147483647;
    return state % 1000;
  };
  const row = () => Array.from({ length: 100 }, () => (arePairs ? `(${next()}, ${next()})` : next())).join("\t");
  return Array.from({ length: 100 }, row).join("\n");
}

function timeCommand(file) {
  const start = performance.now();
  execFileSync(command, ["solve", file]);
  return performance.now() - start;
}

/** The time that the page reports, for reading, solving and checking. */
async function timePage(page, file) {
  await page.evaluate(() => document.getElementById("detail").replaceChildren());
  await page.setInputFiles("#file", file);
  const [, time, unit] = (await page.getByText("Solved and checked").textContent()).match(/([\d.]+) (m?s)/);
  return time * (unit === "s" ? 1000 : 1);
}

const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
const browser = await chromium.launch({ executablePath });
const folder = mkdtempSync(join(tmpdir(), "equiproof-"));
for (const name of ["zero-sum", "pairs"]) {
  const page = await browser.newPage();
  await page.goto(address);
  await page.getByText("Solved and checked").waitFor();
  const bytes = await page.evaluate(() =>
    performance.getEntries().reduce((sum, it) => sum + (it.transferSize ?? 0), 0),
  );
  const file = join(folder, `${name}.tsv`);
  writeFileSync(file, table(name === "pairs"));
  const [native, web] = [[], []];
  for (let run = 0; run < RUNS; run++) {
    native.push(timeCommand(file));
    web.push(await timePage(page, file));
  }
  const [first, best, bestNative] = [web[0], Math.min(...web), Math.min(...native).toFixed(1)];
  console.log(`${name}: page ${first} ms at first and ${best} ms at best, command ${bestNative} ms; ${bytes} bytes`);
  await page.close();
}
await browser.close();
rmSync(folder, { recursive: true });
