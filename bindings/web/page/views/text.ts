/** The panel for rules, game files and proofs. */

import type { Work } from "../work";
import type { CodeEditor } from "./codemirror";
import { byId } from "./dom";

/** `isNewText` says that most of the old text has gone at once, and `isUndo` that the editor's own undo did it. */
export type TextListener = (text: string, change: { isNewText: boolean; isUndo: boolean }) => void;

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
