/** Joins the views to the draft and the engine: each change is stored, solved and shown. */

import { Draft } from "./draft";
import { Engine } from "./engine/engine";
import type { About, Failure, Family } from "./engine/protocol";
import { EXAMPLES } from "./examples";
import { workOfFile } from "./files";
import { holdsGame, workOf } from "./link";
import { all, byId } from "./views/dom";
import { openDownloads } from "./views/downloads";
import { blame, controlNamed, fillFields, labelOf, onFieldInput, showRelevant } from "./views/form";
import { buildGallery } from "./views/gallery";
import { GridView } from "./views/grid";
import { dismiss, notify } from "./views/notice";
import { onFile } from "./views/opening";
import { offerQuestions } from "./views/questions";
import { ResultView } from "./views/result";
import { share } from "./views/sharing";
import { onKindChosen, showKind } from "./views/tabs";
import { TextView } from "./views/text";
import { MOST_BYTES, MOST_CELLS, type Work } from "./work";

/** Milliseconds without a key, after which the game is solved. */
const PAUSE = 120;
/** Fields that belong to one file, and would make another game of a new text. */
const OF_ONE_FILE = [
  "name",
  "input-format",
  "cells",
  "labels",
  "layout",
  "round-chance",
  "reach",
  "reward",
  "minimize",
  "set",
];

const draft = new Draft();
const engine = new Engine();
const result = new ResultView();
let family: Family | undefined;
let timer: number | undefined;
let isKept = true;

const grid = new GridView({
  edited,
  pasted: (text) => openInGrid({ kind: "file", fields: {}, text }, "the paste"),
  replaced(next, loss) {
    const before = draft.current;
    draft.current = { ...before, grid: next };
    grid.show(next);
    edited();
    if (loss) notify(loss, () => open(before));
  },
});

const editor = new TextView((text, isNewText) => {
  const work = draft.current;
  work.text = text;
  if (isNewText) {
    for (const name of OF_ONE_FILE) delete work.fields[name];
    fillFields(work);
    editor.showName(work);
  }
  edited();
});

function save(): void {
  const wasKept = isKept;
  isKept = draft.save();
  if (wasKept && !isKept) notify("The browser cannot store this game, so a reload will lose it.");
}

function edited(): void {
  dismiss();
  save();
  engine.stop();
  result.working();
  showRelevant(draft.current, family);
  clearTimeout(timer);
  timer = window.setTimeout(solve, PAUSE);
}

function open(work: Work): void {
  // A dialog would still be about the last game.
  for (const dialog of all<HTMLDialogElement>("dialog[open]")) dialog.close();
  draft.current = work;
  family = work.kind === "table" ? "table" : undefined;
  showKind(work.kind);
  offerQuestions(family);
  fillFields(work);
  showRelevant(work, family);
  if (work.grid) grid.show(work.grid);
  editor.show(work);
  result.clear();
  dismiss();
  save();
  solve();
}

/** Opens a game in place of the draft of its kind, and offers the way back if that was the user's own. */
function replace(work: Work, news: string, isNeeded = false): void {
  const old = draft.of(work.kind);
  const isSame = (other: Work) => JSON.stringify(other) === JSON.stringify(old);
  const isOwn = old.text !== "" && !isSame(work) && !EXAMPLES.some((example) => isSame(example.work));
  open(work);
  if (isKept && (isOwn || isNeeded)) notify(news, isOwn ? () => open(old) : undefined);
}

function pointAt(failure: Failure): void {
  const { field, line, column } = failure;
  const control = field === undefined ? undefined : controlNamed(field);
  const hasLine = line !== undefined && draft.current.text !== undefined;
  blame(control);
  editor.mark(hasLine ? line : undefined);
  if (control) result.failed(failure, labelOf(control), () => control.focus());
  else result.failed(failure, undefined, hasLine ? () => editor.goTo(line, column) : undefined);
}

async function solve(): Promise<void> {
  clearTimeout(timer);
  const work = draft.current;
  const isCheck = work.kind === "proof";
  if (work.text?.trim() === "") {
    engine.stop();
    editor.mark();
    return result.empty(isCheck ? "Give a proof, and it is checked here." : "Give a game, and it is solved here.");
  }
  let reading = "";
  const about = (read: About) => {
    family = read.family;
    reading = `Read as ${read.description}.`;
    const isOffered = offerQuestions(family, work.fields.question);
    if (!isOffered) delete work.fields.question;
    showRelevant(work, family);
    // The text has become a game of another family, to which the question does not apply.
    if (!isOffered) solve();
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
  const outcome = await engine.run({ name: "grid" }, source);
  if (!outcome) return;
  if ("failure" in outcome) return replace(source, `The grid could not take ${name}, so here it is as text.`, true);
  const { grid, description } = outcome.result;
  if (!grid) return replace(source, `The grid holds two players and ${MOST_CELLS} cells, so this is a file.`, true);
  const { question = "nash" } = draft.current.fields;
  replace({ kind: "table", fields: { question }, grid }, `Read ${name} as ${description}.`, true);
  byId("cell-0-0-0").focus();
}

async function openFile(file: File, others: number): Promise<void> {
  if (file.size > MOST_BYTES) {
    return notify(`${file.name} is too large for the page, which takes ${MOST_BYTES >> 20} MiB. Use the command.`);
  }
  try {
    const news = others ? `Opened only ${file.name}: the page takes one file at a time.` : `Opened ${file.name}.`;
    replace(await workOfFile(file), news, others > 0);
  } catch {
    notify(`${file.name} could not be read.`);
  }
}

async function followLink(): Promise<void> {
  const work = await workOf(location.hash);
  // From here on the draft holds the game, so that a reload keeps the user's changes.
  history.replaceState(null, "", location.pathname + location.search);
  if (work) return replace(work, "Opened the link's game in place of your draft.");
  open(draft.current);
  notify("The link is damaged or cut short, so its game could not be opened.");
}

function download(): void {
  const work = draft.current;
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
  draft.current.fields[name] = value;
  edited();
});
onKindChosen((kind) => open(draft.of(kind)));
onFile(openFile);
buildGallery(({ name, work }) => replace(structuredClone(work), `Opened “${name}” in place of your draft.`));
byId("to-grid").addEventListener("click", () => openInGrid(draft.current, "the file"));
byId("clear-text").addEventListener("click", () =>
  replace({ kind: draft.current.kind, fields: {}, text: "" }, "Cleared the text."),
);
byId("share").addEventListener("click", () => share(draft.current));
byId("download").addEventListener("click", download);
byId("again").addEventListener("click", solve);
byId("stop").addEventListener("click", () => {
  engine.stop();
  result.stopped(draft.current.fields.question?.includes(" all") ?? false);
});
window.addEventListener("hashchange", () => holdsGame(location.hash) && followLink());

if (holdsGame(location.hash)) followLink();
else open(draft.current);
