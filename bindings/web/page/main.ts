/** Joins the views to the desk and the engine: each change is kept, solved and shown. */

import { Desk } from "./desk";
import { Engine } from "./engine/engine";
import type { About, Failure, Family } from "./engine/protocol";
import { workOfFile } from "./files";
import { settle, withNewText } from "./settings";
import { Shelf } from "./shelf";
import { all, byId } from "./views/dom";
import { openDownloads } from "./views/downloads";
import {
  askingFields,
  blame,
  controlNamed,
  describe,
  fillFields,
  labelOf,
  onFieldInput,
  READING_FIELDS,
  showRelevant,
} from "./views/form";
import { buildGallery } from "./views/gallery";
import { GridView } from "./views/grid";
import { dismiss, notify } from "./views/notice";
import { onFile } from "./views/opening";
import { offerQuestions } from "./views/questions";
import { ResultView } from "./views/result";
import { share } from "./views/sharing";
import { ShelfView } from "./views/shelf";
import { forgetTyping, ignoreStaleUndo, ignoreStrayClicks, onUndoKeys } from "./views/slips";
import { onKindChosen, showKind } from "./views/tabs";
import { TextView } from "./views/text";
import { MOST_BYTES, MOST_CELLS, type Work } from "./work";

/** Milliseconds without a key, after which the game is solved. */
const PAUSE = 120;

const shelf = new Shelf();
const desk = new Desk(shelf, {
  moved: show,
  damagedLink: () => notify("The link is damaged or cut short, so its game could not be opened."),
});
const shelfView = new ShelfView(shelf, desk);
const engine = new Engine();
const result = new ResultView();
let family: Family | undefined;
let timer: number | undefined;
/** The text that is being read for the grid. */
let pending: Work | undefined;

const grid = new GridView({
  edited,
  pasted: (text) => openInGrid({ kind: "file", fields: askingFields(desk.work.fields), text }, "the paste"),
  replaced(next, loss) {
    if (loss) return openOwn({ kind: "table", fields: { ...desk.work.fields }, grid: next }, loss);
    desk.work.grid = next;
    grid.show(next);
    edited();
  },
});

const editor = new TextView((text, { isNewText, isUndo }) => {
  if (isNewText && text.trim() !== desk.work.text?.trim()) {
    // If Ctrl-Z took back what Ctrl-Z has done, it would go round in a circle.
    desk.branch(withNewText(desk.work, text, READING_FIELDS), !isUndo);
    editor.showName(desk.work);
    return changed();
  }
  desk.work.text = text;
  settle(desk.work);
  edited();
});

function edited(isOnlyAsking = false): void {
  desk.save(isOnlyAsking);
  changed();
}

function changed(): void {
  dismiss();
  shelfView.showWhose();
  engine.stop();
  result.working();
  showRelevant(desk.work, family);
  clearTimeout(timer);
  timer = window.setTimeout(solve, PAUSE);
}

function show(): void {
  // A dialog would still be about the last game.
  for (const dialog of all<HTMLDialogElement>("dialog[open]")) dialog.close();
  const { work } = desk;
  family = work.kind === "table" ? "table" : undefined;
  forgetTyping();
  showKind(work.kind);
  offerQuestions(family);
  fillFields(work);
  showRelevant(work, family);
  if (work.grid) grid.show(work.grid);
  editor.show(work);
  shelfView.showWhose();
  result.clear();
  dismiss();
  solve();
}

/** Opens a game beside the one that was shown, and offers the way back. */
function openOwn(work: Work, news: string): void {
  desk.openOwn(work);
  notify(news, desk.canUndo ? () => desk.undo() : undefined);
}

function askAbout(doubted: string[]): void {
  family = undefined;
  showRelevant(desk.work, family);
  result.ask(doubted.map(describe), (areKept) => {
    if (!areKept) for (const name of doubted) delete desk.work.fields[name];
    delete desk.work.doubted;
    fillFields(desk.work);
    desk.amend();
    changed();
  });
}

