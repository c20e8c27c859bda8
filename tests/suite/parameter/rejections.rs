//! Proofs that are wrong at only one point, or between two samples that agree. No solver runs here.

use serde_json::{Value, json};

use crate::kernel::{accepted, assert_rejects, proof, refusal, rejection, with};

fn span(from: impl Into<Value>, to: impl Into<Value>, closed: [bool; 2]) -> Value {
    json!({"from": from.into(), "to": to.into(), "closed": closed})
}

fn piecewise(table: Value, range: Value, pieces: Vec<(Value, Value)>) -> Value {
    let pieces: Vec<Value> = pieces.into_iter().map(|(span, proof)| json!({"span": span, "proof": proof})).collect();
    let game = json!({"parameter": "q", "range": range, "family": {"table": table}});
    proof("parametric", game, json!({"pieces": pieces}), json!({}))
}

/// One player picks this one of two rows, and gets that.
fn row(first: bool, value: &str, negated: &str) -> Value {
    let mix = if first { ["1", "0"] } else { ["0", "1"] };
    json!({"table": {"claim": {"strategies": [mix, ["1"]], "payoffs": [value, negated]}, "evidence": {}}})
}

fn rows(first: &str, second: &str) -> Value {
    json!({"shape": [2, 1], "payoffs": [[first, second]]})
}

/// The larger of 1 − q and q.
fn larger() -> Value {
    let pieces = vec![
        (span("0", "1/2", [true, true]), row(true, "[1,-1]", "[-1,1]")),
        (span("1/2", "1", [false, true]), row(false, "[0,1]", "[0,-1]")),
    ];
    piecewise(rows("[1,-1]", "[0,1]"), span("0", "1", [true, true]), pieces)
}

fn root_of_two(low: &str, high: &str) -> Value {
    json!({"root": "[-2,0,1]", "between": [low, high]})
}

#[test]
fn the_pieces_must_cover_the_range_once() {
    let pure = json!({"pure": {"claim": {"cells": [1]}, "evidence": {}}});
    let raid = json!({"hagar": {"claim": {"value": "0", "attack": [], "guard": []}, "evidence": {"lottery": []}}});
    let cases = [
        (
            "/claim/pieces/1/span/from",
            json!("3/5"),
            "parametric.gap",
            "does not begin what is left of the range, which is (1/2, 1]",
        ),
        ("/claim/pieces/0/span/closed/1", json!(false), "parametric.gap", "which is [1/2, 1]"),
        ("/claim/pieces/1/span/closed/0", json!(true), "parametric.gap", "piece 2 is [1/2, 1]"),
        ("/claim/pieces/0/span/closed/0", json!(false), "parametric.gap", "piece 1 is (0, 1/2]"),
        ("/claim/pieces/1/span/closed/1", json!(false), "parametric.uncovered", "no piece covers [1, 1]"),
        ("/claim/pieces", json!([]), "parametric.uncovered", "no piece covers [0, 1]"),
        ("/claim/pieces/1/span/to", json!("2"), "parametric.beyond", "piece 2"),
        ("/game/range/closed/1", json!(false), "parametric.beyond", "piece 2"),
        ("/game/range/to", json!("1/2"), "parametric.beyond", "piece 2"),
        ("/claim/pieces/1/proof", pure, "parametric.question", "piece 2"),
        ("/claim/pieces/0/proof", raid, "parametric.kind", "another kind of game"),
    ];
    assert_rejects(&larger(), &cases);
}

#[test]
fn a_breakpoint_cannot_move_by_ten_to_the_minus_thirty() {
    let moved = |proof: &Value, to: Value| {
        with(&with(proof, "/claim/pieces/0/span/to", to.clone()), "/claim/pieces/1/span/from", to)
    };
    let late = rejection(&moved(&larger(), json!("0.500000000000000000000000000001")));
    assert!(late.starts_with("piece 1: just above q = 1/2: strategy 2 of player 1 would earn q"), "{late}");
    let early = rejection(&moved(&larger(), json!("0.499999999999999999999999999999")));
    assert!(early.starts_with("piece 2: just above q = 4999") && early.contains("strategy 1 of player 1"), "{early}");

    let pieces = vec![
        (span("0", root_of_two("1", "2"), [true, true]), row(true, "2", "-2")),
        (span(root_of_two("7/5", "3/2"), "inf", [false, false]), row(false, "[0,0,1]", "[0,0,-1]")),
    ];
    let irrational = piecewise(rows("2", "[0,0,1]"), span("0", "inf", [true, false]), pieces);
    accepted(&irrational);
    let nearly = json!({"root": format!("[-2{0}1,0,1{0}0]", "0".repeat(29)), "between": ["1", "2"]});
    assert!(rejection(&moved(&irrational, nearly.clone())).starts_with("piece 1: just above q = 1.414213…"));
    assert!(rejection(&with(&irrational, "/claim/pieces/0/span/to", nearly)).contains("does not begin"));
    for (low, high) in [("-2", "2"), ("2", "3"), ("2", "1")] {
        assert!(refusal(&moved(&irrational, root_of_two(low, high))).contains("does not isolate one simple root"));
    }
}

