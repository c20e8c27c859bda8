/** The dialog that saves the proof, the solution or the game. */

import type { Family, Outcome, Results } from "../engine/protocol";
import { saveFile } from "../files";
import { button, byId, make } from "./dom";
import { inWords } from "./message";

/** The button's words, what to write and in which format, and the end of the file's name. */
type Download = [words: string, what: string, format: string, ending: string];

export interface Source {
  /** The start of each file's name. */
  stem: string;
  /** Unknown for a stored proof. */
  family: Family | undefined;
  /** What cannot be written of this answer, or in which format. */
  lacks: string[];
  write(what: string, format: string): Promise<Outcome<Results["write"]> | undefined>;
}

const documents = (what: string): Download[] => [
  ["HTML", what, "html", `${what}.html`],
  ["LaTeX", what, "latex", `${what}.tex`],
  ["Markdown", what, "markdown", `${what}.md`],
  ["Text", what, "text", `${what}.txt`],
];

function groups(family: Family | undefined): Record<string, Download[]> {
  const policy: Download[] = family === "states" ? [["Best moves (CSV)", "policy", "", "policy.csv"]] : [];
  const json: Download = ["JSON", "game", "json", "game.json"];
  const files: Download[] = [
    ["CSV", "game", "csv", "game.csv"],
    ["Gambit table", "game", "nfg", "game.nfg"],
    ["Gambit tree", "game", "efg", "game.efg"],
    ["lrsnash", "game", "lrs", "game.lrs"],
  ];
  return {
    "The proof, for anyone to check": [
      ["Proof", "proof", "", "proof.json"],
      ["SMT-LIB script", "solution", "smtlib", "proof.smt2"],
    ],
    "The worked solution": documents("solution"),
    "The answer alone": [
      ["JSON", "answer", "", "answer.json"],
      ["Picture", "solution", "svg", "picture.svg"],
      ...policy,
    ],
    "An exercise, without the answer": documents("exercise"),
    ...(family !== "states" && { "The game": family === "puzzle" ? [json] : [...files, json] }),
  };
}

export function openDownloads({ stem, family, lacks, write }: Source): void {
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
  const parts = Object.entries(groups(family)).flatMap(([title, downloads]) => {
    const offered = downloads.filter(([, what, format]) => !lacks.includes(what) && !lacks.includes(format));
    if (offered.length === 0) return [];
    const buttons = offered.map((each) => button(each[1] === "proof" ? "primary" : "", () => save(each), each[0]));
    return [make("h3", {}, title), make("div", { class: "tools", role: "group", "aria-label": title }, ...buttons)];
  });
  byId("download-groups").replaceChildren(...parts);
  status.textContent = "";
  byId<HTMLDialogElement>("downloads").showModal();
}
