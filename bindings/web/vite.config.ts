import { defineConfig } from "vite";

export default defineConfig({
  root: "page",
  // Relative addresses let the page stand in any folder of any host.
  base: "./",
  build: { outDir: "../dist", emptyOutDir: true, assetsInlineLimit: 0, modulePreload: { polyfill: false } },
  worker: { format: "es" },
});
