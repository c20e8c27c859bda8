//! The readers of payoff tables.

mod cases;
mod convert;
mod corpus;
mod csv;
mod csv_refusals;
mod doubts;
mod files;
mod formulas;
mod json;
mod json_types;
mod lrs;
mod mutations;
mod nfg;
mod pasted;
mod players;
#[cfg(feature = "spreadsheets")]
mod sheets;
mod styles;

use equiproof::{Error, Format, Game, ReadOptions, read_game};
use serde::Deserialize;

/// A table as a proof stores it.
#[derive(Debug, PartialEq, Deserialize)]
struct Stored {
    #[serde(default)]
    title: String,
    #[serde(default)]
    players: Vec<String>,
    #[serde(default)]
    labels: Vec<Vec<String>>,
    shape: Vec<usize>,
    payoffs: Vec<Vec<String>>,
}

impl Stored {
    /// Each player's payoffs, as in "1 2 / 3 4 | 5 6 / 7 8".
    fn numbers(&self) -> String {
        let width = *self.shape.last().unwrap();
        let matrix = |own: &Vec<String>| own.chunks(width).map(|row| row.join(" ")).collect::<Vec<_>>().join(" / ");
        self.payoffs.iter().map(matrix).collect::<Vec<_>>().join(" | ")
    }

    /// Each player's labels, as in "a b | x y".
    fn names(&self) -> String {
        self.labels.iter().map(|own| own.join(" ")).collect::<Vec<_>>().join(" | ")
    }
}

fn as_format(format: Format) -> ReadOptions {
    ReadOptions::default().format(format)
}

#[track_caller]
fn table(text: &str, options: &ReadOptions) -> Stored {
    match read_game(text, options) {
        Ok(Game::Table(table)) => serde_json::from_value(serde_json::to_value(table).unwrap()).unwrap(),
        other => panic!("{text:?} gives {other:?}"),
    }
}

#[track_caller]
fn assert_refused(text: &str, options: &ReadOptions, reason: &str) -> Error {
    match read_game(text, options) {
        Err(error) if error.to_string().contains(reason) => error,
        other => panic!("{text:?} should be refused with {reason:?}, but gives {other:?}"),
    }
}

#[test]
fn without_a_format_the_text_decides() {
    for (text, numbers) in [
        ("1,2\n3,4\n", "1 2 / 3 4"),
        ("1 2 3\n4 5 6\n", "1 2 3 / 4 5 6"),
        ("1 -1\n-1 1\n", "1 -1 / -1 1"),
        ("1 2\n\n3 4\n5 6\n", "3 4 | 5 6"),
        ("1 3  0 0 0  1 1 0", "0 0 0 | 1 1 0"),
        ("* a comment\n1 2 3 4 5 6", "3 4 | 5 6"),
        ("\u{feff}NFG 1 R \"\" { \"\" \"\" } { 1 1 } 7 8", "7 | 8"),
        (r#" {"kind": "matrix", "payoffs": [[1, 2]]}"#, "1 2"),
    ] {
        assert_eq!(table(text, &ReadOptions::default()).numbers(), numbers, "{text:?}");
    }
    assert_refused("1 2\n3 4\n", &ReadOptions::default(), "or a plain table of 2 × 2");
    assert_refused(" \n", &ReadOptions::default(), "the input is empty");
}

#[test]
fn extensions_name_formats_in_either_case() {
    assert_eq!(Format::of_path("a/b.CSV"), Some(Format::Csv));
    assert_eq!(Format::of_path("b.tsv"), Some(Format::Csv));
    assert_eq!(Format::of_path("b.nfg"), Some(Format::Nfg));
    assert_eq!(Format::of_path("b.txt"), None);
}

#[test]
fn exponents_cannot_blow_a_short_text_up() {
    let many = "1e5000,".repeat(130_000);
    for text in [
        many.clone(),
        format!("1 65000\n{}", many.replace(',', " ")),
        format!("NFG 1 R \"\" {{ \"\" }} {{ 130000 }} {}", many.replace("e", ".E-")),
        format!(r#"{{"kind": "matrix", "payoffs": [[{many} 1]]}}"#),
        format!(r#"{{"kind": "hagar", "gold": [{many} 1]}}"#),
    ] {
        let error = assert_refused(&text, &ReadOptions::default(), "once the exponents are written out");
        assert!(matches!(error, Error::Limit(_)));
    }
    let hidden = r#"{"kind": "hagar", "gold": ["1\u00655000"]}"#;
    assert_refused(hidden, &ReadOptions::default(), "has escapes in its exponent");
    assert_eq!(table(r#"{"kind": "matrix", "payoffs": [["\u22121e2"]]}"#, &ReadOptions::default()).numbers(), "-100");
    assert_eq!(table(&"1e-400,".repeat(1_000), &ReadOptions::default()).shape, [1, 1_000]);
}

#[test]
fn flags_settle_an_ambiguous_table() {
    let solve = |flags: &str, text: &str| {
        crate::common::equiproof_with(&format!("solve - --json {flags}").split_whitespace().collect::<Vec<_>>(), text)
    };
    let commas = "1,5;2,5\n0,5;3,5\n";
    solve("", commas).fails(2, "(--cells pairs), or one decimal (--cells decimal-commas)");
    assert_eq!(solve("--cells decimal-commas", commas).json()["value"], "3/2");
    assert_eq!(solve("--cells pairs", commas).json()["payoffs"][1], "5");
    let numbered = "bid,10,20\n15,1,2\n25,3,4\n";
    solve("", numbered).fails(2, "(--labels both)");
    assert_eq!(solve("--labels both", numbered).json()["labels"][0][1], "25");
    solve("", "1 2\n3 4\n").fails(2, "--input-format csv");
    assert_eq!(solve("--input-format csv", "1 2\n3 4\n").json()["value"], "3");
}
