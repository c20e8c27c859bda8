//! `equiproof audit`, as a user runs it.

use serde_json::{Value, json};

use crate::common::{equiproof, equiproof_with, snapshot};

const INSPECTION: &str = "examples/games/inspection.nfg";

/// The text and the claims in JSON of an audit that fails.
fn failing(game: &str) -> (String, Value) {
    let command = format!("audit tests/cases/{game} tests/cases/{}.claims", game.split('.').next().unwrap());
    let [text, json] = [equiproof(&command), equiproof(&format!("{command} --json"))];
    assert_eq!((text.code, json.code), (1, 1), "{text:?}");
    (text.stdout, serde_json::from_str::<Value>(&json.stdout).unwrap()["claims"].take())
}

fn verdict(claim: &Value) -> Value {
    json!([claim["equilibrium"], claim["regrets"]])
}

#[test]
fn play_off_the_path_matters() {
    let (text, claims) = failing("unreached_infoset.efg");
    assert_eq!(verdict(&claims[0]), json!([true, ["0", "0"]]));
    assert!(claims[1]["error"].as_str().unwrap().contains("all zero") && claims[1].get("equilibrium").is_none());
    assert_eq!(verdict(&claims[2]), json!([false, ["1", "0"]]));
    snapshot!("audit/unreached_infoset", text);
}

#[test]
fn one_wrong_probability_in_poker() {
    let (text, claims) = failing("three_card_poker.efg");
    assert_eq!(verdict(&claims[0]), json!([true, ["0", "0"]]));
    assert_eq!(claims[0]["payoffs"], json!(["-1/18", "1/18"]));
    assert_eq!(verdict(&claims[1]), json!([false, ["1/6", "0"]]));
    snapshot!("audit/three_card_poker", text);
}

#[test]
fn rounded_output_of_three_players() {
    let (text, claims) = failing("three_players.nfg");
    assert_eq!([verdict(&claims[0]), verdict(&claims[1])], [0; 2].map(|_| json!([true, ["0", "0", "0"]])));
    assert_eq!((&claims[2]["equilibrium"], &claims[2]["regrets"][1]), (&json!(false), &json!("1/2500000")));
    snapshot!("audit/three_players", text);

    let command = "audit tests/cases/three_players.nfg tests/cases/three_players.claims --json --tolerance";
    let lenient = &equiproof(&format!("{command} 1/2500000")).json()["claims"][2];
    assert_eq!((&lenient["equilibrium"], &lenient["exact"]), (&json!(true), &json!(false)));
    assert_eq!(equiproof(&format!("{command} 1/2500001")).code, 1);
}

#[test]
fn every_field_of_the_json() {
    let claims = "Gambit\nNE,1,0,0,1\nNE,1,0\nNE,0.714,0.285,0.429,0.571\n";
    snapshot!("audit/json", equiproof_with(&["audit", INSPECTION, "-", "--json"], claims).stdout);
    snapshot!("audit/text", equiproof_with(&["audit", INSPECTION, "-", "--tolerance", "0.01"], claims).stdout);
}

#[test]
fn offered_equilibria_are_stored_as_proofs_of_that_game() {
    let folder = tempfile::tempdir().unwrap();
    let proofs = folder.path().join("proofs");
    let command = format!("audit {INSPECTION} examples/games/inspection.claims --proofs {}", proofs.display());
    assert_eq!(equiproof(&command).code, 1);
    assert_eq!(std::fs::read_dir(&proofs).unwrap().count(), 1);
    let answer = equiproof(&format!("check {}/claim-3.json --game {INSPECTION} --json", proofs.display())).json();
    assert_eq!(answer["strategies"], json!([["5/7", "2/7"], ["3/7", "4/7"]]));
}

#[test]
fn labels_cannot_steer_the_terminal() {
    let game = r#"{"kind": "matrix", "players": ["a\u001b[31m", "b"], "labels": [["x", "y\n\u009b"], []],
        "payoffs": [[0], [1]]}"#;
    let claims = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&claims, "NE,1,0,1").unwrap();
    for flag in ["--full", "--json"] {
        let run = equiproof_with(&["audit", "-", claims.path().to_str().unwrap(), flag], game);
        assert!(run.code == 1 && run.stdout.contains('y') && !run.stdout.contains(['\u{1b}', '\u{9b}']), "{run:?}");
        assert!(!run.stdout.contains("y\n"), "{run:?}");
    }
}

#[test]
fn bad_usage_exits_with_2() {
    let claims = "examples/games/inspection.claims";
    let forgetful =
        "EFG 2 R \"\" { \"A\" }\np \"\" 1 1 \"\" { \"a\" \"b\" } 0\np \"\" 1 1 0\nt \"\" 0\nt \"\" 0\nt \"\" 0";
    let messages = [
        (format!("{INSPECTION} -"), "", "there is no claim"),
        (format!("{INSPECTION} {INSPECTION}"), "", "there is no claim"),
        (format!("{INSPECTION} -"), "[[1, 0], [0,", "ends inside a bracket"),
        (format!("{INSPECTION} missing.claims"), "", "cannot be read"),
        (format!("{INSPECTION} {claims} --tolerance -1e-9"), "", "cannot be negative"),
        ("- -".into(), "", "not both"),
        (format!("- {claims}"), r#"{"kind": "hagar", "gold": [1, 2]}"#, "for tables and trees"),
        (format!("- {claims}"), forgetful, "lacks perfect recall"),
        ("tests/cases/three_players.nfg examples/games/three_by_two.claims".into(), "", "the game has 3"),
    ]
    .map(|(arguments, stdin, reason)| {
        equiproof_with(&["audit"].into_iter().chain(arguments.split(' ')).collect::<Vec<_>>(), stdin).fails(2, reason)
    });
    snapshot!("audit/errors", messages.concat());
}
