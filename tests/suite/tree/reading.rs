//! The .efg and JSON readers: what they take, and how they refuse.

use serde_json::json;

use crate::common::{Run, equiproof_with, snapshot};
use crate::tree::{example, game, solved};

fn solve(text: &str, flags: &[&str]) -> Run {
    equiproof_with(&[&["solve", "-"], flags].concat(), text)
}

/// One player, who gets 1 on the first of these chances and nothing on the others.
fn lottery(chances: &[&str]) -> String {
    let actions: String = chances.iter().map(|chance| format!("\"\" {chance} ")).collect();
    let blanks = "t \"\" 0\n".repeat(chances.len() - 1);
    format!("EFG 2 R \"\" {{ \"\" }}\nc \"\" 1 \"\" {{ {actions}}} 0\nt \"\" 1 \"\" {{ 1 }}\n{blanks}")
}

#[test]
fn a_file_as_people_save_it_is_the_same_game() {
    let clean = example("poker");
    let variants = [
        clean.replace('\n', "\r\n"),
        clean.replace('\n', "\r"),
        clean.replace('\n', " "),
        format!("\u{feff}\n{}", clean.trim_end()),
        clean.replace("  ", "\t").replace(", ", " "),
        clean.replace("{ ", "{").replace(" }", "}"),
        clean.replace("1/2", "0.5").replace("2, -2", "2.0, −2e0"),
        clean.replace("EFG 2 R", "EFG 2 D"),
        clean.replace("p \"\" 2 1 0", "p \"\" 2 1 \"facing a bet\" { \"call\" \"fold\" } 0"),
        clean.replace("t \"\" 2\n", "t \"\" 2 \"again\" { 1.0 -1 }\n"),
        clean.replace("p \"\" 2 1", "p \"\" 2 700").replace("t \"\" 2", "t \"\" 90"),
    ];
    let verified = solved(&clean);
    for variant in variants {
        assert_ne!(variant, clean);
        verified.confirm_game(&game(&variant)).unwrap();
    }
}

#[test]
fn outcomes_on_inner_nodes_add_to_the_leaves_below() {
    let text = r#"EFG 2 R "" { "" } p "" 1 1 "" { "a" "b" } 1 "" { 10 }
                  p "" 1 2 "" { "c" } 1  t "" 2 "" { 0.1 }  t "" 3 "" { 10 }"#;
    assert_eq!(solve(text, &["--json"]).json()["payoffs"], json!(["201/10"]));
}

#[test]
fn sets_without_a_label_of_their_own_can_still_be_told_apart() {
    let text = r#"EFG 2 R "" { "" } p "" 1 7 "" { "" } 0  p "node" 1 2 "" { "say \"hi\"" } 0
                  p "" 1 3 "twin" { "a" } 0  p "" 1 4 "twin" { "a" } 0  t "" 0"#;
    let labels = json!([["#7: 1", "node: say \"hi\"", "twin #3: a", "twin #4: a"]]);
    assert_eq!(solve(text, &["--json"]).json()["labels"], labels);
}

#[test]
fn rounded_chances_are_taken_only_on_request_and_never_silently() {
    let text = lottery(&["0.3333333333333333"; 3]);
    solve(&text, &[]).fails(2, "--round-chance");
    let answer = solve(&text, &["--round-chance", "--json"]).json();
    assert_eq!((&answer["payoffs"], &answer["chance_rounded"]), (&json!(["1/3"]), &json!(true)));
    assert_eq!(solve(&text, &["--round-chance", "--json", "--fast"]).json()["chance_rounded"], true);
    assert!(solve(&text, &["--round-chance"]).ok().contains("rounded decimals"));
    let proof = solve(&text, &["--round-chance", "--proof", "-"]).ok();
    for format in ["text", "markdown", "latex", "html", "smtlib"] {
        assert!(equiproof_with(&["explain", "-", "--format", format], &proof).ok().contains("simple fractions"));
    }
}

