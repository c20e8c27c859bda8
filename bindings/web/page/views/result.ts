/** The answer's panel: the verdict, progress, errors and the worked solution. */

import type { Failure, Part, Progress, Results } from "../engine/protocol";
import { button, byId, capitalised, make, type Offer } from "./dom";
import { inWords, withButtons } from "./message";
import { layOut } from "./solution";

type State = "empty" | "working" | "proved" | "failed" | "stopped" | "asking";

/** Most answers come sooner than this, and progress that flashed up for them would only distract. */
const PATIENCE = 300;

const buttons = (offers: Offer[]): HTMLElement[] =>
  offers.length ? [make("div", { class: "tools" }, ...offers.map(({ words, take }) => button("", take, words)))] : [];

const VERDICTS: Record<Failure["kind"], string> = {
  invalid: "Check the input",
  incomplete: "Fill in",
  unsupported: "Not supported",
  "needs-full": "Not supported",
  limit: "Too large",
  rejected: "Rejected",
  "no-answer": "No answer",
  broken: "Failed",
};

function duration(milliseconds: number): string {
  return milliseconds < 1000 ? `${Math.max(1, Math.round(milliseconds))} ms` : `${(milliseconds / 1000).toFixed(1)} s`;
}

export class ResultView {
  readonly #panel = byId("result");
  readonly #bar = byId<HTMLProgressElement>("progress");
  readonly #peek = byId("peek");
  #progress: Progress = { stage: "solving" };
  #timer: number | undefined;
  /** It stands in the message, as a second click on Stop would find it in the verdict's bar. */
  readonly #again: Offer;

  constructor(solveAgain: () => void) {
    this.#again = { words: "Solve again", take: solveAgain };
    for (const jump of [this.#peek, byId("skip")]) {
      jump.addEventListener("click", () => {
        this.#panel.focus({ preventScroll: true });
        this.#panel.scrollIntoView();
      });
    }
    // On a phone the answer lies below the game. Until it is in sight, a bar shows its first sentence.
    const watch = (entries: IntersectionObserverEntry[]) => {
      this.#peek.hidden = entries.at(-1)?.isIntersecting ?? true;
    };
    new IntersectionObserver(watch, { rootMargin: "0px 0px -120px 0px" }).observe(this.#panel);
  }

  /** Removes an answer that belongs to another game. */
  clear(): void {
    byId("solution").replaceChildren();
    byId("reading").textContent = "";
    this.#say();
    this.#enter("working", "Working", "");
  }

  empty(invitation: string): void {
    this.clear();
    this.#enter("empty", "Waiting", invitation);
    this.#say(make("p", {}, invitation));
  }

  /** The input has changed, so what is shown no longer counts as proved. */
  working(): void {
    this.#enter("working", "Working", "");
    this.#progress = { stage: "solving" };
    const start = performance.now();
    this.#timer = window.setInterval(() => this.#showProgress(performance.now() - start), PATIENCE);
  }

  progress(progress: Progress): void {
    this.#progress = progress;
  }

  /** Adds to what the rules have printed. */
  print(text: string): void {
    byId("printed-text").append(text);
    byId("printed").hidden = false;
  }

  clearPrinted(): void {
    byId("printed-text").replaceChildren();
    byId("printed").hidden = true;
  }

  proved({ html, isCut, milliseconds }: Results["solve"], reading: string, isCheck: boolean): void {
    byId("reading").textContent = reading;
    byId("solution").replaceChildren(...layOut(html, isCut));
    const headline = byId("solution").querySelector(".headline")?.textContent ?? "";
    this.#say(
      ...(isCut ? [make("p", {}, "The full solution is too long to show here. A download has all of it.")] : []),
    );
    this.#enter("proved", isCheck ? "Verified" : "Proved", headline);
    byId("detail").textContent = `${isCheck ? "Checked" : "Solved and checked"} in ${duration(milliseconds)}`;
  }

  /** `where` names the control at fault. */
  failed({ kind, message, details = [], letter }: Failure, where: string | undefined, offers: Offer[]): void {
    // A message that begins with an option names the control itself.
    const parts = where && typeof message[0] === "string" ? [`${where}: `, ...message] : message;
    const isRequest = kind === "incomplete";
    this.#enter("failed", isRequest && letter ? `Give the range of ${letter}` : VERDICTS[kind], inWords(parts));
    // A request for more is no reproach.
    for (const part of [this.#panel, this.#peek]) part.classList.toggle("incomplete", isRequest);
    this.#say(
      make("p", {}, ...withButtons(parts)),
      ...(details.length ? [make("pre", {}, details.join("\n"))] : []),
      ...buttons(kind === "broken" ? [this.#again] : offers),
    );
  }

  /** Asks whether settings that were made for an earlier text hold for this one. */
  ask(settings: string[], answer: (areKept: boolean) => void): void {
    const question = "Do the settings of the text that you replaced hold for the new one?";
    this.clear();
    this.#enter("asking", "Check the settings", question);
    this.#say(
      make("p", {}, question),
      make("ul", {}, ...settings.map((setting) => make("li", {}, setting))),
      ...buttons([
        { words: "Keep them", take: () => answer(true) },
        { words: "Remove them", take: () => answer(false) },
      ]),
    );
  }

  stopped(isListing: boolean): void {
    const forLists: Part[] = ["With a ", { name: "time-limit" }, ", you get the equilibria that were found by then."];
    const advice = isListing ? forLists : this.#progress.advice;
    this.#enter("stopped", "Stopped", "");
    this.#say(
      make("p", {}, "The search was stopped, so there is no answer. ", ...(advice ? withButtons(advice) : [])),
      ...buttons([this.#again]),
    );
  }

  #enter(state: State, verdict: string, summary: string): void {
    clearInterval(this.#timer);
    // A button that is about to be hidden would drop the focus.
    if (document.activeElement?.closest(".verdict, .message .tools")) this.#panel.focus({ preventScroll: true });
    this.#panel.dataset.state = this.#peek.dataset.state = state;
    byId("badge").textContent = verdict;
    byId("detail").textContent = "";
    byId("output").inert = state !== "proved";
    byId("download").hidden = state !== "proved";
    byId("stop").hidden = this.#bar.hidden = true;
    this.#peek.replaceChildren(make("strong", {}, verdict), " ", make("span", {}, summary));
    if (state !== "working") byId("spoken").textContent = `${verdict}. ${summary}`;
  }

  #showProgress(milliseconds: number): void {
    const { stage, done, total, advice } = this.#progress;
    const count = done ? `: ${done.toLocaleString("en")}${total ? ` of ${total.toLocaleString("en")}` : ""}` : "";
    const seconds = milliseconds < 1000 ? "" : ` · ${Math.floor(milliseconds / 1000)} s`;
    byId("detail").textContent = capitalised(stage) + count + seconds;
    if (total && done !== undefined) this.#bar.value = done / total;
    else this.#bar.removeAttribute("value");
    if (this.#bar.hidden) {
      byId("stop").hidden = this.#bar.hidden = false;
      byId("spoken").textContent = "Working.";
      this.#say();
    }
    if (advice && milliseconds > 3000 && byId("message").hidden) this.#say(make("p", {}, ...withButtons(advice)));
  }

  #say(...parts: HTMLElement[]): void {
    byId("message").replaceChildren(...parts);
    byId("message").hidden = parts.length === 0;
  }
}
