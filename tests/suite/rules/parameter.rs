//! Rules that get a parameter.

use std::cmp::Ordering;

use equiproof::answer::Pieces;
use equiproof::rules::{Dialect, Next, Rules, RulesFile, Setup, Unfolding, chance, choose, end, pay, to, unfold};
use equiproof::{Formula, Game, Parameter, ReadOptions, Result, read_game, solve};
use serde_json::{Value, json};

use super::{payoff, unfolded};
use crate::common::numbers::number;
use crate::common::{ROOT, equiproof, equiproof_with};

fn over(range: &str) -> Unfolding {
    Unfolding::default().parameter(range.parse::<Parameter>().unwrap())
}

fn game(text: &str, range: &str) -> Result<Game> {
    RulesFile::new(text, Dialect::Python)?.unfold(&[], &over(range))
}

/// A file whose third line returns `rules` of these arguments.
fn returning(arguments: &str) -> String {
    format!("import math, functools, collections\ndef game(q):\n    return rules({arguments})\n")
}

fn stored(game: Result<Game>) -> Value {
    let Game::Parametric(game) = game.unwrap() else { panic!("it has no parameter") };
    serde_json::to_value(game).unwrap()
}

/// The first player's payoff, which must be one formula on the whole range.
fn formula(game: Result<Game>) -> Formula {
    let answer: Pieces = solve(game.unwrap()).unwrap().result().unwrap();
    assert_eq!(answer.pieces.len(), 1);
    answer.pieces[0].answer.payoffs.as_ref().unwrap()[0].clone()
}

/// Compares the formula with the same rules on plain numbers.
#[track_caller]
fn assert_agrees(text: &str, range: &str, points: &[&str]) {
    let formula = formula(game(text, range));
    for point in points {
        let plain = payoff(unfolded(text, &format!("q={point}")));
        assert_eq!(formula.at(&number(point)).unwrap().to_string(), plain, "{text} at {point}");
    }
}

#[track_caller]
fn assert_refused(arguments: &str, range: &str, reason: &str) {
    let error = game(&returning(arguments), range).expect_err(arguments).to_string();
    assert!(error.contains(reason) && error.contains("line 3"), "{arguments}: {error}");
}

#[test]
fn the_examples_unfold() {
    for (name, range, family, closed) in [
        ("lawsuit", "q=0..1", "states", [true, true]),
        ("bargaining", "d=0..1", "states", [true, true]),
        ("kuhn", "b=0..inf", "tree", [true, false]),
        ("coin_pig", "p=0..1", "states", [true, true]),
        ("machine", "d=0..1", "states", [false, false]),
        ("baseball", "p=1/100..1", "states", [true, true]),
    ] {
        let text = std::fs::read_to_string(format!("{ROOT}/examples/parameters/{name}.py")).unwrap();
        let game = stored(read_game(&text, &ReadOptions::default().parameter(range.parse::<Parameter>().unwrap())));
        assert!(game["family"][family].is_object(), "{name}");
        assert_eq!(game["range"]["closed"], json!(closed), "{name}");
    }
}

#[test]
fn a_formula_computes_as_each_of_its_values_does() {
    for expression in [
        "(1 - q) * (2 + q) / (3 - q) - -q + (+q) + True * q",
        "q ** 3 + pow(q + 1, -2) + q ** 0 + (q - q + 7) // 2",
        "sum(q ** k for k in range(4)) + math.prod([q, q + 1, 2])",
        "Fraction(q) + Fraction(q, 2) + Fraction(1, q + 1)",
        "abs(q) + 2 * abs(q - 1) + 4 * abs(-q - 3)",
        "max(0, q) + 2 * max(q, 0) + 4 * min(1, q) + 8 * min([q, 1, 5]) + 16 * max(x for x in [q * q, q])",
        "min(q, math.inf) + max(-math.inf, q) + max([1, 2], key = lambda k: k * (q + 1))",
        "sum(k * x for k, x in enumerate(sorted([1, q, 0, q * q, 3])))",
        "q + (q >= 0) + 2 * (q < 0) + 4 * (q <= 1) + 8 * (q == 2) + 16 * (q != q) + 32 * (q + 1 > q)",
        "q + (q in [2, 'a', None]) + 2 * (q in {2: 3}) + 4 * (q in range(2, 5)) + 8 * (q * 1 in (3, q))",
        "q + bool(q + 1) + 2 * all([q - 2]) + (4 if (1, (q, 2)) == (1, (q, 2)) else 0) + 8 * ((q, 1) < (2, 0))",
        "q + isinstance(q, (int, Fraction)) + 2 * isinstance(q, tuple) + 4 * (q is None)",
        "{'a': q}['a'] + functools.cache(lambda k: [k * q])(2)[0]",
    ] {
        assert_agrees(&returning(&format!("1, end({expression})")), "q=0..1", &["0", "1/3", "1/2", "1"]);
    }
}

