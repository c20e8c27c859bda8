//! Proofs of about 100 KB whose checks would take gigabytes.

use serde_json::{Value, json};

use crate::kernel::{accepted, proof, refusal};

/// A prime just below 2^62.
const PRIME: u64 = (1 << 62) - 57;

#[track_caller]
fn assert_crowded(proof: &Value) {
    let cause = refusal(proof);
    assert!(cause.contains("would take more memory than the limit of"), "{cause}");
}

fn coin() -> Value {
    json!({"player": 0, "actions": ["", ""], "chances": [format!("1/{PRIME}"), format!("{}/{PRIME}", PRIME - 1)]})
}

/// Each leaf's chance is a word longer than that of the one above it.
fn tosses() -> Value {
    let nodes = [vec![[1, 1]; 8000], vec![[0, 1]; 8001]].concat();
    json!({"players": [""], "sets": [coin()], "outcomes": [["1"]], "nodes": nodes})
}

fn idle_claim() -> Value {
    json!({"strategies": [[]], "payoffs": ["0"], "subgame_perfect": false})
}

#[test]
fn chances_that_grow_down_a_tree() {
    assert_crowded(&proof("tree", tosses(), idle_claim(), json!({})));
}

#[test]
fn a_parameter_buys_no_room() {
    let span = json!({"from": "1/3", "to": "1/3", "closed": [true, true]});
    let game = json!({"parameter": "q", "range": span, "family": {"tree": tosses()}});
    let piece = json!({"span": span, "proof": {"tree": {"claim": idle_claim(), "evidence": {}}}});
    assert_crowded(&proof("parametric", game, json!({"pieces": [piece]}), json!({})));
}

#[test]
fn one_long_denominator_among_many_numbers() {
    let count = 10_000;
    let payoffs = [vec![format!("1/1{}1", "0".repeat(60_000))], vec!["1".into(); count - 1]].concat();
    let claim = json!({"strategies": [["1"], vec![format!("1/{count}"); count]], "payoffs": ["0", "0"]});
    assert_crowded(&proof("table", json!({"shape": [1, count], "payoffs": [payoffs]}), claim, json!({})));
}

#[test]
fn a_strategic_form_of_many_players() {
    let sure = json!({"player": 0, "actions": [""], "chances": ["1"]});
    let nodes = [vec![[1, 0], [0, 0]], vec![[2, 1]; 14_500], vec![[0, 0]]].concat();
    let tree =
        json!({"players": vec![""; 1000], "sets": [coin(), sure], "outcomes": [vec!["3"; 1000]], "nodes": nodes});
    let table = json!({"shape": [1, 1], "payoffs": [["0"], ["0"]]});
    let mut forged = proof("pure", table, json!({"cells": [0]}), json!({}));
    forged["strategic_form_of"] = tree;
    assert_crowded(&forged);
}

#[test]
fn a_start_that_repeats_a_position_of_many_winning_moves() {
    let zeros = vec![0; 2300];
    let positions = json!({
        "names": ["a", "b"], "move_ends": [0, zeros.len()],
        "labels": ["x"], "moves": zeros, "part_ends": zeros, "parts": [],
    });
    let sum = |copies: usize| {
        let game = json!({"start": vec![1; copies], "positions": positions});
        proof("grundy", game, json!({"grundy": 1}), json!({"numbers": [0, 1], "ranks": [0, 1]}))
    };
    assert_eq!(accepted(&sum(3)).answer().winning_moves.unwrap().len(), 3 * zeros.len());
    assert!(refusal(&sum(6801)).contains("bytes in the list of winning moves"));
}

#[test]
fn the_winning_moves_of_a_large_heap_are_cut() {
    // A move splits a heap. One of n tokens lasts n − 1 moves, so in an even one each of the n/2 splits wins.
    let game = json!({"code": "4.0", "heaps": ["10000000"], "limit": 16_000_000});
    let claim = json!({"grundy": 1, "period": {"length": 2, "from": 1}});
    let verified = accepted(&proof("octal", game, claim, json!({"numbers": [0, 0, 1, 0, 1, 0, 1, 0]})));
    let winning = verified.sum().unwrap().winning_moves();
    assert_eq!((winning.moves.len(), winning.complete), (1_000_000, false));
}
