//! Payoffs that are formulas. Each is expected as a proof stores it: `[1,0,-2]/[3,1]` is (1 − 2q²)/(3 + q).

use equiproof::{Cells, Error, Format, Game, Labels, Layout, Parameter, ReadOptions, Reading, read_game};
use serde_json::{Value, json};

use super::{Stored, assert_refused, table};

fn over(range: &str) -> ReadOptions {
    ReadOptions::default().parameter(range.parse::<Parameter>().unwrap())
}

fn in_q() -> ReadOptions {
    over("q=0..1")
}

#[track_caller]
fn stored(game: equiproof::Result<Game>, text: &str) -> Value {
    match game {
        Ok(Game::Parametric(game)) => serde_json::to_value(game).unwrap(),
        other => panic!("{text:?} gives {other:?}"),
    }
}

#[track_caller]
fn family(text: &str, options: &ReadOptions, kind: &str) -> Value {
    stored(read_game(text, options), text)["family"][kind].take()
}

#[track_caller]
fn formulas(text: &str, options: &ReadOptions) -> Stored {
    serde_json::from_value(family(text, options, "table")).unwrap()
}

#[track_caller]
fn assert_read(texts: &[&str], options: &ReadOptions, numbers: &str) {
    texts.iter().for_each(|text| assert_eq!(formulas(text, options).numbers(), numbers, "{text:?}"));
}

fn with_cell(cell: &str) -> String {
    format!(",Left,Right\nTop,{cell},0\nBottom,0,1\n")
}

/// The error names the formula's letter in a hint, of which the page makes a button.
#[track_caller]
fn assert_asks_for(text: &str, options: &ReadOptions, letter: &str) {
    let error = assert_refused(text, options, &format!("looks like a formula in {letter}"));
    let range = error.message().hints().find(|hint| hint.name == "for").and_then(|hint| hint.value.clone());
    assert_eq!(range, Some(format!("{letter}=0..1")), "{text:?}");
}

#[test]
fn a_formula_has_many_spellings() {
    for (cells, formula) in [
        (&["q", "+q", "(q)", "$q$", "**q**", "q^1", "=q"][..], "[0,1]"),
        (&["1-q", "1 − q", "1–q", "-q+1", "-(q-1)", "1 + -q", "$1 - q$"], "[1,-1]"),
        (&["2q", "2 q", "2*q", "2·q", "q×2", "2(q)", "q+q", r"2\cdot q", "0.2e1q"], "[0,2]"),
        (&["q^2/3", "q**2/3", "q²/3", "q*q/3", "(1/3)q^2", "1/3*q^{2}", r"$\frac{q^2}{3}$"], "[0,0,1]/[3]"),
        (&["(1-q)/2", "1/2-q/2", ".5(1-q)", "0.5-0.5q"], "[1,-1]/[2]"),
        (&["3(1-q)", "3 (1 - q)"], "[3,-3]"),
        (&["q(1-q)", "(1-q)q", "-q^2+q", "q-q²"], "[0,1,-1]"),
        (&["-12+5*q"], "[-12,5]"),
        (&["1-q-q", "1-4q/2", "1-8q/2/2"], "[1,-2]"),
        (&["(1+q)^3", "(1+q)(1+q)²"], "[1,3,3,1]"),
        (&["1/(2+q)", "(2+q)^-1", "(2+q)**(-1)"], "[1]/[2,1]"),
    ] {
        cells.iter().for_each(|cell| assert_read(&[&with_cell(cell)], &in_q(), &format!("{formula} 0 / 0 1")));
    }
}

