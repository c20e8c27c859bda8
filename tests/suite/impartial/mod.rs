//! Sums of impartial games: Grundy numbers, octal games and their periods.

mod listed;
mod octal;
mod rejections;

use equiproof::rules::{Dialect, RulesFile, Unfolding};
use equiproof::{Game, Output, Result, Style, Verified, solve};

use crate::common::{equiproof, equiproof_with, snapshot};

fn unfolded(text: &str, options: &Unfolding) -> Result<Game> {
    RulesFile::new(text, Dialect::Python)?.unfold(&[], options)
}

/// The game of a file that has these lines, and whose `game` returns this.
fn solved(lines: &str, returned: &str) -> Result<Verified> {
    solve(unfolded(&format!("{lines}\ndef game(): return {returned}"), &Unfolding::default())?)
}

#[test]
fn derivations() {
    for name in ["kayles", "unequal_split"] {
        snapshot!(format!("impartial/{name}"), equiproof(&format!("solve examples/rules/{name}.py --steps")).ok());
    }
}

#[test]
fn an_empty_start_is_lost_and_can_be_told() {
    for moves in ["lambda position: []", "octal('0.0')"] {
        let verified = solved("", &format!("impartial([], {moves})")).unwrap();
        assert!(verified.explain(Output::Html, &Style::default()).unwrap().contains("The second player wins"));
    }
}

#[test]
fn a_contest_s_answer_is_the_value() {
    let folder = tempfile::tempdir().unwrap();
    let (rules, input) = (folder.path().join("strip.py"), folder.path().join("1.in"));
    std::fs::write(&rules, "def game(length): return impartial([length], octal('0.07'))").unwrap();
    // Project Euler 306 gives 5 as lost, and 4 as won.
    for (length, value) in [("4", "1\n"), ("5", "0\n")] {
        std::fs::write(&input, length).unwrap();
        equiproof_with(&["answers", rules.to_str().unwrap(), input.to_str().unwrap(), "--force"], "").ok();
        assert_eq!(std::fs::read_to_string(input.with_extension("ans")).unwrap(), value);
    }
}

#[test]
fn each_case_of_an_input_has_its_own_value() {
    let folder = tempfile::tempdir().unwrap();
    let rules = folder.path().join("strips.py");
    for moves in ["octal('0.07')", "lambda n: [[k, n - 2 - k] for k in range(n - 1)]"] {
        let read = "def read(words): return [{'length': word} for word in words]";
        std::fs::write(&rules, format!("{read}\ndef game(length): return impartial([length], {moves})")).unwrap();
        assert_eq!(equiproof_with(&["answers", rules.to_str().unwrap(), "-"], "1 2 3 4 5").ok(), "0\n1\n1\n1\n0\n");
    }
}