#[test]
fn a_sign_that_changes_twice_inside_a_piece_is_seen() {
    // The second row pays 10^-40 − (q − 1/3)², which is positive only within 10^-20 of 1/3.
    let bump = format!("[-{},6{1},-9{1}]/[9{1}]", "9".repeat(39) + "1", "0".repeat(40));
    let whole = span("0", "1", [true, true]);
    let proof = piecewise(rows("0", &bump), whole.clone(), vec![(whole, row(true, "0", "0"))]);
    assert!(rejection(&proof).starts_with("piece 1: just above q = "));
    // One that only touches zero does no harm.
    accepted(&with(&proof, "/game/family/table/payoffs/0/1", json!("[-1,6,-9]")));
}

#[test]
fn a_pole_inside_a_piece_is_seen() {
    let (pole, whole) = ("[-1]/[4,0,-4,0,1]", span("0", "2", [true, true]));
    let in_game = piecewise(rows("0", pole), whole.clone(), vec![(whole.clone(), row(true, "0", "0"))]);
    assert_eq!(refusal(&in_game), "at q = 1.414213…: a formula divides by zero");
    // Both rows pay q. These chances sum to 1 and are right where they are not negative, but for the pole at 0.
    let mixed = json!({"table": {"claim": {"strategies": [["[1]/[0,1]", "[-1,1]/[0,1]"], ["1"]], "payoffs": ["[0,1]", "[0,-1]"]}, "evidence": {}}});
    let in_claim = |range: Value| piecewise(rows("[0,1]", "[0,1]"), range.clone(), vec![(range, mixed.clone())]);
    accepted(&in_claim(span("1", "2", [true, true])));
    assert_eq!(refusal(&in_claim(whole)), "piece 1: at q = 0: a formula divides by zero");
}

#[test]
fn the_point_at_which_a_continuum_appears_cannot_be_left_out() {
    // The second row pays −(q² − 2)², so only at √2 is it as good as the first.
    let list = json!({"all-equilibria": {
        "claim": {"equilibria": [{"strategies": [["1", "0"], ["1"]], "payoffs": ["0", "0"]}], "complete": true},
        "evidence": {"pins": [[[], []]], "cases": [
            {"chance": [1, 2]}, {"chance": [1, 1]}, {"shift": [2, ""]},
            {"chance": [2, 1]}, {"shift": [1, ""]}, {"listed": 1}, {"shift": [1, "1:1 2:-1"]}
        ]}
    }});
    let on = |range: Value| piecewise(rows("0", "[-4,0,4,0,-1]"), range.clone(), vec![(range, list.clone())]);
    accepted(&on(span("0", root_of_two("1", "2"), [true, false])));
    assert!(rejection(&on(span("0", "2", [true, true]))).starts_with("piece 1: at q = 1.414213…: step "));
    let partial =
        with(&on(span("0", "1", [true, true])), "/claim/pieces/0/proof/all-equilibria/claim/complete", json!(false));
    assert!(rejection(&partial).contains("answers another question"));
}

#[test]
fn an_optimum_must_be_the_best_value_at_its_first_place() {
    let mut sound = larger();
    sound["claim"]["optimum"] = json!({"aim": "max", "at": "0", "attained": true, "value": {"exactly": "1"}});
    let cases = [
        ("/claim/optimum/value/exactly", json!("9/10"), "parametric.optimum.better", "the value at 0 is better"),
        ("/claim/optimum/aim", json!("min"), "parametric.optimum.better", "the value at 1/2"),
        ("/claim/optimum/value/exactly", root_of_two("1/2", "2"), "parametric.optimum.unreached", "nowhere reached"),
        (
            "/claim/optimum/value",
            json!({"between": ["1", "1.000000000000000000001"]}),
            "parametric.optimum.unreached",
            "nowhere reached",
        ),
        ("/claim/optimum/value", json!({"between": ["-7", "7"]}), "parametric.optimum.loose", "10^-20 apart"),
        ("/claim/optimum/at", json!("1"), "parametric.optimum.place", "first attained at 0"),
        ("/claim/optimum/attained", json!(false), "parametric.optimum.place", "first attained at 0"),
        (
            "/claim/optimum/value",
            json!({"between": ["0.999999999999999999999", "1.000000000000000000001"]}),
            "parametric.optimum.wide",
            "another value, at 1",
        ),
    ];
    assert_rejects(&sound, &cases);
    let pure = |cell| json!({"pure": {"claim": {"cells": [cell]}, "evidence": {}}});
    let mut no_value =
        piecewise(rows("[0,1]", "0"), span("1", "2", [true; 2]), vec![(span("1", "2", [true; 2]), pure(0))]);
    no_value["claim"]["optimum"] = sound["claim"]["optimum"].clone();
    assert!(rejection(&no_value).contains("the game has no value"));
}

