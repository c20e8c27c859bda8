import { expect, type Page } from "@playwright/test";
import {
  answer,
  box,
  choose,
  drop,
  dropFromRepository,
  example,
  giving,
  linkTo,
  press,
  problem,
  rewrite,
  tab,
  test,
} from "./page";

/** Python's `zip` is spent after one pass, so this is worth 11. In a .star file it is a list, and this is worth 22. */
const TWICE = `def game():
    pairs = zip([1, 2], [3, 4])
    return rules(1, end(sum([a * b for a, b in pairs]) + sum([a * b for a, b in pairs])))
`;

const isPython = (page: Page) => expect(giving(page, 11)).toBeVisible();
const isStar = (page: Page) => expect(giving(page, 22)).toBeVisible();

async function followOwnLink(page: Page) {
  await press(page, "Copy link");
  await expect(page.locator("#link-status")).toContainText("holds the game");
  const link = await box(page, "Link").inputValue();
  await page.goto("about:blank");
  await page.goto(link);
}

for (const [name, check] of Object.entries({ "twice.py": isPython, "twice.star": isStar })) {
  test(`${name} keeps its meaning in its draft and in its link`, async ({ page }) => {
    await drop(page, name, TWICE);
    await check(page);
    await box(page, "Rules").press("ControlOrMeta+End");
    await page.keyboard.type("# Edited");
    await page.reload();
    await check(page);
    await followOwnLink(page);
    await check(page);
  });
}

test("typed rules are Python, in either tab", async ({ page }) => {
  await tab(page, "Rules");
  await box(page, "Parameters").fill("");
  await rewrite(page, "Rules", TWICE);
  await isPython(page);
  await choose(page, "Language", "That of a .star file");
  await isStar(page);
  await tab(page, "File");
  await press(page, "Clear");
  await rewrite(page, "Text of the game", TWICE);
  await isPython(page);
});

test("what is pasted over a .star file is one only if the user says so", async ({ page }) => {
  await drop(page, "one.star", "def game():\n    return rules(1, end(1))\n");
  await rewrite(page, "Rules", TWICE);
  await expect(page.locator("[data-state=asking] #message")).toContainText("Language: That of a .star file");
  await press(page, "Remove them");
  await isPython(page);
});

test("rules in a link of version 1 are a .star file", async ({ page }) => {
  for (const work of [
    { kind: "rules", fields: {} },
    { kind: "file", fields: {} },
    { kind: "file", fields: { "input-format": "rules" } },
  ]) {
    await page.goto("about:blank");
    await page.goto(linkTo({ ...work, text: TWICE }));
    await isStar(page);
    await followOwnLink(page);
    await isStar(page);
  }
});

test("rules in a draft of version 1 are a .star file, whatever their name, and stay so", async ({ page }) => {
  const draft = JSON.stringify({ kind: "rules", fields: { name: "twice.py" }, text: TWICE });
  await page.evaluate((draft) => localStorage.setItem("equiproof.rules", draft), draft);
  await tab(page, "Rules");
  await isStar(page);
  await box(page, "Rules").press("ControlOrMeta+End");
  await page.keyboard.type("# Edited");
  await page.reload();
  await expect(box(page, "Rules")).toContainText("# Edited");
  await isStar(page);
});

test("a matrix in a .py file is a table, but not under Rules", async ({ page }) => {
  const matrix = "import numpy as np\nA = np.array([[3, -1], [-2, 1]])\n";
  await drop(page, "matrix.py", matrix);
  await expect(answer(page)).toContainText("is 1/7");
  await page.goto(linkTo({ version: 2, kind: "rules", fields: {}, text: matrix }));
  await expect(problem(page)).toContainText(/Line 1.*numpy/s);
});

test("an error marks its line and its column", async ({ page }) => {
  await drop(page, "slip.py", 'def game():\n    return rules(["🎲🎲"], end(prize + 1))\n');
  await expect(page.locator(".fault")).toContainText("return rules");
  await expect(page.locator(".fault-column")).toHaveText("prize");
  await rewrite(page, "Rules", "def game():\n    return rules(1,\n        end(1)\n");
  await expect(page.locator(".fault-column")).toHaveText("(");
  await expect(page.locator(".fault")).toContainText("return rules");
});

const worth = (value: string, helpers = "") => `${helpers}\ndef game():\n    return rules(1, end(${value}))\n`;
const COUNT = "def f(n):\n    return 1 + f(n - 1) if n else 0\n";

const NESTS: Record<string, (depth: number) => string> = {
  calls: (depth) => worth(`f(${depth})`, COUNT),
  "cached calls": (depth) => worth(`f(${depth})`, `from functools import cache\n@cache\n${COUNT}`),
  brackets: (depth) => worth(`${"(".repeat(depth)}${depth}${")".repeat(depth)}`),
};
/** The browser's own stack may end before the library's limit does, and much sooner in an unoptimised module. */
const TOO_DEEP = /recursion is too deep|past 1000 deep/;

