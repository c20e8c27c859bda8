/** Fetches and compiles each WebAssembly module once, so that a new worker starts at once. */

import { XzReadableStream } from "xz-decompress";
import core from "../../generated/core.xz?url";
import full from "../../generated/full.xz?url";
import type { ModuleName } from "./protocol";

const compiled = new Map<ModuleName, Promise<WebAssembly.Module>>();

async function compile(url: string): Promise<WebAssembly.Module> {
  const response = await fetch(url);
  if (!response.ok || !response.body) throw new Error(`the host answered ${response.status}`);
  const code = new XzReadableStream(response.body);
  return WebAssembly.compileStreaming(new Response(code, { headers: { "Content-Type": "application/wasm" } }));
}

export function load(name: ModuleName): Promise<WebAssembly.Module> {
  const module = compiled.get(name) ?? compile({ core, full }[name]);
  compiled.set(name, module);
  // After a failure, the next request tries again.
  module.catch(() => compiled.delete(name));
  return module;
}
