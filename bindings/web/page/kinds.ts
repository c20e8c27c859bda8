/** The tab in which a text belongs. */

import { isPlainRules } from "./dialect";
import { isPrism } from "./models";
import type { Kind } from "./work";

export const isProof = (text: string): boolean => /^\s*\{/.test(text) && /"format"\s*:\s*"equiproof"/.test(text);

/** A game in JSON says its kind, and a proof that is cut or damaged is still a proof. */
const mayBeProof = (text: string): boolean =>
  /^\s*(\{\s*("|$)|$)/.test(text) && (text.includes('"evidence"') || !text.includes('"kind"'));

const isGameFile = (text: string): boolean =>
  /^\s*([NE]FG\s+\d|\{\s*")/.test(text) || (isPrism(text) && !isPlainRules(text));

/** The tab for a text that was given to this one. File reads rules too, so it keeps them. */
export function homeOf(text: string, given: Kind): Kind {
  if (isProof(text)) return "proof";
  if (given === "file" || (given === "proof" && mayBeProof(text))) return given;
  if (given === "rules") return isGameFile(text) ? "file" : given;
  return isPlainRules(text) ? "rules" : "file";
}
