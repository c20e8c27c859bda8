/** Opens what the user brings, be it a file, a paste or a text in the wrong tab, and says what became of it. */

import type { Desk } from "./desk";
import type { Outcome, Results } from "./engine/protocol";
import { workOfFile } from "./files";
import { homeOf } from "./kinds";
import { holdsProperties, isModel } from "./models";
import { blockInWords, blockOf, isOneLine, type Spot, verbatim, withBlock } from "./pasting";
import { byId, type Offer } from "./views/dom";
import { askingFields } from "./views/form";
import { notify } from "./views/notice";
import { PLAN_FIELDS } from "./views/plan";
import { RANGE_FIELDS } from "./views/range";
import { tabName } from "./views/tabs";
import { type Kind, MOST_BYTES, MOST_CELLS, type Work } from "./work";

type Read = Outcome<Results["grid"]>;

/** Has the library read a text as a grid. It gives nothing if it is stopped. */
export type GridReader = (source: Work) => Promise<Read | undefined>;

/** A range would turn a label such as `q` into a payoff, and a plan names cells of the old table. */
function forNewTable(fields: Work["fields"]): Work["fields"] {
  const isOfOldTable = (name: string) => [...RANGE_FIELDS, ...PLAN_FIELDS, "optimum"].includes(name);
  return Object.fromEntries(Object.entries(askingFields(fields)).filter(([name]) => !isOfOldTable(name)));
}

export class Intake {
  readonly #desk: Desk;
  readonly #read: GridReader;

  constructor(desk: Desk, read: GridReader) {
    this.#desk = desk;
    this.#read = read;
  }

  /** Opens a game beside the one that was shown, and offers the way back. */
  open(work: Work, news: string, offer?: Offer): void {
    this.#desk.openOwn(work);
    notify(news, this.#desk.canUndo ? () => this.#desk.undo() : undefined, offer);
  }

  /** Opens a text that was given to another tab. */
  openUnder(kind: Kind, text: string): void {
    this.open({ kind, fields: {}, text }, `This text belongs under ${tabName(kind)}, so here it is.`);
  }

  async openFile(file: File, others: number): Promise<void> {
    if (file.size > MOST_BYTES) {
      return notify(`${file.name} is too large for the page, which takes ${MOST_BYTES >> 20} MiB. Use the command.`);
    }
    try {
      if (holdsProperties(file.name)) return this.#addProperties(await file.text(), file.name);
      const news = others ? `Opened only ${file.name}: the page takes one file at a time.` : `Opened ${file.name}.`;
      this.open(await workOfFile(file), news);
    } catch {
      notify(`${file.name} could not be read.`);
    }
  }

  async moveToGrid(): Promise<void> {
    const source = this.#desk.work;
    const read = await this.#read(source);
    if (read) this.#openTable(source, read, "the file");
  }

  async pasteInGrid(text: string, at: Spot): Promise<void> {
    const { fields, grid } = this.#desk.work;
    const home = homeOf(text, "table");
    if (home !== "file") return this.openUnder(home, text);
    const source: Work = { kind: "file", fields: forNewTable(fields), text };
    const read = await this.#read(source);
    if (!read || !grid) return;
    const asNew = () => this.#openTable(source, read, "the paste");
    const pasted = "result" in read ? read.result.grid : undefined;
    const block = pasted ? blockOf(pasted, text) : verbatim(text, fields.for ?? "", grid, at);
    const next = block && withBlock(grid, block, at, this.#desk.origin === "example");
    if (!next) return asNew();
    const offer = isOneLine(block) ? undefined : { words: "Make it a new table", take: asNew };
    const news = `Pasted ${blockInWords(block, next, at)}.`;
    this.open({ kind: "table", fields: { ...fields }, grid: next }, news, offer);
  }

  /** A table that the grid cannot hold, or that is in doubt, is opened as text. */
  #openTable(source: Work, read: Read, name: string): void {
    if ("failure" in read) this.open(source, `The grid could not take ${name}, so here it is as text.`);
    else if (read.result.grid) {
      const { grid, description } = read.result;
      this.open({ kind: "table", fields: askingFields(source.fields), grid }, `Read ${name} as ${description}.`);
      byId("cell-0-0-0").focus();
    } else this.open(source, `The grid holds two players and ${MOST_CELLS} cells, so this is a file.`);
  }

  /** The property that was asked may not be among the new ones. */
  #addProperties(properties: string, name: string): void {
    const { work } = this.#desk;
    if (isModel(work)) this.open({ ...work, fields: { ...work.fields, properties, property: "" } }, `Added ${name}.`);
    else notify(`${name} holds properties. Open their model first.`);
  }
}