#[test]
fn a_formula_with_two_meanings_or_none_is_refused() {
    for (cells, reason) in [
        (&["1/2q", "1/2 q", "1/2(1-q)", "q/2q"][..], "write it as in 1/(2q), or as in (1/2)q"),
        (&["q/1-q"], "put a divisor in brackets"),
        (&["2^q", "q^0.5", "q^1/2", "q^(1/2)"], "needs a whole number as its exponent"),
        (&[r"2\frac{1}{2}q"], "a mixed number or a product"),
        (&["1-q)", "q 2", "q^2^3", "sqrt(q)", "p*q", "q*", "50%q"], "is not a formula such as 1-q"),
        (&["q/0", "1/(q-q)"], "it divides by zero"),
        (&["1/(2q-1)", "(2q-1)/(2q-1)", "(2q-1)^-2"], "it divides by zero at q = 1/2"),
    ] {
        for cell in cells {
            let error = assert_refused(&with_cell(cell), &in_q(), reason);
            assert!(error.to_string().starts_with("line 2, cell 2: "), "{error}");
        }
    }
    assert_refused("1,2\n3,4", &in_q(), "no number of the game depends on q");
}

#[test]
fn an_end_with_a_pole_is_left_open_even_if_it_cancels() {
    let closed = |cell| stored(read_game(&format!("{cell},q"), &in_q()), cell)["range"]["closed"].take();
    assert_eq!(closed("q/q"), json!([false, true]));
    assert_eq!(closed("1/(1-q)"), json!([true, false]));
    assert_eq!(closed("1/(1+q)"), json!([true, true]));
}

#[test]
fn formulas_past_a_limit_are_refused() {
    for (text, reason) in [
        (with_cell("q^1001"), "the exponent is past the limit of 1000"),
        (with_cell("q^99999999999999999999"), "the exponent is past the limit of 1000"),
        (with_cell("(q^1000)^1000"), "powers of the parameter"),
        (with_cell("1e5000^1000*q"), "bits in a number"),
        (with_cell(&format!("{}q{}", "(".repeat(100_000), ")".repeat(100_000))), "brackets more than 32 deep"),
        ("q^1000,".repeat(5_000), "once the formulas are multiplied out"),
    ] {
        assert!(matches!(assert_refused(&text, &in_q(), reason), Error::Limit(_)));
    }
}

#[test]
fn every_kind_of_table_holds_formulas() {
    let texts = [
        "q,0\n2q,1-q",
        "q, 0\n2 q, 1 - q",
        "q;0\n2q;1-q",
        "q\t0\n2 q\t1 - q",
        "q 0\n2q 1-q",
        "q      0\n2 * q  1 - q",
        "A game that pays q or 2 q\n\n  L R\nT q 0\nB 2q (1 - q)",
        "| | L | R |\n|-|-|-|\n| T | $q$ | 0 |\n| B | $2q$ | $1-q$ |",
        "[[q, 0], [2*q, 1 - q]]",
        "q = sp.symbols('q')\nA = sp.Matrix([[q, 0], [2*q, -(q - 1)]])",
        "syms q\nA = [q 0; 2*q 1 - q]",
        "A = [['q', 0], ['2q', '1-q']]",
        "{{q, 0}, {2q, 1-q}}",
        r"\begin{pmatrix} q & 0 \\ 2 \cdot q & \frac{2-2q}{2} \end{pmatrix}",
        r#"{"kind": "matrix", "payoffs": [["q", 0], ["2q", "1 - q"]]}"#,
    ];
    assert_read(&texts, &in_q(), "[0,1] 0 / [0,2] [1,-1]");
    assert_read(&["q,q\n-q,q", "q q\n-q q", "q;q\n-q;q", "[q q; -q q]"], &in_q(), "[0,1] [0,1] / [0,-1] [0,1]");
}

