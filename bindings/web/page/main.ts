/** Joins the views to the desk and the engine: each change is kept, solved and shown. */

import { Desk } from "./desk";
import { Engine } from "./engine/engine";
import type { About, Failure, Known, Outcome, Results } from "./engine/protocol";
import { placed } from "./faults";
import { stemOf } from "./files";
import { Intake } from "./intake";
import { homeOf } from "./kinds";
import { settle, withNewText } from "./settings";
import { Shelf } from "./shelf";
import { all, byId } from "./views/dom";
import { openDownloads } from "./views/downloads";
import {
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
import { offerLeaders } from "./views/leader";
import { dismiss, notify } from "./views/notice";
import { onFile } from "./views/opening";
import { offerCells } from "./views/plan";
import { offerQuestions } from "./views/questions";
import { focusRange, hasEnds, RANGE_FIELDS, shownLetter, suggestLetter } from "./views/range";
import { offerReference } from "./views/reference";
import { ResultView } from "./views/result";
import { share } from "./views/sharing";
import { ShelfView } from "./views/shelf";
import { forgetTyping, ignoreStaleUndo, ignoreStrayClicks, onUndoKeys } from "./views/slips";
import { onKindChosen, showKind, tabName } from "./views/tabs";
import { TextView } from "./views/text";
import type { Kind, Work } from "./work";

/** Milliseconds without a key, after which the game is solved. */
const PAUSE = 120;

const shelf = new Shelf();
const desk = new Desk(shelf, {
  moved: show,
  damagedLink: () => notify("The link is damaged or cut short, so its game could not be opened."),
});
const shelfView = new ShelfView(shelf, desk);
const intake = new Intake(desk, readGrid);
const engine = new Engine();
const result = new ResultView(solve);
let known: Known = {};
let timer: number | undefined;
/** The text that is being read for the grid. */
let pending: Work | undefined;

const grid = new GridView({
  edited,
  pasted: (text, at) => intake.pasteInGrid(text, at),
  replaced(next, loss) {
    if (loss) return intake.open({ kind: "table", fields: { ...desk.work.fields }, grid: next }, loss);
    desk.work.grid = next;
    grid.show(next);
    edited();
  },
});

const editor = new TextView((text, { isNewText, isBrought, isUndo }) => {
  const home = isBrought ? homeOf(text, desk.work.kind) : desk.work.kind;
  if (home !== desk.work.kind) return intake.openUnder(home, text);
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
  showRelevant(desk.work, known);
  clearTimeout(timer);
  timer = window.setTimeout(solve, PAUSE);
}

function show(): void {
  // A dialog would still be about the last game.
  for (const dialog of all<HTMLDialogElement>("dialog[open]")) dialog.close();
  const { work } = desk;
  known = work.kind === "table" ? { family: "table", menu: "table" } : {};
  forgetTyping();
  showKind(work.kind);
  offerQuestions(known);
  fillFields(work);
  offerCells(work.grid?.labels ?? [], work.fields);
  offerLeaders(work.grid?.players ?? [], known.family, work.fields);
  showRelevant(work, known);
  if (work.grid) grid.show(work.grid);
  editor.show(work);
  shelfView.showWhose();
  result.clear();
  dismiss();
  solve();
}

function askAbout(doubted: string[]): void {
  known = {};
  showRelevant(desk.work, known);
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
  // Beside a range, another letter is a fault, and not a request for one.
  const letter = hasEnds(desk.work.fields) ? undefined : failure.letter;
  if (failure.letter || RANGE_FIELDS.includes(field ?? "")) known.hasLetter = true;
  showRelevant(desk.work, known);
  suggestLetter(letter, desk.work.fields);
  const control = field === undefined ? undefined : controlNamed(field);
  const hasLine = line !== undefined && desk.work.text !== undefined;
  blame(control);
  editor.mark(hasLine ? line : undefined, column);
  const shown: Failure = letter ? { ...failure, kind: "incomplete" } : failure;
  const goTo = control ? (letter ? focusRange : () => control.focus()) : hasLine && (() => editor.goTo(line, column));
  const offers = [grid.offerFor(control), goTo && { words: "Show me", take: goTo }].filter((offer) => !!offer);
  result.failed(shown, control && labelOf(control), offers);
}

/** A link, a draft or typing may leave a text in the wrong tab. The library's advice would be about commands. */
function offerTab(kind: Kind, text: string): void {
  editor.mark();
  blame();
  const message = [`this text belongs under ${tabName(kind)}`];
  const offer = { words: `Open it under ${tabName(kind)}`, take: () => intake.openUnder(kind, text) };
  result.failed({ kind: "invalid", message }, undefined, [offer]);
}

async function solve(): Promise<void> {
  clearTimeout(timer);
  const work = desk.work;
  const isCheck = work.kind === "proof";
  result.clearPrinted();
  if (work.text?.trim() === "" || work.doubted) {
    engine.stop();
    editor.mark();
    blame();
    if (work.doubted && work.text?.trim()) return askAbout(work.doubted);
    return result.empty(isCheck ? "Give a proof, and it is checked here." : "Give a game, and it is solved here.");
  }
  let reading = "";
  const about = (read: About) => {
    known = { family: read.family, menu: read.menu, hasLetter: read.hasLetter };
    reading = `Read as ${read.description}.`;
    const isOffered = offerQuestions(known, work.fields.question);
    offerCells(read.strategies ?? [], work.fields);
    offerLeaders(read.players, read.family, work.fields);
    suggestLetter(undefined, work.fields);
    showRelevant(work, known);
    if (isOffered) return;
    delete work.fields.question;
    desk.amend();
    notify("This kind of game does not have the question that was chosen, so one Nash equilibrium is shown.");
    solve();
  };
  result.working();
  const outcome = await engine.run({ name: "solve" }, work, {
    about,
    progress: (now) => result.progress(now),
    printed: (text) => result.print(text),
  });
  if (!outcome) return;
  if ("failure" in outcome) {
    const home = work.text ? homeOf(work.text, work.kind) : work.kind;
    return work.text && home !== work.kind ? offerTab(home, work.text) : pointAt(placed(outcome.failure, work));
  }
  blame();
  editor.mark();
  result.proved(outcome.result, isCheck ? `A proof about: ${outcome.result.title}.` : reading, isCheck);
}

async function readGrid(source: Work): Promise<Outcome<Results["grid"]> | undefined> {
  clearTimeout(timer);
  result.working();
  pending = source;
  const outcome = await engine.run({ name: "grid" }, source);
  if (pending === source) pending = undefined;
  return outcome;
}

function download(): void {
  const work = desk.work;
  openDownloads({
    stem: stemOf(work),
    lacks: () => engine.run({ name: "lacks" }, work),
    write: (what, format) => engine.run({ name: "write", what, format }, work),
  });
}

onFieldInput((name, value) => {
  desk.work.fields[name] = value;
  if (name === "from" || name === "to") desk.work.fields.for = shownLetter();
  settle(desk.work, name);
  edited(name === "question" || name === "values");
});
onKindChosen((kind) => desk.openTab(kind));
onFile((file, others) => intake.openFile(file, others));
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
offerReference();
byId("to-grid").addEventListener("click", () => intake.moveToGrid());
byId("clear-text").addEventListener("click", () =>
  intake.open({ kind: desk.work.kind, fields: {}, text: "" }, "Cleared the text."),
);
byId("share").addEventListener("click", () => share(desk.work, known));
byId("download").addEventListener("click", download);
byId("stop").addEventListener("click", () => {
  engine.stop();
  result.stopped(desk.work.fields.question?.includes(" all") ?? false);
});

desk.followAddress();
