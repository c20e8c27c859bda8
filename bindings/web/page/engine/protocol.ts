/** The messages between the page and its worker. */

import type { Grid, Work } from "../work";

/** The core module, or the one that also reads workbooks. */
export type ModuleName = "core" | "full";
export type Family = "table" | "tree" | "states" | "puzzle";

export interface About {
  family: Family;
  description: string;
}

/** An option that a message speaks of, named as its field is. */
export interface Hint {
  name: string;
  value?: string | null;
}

/** A piece of a message. A list is a clause that is left out if the page lacks one of its options. */
export type Part = string | Hint | Part[];

export interface Progress {
  stage: string;
  done?: number;
  total?: number | null;
  advice?: Part[] | null;
}

export interface Failure {
  kind: "invalid" | "unsupported" | "limit" | "rejected" | "no-answer" | "broken" | "needs-full";
  message: Part[];
  /** Lines that are quoted below it. */
  details?: string[];
  field?: string;
  line?: number;
  column?: number;
}

export type Task =
  { name: "solve" } | { name: "grid" } | { name: "json" } | { name: "write"; what: string; format: string };

/** What each task gives. */
export interface Results {
  solve: { html: string; isCut: boolean; title: string; milliseconds: number };
  grid: { grid?: Grid; description: string };
  json: { text: string };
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
export type Reply = { about: About } | { progress: Progress } | { outcome: Outcome<unknown>; trapped: boolean };