function pointAt(failure: Failure): void {
  const { field, line, column } = failure;
  const control = field === undefined ? undefined : controlNamed(field);
  const hasLine = line !== undefined && desk.work.text !== undefined;
  blame(control);
  editor.mark(hasLine ? line : undefined, column);
  if (control) result.failed(failure, labelOf(control), () => control.focus());
  else result.failed(failure, undefined, hasLine ? () => editor.goTo(line, column) : undefined);
}

async function solve(): Promise<void> {
  clearTimeout(timer);
  const work = desk.work;
  const isCheck = work.kind === "proof";
  if (work.text?.trim() === "" || work.doubted) {
    engine.stop();
    editor.mark();
    blame();
    if (work.doubted && work.text?.trim()) return askAbout(work.doubted);
    return result.empty(isCheck ? "Give a proof, and it is checked here." : "Give a game, and it is solved here.");
  }
  let reading = "";
  const about = (read: About) => {
    family = read.family;
    reading = `Read as ${read.description}.`;
    const isOffered = offerQuestions(family, work.fields.question);
    showRelevant(work, family);
    if (isOffered) return;
    delete work.fields.question;
    desk.amend();
    notify("This kind of game does not have the question that was chosen, so one Nash equilibrium is shown.");
    solve();
  };
  result.working();
  const outcome = await engine.run({ name: "solve" }, work, { about, progress: (now) => result.progress(now) });
  if (!outcome) return;
  if ("failure" in outcome) return pointAt(outcome.failure);
  blame();
  editor.mark();
  result.proved(outcome.result, isCheck ? `A proof about: ${outcome.result.title}.` : reading, isCheck);
}

/** A table that the grid cannot hold, or that is in doubt, is opened as text. */
async function openInGrid(source: Work, name: string): Promise<void> {
  clearTimeout(timer);
  result.working();
  pending = source;
  const outcome = await engine.run({ name: "grid" }, source);
  if (pending === source) pending = undefined;
  if (!outcome) return;
  if ("failure" in outcome) return openOwn(source, `The grid could not take ${name}, so here it is as text.`);
  const { grid, description } = outcome.result;
  if (!grid) return openOwn(source, `The grid holds two players and ${MOST_CELLS} cells, so this is a file.`);
  openOwn({ kind: "table", fields: askingFields(source.fields), grid }, `Read ${name} as ${description}.`);
  byId("cell-0-0-0").focus();
}

async function openFile(file: File, others: number): Promise<void> {
  if (file.size > MOST_BYTES) {
    return notify(`${file.name} is too large for the page, which takes ${MOST_BYTES >> 20} MiB. Use the command.`);
  }
  try {
    const news = others ? `Opened only ${file.name}: the page takes one file at a time.` : `Opened ${file.name}.`;
    openOwn(await workOfFile(file), news);
  } catch {
    notify(`${file.name} could not be read.`);
  }
}

function download(): void {
  const work = desk.work;
  const name = work.fields.name?.replace(/(-proof|-game)?\.\w+$/, "") || work.grid?.title || work.kind;
  const stem =
    name
      .toLowerCase()
      .match(/[\p{L}\d]+/gu)
      ?.join("-")
      .slice(0, 60) ?? work.kind;
  openDownloads({ stem, family, write: (what, format) => engine.run({ name: "write", what, format }, work) });
}

onFieldInput((name, value) => {
  desk.work.fields[name] = value;
  settle(desk.work, name);
  edited(name === "question");
});
onKindChosen((kind) => desk.openTab(kind));
onFile(openFile);
onUndoKeys({
  undo() {
    // A paste that is still being read is taken back by not opening it.
    if (!pending) return desk.undo();
    solve();
    return true;
  },
  redo: () => desk.redo(),
});
ignoreStaleUndo();
ignoreStrayClicks();
buildGallery(({ work }) => desk.openExample(work));
byId("to-grid").addEventListener("click", () => openInGrid(desk.work, "the file"));
byId("clear-text").addEventListener("click", () =>
  openOwn({ kind: desk.work.kind, fields: {}, text: "" }, "Cleared the text."),
);
byId("share").addEventListener("click", () => share(desk.work, family));
byId("download").addEventListener("click", download);
byId("again").addEventListener("click", solve);
byId("stop").addEventListener("click", () => {
  engine.stop();
  result.stopped(desk.work.fields.question?.includes(" all") ?? false);
});

desk.followAddress();