#[test]
fn pairs_and_layouts_hold_formulas() {
    let numbers = "[1,-1]/[2] 2 / 0 1 | [0,1] 0 / 3 [0,2]";
    let texts = [
        "((1-q)/2, q),(2, 0)\n(0, 3),(1, 2q)",
        "\"((1-q)/2, q)\",\"(2, 0)\"\n\"(0, 3)\",\"(1, 2q)\"",
        "((1 - q)/2, q) (2, 0)\n(0, 3) (1, 2 q)",
        "(1-q)/2,(q);2,0\n0,3;1,2q",
        "(1 - q)/2, q    2, 0\n0, 3    1, 2q",
        "[[((1-q)/2, q), (2, 0)], [(0, 3), (1, 2*q)]]",
        "A = [[(1-q)/2, 2], [0, 1]]\nB = [[q, 0], [3, 2*q]]",
        "Ann,Ben,uAnn,uBen\nC,C,(1-q)/2,q\nC,D,2,0\nD,C,0,3\nD,D,1,2q",
        r"\begin{array}{cc} \left(\frac{1-q}{2}, q\right) & (2, 0) \\ (0, \frac62) & (1, 2q) \end{array}",
        r#"{"kind": "table", "cells": [[["(1-q)/2", "q"], [2, 0]], [[0, 3], [1, "2q"]]]}"#,
    ];
    assert_read(&texts, &in_q(), numbers);
    assert_read(&["(1-q)/2,2\n0,1\n\nq,0\n3,2q"], &in_q().layout(Layout::Stacked), numbers);
    assert_read(&["(1-q)/2,2,q,0\n0,1,3,2q"], &in_q().layout(Layout::SideBySide), numbers);
    assert_read(&["(1-q)/2,q,2,0\n0,3,1,2q"], &in_q().layout(Layout::PairedColumns), numbers);
    assert_read(&["(1-q)/2,2\nq,0\n0,1\n3,2q"], &in_q().layout(Layout::PairedRows), numbers);
    let three = "Cleo plays In\n,L\nU,(q,q,q)\n\nCleo plays Out\n,L\nU,(1,2,1-q)\n";
    assert_read(&[three], &in_q(), "[0,1] 1 | [0,1] 2 | [0,1] [1,-1]");
}

#[test]
fn latex_keeps_the_groups_of_a_formula() {
    let matrix = |cell| format!(r"\begin{{bmatrix}} {cell} & \frac12 \end{{bmatrix}}");
    for (cell, formula) in [
        (r"\frac{1}{2}q", "[0,1]/[2]"),
        (r"\frac{1}{2q}", "[1]/[0,2]"),
        (r"\frac{q}{1+q}", "[0,1]/[1,1]"),
        (r"q/\frac12", "[0,2]"),
        (r"1 - \frac{1+q}{2}", "[1,-1]/[2]"),
        (r"\frac{q}{2}^{2}", "[0,0,1]/[4]"),
    ] {
        assert_read(&[&matrix(cell)], &in_q(), &format!("{formula} 1/2"));
    }
    assert_refused(&matrix("q^{1+1}"), &in_q(), "needs a whole number as its exponent");
    assert_refused(&matrix(r"2\frac12 q"), &in_q().cells(Cells::Numbers), "is not a formula");
    assert_refused(&format!("$(1-q){}$", matrix("q")), &in_q(), "has a factor");
    for range in ["delta=0..1", "δ=0..1"] {
        assert_read(&[&matrix(r"1-\delta"), "1-δ,1/2", "$1-\\delta$,1/2"], &over(range), "[1,-1] 1/2");
    }
}

/// openpyxl wrote the workbook. Its `-q` is a formula of the sheet, as a spreadsheet makes of that text.
#[cfg(feature = "spreadsheets")]
#[test]
fn a_sheet_holds_formulas() {
    let bytes = std::fs::read(crate::common::case("parameter.xlsx")).unwrap();
    for (sheet, payoffs) in
        [("Text", ["[0,1]", "0", "[0,-1]", "[1,-1]/[2]"]), ("First column", ["[0,1]", "1", "[1,-1]", "2"])]
    {
        let read =
            |options: ReadOptions| Reading::of_bytes(&bytes, &options.sheet(Some(sheet))).map(Reading::into_game);
        assert_eq!(stored(read(in_q()), sheet)["family"]["table"]["payoffs"], json!([payoffs]));
        assert!(read(ReadOptions::default()).unwrap_err().to_string().contains("--for q=0..1"));
    }
}

