/**
 * The game that this window shows. Whatever replaces it is a step in the browser's history, which Back takes back,
 * and leaves the old game on the shelf. Only an edit overwrites a game, and only the one that was edited.
 */

import { startingWork } from "./examples";
import { holdsGame, workOf } from "./link";
import type { Kept, Shelf } from "./shelf";
import { asStored, asWork, isBlank, isSame, type Kind, type Work } from "./work";

/** Where a game comes from that is not the user's own. It becomes so when it is edited. */
export type Origin = "example" | "link";

interface Shown {
  /** The views change this in place. */
  work: Work;
  /** The user's own game as this window last read or wrote it. */
  kept?: Kept;
  origin?: Origin;
}

/** The state of an entry in the browser's history. An untouched link has none, as its address holds the game. */
interface Entry {
  id?: string;
  work?: Work;
  origin?: Origin;
  /** Whether the game has just replaced that of the entry before. */
  isStep: boolean;
}

export interface DeskListener {
  /** Another game is to be shown. */
  moved(): void;
  damagedLink(): void;
}

const own = (kept: Kept): Shown => ({ work: structuredClone(kept.work), kept });

export class Desk {
  readonly #shelf: Shelf;
  readonly #listener: DeskListener;
  /** What each tab showed last. */
  readonly #tabs = new Map<Kind, Shown>();
  #shown: Shown;
  /** The game as it was just after a step. While it is still so, there is no typing to undo before the step. */
  #afterStep: Work | undefined;
  #undone = 0;
  #isUndoing = false;

  constructor(shelf: Shelf, listener: DeskListener) {
    this.#shelf = shelf;
    this.#listener = listener;
    this.#shown = this.#ofKind(shelf.lastKind);
    window.addEventListener("popstate", () => this.followAddress());
  }

  get work(): Work {
    return this.#shown.work;
  }

  get id(): string | undefined {
    return this.#shown.kept?.id;
  }

  get origin(): Origin | undefined {
    return this.#shown.origin;
  }

  get canUndo(): boolean {
    return this.#afterStep !== undefined && isSame(this.#afterStep, this.work);
  }

  /** Shows the game of the address, or of its entry in the history. */
  async followAddress(): Promise<void> {
    const [{ hash }, entry]: [Location, Entry | null] = [location, history.state];
    if (!this.#isUndoing) this.#undone = 0;
    this.#afterStep = undefined;
    const work = holdsGame(hash) ? await workOf(hash) : asWork(entry?.work);
    if (hash !== location.hash) return;
    this.#isUndoing = false;
    // An example that was taken back must not stay in its tab, in front of the user's own game.
    if (!this.#shown.kept) this.#tabs.delete(this.work.kind);
    if (work && holdsGame(hash)) this.#show({ work, origin: "link" });
    else {
      const kept = entry?.id === undefined ? undefined : this.#shelf.get(entry.id);
      if (kept) this.#choose(own(kept));
      else this.#show(work ? { work, origin: entry?.origin } : this.#ofKind(this.work.kind));
      this.#record("replaceState", Boolean((kept ?? work) && entry?.isStep));
    }
    this.#listener.moved();
    if (!work && holdsGame(hash)) this.#listener.damagedLink();
  }

  openTab(kind: Kind): void {
    this.#show(this.#ofKind(kind));
    this.#shelf.lastKind = kind;
    this.#undone = 0;
    this.#afterStep = undefined;
    // A link stays in the history, as nothing else holds its game.
    this.#record(holdsGame(location.hash) ? "pushState" : "replaceState", false);
    this.#listener.moved();
  }

  openExample(work: Work): void {
    this.#step({ work: structuredClone(work), origin: "example" });
    this.#listener.moved();
  }

  openKept(id: string): void {
    const kept = this.#shelf.get(id);
    if (kept) this.#step(own(kept));
    this.#listener.moved();
  }

  /** Opens a game that the user has brought, or made out of the one that is shown. */
  openOwn(work: Work): void {
    this.branch(work);
    this.#listener.moved();
  }

  /** As `openOwn`, for a game that the views show already. */
  branch(work: Work, isUndoable = true): void {
    this.#step(isBlank(work) ? { work } : { work, kept: this.#shelf.add(work) }, isUndoable);
  }

  /** Keeps the changes to the work. Another question alone does not make an example the user's own. */
  save(isOnlyAsking = false): void {
    const { work, kept } = this.#shown;
    if (kept || !isOnlyAsking) this.#choose({ work, kept: this.#shelf.update(kept, work) });
    this.#undone = 0;
    // Browsers limit how often the history may change, so not every key does so.
    if (!kept || this.id !== history.state?.id || history.state?.isStep) this.#record("replaceState", false);
  }

  /** Keeps a change that belongs to the last step, and is taken back with it. */
  amend(): void {
    const isStep = Boolean(history.state?.isStep);
    this.save(true);
    if (isStep) this.#record("replaceState", true);
  }

  /** Goes back to the game that the last step replaced, and says whether there is one. */
  undo(): boolean {
    const { canUndo } = this;
    if (canUndo) this.#travel(-1);
    return canUndo;
  }

  redo(): boolean {
    const canRedo = this.#undone > 0;
    if (canRedo) this.#travel(1);
    return canRedo;
  }

  #travel(way: 1 | -1): void {
    // A second press before the first has landed could leave the page.
    if (this.#isUndoing) return;
    this.#isUndoing = true;
    this.#undone -= way;
    // Any typing since the step has been undone, so after a redo it can be taken back again.
    if (way < 0) this.#record("replaceState", true);
    history.go(way);
  }

  /** Another window may have changed the game since, so it is read again. */
  #ofKind(kind: Kind): Shown {
    const last = this.#tabs.get(kind);
    if (last && !last.kept) return last;
    const kept = (last?.kept && this.#shelf.get(last.kept.id)) ?? this.#shelf.latest(kind);
    if (kept) return own(kept);
    const work = startingWork(kind);
    return { work, origin: isBlank(work) ? undefined : "example" };
  }

  #show(shown: Shown): void {
    this.#shown = shown;
    this.#tabs.set(shown.work.kind, shown);
  }

  /** Shows a game that the user has turned to, unlike one that is only seen in its tab. */
  #choose(shown: Shown): void {
    this.#show(shown);
    if (shown.kept) this.#shelf.mark(shown.kept);
  }

  /** The second click of two is no step. */
  #step(shown: Shown, isUndoable = true): void {
    const isNew = !isSame(shown.work, this.work) || shown.kept?.id !== this.id;
    this.#choose(shown);
    if (!isNew) return;
    this.#undone = 0;
    this.#isUndoing = false;
    this.#afterStep = undefined;
    this.#record("pushState", isUndoable);
  }

  #record(how: "pushState" | "replaceState", isStep: boolean): void {
    const { work, kept, origin } = this.#shown;
    const entry: Entry = kept ? { id: kept.id, isStep } : { work: asStored(work), origin, isStep };
    try {
      history[how](entry, "", location.pathname + location.search);
      if (isStep) this.#afterStep = structuredClone(work);
    } catch {
      // The entry was too large, or came too soon. The shelf has the user's games all the same.
      this.#afterStep = undefined;
    }
  }
}
