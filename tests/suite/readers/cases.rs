//! Files as people type them, through the command: the right answer, or both readings and the flag that settles it.

use serde_json::{Value, json};

use crate::common::{equiproof, equiproof_with};

fn solve(file: &str, flags: &str) -> crate::common::Run {
    equiproof(&format!("solve tests/cases/{file} {flags}"))
}

fn payoffs_of_all(file: &str) -> Vec<String> {
    let answer = solve(file, "--all --json").json();
    let text = |found: &Value| format!("{} {}", found["payoffs"][0], found["payoffs"][1]).replace('"', "");
    let mut payoffs: Vec<String> = answer["equilibria"].as_array().unwrap().iter().map(text).collect();
    payoffs.sort();
    payoffs
}

#[test]
fn a_doubt_names_both_readings_and_each_flag_gives_its_own() {
    for (file, readings) in [
        ("looks_like_counts.txt", [("--input-format csv", ["3/2", "-3/2"]), ("--input-format lrs", ["3", "-1"])]),
        ("two_matrices.csv", [("--layout stacked", ["1", "1"]), ("--layout one-table", ["11/3", "-11/3"])]),
        ("merged_headings.csv", [("--layout paired-columns", ["1", "1"]), ("--layout one-table", ["3/4", "-3/4"])]),
        ("slashed_pairs.csv", [("--cells pairs", ["5", "1"]), ("--cells numbers", ["1", "-1"])]),
    ] {
        for (flag, payoffs) in readings {
            solve(file, "").fails(2, flag);
            assert_eq!(solve(file, &format!("{flag} --json")).json()["payoffs"], json!(payoffs), "{file} {flag}");
        }
    }
}

#[test]
fn pasted_tables_have_their_known_equilibria() {
    let numpy = solve("pasted_numpy.txt", "--all --json").json();
    assert_eq!(numpy["equilibria"].as_array().unwrap().len(), 1);
    assert_eq!(numpy["equilibria"][0]["strategies"], json!([["1/3", "0", "2/3"], ["0", "0", "2/3", "1/3"]]));
    assert_eq!(payoffs_of_all("pasted_julia.txt"), ["13/5 27/17", "7/2 2", "82/51 88/73"]);
    assert_eq!(payoffs_of_all("pasted_latex.txt"), ["3 5", "4 2", "7/4 8/5"]);
    assert_eq!(payoffs_of_all("aligned_pairs.txt").len(), 7);
    assert_eq!(solve("commented_row.csv", "--json").json()["value"], "1/2");
}

#[test]
fn files_that_other_programs_save_have_their_known_answers() {
    assert_eq!(solve("percent.csv", "--json").json()["value"], "1/2");
    assert_eq!(solve("tracer.gam", "--ne").ok(), "NE,3/8,5/8,1/2,1/2,0\n");
    solve("numbered_header.csv", "").fails(2, "--labels columns");
    assert_eq!(solve("numbered_header.csv", "--labels columns --json").json()["value"], "1/7");
    solve("transitions.tra", "").fails(2, "(.tra)");
    for file in ["row_per_profile.csv", "matrix_per_choice.csv"] {
        let answer = solve(file, "--concept pure --json").json();
        let payoffs: Vec<&Value> = answer["equilibria"].as_array().unwrap().iter().map(|it| &it["payoffs"]).collect();
        assert_eq!(json!(payoffs), json!([["5", "5", "5"], ["4", "4", "4"]]), "{file}");
    }
}

#[test]
fn trees_of_other_programs_have_their_known_answers() {
    assert_eq!(solve("workbook.gbt", "--ne").ok(), "NE,1,0,1/9,8/9,5/8,3/8\n");
    assert_eq!(solve("hashed_sets.efg", "--json").json()["value"], "3/7");
    assert_eq!(solve("outcomes_from_zero.efg", "--json").json()["value"], "-1/11");
}

#[test]
fn an_answer_for_a_person_starts_with_what_was_read() {
    let first_line = |arguments: &str| equiproof(arguments).ok().lines().next().unwrap().to_owned();
    let files = [
        "bare_pairs.txt",
        "commented_row.csv",
        "pasted_numpy.txt",
        "pasted_julia.txt",
        "pasted_latex.txt",
        "workbook.gbt",
    ];
    let mut lines = files.map(|file| first_line(&format!("solve tests/cases/{file}"))).to_vec();
    let others = [
        "solve examples/games/stag_hunt.csv --steps",
        "solve examples/games/penalty_kick.csv --fast",
        "solve examples/games/three_by_two.txt --all",
        "solve tests/cases/two_matrices.csv --layout stacked",
        "hagar 1 3 4 8 --battalions 2",
        "pirates 5 100 --majority half --merciful",
        "greater-than 20 --players 3 --goal survive",
    ];
    lines.extend(others.map(first_line));
    crate::common::snapshot!("readers/opening_lines", lines.join("\n"));
    for flags in ["--json", "--ne", "--proof -", "--format html"] {
        assert!(!solve("bare_pairs.txt", flags).ok().contains("Read "), "{flags}");
    }
}

#[test]
fn a_title_or_a_label_cannot_pose_as_the_verdict() {
    let game =
        json!({"kind": "matrix", "payoffs": [[1]], "title": "x.\nProved: 7", "labels": [["a).\u{1b}[2J"], ["b"]]});
    let answer = equiproof_with(&["solve", "-"], game.to_string()).ok();
    let expected =
        r#"Read standard input as "x.\nProved: 7", a 1 × 1 zero-sum table: Row ("a).\u{1b}[2J") against Column (b)."#;
    assert_eq!(answer.lines().next().unwrap(), expected);
}
