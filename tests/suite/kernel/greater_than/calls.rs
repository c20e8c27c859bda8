//! The best calls, and the best reply to a fraction. Accepted claims come from playing out every secret.

use serde_json::{Value, json};

use super::{fields, game};
use crate::kernel::{accepted, proof, rejection, with};

fn best(n: u64, players: u64, goal: &str, ties: &str, calls: &[usize], payoffs: &[&str]) -> Value {
    let claim = json!({"payoffs": payoffs, "calls": calls});
    proof("greater-than", game(n, players, goal, ties, json!("best-calls")), claim, json!({}))
}

fn folk(best: Value, fraction: &str, reply_value: &str) -> Value {
    let claim = &best["claim"];
    let claim = json!({"payoffs": claim["payoffs"], "reply_value": reply_value, "replies": claim["calls"]});
    let game = with(&best["game"], "/question", json!({"fraction": fraction}));
    proof("greater-than-fraction", game, claim, json!({}))
}

pub fn twelve() -> Value {
    best(12, 3, "points", "low", &[3, 3, 6, 6, 6, 7, 8, 8, 10, 10, 11, 12], &["5/4", "5/6", "5/12"])
}

pub fn two_fifths() -> Value {
    let replies = [3, 5, 5, 5, 6, 7, 8, 8, 10, 10, 11, 12];
    folk(best(12, 3, "points", "low", &replies, &["4/3", "1/2", "1/4"]), "2/5", "17/12")
}

#[test]
fn best_calls_are_accepted_with_their_whole_answer() {
    let proofs = [
        twelve(),
        best(12, 3, "points", "high", &[4, 4, 5, 7, 7, 7, 8, 10, 10, 10, 11, 12], &["19/12", "3/4", "1/4"]),
        best(6, 3, "survive", "low", &[1, 2, 3, 4, 5, 6], &["2/3", "2/3", "2/3"]),
        best(6, 3, "survive", "high", &[1, 2, 4, 4, 5, 6], &["2/3", "2/3", "2/3"]),
        best(1, 2, "points", "low", &[1], &["0", "0"]),
        best(2, 4, "points", "low", &[1, 2], &["1/2", "0", "0", "0"]),
        best(2, 4, "survive", "low", &[1, 2], &["1/2", "1/2", "1", "1"]),
    ];
    for proof in proofs {
        let (calls, payoffs) = (&proof["claim"]["calls"], &proof["claim"]["payoffs"]);
        let answer = json!({
            "kind": "greater-than", "verified": true,
            "value": payoffs[0], "payoffs": payoffs, "first_call": calls[0], "best_calls": calls,
        });
        assert_eq!(fields(&accepted(&proof)), answer);
    }
}

#[test]
fn fractions_are_accepted_with_their_whole_answer() {
    let proofs = [
        (two_fifths(), 5),
        // A quarter of 10 is a half, which rounds up.
        (folk(best(10, 2, "points", "low", &[1, 2, 4, 4, 5, 6, 7, 8, 9, 10], &["1/2", "3/10"]), "1/4", "3/5"), 3),
        (folk(best(6, 2, "survive", "high", &[1, 2, 3, 5, 5, 6], &["1/3", "2/3"]), "1/2", "2/3"), 3),
        (folk(best(4, 2, "points", "low", &[1, 2, 3, 4], &["1/2", "1/4"]), "0", "1/2"), 1),
        (folk(best(4, 2, "points", "low", &[1, 2, 3, 4], &["-3/2", "0"]), "1", "3/4"), 4),
    ];
    for (proof, first_call) in proofs {
        let claim = &proof["claim"];
        let answer = json!({
            "kind": "greater-than", "verified": true,
            "value": claim["payoffs"][0], "payoffs": claim["payoffs"], "first_call": first_call,
            "best_calls": claim["replies"], "deviation": {"call": claim["replies"][0], "value": claim["reply_value"]},
        });
        assert_eq!(fields(&accepted(&proof)), answer);
    }
}

#[test]
fn there_must_be_a_legal_call_for_each_position() {
    for (proof, list) in [(twelve(), "/claim/calls"), (two_fifths(), "/claim/replies")] {
        for count in [0, 11, 13] {
            let message = rejection(&with(&proof, list, json!(vec![12; count])));
            assert_eq!(message, format!("the list of calls has {count} entries, not 12"));
        }
        for (last, call) in [(0, 0), (5, 5), (5, 4), (11, 11), (11, 13), (0, u32::MAX)] {
            assert_eq!(
                rejection(&with(&proof, &format!("{list}/{last}"), json!(call))),
                format!("the call after {last} is {call}, but it must be above {last} and at most 12")
            );
        }
    }
}

