import { execFileSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

const PORT = 4179;
const chromium = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();

export default defineConfig({
  testDir: "tests",
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  reporter: "list",
  // The modules may be unoptimised.
  timeout: 90_000,
  expect: { timeout: 20_000 },
  use: {
    baseURL: `http://localhost:${PORT}/`,
    viewport: { width: 1280, height: 860 },
    launchOptions: { executablePath: chromium, args: ["--disable-gpu"] },
  },
  webServer: { command: `vite preview --port ${PORT} --strictPort`, port: PORT },
});
