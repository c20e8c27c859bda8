/** Files that come in, and files that go out. */

import { toBase64 } from "./base64";
import { AS_STAR, definesGame, hasRules } from "./dialect";
import { isProof } from "./kinds";
import type { Kind, Work } from "./work";

/** The file as text, unless it is a workbook or has an encoding that only its user can name. */
function textOf(bytes: Uint8Array): string | undefined {
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.subarray(0, 2).join()] ?? "utf-8";
  try {
    const text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
    return text.includes("\0") ? undefined : text;
  } catch {
    return undefined;
  }
}

const isStar = (name: string): boolean => /\.star$/i.test(name);

function kindOf(name: string, text: string): Kind {
  if (isProof(text)) return "proof";
  return isStar(name) || (/\.py$/i.test(name) ? hasRules : definesGame)(text) ? "rules" : "file";
}

export async function workOfFile(file: File): Promise<Work> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const [fields, text] = [{ name: file.name }, textOf(bytes)];
  if (text === undefined) return { kind: "file", fields, binary: toBase64(bytes) };
  // A link holds no name of rules, so the dialect has a field of its own.
  return { kind: kindOf(file.name, text), fields: { ...fields, ...(isStar(file.name) && AS_STAR) }, text };
}

/** The start of the name of each file that is saved of a work. Many scripts write their vowels as marks. */
export function stemOf({ kind, fields, grid }: Work): string {
  const name = fields.name?.replace(/(-proof|-game)?\.\w+$/, "") || grid?.title || "";
  const words = name.toLowerCase().match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu) ?? [kind];
  return [...words.join("-")].slice(0, 50).join("");
}

export function saveFile(name: string, text: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
