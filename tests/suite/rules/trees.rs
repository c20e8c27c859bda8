//! Rules without a cycle answer what a tree does, and a small one is told as a tree.

use equiproof::{Format, Game, Output, Question, Search, Style, ask, solve, write_game};
use serde_json::json;

use super::{example, unfolded};
use crate::common::{equiproof, equiproof_with, snapshot, texts};

fn starting(players: usize, start: &str, more: &str) -> Game {
    unfolded(&format!("def game():\n    return rules({players}, {start}, {more})\n"), "").unwrap()
}

fn is_told_as_tree(game: Game) -> bool {
    solve(game).unwrap().explain(Output::Text, &Style::default()).unwrap().contains("possible play")
}

#[test]
fn the_entry_game_keeps_its_answer_and_gains_the_questions_of_trees() {
    let entry = |flags: &str| equiproof(&format!("solve examples/rules/entry.py {flags}"));
    assert_eq!(entry("--json").json(), json!({"kind": "states", "verified": true, "payoffs": ["2", "2"]}));
    // Staying out is best while the incumbent fights with a chance of 2/3 or more.
    let mut lines = Vec::from_iter(entry("--all --ne").ok().lines().map(String::from));
    lines.sort();
    assert_eq!(lines, ["NE,0,1,0,1", "NE,1,0,1,0", "NE,1,0,2/3,1/3"]);
    assert_eq!(entry("--strategic-form --concept pure --json").json()["equilibria"].as_array().unwrap().len(), 2);
    assert_eq!(
        entry("--strategic-form --concept commitment --leader Incumbent --json").json()["payoffs"],
        json!(["0", "4"])
    );
    let audit = equiproof_with(&["audit", "examples/rules/entry.py", "-"], "NE,0,1,1,0");
    assert!(audit.code == 1 && audit.stdout.contains("share"), "{audit:?}");
    entry("--concept pure").fails(2, "add --strategic-form");
    snapshot!("rules/entry_as_tree", entry("--steps").ok());
    for flags in ["--all", "--strategic-form", "--concept sequential"] {
        let proof = entry(&format!("{flags} --proof -")).ok();
        equiproof_with(&["check", "-", "--game", "examples/rules/entry.py"], &proof).ok();
        equiproof_with(&["check", "-", "--game", "examples/rules/deque.py"], &proof).fails(1, "another game");
    }
}

#[test]
fn a_tree_has_the_payoffs_of_its_states() {
    let ultimatum = "lambda k: choose(1, {'yes': end([20 - k, k]), 'no': end([0, 0])})";
    let dealt =
        "lambda k: pay(k, together([[end(k), end(0)], [end(0), chance({'a': (1, end(2)), 'b': (3, end(4))})]]))";
    for (game, leaves, is_small) in [
        (starting(2, "choose_between(0, 0, 20)", ultimatum), 42, true),
        (starting(2, "uniform(1, 11)", dealt), 55, true),
        (starting(1, "0", "lambda n: end(n) if n > 3 else chance([(1, n + 1), (1, n + 2)])"), 8, false),
        (
            starting(3, "choose(2, {'x': pay([1, 2, 3], 'on'), 'y': end([0, 0, 3])})", "lambda _: end([1, 1, 1])"),
            2,
            true,
        ),
    ] {
        let Game::States(states) = &game else { panic!("{game:?}") };
        let efg = write_game(&game, Format::Efg).unwrap().text;
        assert_eq!(efg.lines().filter(|line| line.trim_start().starts_with("t ")).count(), leaves, "{efg}");
        let [as_states, as_tree] =
            [game.clone(), states.to_tree().unwrap().into()].map(|it| solve(it).unwrap().answer());
        assert_eq!(texts(&as_states.payoffs.unwrap()), texts(&as_tree.payoffs.unwrap()));
        assert_eq!((states.as_small_tree().is_some(), is_told_as_tree(game.clone())), (is_small, is_small), "{efg}");
    }
}

#[test]
fn payoffs_without_their_brackets_get_a_hint() {
    let error = unfolded("def game():\n    return rules(2, end(1, 2))\n", "").unwrap_err().to_string();
    assert!(error.contains("line 2") && error.contains("as in end([1, 2])"), "{error}");
}

#[test]
fn what_has_no_tree_says_why() {
    let doubling = "lambda n: end(0) if n == 40 else choose(0, {'a': n + 1, 'b': n + 1})";
    for (game, reason) in [
        (example("lingering", ""), "play can return to state"),
        (example("forest", ""), "its payoff is the long-run average"),
        (starting(1, "choose(0, {1: end(1), 2: end(2)})", "minimize=True"), "write its costs as negative payoffs"),
        (starting(1, "0", "lambda n: end(1) if n else 1, discount=0.5"), "it has a `discount`"),
        (starting(1, "0", doubling), "over 1000000 nodes"),
        (starting(1, "pay(7 ** 20000, 0)", &doubling.replace("end(0)", "end(1)")), "bytes in its labels and payoffs"),
    ] {
        let listed = ask(game.clone(), &Question::AllEquilibria, &Search::default()).unwrap_err().to_string();
        let written = write_game(&game, Format::Efg).unwrap_err().to_string();
        assert!(listed.contains(reason) && written.contains(reason), "{listed}; {written}");
        assert!(!is_told_as_tree(game));
    }
}
