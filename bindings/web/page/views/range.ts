/** The boxes for a parameter: its letter and its two ends. */

import type { Work } from "../work";
import { all, byId } from "./dom";

export const RANGE_FIELDS = ["for", "from", "to"];

const panel = byId<HTMLDetailsElement>("range");
const boxes = all<HTMLInputElement>("input", panel);
const [letterBox, fromBox] = boxes as [HTMLInputElement, HTMLInputElement];

/** The letter that is shown, which may be only a suggestion. */
export const shownLetter = (): string => letterBox.value;

export const hasEnds = ({ from, to }: Work["fields"]): boolean => Boolean(from?.trim() || to?.trim());

/** Until an end is given, the box follows the letter in the game, so that a slip of the finger leaves no trace. */
export function suggestLetter(letter: string | undefined, fields: Work["fields"]): void {
  if (letter) panel.open = true;
  if (document.activeElement !== letterBox) letterBox.value = letter ?? fields.for ?? "";
}

export const focusRange = (): void => fromBox.focus();

/** The parts of a hint's value, such as `q=0..1`. */
const partsOf = (range: string): string[] => range.split(/=|\.\./);

export function rangeInWords(range: string): string {
  const [letter, from, to] = partsOf(range);
  return `${letter} from ${from} to ${to}`;
}

/** Fills the boxes as the user would. */
function enter(parts: string[]): void {
  for (const [index, box] of boxes.entries()) {
    box.value = parts[index] ?? "";
    box.dispatchEvent(new Event("input"));
  }
}

export function enterRange(range: string): void {
  panel.open = true;
  enter(partsOf(range));
  focusRange();
}

byId("remove-range").addEventListener("click", () => enter([]));
