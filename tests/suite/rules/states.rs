//! Which values are one state, and what states are called.

use equiproof::rules::Dialect::{self, Python, Star};
use equiproof::solve;

use super::{payoff, unfolded_as};
use crate::common::equiproof_with;

const CLASSES: &str = "from collections import namedtuple
State = namedtuple('State', 'who name')
Other = namedtuple('Other', 'who name')
";

/// The names of the states of a game in which chance picks among these.
fn names(dialect: Dialect, states: &str) -> Vec<String> {
    let text =
        format!("{CLASSES}def game(): return rules(1, chance([(1, it) for it in [{states}]]), lambda _: end(0))");
    let proof = solve(unfolded_as(dialect, &text, "").unwrap()).unwrap().proof().to_json().unwrap();
    let mut proof: serde_json::Value = serde_json::from_str(&proof).unwrap();
    let names: Vec<String> = serde_json::from_value(proof["game"]["graph"]["names"].take()).unwrap();
    names.into_iter().filter(|name| !name.is_empty()).collect()
}

#[test]
fn equal_values_are_one_state_with_the_first_one_s_name() {
    for (states, name) in [
        ("True, 1", "True"),
        ("(0, 1), (False, True)", "(0, 1)"),
        ("State(0, 'a'), (0, 'a')", r#"State(who=0, name="a")"#),
        ("(0, 'a'), State(0, 'a')", r#"(0, "a")"#),
        ("frozenset([2, 1]), frozenset([1, 2]), frozenset([2, True])", "frozenset({1, 2})"),
    ] {
        assert_eq!(names(Python, states), [name], "{states}");
    }
}

/// Its stored proofs have a node for each.
#[test]
fn a_star_file_keeps_a_boolean_apart_from_its_integer() {
    assert_eq!(names(Star, "True, 1"), ["True", "1"]);
}

#[test]
fn named_tuples_of_two_classes_are_two_states() {
    for dialect in [Python, Star] {
        let expected = [r#"State(who=0, name="a")"#, r#"Other(who=0, name="a")"#];
        assert_eq!(names(dialect, "State(0, 'a'), Other(0, 'a')"), expected);
    }
}

#[test]
fn equal_values_are_one_knows() {
    // Who cannot tell the two apart guesses a coin half of the time.
    for (dialect, knows, value) in [
        (Python, "True, 1", "1/2"),
        (Python, "State(0, 'a'), (0, 'a')", "1/2"),
        (Python, "frozenset('ab'), frozenset('ba')", "1/2"),
        (Python, "State(0, 'a'), Other(0, 'a')", "1/2"),
        (Star, "True, 1", "1/2"),
    ] {
        let guess = format!("choose(0, {{side: end(int(side == coin)) for side in [0, 1]}}, knows=[{knows}][coin])");
        let text = format!("{CLASSES}def game(): return rules(1, chance([(1, {guess}) for coin in [0, 1]]))");
        assert_eq!(payoff(unfolded_as(dialect, &text, "")), value, "{knows} as {dialect:?}");
    }
}

#[test]
fn a_state_has_one_name_in_policies_json_and_errors() {
    for (state, name) in [("State(0, 'a')", r#"State(who=0, name="a")"#), ("frozenset([2, 1])", "frozenset({1, 2})")] {
        let solved = |next: &str, flags: &[&str]| {
            let text = format!("{CLASSES}def game(): return rules(1, {state}, lambda state: {next})");
            equiproof_with(&[&["solve", "-"], flags].concat(), text)
        };
        let policy = solved("choose(0, {'go': end(1)})", &["--policy", "-"]).ok();
        assert!(policy.contains(&format!("\n{name}\t")), "{policy}");
        let answer = solved("choose(0, {'go': end(1)}, knows=state)", &["--json"]).json();
        assert_eq!(answer["labels"][0][0], format!("{name}: go"));
        solved("end(1 // 0)", &[]).fails(2, &format!("in state {name}"));
    }
}
