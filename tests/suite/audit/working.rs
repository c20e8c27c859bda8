//! An audit's worked solution.

use equiproof::audit::Auditor;
use equiproof::{Output, Style};

use crate::audit::{audit, game};
use crate::common::{equiproof, equiproof_with, snapshot};

const INSPECTION: &str = "audit examples/games/inspection.nfg examples/games/inspection.claims";

#[test]
fn a_table_s_claims_are_marked() {
    let run = equiproof(&format!("{INSPECTION} --steps"));
    assert_eq!(run.code, 1);
    snapshot!("audit/table_steps", run.stdout);
}

/// If Ann never bluffs, Bob loses 1 by each call; and as he always calls, she is right not to.
#[test]
fn a_tree_s_claim_is_marked() {
    let run = equiproof_with(&["audit", "examples/games/poker.efg", "-", "--format", "text"], "((bet, check), call)");
    assert!(run.code == 1 && run.stderr.starts_with("Read "), "{run:?}");
    for part in ["Ann cannot get more", "Bob can get more", "Playing fold at \"facing a bet\" gains 1/2"] {
        assert!(run.stdout.contains(part), "{}", run.stdout);
    }
    snapshot!("audit/tree_steps", run.stdout);
}

#[test]
fn an_exercise_shows_the_claims_without_a_verdict() {
    let page = equiproof(&format!("{INSPECTION} --exercise")).stdout;
    assert!(page.contains("5/7 Work + 2/7 Shirk") && !page.contains("would gain") && !page.contains("Earns"), "{page}");
}

#[test]
fn what_has_no_page_is_refused() {
    equiproof(&format!("{INSPECTION} --format smtlib")).fails(2, "no SMT-LIB script");
    equiproof(&format!("{INSPECTION} --format html --json")).fails(2, "cannot be used with");
    let found = audit(&game("2,-1\n-1,1\n"), "NE,1,0,1,0", "0");
    for other in ["3,-1\n-1,1\n", "2,-1,0\n-1,1,0\n"].map(game) {
        let error = Auditor::new(&other).unwrap().explain(&found, Output::Text, &Style::default()).unwrap_err();
        assert!(error.to_string().contains("another game"), "{error}");
    }
}
