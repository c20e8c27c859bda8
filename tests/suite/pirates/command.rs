//! The command's flags, the same games in JSON, and bad input.

use serde_json::{Value, json};

use crate::common::{Run, equiproof, equiproof_with, snapshot};

fn answer(arguments: &str) -> Value {
    equiproof(&format!("pirates {arguments} --json")).json()
}

fn solve_json(fields: &str) -> Run {
    equiproof_with(&["solve", "-", "--json"], format!(r#"{{"kind": "pirates", {fields}}}"#))
}

#[test]
fn the_json_answer() {
    assert_eq!(
        equiproof("pirates 2 100 --json").ok().trim_end(),
        r#"{"kind":"pirates","verified":true,"shares":[null,"100"],"unique":true}"#
    );
    assert_eq!(
        answer("4 100 --offer 1,33,33,33"),
        json!({
            "kind": "pirates", "verified": true, "shares": ["98", "0", "1", "1"], "unique": true,
            "votes": [true, false, true, true], "passes": true, "could_keep": "98",
        })
    );
}

#[test]
fn each_flag_and_its_json_field_set_the_same_rule() {
    for (flags, fields, shares) in [
        ("--ties senior", r#""ties": "senior""#, "97 0 1 2 0"),
        ("--ties Junior", r#""ties": " JUNIOR ""#, "97 0 1 0 2"),
        ("--ties random", r#""ties": "random""#, "97 0 1 1 1"),
        ("--ties cautious", r#""ties": "cautious""#, "97 0 1 0 0"),
        ("--merciful", r#""merciful": true"#, "100 0 0 0 0"),
        ("--majority strict", r#""majority": "Strict", "votes": null"#, "97 0 1 2 0"),
        ("--majority half", r#""majority": "half""#, "98 0 1 0 1"),
        ("--majority 1/2", r#""majority": 0.5"#, "98 0 1 0 1"),
        ("--majority 50%", r#""majority": "50 %""#, "98 0 1 0 1"),
        ("--votes 1,2,3,4,4", r#""votes": [1, 2, 3, 4, 4]"#, "100 0 0 0 0"),
    ] {
        let typed = answer(&format!("5 100 {flags}"));
        assert_eq!(typed["shares"], json!(shares.split(' ').collect::<Vec<_>>()), "{flags}");
        assert_eq!(solve_json(&format!(r#""count": 5, "coins": 1e2, {fields}"#)).json(), typed, "{fields}");
    }
}

#[test]
fn offers_as_people_type_them() {
    equiproof_with(&["pirates", "4", "100", "--offer", "1,,33,33,33"], "").fails(2, "entry 2");
    for offer in [
        "1, 33, 33, 33",
        "1, 33 33 33",
        "1 33 33 33",
        "{1,33,33,33}",
        "[1; 33; 33; 33]",
        "1,33,33,33,",
        "1.0,33,33,3.3e1\r\n",
    ] {
        let answer = equiproof_with(&["pirates", "4", "100", "--json", "--offer", offer], "").json();
        assert_eq!(answer["votes"], json!([true, false, true, true]), "{offer:?}");
    }
}

#[test]
fn the_fast_path_says_that_it_is_unverified() {
    let fast = answer("6 100 --ties random --fast --digits 2");
    assert_eq!(fast["verified"], false);
    assert_eq!(fast["shares"], json!(["95.00", "0.00", "1.00", "1.33", "1.33", "1.33"]));
    let text = equiproof("pirates 4 100 --offer 1,33,33,33 --fast").ok();
    assert!(text.contains("\n\nUnverified") && text.contains("Votes: yes, no, yes, yes"), "{text}");
}

#[test]
fn a_stored_proof_gives_the_same_answer() {
    for game in ["500 100 --majority half", "6 100 --ties random --offer 90,2,2,2,2,2"] {
        let proof = equiproof(&format!("pirates {game} --proof -")).ok();
        assert_eq!(equiproof_with(&["check", "-", "--json"], proof).json(), answer(game));
    }
}

#[test]
fn bad_arguments_are_refused_with_their_cause() {
    let bad = [
        ("0 100", "no pirates"),
        ("-5 100", "not negative"),
        ("5 99.5", "whole number"),
        ("5 nan", "not a number"),
        ("1e18 100", "too many pirates"),
        ("5 1e19", "too many coins"),
        ("5 1e999999999", "exponent"),
        ("5 100 --offer 50,50", "length 2"),
        ("5 100 --offer 97,0,1,2,1", "sums to 101"),
        ("3 100 --offer -1,100,1", "entry 1"),
        ("5 100 --majority 0", "above 0"),
        ("5 100 --majority 60", "at most 1"),
        ("5 100 --majority -1/2", "above 0"),
        ("5 100 --majority 1/0", "not strict, half or a share"),
        ("5 100 --majority 1e-30", "18 digits"),
        ("5 100 --votes 1,2,2", "length 3"),
        ("3 100 --votes 3,2,1", "a crew of 1 cannot need 3"),
        ("3 100 --votes 1,2,2 --majority half", "cannot be used with"),
        ("5 100 --ties eldest", "senior, junior, random, cautious"),
    ];
    let messages = bad.map(|(arguments, reason)| {
        let message = equiproof(&format!("pirates {arguments}")).fails(2, reason);
        format!("$ pirates {arguments}\n{}\n", message.lines().next().unwrap())
    });
    snapshot!("pirates/errors", messages.concat());
}

#[test]
fn bad_json_is_refused_with_its_cause() {
    for (fields, reason) in [
        (r#""count": 5"#, "coins"),
        (r#""count": 5, "coins": -1"#, "not negative"),
        (r#""count": 1e18, "coins": 1"#, "too many pirates"),
        (r#""count": 5, "coins": 9, "tie": "junior""#, "unknown field"),
        (r#""count": 5, "coins": 9, "ties": "low""#, "not senior, junior, random or cautious"),
        (r#""count": 5, "coins": 9, "majority": [2, 3]"#, "not strict, half or a share"),
        (r#""count": 1, "coins": 9, "majority": "half", "votes": [1]"#, "give one"),
        (r#""count": 2, "coins": 9, "votes": []"#, "length 0"),
        (r#""count": 2, "coins": 9, "offer": [4, 4]"#, "sums to 8"),
    ] {
        solve_json(fields).fails(2, reason);
    }
}
