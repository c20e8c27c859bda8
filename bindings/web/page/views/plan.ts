/** The menus of cells from which the plan of a repeated table is chosen. */

import type { Work } from "../work";
import { byId, setOptions } from "./dom";

export const PLAN_FIELDS = ["sustain", "punish", "rounds"];

interface Cell {
  /** Each player's strategy, from 0. */
  positions: number[];
  names: string[];
}

function cellsOf(strategies: string[][]): Cell[] {
  const extend = (cells: Cell[], own: string[]): Cell[] =>
    cells.flatMap(({ positions, names }) =>
      own.map((name, index) => ({ positions: [...positions, index], names: [...names, name || String(index + 1)] })),
    );
  return strategies.length > 0 ? strategies.reduce(extend, [{ positions: [], names: [] }]) : [];
}

/** Offers the cells of a table with these strategies, and selects those of the fields. */
export function offerCells(strategies: string[][], fields: Work["fields"]): void {
  const option = ({ positions, names }: Cell): [string, string] => [names.join(", "), positions.join(" ")];
  for (const name of ["sustain", "punish"]) {
    const select = byId<HTMLSelectElement>(name);
    setOptions(select, [["Choose…", ""], ...cellsOf(strategies).map(option)]);
    select.value = fields[name] ?? "";
  }
}
