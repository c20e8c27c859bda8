//! A rules file's `generate`, and its `random`.

use std::collections::BTreeMap;

use equiproof::Result;
use equiproof::contest::{Generator, Problem};
use equiproof::rules::Unfolding;

use super::Folder;

const GAME: &str = "def game(n = 0): return rules(1, end(n))\n";

fn rules(body: &str) -> String {
    format!("{GAME}def generate(random, size):\n    {}\n", body.replace('\n', "\n    "))
}

fn generated(body: &str) -> Result<String> {
    let problem = Problem::rules(rules(body).parse()?, Vec::new(), Unfolding::default());
    Ok(Generator::new(problem).random(1).generate(|_| {})?.remove(0).text)
}

/// The draws give just these values, about equally often.
#[track_caller]
fn assert_even(draw: &str, values: &[&str]) {
    let text = generated(&format!("return ';'.join(str({draw}) for _ in range({}))", 1000 * values.len())).unwrap();
    let mut counts = BTreeMap::new();
    text.split(';').for_each(|value| *counts.entry(value).or_insert(0) += 1);
    assert_eq!(counts.len(), values.len(), "{draw}: {counts:?}");
    assert!(values.iter().all(|value| (850..1150).contains(&counts[value])), "{draw}: {counts:?}");
}

#[test]
fn every_value_is_as_likely_as_another() {
    assert_even("random.randint(-1, 1)", &["-1", "0", "1"]);
    assert_even("random.randint(b = True, a = 1)", &["1"]);
    assert_even("random.randrange(2)", &["0", "1"]);
    assert_even("random.randrange(2, None, 1)", &["0", "1"]);
    assert_even("random.randrange(1, stop = 8, step = 3)", &["1", "4", "7"]);
    assert_even("random.randrange(5, -1, -2)", &["5", "3", "1"]);
    assert_even("random.randrange(3 * 2**64) >> 64", &["0", "1", "2"]);
    assert_even("random.randint(0, 2**64) >> 63", &["0", "1"]);
    assert_even("random.randint(10**40, 10**40 + 1) - 10**40", &["0", "1"]);
    assert_even("random.choice('aé')", &["a", "é"]);
    assert_even("random.choice(seq = range(9 * 10**18)) % 2", &["0", "1"]);
    assert_even("''.join(random.sample('abc', 2))", &["ab", "ac", "ba", "bc", "ca", "cb"]);
    assert_even("''.join(random.sample('abc', k = 3, counts = [2, 0, 1]))", &["aac", "aca", "caa"]);
    assert_even("random.sample([], 0)", &["[]"]);
    assert_even("len(set(random.sample(range(10**9), 3)))", &["3"]);
    assert_even("sorted(random.sample(range(30), 30)) == list(range(30))", &["True"]);
    let shuffled = "(lambda items: random.shuffle(items) or ''.join(items))(list('abc'))";
    assert_even(shuffled, &["abc", "acb", "bac", "bca", "cab", "cba"]);
}

#[test]
fn a_seed_gives_the_same_draws_for_ever() {
    let body = "items = list(range(6))\nrandom.shuffle(items)\n\
        return str([items, random.randint(1, 10**30), random.randrange(99), random.sample(range(10**9), 3)])";
    insta::assert_snapshot!(generated(body).unwrap());
}

#[test]
fn what_cpython_refuses_is_refused() {
    for (call, reason) in [
        ("randint(2, 1)", "randint(2, 1) has an empty range"),
        ("randint(1, 2.5)", "must be an integer, not Fraction(5, 2)"),
        ("randint(1)", "is not given its argument `b`"),
        ("randrange(0)", "randrange(0, 0) has an empty range"),
        ("randrange(1, 5, -1)", "randrange(1, 5, -1) has an empty range"),
        ("randrange(1, 5, 0)", "must not be 0"),
        ("randrange(9, step = 2)", "takes a step only with a stop"),
        ("choice([])", "an empty sequence"),
        ("choice({1, 2})", "has no items to pick"),
        ("choice(range(2**63))", "too long for `len`"),
        ("sample([1, 2], 3)", "cannot take 3 of 2 items"),
        ("sample([1, 2], -1)", "cannot take -1 of 2 items"),
        ("sample({1, 2}, 1)", "takes a sequence, not the set"),
        ("sample([1, 2], 1, [1, 1])", "by position at most"),
        ("sample([1, 2], 1, counts = [1])", "has 1 counts for 2 items"),
        ("sample(range(10**12), 10**11)", "items in a list"),
        ("shuffle((1, 2))", "cannot be set"),
        ("random()", "has no attribute `random`"),
    ] {
        let error = generated(&format!("return str(random.{call})")).unwrap_err().to_string();
        assert!(error.starts_with("generate(random, 1): line 3") && error.contains(reason), "{call}: {error}");
    }
    assert!(generated("return [size]").unwrap_err().to_string().contains("must return the text of an input"));
}

#[test]
fn a_step_never_meets_random() {
    let text = "kept = []\n\
        def game(n): return rules(1, 0, lambda state: end(kept[0].randint(1, 6)))\n\
        def generate(random, size): return str(kept.append(random) or size)\n";
    Folder::with(&[("r.py", text)]).run("stress r.py -- cat").fails(2, "the index 0 is out of range");
}

#[test]
fn the_command_writes_rising_sizes_and_replaces_nothing() {
    let folder = Folder::with(&[("r.py", &rules("return f'{size} {random.randrange(10**9)}\\n'"))]);
    let sizes = |name: &str| -> Vec<String> {
        let size = |file: &String| folder.read(&format!("{name}/{file}")).split(' ').next().unwrap().into();
        folder.names_in(name).iter().map(size).collect()
    };
    assert!(folder.run("generate r.py all").ok().ends_with("all/10-random.in\n"));
    assert_eq!(sizes("all").join(" "), "1 2 3 4 5 6 7 8 9 10");
    folder.run("generate --random 3 r.py few --sizes 10..100").ok();
    assert_eq!(sizes("few").join(" "), "10 55 100");
    let first = folder.read("all/01-random.in");
    folder.run("generate r.py all").ok();
    folder.run("generate r.py all --seed 1").fails(2, "holds another input");
    assert_eq!(folder.read("all/01-random.in"), first);
    folder.run("generate r.py all --seed 1 --force").ok();
    assert_ne!(folder.read("all/01-random.in"), first);
    folder.run("generate r.py all --sizes 0..3").fails(2, "the least is 1");
    folder.run("generate r.py all --values 0..3").fails(2, "picks its own values");
    folder.run("generate r.py all --worst 1").fails(2, "only for the built-in kinds");
}

#[test]
fn no_two_inputs_are_the_same() {
    let folder = Folder::with(&[("r.py", &rules("return str(size)"))]);
    folder.run("generate r.py data --sizes 1..3").fails(0, "Only 3 of 10 random inputs");
    assert_eq!(folder.names_in("data").len(), 3);
}
