//! The kernel alone: proofs in JSON go in, and a verdict comes out. No solver runs here.

mod all_equilibria;
mod format;
mod greater_than;
mod hagar;
mod memory;
mod pirates;
mod table;
mod tree;
mod tree_refinements;

use equiproof::{Error, Proof, Verified, check};
use serde_json::{Value, json};

pub(crate) fn proof(argument: &str, game: Value, claim: Value, evidence: Value) -> Value {
    json!({"format": "equiproof", "version": 1, "argument": argument, "game": game, "claim": claim, "evidence": evidence})
}

/// A copy of the proof with the value at a JSON pointer, such as `/claim/value`, replaced.
pub(crate) fn with(proof: &Value, pointer: &str, value: Value) -> Value {
    let mut changed = proof.clone();
    *changed.pointer_mut(pointer).unwrap_or_else(|| panic!("no {pointer}")) = value;
    changed
}

pub(crate) fn verdict(proof: &Value) -> Result<Verified, Error> {
    check(&Proof::from_json(&proof.to_string())?)
}

#[track_caller]
pub(crate) fn accepted(proof: &Value) -> Verified {
    verdict(proof).unwrap()
}

/// The message with which a step of the proof fails.
#[track_caller]
pub(crate) fn rejection(proof: &Value) -> String {
    match verdict(proof) {
        Err(Error::Rejected(step)) => step.to_string(),
        other => panic!("not a rejection: {other:?}"),
    }
}

/// The message with which the proof is refused as malformed, unsupported or past a limit.
#[track_caller]
pub(crate) fn refusal(proof: &Value) -> String {
    match verdict(proof) {
        Err(Error::Invalid(cause) | Error::Limit(cause) | Error::Unsupported(cause)) => cause.to_string(),
        other => panic!("not a refusal: {other:?}"),
    }
}

/// Each case puts a value at a pointer, and names the code and a part of the message with which that is rejected.
#[track_caller]
pub(crate) fn assert_rejects(sound: &Value, cases: &[(&str, Value, &str, &str)]) {
    accepted(sound);
    for (pointer, value, code, reason) in cases {
        match verdict(&with(sound, pointer, value.clone())) {
            Err(Error::Rejected(step)) => {
                assert!(
                    step.code() == *code && step.to_string().contains(reason),
                    "{pointer}: {}: {step}",
                    step.code()
                );
            }
            other => panic!("{pointer} = {value} is not rejected: {other:?}"),
        }
    }
}
