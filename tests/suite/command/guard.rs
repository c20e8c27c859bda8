//! No output replaces an input, or another output, under any name.
#![cfg(unix)]

use crate::command::Desk;

const TABLE: &str = "3,-1\n-2,1\n";
const RULES: &str = "def game(n = 1): return rules(1, choose(0, {'a': end(n), 'b': end(0)}))\n";
const BATCH: &str = "{\"kind\":\"hagar\",\"gold\":[1,3]}\n{\"kind\":\"hagar\",\"gold\":[2,2]}\n";

fn desk() -> Desk {
    let files = [("g.csv", TABLE), ("g.star", RULES), ("b.jsonl", BATCH), ("1.in", "4\n"), ("1.ans", "4\n")];
    let desk = Desk::with(&files);
    desk.shell("mkdir d; echo 4 > out; echo NE,0.428571,0.571429,0.285714,0.714286 > claim-1.json").ok();
    desk.run("solve g.csv --proof p-1.svg").ok();
    desk
}

/// Asserts that the line is refused, and that no file is made or changed.
#[track_caller]
fn assert_refused(preparation: &str, line: &str, code: i32, reason: &str) {
    let desk = desk();
    desk.shell(preparation).ok();
    let contents = || desk.shell("find . | sort; find . -type f | sort | xargs cat").ok();
    let before = contents();
    let run = desk.shell(&format!("$0 {line}"));
    assert!(run.code == code && run.stderr.contains(reason), "{line}: {run:?}");
    assert_eq!(contents(), before, "{line}");
}

#[test]
fn a_game_is_not_replaced_under_any_name() {
    for (preparation, output) in [
        ("", "g.csv"),
        ("", "./d/../g.csv"),
        ("", "\"$PWD/g.csv\""),
        ("ln -s g.csv link", "link"),
        ("ln g.csv link", "link"),
        ("ln -s .. d/up", "d/up/g.csv"),
        ("", "/dev/fd/3 3>> g.csv"),
    ] {
        assert_refused(preparation, &format!("solve g.csv --proof {output}"), 2, "it is the input g.csv");
    }
    assert_refused("ln -s g.csv link", "solve link --proof g.csv", 2, "it is the input link");
    assert_refused("", "solve - --proof g.csv < g.csv", 2, "the file on standard input");
    assert_refused("", "solve /dev/stdin --proof g.csv < g.csv", 2, "it is the input /dev/stdin");
}

#[test]
fn every_command_spares_its_inputs() {
    for (preparation, line, input) in [
        ("", "solve g.star --proof new.json --policy g.star", "g.star"),
        ("ln b.jsonl d/2.json", "solve b.jsonl --proof d", "b.jsonl"),
        ("ln b.jsonl 2.json", "solve b.jsonl --proof new/..", "b.jsonl"),
        ("ln g.star d/n=2.json", "solve g.star --set n=1..2 --proof d", "g.star"),
        ("ln g.csv d/x-1.svg", "solve g.csv --format markdown --pictures d/x", "g.csv"),
        ("", "explain p-1.svg --format markdown --pictures p", "p-1.svg"),
        ("", "audit g.csv claim-1.json --proofs .", "claim-1.json"),
        ("ln -sf 1.in 1.ans", "answers g.star 1.in --force", "1.in"),
        ("ln -sf g.star 1.ans", "answers g.star 1.in --force", "g.star"),
        ("ln 1.ans 1.proof.json", "answers g.star 1.in --compare --keep-proofs", "1.ans"),
        ("", "answers g.star 1.in >> 1.in", "1.in"),
        ("", "solve g.csv >> g.csv", "g.csv"),
        ("", "convert g.csv --to nfg 1<> g.csv", "g.csv"),
        ("", "bench g.csv >> g.csv", "g.csv"),
        ("", "check p-1.svg --game g.csv >> g.csv", "g.csv"),
        ("", "diff p-1.svg p-1.svg >> p-1.svg", "p-1.svg"),
    ] {
        assert_refused(preparation, line, 2, &format!("it is the input {input}, which would be lost"));
    }
    assert_refused("", "hagar --proof 1.in < 1.in", 2, "the file on standard input");
}

#[test]
fn a_report_replaces_nothing_that_is_judged() {
    for file in ["g.star", "1.in", "out", "1.ans"] {
        let reason = format!("it is the input {file}");
        assert_refused("", &format!("judge g.star 1.in out 1.ans ./{file}"), 3, &reason);
    }
    let kattis = "judge --protocol kattis g.star 1.in 1.ans d < out";
    assert_refused("ln 1.ans d/judgemessage.txt", kattis, 3, "it is the input 1.ans");
    assert_refused("ln out d/judgemessage.txt", kattis, 3, "the file on standard input");
    assert_refused("", "judge --protocol cms g.star 1.in 1.ans out >> 1.ans", 3, "it is the input 1.ans");
}

#[test]
fn two_outputs_are_not_one_file() {
    for (preparation, line) in [
        ("", "solve g.star --proof new --policy ./new"),
        ("", "solve g.star --proof out --policy out"),
        ("ln -s ../new d/link", "solve g.star --proof new --policy d/link"),
        ("", "hagar 1 3 --proof x-1.svg --format markdown --pictures x"),
        ("ln -s 01-random.in d/02-random.in", "generate hagar d --no-edges --random 2"),
    ] {
        assert_refused(preparation, line, 2, "it is also the output");
    }
    let desk = desk();
    desk.shell("echo 5 > 2.in; ln -s 1.ans 2.ans; $0 answers g.star . --force").fails(2, "also the output ./1.ans");
    assert_eq!(desk.read("1.ans"), "4\n");
}

#[test]
fn what_loses_nothing_is_allowed() {
    let desk = desk();
    for line in [
        "$0 solve g.star --proof /dev/null --policy /dev/null",
        "$0 solve g.star --proof /dev/stdout --policy /dev/stdout > log && test $(grep -c -e among -e claim log) = 2",
        "$0 hagar 1 3 --proof out < out",
        "$0 solve b.jsonl --proof d && $0 solve b.jsonl --proof d",
        // A package may link a sample, with its answer, among the secret cases.
        "ln -s ../1.in ../1.ans d && rm 1.ans && $0 answers g.star . && $0 answers g.star . --force --digits 1",
    ] {
        desk.shell(line).ok();
    }
    assert_eq!(desk.read("d/1.ans"), "4.0\n");
}
