/** The list of the user's own games, and the line above the game that leads back to them. */

import type { Desk } from "../desk";
import type { Kept, Place, Shelf } from "../shelf";
import type { Kind, Work } from "../work";
import { button, byId, make } from "./dom";

const KIND_NAMES: Record<Kind, string> = {
  table: "Table",
  hagar: "Hagar's raid",
  pirates: "Pirates",
  "greater-than": "Greater Than",
  rules: "Rules",
  file: "File",
  proof: "Proof",
};
const RISKS: Record<Place, string> = {
  browser: "",
  window: "The browser cannot store this game, so closing the window will lose it.",
  page: "The browser cannot store this game, so a reload will lose it.",
};
const ORIGINS = { example: "This is an example.", link: "This is the link's game." };
/** More characters than a line of the list shows. */
const GLIMPSE = 160;

const nameOf = ({ kind, fields, grid }: Work): string => grid?.title.trim() || fields.name || KIND_NAMES[kind];

/** Enough of a game to tell it from the others. */
function glimpse({ grid, text, binary, fields }: Work): string {
  if (binary !== undefined) return `${Math.ceil((binary.length * 0.75) / 1024).toLocaleString("en")} KiB`;
  if (text !== undefined) return [fields.set, text.trim().slice(0, GLIMPSE)].filter(Boolean).join(" · ");
  if (!grid) return Object.values(fields).filter(Boolean).join(" · ").slice(0, GLIMPSE);
  const rows = grid.cells.map((row) => row.map((cell) => (grid.zeroSum ? cell[0] : `(${cell.join(", ")})`)).join(" "));
  return `${grid.labels[0].length} × ${grid.labels[1].length}: ${rows.join("; ").slice(0, GLIMPSE)}`;
}

function details({ work, time }: Kept): string {
  const when = time && new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  return [nameOf(work) !== KIND_NAMES[work.kind] && KIND_NAMES[work.kind], when].filter(Boolean).join(" · ");
}

export class ShelfView {
  readonly #dialog = byId<HTMLDialogElement>("shelf");
  readonly #shelf: Shelf;
  readonly #desk: Desk;

  constructor(shelf: Shelf, desk: Desk) {
    this.#shelf = shelf;
    this.#desk = desk;
    byId("open-shelf").addEventListener("click", () => this.#open());
    this.#dialog.addEventListener("close", () => this.showWhose());
    window.addEventListener("beforeunload", (event) => shelf.isAtRisk && event.preventDefault());
  }

  /** Says so if the game is not stored, or stands in front of one of the user's own. */
  showWhose(): void {
    const { id, origin, work } = this.#desk;
    const risk = RISKS[(id && this.#shelf.placeOf(id)) || "browser"];
    const own = origin && this.#shelf.latest(work.kind);
    const line = byId("whose");
    line.hidden = !risk && !own;
    line.classList.toggle("risk", Boolean(risk));
    if (risk) {
      if (line.firstChild?.textContent !== risk) byId("spoken-notice").textContent = risk;
      line.replaceChildren(
        make("p", {}, risk),
        button("", () => this.#open(), "Make room"),
      );
    } else if (own) {
      const goBack = () => {
        this.#desk.openKept(own.id);
        byId("open-shelf").focus({ preventScroll: true });
      };
      line.replaceChildren(make("p", {}, ORIGINS[origin]), button("", goBack, "Back to my game"));
    } else line.replaceChildren();
  }

  #open(): void {
    const rows = this.#shelf.all().map((kept) => this.#row(kept));
    byId("shelf-games").replaceChildren(...(rows.length ? rows : [make("li", {}, "There is none yet.")]));
    this.#dialog.showModal();
  }

  /** A deleted game keeps its row until the dialog closes, so that it can be restored. */
  #row(kept: Kept): HTMLElement {
    const name = nameOf(kept.work);
    const lines = [make("strong", {}, name), make("span", {}, glimpse(kept.work)), make("span", {}, details(kept))];
    if (RISKS[kept.place]) lines.push(make("span", { class: "risk" }, RISKS[kept.place]));
    const opener = button("tile", () => this.#desk.openKept(kept.id), ...lines.flatMap((line) => [line, " "]));
    if (kept.id === this.#desk.id) opener.ariaCurrent = "true";
    const label = () => {
      deleter.textContent = opener.disabled ? "Restore" : "Delete";
      deleter.ariaLabel = `${deleter.textContent} ${name}`;
    };
    const deleter = button("quiet", () => {
      if (opener.disabled) kept = this.#shelf.restore(kept);
      else this.#shelf.delete(kept.id);
      opener.disabled = !opener.disabled;
      label();
    });
    label();
    return make("li", {}, opener, deleter);
  }
}
