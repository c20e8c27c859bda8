//! The readers of payoff tables.

mod corpus;
mod csv;
mod csv_refusals;
mod json;
mod lrs;
mod mutations;
mod nfg;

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
        ("1 2\n3 4\n5 6\n", "3 4 | 5 6"),
        ("* a comment\n1 2 3 4 5 6", "3 4 | 5 6"),
        ("\u{feff}NFG 1 R \"\" { \"\" \"\" } { 1 1 } 7 8", "7 | 8"),
        (r#" {"kind": "matrix", "payoffs": [[1, 2]]}"#, "1 2"),
    ] {
        assert_eq!(table(text, &ReadOptions::default()).numbers(), numbers, "{text:?}");
    }
    assert_refused("1 2\n3 4\n", &ReadOptions::default(), "for a plain table, leave the counts out");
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
fn exponents_cannot_blow_a_short_table_up() {
    let text = "1e5000,".repeat(130_000);
    let error = assert_refused(&text, &as_format(Format::Csv), "once the exponents are written out");
    assert!(matches!(error, Error::Limit(_)));
}
