/** The messages between the page and its worker. */

import type { Grid, Work } from "../work";

/** The core module, or the one that also reads workbooks. */
export type ModuleName = "core" | "full";
export type Family = "table" | "tree" | "states" | "puzzle";

export interface About {
  family: Family;
  /** Whose questions the game takes. */
  menu: "table" | "tree" | null;
  /** Whether the game has a parameter. */
  hasLetter: boolean;
  /** The players' names in a table or a tree. A name may be blank. */
  players: string[];
  /** The names of each player's strategies, in a table that can be repeated. A name may be blank. */
  strategies: string[][] | null;
  description: string;
}

/** What is known of the game on show, which decides the controls to offer. */
export type Known = Partial<Pick<About, "family" | "menu" | "hasLetter">>;

/** An option that a message speaks of, named as its field is. */
export interface Hint {
  name: string;
  value?: string | null;
}

/** A piece of a message. A list is a clause that is left out if the page lacks one of its options. */
export type Part = string | Hint | Part[];

export const isHint = (part: Part): part is Hint => typeof part !== "string" && !Array.isArray(part);

export interface Progress {
  stage: string;
  done?: number;
  total?: number | null;
  advice?: Part[] | null;
}

export interface Failure {
  kind: "invalid" | "incomplete" | "unsupported" | "limit" | "rejected" | "no-answer" | "broken" | "needs-full";
  message: Part[];
  /** Lines that are quoted below it. */
  details?: string[];
  field?: string;
  line?: number;
  column?: number;
  /** The letter whose range the message asks for. */
  letter?: string;
}

export type Task =
  | { name: "solve" }
  | { name: "grid" }
  | { name: "json" }
  | { name: "lacks" }
  | { name: "write"; what: string; format: string };

/** What each task gives. */
export interface Results {
  solve: { html: string; isCut: boolean; title: string; milliseconds: number };
  grid: { grid?: Grid; description: string };
  json: { text: string };
  /** What cannot be written of the answer, each as its `what` and then any `format`. */
  lacks: string[];
  write: { text: string; losses: string };
}

export interface Request {
  task: Task;
  work: Work;
  moduleName: ModuleName;
  module: WebAssembly.Module;
}

export type Outcome<T> = { result: T } | { failure: Failure };

/** After a trap, the module's memory cannot be trusted. */
export type Reply =
  { about: About } | { progress: Progress } | { printed: string } | { outcome: Outcome<unknown>; trapped: boolean };
