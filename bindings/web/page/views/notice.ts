/** A short note on what has just happened, with a way to take it back. */

import { button, byId, type Offer } from "./dom";

let undo: (() => void) | undefined;

export function notify(text: string, onUndo?: () => void, offer?: Offer): void {
  byId("notice-offer").replaceChildren(...(offer ? [button("", offer.take, offer.words)] : []));
  undo = onUndo;
  byId("notice-text").textContent = byId("spoken-notice").textContent = text;
  byId("undo").hidden = !onUndo;
  byId("notice").hidden = false;
}

export function dismiss(): void {
  if (byId("notice").contains(document.activeElement))
    document.querySelector<HTMLElement>("[aria-selected=true]")?.focus();
  byId("notice").hidden = true;
  undo = undefined;
}

byId("dismiss").addEventListener("click", dismiss);
byId("undo").addEventListener("click", () => undo?.());
