//! The argument `all-equilibria`.

mod cases;

use equiproof::Kind;
use serde_json::{Value, json};

use crate::common::numbers::{number, texts};
use crate::kernel::{accepted, proof, refusal, rejection, with};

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