#[test]
fn commas_slashes_and_spaces_keep_their_doubts() {
    assert_read(&["0,5q;2\n1-0,25q;1,5"], &in_q().cells(Cells::DecimalCommas), "[0,1]/[2] 2 / [4,-1]/[4] 3/2");
    assert_read(&["0,5q;2\n1-0,25q;1"], &in_q(), "[0,1]/[2] 2 / [4,-1]/[4] 1");
    assert_refused("a;1,5q;2,5\nb;3,5;4,5", &in_q(), "two payoffs (--cells pairs), or one decimal");
    assert_refused("0.5q;1,5", &in_q().cells(Cells::DecimalCommas), "has a point");
    assert_read(&["q/2,1/2\n1/3,q/3"], &in_q(), "[0,1]/[2] 1/2 / 1/3 [0,1]/[3]");
    assert_refused("q/1,1/2\n1/3,q/3", &in_q(), "a pair of payoffs (--cells pairs), or a fraction");
    assert_read(&["q/1,1/2\n1/3,q/3"], &in_q().cells(Cells::Pairs), "[0,1] 1 / 1 [0,1] | 1 2 / 3 3");
    assert_refused("(1,2),(3,4)\n(5,6),q/2", &in_q(), "is one formula, but other cells hold a payoff for each");
    assert_read(&["1 -q\n4 q\n", "[1 -q; 4 q]"], &in_q().format(Format::Csv), "1 [0,-1] / 4 [0,1]");
    assert_refused("5 q    3\n1 -q   4", &in_q(), "\"5 q\" could be one payoff or several");
    assert_refused("1,2 q,3\n0,1 -q,2", &in_q(), "pairs with spaces between them (--cells pairs), or formulas");
    assert_read(&["1,2 q,3\n0,1 4,2"], &in_q(), "1 [0,1] / 0 4 | 2 3 / 1 2");
}

#[test]
fn the_name_e_is_kept_apart_from_exponents() {
    assert_read(&["2e,1-e\n2*e-1,1e2"], &over("e=0..1"), "[0,2] [1,-1] / [-1,2] 100");
    assert_refused("e,2e-1", &over("e=0..1"), "could have an exponent or the parameter e");
    assert_read(&["q,2e-1"], &in_q(), "[0,1] 1/5");
}

#[test]
fn a_formula_is_a_payoff_and_other_words_stay_labels() {
    let read = formulas("Pays q\n,Q,q2\nBet q,q,0\nquit,1-q,1", &in_q());
    assert_eq!((read.names().as_str(), read.title.as_str()), ("Bet q quit | Q q2", "Pays q"));
    assert_read(&["q,1\n1-q,2"], &in_q(), "[0,1] 1 / [1,-1] 2");
    assert_read(&["q,1-q\n1,2"], &in_q(), "[0,1] [1,-1] / 1 2");
    assert_refused("sqrt(q),1\nlog(q),q", &in_q(), "is not a formula");
}

