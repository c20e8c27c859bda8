//! The argument `all-equilibria`.

use equiproof::Kind;
use serde_json::{Value, json};

use crate::numbers::{number, texts};
use crate::{accepted, proof, refusal, rejection, with};

const UNFINISHED: &str = "the steps end while a case is still open";

fn lists(text: &str) -> Vec<Vec<&str>> {
    text.split('|').map(|list| list.split_whitespace().collect()).collect()
}

/// Steps with commas between them, such as `chance 1 2, shift 1 1:1 2:-1, listed 1`.
fn steps(text: &str) -> Value {
    let step = |step: &str| {
        let mut words = step.trim().splitn(3, ' ');
        let (name, first, rest) = (words.next().unwrap(), words.next().unwrap(), words.next().unwrap_or(""));
        let first: u64 = first.parse().unwrap();
        match name {
            "listed" | "exchange" => json!({name: first}),
            "chance" | "regret" => json!({name: [first, rest.parse::<u64>().unwrap()]}),
            _ => json!({name: [first, rest]}),
        }
    };
    text.split_terminator(',').map(step).collect()
}

/// An entry is `x | y | payoffs`, with the pins of `x` and of `y`. Without steps, the list is partial.
fn list(shape: [usize; 2], payoffs: &str, entries: &[(&str, &[&str], &[&str])], cases: &str) -> Value {
    let claim = |text| json!({"strategies": lists(text)[..2], "payoffs": lists(text)[2]});
    let equilibria: Value = entries.iter().map(|entry| claim(entry.0)).collect();
    let pins: Value = entries.iter().map(|entry| json!([entry.1, entry.2])).collect();
    proof(
        "all-equilibria",
        json!({"shape": shape, "payoffs": lists(payoffs)}),
        json!({"equilibria": equilibria, "complete": !cases.is_empty()}),
        json!({"pins": pins, "cases": steps(cases)}),
    )
}

/// The example of the specification.
fn dilemma() -> Value {
    let cases = "chance 1 1, chance 2 1, regret 1 2, regret 2 2, listed 1, shift 1, shift 2, shift 2 1:-1 2:1, \
                 shift 1 1:-1 2:1";
    list([2, 2], "3 0 5 1 | 3 5 0 1", &[("0 1 | 0 1 | 1 1", &[], &[])], cases)
}

/// One row and two equal columns, so every mix of the columns is an equilibrium.
fn segment() -> Value {
    let cases = "chance 1 1, shift 2, regret 2 1, regret 2 2, chance 2 1, listed 2, chance 2 2, listed 1, \
                 line 2 1:1 2:-1, shift 2 1:-1 2:1, chance 2 2, shift 1, shift 2 1:1 2:-1";
    list([1, 2], "7 7", &[("1 | 1 0 | 7 -7", &[], &[]), ("1 | 0 1 | 7 -7", &[], &[])], cases)
}

fn partial(x_pins: &[&str], y_pins: &[&str]) -> Value {
    list([3, 2], "3 3  2 5  0 6 | 3 2  2 6  3 1", &[("0 1/3 2/3 | 1/3 2/3 | 4 8/3", x_pins, y_pins)], "")
}

fn with_step(proof: &Value, number: usize, step: &str) -> Value {
    with(proof, &format!("/evidence/cases/{}", number - 1), steps(step)[0].clone())
}

fn edited(proof: &Value, pointer: &str, edit: impl FnOnce(&mut Vec<Value>)) -> Value {
    let mut entries = proof.pointer(pointer).unwrap().as_array().unwrap().clone();
    edit(&mut entries);
    with(proof, pointer, entries.into())
}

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
fn a_complete_list_of_one_is_unique() {
    let answer = accepted(&dilemma()).answer();
    assert_eq!((answer.kind, answer.verified, answer.value), (Kind::Bimatrix, true, None));
    assert_eq!((answer.complete, answer.unique, answer.labels), (Some(true), Some(true), None));
    assert_eq!((answer.strategies, answer.payoffs), (None, None));
    let [only] = &answer.equilibria.unwrap()[..] else { panic!("not one equilibrium") };
    assert_eq!(only.strategies.iter().map(|own| texts(own)).collect::<Vec<_>>(), lists("0 1 | 0 1"));
    assert_eq!(texts(&only.payoffs), ["1", "1"]);
}

#[test]
fn a_constant_sum_table_has_a_value_and_keeps_its_labels() {
    let mut labelled = segment();
    labelled["game"]["labels"] = json!([[], ["L", "R"]]);
    let answer = accepted(&labelled).answer();
    assert_eq!((answer.kind, answer.value), (Kind::Matrix, Some(number("7"))));
    assert_eq!((answer.complete, answer.unique), (Some(true), Some(false)));
    assert_eq!(answer.labels.unwrap(), lists("1 | L R"));
    let columns: Vec<_> = answer.equilibria.unwrap().iter().map(|entry| texts(&entry.strategies[1])).collect();
    assert_eq!(columns, lists("1 0 | 0 1"));
}

#[test]
fn a_partial_list_claims_nothing_about_the_rest() {
    let one = partial(&["1:1 2:-1"], &["2:1 3:-1"]);
    let answer = accepted(&one).answer();
    assert_eq!((answer.complete, answer.unique), (Some(false), None));
    assert_eq!(texts(&answer.equilibria.unwrap()[0].payoffs), ["4", "8/3"]);
    assert_eq!(rejection(&with(&one, "/claim/complete", true.into())), UNFINISHED);

    let two = with(&segment(), "/claim/complete", false.into());
    assert_eq!(rejection(&two), "the tree of cases, which a partial list does not have, has 13 entries, not 0");
    assert_eq!(accepted(&with(&two, "/evidence/cases", json!([]))).answer().unique, Some(false));
}