#[test]
fn a_comparison_that_changes_is_an_error_at_its_line() {
    for (expression, point) in [
        ("q < 1/2", "1/2"),
        ("q > 0", "0"),
        ("q < 1", "1"),
        ("q * q != 1/2", "√2/2"),
        ("1 if q else 2", "0"),
        ("not 1 - q", "1"),
        ("any([q])", "0"),
        ("len(list(filter(None, [q])))", "0"),
        ("abs(q - 1/3)", "1/3"),
        ("max(q, 1 - q)", "1/2"),
        ("min([0, 1], key = lambda k: -k * q)", "0"),
        ("sorted([q, 1/4])[0]", "1/4"),
        ("q in [1/4]", "1/4"),
        ("q in {1/4}", "1/4"),
        ("q in range(1, 3)", "1"),
        ("[0, 1].count(q)", "0"),
        ("(1, (q,)) == (1, (1/5,))", "1/5"),
        ("{1: q} == {1: 1/5}", "1/5"),
    ] {
        assert_refused(&format!("1, pay(q, end({expression}))"), "q=0..1", &format!("changes at q = {point}"));
    }
}

#[test]
fn what_needs_digits_or_a_spelling_is_an_error_at_its_line() {
    let key = "cannot be or hold the formula `q`";
    for (expression, reason) in [
        ("int(q)", "the formula `q` cannot be made an integer"),
        ("q // 2", "`//` needs the digits of a number"),
        ("3 % q", "`%` needs the digits of a number"),
        ("q & 1", "`&` needs the digits of a number"),
        ("round(q)", "`round` takes integers and fractions, not the formula `q`"),
        ("math.floor(q)", "not the formula `q`"),
        ("divmod(q, 2)", "not the formula `q`"),
        ("2 ** q", "needs a whole exponent, not q"),
        ("q ** (1/2)", "needs a whole exponent, not 1/2"),
        ("pow(q, 2, 5)", "not the formula `q`"),
        ("[1, 2][q]", "the formula `q`"),
        ("[1, 2][q:]", "the formula `q`"),
        ("[1] * q", "the formula `q`"),
        ("range(q)", "the formula `q`"),
        ("q.numerator", "the formula `q`"),
        ("type(q)", "has no name"),
        ("isinstance(q, int)", "is whole depends on the parameter"),
        ("str(q)", "has no text"),
        ("f'{[q]}'", "has no text"),
        ("f'{q:>5}'", "the formula `q`"),
        ("'%s' % q", "has no text"),
        ("'%d' % q", "cannot be made an integer"),
        ("{q: 1}", key),
        ("{(1, (q,))}", key),
        ("{0: 1}.get(q)", key),
        ("collections.Counter([q])", key),
        ("functools.cache(lambda x: x)(q)", key),
    ] {
        assert_refused(&format!("1, pay(q, end({expression}))"), "q=0..1", reason);
    }
    for (arguments, reason) in [
        ("1, choose(0, {q: end(q)})", key),
        ("2, together([[end(q)]], labels = [[q], [1]])", "a label cannot be or hold the formula `q`"),
        ("1, choose(0, {1: end(q)}, knows = (1, q))", "`knows` cannot be or hold the formula `q`"),
        ("1, choose(q, {1: end(q)})", "not the formula `q`"),
        ("1, uniform(0, q)", "not the formula `q`"),
    ] {
        assert_refused(arguments, "q=0..1", reason);
    }
}

