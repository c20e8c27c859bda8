/** Keys and clicks whose usual effect would fall on a game that the user did not aim at. */

export interface Undoer {
  /** Each says whether there was a step to take. If not, the key is left to the box that has the focus. */
  undo(): boolean;
  redo(): boolean;
}

/** A box's own undo knows nothing of a game that was replaced, so the page's comes first. */
export function onUndoKeys(undoer: Undoer): void {
  const handle = (event: KeyboardEvent) => {
    if (!(event.ctrlKey || event.metaKey) || event.altKey || document.querySelector("dialog[open]")) return;
    // On a keyboard without Latin letters, the key's position decides.
    const key = /^[a-z]$/i.test(event.key) ? event.key.toLowerCase() : event.code.replace("Key", "").toLowerCase();
    const isRedo = key === "y" || (key === "z" && event.shiftKey);
    if (!(isRedo ? undoer.redo() : key === "z" && undoer.undo())) return;
    event.preventDefault();
    event.stopPropagation();
  };
  window.addEventListener("keydown", handle, { capture: true });
}

const typedIn = new Set<EventTarget | null>();

/** The same boxes serve each game, and the browser would undo in this one what was typed in the last. */
export function forgetTyping(): void {
  typedIn.clear();
}

export function ignoreStaleUndo(): void {
  const handle = (event: InputEvent) => {
    // The editor has a history of its own.
    if (event.target instanceof Element && event.target.closest("#editor:not([hidden])")) return;
    if (!event.inputType.startsWith("history")) typedIn.add(event.target);
    else if (!typedIn.has(event.target)) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  window.addEventListener("beforeinput", handle, { capture: true });
}

/** The first click of two may close a dialog or move the page, and the second must not press what is then beneath. */
export function ignoreStrayClicks(): void {
  let first: Element | null = null;
  const handle = (event: MouseEvent) => {
    const control = event.target instanceof Element ? event.target.closest("button, label, summary") : null;
    if (event.detail <= 1) first = control;
    else if (control && control !== first) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  window.addEventListener("click", handle, { capture: true });
}
