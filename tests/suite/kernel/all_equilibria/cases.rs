//! Each step of the tree of cases.

use serde_json::json;

use super::{UNFINISHED, dilemma, edited, list, lists, segment, with_step};
use crate::kernel::rejection;

/// Why the last of these steps fails, or `None` if all hold. The first cell must be an equilibrium.
///
/// The row player gets `payoffs`, and the column player nothing.
#[track_caller]
fn fault(shape: [usize; 2], payoffs: &str, cases: &str) -> Option<String> {
    let first = |count: usize| format!("1{}", " 0".repeat(count - 1));
    let entry = format!("{} | {} | {} 0", first(shape[0]), first(shape[1]), lists(payoffs)[0][0]);
    let payoffs = format!("{payoffs} | {}", "0 ".repeat(shape[0] * shape[1]));
    let message = rejection(&list(shape, &payoffs, &[(&entry, &[], &[])], cases));
    let place = format!("step {} of the cases: ", cases.split(',').count());
    (message != UNFINISHED).then(|| message.strip_prefix(&place).unwrap_or_else(|| panic!("{message}")).into())
}

#[test]
fn the_steps_are_one_whole_tree() {
    for length in 0..13 {
        assert_eq!(rejection(&edited(&segment(), "/evidence/cases", |cases| cases.truncate(length))), UNFINISHED);
    }
    let longer = edited(&segment(), "/evidence/cases", |cases| cases.push(json!({"listed": 1})));
    assert_eq!(rejection(&longer), "step 14 of the cases: every case is closed already");
    let repeated = edited(&segment(), "/evidence/cases", |cases| cases.insert(3, cases[2].clone()));
    assert_eq!(
        rejection(&repeated),
        "step 4 of the cases: the regret of strategy 1 of player 2 is not open, so it cannot be split on"
    );
    let left_out = edited(&segment(), "/evidence/cases", |cases| drop(cases.remove(3)));
    assert_eq!(
        rejection(&left_out),
        "step 5 of the cases: the regret of strategy 2 of player 2 would have to be marked zero"
    );
}

#[test]
fn a_split_names_an_open_quantity() {
    let fault = |cases| fault([3, 2], "0 0 0 0 0 0", cases);
    assert_eq!(fault("chance 1 3, regret 1 3, chance 2 2, regret 2 1"), None);
    for (cases, cause) in [
        ("chance 0 1", "there is no player 0"),
        ("shift 3", "there is no player 3"),
        ("line 3", "there is no player 3"),
        ("chance 1 0", "player 1 has no strategy 0"),
        ("chance 1 4", "player 1 has no strategy 4"),
        ("regret 2 3", "player 2 has no strategy 3"),
    ] {
        assert_eq!(fault(cases).unwrap(), cause);
    }
    // Once no column is played, `shift 1` closes any case.
    let empty = "chance 2 1, chance 2 2";
    let fault = |cases| self::fault([3, 2], "0 0 0 0 0 0", &format!("{empty}, {cases}"));
    assert!(
        fault("chance 1 1, shift 1, chance 1 1").unwrap().starts_with("the chance of strategy 1 of player 1 is not")
    );
    assert!(
        fault("chance 1 1, shift 1, regret 1 1").unwrap().starts_with("the regret of strategy 1 of player 1 is not")
    );
    assert!(
        fault("regret 1 1, shift 1, chance 1 1").unwrap().starts_with("the chance of strategy 1 of player 1 is not")
    );
    assert_eq!(fault("chance 1 2, chance 1 1, shift 1, shift 1, chance 1 1, regret 1 1"), None);
}

#[test]
fn marks_last_just_as_long_as_their_split() {
    let fault = |cases| fault([3, 2], "0 0 0 0 0 0", &format!("chance 2 1, chance 2 2, {cases}"));
    let over = "chance 1 3, chance 1 1, shift 1, shift 1";
    assert_eq!(
        fault(format!("{over}, shift 1 1:-1 2:1")).unwrap(),
        "the regret of strategy 1 of player 1 would have to be marked zero"
    );
    assert_eq!(fault(format!("regret 1 1, {over}, shift 1 1:-1 2:1")), None);
}

