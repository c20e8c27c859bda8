//! Proofs and games that were stored with a release open in every later one.
//!
//! Nothing in tests/stored/ is ever regenerated. Beside each proof X.proof lie its answer, its game, and any flags to read that with.

use std::fs;

use equiproof::read_number;
use num_traits::Signed;
use serde_json::Value;

use crate::common::equiproof_with;
use crate::project::files_in;

/// Whether they are equal, but that a stored decimal may have gained places.
fn agrees(now: &Value, stored: &Value) -> bool {
    match (now, stored) {
        (Value::Array(now), Value::Array(stored)) => {
            now.len() == stored.len() && now.iter().zip(stored).all(|(now, stored)| agrees(now, stored))
        }
        (Value::Object(now), Value::Object(stored)) => {
            now.len() == stored.len()
                && stored.iter().all(|(name, it)| now.get(name).is_some_and(|now| agrees(now, it)))
        }
        (Value::String(now), Value::String(stored)) if now != stored => {
            stored.split_once('.').is_some_and(|(_, places)| {
                let [now, stored, half_unit] =
                    [now, stored, &format!("5e-{}", places.len() + 1)].map(|it| read_number(it).unwrap());
                (now - stored).abs() <= half_unit
            })
        }
        _ => now == stored,
    }
}

#[test]
fn stored_proofs_still_prove_their_answers_about_their_games() {
    let mut arguments = Vec::new();
    for proof in files_in("tests/stored", "proof") {
        let games = ["json", "csv", "nfg", "efg", "txt", "star", "py", "prism", "drn"]
            .map(|extension| proof.with_extension(extension));
        let mut check = vec!["check", proof.to_str().unwrap(), "--json"];
        // Only a repeated table at one discount has no file of its own.
        let game = games.iter().find(|game| game.exists());
        assert!(game.is_some() || proof.ends_with("repeated.proof"), "{} has no game", proof.display());
        check.extend(game.iter().flat_map(|game| ["--game", game.to_str().unwrap()]));
        let flags = fs::read_to_string(proof.with_extension("flags")).unwrap_or_default();
        check.extend(flags.split_whitespace());
        let answer = equiproof_with(&check, "").json();
        let read = |path| serde_json::from_str::<Value>(&fs::read_to_string(path).unwrap()).unwrap();
        // An answer may gain fields, and must keep those that it had.
        for (field, value) in read(proof.with_extension("answer")).as_object().unwrap() {
            assert!(agrees(&answer[field], value), "{field} of {}: {}", proof.display(), answer[field]);
        }
        arguments.push(read(proof)["argument"].to_string());
    }
    arguments.sort();
    arguments.dedup();
    assert_eq!(arguments.len(), 31, "each argument has a stored proof: {arguments:?}");
}