#[test]
fn a_call_that_another_beats_is_rejected() {
    let beaten = [
        (twelve(), "/claim/calls/0", 2, "0, calling 3 expects 5/4, but the claimed 2 only 7/6"),
        (twelve(), "/claim/calls/0", 4, "0, calling 2 expects 7/6, but the claimed 4 only 13/12"),
        (two_fifths(), "/claim/replies/0", 4, "0, calling 3 expects 17/12, but the claimed 4 only 4/3"),
        (
            best(2, 2, "survive", "low", &[1, 2], &[]),
            "/claim/calls/0",
            2,
            "0, calling 1 expects 1/2, but the claimed 2 only 0",
        ),
        (
            best(3, 2, "points", "low", &[1, 2, 3], &[]),
            "/claim/calls/1",
            3,
            "1, calling 2 expects 1/2, but the claimed 3 only -1/2",
        ),
    ];
    for (proof, pointer, call, reason) in beaten {
        assert_eq!(rejection(&with(&proof, pointer, json!(call))), format!("after a last call of {reason}"));
    }
}

#[test]
fn the_tie_rule_is_held_to() {
    let (low, high) = ([1, 2, 3, 4], [1, 3, 3, 4]);
    let claim = |ties, calls| best(4, 2, "points", ties, calls, &["1/2", "1/4"]);
    accepted(&claim("low", &low));
    accepted(&claim("high", &high));
    assert_eq!(
        rejection(&claim("low", &high)),
        "after a last call of 1, calling 2 is as good as the claimed 3, and ties go low"
    );
    assert_eq!(
        rejection(&claim("high", &low)),
        "after a last call of 1, calling 3 is as good as the claimed 2, and ties go high"
    );
    assert_eq!(
        rejection(&folk(best(4, 2, "points", "low", &[2, 2, 3, 4], &["-3/2", "0"]), "1", "3/4")),
        "after a last call of 0, calling 1 is as good as the claimed 2, and ties go low"
    );
}

#[test]
fn every_payoff_must_be_right() {
    for proof in [twelve(), two_fifths()] {
        for (seat, payoff) in (1..).zip(proof["claim"]["payoffs"].as_array().unwrap()) {
            for wrong in ["0", "2"] {
                assert_eq!(
                    rejection(&with(&proof, &format!("/claim/payoffs/{}", seat - 1), json!(wrong))),
                    format!("seat {seat} expects {}, not the claimed {wrong}", payoff.as_str().unwrap())
                );
            }
        }
        for count in [0, 2, 4] {
            let message = rejection(&with(&proof, "/claim/payoffs", json!(vec!["0"; count])));
            assert_eq!(message, format!("the list of payoffs has {count} entries, not 3"));
        }
    }
    for wrong in ["4/3", "3/2"] {
        let message = rejection(&with(&two_fifths(), "/claim/reply_value", json!(wrong)));
        assert_eq!(message, format!("the best reply expects 17/12, not the claimed {wrong}"));
    }
}

/// The best calls by trying each one, but with this call forced after this last call.
fn induce(n: usize, players: u64, goal: &str, ties: &str, forced: Option<(usize, usize)>) -> Vec<usize> {
    let (mut calls, mut totals) = (vec![n; n + 1], vec![0; n + 1]);
    for last in (0..n).rev() {
        let total = |call: usize| {
            let back = (1..players).fold(call, |position, _| calls[position]);
            let (step, others_bust) = ((call - last) as i64, (back - call) as i64);
            totals[back] + if goal == "points" { step * others_bust - (0..step).sum::<i64>() } else { others_bust }
        };
        let allowed = (last + 1..=n).filter(|&call| forced.is_none_or(|(at, only)| at != last || only == call));
        let call = allowed.max_by_key(|&call| (total(call), if ties == "low" { n - call } else { call })).unwrap();
        (totals[last], calls[last]) = (total(call), call);
    }
    calls[..n].to_vec()
}

/// The checker tries each call in one position only, so this tests that it picks the one that matters.
#[test]
fn a_strategy_that_errs_in_just_one_position_is_rejected_there() {
    let rules = [("points", "low"), ("points", "high"), ("survive", "low"), ("survive", "high")];
    for (n, players) in [(24, 2), (40, 3), (30, 4), (24, 6), (24, 7), (20, 12)] {
        for (goal, ties) in rules {
            let verdict = |calls: &[usize]| rejection(&best(n as u64, players, goal, ties, calls, &[]));
            let right = induce(n, players, goal, ties, None);
            assert_eq!(verdict(&right), format!("the list of payoffs has 0 entries, not {players}"));
            let pairs = (0..n).flat_map(|last| (last + 1..=n).map(move |call| (last, call)));
            for (last, call) in pairs.filter(|&(last, call)| right[last] != call) {
                let message = verdict(&induce(n, players, goal, ties, Some((last, call))));
                assert!(message.starts_with(&format!("after a last call of {last},")), "{last}, {call}: {message}");
            }
        }
    }
}
