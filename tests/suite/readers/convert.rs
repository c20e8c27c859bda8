//! What `convert` writes is read back as the same game, by us and by Gambit.

use std::process::Command;

use equiproof::{Format, Game, ReadOptions, read_game, write_game};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::common::{equiproof, equiproof_with, run, seeded};
use crate::readers::{assert_refused, table};

fn read(text: &str) -> Game {
    read_game(text, &ReadOptions::default()).unwrap_or_else(|error| panic!("{text}\n{error}"))
}

/// The game in JSON, with an empty name wherever it has none.
fn whole(game: &Game) -> Value {
    let text = write_game(game, Format::Json).unwrap().text;
    let mut whole: Value = text.parse().unwrap();
    if let Game::Table(_) = game {
        let stored = table(&text, &ReadOptions::default());
        let name =
            |names: Option<&Vec<String>>, at: usize| names.and_then(|names| names.get(at)).cloned().unwrap_or_default();
        let labels = |(player, &count)| (0..count).map(|at| name(stored.labels.get(player), at)).collect::<Vec<_>>();
        whole["labels"] = stored.shape.iter().enumerate().map(labels).collect();
        whole["players"] = (0..stored.shape.len()).map(|at| name(Some(&stored.players), at)).collect();
    }
    whole
}

const LABELS: [&str; 18] = [
    "",
    "a",
    "b",
    "1",
    "2",
    "=1+1",
    "'=x",
    "-",
    "Total",
    "# x",
    "a,b",
    "say \"x\"",
    "(1, 2)",
    "石",
    "x;y",
    "a\\b",
    "NFG 1",
    "'",
];

fn tables() -> impl Strategy<Value = Value> {
    let payoff = prop_oneof![
        (0..4).prop_map(|it: i32| it.to_string()),
        (-9..9, 1..9).prop_map(|(a, b): (i32, i32)| format!("{a}/{b}"))
    ];
    let names = |count| prop_oneof![Just(Vec::new()), prop::collection::vec(prop::sample::select(&LABELS[..]), count)];
    (1..=4_usize, 1..=4_usize, 1..=2_usize).prop_flat_map(move |(rows, columns, lists)| {
        let payoffs = prop::collection::vec(prop::collection::vec(payoff.clone(), rows * columns), lists);
        let players = prop::sample::select(vec![vec![], vec!["Rose", "Colin"], vec!["=R", "C, jr."]]);
        (payoffs, names(rows), names(columns), players, prop::sample::select(vec!["", "Duel, again", "=A1"])).prop_map(
            move |(payoffs, first, second, players, title)| {
                json!({"kind": "table", "shape": [rows, columns], "payoffs": payoffs, "labels": [first, second], "players": players, "title": title})
            },
        )
    })
}

proptest! {
    #![proptest_config(seeded(crate::common::setting("EQUIPROOF_CASES", 300) as u32))]

    #[test]
    fn a_table_comes_back_whole(table in tables()) {
        let game = read(&table.to_string());
        for format in [Format::Nfg, Format::Csv, Format::Json] {
            let written = write_game(&game, format).unwrap();
            prop_assert!(written.losses.is_empty(), "{:?}\n{}", written.losses, written.text);
            prop_assert_eq!(whole(&read(&written.text)), whole(&game), "{}", written.text);
        }
        let numbers = |game: &Game| ["payoffs", "row_payoffs", "column_payoffs"].map(|field| whole(game)[field].clone());
        let as_tree = read(&write_game(&game, Format::Efg).unwrap().text);
        for (from, format) in [(&game, Format::Lrs), (&as_tree, Format::Nfg)] {
            prop_assert_eq!(numbers(&read(&write_game(from, format).unwrap().text)), numbers(&game));
        }
    }
}

const FILES: [&str; 8] = [
    "examples/games/kuhn.efg",
    "examples/games/beer-quiche.efg",
    "examples/games/penalty_kick.csv",
    "tests/cases/hashed_sets.efg",
    "tests/cases/outcomes_from_zero.efg",
    "tests/cases/workbook.gbt",
    "tests/cases/three_players.nfg",
    "tests/cases/bare_pairs.txt",
];

#[test]
fn a_proof_about_the_copy_is_one_about_the_original() {
    for file in FILES.iter().filter(|file| !file.ends_with("three_players.nfg")) {
        for format in ["json", if file.ends_with("efg") || file.ends_with("gbt") { "efg" } else { "nfg" }] {
            let copy = equiproof(&format!("convert {file} --to {format}")).ok();
            let proof = equiproof_with(&["solve", "-", "--proof", "-"], copy).ok();
            equiproof_with(&["check", "-", "--game", file], proof).ok();
        }
    }
}

