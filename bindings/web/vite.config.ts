import { defineConfig } from "vite";
import { reference } from "./scripts/reference.ts";

export default defineConfig({
  root: "page",
  plugins: [reference()],
  // Relative addresses let the page stand in any folder of any host.
  base: "./",
  build: { outDir: "../dist", emptyOutDir: true, assetsInlineLimit: 0, modulePreload: { polyfill: false } },
  worker: { format: "es" },
});
