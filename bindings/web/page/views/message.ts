/** The library's messages in the page's terms. Each option that one speaks of is a button that sets its control. */

import type { Hint, Part } from "../engine/protocol";
import { button } from "./dom";
import { type Control, controlNamed, isCheckbox, reveal } from "./form";

/** A control, and the value that a hint gives it. Without one, the user types it. */
type Setting = [control: Control, value?: string];

function settingOf({ name, value }: Hint): Setting | undefined {
  const isQuestion = ["concept", "all", "strategic-form"].includes(name);
  const control = controlNamed(isQuestion ? "question" : name);
  if (!control) return undefined;
  if (!(control instanceof HTMLSelectElement)) return value && /\d/.test(value) ? [control, value] : [control];
  const wanted = isQuestion && name !== "concept" ? `${control.value} ${name}` : value;
  return wanted && [...control.options].some((option) => option.value === wanted) ? [control, wanted] : [control];
}

function use([control, value]: Setting): void {
  reveal(control);
  control.focus();
  if (isCheckbox(control)) control.checked = true;
  else if (value === undefined) return;
  else control.value = value;
  control.dispatchEvent(new Event("input"));
}

function isOffered(part: Part): boolean {
  return typeof part === "string" || (Array.isArray(part) ? part.every(isOffered) : settingOf(part) !== undefined);
}

function nodesOf(part: Part): (HTMLElement | string)[] {
  if (typeof part === "string") return [part];
  if (Array.isArray(part)) return isOffered(part) ? part.flatMap(nodesOf) : [];
  const setting = settingOf(part);
  const words = part.name.replaceAll("-", " ") + (setting?.[1] && part.value ? `: ${part.value}` : "");
  return [setting ? button("flag", () => use(setting), words) : words];
}

/** The message as a sentence with buttons. */
export function withButtons(message: Part[]): (HTMLElement | string)[] {
  const [first = "", ...rest] = message.flatMap(nodesOf);
  const nodes = [typeof first === "string" ? first.charAt(0).toUpperCase() + first.slice(1) : first, ...rest];
  const last = nodes.at(-1);
  return typeof last === "string" && /[.?!]$/.test(last) ? nodes : [...nodes, "."];
}

/** The message as a sentence in plain text. */
export function inWords(message: Part[]): string {
  return withButtons(message)
    .map((node) => (typeof node === "string" ? node : node.textContent))
    .join("");
}
