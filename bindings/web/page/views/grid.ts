/** The editor of a payoff table. */

import { asSeen, blankGrid, loosePairIn, negated, pairIn, resized, withPairsSpread } from "../grids";
import type { Spot } from "../pasting";
import { entriesIn, type Grid, MOST_CELLS, type Pair } from "../work";
import { all, byId, make, type Offer } from "./dom";

export interface GridListener {
  /** The grid that is shown has been changed in place. */
  edited(): void;
  /** The user wants this grid in its place. `loss` says what goes with the old one. */
  replaced(grid: Grid, loss?: string): void;
  pasted(text: string, at: Spot): void;
}

/** A payoff has one line, and a label as many as it needs. */
type Box = HTMLInputElement | HTMLTextAreaElement;

const SIDES = ["row", "column"] as const;
/** Tabs, lines, or the rows of a matrix in code. What they mean is for the library to say. */
const SEVERAL_CELLS = /[\t\n\r]|[\]}]\s*,?\s*[[{]|\[.*;.*\]/;

export class GridView {
  readonly #table = byId<HTMLTableElement>("grid");
  readonly #listener: GridListener;
  #grid = blankGrid(true);

  constructor(listener: GridListener) {
    this.#listener = listener;
    this.#bind(byId("title"), (text) => {
      this.#grid.title = text;
    });
    for (const player of [0, 1] as const) {
      this.#bind(byId(`player-${player}`), (text) => {
        this.#grid.players[player] = text;
      });
    }
    for (const id of ["zero-sum", "two-payoffs"]) {
      byId(id).addEventListener("change", () => this.#setZeroSum(id === "zero-sum"));
    }
    for (const stepper of all("[data-resize]")) stepper.addEventListener("click", () => this.#resize(stepper));
    byId("clear-grid").addEventListener("click", () => {
      listener.replaced(blankGrid(this.#grid.zeroSum), "Cleared the table.");
    });
    this.#table.addEventListener("keydown", (event) => this.#move(event));
    document.addEventListener("paste", (event) => this.#paste(event));
    // Many systems show no scroll bar.
    const sheet = byId("sheet");
    const observer = new ResizeObserver(() => {
      byId("grid-more").hidden = sheet.scrollWidth <= sheet.clientWidth && sheet.scrollHeight <= sheet.clientHeight;
    });
    for (const part of [sheet, this.#table]) observer.observe(part);
  }

  show(grid: Grid): void {
    this.#grid = grid;
    byId<HTMLInputElement>("title").value = grid.title;
    for (const player of [0, 1] as const) byId<HTMLInputElement>(`player-${player}`).value = grid.players[player];
    byId<HTMLInputElement>(grid.zeroSum ? "zero-sum" : "two-payoffs").checked = true;
    byId("grid-meaning").textContent = grid.zeroSum
      ? "Each cell is what the row player wins from the column player."
      : "Each cell pays the row player, then the column player.";
    byId("grid-more").textContent = `Scroll to see all ${grid.labels.map((own) => own.length).join(" × ")} cells.`;
    for (const stepper of all("[data-resize]")) stepper.ariaDisabled = String(!this.#sizeAfter(stepper));

    const header = make("tr", {}, make("td"), ...grid.labels[1].map((_, column) => this.#label(1, column)));
    const rows = grid.cells.map((cells, row) =>
      make("tr", {}, this.#label(0, row), ...cells.map((cell, column) => this.#cell(cell, row, column))),
    );
    this.#table.style.setProperty("--columns", String(grid.labels[1].length));
    const focused = this.#table.querySelector(":focus")?.id;
    this.#table.replaceChildren(make("thead", {}, header), make("tbody", {}, ...rows));
    if (focused) document.getElementById(focused)?.focus();
  }

  /** What to offer for a box that the library has refused, if it may hold two payoffs. */
  offerFor(box: HTMLElement | undefined): Offer | undefined {
    const pair = box instanceof HTMLInputElement && this.#table.contains(box) && loosePairIn(box.value);
    if (!pair) return undefined;
    const take = () => {
      this.#listener.replaced(withPairsSpread(this.#grid));
      byId(box.id).focus();
    };
    return { words: `Take it as two payoffs, ${pair.join(" and ")}`, take };
  }

  #setZeroSum(zeroSum: boolean): void {
    const grid = zeroSum ? { ...structuredClone(this.#grid), zeroSum } : withPairsSpread(this.#grid);
    const hidesPayoffs = String(asSeen(grid).cells) !== String(grid.cells);
    this.#listener.replaced(grid, hidesPayoffs ? "The column player's own payoffs no longer count." : undefined);
  }

  #bind(input: Box, store: (text: string) => void): void {
    input.addEventListener("input", () => {
      store(input.value);
      this.#listener.edited();
    });
  }

  /** `fit` makes room for the box's text. */
  #fill(box: Box, text: string, fit: () => void, store: (text: string) => void): void {
    box.value = text;
    fit();
    box.addEventListener("input", fit);
    box.addEventListener("focus", () => box.select());
    this.#bind(box, store);
  }

  #label(side: 0 | 1, index: number): HTMLElement {
    const labels = this.#grid.labels[side];
    const box = make("textarea", {
      class: side ? "second" : "first",
      rows: "1",
      placeholder: String(index + 1),
      "aria-label": `Name of ${SIDES[side]} ${index + 1}`,
    });
    // An unseen copy of the text gives the box its size.
    const copy = make("span", { "aria-hidden": "true" });
    const fit = () => {
      if (box.value.includes("\n")) box.value = box.value.trim().replace(/\s*\n\s*/g, " ");
      copy.textContent = `${box.value} `;
      const longest = box.value.split(" ").reduce((most, word) => Math.max(most, word.length), 0);
      copy.style.setProperty("--letters", String(longest));
    };
    this.#fill(box, labels[index] ?? "", fit, (text) => {
      labels[index] = text;
    });
    return make("th", { scope: side ? "col" : "row" }, make("div", {}, copy, box));
  }

  #cell(cell: Pair, row: number, column: number): HTMLElement {
    const { zeroSum } = this.#grid;
    const boxes = (zeroSum ? ([0] as const) : ([0, 1] as const)).map((player) => {
      const attributes = {
        id: `cell-${row}-${column}-${player}`,
        class: zeroSum ? "" : player ? "second" : "first",
        "aria-label": `Row ${row + 1}, column ${column + 1}${zeroSum ? "" : `, ${SIDES[player]} player's payoff`}`,
      };
      const box = make("input", attributes);
      const fit = () => box.style.setProperty("--letters", String(box.value.length));
      this.#fill(box, cell[player], fit, (text) => {
        cell[player] = text;
        if (zeroSum) cell[1] = negated(text);
      });
      box.addEventListener("input", () => this.#spread(pairIn(box.value), row, column));
      return box;
    });
    return make("td", {}, make("div", {}, ...boxes));
  }

  /** A pair that was typed into one box fills both of its cell. */
  #spread(pair: Pair | undefined, row: number, column: number): void {
    if (!pair) return;
    const grid = { ...structuredClone(asSeen(this.#grid)), zeroSum: false };
    grid.cells[row]?.splice(column, 1, pair);
    this.#listener.replaced(grid);
  }

  #sizeAfter(stepper: HTMLElement): [number, number] | undefined {
    const [side, change = 0] = (stepper.dataset.resize ?? "").split(" ").map(Number);
    const size = (own: 0 | 1) => this.#grid.labels[own].length + (own === side ? change : 0);
    const cells = size(0) * size(1);
    return cells > 0 && cells <= MOST_CELLS ? [size(0), size(1)] : undefined;
  }

  #resize(stepper: HTMLElement): void {
    const size = this.#sizeAfter(stepper);
    if (!size) return;
    const grid = resized(this.#grid, ...size);
    const side = size[0] < this.#grid.cells.length ? "row" : "column";
    this.#listener.replaced(grid, entriesIn(grid) < entriesIn(this.#grid) ? `Removed the last ${side}.` : undefined);
  }

  #move(event: KeyboardEvent): void {
    const box = event.target;
    if (event.ctrlKey || event.altKey || event.metaKey || event.isComposing) return;
    if (event.shiftKey && event.key !== "Enter") return;
    if (!(box instanceof HTMLInputElement || box instanceof HTMLTextAreaElement)) return;
    const [cell, row] = [box.closest<HTMLTableCellElement>("td, th"), box.closest("tr")];
    if (!cell || !row) return;
    const boxesIn = (part?: Element) => (part ? all<Box>("input, textarea", part) : []);
    const vertical = (step: number) => {
      const boxes = boxesIn(this.#table.rows[row.rowIndex + step]?.cells[cell.cellIndex]);
      return boxes[boxesIn(cell).indexOf(box)] ?? boxes[0];
    };
    const place = boxesIn(row).indexOf(box);
    const sideways = (step: number) => boxesIn(row)[place + step];
    const nextTop = () => boxesIn(this.#table.rows[1])[place + 1];
    const isAtEnd = (offset: number | null) => offset === box.value.length;
    const targets: Record<string, () => HTMLElement | false | undefined> = {
      ArrowUp: () => vertical(-1) ?? box,
      ArrowDown: () => vertical(1) ?? box,
      Enter: () => (event.shiftKey ? vertical(-1) : (vertical(1) ?? nextTop())) ?? box,
      ArrowLeft: () => box.selectionStart === 0 && sideways(-1),
      ArrowRight: () => isAtEnd(box.selectionEnd) && (sideways(1) ?? (isAtEnd(box.selectionStart) && box)),
      Escape: () => all("[data-resize]")[0],
    };
    const target = targets[event.key]?.();
    if (!target) return;
    event.preventDefault();
    target.focus();
    // At the grid's edge there is nowhere to go, but the next number must not be joined to this one.
    if (target === box) box.select();
  }

  /** Anything but several cells is typed into its box as usual. */
  #paste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    const isInOtherBox = event.target instanceof HTMLInputElement && !this.#table.contains(event.target);
    const isCovered = byId("table").hidden || document.querySelector("dialog[open]");
    if (isCovered || isInOtherBox || !SEVERAL_CELLS.test(text.trim())) return;
    event.preventDefault();
    const box = event.target instanceof Element && this.#table.contains(event.target) ? event.target : undefined;
    // A label stands for the first cell of its line.
    const [row = 0, column = 0] = [
      box?.closest("tr")?.rowIndex,
      box?.closest<HTMLTableCellElement>("td, th")?.cellIndex,
    ].map((index = 0) => Math.max(0, index - 1));
    this.#listener.pasted(text, { row, column, player: box?.matches("input.second") ? 1 : 0 });
  }
}
