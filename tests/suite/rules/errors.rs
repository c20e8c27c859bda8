//! Bad rules: each error has its line, its state and a path, and each limit holds.

use equiproof::rules::{RulesFile, Unfolding};
use equiproof::{Error, Place};

use super::{stepping, unfolded};
use crate::common::snapshot;

fn listing(texts: impl IntoIterator<Item = String>) -> String {
    texts.into_iter().map(|text| format!("{}\n\n", unfolded(&text, "").expect_err(&text))).collect()
}

#[test]
fn an_error_has_its_line_its_column_and_its_callers() {
    let four =
        "def game():\n    def step(who, mine, theirs, total):\n        return end(0)\n    return rules(1, 0, step)";
    let helper = "def share(n): return 1 // n\ndef game():\n    return rules(1, end(share(0)))";
    let chain = "def a(n): return [][n]\ndef b(n): return a(n)\ndef game():\n    return rules(1, 0, lambda n: b(n))";
    for (text, place, reason) in [
        ("def game():\n    x = 1\n      y = 2\n    return rules(1, end(x))", (3, 7), "no block opens above it"),
        ("def game():\n    x = 1\n  return rules(1, end(x))", (3, 3), "indent"),
        ("def game():\n    x = [1, 2\n    return rules(1, end(0))", (2, 9), "this `[` is never closed"),
        (four, (2, 9), "`step` is called with one argument"),
        (helper, (1, 24), "called from line 3"),
        (chain, (1, 20), "called from line 2, from line 4"),
        (&stepping("return end(list(enumerate([1, 2], 2147483647))[2])"), (3, 55), "out of range"),
    ] {
        let error = unfolded(text, "").unwrap_err();
        assert!(error.to_string().contains(reason), "{error}");
        assert_eq!(Place::of(&error).map(|it| (it.line, it.column)), Some((place.0, Some(place.1))), "{error}");
    }
}

#[test]
fn a_helper_that_falls_off_its_end_is_named() {
    // `None` is a state of this game, so the missing `return` could pass for one.
    let text = "def after(n):\n    if n > 0:\n        return end(n)\n\
        def game():\n    return rules(1, 0, lambda n: end(9) if n is None else pay(1, after(n)))";
    let error = unfolded(text, "").unwrap_err();
    assert!(error.to_string().contains("`after` returned nothing"), "{error}");
    assert_eq!(Place::of(&error).unwrap().line, 1);
}

#[test]
fn a_misused_word_is_named_with_its_line() {
    let bodies = [
        "return chance([(Fraction(1, 2), 1), (Fraction(1, 3), 2)])",
        "return chance([(-1, 1), (2, 2)])",
        "return chance([(end(1), 1)])",
        "return chance([])",
        "return [1, 2]",
        "return choose(1, {\"a\": 1})",
        "return choose(0, {})",
        "return choose(0, [1, 2])",
        "return choose(0, {1: end(0), \"1\": end(1)})",
        "return end([1, 2])",
        "return together([[1, 2], [3]])",
        "if state > 0:\n    return end(0)",
        "return choose(0, {\"on\": 0}, knows = 1)",
        "if state == 0:\n    return chance([(1, 1), (1, 2)])\nreturn choose(0, {state: end(0)}, knows = 1)",
    ];
    let files = ["x = 1", "def game():\n    return 3", "def game(n):\n    return rules(1, end(n))"];
    snapshot!("rules/words", listing(bodies.map(stepping).into_iter().chain(files.map(String::from))));
}

#[test]
fn an_error_shows_its_line_its_state_and_a_shortest_path() {
    let near = "return choose(0, {\"walk\": state + 1, \"leap\": state + 3, \"stop\": end(1 // (7 - state))})";
    let far = "def share(n):\n    return 1 // n\nreturn pay(share(50 - state), state + 1)";
    snapshot!("rules/paths", listing([near, far].map(stepping)));
}

#[test]
fn a_file_reaches_nothing_outside_itself() {
    for (text, reason) in [
        ("load(\"other.star\", \"game\")".into(), "can load nothing outside itself"),
        (stepping("return end(len(open(\"rules.py\")))"), "reaches nothing outside itself"),
        (stepping("breakpoint()"), "`breakpoint`"),
    ] {
        let message = unfolded(&text, "").unwrap_err().to_string();
        assert!(message.contains(reason), "{message}");
    }
}

#[test]
fn what_does_not_end_meets_a_limit() {
    for (body, reason) in [
        ("for k in range(2000000000):\n    pass", "200 million laps"),
        ("return step(state)", "recursion is too deep"),
        ("return end(len([0] * 1000000000))", "too many items in a list"),
        ("return end(len(list(range(1000000000))))", "too many items in a range"),
        ("x = \"ab\"\nfor _ in range(99):\n    x = x + x", "too many items in a list or a string"),
        ("x = [[0] * 40000000 for _ in range(99)]", "1000 MB of memory"),
        ("x = 3\nfor _ in range(99):\n    x = x * x", "too many bits in a number"),
        ("return end(pow(7, 1000000000))", "the power is past the limit"),
        ("return (state, 0)", "nested past the limit"),
        ("return \"x\" * 100 + (state or \"\")", "does it grow for ever?"),
        ("x = end(0)\nfor _ in range(1000):\n    x = pay(1, x)\nreturn x", "steps are nested past the limit"),
        (&format!("return end({}1{})", "(".repeat(5000), ")".repeat(5000)), "nested past 1000 deep"),
    ] {
        let error = unfolded(&stepping(body), "").unwrap_err();
        assert!(matches!(&error, Error::Limit(message) if message.to_string().contains(reason)), "{reason}: {error}");
    }
}

#[test]
fn the_limit_on_states_is_exact_and_names_its_flag() {
    let file: RulesFile = stepping("return end(0) if state == 99 else state + 1").parse().unwrap();
    let unfold = |limit: u64| file.unfold(&[], &Unfolding::default().state_limit(limit));
    assert!(unfold(100).is_ok());
    let message = unfold(99).unwrap_err().to_string();
    assert!(message.contains("limit of 99") && message.contains("--state-limit"), "{message}");
}

#[test]
fn a_limit_names_what_ran_out() {
    let names = (0..225).map(|k| format!("a{k} = {k}\n")).collect::<String>();
    for (text, reason) in [
        ("def game(): return rules(1, (0,) * 5000, end)".into(), "the start takes more than the limit of 4096 bytes\n"),
        (stepping("return choose(0, {'a' * 5000: end(0)})"), "a label takes more than the limit of 4096 bytes"),
        (stepping("return chance([(1, 0)] * 1000001)"), "1000000"),
        (stepping(&format!("{names}return end(0)")), "more than 224 variables"),
    ] {
        let error = unfolded(&text, "").unwrap_err();
        assert!(matches!(error, Error::Limit(_)) && error.to_string().contains(reason), "{reason}: {error}");
    }
}

#[test]
fn long_numbers_and_labels_that_repeat_stay_within_the_limits() {
    for (body, limit) in [
        ("return chance([(1 << 300000, 0)] * 1000000)", "laps and calls"),
        ("big = 1 << 300000\nreturn chance((1, end(big)) for _ in range(1000000))", "1000 MB"),
        ("long = 'x' * 4000\nreturn choose(0, {(k, long): 0 for k in range(130000)})", "1000 MB"),
        ("return end(len(range(0, 1 << 300000, 1 << 299999)))", "bits in a bound of a range"),
    ] {
        let error = unfolded(&stepping(body), "").expect_err(body).to_string();
        assert!(error.contains(limit), "{error}");
    }
}
