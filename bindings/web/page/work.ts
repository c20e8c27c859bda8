/** What the user has entered for one game: the unit that is solved, kept and put in a link. */

import { fromVersion1 } from "./dialect";

export const KINDS = ["table", "hagar", "pirates", "greater-than", "rules", "file", "proof"] as const;
export type Kind = (typeof KINDS)[number];

export type Pair = [string, string];

export interface Grid {
  title: string;
  players: Pair;
  /** The names of the rows, then of the columns. */
  labels: [string[], string[]];
  /** Whether only the first payoff of each cell counts. */
  zeroSum: boolean;
  cells: Pair[][];
}

export interface Work {
  kind: Kind;
  /** The values of the controls, by the names of the command's flags, and the `name` of the file. */
  fields: Record<string, string>;
  grid?: Grid;
  /** What the editor holds. */
  text?: string;
  /** A file that is no text, in base 64. */
  binary?: string;
  /** The fields that were set for an earlier text. Nothing is solved until the user says whether they still hold. */
  doubted?: string[];
}

/** A larger table is edited as text, as a box for each payoff would make typing slow. */
export const MOST_CELLS = 900;
export const MOST_BYTES = 64 << 20;

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === "object" && value !== null;
const isText = (value: unknown): value is string => typeof value === "string";
const isTexts = (value: unknown): value is string[] => Array.isArray(value) && value.every(isText);
const isPair = (value: unknown): value is Pair => isTexts(value) && value.length === 2;

function isGrid(value: unknown): value is Grid {
  if (!isObject(value) || !Array.isArray(value.labels) || !Array.isArray(value.cells)) return false;
  const [rows, columns, ...others] = value.labels;
  if (!isTexts(rows) || !isTexts(columns) || others.length > 0) return false;
  const size = rows.length * columns.length;
  const isRow = (row: unknown) => Array.isArray(row) && row.length === columns.length && row.every(isPair);
  const hasCells = size > 0 && size <= MOST_CELLS && value.cells.length === rows.length && value.cells.every(isRow);
  return hasCells && isText(value.title) && isPair(value.players) && typeof value.zeroSum === "boolean";
}

/** The work as a link, the storage or the history holds it. The first version wrote no number. */
export const asStored = (work: Work): Work & { version: number } => ({ ...work, version: 2 });

/** The work that was stored, if it has the right shape. */
export function asWork(value: unknown): Work | undefined {
  if (!isObject(value)) return undefined;
  const work = wellShaped(value);
  return work && value.version === undefined ? fromVersion1(work) : work;
}

function wellShaped(value: Record<string, unknown>): Work | undefined {
  if (!isObject(value.fields) || !Object.values(value.fields).every(isText)) return undefined;
  const { grid, text, binary, doubted } = value;
  const kind = KINDS.find((known) => known === value.kind);
  const fields = { ...value.fields } as Work["fields"];
  if (kind === "table") return isGrid(grid) ? { kind, fields, grid } : undefined;
  if (kind === "rules" || kind === "file" || kind === "proof") {
    if (isText(binary) && /^[\w+/]*={0,2}$/.test(binary)) return { kind, fields, binary };
    return isText(text)
      ? { kind, fields, text, ...(isTexts(doubted) && doubted.length > 0 && { doubted }) }
      : undefined;
  }
  return kind && { kind, fields };
}

export function isSame(one: Work, other: Work): boolean {
  const content = ({ kind, fields, grid, text, binary, doubted = [] }: Work) => {
    const table = grid && [grid.title, grid.players, grid.labels, grid.zeroSum, grid.cells];
    const given = Object.entries(fields).filter(([, value]) => value !== "");
    return [text, binary, JSON.stringify([kind, given.sort(), table, doubted])];
  };
  const others = content(other);
  return content(one).every((part, index) => part === others[index]);
}

/** Whether there is no game to keep, as after Clear. */
export function isBlank({ grid, text }: Work): boolean {
  return grid ? entriesIn(grid) === 0 && !grid.title && !grid.players.join("") : text?.trim() === "";
}

/** How many labels and payoffs differ from those of a new grid. */
export function entriesIn({ cells, labels }: Grid): number {
  return [cells, labels].flat(3).filter((text) => text && text !== "0").length;
}
