//! What `step` may do with the values that were made outside it.

use equiproof::rules::{Dialect, RulesFile, Unfolding};
use equiproof::{Place, solve};

use super::{payoff, unfolded};

const IMPORTS: &str = "from collections import defaultdict; from functools import cache";

#[test]
fn step_changes_nothing_outside_itself() {
    for (outside, inside, reason) in [
        ("seen = []", "seen.append(state)", "cannot change a value"),
        ("seen = [[0]]", "seen[0][0] += 1", "cannot change a value"),
        ("seen = {}", "seen[state] = 1", "cannot change a value"),
        ("seen = {1}", "seen.discard(1)", "cannot change a value"),
        ("count = 0", "nonlocal count; count += 1", "cannot assign to a variable"),
        ("numbers = iter([1, 2])", "next(numbers)", "cannot use up an iterator"),
        ("numbers = (k for k in [1, 2])", "sum(numbers)", "cannot use up an iterator"),
        ("row = cache(lambda n: [n])", "row(state).append(1)", "cannot change a value"),
        ("rows = defaultdict(list)", "rows[state].append(1)", "cannot change a value"),
        ("counts = defaultdict(int)", "counts[state] += 1", "cannot change a value"),
    ] {
        let text = format!(
            "{IMPORTS}\ndef game():\n {outside}\n def step(state):\n  {inside}\n  return end(0)\n return rules(1, 0, step)"
        );
        let error = unfolded(&text, "").expect_err(inside);
        assert!(error.to_string().contains(&format!("`step` {reason} that was made outside it")), "{error}");
        assert_eq!(Place::of(&error).unwrap().line, 5, "{error}");
    }
}

#[test]
fn a_missing_key_is_not_stored() {
    let text = "bonus = defaultdict(int, {0: 5})\n\
        def game(): return rules(1, 1, lambda state: end(bonus[state] + len(bonus)))";
    assert_eq!(payoff(unfolded(&format!("{IMPORTS}\n{text}"), "")), "1");
}

#[test]
fn caches_give_one_game_on_any_number_of_threads() {
    let text = "
@cache
def triangle(n):
    return n and n + triangle(n - 1)
bonus = defaultdict(int, {7: 6000})
def game():
    return rules(1, chance((1, k) for k in range(6000)), lambda k: end(triangle(k % 100) + bonus[k]))";
    let file = RulesFile::new(&format!("{IMPORTS}{text}"), Dialect::Python).unwrap();
    let pool = rayon::ThreadPoolBuilder::new().num_threads(4).build().unwrap();
    let [one, many] = [true, false].map(|one_thread| {
        solve(pool.install(|| file.unfold(&[], &Unfolding::default().one_thread(one_thread))).unwrap()).unwrap()
    });
    assert_eq!(one.proof().to_json().unwrap(), many.proof().to_json().unwrap());
    // The first 100 triangular numbers sum to 99 · 100 · 101 / 6, and the bonus adds 1 to their mean.
    assert_eq!(one.answer().value.unwrap().to_string(), "3335/2");
}

#[test]
fn a_recursion_that_one_warm_cache_keeps_shallow_works_on_many_threads() {
    let text = "
@cache
def depth(n):
    return n and 1 + depth(n - 1)
def game():
    return rules(1, chance((1, k) for k in range(20001)), lambda k: end(depth(k)))";
    assert_eq!(payoff(unfolded(&format!("{IMPORTS}{text}"), "")), "10000");
}

#[test]
fn a_cache_tells_equal_ranges_apart() {
    let text = "stop = cache(lambda items: items.stop)\n\
        def game(): return rules(1, chance([(1, 2), (1, 4)]), lambda k: end(stop(range(k, k))))";
    assert_eq!(payoff(unfolded(&format!("{IMPORTS}\n{text}"), "")), "3");
}

#[test]
fn the_factory_of_a_cached_defaultdict_cannot_change() {
    let game = |body: &str| {
        let start = "rules(1, 0, lambda n: end(0) if n == 3 else pay(table(5)[n], n + 1))";
        unfolded(&format!("{IMPORTS}\n@cache\ndef table(k):\n {body}\ndef game(): return {start}"), "")
    };
    assert_eq!(payoff(game("return defaultdict(lambda: k)")), "15");
    for body in [
        "numbers = iter(range(9)); return defaultdict(lambda: next(numbers))",
        "return defaultdict([1, 2, 3].pop)",
        "def more():\n  nonlocal k; k += 1; return k\n return defaultdict(more)",
    ] {
        let error = game(body).expect_err(body).to_string();
        assert!(error.contains("`step`") && error.contains("in state 0"), "{error}");
    }
}
