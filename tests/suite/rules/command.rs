//! `solve` and `check` on rules files.

use std::fs;

use serde_json::{Value, json};

use crate::common::{equiproof, equiproof_with, snapshot};

const PIG: &str = "examples/rules/pig.py";

#[test]
fn a_range_gives_a_line_for_each_game() {
    let table = equiproof("solve examples/rules/inspection.py --set days=2..3 --set visits=0..1 --digits 3").ok();
    // With one visit in n days, the value is −(n − 1)/(n + 1).
    let lines =
        "days=2 visits=0: -1\ndays=2 visits=1: -0.333 (-1/3)\ndays=3 visits=0: -1\ndays=3 visits=1: -0.500 (-1/2)\n";
    assert_eq!(table, lines);
    let lines = equiproof(&format!("solve {PIG} --set goal=9..10 --json")).ok();
    let last: Value = serde_json::from_str(lines.lines().nth(1).unwrap()).unwrap();
    assert_eq!((&last["parameters"], &last["value"]), (&json!({"goal": "10"}), &json!("7776/10961")));
    assert!(
        equiproof(&format!("solve {PIG} --set goal=10..10 --fast --digits 4")).ok() == "goal=10: 0.7094 (unverified)\n"
    );
}

#[test]
fn a_game_that_fails_stops_no_other_in_its_range() {
    let run = equiproof_with(&["solve", "-", "--set", "n=-1..1"], "def game(n = 0): return rules(1, end(6 // n))");
    assert_eq!(run.stdout, "n=-1: -6\nn=0: no answer\nn=1: 6\n");
    run.fails(2, "n=0: line 1, column 40: division by zero");
}

#[test]
fn a_range_stores_a_proof_for_each_game_which_is_tied_to_its_own() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path().display();
    equiproof(&format!("solve {PIG} --set goal=3..4 --proof {folder}")).ok();
    equiproof(&format!("check {folder}/goal=4.json --game {PIG} --set goal=4")).ok();
    equiproof(&format!("check {folder}/goal=4.json --game {PIG} --set goal=3")).fails(1, "about another game");
}

#[test]
fn within_gives_an_interval_and_only_its_digits() {
    let number = |text: &str| equiproof::read_number(text).unwrap();
    let answer = equiproof("solve examples/rules/rematch.py --within 1e-8 --digits 30 --json").json();
    let [low, high] = [0, 1].map(|end| number(answer["interval"][end].as_str().unwrap()));
    let root = number("0.56155281280883027491070492798704");
    assert!(low < root && root < high && &high - &low <= number("1e-8"));
    let shown = answer["decimal"].as_str().unwrap();
    let half_unit = number(&format!("5e-{}", shown.len() - 1));
    assert!(number(shown) - &half_unit <= low && high <= number(shown) + half_unit, "{shown}");
}

#[test]
fn the_policy_has_the_move_of_every_decision() {
    let policies =
        ["lingering.py", "entry.py", "inspection.py --set days=3 --set visits=1", "shut_the_box.py --set cards=2"];
    let policy = |game| equiproof(&format!("solve examples/rules/{game} --policy -")).ok();
    snapshot!("rules/policies", policies.map(policy).join("\n"));
    // The second player, with the king and facing a bet, calls.
    assert!(policy("kuhn.py").contains("(2, \"b\")\t\tPlayer 2\tbet\tpass, bet\n"));

    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("moves.csv");
    assert!(equiproof(&format!("solve {PIG} --set goal=2 --policy {}", path.display())).ok().contains("Proved"));
    assert!(
        fs::read_to_string(path).unwrap().starts_with(
            "state,after,player,move,among\n\"Turn(who=0, mine=0, theirs=0, total=0)\",,First,roll,roll\n"
        )
    );
}

#[test]
fn bad_flags_say_why() {
    for (arguments, reason) in [
        (format!("{PIG} --set gaol=3"), "there is no parameter \"gaol\": `game` takes goal"),
        (format!("{PIG} --set gaol=3..900"), "there is no parameter \"gaol\""),
        (format!("{PIG} --set goal=ten"), "takes a number"),
        (format!("{PIG} --set goal=3 --set goal=4"), "set twice"),
        (format!("{PIG} --set goal=5..3"), "the range is empty"),
        (format!("{PIG} --set goal=3..4 --policy -"), "--policy does not apply"),
        (format!("{PIG} --state-limit 50"), "more states than the limit of 50"),
        (format!("{PIG} --within 0"), "must be above 0"),
        (format!("{PIG} --within 1e-9 --fast"), "cannot be used with"),
        ("examples/games/stag_hunt.csv --set n=1..2".into(), "--set is for the parameters of a rules file"),
        ("examples/games/stag_hunt.csv --policy -".into(), "has a policy"),
    ] {
        let message = equiproof(&format!("solve {arguments}")).fails(2, reason);
        assert_eq!(message.matches("error").count(), 1, "{message}");
    }
}
