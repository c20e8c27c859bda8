//! A proof that fails each check.

use equiproof::{Error, Octal};
use serde_json::{Value, json};

use crate::kernel::{accepted, assert_rejects, proof, refusal, rejection, with};

/// Nim, from a heap of 2.
fn nim() -> Value {
    let positions = json!({
        "names": ["2", "1", "0"], "move_ends": [2, 3, 3],
        "labels": ["take 1", "take 2"], "moves": [0, 1, 0], "part_ends": [1, 2, 3], "parts": [1, 2, 2],
    });
    let evidence = json!({"numbers": [2, 1, 0], "ranks": [2, 1, 0]});
    proof("grundy", json!({"start": [0], "positions": positions}), json!({"grundy": 2}), evidence)
}

/// Take one or two tokens: the Grundy number is the heap modulo 3.
fn one_or_two(heaps: usize) -> Value {
    let numbers: Vec<usize> = (0..heaps).map(|heap| heap % 3).collect();
    let claim = json!({"grundy": 1, "period": {"length": 3, "from": 0}});
    proof("octal", json!({"code": "0.33", "heaps": ["100"], "limit": 1000}), claim, json!({"numbers": numbers}))
}

#[test]
fn false_grundy_numbers() {
    assert_rejects(
        &nim(),
        &[
            ("/evidence/numbers/0", json!(1), "impartial.reached", "\"2\" is given the Grundy number 1"),
            ("/evidence/numbers/0", json!(3), "impartial.skipped", "none of its moves leads to 2"),
            ("/evidence/numbers/0", json!(u32::MAX), "impartial.skipped", "none of its moves leads to 2"),
            ("/claim/grundy", json!(0), "impartial.start", "number 2, not the claimed 0"),
            ("/game/start", json!([0, 1]), "impartial.start", "number 3"),
            ("/evidence/ranks/1", json!(2), "grundy.rank", "\"take 1\" from position \"2\""),
            ("/evidence/ranks", json!([2, 1]), "grundy.length", "2 ranks for 3 positions"),
            ("/evidence/numbers", json!([]), "grundy.length", "0 numbers"),
        ],
    );
}

/// Each of two positions is the other's only move, and the numbers 0 and 1 are the least excluded.
#[test]
fn numbers_that_fit_a_cycle_prove_nothing() {
    let positions = json!({
        "names": ["a", "b"], "move_ends": [1, 2], "labels": ["on"], "moves": [0, 0], "part_ends": [1, 2], "parts": [1, 0],
    });
    let evidence = json!({"numbers": [1, 0], "ranks": [1, 0]});
    let circle = proof("grundy", json!({"start": [0], "positions": positions}), json!({"grundy": 1}), evidence);
    assert!(rejection(&circle).contains("from position \"b\" does not go down in rank"));
}

#[test]
fn false_periods() {
    assert_rejects(
        &one_or_two(20),
        &[
            ("/evidence/numbers/19", json!(0), "impartial.reached", "heap 19"),
            ("/evidence/numbers/0", json!(1), "impartial.skipped", "heap 0"),
            ("/claim/grundy", json!(2), "impartial.start", "number 1"),
            ("/claim/period/length", json!(0), "octal.zero", "is 0"),
            ("/claim/period/length", json!(u64::MAX), "octal.short", "there are 20"),
            ("/claim/period/length", json!(2), "octal.differs", "heaps 0 and 2"),
            ("/claim/period/length", json!(6), "octal.sooner", "every 3 heaps"),
            ("/claim/period/from", json!(1), "octal.earlier", "from heap 0"),
            ("/claim/period", json!(null), "octal.beyond", "of 20 heaps"),
        ],
    );
}

#[test]
fn a_period_that_is_checked_one_heap_short() {
    accepted(&one_or_two(10));
    assert!(rejection(&one_or_two(9)).contains("needs the numbers of 10 heaps, and there are 9"));
}

/// In 0.04 the heaps 0 to 3 have no move, and heap 4 has. Counted from the empty heap, four would prove the period 1.
#[test]
fn the_theorem_does_not_count_from_the_empty_heap() {
    let claim = json!({"grundy": 0, "period": {"length": 1, "from": 0}});
    let game = json!({"code": "0.04", "heaps": ["4"], "limit": 9});
    assert!(rejection(&proof("octal", game, claim, json!({"numbers": [0, 0, 0, 0]}))).contains("6 heaps"));
}

#[test]
fn malformed_games_are_refused() {
    for (sound, pointer, value, reason) in [
        (nim(), "/game/start/0", json!(3), "start is not listed"),
        (nim(), "/game/positions/move_ends", json!([3, 2, 3]), "share out the moves"),
        (nim(), "/game/positions/move_ends", json!([2, 3]), "share out the moves"),
        (nim(), "/game/positions/part_ends", json!([1, 2, 4]), "share out the parts"),
        (nim(), "/game/positions/moves/0", json!(2), "label is not listed"),
        (nim(), "/game/positions/parts/0", json!(3), "leads to no position"),
        (one_or_two(10), "/game/code", json!("2.33"), "no octal code"),
        (one_or_two(10), "/game/heaps/0", json!("-2"), "whole number of tokens"),
    ] {
        let said = refusal(&with(&sound, pointer, value));
        assert!(said.contains(reason), "{pointer}: {said}");
    }
}

#[test]
fn a_proof_is_tied_to_its_game() {
    let differs = |proof: &Value, game, reason: &str| match accepted(proof).confirm_game(&game) {
        Err(Error::Rejected(step)) => assert!(step.to_string().contains(reason), "{step}"),
        other => panic!("{reason}: {other:?}"),
    };
    for (pointer, value, reason) in [
        ("/game/positions/names/1", json!("one"), "position 1 is \"one\""),
        ("/game/positions/labels/1", json!("all"), "is \"all\""),
        ("/game/start", json!([0, 2]), "the length of the start"),
    ] {
        differs(&with(&nim(), pointer, value), accepted(&nim()).game(), reason);
    }
    let swapped = with(&nim(), "/game/positions/parts", json!([2, 1, 2]));
    differs(&swapped, accepted(&nim()).game(), "what \"take 1\" leaves of position \"2\"");

    let game = |code, heap: u32| Octal::new(code, [heap]).unwrap();
    accepted(&one_or_two(10)).confirm_game(&game(".330", 100).into()).unwrap();
    differs(&one_or_two(10), game("0.37", 100).into(), "the code is 0.33");
    differs(&one_or_two(10), game("0.33", 103).into(), "heap 1 is 100");
    differs(&one_or_two(10), game("0.33", 100).with_state_limit(99).into(), "the state limit");
}
