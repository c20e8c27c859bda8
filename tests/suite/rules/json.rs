//! Starlark turns on serde_json's `arbitrary_precision`. Every message here is the one that is given without it.

use std::fs;

use equiproof::{Proof, ReadOptions, read_game, solve};

use crate::project::files_in;

const DISGUISED: &str = r#"{"$serde_json::private::Number": "1"}"#;

#[test]
fn a_number_in_the_wrong_place_is_refused_in_the_same_words() {
    let proof = solve("1 3".parse::<equiproof::Hagar>().unwrap()).unwrap().proof().to_json().unwrap();
    for (number, cause) in [
        ("7", "invalid type: integer `7`, expected a"),
        ("1.5", "invalid type: floating point `1.5`, expected a"),
        ("-0", "invalid type: floating point `-0.0`, expected a"),
        ("25e-1", "invalid type: floating point `2.5`, expected a"),
        ("1e999", "number out of range"),
        (DISGUISED, "invalid type: map, expected a"),
    ] {
        let game = format!("{{\"kind\": \"matrix\",\n\"title\": {number}, \"payoffs\": [[1]]}}");
        let errors = [
            read_game(&game, &ReadOptions::default()).unwrap_err(),
            Proof::from_json(&proof.replacen("\"3\"", number, 1)).unwrap_err(),
            Proof::from_json(&proof.replacen("\"equiproof\"", number, 1)).unwrap_err(),
        ];
        assert!(errors.iter().all(|error| error.to_string().contains(cause)), "{number}: {errors:?}");
    }
}

#[test]
fn a_map_never_passes_for_a_number() {
    let game = format!(r#"{{"kind": "hagar", "gold": [{DISGUISED}]}}"#);
    let message = read_game(&game, &ReadOptions::default()).unwrap_err().to_string();
    assert!(message.contains("is not a number"), "{message}");
    let message = Proof::from_json(&format!(r#"{{"format": "equiproof", "version": {DISGUISED}}}"#)).unwrap_err();
    assert!(message.to_string().contains("invalid type: map, expected a whole number"), "{message}");
}

/// These are the ways to read a value of no known type, which is all that the feature changes.
#[test]
fn no_reader_takes_a_value_of_unknown_type() {
    for path in ["src/kernel", "src/import", "src/audit/claims"].into_iter().flat_map(|folder| files_in(folder, "rs")) {
        let text = fs::read_to_string(&path).unwrap();
        if path.ends_with("kernel/message.rs") {
            assert!(!text.contains("Deserialize"), "a message is only ever written");
            continue;
        }
        for way in ["deserialize_any", "serde(flatten", "serde(untagged", "serde(tag", "serde_json::Value"] {
            assert!(!text.contains(way), "{} has {way}", path.display());
        }
    }
}