#[test]
fn a_shift_leaves_best_replies_never_loses_and_surely_gains() {
    let fault = |cases| fault([3, 2], "0 0  -1/2 0  -5 1/3", cases);
    let no_gain = Some("the shift is not sure to gain anything".into());
    assert_eq!(fault("shift 1"), no_gain);
    assert_eq!(fault("regret 1 2, shift 1 1:1 2:-1"), no_gain);
    assert_eq!(fault("regret 1 2, chance 2 1, shift 1 1:1 2:-1"), no_gain);
    assert_eq!(fault("regret 1 2, chance 2 2, shift 1 1:1 2:-1"), None);
    assert_eq!(fault("regret 1 2, chance 2 2, shift 1 1:1 2:-1, shift 1 1:1 2:-1"), no_gain);
    assert_eq!(fault("regret 1 2, chance 2 1, shift 1 2:-1 3:1, shift 1 1:1 2:-1"), None);
    assert_eq!(fault("regret 1 2, shift 1 1:19 2:-20 3:1"), None);
    assert_eq!(fault("regret 1 2, shift 1 1:9 2:-10 3:1"), no_gain);
    for (cases, loses) in [("regret 1 2, shift 1 1:8 2:-9 3:1", 1), ("regret 1 3, shift 1 1:1 3:-1", 2)] {
        let cause = format!("the shift loses against strategy {loses} of the other player, which may be in use");
        assert_eq!(fault(cases), Some(cause));
    }
    assert_eq!(
        fault("chance 2 2, shift 1 1:1 2:-1").unwrap(),
        "the regret of strategy 2 of player 1 would have to be marked zero"
    );
}

#[test]
fn a_shift_is_judged_exactly_where_payoffs_are_long() {
    // Against the second column, the first row gets 10^40 and the second row one less, as much, or one more.
    let zeros = "0".repeat(39);
    let fault =
        |second: String| fault([2, 2], &format!("0 1{zeros}0  0 {second}"), "regret 1 2, chance 2 1, shift 1 1:1 2:-1");
    assert_eq!(fault("9".repeat(40)), None);
    assert_eq!(fault(format!("1{zeros}0")).unwrap(), "the shift is not sure to gain anything");
    assert!(fault(format!("1{zeros}1")).unwrap().starts_with("the shift loses against strategy 2"));
}

#[test]
fn a_vector_holds_only_in_its_own_branch_and_for_its_own_player() {
    assert_eq!(
        rejection(&with_step(&segment(), 10, "shift 2 1:1 2:-1")),
        "step 10 of the cases: the regret of strategy 2 of player 2 would have to be marked zero"
    );
    assert_eq!(
        rejection(&with_step(&dilemma(), 9, "shift 2 1:-1 2:1")),
        "step 9 of the cases: the regret of strategy 1 of player 2 would have to be marked zero"
    );
    assert_eq!(
        rejection(&with_step(&dilemma(), 6, "shift 2")),
        "step 6 of the cases: the shift is not sure to gain anything"
    );
}

#[test]
fn a_line_moves_played_strategies_and_favours_no_candidate() {
    // Once no row is played, `shift 2` closes any case.
    let one_played = "chance 1 1, chance 1 2, chance 1 3, chance 2 1, shift 2";
    let fault = |payoffs, cases| fault([3, 2], payoffs, &format!("{one_played}, {cases}"));
    let line = "chance 2 2, shift 2, line 2 1:1 2:-1";
    assert_eq!(fault("5 1  4 0  3 -1", line), None);
    let tilted = |a, b| {
        format!("the line favours one of the other player's strategies {a} and {b}, and both may be best replies")
    };
    assert_eq!(fault("5 1  4 0  3 0", line), Some(tilted(1, 3)));
    assert_eq!(fault("5 1  4 0  3 0", "regret 1 3, chance 2 2, shift 2, line 2 1:1 2:-1"), Some(tilted(1, 3)));
    assert_eq!(fault("5 1  4 0  3 0", "regret 1 3, shift 2, chance 2 2, shift 2, line 2 1:1 2:-1"), None);
    assert_eq!(fault("5 1  4 0  3 0", "regret 1 1, shift 2, chance 2 2, shift 2, line 2 1:1 2:-1"), Some(tilted(2, 3)));
    assert_eq!(fault("5 1  4 0  3 -1", "chance 2 2, shift 2, line 2").unwrap(), "the line has no direction");
    assert_eq!(
        fault("5 1  4 0  3 -1", "line 2 1:1 2:-1").unwrap(),
        "the chance of strategy 2 of player 2 would have to be marked positive"
    );
}

