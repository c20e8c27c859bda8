/** The choice of a kind of game: a tab, and for puzzles one of three. */

import type { Kind } from "../work";
import { all, byId } from "./dom";

const tabs = all("[role=tab]");
const puzzles = all<HTMLInputElement>("#puzzles input");

const kindsOf = (tab: HTMLElement): Kind[] => (tab.dataset.kinds ?? "").split(" ") as Kind[];

export const tabName = (kind: Kind): string => tabs.find((tab) => kindsOf(tab).includes(kind))?.textContent ?? kind;

export function onKindChosen(listener: (kind: Kind) => void): void {
  for (const [index, tab] of tabs.entries()) {
    tab.addEventListener("click", () => {
      const lastPuzzle = puzzles.find((puzzle) => puzzle.checked)?.value;
      const kind = kindsOf(tab).find((kind) => kind === lastPuzzle) ?? kindsOf(tab)[0];
      if (kind && tab.ariaSelected !== "true") listener(kind);
    });
    tab.addEventListener("keydown", (event) => {
      const target = { ArrowLeft: index - 1, ArrowRight: (index + 1) % tabs.length, Home: 0, End: -1 }[event.key];
      if (target === undefined || event.altKey) return;
      event.preventDefault();
      tabs.at(target)?.focus();
      tabs.at(target)?.click();
    });
  }
  for (const puzzle of puzzles) puzzle.addEventListener("change", () => listener(puzzle.value as Kind));
}

export function showKind(kind: Kind): void {
  for (const tab of tabs) {
    const isChosen = kindsOf(tab).includes(kind);
    tab.setAttribute("aria-selected", String(isChosen));
    tab.tabIndex = isChosen ? 0 : -1;
    if (isChosen) byId("panel").setAttribute("aria-labelledby", tab.id);
  }
  for (const puzzle of puzzles) if (puzzle.value === kind) puzzle.checked = true;
}
