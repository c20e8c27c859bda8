//! `diff`, on proofs of each kind.

use std::fs;

use crate::common::{Run, equiproof, equiproof_with, snapshot};
use crate::project::files_in;

/// Solves two games, each given by its arguments and its standard input, and compares their proofs.
fn diff_of(games: [(&str, &str); 2], flags: &str) -> Run {
    let folder = tempfile::tempdir().unwrap();
    let paths = ["old", "new"].map(|name| folder.path().join(name).display().to_string());
    for ((arguments, stdin), path) in games.into_iter().zip(&paths) {
        equiproof_with(&format!("{arguments} --proof {path}").split(' ').collect::<Vec<_>>(), stdin).ok();
    }
    equiproof(&format!("diff {} {} {flags}", paths[0], paths[1]))
}

fn changes(games: [(&str, &str); 2]) -> String {
    let run = diff_of(games, "");
    assert_eq!(run.code, 1, "{run:?}");
    run.stdout
}

#[test]
fn each_stored_proof_is_the_same_as_itself_and_differs_from_the_next() {
    let proofs = files_in("tests/stored", "proof");
    for pair in proofs.windows(2) {
        let [old, new] = [0, 1].map(|at| pair[at].to_str().unwrap());
        assert_eq!(equiproof_with(&["diff", old, old, "--json"], "").json()["same"], true);
        let run = equiproof_with(&["diff", old, new], "");
        assert!(run.code == 1 && run.stdout.contains("differs:"), "{old} {new}: {run:?}");
    }
}

#[test]
fn changes_to_puzzles_and_tables() {
    let pairs = [
        [("hagar 1 3 4 8", ""), ("hagar 2 3 4 9", "")],
        [("pirates 5 100", ""), ("pirates 5 100 --ties junior", "")],
        [("greater-than 6 --players 2", ""), ("greater-than 6 --players 2 --goal survive", "")],
        [("solve -", ",L,R\nU,3,-1\nD,-2,1"), ("solve -", ",L,R\nU,3,-1\nD,-2,2")],
        [("solve -", "1,2\n0,5"), ("solve -", "1,2\n0,6")],
        [("solve -", "1,2\n0,5"), ("solve -", ",L,R\nU,1,2\nD,0,5")],
        [("hagar 2 2", ""), ("solve -", "0,2\n2,0")],
    ];
    snapshot!("diff/puzzles_and_tables", pairs.map(changes).join("\n"));
}

#[test]
fn changes_to_rules() {
    let old = include_str!("../../examples/rules/lingering.py");
    let pairs = [
        [("solve -", old), ("solve -", &old.replace("(3, lost)", "(0, lost)"))],
        [("solve -", old), ("solve -", &old.replace("\"circle\": \"wall\"", "\"circle\": \"yard\""))],
        [("solve examples/rules/pig.py --set goal=2", ""), ("solve examples/rules/pig.py --set goal=3", "")],
    ];
    snapshot!("diff/rules", pairs.map(changes).join("\n"));
    diff_of([("solve -", old), ("solve -", &format!("{old}# A comment\n"))], "").ok();
}

#[test]
fn a_long_list_is_counted_and_cut_unless_it_is_wanted_in_full() {
    let gold = |each: &str| format!("hagar{}", format!(" {each}").repeat(30));
    for (flags, shown) in [("--json", 10), ("--json --full", 30)] {
        let run = diff_of([(&gold("1"), ""), (&gold("2"), "")], flags);
        let json: serde_json::Value = serde_json::from_str(&run.stdout).unwrap();
        assert!(json["game"]["count"] == 30 && json["play"]["count"] == 0, "{json}");
        assert_eq!(json["game"]["shown"].as_array().unwrap().len(), shown);
    }
}

#[test]
fn a_false_proof_is_rejected_and_not_compared() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("false.json");
    fs::write(&path, equiproof("hagar 1 3 4 8 --proof -").ok().replace("48/17", "49/17")).unwrap();
    let run = equiproof(&format!("diff {0} {0}", path.display()));
    assert_eq!(run.stdout, "");
    run.fails(1, "rejected: ");
}

#[test]
fn names_alone_change_no_play() {
    let named = ",L,R\nU,3,-1\nD,-2,1";
    let mut pairs = vec![
        ["3,-1\n-2,1", named],
        [named, "3,-1\n-2,1"],
        [named, ",left,R\nup,3,-1\ndown,-2,1"],
        [named, ",R,L\nD,1,-2\nU,-1,3"],
        [named, ",R,left\nU,-1,3\nD,1,-2"],
    ];
    let (tree, rules) =
        (include_str!("../../examples/games/kuhn.efg"), include_str!("../../examples/rules/lingering.py"));
    let renamed = [tree.replace("\"bet\"", "\"raise\""), rules.replace("\"circle\"", "\"wait\"")];
    pairs.push([tree, &renamed[0]]);
    pairs.push([rules, &renamed[1]]);
    for pair in pairs {
        let told = changes(pair.map(|text| ("solve -", text)));
        assert!(told.ends_with("The value is the same.\nThe play is the same.\n"), "{told}");
    }
    let numbered = changes([("solve -", "3,-1\n-2,1"), ("solve - --labels both", ",2,3\n0,3,-1\n1,-2,1")]);
    assert!(numbered.ends_with("The play is the same.\n"), "{numbered}");
    let moved = changes([("solve -", "1,2\n0,5"), ("solve -", ",L,R\nU,0,5\nD,1,2")]);
    assert!(moved.contains("player 1, choice \"U\": 1 -> 0"), "{moved}");
}