#[test]
fn an_exchange_needs_a_constant_sum_and_a_clash_with_an_entry() {
    // Row 1 is best, and the columns are equally good. Once no column is played, `shift 1` closes any case.
    let entries: [(_, &[&str], &[&str]); 2] = [("1 0 | 1 0 | 1 -1", &[], &[]), ("1 0 | 0 1 | 1 -1", &[], &[])];
    let verdict =
        |payoffs, cases| rejection(&list([2, 2], payoffs, &entries, &format!("chance 2 1, chance 2 2, {cases}")));
    for cases in
        ["chance 1 2, shift 1, exchange 1", "regret 1 1, shift 1, exchange 2", "regret 2 2, shift 1, exchange 2"]
    {
        assert_eq!(verdict("1 1 0 0", cases), UNFINISHED);
        assert_eq!(verdict("1 1 0 0 | -1 -1 0 0", cases), UNFINISHED);
        assert_eq!(
            verdict("1 1 0 0 | -1 -1 0 5", cases),
            "step 5 of the cases: equilibria exchange their strategies only in a constant-sum table"
        );
    }
    for cases in [
        "chance 1 1, shift 1, exchange 1",
        "regret 1 2, shift 1, exchange 1",
        "regret 2 2, shift 1, exchange 1",
        "chance 1 2, regret 1 1, exchange 1",
    ] {
        let cause = "nothing that is marked positive rules out an exchange with equilibrium 1";
        assert_eq!(verdict("1 1 0 0", cases), format!("step 5 of the cases: {cause}"));
    }
    assert_eq!(verdict("1 1 0 0", "exchange 3"), "step 3 of the cases: there is no equilibrium 3 in the list");
}

#[test]
fn a_vector_has_one_spelling() {
    let fault = |vector| fault([3, 1], "1 0 0", &format!("regret 1 3, shift 1 {vector}"));
    assert_eq!(fault("1:2 3:-2"), None);
    for term in
        ["1", "1:", ":1", "1:0", "1:+1", "+1:1", "1:1/1", "1:1.0", "1:--1", "a:1", "1:1:1", "99999999999999999999:1"]
    {
        let cause = format!("{term:?} is not a strategy with a whole weight other than zero, such as 4:-2");
        assert_eq!(self::fault([3, 1], "1 0 0", &format!("shift 1 {term}")), Some(cause));
    }
    assert!(fault("1:1  3:-1").unwrap().starts_with("\"\" is not a strategy"));
    for (vector, strategy) in [("0:1 3:-1", 0), ("3:-1 1:1", 1), ("1:1 1:1 3:-2", 1), ("1:1 4:-1", 4)] {
        let cause = format!("the vector names strategy {strategy} out of order, or the player has only 3");
        assert_eq!(fault(vector), Some(cause));
    }
    assert_eq!(fault("1:1").unwrap(), "the weights sum to 1, not 0");
    assert_eq!(fault("1:1 3:-3").unwrap(), "the weights sum to -2, not 0");
}

#[test]
fn gains_are_exact_beyond_machine_words() {
    let most = i64::MAX;
    let overflowing = format!("regret 1 3, regret 1 4, shift 1 1:{most} 2:{most} 3:-{most} 4:-{most}");
    assert_eq!(fault([4, 1], &format!("{most} {most} -{most} -{most}"), &overflowing), None);
    let big = 10_u128.pow(30);
    let shift = |up: u128| {
        let cases = format!("regret 1 2, shift 1 1:{up} 2:-{} 3:1", up + 1);
        fault([3, 1], &format!("{} {big} 0", big + 1), &cases)
    };
    assert_eq!(shift(big + 1), None);
    assert_eq!(shift(big).unwrap(), "the shift is not sure to gain anything");
    assert!(shift(big - 1).unwrap().starts_with("the shift loses against strategy 1"));
}
