//! The interval around the best fraction of the one-lap estimate.

use serde_json::{Value, json};

use super::fields;
use crate::kernel::{accepted, proof, refusal, rejection, with};

fn interval(players: u64, digits: u64, low: &str, high: &str, precision: u64) -> Value {
    let game = json!({"players": players, "digits": digits});
    proof("one-lap", game, json!({"low": low, "high": high}), json!({"precision": precision}))
}

pub fn wide() -> Value {
    interval(3, 0, "3/10", "1/2", 4)
}

#[test]
fn intervals_are_accepted_with_their_whole_answer() {
    let proofs = [
        wide(),
        interval(3, 0, "3/10", "1", 4),
        // With two players the slope at 1/3 is exactly 0, whatever the power.
        interval(2, 10_000, "1/3", "1/3", 0),
        interval(3, 2, "2/5", "41/100", 20),
        interval(1_000_000, 1, "3/10", "2/5", 100),
    ];
    for proof in proofs {
        let ends = [&proof["claim"]["low"], &proof["claim"]["high"]];
        assert_eq!(fields(&accepted(&proof)), json!({"kind": "greater-than", "verified": true, "interval": ends}));
    }
}

#[test]
fn the_ends_must_be_in_order_and_in_range() {
    // The slope is 0 at p = 0 too, where the estimate has a minimum.
    for (low, high) in [("0", "1/2"), ("0", "0"), ("-1/10", "1/2"), ("1/2", "3/10"), ("3/10", "1001/1000")] {
        assert_eq!(
            rejection(&interval(3, 0, low, high, 20)),
            format!("the interval from {low} to {high} does not have 0 < low ≤ high ≤ 1")
        );
    }
}

#[test]
fn the_interval_must_be_as_narrow_as_asked() {
    assert_eq!(
        rejection(&interval(3, 2, "2/5", "4101/10000", 20)),
        "the interval is 101/10000 wide, which is more than 10^-2"
    );
}

#[test]
fn an_interval_beside_the_optimum_is_rejected() {
    for (players, low, precision, slope) in [(3, "1/2", 4, "-1/4"), (3, "41/100", 4, "-3/100"), (7, "1/2", 6, "-29/64")]
    {
        assert_eq!(
            rejection(&interval(players, 0, low, "1", precision)),
            format!("the estimate is not shown to rise at {low}: its slope may be as low as {slope}")
        );
    }
    let rising =
        [(3, "3/10", 4, "17/80"), (7, "1/10", 6, "97/160"), (7, "3/10", 6, "19/64"), (12, "1/5", 10, "173/320")];
    for (players, high, precision, slope) in rising {
        assert_eq!(
            rejection(&interval(players, 0, "1/10", high, precision)),
            format!("the estimate is not shown to fall at {high}: its slope may be as high as {slope}")
        );
    }
}

#[test]
fn too_few_binary_places_prove_nothing() {
    assert_eq!(
        rejection(&interval(3, 0, "2/5", "1/2", 4)),
        "the estimate is not shown to rise at 2/5: its slope may be as low as -1/80"
    );
    assert_eq!(
        rejection(&interval(3, 0, "3/10", "41/100", 4)),
        "the estimate is not shown to fall at 41/100: its slope may be as high as 1/20"
    );
}

#[test]
fn the_optimum_is_told_apart_in_the_twelfth_place() {
    for (players, below) in [(3, 406_929_669_182_u64), (10, 352_518_703_281)] {
        let around = |from: u64, to: u64| interval(players, 11, &format!("0.{from}"), &format!("0.{to}"), 100);
        accepted(&around(below, below + 2));
        assert!(rejection(&around(below + 2, below + 3)).starts_with("the estimate is not shown to rise"));
        assert!(rejection(&around(below - 1, below)).starts_with("the estimate is not shown to fall"));
    }
}

#[test]
fn the_game_and_the_work_are_limited() {
    let limits = [
        ("/game/players", 1, "the game needs at least 2 players, not 1"),
        ("/game/players", 1_000_001, "too many players: 1000001, and the limit is 1000000"),
        ("/game/digits", 10_001, "too many decimal places: 10001, and the limit is 10000"),
        ("/evidence/precision", 332_193, "too many binary places: 332193, and the limit is 332192"),
    ];
    for (pointer, count, reason) in limits {
        assert_eq!(refusal(&with(&wide(), pointer, json!(count))), reason);
    }
    accepted(&interval(2, 0, "1/3", "1/3", 332_192));
    assert_eq!(
        refusal(&interval(1_000_000, 0, "1/1000000000", "1/2", 332_192)),
        "the exact arithmetic would take more work than the limit allows: its numbers grew to about 98629 digits"
    );
}
