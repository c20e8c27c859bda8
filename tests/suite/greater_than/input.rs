//! Games as people write them, on the command line and in JSON.

use crate::common::{Run, equiproof, equiproof_with, snapshot};
use crate::greater_than::answer;

fn solve_json(fields: &str) -> Run {
    equiproof_with(&["solve", "-", "--json"], format!(r#"{{"kind": "greater-than", {fields}}}"#))
}

#[test]
fn json_fields_mean_what_the_flags_do() {
    let same = [
        (r#""n": 20, "players": 3"#, "20 --players 3"),
        (
            r#""N": "2e1", "players": 3.0, "goal": "Survive", "ties": "HIGH""#,
            "20 --players 3 --goal survive --ties high",
        ),
        (r#""n": 50, "players": 3, "fraction": 0.29"#, "50 --players 3 --fraction 29%"),
        (r#""n": 50, "players": 2, "fraction": "1/3", "one-lap": false"#, "5e1 --players 2 --fraction 1/3"),
        (r#""n": 50, "players": 2, "fraction": "40 %""#, "50 --players 2 --fraction .4"),
        (r#""n": 20, "players": 3, "calls": [4, 7], "secret": 7"#, "20 --players 3 --calls 4,7 --secret 7"),
        (r#""players": 3, "one-lap": true"#, "--one-lap --players 3"),
        (r#""players": 3, "one_lap": true, "digits": 3"#, "--one-lap --players 3 --digits 3"),
    ];
    for (fields, flags) in same {
        assert_eq!(solve_json(fields).json(), answer(flags), "{fields}");
    }
    let spaced = ["greater-than", "20", "--players", "3", "--calls", "4, 7", "--secret", "7", "--json"];
    assert_eq!(equiproof_with(&spaced, "").json()["scores"][0], 4);
}

#[test]
fn bad_arguments_are_refused_with_their_cause() {
    let bad = [
        ("20 --players 1", "at least 2 players"),
        ("0 --players 3", "no number to call"),
        ("-5 --players 3", "not negative"),
        ("2.5 --players 3", "whole number"),
        ("1e18 --players 3", "too many numbers"),
        ("20 --players 1e18", "too many players"),
        ("20", "--players"),
        ("--players 3", "<N>"),
        ("20 --players 3 --goal win", "neither points nor survive"),
        ("20 --players 3 --ties senior", "neither low nor high"),
        ("20 --players 3 --fraction 40", "between 0 and 1"),
        ("20 --players 3 --fraction -1/3", "between 0 and 1"),
        ("20 --players 3 --fraction 1/0", "zero denominator"),
        ("20 --players 3 --fraction nan", "not a number"),
        ("20 --players 3 --fraction 1e-5000", "too many bits"),
        ("20 --players 3 --calls 8,8,19 --secret 18", "calls must rise"),
        ("20 --players 3 --calls 8,12 --secret 18", "not over"),
        ("20 --players 3 --calls 8,19,20 --secret 18", "after the end"),
        ("20 --players 3 --calls 8,21 --secret 18", "between 1 and 20"),
        ("20 --players 3 --calls 8,19", "--secret"),
        ("20 --players 3 --calls 19 --secret 18 --fraction 1/3", "cannot be used with"),
        ("20 --players 3 --one-lap", "cannot be used with"),
        ("--one-lap --players 1", "at least 2 players"),
        ("--one-lap --players 3 --digits 10001", "limit"),
    ];
    // The lines after the first paragraph are clap's usage notes.
    let messages = bad.map(|(game, reason)| {
        let message = equiproof(&format!("greater-than {game}")).fails(2, reason);
        format!("$ greater-than {game}\n{}\n", message.split("\n\n").next().unwrap().trim_end())
    });
    snapshot!("greater_than/errors", messages.concat());
}

#[test]
fn bad_json_is_refused_with_its_cause() {
    let bad = [
        (r#""players": 3"#, r#"no "n""#),
        (r#""n": 20"#, "missing field `players`"),
        (r#""n": 20, "N": 21, "players": 3"#, "duplicate field"),
        (r#""n": 20, "players": 3, "tie": "low""#, "unknown field `tie`"),
        (r#""n": 1e18, "players": 3"#, "too many numbers"),
        (r#""n": 20, "players": 3, "fraction": "half""#, "not a number"),
        (r#""n": 20, "players": 3, "calls": [19]"#, "needs both"),
        (r#""n": 20, "players": 3, "calls": [19], "secret": 5, "goal": "survive""#, "depend on neither"),
        (r#""n": 20, "players": 3, "secret": 5, "fraction": 0.5"#, "two questions"),
        (r#""n": 20, "players": 3, "digits": 5"#, "goes only with"),
        (r#""n": 20, "players": 3, "one-lap": true"#, r#"leave out "n""#),
        (r#""players": 3, "one-lap": true, "digits": 1e9"#, "too many decimal places"),
    ];
    for (fields, reason) in bad {
        solve_json(fields).fails(2, reason);
    }
}
