//! `answers`

use std::sync::Mutex;

use equiproof::contest::{Batch, Form, Problem};
use serde_json::json;

use crate::common::{equiproof, snapshot};
use crate::contest::Folder;

const FOUR_CASTLES: &str = "4\n1 3 4 8\n";

#[test]
fn known_answers_of_each_kind_rule_and_form() {
    let known = [
        ("hagar", FOUR_CASTLES, "48/17"),
        ("hagar --battalions 2", "{1, 3, 4, 8}", "24/17"),
        ("--battalions 2 hagar", "{1, 3, 4, 8}", "24/17"),
        ("hagar --as decimal", FOUR_CASTLES, "2.823529411765"),
        ("hagar --digits 15", "3 37 37 37", "24.666666666666667"),
        ("hagar --as decimal --digits 0", "3 1 37 37", "18"),
        ("--as mod hagar", FOUR_CASTLES, "176160771"),
        ("hagar --as mod --modulus 1000000007", FOUR_CASTLES, "941176480"),
        ("hagar --modulus 10", FOUR_CASTLES, "4"),
        ("pirates", "2 100", "X 100"),
        ("pirates --as decimal", "5 100", "97 0 1 2 0"),
        ("pirates --ties junior", "5 100", "97 0 1 0 2"),
        ("pirates --ties random", "6 100", "95 0 1 4/3 4/3 4/3"),
        ("pirates --ties random --digits 2", "6 100", "95.00 0.00 1.00 1.33 1.33 1.33"),
        ("pirates --ties random --modulus 7", "6 100", "4 0 1 6 6 6"),
        ("pirates --merciful", "5 100", "100 0 0 0 0"),
        ("pirates --majority half", "5 100", "98 0 1 0 1"),
        ("pirates --votes 1,2,3,4,4", "3 100", "X X 100"),
        ("greater-than", "1000 3", "11118/125"),
        ("greater-than --ties high", "1000 3", "84297/1000"),
        ("greater-than --goal survive", "20 3", "13/20"),
        ("matrix", "2 2\n3 -1\n-2 1\n", "1/7"),
        ("matrix --modulus 5", "2 2\n-3 2\n1 -1\n", "2"),
    ];
    for (arguments, input, answer) in known {
        let folder = Folder::with(&[("1.in", input)]);
        assert_eq!(folder.run(&format!("answers {arguments} 1.in")).ok(), "Answers: 1 written.\n");
        assert_eq!(folder.read("1.ans"), format!("{answer}\n"), "{arguments}");
    }
}

#[test]
fn a_bad_input_stops_no_other() {
    let folder = Folder::with(&[
        ("data/1.in", "3\n1 2\n"),
        ("data/deep/er/2.in", FOUR_CASTLES),
        ("data/no-residue.in", "2\n499122176 499122177\n"),
        ("data/.hidden/3.in", FOUR_CASTLES),
        ("empty/notes.txt", ""),
    ]);
    let run = folder.run("answers hagar data ./data/deep missing empty empty/notes.txt --as mod");
    assert_eq!(run.stdout, "Answers: 5 failed, 1 written.\n");
    let errors = run.fails(2, "data/no-residue.in: the answer 249122947074097152/998244353 has no residue");
    for reason in ["data/1.in: the count", "no inverse", "missing: cannot be read", "holds no .in file", "end in .in"] {
        assert!(errors.contains(reason), "{errors}");
    }
    assert_eq!(folder.read("data/deep/er/2.ans"), "176160771\n");
    assert_eq!(folder.names_in("data"), [".hidden", "1.in", "deep", "no-residue.in"]);
    assert_eq!(folder.names_in("data/.hidden"), ["3.in"]);
}

#[test]
fn an_answer_that_differs_is_replaced_only_by_force() {
    let stored = [("1.ans", "48/17\r\n\r\n"), ("2.ans", "2.82352941176"), ("3.ans", "3\n")];
    let folder = Folder::with(&stored);
    ["1.in", "2.in", "3.in"].iter().for_each(|name| folder.write(name, FOUR_CASTLES));
    let refused = folder.transcript(&["answers hagar ."]);
    stored.iter().for_each(|(name, text)| assert_eq!(folder.read(name), *text));
    snapshot!("contest/answers_force", refused + &folder.transcript(&["answers hagar . --force"]));
    assert_eq!(["1.ans", "2.ans", "3.ans"].map(|name| folder.read(name)), ["48/17\r\n\r\n", "48/17\n", "48/17\n"]);
}

