/** The user's own games, each under a key of its own. To make room, nothing is ever removed. */

import { asStored, asWork, isBlank, isSame, KINDS, type Kind, type Work } from "./work";

/** What a game outlasts: the window's closing, only a reload, or not even that. */
export type Place = "browser" | "window" | "page";

export interface Kept {
  id: string;
  work: Work;
  /** When it was last changed. The drafts of the page's first version do not say. */
  time?: number;
  place: Place;
}

/** The first version kept a draft under the name of each kind. Those are games like any other. */
const PREFIX = "equiproof.";
const LAST_KIND = "kind";
const LATEST = "latest.";
/** A game of more characters than this must leave as many free, so that files never crowd out what is typed. */
const LARGE = 200_000;

interface Store {
  ids(): string[];
  get(id: string): string | undefined;
  /** Says whether there was room. If not, what the id held stays. */
  set(id: string, text: string): boolean;
  remove(id: string): void;
}

/** Storage may be switched off or full, and then it throws. */
function inBrowser(name: "localStorage" | "sessionStorage"): Store {
  const attempt = <T>(use: (storage: Storage) => T): T | undefined => {
    try {
      return use(window[name]);
    } catch {
      return undefined;
    }
  };
  const set = (storage: Storage, key: string, text: string) => {
    if (text.length > LARGE) storage.setItem(key, text + " ".repeat(LARGE));
    storage.setItem(key, text);
    return true;
  };
  return {
    ids: () => (attempt(Object.keys) ?? []).flatMap((key) => (key.startsWith(PREFIX) ? key.slice(PREFIX.length) : [])),
    get: (id) => attempt((storage) => storage.getItem(PREFIX + id)) ?? undefined,
    set: (id, text) => attempt((storage) => set(storage, PREFIX + id, text)) ?? false,
    remove: (id) => attempt((storage) => storage.removeItem(PREFIX + id)),
  };
}

function inMemory(): Store {
  const texts = new Map<string, string>();
  return {
    ids: () => [...texts.keys()],
    get: (id) => texts.get(id),
    set: (id, text) => texts.set(id, text).has(id),
    remove: (id) => texts.delete(id),
  };
}

/** Storage may hold anything. */
function parse(text: string | undefined) {
  try {
    return JSON.parse(text ?? "null");
  } catch {
    return null;
  }
}

const newId = (): string => `game.${crypto.getRandomValues(new BigUint64Array(1))[0]?.toString(36)}`;

export class Shelf {
  readonly #stores: Record<Place, Store> = {
    browser: inBrowser("localStorage"),
    window: inBrowser("sessionStorage"),
    page: inMemory(),
  };

  /** The tab that a new visit starts in. */
  get lastKind(): Kind {
    const stored = parse(this.#stores.browser.get(LAST_KIND));
    return KINDS.find((kind) => kind === stored) ?? "table";
  }

  set lastKind(kind: Kind) {
    this.#stores.browser.set(LAST_KIND, JSON.stringify(kind));
  }

  /** Whether closing the window would lose a game. */
  get isAtRisk(): boolean {
    return this.#unstored().length > 0;
  }

  get(id: string): Kept | undefined {
    const place = this.placeOf(id);
    const stored = place && parse(this.#stores[place].get(id));
    const work = asWork(stored);
    return place && work && { id, work, time: Number.isFinite(stored.time) ? stored.time : undefined, place };
  }

  /** The latest comes first. */
  all(): Kept[] {
    const ids = new Set(Object.values(this.#stores).flatMap((store) => store.ids()));
    const games = [...ids].flatMap((id) => this.get(id) ?? []).filter(({ work }) => !isBlank(work));
    return games.sort((one, other) => (other.time ?? 0) - (one.time ?? 0));
  }

  /** The game of this kind that the user last changed or went back to. */
  latest(kind: Kind): Kept | undefined {
    const marked = this.get(this.#stores.browser.get(LATEST + kind) ?? "");
    return marked && !isBlank(marked.work) ? marked : this.all().find(({ work }) => work.kind === kind);
  }

  /** Makes this the game that a new visit starts with. */
  mark({ id, work: { kind } }: Kept): void {
    this.lastKind = kind;
    if (!this.#stores.browser.set(LATEST + kind, id)) this.#stores.browser.remove(LATEST + kind);
  }

  /** Keeps a game beside the others, unless it is among them. */
  add(work: Work): Kept {
    return this.#put({ id: this.all().find((kept) => isSame(kept.work, work))?.id ?? newId(), work, time: Date.now() });
  }

  /** Keeps `work` in place of `old`, if there is one. If another window has changed that meanwhile, both stay. */
  update(old: Kept | undefined, work: Work): Kept {
    const stored = old && this.get(old.id);
    return this.#put({ id: stored && isSame(stored.work, old.work) ? old.id : newId(), work, time: Date.now() });
  }

  /** Gives the room to any game that had none. */
  delete(id: string): void {
    const place = this.placeOf(id);
    if (place) this.#stores[place].remove(id);
    for (const kept of this.#unstored()) this.#put(kept);
  }

  /** Takes a deletion back. */
  restore(kept: Kept): Kept {
    return this.#put(this.get(kept.id) ? { ...kept, id: newId() } : kept);
  }

  placeOf(id: string): Place | undefined {
    return (["page", "window", "browser"] as const).find((place) => this.#stores[place].get(id) !== undefined);
  }

  #unstored(): Kept[] {
    return [...this.#stores.window.ids(), ...this.#stores.page.ids()].flatMap((id) => this.get(id) ?? []);
  }

  /** Puts a game in the most lasting place that has room. */
  #put({ id, work, time }: Omit<Kept, "place">): Kept {
    const [text, home] = [JSON.stringify({ ...asStored(work), time }), this.placeOf(id)];
    const kept = { id, work: structuredClone(work), time };
    for (const place of ["browser", "window"] as const) {
      // A duplicate of this window has the same ids, and may have moved its version here first.
      if (place !== home && this.#stores[place].get(kept.id) !== undefined) kept.id = newId();
      if (this.#stores[place].set(kept.id, text)) {
        if (home && home !== place && home !== "browser") this.#stores[home].remove(id);
        return { ...kept, place };
      }
      // The last version that had room stays, as a game of its own.
      if (place === home) kept.id = newId();
    }
    this.#stores.page.set(kept.id, text);
    return { ...kept, place: "page" };
  }
}
