/** The library's messages name the command's flags. Here each becomes a button that sets the matching control. */

import { button } from "./dom";
import { type Control, controlNamed, isCheckbox, reveal } from "./form";

/** A quotation of the user's own text, which stays as it is; or a flag, and the word after it. */
const FLAG = /"(?:\\.|[^"\\])*"|--([a-z]+(?:-[a-z]+)*)(?: ([a-z\d]+(?:-[a-z\d]+)*))?/g;

function takes(control: Control, word: string): boolean {
  if (control instanceof HTMLSelectElement) return [...control.options].some((option) => option.value === word);
  return !isCheckbox(control) && /\d/.test(word);
}

function use(control: Control, value: string | undefined): void {
  reveal(control);
  control.focus();
  if (isCheckbox(control)) control.checked = true;
  else if (value === undefined) return;
  else control.value = value;
  control.dispatchEvent(new Event("input"));
}

export function withButtons(message: string): (Node | string)[] {
  const parts: (Node | string)[] = [];
  let end = 0;
  for (const { 1: flag, 2: word, index } of message.matchAll(FLAG)) {
    const control = flag && controlNamed(flag === "concept" ? "question" : flag);
    if (!control) continue;
    const value = word && takes(control, word) ? word : undefined;
    const words = flag.replaceAll("-", " ") + (value ? `: ${value}` : "");
    parts.push(
      message.slice(end, index),
      button("flag", () => use(control, value), words),
    );
    end = index + `--${flag}${value ? ` ${value}` : ""}`.length;
  }
  return [...parts, message.slice(end)];
}
