//! Any text is refused as a proof, or rejected, or can be told and stored.
#![no_main]

use equiproof::{Output, Proof, Style, check};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(verified) = Proof::from_json(text).and_then(|proof| check(&proof)) else { return };
    verified.explain(Output::Html, &Style::default()).unwrap();
    let stored = verified.proof().to_json().unwrap();
    assert_eq!(check(&Proof::from_json(&stored).unwrap()).unwrap().answer(), verified.answer());
});
