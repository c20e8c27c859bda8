/** Runs one task at a time in a worker. */

import type { Work } from "../work";
import { load } from "./modules";
import type { About, ModuleName, Outcome, Progress, Reply, Request, Results, Task } from "./protocol";

export interface Listener {
  about?: (about: About) => void;
  progress?: (progress: Progress) => void;
  /** More of what the rules print. */
  printed?: (text: string) => void;
}

const LOADING = { core: "loading the solver", full: "loading the reader of workbooks" };

const broken = (message: string): Outcome<never> => ({ failure: { kind: "broken", message: [message] } });

export class Engine {
  #worker: Worker | undefined;
  #running: AbortController | undefined;

  /** Gives nothing if the task is stopped, or another takes its place. */
  async run<T extends Task>(
    task: T,
    work: Work,
    listener: Listener = {},
  ): Promise<Outcome<Results[T["name"]]> | undefined> {
    this.stop();
    this.#running = new AbortController();
    const { signal } = this.#running;
    let outcome = await this.#attempt(task, work, "core", listener, signal);
    if (outcome && "failure" in outcome && outcome.failure.kind === "needs-full") {
      outcome = await this.#attempt(task, work, "full", listener, signal);
    }
    return signal.aborted ? undefined : (outcome as Outcome<Results[T["name"]]>);
  }

  stop(): void {
    this.#running?.abort();
  }

  async #attempt(
    task: Task,
    work: Work,
    moduleName: ModuleName,
    listener: Listener,
    signal: AbortSignal,
  ): Promise<Outcome<unknown> | undefined> {
    if (signal.aborted) return undefined;
    listener.progress?.({ stage: LOADING[moduleName] });
    this.#worker ??= this.#start();
    let module: WebAssembly.Module;
    try {
      module = await load(moduleName);
    } catch (error) {
      return broken(`${LOADING[moduleName]} failed: ${error instanceof Error ? error.message : error}`);
    }
    if (signal.aborted) return undefined;
    listener.progress?.({ stage: work.kind === "proof" ? "checking the proof" : "solving" });
    return this.#send({ task, work, moduleName, module }, listener, signal);
  }

  #send(request: Request, listener: Listener, signal: AbortSignal): Promise<Outcome<unknown> | undefined> {
    this.#worker ??= this.#start();
    const worker = this.#worker;
    return new Promise((resolve) => {
      const finish = (outcome: Outcome<unknown> | undefined, isSpent: boolean) => {
        signal.removeEventListener("abort", abort);
        worker.onmessage = worker.onerror = null;
        if (isSpent) this.#discard(worker);
        resolve(outcome);
      };
      // A busy worker hears no message, and shared memory needs headers that few hosts send. So it is ended.
      const abort = () => finish(undefined, true);
      signal.addEventListener("abort", abort);
      worker.onerror = () => finish(broken("the solver could not be started"), true);
      worker.onmessage = ({ data }: MessageEvent<Reply>) => {
        if ("about" in data) listener.about?.(data.about);
        else if ("progress" in data) listener.progress?.(data.progress);
        else if ("printed" in data) listener.printed?.(data.printed);
        else finish(data.outcome, data.trapped);
      };
      worker.postMessage(request);
    });
  }

  #start(): Worker {
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    worker.addEventListener("error", () => this.#discard(worker));
    return worker;
  }

  #discard(worker: Worker): void {
    worker.terminate();
    if (this.#worker === worker) this.#worker = undefined;
  }
}
