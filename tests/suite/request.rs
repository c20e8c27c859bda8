//! Messages as data, and the one validation of a request.

use equiproof::{
    Concept, Error, Game, Hint, Place, Question, ReadOptions, Request, Search, Style, ask, read_game, solve,
};

use crate::common::equiproof_with;
use crate::common::numbers::number;

/// The battle of the sexes: two pure equilibria and a mixed one.
const BATTLE: &str = r#"{"kind": "bimatrix", "row_payoffs": [[2, 0], [0, 1]], "column_payoffs": [[1, 0], [0, 2]]}"#;

fn battle() -> Game {
    read_game(BATTLE, &ReadOptions::default()).unwrap()
}

fn refusal(text: &str) -> Error {
    read_game(text, &ReadOptions::default()).unwrap_err()
}

fn hints(error: &Error) -> Vec<(&'static str, Option<&str>)> {
    error.message().hints().map(|hint| (hint.name, hint.value.as_deref())).collect()
}

#[test]
fn an_error_holds_its_place() {
    let place = |error: &Error| Place::of(error).map(|place| (place.line, place.cell, place.column));
    assert_eq!(place(&refusal("1,2,3\n4,5,6\n7,x,9")), Some((3, Some(2), None)));
    assert_eq!(place(&refusal("NFG 1 R \"\" { \"A\" \"B\" } { 1 1 }\r\n\r\n1  x")), Some((3, None, Some(4))));
    assert_eq!(place(&refusal("{\"kind\": \"hagar\",\n?}")), Some((2, None, Some(1))));
    assert_eq!(place(&refusal("1,2\n3,x").at("line 7, cell 7")), Some((2, Some(2), None)));
    assert_eq!(place(&Error::Invalid("line 2, cell 2: only words".into())), None);
}

#[test]
fn an_error_in_rules_holds_its_place_and_its_line() {
    let error = refusal("def game():\n    return rules(1, missing)\n");
    assert_eq!(Place::of(&error).map(|place| place.line), Some(2));
    assert!(error.message().details().iter().any(|line| line.contains("return rules(1, missing)")), "{error}");
    assert!(!error.message().worded(Hint::AS_FLAG).contains('\n'), "{error}");
}

#[test]
fn an_error_holds_its_hints_and_a_users_words_are_none() {
    let doubt = refusal("1,5;2,5");
    assert_eq!(hints(&doubt), [("cells", Some("pairs")), ("cells", Some("decimal-commas"))]);
    assert!(doubt.to_string().contains("--cells decimal-commas"), "{doubt}");

    let quoting = refusal(r#"{"kind": "--all"}"#);
    assert_eq!(hints(&quoting), []);
    assert!(quoting.message().worded(|_| Some("reworded".into())).contains("\"--all\""), "{quoting}");
}

#[test]
fn an_aside_is_left_out_where_its_option_is_not_on_offer() {
    let game = |first: u64| {
        let gold: Vec<_> = (first..first + 100).collect();
        solve(read_game(&format!(r#"{{"kind": "hagar", "gold": {gold:?}}}"#), &ReadOptions::default()).unwrap())
    };
    let (old, new) = (game(1).unwrap(), game(2).unwrap());
    let summary = |style: Style| equiproof::diff(&old, &new, &style).unwrap().summary();
    let offered = summary(Style::default());
    assert!(offered.contains(", which --full shows"), "{offered}");
    assert_eq!(summary(Style::default().wording(|_| None)), offered.replace(", which --full shows", ""));
}

#[test]
fn ask_lists_all_if_the_search_says_so() {
    let all = Search::default().all(true);
    assert_eq!(ask(battle(), &Question::Equilibrium, &all).unwrap().answer().equilibria.unwrap().len(), 3);
    let error = ask(battle(), &Question::Maximin, &all).unwrap_err();
    assert!(error.to_string().starts_with("--all goes with --concept nash"), "{error}");
}

#[test]
fn ask_refuses_a_size_limit_that_limits_nothing() {
    let limited = Search::default().size_limit(1000);
    let error = ask(battle(), &Question::Equilibrium, &limited).unwrap_err();
    assert_eq!(hints(&error), [("size-limit", None), ("all", None)]);
    assert_eq!(ask(battle(), &Question::AllEquilibria, &limited).unwrap().answer().complete, Some(true));
}

#[test]
fn the_command_refuses_what_a_request_does_in_the_same_words() {
    type Change = fn(&mut Request);
    let cases: [(&str, &str, Change); 9] = [
        ("--size-limit 5", "size-limit", |it| it.size_limit = Some(5)),
        ("--within 0", "within", |it| it.within = Some(number("0"))),
        ("--within 1 --all", "within", |it| (it.within, it.all) = (Some(number("1")), true)),
        ("--fast --all", "fast", |it| (it.fast, it.all) = (true, true)),
        ("--fast --time-limit 1", "fast", |it| (it.fast, it.time_limit) = (true, Some(number("1")))),
        ("--time-limit=-1", "time-limit", |it| it.time_limit = Some(number("-1"))),
        ("--leader 1", "leader", |it| it.leader = Some("1".into())),
        ("--weights 1,2", "weights", |it| it.weights = Some(vec![number("1"), number("2")])),
        ("--concept maximin --all", "all", |it| (it.concept, it.all) = (Concept::Maximin, true)),
    ];
    for (flags, at_fault, change) in cases {
        let mut request = Request::default();
        change(&mut request);
        let error = request.validate().unwrap_err();
        assert_eq!(hints(&error)[0].0, at_fault, "{flags}");
        let arguments: Vec<_> = ["solve", "-"].into_iter().chain(flags.split(' ')).collect();
        equiproof_with(&arguments, BATTLE).fails(2, &error.to_string());
    }
}

#[test]
fn arithmetic_past_its_budget_gets_advice_for_the_kind_of_game() {
    // Each chance has another denominator of 300 digits, so their products grow along the one path.
    let node = |at: u32| {
        let (denom, rest) = (format!("1{:0300}", at + 1), format!("1{at:0300}"));
        format!("c \"\" {at} \"\" {{ \"x\" 1/{denom} \"y\" {rest}/{denom} }} 0 t \"\" {at} \"\" {{ {at} 1 }}\n")
    };
    let text = format!("EFG 2 R \"\" {{ \"a\" \"b\" }}\n{}t \"\" 0", (1..3000).map(node).collect::<String>());
    let error = solve(read_game(&text, &ReadOptions::default()).unwrap()).unwrap_err();
    assert_eq!(error.message().topic(), Some(equiproof::Topic::Work));
    assert!(error.message().worded(|_| None).ends_with("digits. Try simpler chances, or a shallower tree"), "{error}");
    assert!(error.to_string().ends_with("or --fast for an unproved answer"), "{error}");
}
