/** Rules are Python, unless the field `input-format` says that they are a .star file. */

import type { Work } from "./work";

export const AS_STAR = { "input-format": "star" };

export const definesGame = (text: string): boolean => /^def game\(/m.test(text);

/** Whether the library takes a .py file for rules, and not for matrices. */
export const hasRules = (text: string): boolean => definesGame(text) || /^[^#\n]*(rules|bayesian)\(/m.test(text);

/** Another format, or the prose around a fence, may only quote rules. */
export const isPlainRules = (text = ""): boolean => definesGame(text) && !/^\s*([NE]FG\s+\d|[{<])|```/i.test(text);

/** The format that the library is told. Without one, it goes by the file's name and content. */
export function formatOf({ kind, fields, text = "" }: Work): string | undefined {
  const named = fields["input-format"];
  if (kind !== "rules") return named || (!fields.name && isPlainRules(text) ? "python" : undefined);
  if (named === "star") return named;
  // Unfinished rules must get an error about rules, and not be read as a table.
  return hasRules(text) ? "python" : "rules";
}

/** The page's first version read all rules as a .star file. */
export function fromVersion1(work: Work): Work {
  const named = work.fields["input-format"];
  const isInFile = work.kind === "file" && (named ? named === "rules" : isPlainRules(work.text));
  return work.kind === "rules" || isInFile ? { ...work, fields: { ...work.fields, ...AS_STAR } } : work;
}
