/** The dialog that saves the proof, the solution or the game. */

import type { Outcome, Results } from "../engine/protocol";
import { saveFile } from "../files";
import { button, byId, make } from "./dom";
import { inWords } from "./message";

/** The button's words, what to write and in which format, and the end of the file's name. */
type Download = [words: string, what: string, format: string, ending: string];

export interface Source {
  /** The start of each file's name. */
  stem: string;
  lacks(): Promise<Outcome<Results["lacks"]> | undefined>;
  write(what: string, format: string): Promise<Outcome<Results["write"]> | undefined>;
}

const documents = (what: string): Download[] => [
  ["HTML", what, "html", `${what}.html`],
  ["LaTeX", what, "latex", `${what}.tex`],
  ["Markdown", what, "markdown", `${what}.md`],
  ["Text", what, "text", `${what}.txt`],
];

const GROUPS: Record<string, Download[]> = {
  "The proof, for anyone to check": [
    ["Proof", "proof", "", "proof.json"],
    ["SMT-LIB script", "solution", "smtlib", "proof.smt2"],
  ],
  "The worked solution": documents("solution"),
  "The answer alone": [
    ["JSON", "answer", "", "answer.json"],
    ["Picture", "solution", "svg", "picture.svg"],
    ["Best moves (CSV)", "policy", "", "policy.csv"],
  ],
  "An exercise, without the answer": documents("exercise"),
  "The game": [
    ["CSV", "game", "csv", "game.csv"],
    ["Gambit table", "game", "nfg", "game.nfg"],
    ["Gambit tree", "game", "efg", "game.efg"],
    ["lrsnash", "game", "lrs", "game.lrs"],
    ["JSON", "game", "json", "game.json"],
  ],
};

export async function openDownloads({ stem, lacks, write }: Source): Promise<void> {
  const status = byId("download-status");
  const save = async ([, what, format, ending]: Download) => {
    status.textContent = "Writing…";
    const outcome = await write(what, format);
    if (!outcome) return;
    if ("failure" in outcome) {
      status.textContent = inWords(outcome.failure.message);
    } else {
      saveFile(`${stem}-${ending}`, outcome.result.text);
      status.textContent = `Saved ${stem}-${ending}. ${outcome.result.losses}`;
    }
  };
  byId("download-groups").replaceChildren();
  status.textContent = "Looking at what this answer can be saved as…";
  byId<HTMLDialogElement>("downloads").showModal();
  const found = await lacks();
  if (!found) return;
  const lacking = "result" in found ? found.result : [];
  const parts = Object.entries(GROUPS).flatMap(([title, downloads]) => {
    const offered = downloads.filter(([, what, format]) => !lacking.includes(`${what} ${format}`.trim()));
    if (offered.length === 0) return [];
    const buttons = offered.map((each) => button(each[1] === "proof" ? "primary" : "", () => save(each), each[0]));
    return [make("h3", {}, title), make("div", { class: "tools", role: "group", "aria-label": title }, ...buttons)];
  });
  byId("download-groups").replaceChildren(...parts);
  status.textContent = "";
}
