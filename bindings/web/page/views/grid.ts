/** The editor of a payoff table. */

import { asSeen, blankGrid, negated, pairIn, resized } from "../grids";
import { entriesIn, type Grid, MOST_CELLS, type Pair } from "../work";
import { all, byId, make } from "./dom";

export interface GridListener {
  /** The grid that is shown has been changed in place. */
  edited(): void;
  /** The user wants this grid in its place. `loss` says what goes with the old one. */
  replaced(grid: Grid, loss?: string): void;
  pasted(text: string): void;
}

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
  }

  show(grid: Grid): void {
    this.#grid = grid;
    byId<HTMLInputElement>("title").value = grid.title;
    for (const player of [0, 1] as const) byId<HTMLInputElement>(`player-${player}`).value = grid.players[player];
    byId<HTMLInputElement>(grid.zeroSum ? "zero-sum" : "two-payoffs").checked = true;
    byId("grid-meaning").textContent = grid.zeroSum
      ? "Each cell is what the row player wins from the column player."
      : "Each cell pays the row player, then the column player.";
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

  #setZeroSum(zeroSum: boolean): void {
    const grid = { ...structuredClone(this.#grid), zeroSum };
    const hidesPayoffs = String(asSeen(grid).cells) !== String(grid.cells);
    this.#listener.replaced(grid, hidesPayoffs ? "The column player's own payoffs no longer count." : undefined);
  }

  #bind(input: HTMLInputElement, store: (text: string) => void): void {
    input.addEventListener("input", () => {
      store(input.value);
      this.#listener.edited();
    });
  }

  /** A box that is as wide as its text. */
  #box(attributes: Record<string, string>, text: string, store: (text: string) => void): HTMLInputElement {
    const input = make("input", attributes);
    const fit = () => input.style.setProperty("--letters", String(input.value.length));
    input.value = text;
    fit();
    input.addEventListener("input", fit);
    input.addEventListener("focus", () => input.select());
    this.#bind(input, store);
    return input;
  }

  #label(side: 0 | 1, index: number): HTMLElement {
    const labels = this.#grid.labels[side];
    const attributes = {
      class: side ? "second" : "first",
      placeholder: String(index + 1),
      "aria-label": `Name of ${SIDES[side]} ${index + 1}`,
    };
    const box = this.#box(attributes, labels[index] ?? "", (text) => {
      labels[index] = text;
    });
    return make("th", { scope: side ? "col" : "row" }, box);
  }

  #cell(cell: Pair, row: number, column: number): HTMLElement {
    const { zeroSum } = this.#grid;
    const boxes = (zeroSum ? ([0] as const) : ([0, 1] as const)).map((player) => {
      const attributes = {
        id: `cell-${row}-${column}-${player}`,
        class: zeroSum ? "" : player ? "second" : "first",
        "aria-label": `Row ${row + 1}, column ${column + 1}${zeroSum ? "" : `, ${SIDES[player]} player's payoff`}`,
      };
      const box = this.#box(attributes, cell[player], (text) => {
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
    if (!(box instanceof HTMLInputElement)) return;
    const [cell, row] = [box.closest<HTMLTableCellElement>("td, th"), box.closest("tr")];
    if (!cell || !row) return;
    const boxesIn = (part?: Element) => (part ? all<HTMLInputElement>("input", part) : []);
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

  /** Several cells are a whole table. Anything else is typed into its box as usual. */
  #paste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    const isInOtherBox = event.target instanceof HTMLInputElement && !this.#table.contains(event.target);
    const isCovered = byId("table").hidden || document.querySelector("dialog[open]");
    if (isCovered || isInOtherBox || !SEVERAL_CELLS.test(text.trim())) return;
    event.preventDefault();
    this.#listener.pasted(text);
  }
}
