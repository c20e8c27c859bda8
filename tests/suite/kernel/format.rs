//! What all proofs share: one whole JSON document, of a known version, that says nothing twice.

use equiproof::{Error, Proof, check};
use serde_json::json;

use crate::kernel::hagar::one_battalion;
use crate::kernel::{accepted, refusal, verdict, with};

fn unreadable(text: &str) -> String {
    match Proof::from_json(text) {
        Err(Error::Invalid(cause)) => cause.to_string(),
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_proof_is_written_as_it_was_read() {
    let written = accepted(&one_battalion()).proof().to_json().unwrap();
    assert_eq!(serde_json::from_str::<serde_json::Value>(&written).unwrap(), one_battalion());
    let saved_on_windows = format!("\u{feff}{:#}", one_battalion()).replace('\n', "\r\n");
    assert_eq!(check(&Proof::from_json(&saved_on_windows).unwrap()).unwrap().proof().to_json().unwrap(), written);
}

#[test]
fn a_proof_is_whole_and_alone() {
    let text = one_battalion().to_string();
    assert_eq!(unreadable(" \n"), "the proof is empty");
    for length in 1..text.len() {
        assert!(unreadable(&text[..length]).starts_with("the proof is truncated"), "{length}");
    }
    assert!(unreadable(&format!("{text}{text}")).contains("trailing characters"));
}

#[test]
fn no_key_is_repeated_unknown_or_missing() {
    let text = one_battalion().to_string();
    for (key, value) in [("value", "\"3\""), ("battalions", "2"), ("version", "1"), ("lottery", "[]")] {
        let twice = text.replace(&format!("\"{key}\""), &format!("\"{key}\":{value},\"{key}\""));
        assert!(unreadable(&twice).contains(&format!("duplicate field `{key}`")));
        let extra = text.replace(&format!("\"{key}\""), &format!("\"note\":0,\"{key}\""));
        assert!(unreadable(&extra).contains("unknown field `note`"));
    }
    assert!(refusal(&with(&one_battalion(), "/evidence", json!({}))).contains("missing field `lottery`"));
}

#[test]
fn the_header_must_be_known() {
    let faults = [
        ("/format", json!("vipr"), "the format is \"vipr\", not \"equiproof\""),
        ("/version", json!(2), "the proof has format version 2, and this release reads version 1"),
        ("/argument", json!("trust me"), "the proof uses the unknown argument \"trust me\""),
        ("/argument", json!(null), "the proof names no argument"),
    ];
    for (pointer, value, cause) in faults {
        assert_eq!(refusal(&with(&one_battalion(), pointer, value)), cause);
    }
}

#[test]
fn numbers_are_spelled_out_in_strings() {
    let faults = [
        (json!("1/0"), "zero denominator"),
        (json!("-48/-17"), "is not a number"),
        (json!("1e3"), "has an exponent"),
        (json!(3), "expected a number in a string"),
    ];
    for (value, cause) in faults {
        assert!(refusal(&with(&one_battalion(), "/claim/value", value)).contains(cause), "{cause}");
    }
}

#[test]
fn a_message_quotes_only_the_start_of_a_long_text() {
    let message = |length: usize| refusal(&with(&one_battalion(), "/argument", json!("x".repeat(length))));
    assert!(message(60).ends_with(&format!("\"{}\"", "x".repeat(60))));
    assert!(message(61).ends_with(&format!("\"{}\"…", "x".repeat(60))));
}

#[test]
fn a_place_does_not_change_the_kind_of_error() {
    let placed = verdict(&with(&one_battalion(), "/claim/attack", json!([]))).unwrap_err().at("a.json");
    assert!(matches!(placed, Error::Rejected(step) if step.to_string() == "a.json: the attack has 0 entries, not 4"));
}
