/** Runs the library, away from the page's own thread. */

import * as core from "../../generated/core";
import * as full from "../../generated/full";
import { fromBase64 } from "../base64";
import { formatOf, hasRules } from "../dialect";
import { asSeen } from "../grids";
import { MOST_CELLS, type Work } from "../work";
import type { Failure, Reply, Request, Results, Task } from "./protocol";

type Library = Pick<typeof core, "Problem" | "checkProof">;

/** Laying out a longer solution would freeze the page. */
const MOST_HTML = 1_000_000;
/** Rules may print in each of millions of states. */
const MOST_PRINTED = 20_000;
const IF_ENDLESS = "If they never end, bound them in the rules, for instance with a last round or a greatest score.";

const tell = (reply: Reply): void => postMessage(reply);

let panic: string | undefined;
let printed = 0;
/** Whether rules are being read, and whether their states have been reported to pile up. */
let unfolding: "no" | "begun" | "long" = "no";
/** The last answer, kept for its downloads. */
let kept: { key: string; solution: core.Solution } | undefined;

// The module calls these by name.
Object.assign(globalThis, {
  host: {
    progress(json: string) {
      if (unfolding === "no") return tell({ progress: JSON.parse(json) });
      unfolding = "long";
      tell({ progress: { ...JSON.parse(json), advice: [`These rules have many states. ${IF_ENDLESS}`] } });
    },
    printed(text: string) {
      const room = MOST_PRINTED - printed;
      printed += text.length;
      if (room >= 0 && text) tell({ printed: text.length > room ? `${text.slice(0, room)}\n… and more` : text });
    },
    panicked: (message: string) => {
      panic = message;
    },
  },
});

function input(work: Work): [string, Uint8Array] {
  const { kind, fields, grid, text = "", binary } = work;
  const flags = { ...fields, binary: binary ? "yes" : "", "input-format": formatOf(work) };
  // A lone surrogate, which a text box may hold, has no UTF-8 and so no place in the library's strings.
  const wellFormed = (_: string, value: unknown) =>
    typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\ufffd") : value;
  const bytes = binary ? fromBase64(binary) : new TextEncoder().encode(text);
  return [JSON.stringify({ kind, fields: flags, grid }, wellFormed), bytes];
}

function solve(library: Library, work: Work): core.Solution {
  if (work.kind === "proof") return library.checkProof(...input(work));
  unfolding = hasRules(work.text ?? "") ? "begun" : "no";
  const problem = library.Problem.read(...input(work));
  unfolding = "no";
  tell({ about: JSON.parse(problem.about()) });
  return problem.solve();
}

function solutionOf(library: Library, work: Work, isFresh: boolean): core.Solution {
  const key = JSON.stringify(work);
  if (isFresh || kept?.key !== key) {
    kept?.solution.free();
    kept = undefined;
    kept = { key, solution: solve(library, work) };
  }
  return kept.solution;
}

function perform(library: Library, task: Task, work: Work): Results[Task["name"]] {
  if (task.name === "grid") {
    const problem = library.Problem.read(...input(work));
    const grid = problem.grid(MOST_CELLS, !work.text?.includes("/"));
    const { description } = JSON.parse(problem.about());
    problem.free();
    return { grid: grid ? asSeen(JSON.parse(grid)) : undefined, description };
  }
  if (task.name === "json") {
    const problem = library.Problem.read(...input(work));
    try {
      return { text: problem.json() };
    } finally {
      problem.free();
    }
  }
  const start = performance.now();
  const solution = solutionOf(library, work, task.name === "solve");
  if (task.name === "lacks") return solution.lacks();
  if (task.name === "write") return { text: solution.write(task.what, task.format), losses: solution.losses() };
  const milliseconds = performance.now() - start;
  const html = solution.write("solution", "html");
  const isCut = html.length > MOST_HTML;
  return {
    html: isCut ? solution.shortened() : html,
    isCut,
    title: solution.title(),
    milliseconds,
  };
}

/** Without a panic, a trap means that the module ran out of memory or of stack. */
function failureOf(trap: unknown): Failure {
  if (!panic && trap instanceof Error && /call stack|too much recursion/i.test(trap.message)) {
    const message = "the recursion is too deep for the browser's stack. Try a loop, or the equiproof command";
    return { kind: "limit", message: [message] };
  }
  const isTrap = trap instanceof WebAssembly.RuntimeError || trap instanceof RangeError;
  const isInternalError = trap instanceof Error && trap.name === "InternalError";
  if (panic ? /capacity overflow|alloc/i.test(panic) : isTrap || isInternalError) {
    const message =
      unfolding === "long"
        ? `the states need more memory than the page may take. ${IF_ENDLESS} Otherwise, try the equiproof command`
        : "this game needs more memory than the page may take. Try a smaller one, or the equiproof command";
    return { kind: "limit", message: [message] };
  }
  return { kind: "broken", message: [`equiproof failed, which is a bug: ${panic ?? trap}`] };
}

self.onmessage = async ({ data: { task, work, moduleName, module } }: MessageEvent<Request>) => {
  const library = { core, full }[moduleName];
  [printed, unfolding] = [0, "no"];
  try {
    await library.default({ module_or_path: module });
    tell({ outcome: { result: perform(library, task, work) }, trapped: false });
  } catch (error) {
    // The library's own errors arrive as JSON.
    if (typeof error === "string") tell({ outcome: { failure: JSON.parse(error) }, trapped: false });
    else tell({ outcome: { failure: failureOf(error) }, trapped: true });
  }
};
