//! `chance` with a label for each case.

use equiproof::{Output, Style, solve};

use super::{payoff, stepping, unfolded};

#[test]
fn labels_change_no_payoff() {
    for (cases, value) in [
        ("{'red': (1, end(6)), 'black': (2, end(3))}", "4"),
        ("{1: (0.5, end(6)), 2: (0.5, end(2)), 3: (0, [])}", "4"),
        ("{k: (k, end(k)) for k in range(4)}", "7/3"),
        ("{(1, 2): [1, end(6)], None: (2, end(3))}", "4"),
        ("{'a': (1, end(6)), **{'b': (2, end(3))}}", "4"),
        // As in any dict, the later of two equal keys wins.
        ("{'a': (1, end(6)), 'a': (2, end(3))}", "3"),
        ("{1: (1, end(6)), 1.0: (2, end(3))}", "3"),
    ] {
        for body in [format!("return chance({cases})"), format!("cases = {cases}\nreturn chance(cases)")] {
            assert_eq!(payoff(unfolded(&stepping(&body), "")), value, "{body}");
        }
    }
}

#[test]
fn labels_are_shown_and_belong_to_the_game() {
    let game = |wet: &str, after: &str, knows: &str| {
        let choice = format!("choose(0, {{'walk': end(1), 'wait': {after}}}{knows})");
        unfolded(
            &stepping(&format!("return chance({{'snow': (0, 7), '{wet}': (1, {choice}), 'sun': (3, end(2))}})")),
            "",
        )
        .unwrap()
    };
    // A tree, a graph with a cycle, and a tree by `knows`.
    for (after, knows) in [("end(0)", ""), ("0", ""), ("end(0)", ", knows=()")] {
        let verified = solve(game("rain", after, knows)).unwrap();
        let page = verified.explain(Output::Text, &Style::default()).unwrap();
        assert!(page.contains("rain (1/4)") && page.contains("sun (3/4)") && !page.contains("snow"), "{page}");
        let other = verified.confirm_game(&game("hail", after, knows)).unwrap_err().to_string();
        assert!(other.contains("rain") && other.contains("hail"), "{other}");
    }
    assert_eq!(solve(game("rain", "0", "")).unwrap().policy().unwrap().next().unwrap().after, "rain");
}

#[test]
fn a_label_is_never_taken_for_a_mark() {
    let game = unfolded(&stepping("return chance({'<discount>': (1, end(1)), '<reward>': (1, end(2))})"), "").unwrap();
    assert!(matches!(&game, equiproof::Game::States(states) if states.as_small_tree().is_some()));
}

#[test]
fn bad_labels_and_cases_are_refused() {
    for (cases, reason) in [
        ("{1: (1, 0), '1': (1, 0)}", "two cases have the label"),
        ("{len: (1, 0)}", "a label cannot be or hold the function"),
        ("{'a' * 5000: (1, 0)}", "a label takes more than the limit"),
        ("{'heads': 1}", "is {label: (weight, next)}, but one case is the int 1"),
        ("{'a': (-1, 0), 'b': (2, 0)}", "the weight -1 is negative"),
        ("{}", "needs a case with a positive weight"),
    ] {
        let error = unfolded(&stepping(&format!("return chance({cases})")), "").unwrap_err().to_string();
        assert!(error.contains(reason) && error.contains("line 3"), "{error}");
    }
}
