//! Proofs and games that were stored with a release open in every later one.
//!
//! Nothing in tests/stored/ is ever regenerated. Beside each proof X.proof lie its answer and its game.

use std::fs;

use serde_json::Value;

use crate::common::equiproof_with;
use crate::project::files_in;

#[test]
fn stored_proofs_still_prove_their_answers_about_their_games() {
    let mut arguments = Vec::new();
    for proof in files_in("tests/stored", "proof") {
        let games = ["json", "csv", "nfg", "efg", "txt", "star"].map(|extension| proof.with_extension(extension));
        let game = games.iter().find(|game| game.exists()).unwrap();
        let check = ["check", proof.to_str().unwrap(), "--json", "--game", game.to_str().unwrap()];
        let answer = equiproof_with(&check, "").json();
        let read = |path| serde_json::from_str::<Value>(&fs::read_to_string(path).unwrap()).unwrap();
        // An answer may gain fields, and must keep those that it had.
        for (field, value) in read(proof.with_extension("answer")).as_object().unwrap() {
            assert_eq!(&answer[field], value, "{field} of {}", proof.display());
        }
        arguments.push(read(proof)["argument"].to_string());
    }
    arguments.sort();
    arguments.dedup();
    assert_eq!(arguments.len(), 23, "each argument has a stored proof: {arguments:?}");
}
