/** The controls that hold a work's fields, and which of them show. */

import type { Family, Known } from "../engine/protocol";
import { isModel } from "../models";
import type { Work } from "../work";
import { all, byId } from "./dom";

export type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

const form = byId<HTMLFormElement>("game");
const controls = all<Control>("[data-field]", form);
const parts = all("[data-when]", form);
const OF_TEXTS: Family[] = ["table", "tree", "states"];

const nameOf = (control: Control): string => control.dataset.field ?? "";

export const isCheckbox = (control: Control): control is HTMLInputElement => control.type === "checkbox";

export function onFieldInput(listener: (name: string, value: string) => void): void {
  form.addEventListener("submit", (event) => event.preventDefault());
  for (const control of controls) {
    control.addEventListener("input", () => {
      const value = isCheckbox(control) ? (control.checked ? "yes" : "") : control.value;
      // Typing can turn rules into a model, whose box for the same field then shows.
      for (const twin of controls)
        if (twin !== control && twin.type === "text" && nameOf(twin) === nameOf(control)) twin.value = value;
      listener(nameOf(control), value);
    });
  }
}

/** A model has a box of its own for what rules call parameters. */
const isReplaced = (control: Control, work: Work): boolean =>
  control.closest("[data-when='model=no']") !== null && isModel(work);

export function fillFields(work: Work): void {
  for (const control of controls) {
    const value = work.fields[nameOf(control)] ?? "";
    if (isCheckbox(control)) control.checked = value.trim() !== "";
    else if (control instanceof HTMLSelectElement && !value) control.selectedIndex = 0;
    else control.value = value;
    // An option that is in force must not be out of sight.
    if (value && !isReplaced(control, work)) reveal(control);
  }
}

/** Whether a part of the form has a place beside this work, with what is known of its game. */
function suits(part: HTMLElement, work: Work, known: Known): boolean {
  const { family, menu, hasLetter = Boolean(work.fields.for) } = known;
  const hasQuestions = Boolean(menu) || family === "table" || family === "tree";
  const facts: Record<string, string | undefined> = {
    ...work.fields,
    ask: work.fields.ask || "best",
    kind: work.kind,
    family,
    questions: hasQuestions ? "yes" : "no",
    concept: (hasQuestions && work.fields.question?.split(" ")[0]) || "nash",
    letter: hasLetter ? "yes" : "no",
    // In a form, the range comes and goes with the letter. Rules show no sign that they could have one.
    range: hasLetter || work.kind === "rules" || work.kind === "file" ? "yes" : "no",
    model: isModel(work) ? "yes" : "no",
    states: (family === "states" && !hasLetter) || work.kind === "proof" ? "yes" : "no",
    content: work.binary === undefined ? "text" : "binary",
  };
  const holds = (condition: string) => {
    const [name = "", values = ""] = condition.split("=");
    return values.split("|").includes(facts[name] ?? "");
  };
  return part.dataset.when?.split(" ").every(holds) ?? true;
}

export function showRelevant(work: Work, known: Known): void {
  for (const part of parts) part.hidden = !suits(part, work, known);
}

/** The fields whose controls show. Until a text has been read, those of any family count. */
export function shownFields(work: Work, known: Known): Work["fields"] {
  const families = known.family ? [known.family] : work.text === undefined && !work.binary ? [undefined] : OF_TEXTS;
  const shows = (control: Control) =>
    families.some((family) =>
      parts.every((part) => !part.contains(control) || suits(part, work, { ...known, family })),
    );
  const names = controls.filter(shows).map(nameOf);
  if (!byId("file-name").closest("[hidden]")) names.push("name");
  return Object.fromEntries(Object.entries(work.fields).filter(([name, value]) => value && names.includes(name)));
}

/** The fields that say how a file is read. */
export const READING_FIELDS: string[] = all<Control>(":is(#model, #how-to-read) [data-field]").map(nameOf);

/** The fields that say what is asked, which stay when the same game takes another form. */
export function askingFields(fields: Work["fields"]): Work["fields"] {
  return Object.fromEntries(
    Object.entries(fields).filter(([name]) => name !== "name" && !READING_FIELDS.includes(name)),
  );
}

/** A setting in the words of its control, as in "Layout: Two, stacked". */
export function describe(name: string): string {
  const control = controlNamed(name);
  if (!control) return name;
  if (isCheckbox(control)) return control.closest("label")?.textContent ?? name;
  const value = control instanceof HTMLSelectElement ? control.selectedOptions[0]?.text : control.value;
  return `${labelOf(control)}: ${value}`;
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
