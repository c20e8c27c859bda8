/** Changes to the text of a grid. What the text means is for the library to say. */

import type { Grid, Pair } from "./work";

/** A sign at the start, and then none but that of a number's exponent. */
const ONE_TERM = /^[-+−–—]?(?:[^-+−‐‑‒–—－=]*|[\d.]+e[-+−]\d+%?)$/i;

/** The other player's payoff in a zero-sum cell. */
export function negated(payoff: string): string {
  const text = payoff.trim();
  // The opposite of the formula 1-q is not -1-q.
  if (/\p{L}/u.test(text) && !ONE_TERM.test(text)) return `-(${text.replace(/^=/, "")})`;
  if (/^[-−–—]/.test(text)) return text.slice(1);
  return text === "" || text === "0" ? text : `-${text.replace(/^\+/, "")}`;
}

/** The two payoffs of a text such as `(1-c/2, 1)`. In `(1,000)`, the comma may mark thousands. */
export function pairIn(text: string): Pair | undefined {
  const [, first = "", second = ""] = /^\s*\((?!\d{1,3},\d{3}\))([^,]+),([^,]+)\)\s*$/.exec(text) ?? [];
  const isWhole = (part: string) => part.trim() !== "" && part.split("(").length === part.split(")").length;
  return isWhole(first) && isWhole(second) ? [first.trim(), second.trim()] : undefined;
}

/** The two payoffs that a text such as `3,3` or `3 3` may be. It may also be a decimal, so the user is asked. */
export function loosePairIn(text: string): Pair | undefined {
  const parted = text.replace(";", ",").replace(/^\s*([-−]?[\d.]+) +([-−]?[\d.]+)\s*$/, "$1,$2");
  return pairIn(`(${parted.trim()})`) ?? pairIn(parted.replace("[", "(").replace("]", ")"));
}

/** The grid of two payoffs in which each loose pair fills its cell. A cell with two of them is left to the user. */
export function withPairsSpread(grid: Grid): Grid {
  const spread = (cell: Pair): Pair => {
    const [pair, other] = cell.slice(0, grid.zeroSum ? 1 : 2).flatMap((text) => [loosePairIn(text)].filter(Boolean));
    return pair && !other ? pair : [...cell];
  };
  return { ...structuredClone(grid), zeroSum: false, cells: grid.cells.map((row) => row.map(spread)) };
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
