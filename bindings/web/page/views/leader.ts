/** The menu of players from which the leader is chosen. */

import type { Family } from "../engine/protocol";
import type { Work } from "../work";
import { byId, setOptions } from "./dom";

export function offerLeaders(players: string[], family: Family | undefined, { leader = "" }: Work["fields"]): void {
  const select = byId<HTMLSelectElement>("leader");
  const defaults = family === "table" && players.length === 2 ? ["Row", "Column"] : [];
  const nameOf = (name: string, index: number) => name.trim() || (defaults[index] ?? `Player ${index + 1}`);
  setOptions(
    select,
    players.map((name, index) => [nameOf(name, index), String(index + 1)]),
  );
  // Links and drafts may hold a name in place of the number.
  const wanted = leader.trim().toLowerCase() || "1";
  select.value = wanted;
  if (select.selectedIndex < 0) select.selectedIndex = players.findIndex((name) => name.toLowerCase() === wanted);
}
