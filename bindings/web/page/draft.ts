/** The work of each kind, kept in the browser's storage so that it survives a reload. */

import { startingWork } from "./examples";
import { asWork, KINDS, type Kind, type Work } from "./work";

const key = (name: string): string => `equiproof.${name}`;

/** Storage may be switched off, and may hold anything. */
function recall(name: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(key(name)) ?? "null");
  } catch {
    return null;
  }
}

function keep(name: string, value: unknown): boolean {
  try {
    // An older draft must not come back in place of one that does not fit.
    localStorage.removeItem(key(name));
    localStorage.setItem(key(name), JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

export class Draft {
  readonly #works = new Map<Kind, Work>();
  #kind: Kind = KINDS.find((kind) => kind === recall("kind")) ?? "table";

  get current(): Work {
    return this.of(this.#kind);
  }

  set current(work: Work) {
    this.#kind = work.kind;
    this.#works.set(work.kind, work);
  }

  of(kind: Kind): Work {
    const work = this.#works.get(kind) ?? asWork(recall(kind)) ?? startingWork(kind);
    this.#works.set(kind, work);
    return work;
  }

  /** Stores the current work, and says whether there was room. */
  save(): boolean {
    return keep("kind", this.#kind) && keep(this.#kind, this.current);
  }
}
