/** Changes to the text of a grid. What the text means is for the library to say. */

import type { Grid, Pair } from "./work";

/** The other player's payoff in a zero-sum cell. */
export function negated(payoff: string): string {
  const text = payoff.trim();
  if (/^[-−–—]/.test(text)) return text.slice(1);
  return text === "" || text === "0" ? text : `-${text.replace(/^\+/, "")}`;
}

/** The grid without the second payoffs that a zero-sum one hides. */
export function asSeen(grid: Grid): Grid {
  if (!grid.zeroSum) return grid;
  return { ...grid, cells: grid.cells.map((row) => row.map(([first]): Pair => [first, negated(first)])) };
}

/** The grid cut or padded with zeros to this size. */
export function resized(grid: Grid, rows: number, columns: number): Grid {
  const fit = <T>(length: number, item: (index: number) => T): T[] => Array.from({ length }, (_, index) => item(index));
  return {
    ...grid,
    labels: [fit(rows, (row) => grid.labels[0][row] ?? ""), fit(columns, (column) => grid.labels[1][column] ?? "")],
    cells: fit(rows, (row) => fit(columns, (column): Pair => [...(grid.cells[row]?.[column] ?? ["0", "0"])])),
  };
}

export function blankGrid(zeroSum: boolean): Grid {
  return resized({ title: "", players: ["", ""], labels: [[], []], zeroSum, cells: [] }, 2, 2);
}
