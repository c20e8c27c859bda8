/** The questions that each family of games can be asked. A value is a concept, and then flags of the command. */

import type { Hint, Known } from "../engine/protocol";
import { byId, make } from "./dom";

const OF_TABLES = {
  nash: "One Nash equilibrium",
  "nash all": "All Nash equilibria",
  pure: "All equilibria in pure strategies",
  dominance: "Iterated strict dominance",
  "weak-dominance": "Iterated weak dominance",
  maximin: "What each player can secure",
  correlated: "The best correlated equilibrium",
  "coarse-correlated": "The best coarse correlated equilibrium",
  commitment: "The best strategy to commit to",
};

const OF_TREES = {
  nash: "One Nash equilibrium",
  "nash all": "All Nash equilibria",
  "subgame-perfect": "One subgame-perfect equilibrium",
  "subgame-perfect all": "All subgame-perfect equilibria",
  sequential: "One sequential equilibrium, with beliefs",
  commitment: "The best strategy to commit to, against types",
};

const REPEATED = { repeated: "Repeated for ever: at which discounts a plan holds" };

/** The questions that go with a parameter. */
const WITH_LETTER = {
  table: ["nash", "nash all", "pure", "dominance", "weak-dominance"],
  tree: ["nash", "subgame-perfect"],
};

const select = byId<HTMLSelectElement>("question");
let offered: Known["menu"];

function options(questions: Record<string, string>, flag = "", suffix = ""): HTMLOptionElement[] {
  return Object.entries(questions).map(([value, words]) => new Option(words + suffix, value + flag));
}

/** Offers the game's questions and selects the one that is wanted. Says whether it is among them. */
export function offerQuestions({ menu, hasLetter }: Known, wanted = "nash"): boolean {
  if (!menu) return true;
  if (menu !== offered) {
    const ofPlans = options(OF_TABLES, " strategic-form", ", in plans");
    const group = make("optgroup", { label: "About the tree's table of plans" }, ...ofPlans);
    select.replaceChildren(
      ...(menu === "table" ? options({ ...OF_TABLES, ...REPEATED }) : [...options(OF_TREES), group]),
    );
    offered = menu;
  }
  // One that was chosen before the letter came stays chosen, and the library says why it has no answer.
  for (const option of select.options)
    option.disabled = Boolean(hasLetter) && !WITH_LETTER[menu].includes(option.value);
  select.value = wanted;
  if (select.selectedIndex >= 0) return true;
  select.selectedIndex = 0;
  return false;
}

/** The options that the menu of questions stands for. */
export const QUESTION_OPTIONS = ["concept", "all", "strategic-form"];

/** The question on offer that is nearest to the chosen one, with this concept, or with this switch flipped. */
export function questionWith({ name, value }: Hint): string | undefined {
  const [concept = "", ...switches] = select.value.split(" ");
  const isOn = (other: string) => switches.includes(other) !== (other === name);
  const [all, plans] = ["all", "strategic-form"].map((other) => (isOn(other) ? ` ${other}` : ""));
  const wanted =
    name === "concept"
      ? [`${value}${all}${plans}`, `${value}${plans}`, `${value}${all}`, `${value}`]
      : [`${concept}${all}${plans}`, `nash${all}${plans}`];
  return wanted.find((question) => [...select.options].some((option) => option.value === question));
}