#[test]
fn the_fractions_that_decimals_round_from() {
    let first_chance = |chances: &[&str]| {
        let answer = solve(&lottery(chances), &["--round-chance", "--json"]).json();
        (answer["payoffs"][0].as_str().unwrap().to_owned(), answer["chance_rounded"] == true)
    };
    assert_eq!(first_chance(&["0.1666666666666667"; 6]), ("1/6".into(), true));
    assert_eq!(first_chance(&["0.0192307692307692"; 52]), ("1/52".into(), true));
    assert_eq!(first_chance(&["0.333"; 3]), ("1/3".into(), true));
    assert_eq!(first_chance(&["0.0833333", "0.416667", "0.5"]), ("1/12".into(), true));
    assert_eq!(first_chance(&["0.3333333333333333", "0.6666666666666667"]), ("1/3".into(), true));
    assert_eq!(first_chance(&["0.333333", "0.666667"]), ("1/3".into(), true));
    assert_eq!(first_chance(&["0.1428571429", "0.8571428571"]), ("1/7".into(), true));
    assert_eq!(first_chance(&["1e-20", "1.0"]), ("1/100000000000000000000".into(), true));
    // Python's 1 - 0.123456789. Simpler fractions than these round to both.
    assert_eq!(first_chance(&["0.123456789", "0.8765432110000001"]), ("123456789/1000000000".into(), true));
    // These are exact as they stand.
    assert_eq!(first_chance(&["0.1234567891", "0.8765432109"]), ("1234567891/10000000000".into(), false));
    assert_eq!(first_chance(&["0.33", "0.67"]), ("33/100".into(), false));
    assert_eq!(first_chance(&["0.5000000000000000"; 2]), ("1/2".into(), false));
    solve(&lottery(&["0.30", "0.30"]), &["--round-chance"]).fails(2, "sum to 3/5, not 1");
}

#[test]
fn a_tree_in_json() {
    let mut tree = json!({
        "kind": "tree", "players": ["Ann"], "outcomes": [[0.1], ["2/3"]], "nodes": [[1, 0], [0, 1], [0, 2]],
        "sets": [{"player": 0, "actions": ["", ""], "chances": [0.25, "3/4"]}],
    });
    assert_eq!(solve(&tree.to_string(), &["--json"]).json()["payoffs"], json!(["21/40"]));
    tree["nodes"][2] = json!([0, 3]);
    solve(&tree.to_string(), &[]).fails(2, "node 3 has outcome 3, which does not exist");
}

#[test]
fn each_fault_is_refused_with_its_own_cause() {
    let poker = example("poker");
    let edits = [
        ("\"high\" 1/2 \"low\" 1/2", "\"high\" 3/2 \"low\" -1/2", "-1/2 is negative"),
        ("\"low\" 1/2", "\"low\" 1/3", "sum to 5/6, not 1"),
        ("\"low\" 1/2", "\"low\" half", "not a number"),
        ("p \"\" 2 1 0", "p \"\" 3 1 0", "player 3 does not exist"),
        ("p \"\" 2 1 0", "p \"\" 0 1 0", "player 0 does not exist"),
        ("p \"\" 2 1 0", "p \"\" 2 1 \"\" { \"call\" } 0", "actions differ between nodes"),
        ("p \"\" 2 1 0", "p \"\" 2 1 \"\" { \"fold\" \"call\" } 0", "actions differ between nodes"),
        ("p \"\" 2 1 0", "p \"\" 2 2 0", "without its actions"),
        ("p \"\" 2 1 0", "c \"\" 1 \"\" { \"high\" 1 \"low\" 0 } 0", "probabilities differ between nodes"),
        ("p \"\" 2 1 0", "p \"\" 1 1 0", "perfect recall: information set \"high card\""),
        ("{ \"call\" \"fold\" }", "{ }", "no action"),
        ("t \"\" 4 \"Bob wins the ante\" { -1, 1 }", "", "ends early"),
        ("{ -1, 1 }", "{ -1,", "the file ends where"),
        ("{ -1, 1 }", "{ -1, 1 } t \"\" 0", "the tree is complete"),
        ("{ -1, 1 }", "{ -1 }", "1 payoffs for 2 players"),
        ("{ -1, 1 }", "{ -1,5 1,5 }", "4 payoffs for 2 players"),
        ("{ -1, 1 }", "{ -1, 1e999999999 }", "exponent"),
        ("{ -1, 1 }", "", "without its payoffs"),
        ("t \"\" 4", "t \"\" 3", "other payoffs"),
        ("t \"\" 4", "x \"\" 4", "starts with p, c or t"),
        ("Bob wins the ante\"", "Bob wins the ante", "never ends"),
        ("EFG 2", "EFG 1", "only version 2"),
    ];
    let refuse = |(old, new, cause): (&str, &str, &str)| {
        format!("{old} => {new}\n{}", solve(&poker.replace(old, new), &[]).fails(2, cause))
    };
    let others = [solve(&lottery(&["0.333"; 3]), &[]).fails(2, "--round-chance")];
    snapshot!("tree/errors", edits.map(refuse).concat() + &others.concat());
}

#[test]
fn no_cut_file_is_read_as_a_game() {
    let text = example("poker");
    for end in 1..text.trim_end().len() {
        assert!(equiproof::read_game(&text[..end], &Default::default()).is_err(), "{}", &text[..end]);
    }
}