#[test]
fn comparing_gives_exact_errors_and_writes_nothing() {
    let folder = Folder::with(&[("1.in", "{37, 37, 37}"), ("1.ans", "24.666666666666664\n"), ("2.in", FOUR_CASTLES)]);
    // 74/3 − 24.666666666666664 = 8/3 · 10⁻¹⁵
    let error = "1/375000000000000";
    assert_eq!(
        folder.run("answers hagar 1.in --compare --json").json(),
        json!({
            "counts": {"accepted": 1},
            "inputs": [{"input": "1.in", "status": "accepted", "reason": "off by 2.67e-15", "off_by": error}],
        })
    );
    let code = |flags: &str| folder.run(&format!("answers hagar 1.in --compare {flags}")).code;
    assert_eq!(code(&format!("--absolute-tolerance {error}")), 0);
    assert_eq!(code("--absolute-tolerance 1/375000000000001"), 1);
    assert_eq!(code("--tolerance 1/375000000000001"), 0);
    snapshot!("contest/answers_compare", folder.transcript(&["answers hagar . --compare --tolerance 1e-16"]));
    assert_eq!(folder.names_in("."), ["1.ans", "1.in", "2.in"]);
}

#[test]
fn kept_proofs_verify() {
    let folder = Folder::with(&[("a.b.in", FOUR_CASTLES)]);
    folder.run("answers hagar . --keep-proofs").ok();
    assert_eq!(folder.names_in("."), ["a.b.ans", "a.b.in", "a.b.proof.json"]);
    assert_eq!(folder.run("check a.b.proof.json --json").json()["value"], "48/17");
}

#[test]
fn a_failed_write_leaves_the_stored_answer() {
    let folder = Folder::with(&[("1.in", FOUR_CASTLES), ("1.ans", "3\n"), ("1.proof.json/in-the-way", "")]);
    folder.run("answers hagar . --force --keep-proofs").fails(2, "cannot write");
    assert_eq!(folder.read("1.ans"), "3\n");
    assert_eq!(folder.names_in("."), ["1.ans", "1.in", "1.proof.json"]);
}

#[test]
fn flags_that_make_no_sense() {
    let folder = Folder::with(&[("1.in", FOUR_CASTLES)]);
    for (flags, reason) in [
        ("--modulus 1", "must be at least 2"),
        ("--as decimal --modulus 7", "--modulus only with"),
        ("--tolerance -1e-9", "cannot be negative"),
        ("--compare --force", "cannot be used with"),
        ("--encoding klingon", "is not an encoding"),
        ("--ties senior", "unexpected argument"),
    ] {
        folder.run(&format!("answers hagar . {flags}")).fails(2, reason);
    }
    assert_eq!(folder.names_in("."), ["1.in"]);
    let places = Problem::matrix().with_form(Form::Decimal(10_001));
    assert!(places.unwrap_err().to_string().contains("too many decimal places"));
}

#[test]
fn progress_counts_each_input_once() {
    let folder = Folder::with(&[("1.in", FOUR_CASTLES), ("2.in", "junk"), ("3.in", FOUR_CASTLES)]);
    let seen = Mutex::new(Vec::new());
    Batch::new(Problem::hagar(1)).run(&[folder.path(".")], |at| seen.lock().unwrap().push((at.done, at.total)));
    let mut seen = seen.into_inner().unwrap();
    seen.sort_unstable();
    assert_eq!(seen, [(1, Some(3)), (2, Some(3)), (3, Some(3))]);
}

#[test]
fn the_example_package_has_exact_answers() {
    let told = equiproof("answers hagar examples/hagar/data --compare --tolerance 0").ok();
    assert!(told.ends_with("Answers: 20 accepted.\n"), "{told}");
}