#[test]
fn a_star_file_cannot_look_into_a_formula() {
    for (expression, reason) in
        [("type(q)", "has no name"), ("repr(q)", "has no text"), ("hasattr(q, 'numerator')", "cannot be found")]
    {
        let text = format!("def game(q): return rules(1, end(q + bool({expression})))");
        let error = RulesFile::new(&text, Dialect::Star).unwrap().unfold(&[], &over("q=0..1")).unwrap_err();
        assert!(error.to_string().contains(reason), "{error}");
    }
}

#[test]
fn a_division_by_zero_opens_an_end_or_is_an_error() {
    for (expression, closed) in [("1 / q", [false, true]), ("q + (1 - q) / (1 - q)", [true, false])] {
        let game = stored(game(&returning(&format!("1, end({expression})")), "q=0..1"));
        assert_eq!(game["range"]["closed"], json!(closed), "{expression}");
    }
    assert_refused("1, end(q / q + q)", "q=-1..1", "divides by zero at q = 0");
    assert_refused("1, end(q ** -1)", "q=-1..1", "divides by zero at q = 0");
    assert_refused("1, end(q / 0)", "q=0..1", "divides by zero");
    assert_refused("1, end(1), discount = q", "q=0..2", "the discount q is not strictly between 0 and 1 at q = 1");
}

#[test]
fn weights_are_fractions_that_are_nowhere_negative() {
    let toss = returning("1, chance([(q / (q + 1), end(6)), (1 / (q + 1), end(2)), (0 * q, 'never')])");
    assert_agrees(&toss, "q=0..inf", &["0", "1/2", "3"]);
    let toss = "1, chance([(q, end(q)), (1 - q, end(2))])";
    assert_agrees(&returning(toss), "q=1..1", &["1"]);
    assert_refused(toss, "q=0..2", "the weight 1 - q is negative just above q = 1");
    assert_refused(toss, "q=-1..1", "the weight q is negative");
    assert_refused("1, chance([(q, end(1)), (1, end(2))])", "q=0..1", "must sum to 1, but these sum to 1 + q");
}

#[test]
fn states_may_hold_formulas() {
    let step = "lambda s: end(s[1]) if s[0] == 3 else chance([(1, (s[0] + 1, s[1] * q)), (1, (s[0] + 1, s[1]))])";
    let text = returning(&format!("1, (0, 1), {step}"));
    assert_agrees(&text, "q=0..1", &["0", "1/3", "1"]);
    let names = stored(game(&text, "q=0..1"))["family"]["states"]["graph"]["names"].take();
    assert_eq!(names.as_array().unwrap().iter().filter(|name| **name != "").count(), 1 + 2 + 3 + 4);
    assert!(names.as_array().unwrap().contains(&json!("(3, q**2)")), "{names}");
    let ask = ["solve", "-", "--for", "q=0..1", "--chance-of", "(3, 1)"];
    assert!(equiproof_with(&ask, &text).stderr.contains("does not go with states that hold a formula"));

    assert_agrees(&returning("1, uniform(1, 20, (q,)), lambda s: end(s[0] * s[1])"), "q=0..1", &["1/3"]);
    let hidden = "1, q, lambda s: choose(0, {'take': end(s), 'leave': end(-1)}, knows = ())";
    assert_agrees(&returning(hidden), "q=0..1", &["0", "1/3"]);
}

#[test]
fn the_discount_may_be_a_formula() {
    assert_agrees(&returning("1, 0, lambda k: pay(k, 1 - k), discount = q"), "q=0..1", &["1/3", "9/10"]);
    assert_agrees(&returning("2, 0, lambda k: pay([q, 1], k), discount = q / 2"), "q=0..1", &["1/3", "1"]);
    let hidden = "1, 0, lambda k: choose(0, {'on': pay(1, k + 1)}, knows = k) if k < 3 else end(5), discount = q";
    assert_agrees(&returning(hidden), "q=0..1", &["1/3"]);
}

