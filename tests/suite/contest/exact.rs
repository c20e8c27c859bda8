//! An answer that is a whole number or a fraction allows no error, unless one was asked for.

use equiproof::contest::Outcome::{Accepted, JuryFault, WrongAnswer};
use equiproof::contest::Problem;

use super::Folder;
use super::judge::assert_judged;

const RULES: &str = "def game(n): return rules(1, end(n))";

#[test]
fn a_near_miss_is_wrong_in_every_kind_but_hagar() {
    let cases = [
        ("matrix", "1 1 17992743971270", "17992743971270", "17992743980000"),
        ("matrix", "2 2 3 -1 -2 1", "1/7", "0.142857142857"),
        ("matrix", "1 1 0", "0", "1e-10"),
        ("greater-than --goal survive", "20 3", "13/20", "0.6500000001"),
        ("pirates --ties random", "6 100", "95 0 1 4/3 4/3 4/3", "95 0 1 1.3333333333 4/3 4/3"),
        ("game.star", "17992743971270", "17992743971270", "17992743980000"),
    ];
    for (kind, input, answer, near) in cases {
        let files = [("in", input), ("ans", answer), ("1.in", input), ("1.ans", near), ("game.star", RULES)];
        let folder = Folder::with(&files);
        folder.write("feedback/.keep", "");
        assert_judged(&folder, kind, answer.as_bytes(), Accepted, "exact");
        assert_judged(&folder, kind, near.as_bytes(), WrongAnswer, "no tolerance was given");
        for asked in ["--tolerance 1e-9", "--as decimal"] {
            assert_judged(&folder, &format!("{kind} {asked}"), near.as_bytes(), Accepted, "off by");
        }
        let kattis = format!("judge --protocol kattis {kind} in ans feedback float_tolerance 1e-9");
        assert_eq!(folder.run_with(&kattis, near).code, 42);
    }
    assert_eq!(Problem::hagar(1).judge(b"{2, 2}", b"1.0000000001", b"1").outcome, Accepted);
}

#[test]
fn only_a_stored_decimal_may_be_rounded() {
    let (matrix, seventh) = (Problem::matrix(), b"2 2 3 -1 -2 1");
    assert_eq!(matrix.judge(seventh, b"0.1428571429", b"0.142857142857").outcome, Accepted);
    assert_eq!(matrix.judge(seventh, b"0.1428571429", b"1/7").outcome, WrongAnswer);
    assert_eq!(matrix.judge(seventh, b"1/7", b"142857142857/1000000000000").outcome, JuryFault);
    assert_eq!(matrix.grade(seventh, b"0.1428571429").unwrap().outcome, WrongAnswer);
    assert_eq!(matrix.grade(b"1 1 1/4", b"0.250").unwrap().outcome, Accepted);

    let folder = Folder::with(&[("1.in", "1 1 17992743971270"), ("1.ans", "17992743980000")]);
    for (flags, code, told) in [
        ("--compare", 1, "rejected: expected 17992743971270"),
        ("", 1, "the stored answer is wrong"),
        ("--compare --tolerance 1e-9", 0, "accepted: off by 8.73e3"),
    ] {
        let run = folder.run(&format!("answers matrix 1.in {flags}"));
        assert!(run.code == code && run.stdout.contains(told), "{run:?}");
    }
}
