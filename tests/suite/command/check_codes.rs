//! The codes of rejections, which docs/reference/rejections.md lists and every release keeps.

use std::collections::BTreeSet;
use std::fs;

use equiproof::{Error, Proof, check};

use crate::command::Desk;
use crate::common::{ROOT, equiproof, rejection_codes};
use crate::kernel::verdict;

/// tests/rejected.jsonl has a proof that fails at each step.
#[test]
fn each_code_in_the_docs_is_that_of_a_stored_proof() {
    let mut codes = BTreeSet::new();
    for line in fs::read_to_string(format!("{ROOT}/tests/rejected.jsonl")).unwrap().lines() {
        let case: serde_json::Value = line.parse().unwrap();
        let (code, found) = (case["code"].as_str().unwrap(), verdict(&case["proof"]));
        assert!(matches!(&found, Err(Error::Rejected(step)) if step.code() == code), "{code}: {found:?}");
        codes.insert(code.to_owned());
    }
    assert_eq!(codes, rejection_codes());
}

#[test]
fn a_rejection_keeps_its_code_under_any_places() {
    let round = "greater-than 20 --players 3 --calls 8,12,15,17,19 --secret 18";
    let cases = [
        ("hagar 1 3 4 8", "48/17", "47/17", "hagar.loot"),
        ("hagar 1 3 4 8", "\"11/17\"", "\"12/17\"", "hagar.guard-sum"),
        ("hagar 1 3 4 8", "\"8/17\"", "\"9/17\"", "distribution.sum"),
        (round, "-1", "-2", "greater-than.round.score"),
    ];
    for (arguments, right, wrong, code) in cases {
        let proof = equiproof(&format!("{arguments} --proof -")).ok().replace(right, wrong);
        let error = check(&Proof::from_json(&proof).unwrap()).unwrap_err().at("line 3").at("a file");
        assert!(error.to_string().starts_with("a file: line 3: "));
        assert!(matches!(&error, Error::Rejected(step) if step.code() == code), "{code}: {error:?}");
    }
}

#[test]
fn check_gives_the_code_of_a_rejection_and_of_nothing_else() {
    let proof = equiproof("hagar 1 3 --proof -").ok();
    let desk = Desk::with(&[("proof.json", &proof), ("other.json", r#"{"kind": "hagar", "gold": [1, 4]}"#)]);
    let run = desk.run("check proof.json missing.json --game other.json --json");
    let lines: Vec<serde_json::Value> = run.stdout.lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!((&lines[0]["code"], lines[1].get("code")), (&"other-game".into(), None));
}
