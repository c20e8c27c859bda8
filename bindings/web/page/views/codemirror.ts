/** The text editor itself. It is loaded when a game first needs it. */

import { defaultKeymap, history, historyKeymap, isolateHistory } from "@codemirror/commands";
import { bracketMatching, indentUnit, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { python } from "@codemirror/legacy-modes/mode/python";
import { EditorState, type Extension, StateEffect, StateField, type Transaction } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { OUTLINE } from "../skeletons";
import type { Kind } from "../work";
import type { TextListener } from "./text";

/** How many texts keep their history while another is shown. */
const MOST_LEFT = 12;

const faultAt = StateEffect.define<DecorationSet>();

const fault = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (marks, { effects, changes }) => effects.find((effect) => effect.is(faultAt))?.value ?? marks.map(changes),
  provide: (field) => [
    EditorView.decorations.from(field),
    EditorView.contentAttributes.from(
      field,
      (marks): Record<string, string> => (marks.size ? { "aria-invalid": "true", "aria-describedby": "message" } : {}),
    ),
  ],
});

function extensionsFor(kind: Kind): Extension {
  // Without a tab index, checkers of accessibility take the scrolling text for unreachable.
  const named = (name: string) => EditorView.contentAttributes.of({ "aria-label": name, tabindex: "0" });
  if (kind === "rules") {
    const language = [StreamLanguage.define(python), syntaxHighlighting(classHighlighter), indentUnit.of("    ")];
    return [named("Rules"), placeholder(OUTLINE), language];
  }
  if (kind === "proof") return [named("Text of the proof"), placeholder("Or paste a proof"), EditorView.lineWrapping];
  return [named("Text of the game"), placeholder("Or type or paste a game")];
}

/** Whether half of the text or more goes at once, as when all is selected and pasted over. An indent takes none. */
function replacesText({ changes, startState }: Transaction): boolean {
  let removed = 0;
  changes.iterChangedRanges((from, to) => {
    removed += startState.sliceDoc(from, to).trim().length;
  });
  return removed > 1 && removed * 2 >= startState.doc.length;
}

function bringsText(change: Transaction): boolean {
  let added = 0;
  change.changes.iterChangedRanges((_from, _to, from, to) => {
    added += to - from;
  });
  return change.isUserEvent("input") && added > 2 && added * 2 >= change.newDoc.length;
}

/** The page takes such a change back by itself, so the editor must not join it to the typing around it. */
const isolation = EditorState.transactionExtender.of((change) =>
  replacesText(change) ? { annotations: isolateHistory.of("full") } : null,
);

export class CodeEditor {
  readonly #view: EditorView;
  readonly #onChange: TextListener;
  #kind: Kind | undefined;
  /** The editor as it was each time that its text made way for another, with what could be undone then. */
  #left: { kind?: Kind; state: EditorState }[] = [];

  constructor(parent: HTMLElement, onChange: TextListener) {
    this.#view = new EditorView({ parent });
    this.#onChange = onChange;
  }

  show(kind: Kind, text: string): void {
    this.#remember(this.#view.state);
    this.#kind = kind;
    const doc = this.#view.state.toText(text);
    const left = this.#left.find((other) => other.kind === kind && other.state.doc.eq(doc));
    this.#view.setState(left?.state ?? this.#fresh(kind, text));
  }

  #remember(state: EditorState): void {
    const others = this.#left.filter((other) => other.kind !== this.#kind || !other.state.doc.eq(state.doc));
    this.#left = [{ kind: this.#kind, state }, ...others].slice(0, MOST_LEFT);
  }

  #fresh(kind: Kind, text: string): EditorState {
    const listener = EditorView.updateListener.of(({ docChanged, startState, state, transactions }) => {
      const [isNewText, isBrought] = [transactions.some(replacesText), transactions.some(bringsText)];
      if (isNewText || isBrought) this.#remember(startState);
      const isUndo = transactions.some((change) => change.isUserEvent("undo"));
      if (docChanged) this.#onChange(state.doc.toString(), { isNewText, isBrought, isUndo });
    });
    // Tab is left to move the focus, so that the editor is no trap.
    const keys = keymap.of([...defaultKeymap, ...historyKeymap]);
    const extensions = [
      extensionsFor(kind),
      lineNumbers(),
      history(),
      isolation,
      bracketMatching(),
      keys,
      fault,
      listener,
    ];
    return EditorState.create({ doc: text, extensions });
  }

  mark(line: number | undefined, column?: number): void {
    const marks = line === undefined ? [] : [Decoration.line({ class: "fault" }).range(this.#offset(line, 1))];
    const word = line !== undefined && column !== undefined && this.#wordAt(this.#offset(line, column));
    if (word) marks.push(Decoration.mark({ class: "fault-column" }).range(...word));
    this.#view.dispatch({ effects: faultAt.of(Decoration.set(marks, true)) });
  }

  goTo(line: number, column = 1): void {
    this.#view.dispatch({ selection: { anchor: this.#offset(line, column) }, scrollIntoView: true });
    this.#view.focus();
  }

  /** The word or the one character that starts here. At the end of a line, it is the last character. */
  #wordAt(offset: number): [number, number] | undefined {
    const { from, to, text } = this.#view.state.doc.lineAt(offset);
    const found = offset < to ? /^(?:[\p{L}\p{N}_]+|.)/su.exec(text.slice(offset - from)) : /.$/su.exec(text);
    if (!found) return undefined;
    return offset < to ? [offset, offset + found[0].length] : [to - found[0].length, to];
  }

  #offset(line: number, column: number): number {
    const { doc } = this.#view.state;
    const { from, text } = doc.line(Math.max(1, Math.min(line, doc.lines)));
    // The library counts characters, and the editor counts units of UTF-16.
    let offset = 0;
    for (let at = 1; at < column && offset < text.length; at++)
      offset += (text.codePointAt(offset) ?? 0) > 0xffff ? 2 : 1;
    return from + offset;
  }
}