for (const [name, nest] of Object.entries(NESTS)) {
  test(`nested ${name} end with the answer or a message, at any depth`, async ({ page }) => {
    await drop(page, "deep.py", nest(990));
    await expect(giving(page, 990).or(problem(page).filter({ hasText: TOO_DEEP }))).toBeVisible();
    await drop(page, "shallow.py", nest(80));
    await expect(giving(page, 80)).toBeVisible();
    await drop(page, "deeper.py", nest(5000));
    await expect(problem(page)).toContainText(TOO_DEEP);
  });
}

for (const [name, text, message] of [
  ["an endless recursion", worth("f(-1)", COUNT), TOO_DEEP],
  ["an endless loop", worth("1", "while True:\n    pass\n"), /Line \d.*limit/s],
  ["a string that doubles", worth("1", 's = "ab"\nwhile True:\n    s += s\n'), /Line 3.*limit/s],
] as const) {
  test(`${name} ends with a message`, async ({ page }) => {
    await drop(page, "runaway.py", text);
    await expect(problem(page)).toContainText(message);
    await rewrite(page, "Rules", worth("7"));
    await expect(giving(page, 7)).toBeVisible();
  });
}

test("an empty editor shows an outline, with skeletons and the reference at hand", async ({ page }) => {
  await tab(page, "Rules");
  await press(page, "Clear");
  await expect(page.locator(".cm-placeholder")).toContainText(/def game\(.*A state is.*minimize/s);
  await page.getByText("Reference: the words").click();
  const reference = page.getByRole("region", { name: "Reference" });
  await expect(reference).toContainText(/minimize.*knows.*The language/s);
  await expect(reference).not.toContainText(/In Rust|\$ equiproof/);
  await expect(reference.getByRole("link")).toHaveCount(0);
  // With a king Ann bets, and with a queen she bluffs a third of the time.
  await page.getByRole("group", { name: "Skeletons" }).getByRole("button", { name: "Hidden information" }).click();
  await expect(answer(page)).toContainText("1/3");
  await expect(box(page, "Rules")).toContainText("knows=card");
});

test("what rules print is shown as text, also before an error, and goes with them", async ({ page }) => {
  const printed = page.locator("#printed pre");
  await drop(page, "talk.py", worth("7", 'print("<b>a</b>", 1 / 3)'));
  await expect(giving(page, 7)).toBeVisible();
  await expect(printed).toHaveText("<b>a</b> 1/3");
  await rewrite(page, "Rules", worth("1 // 0", 'print("so far")'));
  await expect(problem(page)).toContainText("division by zero");
  await expect(printed).toHaveText("so far");
  await rewrite(page, "Rules", worth("8", "for k in range(9000):\n    print(k)"));
  await expect(giving(page, 8)).toBeVisible();
  await expect(printed).toHaveText(/^0\n1\n.*… and more$/s);
  await tab(page, "Table");
  await expect(printed).toBeHidden();
});

test("each tab's editor keeps its history, unless another window has changed the text", async ({ page }) => {
  const [editor, file] = [box(page, "Rules"), box(page, "Text of the game")];
  await drop(page, "seven.py", worth("7"));
  await editor.press("ControlOrMeta+End");
  await page.keyboard.type("# One");
  await tab(page, "File");
  await file.press("ControlOrMeta+End");
  await page.keyboard.type("slip");
  await tab(page, "Table");
  await tab(page, "Rules");
  await editor.press("ControlOrMeta+z");
  await expect(editor).not.toContainText("# One");
  await editor.press("ControlOrMeta+y");
  await expect(editor).toContainText("# One");
  await tab(page, "File");
  await file.press("ControlOrMeta+z");
  await expect(file).not.toContainText("slip");

  const other = await page.context().newPage();
  await other.goto("./");
  await tab(other, "Rules");
  await box(other, "Rules").press("ControlOrMeta+End");
  await other.keyboard.type(" and two");
  await expect(giving(other, 7)).toBeVisible();
  await tab(page, "Rules");
  await editor.press("ControlOrMeta+z");
  await expect(editor).toContainText("# One and two");
});

// The entrant stays out if the incumbent would fight, and otherwise enters.
test("rules that make a small tree take a tree's questions, and others take none", async ({ page }) => {
  await example(page, "A tree");
  await choose(page, "Question", "All equilibria in pure strategies, in plans");
  await expect(answer(page)).toContainText(/Out.*Fight/s);
  await expect(answer(page)).toContainText(/In.*Share/s);
  await followOwnLink(page);
  await expect(page.getByRole("combobox", { name: "Question" })).toHaveValue("pure strategic-form");
  await dropFromRepository(page, "examples/rules/rematch.py");
  await expect(box(page, "Prove only an interval of this width")).toBeVisible();
  await expect(page.getByRole("combobox", { name: "Question" })).toBeHidden();
});

// Each type of suspect has a dominant move, against which holding is worth -1/2 to the sheriff.
test("a Bayesian game takes a leader", async ({ page }) => {
  await example(page, "Types");
  await choose(page, "Question", "The best strategy to commit to, against types");
  await expect(page.getByRole("combobox", { name: "Leader" }).locator("option")).toHaveText(["Sheriff", "Suspect"]);
  await expect(answer(page).locator(".headline")).toContainText(/Sheriff.*[-−]1\/2/);
});
