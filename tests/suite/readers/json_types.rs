//! The words in which JSON of the wrong type is refused.

use equiproof::{Proof, ReadOptions, read_game, solve};

#[test]
fn a_number_in_the_wrong_place_is_refused_by_its_type() {
    let proof = solve("1 3".parse::<equiproof::Hagar>().unwrap()).unwrap().proof().to_json().unwrap();
    for (number, cause) in [
        ("7", "invalid type: integer `7`, expected a"),
        ("1.5", "invalid type: floating point `1.5`, expected a"),
        ("-0", "invalid type: floating point `-0.0`, expected a"),
        ("25e-1", "invalid type: floating point `2.5`, expected a"),
        ("1e999", "number out of range"),
        ("{}", "invalid type: map, expected a"),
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
fn no_type_of_rust_is_named() {
    let message = Proof::from_json(r#"{"format": "equiproof", "version": {}}"#).unwrap_err().to_string();
    assert!(message.contains("invalid type: map, expected a whole number"), "{message}");
}
