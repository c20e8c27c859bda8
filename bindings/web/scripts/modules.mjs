// Compiles the two WebAssembly modules into generated/. With --quick, nothing is optimised.

import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";

const TARGET = "wasm32-unknown-unknown";
const isQuick = process.argv.includes("--quick");

const ask = (program, ...words) => execFileSync(program, words, { encoding: "utf8" }).trim();

function cargo(...words) {
  try {
    execFileSync("cargo", words, { stdio: "inherit" });
  } catch {
    // Cargo has said why.
    process.exit(1);
  }
}

if (!existsSync(ask("rustc", "--print", "target-libdir", "--target", TARGET))) {
  console.error(`Rust's WebAssembly target is missing. Install it with: rustup target add ${TARGET}`);
  process.exit(1);
}

const { target_directory } = JSON.parse(ask("cargo", "metadata", "--no-deps", "--format-version", "1"));
const compiled = join(target_directory, TARGET, isQuick ? "debug" : "release", "equiproof_web.wasm");
const profile = isQuick ? [] : ["--release", "--config", `target.${TARGET}.rustflags=["-Ctarget-feature=+simd128"]`];

for (const [name, features] of Object.entries({ core: [], full: ["--features", "full"] })) {
  cargo("build", "--locked", "--target", TARGET, ...profile, ...features);
  cargo("run", "--locked", "--package", "pack", "--", compiled, "generated", name, isQuick ? "0" : "6");
}
