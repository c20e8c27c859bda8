/** Markov models, which are asked about with a property. */

import type { Work } from "./work";

export const isPrism = (text = ""): boolean => text.includes("endmodule");

export const holdsProperties = (name: string): boolean => /\.(props|pctl|prctl)$/i.test(name);

/** Whether the fields of a model belong in sight. One that has a value always does. */
export function isModel({ kind, fields, text = "" }: Work): boolean {
  const isNamed = /\.(prism|pm|nm|drn)$/i.test(fields.name ?? "") || /^(prism|drn)$/.test(fields["input-format"] ?? "");
  const isAsked = Boolean(fields.property || fields.properties);
  return kind === "file" && (isNamed || isAsked || isPrism(text) || /^@type:/m.test(text));
}