#[test]
fn each_entry_is_an_equilibrium_and_stands_once() {
    assert_eq!(rejection(&with(&dilemma(), "/claim/equilibria", json!([]))), "no equilibrium is listed");
    assert_eq!(
        rejection(&with(&dilemma(), "/claim/equilibria/0/payoffs/1", "2".into())),
        "equilibrium 1: player 2 gets 1, not the claimed 2"
    );
    assert_eq!(
        rejection(&list([2, 2], "3 0 5 1 | 3 5 0 1", &[("1 0 | 1 0 | 3 3", &[], &[])], "")),
        "equilibrium 1: strategy 2 of player 1 would earn 5, above the claimed 3"
    );
    assert_eq!(
        rejection(&with(&segment(), "/claim/equilibria/1/strategies/1", json!(["2/2", "0"]))),
        "equilibrium 2: it is the same as equilibrium 1"
    );
    assert_eq!(
        rejection(&with(&segment(), "/claim/equilibria/1/strategies/1", json!(["1"]))),
        "equilibrium 2: the strategy of player 2 has 1 entries, not 2"
    );
    let pins = edited(&segment(), "/evidence/pins", |pins| pins.truncate(1));
    assert_eq!(rejection(&pins), "the list of pins has 1 entries, not 2");
}

#[test]
fn an_equilibrium_cannot_be_dropped() {
    let dropped = edited(&segment(), "/claim/equilibria", |list| list.truncate(1));
    let dropped = edited(&dropped, "/evidence/pins", |pins| pins.truncate(1));
    assert_eq!(rejection(&dropped), "step 6 of the cases: there is no equilibrium 2 in the list");
    for (step, cause) in [
        ("listed 1", "the chance of strategy 2 of player 2 would have to be marked zero"),
        ("listed 0", "there is no equilibrium 0 in the list"),
        ("shift 2 1:-1 2:1", "the shift is not sure to gain anything"),
        ("line 2 1:1 2:-1", "the chance of strategy 1 of player 2 would have to be marked positive"),
    ] {
        assert_eq!(rejection(&with_step(&dropped, 6, step)), format!("step 6 of the cases: {cause}"));
    }
}

#[test]
fn a_point_that_is_not_extreme_cannot_be_added() {
    let middle =
        |pins: &[&str]| rejection(&list([2, 2], "1 2 1 2 | 0 0 0 0", &[("1 0 | 1/2 1/2 | 3/2 0", &[], pins)], ""));
    assert_eq!(middle(&[]), "equilibrium 1: the list of pins for player 2 has 0 entries, not 1");
    for pin in ["", "1:1 2:-1"] {
        assert_eq!(
            middle(&[pin]),
            "equilibrium 1: pin 1 for player 2: its gain against strategy 2 is the same as against strategy 1, so it pins nothing"
        );
    }
}

#[test]
fn pins_weigh_best_replies_and_tell_one_strategy_from_those_before() {
    assert_eq!(
        rejection(&partial(&["1:1 2:-1"], &["1:1 3:-1"])),
        "equilibrium 1: pin 1 for player 2: it weighs strategy 1, which is not a best reply"
    );
    assert_eq!(
        rejection(&partial(&[""], &["2:1 3:-1"])),
        "equilibrium 1: pin 1 for player 1: its gain against strategy 3 is the same as against strategy 2, so it pins nothing"
    );
    assert_eq!(
        rejection(&partial(&["1:1 2:-1", "1:1 2:-1"], &[])),
        "equilibrium 1: the list of pins for player 1 has 2 entries, not 1"
    );
    let (identity, good) = ("1 0 0  0 1 0  0 0 1 | 1 0 0  0 1 0  0 0 1", ["1:1 2:-1", "1:1 2:1 3:-2"]);
    let even = |pins: &[&str]| list([3, 3], identity, &[("1/3 1/3 1/3 | 1/3 1/3 1/3 | 1/3 1/3", pins, &good)], "");
    accepted(&even(&good));
    assert_eq!(
        rejection(&even(&[good[0], good[0]])),
        "equilibrium 1: pin 2 for player 1: its gain against strategy 2 differs from that against strategy 1"
    );
    assert!(rejection(&even(&[good[1], good[1]])).starts_with("equilibrium 1: pin 1 for player 1: its gain against"));
    assert!(rejection(&even(&[good[0], ""])).contains("pin 2 for player 1: its gain against strategy 3 is the same"));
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

#[test]
fn the_table_has_two_players_and_a_limited_size() {
    let mut three = segment();
    three["game"] = json!({"shape": [1, 1, 1], "payoffs": [["0"], ["0"], ["0"]]});
    assert_eq!(refusal(&three), "this argument is about two players, not 3");
    let zeros = |shape: [usize; 2]| list(shape, &"0 ".repeat(shape[0] * shape[1]), &[], "");
    for shape in [[2_000, 1], [1, 2_000], [500, 500]] {
        assert_eq!(rejection(&zeros(shape)), "no equilibrium is listed");
    }
    for shape in [[2_001, 1], [1, 2_001]] {
        let cause = "too many strategies of one player to list all equilibria: 2001, and the limit is 2000";
        assert_eq!(refusal(&zeros(shape)), cause);
    }
    assert_eq!(refusal(&zeros([501, 500])), "too many cells to list all equilibria: 250500, and the limit is 250000");
}
