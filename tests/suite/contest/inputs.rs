//! The readers of `.in` files.

use equiproof::contest::Problem;
use equiproof::{CallTies, Goal, Majority};

use crate::common::snapshot;

fn problem(kind: &str) -> Problem {
    match kind {
        "hagar" => Problem::hagar(1),
        "pirates" => Problem::pirates(Majority::Strict, false, None),
        "greater-than" => Problem::greater_than(Goal::Points, CallTies::Low),
        _ => Problem::matrix(),
    }
}

fn answer(problem: &Problem, input: &[u8]) -> String {
    problem.solve(input).and_then(|solution| solution.text()).unwrap_or_else(|error| format!("error: {error}\n"))
}

#[test]
fn inputs_as_people_save_them() {
    let samples = [
        ("hagar", "4\n1 3 4 8\n", "48/17\n"),
        ("pirates", "4 100\n", "98 0 1 1\n"),
        ("matrix", "2 2\n3 -1\n-2 1\n", "1/7\n"),
    ];
    let changes = [
        ("\n", "\r\n"),
        ("\n", "\r"),
        ("\n", " \n\n"),
        ("\n", " "),
        (" ", "\t"),
        (" ", ", "),
        (" ", "\u{a0}"),
        ("-", "−"),
    ];
    for (kind, clean, expected) in samples {
        let utf16 = "\u{feff}".encode_utf16().chain(clean.encode_utf16()).flat_map(u16::to_le_bytes).collect();
        let texts = changes.map(|(old, new)| clean.replace(old, new).into_bytes());
        for input in texts.into_iter().chain([utf16, format!("\u{feff}{}", clean.trim_end()).into_bytes()]) {
            assert_eq!(answer(&problem(kind), &input), expected, "{input:?}");
        }
    }
    let latin = problem("hagar").with_encoding("windows-1252").unwrap();
    assert_eq!(answer(&latin, b"2\n3\xa06\n"), "2\n");
}

#[test]
fn bad_inputs_say_where_and_why() {
    let bad = [
        ("hagar", " \n"),
        ("hagar", "1 3 4 8"),
        ("hagar", "0"),
        ("hagar", "2.5\n1 2"),
        ("hagar", "2\n1 -2"),
        ("hagar", "2\n1,5 2,5"),
        ("hagar", "{1, 2"),
        ("hagar", "1e30\n1"),
        ("pirates", "5"),
        ("pirates", "5 1.000"),
        ("pirates", "5 1,000"),
        ("pirates", "5 -1"),
        ("pirates", "1000001 1"),
        ("greater-than", "20 1"),
        ("greater-than", "1e12 3"),
        ("greater-than", "20 three"),
        ("matrix", "2 2\n1 2\n3"),
        ("matrix", "2 2\n1 2 3"),
        ("matrix", "2 3\n1 2\n3 4\n5 6"),
        ("matrix", "2 2\n1 2\nnan 4"),
        ("matrix", "0 2"),
        ("matrix", "1000000 1000000\n1"),
    ];
    let told = bad.map(|(kind, input)| format!("{kind} {input:?}\n{}", answer(&problem(kind), input.as_bytes())));
    assert!(told.iter().all(|entry| entry.contains("\nerror: ")), "{told:?}");
    snapshot!("contest/bad_inputs", told.join("\n"));
}
