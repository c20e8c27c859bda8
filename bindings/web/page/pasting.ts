/** Where a paste of several cells goes: into the table on show, as in a spreadsheet, or in its place. */

import { asSeen, negated, pairIn, resized } from "./grids";
import { type Grid, MOST_CELLS } from "./work";

/** The box that a paste starts at. */
export interface Spot {
  row: number;
  column: number;
  player: 0 | 1;
}

/** Some rows of a table. A cell has one payoff or two. */
export interface Block {
  cells: string[][][];
  /** The names of its rows, which may be blank. */
  labels: string[];
}

const sizeOf = ({ cells }: { cells: unknown[][] }): [number, number] => [cells.length, cells[0]?.length ?? 0];

function cellsIn(text: string): string[][] {
  const lines = text.replace(/[\r\n]+$/, "").split(/\r\n?|\n/);
  return lines.map((line) => line.split("\t").map((cell) => cell.trim()));
}

/** The table that the library has read from the text, unless it names its columns, as only a whole table does. */
export function blockOf(read: Grid, text: string): Block | undefined {
  if (read.labels[1].some(Boolean)) return undefined;
  // Pairs may cancel by chance.
  const hasPairs = !read.zeroSum || cellsIn(text).flat().some(pairIn);
  const cells = read.cells.map((row) => row.map((cell) => cell.slice(0, hasPairs ? 2 : 1)));
  return { cells, labels: read.labels[0] };
}

/** A spreadsheet's cells as they stand, if they are payoffs and fit. Alone they may be no game, as with a formula. */
export function verbatim(text: string, letter: string, grid: Grid, at: Spot): Block | undefined {
  const cells = cellsIn(text);
  const [[rows, columns], [height, width]] = [sizeOf({ cells }), sizeOf(grid)];
  const isPayoff = (cell: string) => cell !== "" && !/\p{L}/u.test(cell.replaceAll(letter, ""));
  const arePayoffs = columns > 1 && cells.every((row) => row.length === columns && row.every(isPayoff));
  if (!arePayoffs || at.row + rows > height || at.column + columns > width) return undefined;
  return { cells: cells.map((row) => row.map((cell) => pairIn(cell) ?? [cell])), labels: [] };
}

export const isOneLine = (block: Block): boolean => sizeOf(block).includes(1);

/** A matrix at the first cell is another game if it is smaller both ways, or has another size than an example. */
function isAnotherGame(block: Block, grid: Grid, at: Spot, isExample: boolean): boolean {
  const [[rows, columns], [height, width]] = [sizeOf(block), sizeOf(grid)];
  if (at.row > 0 || at.column > 0 || isOneLine(block)) return false;
  return isExample ? rows !== height || columns !== width : rows < height && columns < width;
}

/** The grid, grown as needed, with the block in it. There is none if the block is another game, or too large. */
export function withBlock(grid: Grid, block: Block, at: Spot, isExample: boolean): Grid | undefined {
  const [[rows, columns], [height, width]] = [sizeOf(block), sizeOf(grid)];
  const size = [Math.max(height, at.row + rows), Math.max(width, at.column + columns)] as const;
  if (isAnotherGame(block, grid, at, isExample) || size[0] * size[1] > MOST_CELLS) return undefined;
  const zeroSum = grid.zeroSum && block.cells.flat().every((cell) => cell.length === 1);
  const next = { ...resized(zeroSum ? grid : asSeen(grid), ...size), players: structuredClone(grid.players), zeroSum };
  for (const [down, cells] of block.cells.entries()) {
    next.labels[0][at.row + down] = block.labels[down] || (grid.labels[0][at.row + down] ?? "");
    for (const [across, payoffs] of cells.entries()) {
      const cell = next.cells[at.row + down]?.[at.column + across] ?? [];
      cell.splice(payoffs.length === 1 ? at.player : 0, payoffs.length, ...payoffs);
      if (zeroSum) cell[1] = negated(payoffs[0] ?? "");
    }
  }
  return next;
}

/** What went into the grid, as in "1 × 3 payoffs of the column player". */
export function blockInWords(block: Block, grid: Grid, at: Spot): string {
  const size = sizeOf(block).join(" × ");
  const isOfOne = !grid.zeroSum && block.cells.flat().every((cell) => cell.length === 1);
  return isOfOne ? `${size} payoffs of the ${at.player ? "column" : "row"} player` : `${size} cells`;
}
