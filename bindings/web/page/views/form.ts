/** The controls that hold a work's fields, and which of them show. */

import type { Family } from "../engine/protocol";
import type { Work } from "../work";
import { all, byId } from "./dom";

export type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

const form = byId<HTMLFormElement>("game");
const controls = all<Control>("[data-field]", form);

export const isCheckbox = (control: Control): control is HTMLInputElement => control.type === "checkbox";

export function onFieldInput(listener: (name: string, value: string) => void): void {
  form.addEventListener("submit", (event) => event.preventDefault());
  for (const control of controls) {
    control.addEventListener("input", () => {
      const value = isCheckbox(control) ? (control.checked ? "yes" : "") : control.value;
      listener(control.dataset.field ?? "", value);
    });
  }
}

export function fillFields({ fields }: Work): void {
  for (const control of controls) {
    const value = fields[control.dataset.field ?? ""] ?? "";
    if (isCheckbox(control)) control.checked = value.trim() !== "";
    else if (control instanceof HTMLSelectElement && !value) control.selectedIndex = 0;
    else control.value = value;
    // An option that is in force must not be out of sight.
    if (value) reveal(control);
  }
}

export function showRelevant(work: Work, family: Family | undefined): void {
  const facts: Record<string, string | undefined> = {
    ...work.fields,
    ask: work.fields.ask || "best",
    kind: work.kind,
    family,
    concept: work.fields.question?.split(" ")[0],
    content: work.binary === undefined ? "text" : "binary",
  };
  const holds = (condition: string) => {
    const [name = "", values = ""] = condition.split("=");
    return values.split("|").includes(facts[name] ?? "");
  };
  for (const part of all("[data-when]", form)) part.hidden = !part.dataset.when?.split(" ").every(holds);
}

/** The control or the grid's box of this name, if the current game has one. */
export function controlNamed(name: string): Control | undefined {
  const box = document.getElementById(name);
  if (name.startsWith("cell-") && box instanceof HTMLInputElement) return box;
  return controls.find((control) => control.dataset.field === name && !control.closest("[hidden]"));
}

export function reveal(control: Control): void {
  control.closest("details")?.setAttribute("open", "");
}

/** The words of the label around a control. */
export function labelOf(control: Control): string | undefined {
  return control.closest("label")?.firstChild?.textContent || undefined;
}

/** Marks one control as the one at fault, or none. */
export function blame(control?: Control): void {
  for (const other of all("[aria-invalid]:not([contenteditable])", form)) {
    other.removeAttribute("aria-invalid");
    other.removeAttribute("aria-describedby");
  }
  if (!control) return;
  control.setAttribute("aria-invalid", "true");
  control.setAttribute("aria-describedby", "message");
  reveal(control);
}