#[test]
fn without_a_range_a_formula_asks_for_one() {
    for text in [
        &with_cell("q"),
        &with_cell("1/2q"),
        "q,0\n0,1-q",
        "q,1\n2,3",
        "q 1-q\n1-q q",
        "q,q\nq,q",
        "(q, 1),(0, 0)\n(0, 0),(1, 1)",
        "((1-q)/2, q),(2, 0)\n(0, 3),(1, 2)",
        "[[q, 0], [0, 1]]",
        "[[1, 0], [0, 1 - q]]",
        r"\begin{pmatrix} 1 & \frac{q}{2} \\ 0 & 1 \end{pmatrix}",
        r#"{"kind": "matrix", "payoffs": [[1, "1-q"]]}"#,
        r#"{"kind": "hagar", "gold": [1, "q"]}"#,
        // Without its formulas, each of these would be a smaller game.
        "q,1\n1-q,2",
        "q,1\nq,2",
        "q,1,2",
        "q,1-q\n1,2\n3,4",
        "q,2q\n\n1,2\n3,4",
        "Top,q,q\nBottom,1,2",
        "Left,Right\nq,1\n2q,2",
        "(q, 1),(0, 0)\n(q, 2),(1, 1)",
        "A = [['q', 0], [0, 1]]\nB = [[1, 2], [3, 4]]",
        "Top q   3\nBottom 2q   4",
        "q,q,1\nq,-q,2\n-q,q,3\n-q,-q,4",
        "Ann,Ben,uAnn,uBen\nC,C,3,q\nC,D,0,5\nD,C,5,0\nD,D,1,1",
        "In\n(q,1,1),(1,1,1)\n(q,2,2),(2,2,2)\nOut\n(q,1,1),(1,1,3)\n(q,2,2),(2,2,3)",
    ] {
        assert_asks_for(text, &ReadOptions::default(), "q");
    }
    assert_asks_for("1,1-δ", &ReadOptions::default(), "δ");
}

#[test]
fn labels_that_look_like_formulas_can_be_confirmed() {
    let plain = ReadOptions::default();
    assert_refused("10k,1\n20k,2", &plain, "or if it is a label, say --labels rows");
    assert_eq!(table("10k,1\n20k,2", &plain.clone().labels(Labels::Rows)).names(), "10k 20k | ");
    assert_eq!(table(",q,1-q\np,1,2\n1-p,3,4", &plain).names(), "p 1-p | q 1-q");
    assert_eq!(table("x,y\na,1,2\nb,3,4", &plain).names(), "a b | x y");
}

#[test]
fn a_formula_in_another_letter_is_refused() {
    for (text, letter) in [("q,0\n0,1-c", "c"), ("q,0\n0,Q", "Q"), ("c,q\n1-c,1", "c"), ("[[1, 2*c]]", "c")] {
        assert_asks_for(text, &in_q(), letter);
        assert_refused(text, &in_q(), "the one parameter is q");
    }
}

