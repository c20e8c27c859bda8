//! The arguments about Greater Than, and the rules of its games.

mod calls;
mod one_lap;
mod round;

use equiproof::{BigInt, BigRational, CallTies, Error, Goal, GreaterThan, OneLap, Verified};
use serde_json::{Value, json};

use crate::common::numbers::number;
use crate::kernel::{accepted, refusal, rejection, with};

fn game(n: u64, players: u64, goal: &str, ties: &str, question: Value) -> Value {
    json!({"n": n, "players": players, "goal": goal, "ties": ties, "question": question})
}

/// Every field of the answer, with its numbers as text.
fn fields(verified: &Verified) -> Value {
    serde_json::from_str(&verified.to_json(&Default::default(), false).unwrap()).unwrap()
}

#[test]
fn the_size_of_a_game_is_validated() {
    for proof in [calls::twelve(), calls::two_fifths(), round::five_calls()] {
        assert_eq!(refusal(&with(&proof, "/game/n", json!(0))), "there is no number to call: N must be at least 1");
        let seated = |players: u64| with(&proof, "/game/players", json!(players));
        assert_eq!(refusal(&seated(1)), "the game needs at least 2 players, not 1");
        assert_eq!(refusal(&seated(1_000_001)), "too many players: 1000001, and the limit is 1000000");
    }
    let crowded = with(&round::five_calls(), "/game/players", json!(1_000_000));
    assert_eq!(rejection(&crowded), "the list of scores has 3 entries, not 1000000");
    for proof in [calls::twelve(), calls::two_fifths()] {
        let sized = |n: u64| with(&proof, "/game/n", json!(n));
        assert_eq!(rejection(&sized(10_000_000)), "the list of calls has 12 entries, not 10000000");
        assert_eq!(refusal(&sized(10_000_001)), "too many numbers to call: 10000001, and the limit is 10000000");
    }
}

#[test]
fn a_fraction_is_validated() {
    let with_fraction = |text: &str| with(&calls::two_fifths(), "/game/question/fraction", json!(text));
    for outside in ["-1/1000", "1001/1000"] {
        assert_eq!(
            refusal(&with_fraction(outside)),
            format!("the fraction is {outside}, but a share of what is left lies between 0 and 1")
        );
    }
    let near_two_fifths = |bits: u32| {
        let denom: BigInt = BigInt::from(1) << (bits - 1);
        with_fraction(&BigRational::new((&denom * 2 / 5) | BigInt::from(1), denom).to_string())
    };
    accepted(&near_two_fifths(4096));
    assert_eq!(refusal(&near_two_fifths(4097)), "too many bits in the fraction: 4097, and the limit is 4096");
}

#[test]
fn each_argument_answers_only_its_own_question() {
    let proofs = [
        (calls::twelve(), "the best calls"),
        (calls::two_fifths(), "the worth of a fraction"),
        (round::five_calls(), "the scores of a round"),
    ];
    for (proof, own) in &proofs {
        for (other, asked) in proofs.iter().filter(|(_, asked)| asked != own) {
            assert_eq!(
                rejection(&with(proof, "/game", other["game"].clone())),
                format!("the game asks for {asked}, which this argument does not prove")
            );
        }
    }
}

#[test]
fn unknown_fields_are_refused() {
    for proof in [calls::twelve(), calls::two_fifths(), round::five_calls(), one_lap::wide()] {
        for part in ["game", "claim", "evidence"] {
            let mut changed = proof.clone();
            changed[part]["extra"] = json!(1);
            assert!(refusal(&changed).contains("unknown field `extra`"), "{changed}");
        }
    }
}

#[test]
fn the_constructors_validate() {
    let twelve = || GreaterThan::new(12, 3).unwrap();
    let refused = [
        (GreaterThan::new(0, 2).err(), "there is no number to call"),
        (GreaterThan::new(5, 1).err(), "at least 2 players"),
        (twelve().with_fraction(number("3/2")).err(), "between 0 and 1"),
        (twelve().with_fraction(BigRational::new_raw(1.into(), 0.into())).err(), "zero denominator"),
        (twelve().with_round([3, 2], 2).err(), "calls must rise"),
        (OneLap::new(1).err(), "at least 2 players"),
        (OneLap::new(2).unwrap().with_digits(10_001).err(), "too many decimal places"),
    ];
    for (error, reason) in refused {
        assert!(error.as_ref().is_some_and(|error| error.to_string().contains(reason)), "{reason}: {error:?}");
    }
}

#[track_caller]
fn difference(proof: &Value, game: impl Into<equiproof::Game>) -> Option<String> {
    accepted(proof).confirm_game(&game.into()).err().map(|error| {
        assert!(matches!(error, Error::Rejected(_)), "{error:?}");
        error.to_string().replace("the proof is about another game: ", "").replace(" in the given game", "")
    })
}

#[test]
fn a_proof_is_tied_to_its_game() {
    let new = |n, players| GreaterThan::new(n, players).unwrap();
    let fraction = |text| new(12, 3).with_fraction(number(text)).unwrap();
    let played = |calls: &[u64], secret| new(20, 3).with_round(calls.iter().copied(), secret).unwrap();
    let (best, folk, round) = (calls::twelve(), calls::two_fifths(), round::five_calls());
    let games = [
        (&best, new(12, 3), None),
        (&best, new(13, 3), Some("N is 12 in the proof, but 13")),
        (&best, new(12, 4), Some("the number of players is 3 in the proof, but 4")),
        (&best, new(12, 3).with_goal(Goal::Survive), Some("the goal is points in the proof, but survive")),
        (&best, new(12, 3).with_ties(CallTies::High), Some("the tie rule is low in the proof, but high")),
        (&best, fraction("2/5"), Some("the question is the best calls in the proof, but the worth of a fraction")),
        (&folk, fraction("2/5"), None),
        (&folk, fraction("1/5"), Some("the fraction is 2/5 in the proof, but 1/5")),
        (&round, played(&[8, 12, 15, 17, 19], 18), None),
        (&round, played(&[8, 12, 15, 17, 19], 19), Some("the secret is 18 in the proof, but 19")),
        (&round, played(&[8, 12, 15, 17, 20], 18), Some("call 5 is 19 in the proof, but 20")),
        (&round, played(&[8, 18], 18), Some("call 2 is 12 in the proof, but 18")),
    ];
    for (proof, game, expected) in games {
        assert_eq!(difference(proof, game).as_deref(), expected);
    }

    let lap = |players, digits| OneLap::new(players).unwrap().with_digits(digits).unwrap();
    let games = [
        (lap(3, 0), None),
        (lap(4, 0), Some("the number of players is 3 in the proof, but 4")),
        (OneLap::new(3).unwrap(), Some("the number of decimal places is 0 in the proof, but 12")),
    ];
    for (game, expected) in games {
        assert_eq!(difference(&one_lap::wide(), game).as_deref(), expected);
    }
}
