//! `--for` and `--sustain` in each command that reads a game. None may pass them over.

use serde_json::Value;

use crate::command::Desk;
use crate::common::equiproof_with;

const DILEMMA: &str = ",Cooperate,Defect\nCooperate,(8,8),(0,10)\nDefect,(10,0),(3,3)\n";
const GRIM: &str = "--sustain Cooperate,Cooperate --punish 2,2";

fn desk() -> Desk {
    Desk::with(&[("dilemma.csv", DILEMMA), ("bets.csv", "q,0\n0,1-q\n"), ("claims.txt", "NE,1,0,1,0\n")])
}

#[test]
fn a_plan_needs_both_of_its_cells() {
    desk().run("solve dilemma.csv --sustain 1,1").fails(2, "--punish");
    desk().run("solve dilemma.csv --punish 2,2").fails(2, "--sustain");
    desk().run("solve dilemma.csv --rounds 2").fails(2, "--sustain");
    desk().run("solve dilemma.csv --sustain 1,3 --punish 2,2").fails(2, "dilemma.csv: --sustain: player 2 has no");
    desk().run("solve bets.csv --for q=0..1 --sustain 1,1 --punish 2,2").fails(2, "does not go with --for");
}

#[test]
fn commands_that_cannot_use_a_parameter_refuse_it() {
    let desk = desk();
    desk.write("game.py", "def game(n=1): pass\n");
    for (file, flags) in [("bets.csv", "--for q=0..1"), ("dilemma.csv", GRIM)] {
        desk.run(&format!("check proof.json {flags}")).fails(2, "do not apply without --game");
        desk.run(&format!("solve game.py --set n=1..3 {flags}")).fails(2, "--for or --sustain does not apply");
        desk.run(&format!("audit {file} claims.txt {flags}")).fails(2, "parameter");
        for format in ["nfg", "efg", "csv", "lrs", "json"] {
            desk.run(&format!("convert {file} --to {format} {flags}")).fails(2, "parameter");
        }
    }
}

#[test]
fn gold_asks_for_the_range_of_its_letter() {
    desk().run("hagar 1 3 4 g").fails(2, "give its range, as in --for g=0..1");
    equiproof_with(&["hagar", "1", "2 g", "--for", "g=0..1"], "").fails(2, "could be one formula or several");
}

/// The ends that the answer's pieces start at.
fn starts(pieces: &Value) -> Vec<&str> {
    pieces.as_array().unwrap().iter().map(|piece| piece["from"]["between"][0].as_str().unwrap()).collect()
}

#[test]
fn gold_has_its_cases() {
    assert_eq!(starts(&desk().run("hagar 1 3 4 g --for g=0..inf --json").json()["pieces"]), ["0", "12/7", "12"]);
}

#[test]
fn proofs_are_tied_to_the_range_and_the_plan() {
    let desk = desk();
    // To cooperate needs 8 ≥ 10(1 − d) + 3d.
    let answer = desk.run(&format!("solve dilemma.csv {GRIM} --json --proof grim.json")).json();
    assert_eq!(starts(&answer["discounts"]), ["2/7"]);
    assert_eq!(desk.run(&format!("check grim.json --game dilemma.csv {GRIM} --json")).json(), answer);
    desk.run(&format!("check grim.json --game dilemma.csv {GRIM} --rounds 2")).fails(1, "another game");
    desk.run("solve bets.csv --for q=0..1 --json --proof bets.json").ok();
    desk.run("check bets.json --game bets.csv --for q=0..1 --json").ok();
    desk.run("check bets.json --game bets.csv --for q=0..2").fails(1, "the range is");
}

#[test]
fn batches_take_the_flags_for_each_line() {
    let desk = desk();
    desk.write("gold.jsonl", "{\"kind\":\"hagar\",\"gold\":[1,3,4,\"g\"]}\n{\"kind\":\"hagar\",\"gold\":[1]}\n");
    let run = desk.run("solve gold.jsonl --for g=0..inf");
    let first: Value = run.stdout.lines().next().unwrap().parse().unwrap();
    assert_eq!(starts(&first["pieces"]), ["0", "12/7", "12"]);
    run.fails(2, "line 2: --for: no number of the game depends on g");
    let table = r#"{"kind": "bimatrix", "cells": [[[8, 8], [0, 10]], [[10, 0], [3, 3]]]}"#;
    desk.write("tables.jsonl", table);
    desk.write("table.txt", table);
    for file in ["tables.jsonl", "table.txt"] {
        let answer = desk.run(&format!("solve {file} --sustain 1,1 --punish 2,2 --json")).json();
        assert_eq!(starts(&answer["discounts"]), ["2/7"]);
    }
}