#[test]
fn only_a_proof_with_a_parameter_may_hold_a_formula() {
    let part = row(true, "[0,1]", "[0,-1]");
    let plain = proof("table", rows("[0,1]", "0"), part["table"]["claim"].clone(), json!({}));
    assert!(refusal(&plain).contains("is not a number"));
    assert!(refusal(&with(&larger(), "/game/parameter", json!("q);import(os"))).contains("cannot name a parameter"));
    assert!(refusal(&with(&larger(), "/game/range/to", json!("[0,1]"))).contains("is not a number"));
    let long = format!("[{}1]", "0,".repeat(1_001));
    assert!(refusal(&with(&larger(), "/game/family/table/payoffs/0/0", json!(long))).contains("the limit is 1000"));
}

#[test]
fn a_plan_for_a_repeated_table_is_tested_in_every_state() {
    let table = json!({"shape": [2, 2], "payoffs": [["8", "0", "10", "3"], ["8", "10", "0", "3"]]});
    let states = json!([{"name": "calm", "play": 0, "after": [0, 1, 1, 1]}, {"name": "angry", "play": 3, "after": [1, 1, 1, 1]}]);
    let game = json!({"table": table, "discount": "1/2", "states": states});
    let sound = proof("repeated", game, json!({"deviation": null}), json!({"values": [["16", "6"], ["16", "6"]]}));
    let deviation = |strategy| json!({"state": 0, "player": 1, "strategy": strategy});
    let cases = [
        ("/evidence/values/1/1", json!("5"), "repeated.value", "play from state 1 gives player 2 11/2"),
        ("/game/table/payoffs/1/1", json!("14"), "repeated.gain", "in state 0, player 2 would gain 1 by strategy 2"),
        ("/game/table/payoffs/0/1", json!("4"), "repeated.gain", "in state 1, player 1 would gain 1 by strategy 1"),
        ("/claim/deviation", deviation(1), "repeated.no-gain", "gains -3"),
        ("/claim/deviation", deviation(2), "repeated.absent", "does not exist"),
    ];
    assert_rejects(&sound, &cases);
    assert!(refusal(&with(&sound, "/game/discount", json!("1"))).contains("not above 0 and below 1"));
    assert!(refusal(&with(&sound, "/game/states/0/after", json!([0, 0, 0, 0]))).contains("no earlier state leads to"));
}

#[test]
fn an_interval_is_no_point_however_short_it_is() {
    // The cube roots of 2 and of 2 + 10^-80.
    let root = |polynomial: String| json!({"root": polynomial, "between": ["1", "2"]});
    let ends = ["[-2,0,0,1]".into(), format!("[-2{0}1,0,0,1{0}0]", "0".repeat(79))].map(root);
    let short = span(ends[0].clone(), ends[1].clone(), [true; 2]);
    let proof = piecewise(rows("[0,0,0,1]", "0"), short.clone(), vec![(short, row(true, "[0,0,0,1]", "[0,0,0,-1]"))]);
    let piece = accepted(&proof).answer().pieces.unwrap().remove(0);
    assert!(!piece.interval.is_point() && piece.answer.value.unwrap().to_string() == "q³");
}

#[test]
fn a_short_formula_that_would_take_seconds_to_reduce_is_refused() {
    let polynomial = |digit: &str| format!("[{}{}]", digit.repeat(600), ",3".repeat(999));
    let long = format!("{}/{}", polynomial("7"), polynomial("1"));
    let proof = with(&larger(), "/claim/pieces/0/proof/table/claim/payoffs/0", json!(long));
    let error = equiproof::Proof::from_json(&proof.to_string()).unwrap_err().to_string();
    assert!(error.contains("more work than the limit allows"), "{error}");
}
