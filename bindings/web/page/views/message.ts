/** The library's messages in the page's terms. Each option that one speaks of is a button that sets its control. */

import { type Hint, isHint, type Part } from "../engine/protocol";
import { button, capitalised } from "./dom";
import { type Control, controlNamed, isCheckbox, reveal } from "./form";
import { QUESTION_OPTIONS, questionWith } from "./questions";
import { enterRange, rangeInWords } from "./range";

/** The options whose controls go by other words. */
const WORDS: Record<string, string> = {
  concept: "question",
  digits: "decimals",
  for: "a letter's range",
  full: "show in full",
  set: "parameters",
  "state-limit": "most states",
  sustain: "a repeated table",
  within: "interval width",
};

/** The options whose value in a hint is only a pattern, such as `goal=VALUE`. */
const WITH_PATTERNS = ["set", "reach"];

const controlOf = ({ name }: Hint) => controlNamed(QUESTION_OPTIONS.includes(name) ? "question" : name);

/** What a hint's button enters. Without a value, the user types one. */
function entryOf(hint: Hint, message: Part[]): string | undefined {
  if (!QUESTION_OPTIONS.includes(hint.name))
    return WITH_PATTERNS.includes(hint.name) ? undefined : (hint.value ?? undefined);
  // Beside a concept, "all" is part of one question. Alone, it is what makes a search slow.
  const concept = message.filter(isHint).find(({ name }) => name === "concept");
  return questionWith(hint.name === "all" && concept ? concept : hint);
}

function use(control: Control, value: string | undefined): void {
  reveal(control);
  control.focus();
  if (isCheckbox(control)) control.checked = true;
  else if (value === undefined) return;
  else control.value = value;
  control.dispatchEvent(new Event("input"));
}

/** The message without each clause that speaks of an option which the page lacks. */
function onOffer(message: Part[]): (string | Hint)[] {
  return message.flatMap((part) => {
    if (!Array.isArray(part)) return [part];
    return part.filter(isHint).every(controlOf) ? onOffer(part) : [];
  });
}

/** The message as a sentence with buttons. */
export function withButtons(message: Part[]): (HTMLElement | string)[] {
  const parts = onOffer(message);
  const nodes = parts.map((part, index) => {
    const cased = index === 0 ? capitalised : String;
    if (!isHint(part)) return cased(part);
    const range = part.name === "for" && part.value;
    if (range) return button("flag", () => enterRange(range), rangeInWords(range));
    const control = controlOf(part);
    const name = control?.dataset.words ?? WORDS[part.name] ?? part.name.replaceAll("-", " ");
    const words = cased(name) + (part.value ? `: ${part.value}` : "");
    const value = entryOf(part, parts);
    return control ? button("flag", () => use(control, value), words) : words;
  });
  const last = parts.at(-1);
  return typeof last === "string" && /[.?!]$/.test(last) ? nodes : [...nodes, "."];
}

/** The message as a sentence in plain text. */
export function inWords(message: Part[]): string {
  return withButtons(message)
    .map((node) => (typeof node === "string" ? node : node.textContent))
    .join("");
}
