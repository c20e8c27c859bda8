//! True proofs whose telling could mislead: what is printed says no more than was verified, of the user's own game.

use serde_json::{Value, json};

use super::Desk;
use crate::kernel::{proof, with};

fn check(proof: &Value, game: (&str, &str), flags: &str) -> crate::common::Run {
    Desk::with(&[("proof", &proof.to_string()), game]).run(&format!("check proof --game {} {flags}", game.0))
}

fn proof_of(game: (&str, &str), flags: &str) -> Value {
    Desk::with(&[game]).run(&format!("solve {} --proof - {flags}", game.0)).json()
}

#[test]
fn a_name_is_not_left_out_if_its_position_is_the_name_of_another() {
    for (names, is_misleading) in
        [(["0", "1", "2"], true), (["R1", "R3", "R2"], true), (["1", "2", "3"], false), (["10", "low", "4"], false)]
    {
        let names = names.map(|name| format!("{name:?}")).join(" ");
        let leaves = "t \"\" 1 \"\" { 0 }\nt \"\" 2 \"\" { 5 }\nt \"\" 3 \"\" { -9 }";
        let tree = format!("EFG 2 R \"\" {{ \"Ann\" }}\np \"\" 1 1 \"bid\" {{ {names} }} 0\n{leaves}");
        let table = format!("NFG 1 R \"\" {{ \"Ann\" }} {{ {{ {names} }} }}\n\"\"\n0 5 -9");
        for (game, pointer) in [(("bid.efg", &*tree), "/game/sets/0/actions"), (("bid.nfg", &*table), "/game/labels/0")]
        {
            let run = check(&with(&proof_of(game, ""), pointer, json!(["", "", ""])), game, "");
            if is_misleading {
                run.fails(1, "has no name in the proof, but is")
            } else {
                run.ok()
            };
        }
    }
}

#[test]
fn bounds_that_prove_no_digit_are_shown_as_a_range() {
    let dilemma = json!({"shape": [2, 2], "payoffs": [["3", "0", "5", "1"], ["3", "5", "0", "1"]]});
    let defect = json!([["0", "0"], ["1", "1"]]);
    let claim = json!({"strategies": [defect, defect], "payoffs": [["1", "1999999"], ["1/3", "1"]]});
    let witness = json!({"krawczyk": {"equations": [], "inverse": {"places": 0, "rows": []}}});
    let wide = proof("table-enclosed", dilemma, claim, json!({"places": 0, "witness": witness}));
    let game = ("dilemma.txt", "(3, 3) (0, 5)\n(5, 0) (1, 1)");
    assert_eq!(check(&wide, game, "--json").json()["payoffs"], json!(["1..1999999", "0.33..1"]));
    let text = check(&wide, game, "").ok();
    assert!(text.contains("1..1999999") && !text.contains('≈'), "{text}");

    let run = |flags: &str| crate::common::equiproof(&format!("check tests/cases/wide_interval.json {flags}"));
    assert!(run("").ok().contains("The value is 0..1000"));
    let answer = run("--json --digits 3").json();
    assert_eq!((&answer["value"], answer.get("decimal")), (&json!("0..1000"), None));
}

#[test]
fn a_state_that_play_never_reaches_is_compared_too() {
    let game = ("one.star", "def game(): return rules(1, end(1))");
    let mut ghost = proof_of(game, "");
    check(&ghost, game, "").ok();
    for (pointer, item) in [
        ("/game/graph/nodes", json!(0)),
        ("/game/graph/names", json!("ghost")),
        ("/claim/profile/moves", json!(0)),
        ("/evidence/values/0/nodes", json!(0)),
        ("/evidence/ranks", json!(0)),
    ] {
        ghost.pointer_mut(pointer).unwrap().as_array_mut().unwrap().push(item);
    }
    check(&ghost, game, "").fails(1, "play never reaches state \"ghost\", which is in the proof");
    let mut rounded = proof_of(game, "");
    rounded["game"]["header"]["chance_rounded"] = true.into();
    check(&rounded, game, "").fails(1, "chance_rounded is true in the proof");
}

const OUT_OR_IN: &str = r#"EFG 2 R "" { "Ann" "Bob" }
p "" 1 1 "" { "out" "in" } 0
t "" 1 "" { 2, 0 }
p "" 1 2 "" { "a" "b" } 0
t "" 2 "" { 1, 0 }
t "" 3 "" { 0, 0 }
"#;

