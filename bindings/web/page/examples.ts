/** The games of the gallery. */

import beerQuiche from "../../../examples/games/beer-quiche.efg?raw";
import centipede from "../../../examples/games/centipede.efg?raw";
import entry from "../../../examples/games/entry.efg?raw";
import kuhn from "../../../examples/games/kuhn.efg?raw";
import courier from "../../../examples/models/courier.prism?raw";
import chase from "../../../examples/rules/chase.py?raw";
import dilemma from "../../../examples/rules/dilemma.py?raw";
import inspection from "../../../examples/rules/inspection.py?raw";
import pig from "../../../examples/rules/pig.py?raw";
import rematch from "../../../examples/rules/rematch.py?raw";
import shutTheBox from "../../../examples/rules/shut_the_box.py?raw";
import { negated } from "./grids";
import { HIDDEN, STATES, TREE, TYPES } from "./skeletons";
import type { Kind, Pair, Work } from "./work";

export interface Example {
  name: string;
  blurb: string;
  /** Whether it has a button on the page itself. */
  featured?: boolean;
  work: Work;
}

/** Each row is its name and then its cells, where a cell of two payoffs has a space between them. */
function table(
  title: string,
  players: Pair,
  columns: string[],
  rows: string[][],
  question = "nash",
  fields: Work["fields"] = {},
): Work {
  const pair = (cell: string): Pair => {
    const [first = "", second = negated(first)] = cell.split(" ");
    return [first, second];
  };
  const cells = rows.map((row) => row.slice(1).map(pair));
  const zeroSum = cells.flat().every(([first, second]) => second === negated(first));
  const names = rows.map(([name = ""]) => name);
  return {
    kind: "table",
    fields: { question, ...fields },
    grid: { title, players, labels: [names, columns], zeroSum, cells },
  };
}

const tree = (text: string, question: string): Work => ({ kind: "file", fields: { question }, text });
const rules = (text: string, fields: Work["fields"] = {}): Work => ({ kind: "rules", fields, text });

const VOLUNTEERS = `Cleo plays Call
Ann\\Bob, Call, Wait
Call, (3, 3, 3), (3, 4, 3)
Wait, (4, 3, 3), (4, 4, 3)

Cleo plays Wait
Ann\\Bob, Call, Wait
Call, (3, 3, 4), (3, 4, 4)
Wait, (4, 3, 4), (0, 0, 0)
`;

export const SKELETONS: Example[] = [
  { name: "A tree", blurb: "Players move in turn, and see every move.", work: rules(TREE) },
  { name: "Hidden information", blurb: "Chance deals, and only one player sees how.", work: rules(HIDDEN) },
  { name: "Types", blurb: "A Bayesian game, with a table for each type.", work: rules(TYPES) },
  { name: "States", blurb: "Play may come back to where it was.", work: rules(STATES) },
];