#[test]
fn puzzles_come_back_with_their_rules() {
    for text in [
        r#"{"kind": "hagar", "gold": [1, "7/2"], "battalions": 2}"#,
        r#"{"kind": "pirates", "count": 3, "coins": 9, "majority": "2/3", "merciful": true, "ties": "junior", "offer": [9, 0, 0]}"#,
        r#"{"kind": "pirates", "count": 2, "coins": 9, "votes": [1, 1]}"#,
        r#"{"kind": "greater-than", "n": 9, "players": 2, "goal": "survive", "ties": "high"}"#,
        r#"{"kind": "greater-than", "n": 9, "players": 2, "fraction": "1/3"}"#,
        r#"{"kind": "greater-than", "n": 9, "players": 2, "calls": [3, 7], "secret": 5}"#,
        r#"{"kind": "greater-than", "one-lap": true, "players": 4, "digits": 5}"#,
    ] {
        let back = read(&write_game(&read(text), Format::Json).unwrap().text);
        assert_eq!(format!("{back:?}"), format!("{:?}", read(text)));
    }
}

#[test]
fn formulas_stay_text_and_losses_are_told() {
    let game = r#"{"kind": "matrix", "payoffs": [[0.5, "-1/3"]], "labels": [["=2+3"], ["@a", "-b"]]}"#;
    let convert = |format: &str| equiproof_with(&["convert", "-", "--to", format], game);
    assert_eq!(convert("csv").ok(), ",'@a,'-b\n'=2+3,0.5,-1/3\n");
    convert("lrs").fails(0, "no place for the title and the names");
    equiproof("convert tests/cases/three_players.nfg --to csv").fails(2, "holds two players, and the game has 3");
    equiproof_with(&["convert", "-", "--to", "nfg"], r#"{"kind": "hagar", "gold": [1, 2]}"#)
        .fails(2, "holds tables or trees");
}

#[test]
fn json_holds_tables_of_any_number_of_players() {
    for fields in [
        r#""payoffs": [[[[1], [2]]], [[[3], [4]]], [[[5], [6]]]]"#,
        r#""cells": [[[[1, 3, 5]], [[2, 4, 6]]]]"#,
        r#""shape": [1, 2, 1], "payoffs": [[1, 2], [3, 4], [5, 6]]"#,
    ] {
        let table = table(&format!(r#"{{"kind": "table", {fields}}}"#), &ReadOptions::default());
        assert_eq!((table.numbers().as_str(), table.shape), ("1 / 2 | 3 / 4 | 5 / 6", vec![1, 2, 1]));
    }
    for (fields, reason) in [
        (r#""payoffs": [[[1, 2]], [[3]]]"#, "column 42: this list has 1 entries, but the first like it has 2"),
        (r#""cells": [[[1, 2, 3]]]"#, "payoffs for 3 players, but strategies for 2"),
        (r#""shape": [2, 2], "payoffs": [[1, 2, 3], [1, 2, 3]]"#, "3 payoffs for 4 cells"),
    ] {
        assert_refused(&format!(r#"{{"kind": "table", {fields}}}"#), &ReadOptions::default(), reason);
    }
}

/// Prints each game on standard input as Gambit writes its strategic form.
const GAMBIT: &str = "
import io, json, sys, pygambit
for text in json.load(sys.stdin):
    read = pygambit.read_efg if text.startswith('EFG') else pygambit.read_nfg
    print(json.dumps(read(io.BytesIO(text.encode())).to_nfg()))
";

#[test]
fn gambit_opens_what_is_written_and_finds_the_same_payoffs() {
    let Some(python) = crate::common::python() else { return };
    let odd = json!({"kind": "matrix", "payoffs": [[1, 2, 3], [4, 5, 6]], "labels": [[" a\n b", "c\\"], ["\"", "", "é\\\\x"]]});
    let files = FILES.map(|file| std::fs::read_to_string(format!("{}/{file}", crate::common::ROOT)).unwrap());
    let games: Vec<Game> = files.iter().chain([&odd.to_string()]).map(|text| read(text)).collect();
    let texts = |game| [Format::Nfg, Format::Efg].map(|format| write_game(game, format).unwrap().text);
    let texts: Vec<String> = games.iter().flat_map(texts).collect();
    let printed = run(Command::new(python).args(["-c", GAMBIT]), json!(texts).to_string()).ok();
    assert_eq!(printed.lines().count(), texts.len());
    let numbers = |text: &str| table(text, &ReadOptions::default()).numbers();
    for (index, line) in printed.lines().enumerate() {
        assert_eq!(
            numbers(&serde_json::from_str::<String>(line).unwrap()),
            numbers(&texts[index / 2 * 2]),
            "{}",
            texts[index]
        );
    }
}
