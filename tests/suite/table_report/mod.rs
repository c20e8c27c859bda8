//! How one equilibrium of a table is told. The proofs are written here, so no solver's choice shows in a snapshot.

mod working;

use crate::common::{ROOT, number, snapshot, z3};
use equiproof::{BigRational, Error, Game, Output, Proof, ReadOptions, Style, Verified, check, read_game};
use serde_json::json;

/// `strategies` and `payoffs` are numbers between spaces.
fn proved(game: &str, strategies: [&str; 2], payoffs: &str) -> Verified {
    let Game::Table(table) = read_game(game, &ReadOptions::default()).unwrap() else { panic!("{game} is no table") };
    let list = |text: &str| text.split_whitespace().map(String::from).collect::<Vec<_>>();
    let claim = json!({"strategies": strategies.map(list), "payoffs": list(payoffs)});
    let proof = json!({"format": "equiproof", "version": 1, "argument": "table", "game": table, "claim": claim, "evidence": {}});
    check(&Proof::from_json(&proof.to_string()).unwrap()).unwrap()
}

fn example(name: &str) -> String {
    std::fs::read_to_string(format!("{ROOT}/examples/games/{name}")).unwrap()
}

fn told(verified: &Verified, output: Output) -> String {
    verified.explain(output, &Style::default()).unwrap()
}

fn zero_sum() -> Verified {
    proved(",Left,Middle,Right\nUp,3,-1,2\nDown,-2,1,4\nAside,-3,0,1\n", ["3/7 4/7 0", "2/7 5/7 0"], "1/7 -1/7")
}

fn constant_sum() -> Verified {
    proved("(7, 3), (2, 8)\n(4, 6), (5, 5)\n", ["1/6 5/6", "1/2 1/2"], "9/2 11/2")
}

fn inspection() -> Verified {
    proved(&example("inspection.nfg"), ["5/7 2/7", "3/7 4/7"], "4 11/7")
}

fn three_by_two() -> Verified {
    proved(&example("three_by_two.txt"), ["1/3 2/3 0", "3/4 1/4"], "3 2/3")
}

/// Hide and seek in the first half of the places, which pay 1, 2, 3, … The others are bad for both.
fn large(size: usize) -> Verified {
    let used = size / 2;
    let cell = |row: usize, column: usize| match (row < used, column < used) {
        (true, true) if row == column => (row + 1).to_string(),
        (true, false) => "1".into(),
        (false, true) => format!("-{}", (row + column) % 7),
        _ => "0".into(),
    };
    let line = |row: usize| (0..size).map(|column| cell(row, column)).collect::<Vec<_>>().join(",") + "\n";
    let weights: Vec<BigRational> = (1..=used).map(|pay| number(&format!("1/{pay}"))).collect();
    let value = weights.iter().sum::<BigRational>().recip();
    let mix = weights.iter().map(|weight| format!("{} ", weight * &value)).collect::<String>() + &"0 ".repeat(used);
    proved(&(0..size).map(line).collect::<String>(), [&mix, &mix], &format!("{value} -{value}"))
}

#[test]
fn a_zero_sum_table_in_every_format() {
    let formats = [
        ("text", Output::Text),
        ("markdown", Output::Markdown),
        ("latex", Output::Latex),
        ("html", Output::Html),
        ("smtlib", Output::Smtlib),
    ];
    for (name, output) in formats {
        snapshot!(format!("table/zero_sum_{name}"), told(&zero_sum(), output));
    }
    snapshot!("table/proof", zero_sum().proof().to_json().unwrap());
}

#[test]
fn other_tables() {
    snapshot!("table/constant_sum_text", told(&constant_sum(), Output::Text));
    snapshot!("table/inspection_text", told(&inspection(), Output::Text));
    snapshot!("table/inspection_svg", told(&inspection(), Output::Svg));
    snapshot!("table/three_by_two_svg", told(&three_by_two(), Output::Svg));
}

#[test]
fn a_large_table_gets_a_summary() {
    let verified = large(200);
    snapshot!("table/large_text", told(&verified, Output::Text));
    assert!(told(&verified, Output::Html).len() < 300_000);
    let full = verified.explain(Output::Text, &Style::default().full(true)).unwrap();
    assert!(!full.contains('…') && full.contains("row 137"));
    let refusal = verified.explain(Output::Smtlib, &Style::default()).unwrap_err();
    assert!(
        matches!(&refusal, Error::Limit(why) if why.to_string().contains("at most 10000 cells, and here there are 40000"))
    );
}

#[test]
fn a_repeated_label_is_told_apart_by_its_number() {
    let text = told(&proved(",a,b\nx,1,0\nx,0,1\n", ["1/2 1/2", "1/2 1/2"], "1/2 -1/2"), Output::Text);
    assert!(text.contains("x (row 1)") && text.contains("x (row 2)"), "{text}");
}

#[test]
fn pictures_survive_flat_tables_and_numbers_that_no_double_holds() {
    let zeros = "0".repeat(400);
    for verified in [
        proved("0", ["1", "1"], "0 0"),
        proved("(0, 1), (0, 1)\n(0, 2), (0, 2)", ["1 0", "1/2 1/2"], "0 1"),
        proved("1e400,0\n0,1e400", ["1/2 1/2", "1/2 1/2"], &format!("1{zeros}/2 -1{zeros}/2")),
        proved("(1e-400, 1e400), (0, 0)\n(0, 0), (1, 1)", ["0 1", "0 1"], "1 1"),
    ] {
        let picture = told(&verified, Output::Svg);
        assert!(picture.contains("<poly") && !picture.contains("NaN") && !picture.contains("inf"), "{picture}");
    }
}

#[test]
fn z3_confirms_true_claims() {
    for verified in
        [zero_sum(), constant_sum(), inspection(), three_by_two(), large(20), proved("5", ["1", "1"], "5 -5")]
    {
        z3::assert_confirms(&z3::script(&verified));
    }
}

#[test]
fn z3_refutes_false_claims() {
    let script = z3::script(&zero_sum());
    let pure_row = [("x_1", "1.0"), ("x_2", "0.0")];
    let pure_column = [("y_1", "1.0"), ("y_2", "0.0")];
    for changes in [&[("payoff_1", "0.15")][..], &[("payoff_2", "0.0")], &[("x_3", "0.1")], &pure_row, &pure_column] {
        z3::assert_refutes(&script, changes);
    }
    z3::assert_refutes(&script, &[("b_3_3", "0.0")]);
    // The payoffs are those of the profile, so only the worker's better reply can refute it.
    let trusting = [("x_1", "1.0"), ("x_2", "0.0"), ("y_1", "0.0"), ("y_2", "1.0"), ("payoff_2", "5.0")];
    z3::assert_refutes(&z3::script(&inspection()), &trusting);
}
