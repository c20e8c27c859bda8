/** The text editor itself. It is loaded when a game first needs it. */

import { defaultKeymap, history, historyKeymap, isolateHistory } from "@codemirror/commands";
import { bracketMatching, indentUnit, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { python } from "@codemirror/legacy-modes/mode/python";
import { EditorState, type Extension, StateEffect, StateField, type Transaction } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import type { Kind } from "../work";
import type { TextListener } from "./text";

const faultAt = StateEffect.define<number | undefined>();

const fault = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { effects, changes }) {
    const effect = effects.find((effect) => effect.is(faultAt));
    if (!effect) return marks.map(changes);
    return Decoration.set(effect.value === undefined ? [] : Decoration.line({ class: "fault" }).range(effect.value));
  },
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
    return [named("Rules"), StreamLanguage.define(python), syntaxHighlighting(classHighlighter), indentUnit.of("    ")];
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

/** The page takes such a change back by itself, so the editor must not join it to the typing around it. */
const isolation = EditorState.transactionExtender.of((change) =>
  replacesText(change) ? { annotations: isolateHistory.of("full") } : null,
);

export class CodeEditor {
  readonly #view: EditorView;
  readonly #onChange: TextListener;
  /** The editor before its text was last replaced, with what could be undone then. */
  #replaced: { kind: Kind; state: EditorState } | undefined;

  constructor(parent: HTMLElement, onChange: TextListener) {
    this.#view = new EditorView({ parent });
    this.#onChange = onChange;
  }

  show(kind: Kind, text: string): void {
    if (this.#replaced?.kind === kind && this.#replaced.state.doc.toString() === text) {
      this.#view.setState(this.#replaced.state);
      return;
    }
    const listener = EditorView.updateListener.of(({ docChanged, startState, state, transactions }) => {
      const isNewText = transactions.some(replacesText);
      if (isNewText) this.#replaced = { kind, state: startState };
      const isUndo = transactions.some((change) => change.isUserEvent("undo"));
      if (docChanged) this.#onChange(state.doc.toString(), { isNewText, isUndo });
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
    this.#view.setState(EditorState.create({ doc: text, extensions }));
  }

  mark(line: number | undefined): void {
    this.#view.dispatch({ effects: faultAt.of(line === undefined ? undefined : this.#offset(line, 1)) });
  }

  goTo(line: number, column = 1): void {
    this.#view.dispatch({ selection: { anchor: this.#offset(line, column) }, scrollIntoView: true });
    this.#view.focus();
  }

  #offset(line: number, column: number): number {
    const { doc } = this.#view.state;
    const { from, to } = doc.line(Math.max(1, Math.min(line, doc.lines)));
    return Math.min(from + Math.max(column, 1) - 1, to);
  }
}