#[test]
fn a_degree_past_the_limit_is_refused_at_its_line() {
    let past = "powers of the parameter in a formula";
    assert_refused("1, end(q ** 10 ** 30)", "q=0..1", past);
    assert_refused("1, end(q ** 600 * q ** 600)", "q=0..1", past);
    assert_refused("1, q, lambda cake: cake * q ** 50", "q=0..1", past);
    assert_refused("1, end((q + 10 ** 900) ** 900)", "q=0..1", "bits in a formula");
}

#[test]
fn the_parameter_is_one_of_those_of_the_game() {
    let solve = |flags: &str| equiproof(&format!("solve examples/parameters/coin_pig.py {flags}"));
    solve("--for q=0..1").fails(2, "`game` takes p, goal");
    solve("--for p=0..1 --set p=1/2").fails(2, "the parameter p is given by both --set and --for");
    let error = game(&returning("1, end(q - q)"), "q=0..1").unwrap_err();
    assert!(error.to_string().contains("no number of the game depends on q"), "{error}");
    // A contest's input fills the others.
    let file = RulesFile::new("def game(q, n): return rules(1, end(n * q))", Dialect::Python).unwrap();
    assert_eq!(formula(file.unfold_input("7", &[], &over("q=0..1"))).python(), "7*q");
}

/// A stake that is paid in each state until a coin shows tails.
struct Tosses {
    heads: Formula,
    stake: Formula,
    is_hidden: bool,
}

impl Rules for Tosses {
    type State = ();

    fn setup(&self) -> Setup {
        Setup::new(1).discount(self.heads.over(2).unwrap())
    }

    fn start(&self) -> Result<Next<()>> {
        Ok(to(()))
    }

    fn step(&self, (): &()) -> Result<Next<()>> {
        let again = if self.is_hidden { choose(0, [("stop", end(1))]).knows(0) } else { to(()) };
        let tails = (-&self.heads).plus(1)?;
        Ok(pay(self.stake.clone(), chance([(self.heads.clone(), again), (tails, end(0))])))
    }
}

#[test]
fn rules_in_rust_take_formulas_in_their_own_parameter() {
    let [p, q] = ["p=0..1", "q=0..1"].map(|range| range.parse::<Parameter>().unwrap().formula());
    let tosses = |stake: &Formula, is_hidden| Tosses { heads: p.clone(), stake: stake.clone(), is_hidden };
    // The value is p/(1 − p²/2), and with one toss p + p.
    assert_eq!(formula(unfold(&tosses(&p, false), &over("p=0..1"))).at(&number("1/2")), Some(number("4/7")));
    assert_eq!(formula(unfold(&tosses(&p, true), &over("p=0..1"))), p.times(2).unwrap());
    for (rules, options, reason) in [
        (tosses(&p, false), Unfolding::default(), "a formula in p, but the game is given no parameter"),
        (tosses(&q, false), over("p=0..1"), "a formula in q, but the game's parameter is p"),
        (tosses(&q, true), over("p=0..1"), "a formula in q, but the game's parameter is p"),
        (tosses(&p, false), over("p=0..3/2"), "a probability is not positive just above p = 1"),
    ] {
        let error = unfold(&rules, &options).unwrap_err().to_string();
        assert!(error.contains(reason), "{error}");
    }
    assert!(p.plus(&q).unwrap_err().to_string().contains("formulas in p and in q do not mix"));
}

#[test]
fn a_parameter_decides_what_is_the_same_on_its_range() {
    let range: Parameter = "q=0..1".parse().unwrap();
    let q = range.formula();
    assert!(range.decide(q.pow(2).unwrap(), Ordering::is_le, &q).unwrap());
    assert!(!range.decide(&q, Ordering::is_eq, 2).unwrap());
    assert!(range.decide(&q, Ordering::is_gt, 0).unwrap_err().to_string().contains("changes at q = 0"));
    assert_eq!(q.pow(-2).unwrap().times(q.pow(2).unwrap()).unwrap(), Formula::from(1));
}
