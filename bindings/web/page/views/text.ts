/** The panel for rules, game files and proofs. */

import type { Work } from "../work";
import type { CodeEditor } from "./codemirror";
import { byId } from "./dom";

export interface TextChange {
  /** Most of the old text has gone at once. */
  isNewText: boolean;
  /** Most of the new text has come at once, as by a paste. */
  isBrought: boolean;
  /** The editor's own undo did it. */
  isUndo: boolean;
}

export type TextListener = (text: string, change: TextChange) => void;

export class TextView {
  readonly #host = byId("editor");
  readonly #onChange: TextListener;
  #editor: Promise<CodeEditor | undefined> | undefined;

  constructor(onChange: TextListener) {
    this.#onChange = onChange;
  }

  show(work: Work): void {
    const { kind, text } = work;
    this.showName(work);
    this.#host.hidden = text === undefined;
    if (text === undefined) return;
    this.#editor ??= import("./codemirror").then(
      ({ CodeEditor }) => new CodeEditor(this.#host, this.#onChange),
      () => {
        this.#host.textContent = "The editor could not be loaded. Reload the page to try again.";
        return undefined;
      },
    );
    this.#editor.then((editor) => editor?.show(kind, text));
  }

  showName({ fields }: Work): void {
    byId("file-name").textContent = fields.name ?? "";
  }

  mark(line?: number, column?: number): void {
    this.#editor?.then((editor) => editor?.mark(line, column));
  }

  goTo(line: number, column?: number): void {
    this.#editor?.then((editor) => editor?.goTo(line, column));
  }
}