#[test]
fn formats_of_numbers_refuse_a_parameter() {
    for (text, format) in [
        ("NFG 1 R \"\" { \"\" \"\" } { 1 1 } 7 8", None),
        ("EFG 2 R \"\" { \"A\" }\nt \"\" 1 \"\" { 1 }", None),
        ("1 1\n\nq\n\n2", Some(Format::Lrs)),
        ("2 2\nq 0\n0 1", Some(Format::Contest)),
        ("2\n1 1\n1 2", Some(Format::Gam)),
        ("@type: MDP", Some(Format::Drn)),
    ] {
        assert_refused(text, &in_q().format(format), "which holds no formulas");
    }
    assert_refused(r#"{"kind": "pirates", "count": 3, "coins": 5}"#, &in_q(), "--for does not go with");
    assert_refused(r#"{"kind": "hagar", "gold": ["q"], "battalions": "q"}"#, &in_q(), "\"q\" is not a number");
}

#[test]
fn payoffs_may_be_given_one_by_one() {
    let q: Parameter = "q=0..1".parse().unwrap();
    let Game::Table(table) = read_game("1,2", &ReadOptions::default()).unwrap() else { panic!() };
    let read = |texts: &[&str]| Reading::of_payoffs(&table, &[texts.into()], &q).map(Reading::into_game);
    assert_eq!(stored(read(&["1 - q", "50%"]), "")["family"]["table"]["payoffs"], json!([["[1,-1]", "1/2"]]));
    assert_eq!(read(&["1", "2"]).unwrap_err().message().topic(), Some(equiproof::Topic::UnusedParameter));
    assert!(read(&["q"]).unwrap_err().to_string().contains("payoff"));
    assert_eq!(equiproof::read_payoff("2q", Some(&q)).unwrap(), None);
    assert!(equiproof::read_payoff("2q", None).unwrap_err().to_string().contains("--for q=0..1"));
}

#[test]
fn gold_may_be_formulas() {
    let g: Parameter = "g=0..1".parse().unwrap();
    let gold = |list| Reading::of_gold(list, 1, Some(&g)).map(Reading::into_game);
    for list in ["(1-g)/2 3 2g", "{(1 - g)/2, 3, 2 * g}", "((1-g)/2; 3; 2(g))", r#"["1/2 - g/2", 3, "2g"]"#] {
        assert_eq!(stored(gold(list), list)["family"]["hagar"]["gold"], json!(["[1,-1]/[2]", "3", "[0,2]"]));
    }
    assert!(gold("1, 2 g").unwrap_err().to_string().contains("could be one formula or several"));
    assert_eq!(
        family(r#"{"kind": "hagar", "gold": [1, "g"]}"#, &over("g=0..inf"), "hagar")["gold"],
        json!(["1", "[0,1]"])
    );
    assert_refused(r#"{"kind": "hagar", "gold": [1, "1-g"]}"#, &over("g=0..2"), "negative just above g = 1");
}

#[test]
fn a_tree_has_formulas_as_payoffs_and_chances() {
    let text = r#"{"kind": "tree", "players": ["A"], "outcomes": [["2q"], [1]], "nodes": [[1, 0], [0, 1], [0, 2]],
        "sets": [{"player": 0, "actions": ["H", "T"], "chances": ["q", "1-q"]}]}"#;
    let tree = family(text, &in_q(), "tree");
    assert_eq!(tree["outcomes"], json!([["[0,2]"], ["1"]]));
    assert_eq!(tree["sets"][0]["chances"], json!(["[0,1]", "[1,-1]"]));
    assert_refused(text, &over("q=0..2"), "just above q = 1");
    assert_asks_for(text, &ReadOptions::default(), "q");
}

#[test]
fn a_thousands_mark_within_a_formula_is_not_taken_for_a_decimal_mark() {
    for text in [
        "| | L | R |\n|---|---|---|\n| T | 1,000 - q | 500 |\n| B | 0 | 800 |\n",
        "\tL\tR\tX\nT\t1,200-q\t2,500\t7\nB\t0\t800\t9\n",
        ";L;R\nT;1.200-q;500\nB;0;800\n",
    ] {
        assert_refused(text, &in_q(), "a number with a thousands mark");
    }
}

#[test]
fn a_root_is_not_taken_for_a_first_power_and_a_division() {
    for cell in ["q^1/2", "q^-1/2", "-q^1/2", "-q^-1/3"] {
        assert_refused(&with_cell(cell), &over("q=1..4"), "needs a whole number as its exponent");
    }
}

#[test]
fn latex_braces_are_read_as_printed_or_refused() {
    let table = |cell: &str| format!("\\begin{{tabular}}{{cc}} ${cell}$ & 0 \\\\ 0 & 1 \\end{{tabular}}");
    for cell in ["q/{2+q}", "{1-q}/2", "-{1-q}", "2{1-q}", "{1-q}^2"] {
        assert_refused(&table(cell), &in_q(), "write round brackets");
    }
    for (cell, formula) in [("q^{2}-1", "[-1,0,1]"), ("q^{2}+q", "[0,1,1]"), ("{1-q}", "[1,-1]"), ("{1-q}^*", "[1,-1]")]
    {
        assert_read(&[&table(cell)], &in_q(), &format!("{formula} 0 / 0 1"));
    }
    let markdown = "| | L | R |\n|---|---|---|\n| T | $q$, $1-q$ | $0$, $0$ |\n| B | $0$, $0$ | $1$, $2$ |\n";
    assert_read(&[markdown], &in_q(), "[0,1] 0 / 0 1 | [1,-1] 0 / 0 2");
}