#[test]
fn a_count_of_equilibria_says_that_avoided_moves_are_not_counted() {
    let text = Desk::with(&[("game.efg", OUT_OR_IN)]).run("solve game.efg --all").ok().replace('\n', " ");
    assert!(
        text.contains("Apart from moves that a player's own strategy avoids, the game has exactly 1 Nash equilibrium"),
        "{text}"
    );
}

#[test]
fn a_policy_tells_the_way_to_a_set_without_a_name() {
    let policy = Desk::with(&[("game.efg", OUT_OR_IN)]).run("solve game.efg --policy -").ok();
    assert!(policy.contains("#1\t\tAnn\tout") && policy.contains("#2\tin\tAnn\ta"), "{policy}");
}

#[test]
fn a_sequential_equilibrium_says_nothing_behind_a_chance_of_zero() {
    let tree = r#"EFG 2 R "" { "Ann" "Bob" }
c "" 1 "" { "x" 1 "y" 0 } 0
p "" 1 1 "I" { "l" "r" } 0
t "" 1 "" { 1, 0 }
t "" 2 "" { 0, 0 }
p "" 2 1 "J" { "bad" "good" } 0
t "" 3 "" { 0, -100 }
p "" 1 1 "I" { "l" "r" } 0
t "" 4 "" { 1, 5 }
t "" 5 "" { 0, 5 }
"#;
    let text =
        Desk::with(&[("game.efg", tree)]).run("solve game.efg --concept sequential --steps").ok().replace('\n', " ");
    assert!(
        text.contains("wholly behind chance moves of probability 0") && text.contains("that chance allows"),
        "{text}"
    );
}

#[test]
fn a_mistake_in_a_file_is_named() {
    for (file, text, reason) in [
        ("a.nfg", "NFG 1 R “Café” { \"A\" \"B\" } { 1 1 }\n1 2", "typographic quote"),
        ("a.nfg", "NFG 1 R \"\" { \"A\" \"B\" } { 1 1 }\n1,5 2", "write decimals with a point"),
        ("a.json", "// exported\n{\"kind\": \"hagar\", \"gold\": [1]}", "starts with a comment"),
        ("a.csv", ";L;R\nU;1,5;-2\nD;-1;1\u{a0}250", "has a thousands mark"),
    ] {
        Desk::with(&[(file, text)]).run(&format!("solve {file}")).fails(2, reason);
    }
    Desk::with(&[("a.csv", "L,R\n1,2")]).run("check a.csv").fails(2, "If this is a game");
}

#[test]
fn a_number_lies_within_the_bounds_that_it_stands_for() {
    use serde_json::Value;

    fn assert_within(number: &Value, bounds: &Value) {
        let exact = |text: &Value| equiproof::read_number(text.as_str().unwrap()).unwrap();
        match number.as_array() {
            Some(all) => all.iter().enumerate().for_each(|(at, number)| assert_within(number, &bounds[at])),
            None => assert!((exact(&bounds[0])..=exact(&bounds[1])).contains(&exact(number)), "{number}: {bounds}"),
        }
    }
    let (patient, rematch) = ("tests/suite/command/patient.star", "examples/rules/rematch.py");
    for (file, flags) in [
        (patient, "0.1"),
        (patient, "0.1 --digits 0"),
        (patient, "0.01"),
        (rematch, "1e-9 --digits 3"),
        (rematch, "1e-30"),
    ] {
        let answer = crate::common::equiproof(&format!("solve {file} --json --within {flags}")).json();
        assert_within(&answer["value"], &answer["interval"]);
        assert_within(&answer["payoffs"], &answer["enclosures"]["payoffs"]);
    }
    let list = crate::common::equiproof("solve tests/cases/three_irrational.nfg --all --json").json();
    let irrational: Vec<_> = list["equilibria"].as_array().unwrap().iter().filter(|it| it["exact"] == false).collect();
    assert_eq!(irrational.len(), 2);
    for entry in irrational {
        assert_within(&entry["strategies"], &entry["enclosures"]["strategies"]);
        assert_within(&entry["payoffs"], &entry["enclosures"]["payoffs"]);
    }
}