export const GALLERY: Record<string, Example[]> = {
  Tables: [
    {
      name: "Penalty kick",
      blurb: "Where to shoot, and where to dive.",
      featured: true,
      work: table(
        "Penalty kick",
        ["Kicker", "Keeper"],
        ["Dive left", "Stay", "Dive right"],
        [
          ["Left", "0.6", "0.9", "0.9"],
          ["Centre", "0.8", "0.1", "0.8"],
          ["Right", "0.95", "0.95", "0.7"],
        ],
      ),
    },
    {
      name: "Stag hunt",
      blurb: "All three equilibria, and a proof that none is missing.",
      featured: true,
      work: table(
        "Stag hunt",
        ["", ""],
        ["Stag", "Hare"],
        [
          ["Stag", "5 5", "0 3"],
          ["Hare", "3 0", "3 3"],
        ],
        "nash all",
      ),
    },
    {
      name: "Prisoner's dilemma",
      blurb: "Dominated strategies go, until one cell is left.",
      work: table(
        "Prisoner's dilemma",
        ["", ""],
        ["Cooperate", "Defect"],
        [
          ["Cooperate", "3 3", "0 5"],
          ["Defect", "5 0", "1 1"],
        ],
        "dominance",
      ),
    },
    {
      name: "Chicken",
      blurb: "A traffic light beats every Nash equilibrium in total.",
      work: table(
        "Chicken",
        ["", ""],
        ["Swerve", "Dare"],
        [
          ["Swerve", "6 6", "2 7"],
          ["Dare", "7 2", "0 0"],
        ],
        "correlated",
      ),
    },
    {
      name: "Inspection",
      blurb: "What a boss gains by announcing how often she checks.",
      work: table(
        "Inspection",
        ["Boss", "Worker"],
        ["Work", "Shirk"],
        [
          ["Inspect", "3 4", "-2 0"],
          ["Trust", "5 4", "-7 7"],
        ],
        "commitment",
      ),
    },
    {
      name: "Rock, paper, scissors",
      blurb: "With a double stake when rock wins.",
      work: table(
        "Rock, paper, scissors",
        ["", ""],
        ["Rock", "Paper", "Scissors"],
        [
          ["Rock", "0", "-1", "2"],
          ["Paper", "1", "0", "-1"],
          ["Scissors", "-2", "1", "0"],
        ],
      ),
    },
  ],
  Puzzles: [
    {
      name: "Hagar's raid",
      blurb: "Four castles, and one battalion to guard them.",
      featured: true,
      work: { kind: "hagar", fields: { gold: "1 3 4 8", battalions: "1" } },
    },
    {
      name: "The pirates' split",
      blurb: "Five pirates, a hundred coins, and a plank.",
      featured: true,
      work: { kind: "pirates", fields: { count: "5", coins: "100", share: "2/3", votes: "1, 2, 2, 3, 3" } },
    },
    {
      name: "Greater Than",
      blurb: "How far to raise, below a secret number.",
      work: {
        kind: "greater-than",
        fields: { ask: "best", n: "20", players: "3", fraction: "1/3", calls: "8, 12, 15, 17, 19", secret: "18" },
      },
    },
  ],
  "Answers as formulas": [
    {
      name: "A castle with g gold",
      blurb: "When Hagar raids it, for every g at once.",
      work: { kind: "hagar", fields: { gold: "1 3 4 g", battalions: "1", for: "g", from: "0", to: "inf" } },
    },
    {
      name: "Hawk and dove",
      blurb: "All equilibria, for every cost c of a fight.",
      featured: true,
      work: table(
        "Hawk and dove",
        ["", ""],
        ["Hawk", "Dove"],
        [
          ["Hawk", "1-c/2 1-c/2", "2 0"],
          ["Dove", "0 2", "1 1"],
        ],
        "nash all",
        { for: "c", from: "0", to: "inf" },
      ),
    },
    {
      name: "The dilemma for ever",
      blurb: "How patient both must be to cooperate.",
      work: table(
        "The dilemma for ever",
        ["", ""],
        ["Cooperate", "Defect"],
        [
          ["Cooperate", "8 8", "0 10"],
          ["Defect", "10 0", "3 3"],
        ],
        "repeated",
        { sustain: "0 0", punish: "1 1" },
      ),
    },
  ],
  Trees: [
    {
      name: "Market entry",
      blurb: "A threat that nobody should believe.",
      work: tree(entry, "subgame-perfect"),
    },
    { name: "Kuhn's poker", blurb: "Three cards, and how often to bluff.", featured: true, work: tree(kuhn, "nash") },
    {
      name: "Beer or quiche",
      blurb: "Signals, and the beliefs that go with them.",
      featured: true,
      work: tree(beerQuiche, "sequential"),
    },
    { name: "Centipede", blurb: "Backward induction ends it at once.", work: tree(centipede, "subgame-perfect") },
  ],
  "More players": [
    {
      name: "Three volunteers",
      blurb: "Somebody must call. A matrix for each choice of the third player.",
      work: { kind: "file", fields: { question: "nash all" }, text: VOLUNTEERS },
    },
  ],
  Rules: [
    { name: "Pig", blurb: "Roll again, or hold?", featured: true, work: rules(pig, { set: "goal=10" }) },
    { name: "Shut the box", blurb: "The fewest rolls, on average.", work: rules(shutTheBox, { set: "cards=4" }) },
    { name: "The chase", blurb: "How long until two dice meet.", work: rules(chase, { set: "seats=20" }) },
    { name: "Smuggler and inspector", blurb: "Both move at once, day after day.", work: rules(inspection) },
    { name: "Repeated dilemma", blurb: "Does a known last round spoil it all?", work: rules(dilemma) },
    {
      name: "Pennies with a rematch",
      blurb: "An irrational value, enclosed to twelve places.",
      work: rules(rematch, { within: "1e-12" }),
    },
  ],
  "Skeletons for your own rules": SKELETONS,
  "Markov models": [
    {
      name: "The courier",
      blurb: "Road or ferry, against the worst weather. In PRISM's language.",
      work: {
        kind: "file",
        fields: { property: '<<courier>> R{"cost"}min=? [F "delivered"]', set: "gales=1" },
        text: courier,
      },
    },
  ],
};

export const EXAMPLES: Example[] = Object.values(GALLERY).flat();

/** What a first visit to this kind of game shows. */
export function startingWork(kind: Kind): Work {
  return structuredClone(EXAMPLES.find(({ work }) => work.kind === kind)?.work ?? { kind, fields: {}, text: "" });
}
