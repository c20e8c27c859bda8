//! The scores of a round.

use serde_json::{Value, json};

use super::{fields, game};
use crate::kernel::{accepted, proof, refusal, rejection, with};

fn round(n: u64, calls: &[u64], secret: u64, scores: &[i64]) -> Value {
    let game = game(n, 3, "points", "low", json!({"round": {"calls": calls, "secret": secret}}));
    proof("greater-than-round", game, json!({"scores": scores}), json!({}))
}

pub fn five_calls() -> Value {
    round(20, &[8, 12, 15, 17, 19], 18, &[2, -1, 3])
}

#[test]
fn rounds_are_accepted_with_their_whole_answer() {
    let most = 1_000_000_000_000_000;
    let proofs = [
        five_calls(),
        round(20, &[4, 7], 7, &[4, 0, 0]),
        round(20, &[20], 1, &[-19, 0, 0]),
        round(20, &[1, 19, 20], 20, &[1, 18, 0]),
        round(most, &[most], 1, &[1 - most.cast_signed(), 0, 0]),
    ];
    for proof in proofs {
        let answer = json!({"kind": "greater-than", "verified": true, "scores": proof["claim"]["scores"]});
        assert_eq!(fields(&accepted(&proof)), answer);
    }
}

#[test]
fn every_score_must_be_right() {
    let wrong: [(&[i64], &str); 6] = [
        (&[8, -1, 3], "seat 1 scores 2, not the claimed 8"),
        (&[2, 1, 3], "seat 2 scores -1, not the claimed 1"),
        (&[2, -1, 2], "seat 3 scores 3, not the claimed 2"),
        (&[], "the list of scores has 0 entries, not 3"),
        (&[2, -1], "the list of scores has 2 entries, not 3"),
        (&[2, -1, 3, 0], "the list of scores has 4 entries, not 3"),
    ];
    for (scores, reason) in wrong {
        assert_eq!(rejection(&with(&five_calls(), "/claim/scores", json!(scores))), reason);
    }
    assert_eq!(rejection(&round(20, &[4, 7], 7, &[4, 0, 1])), "seat 3 scores 0, not the claimed 1");
}

#[test]
fn a_round_must_keep_the_rules() {
    let broken: [(&[u64], u64, &str); 9] = [
        (&[5], 0, "the secret is 0, but it must lie between 1 and 20"),
        (&[20], 21, "the secret is 21, but it must lie between 1 and 20"),
        (&[0, 5], 5, "call 1 is 0, but a call must lie between 1 and 20"),
        (&[5, 21], 20, "call 2 is 21, but a call must lie between 1 and 20"),
        (&[5, 5, 9], 9, "calls must rise, but call 2 is 5 after 5"),
        (&[5, 4, 9], 9, "calls must rise, but call 2 is 4 after 5"),
        (&[5, 9, 10], 9, "call 3 comes after the end of the round: 9 has reached the secret 9"),
        (&[5, 8], 9, "the round is not over: no call reaches the secret 9"),
        (&[], 1, "the round is not over: no call reaches the secret 1"),
    ];
    for (calls, secret, reason) in broken {
        assert_eq!(refusal(&round(20, calls, secret, &[0, 0, 0])), reason);
    }
    assert_eq!(
        refusal(&round(1_000_000_000_000_001, &[1], 1, &[0, 0, 0])),
        "too many numbers to call: 1000000000000001, and the limit is 1000000000000000"
    );
}
