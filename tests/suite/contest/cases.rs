//! Inputs of several cases, and answers that `write` gives.

use equiproof::contest::Outcome::{Accepted, WrongAnswer, WrongFormat};
use equiproof::contest::{Form, Problem};
use equiproof::rules::{Dialect, RulesFile, Unfolding};

use super::Folder;
use crate::common::ROOT;

const TAKE_AWAY: &str = include_str!("../../../examples/rules/take_away.py");
const EACH_WORD: &str = "def read(words): return [{'n': n} for n in words]\n";
/// The expected tosses of a coin to the first `n` heads in a row are 2^(n + 1) - 2.
const HEADS: &str =
    "def game(n): return rules(1, 0, lambda k: end(0) if k == n else pay(1, chance([(1, k + 1), (1, 0)])))\n";
/// A fair walk from `k` reaches 6,000 before 0 with the chance k/6000. It is large enough to be enclosed.
const WALK: &str = "def step(k): return end(k // 6000) if k % 6000 == 0 else chance([(1, k - 1), (1, k + 1)])\n\
    def game(n): return rules(1, n, step)\n";

fn problem(rules: &str, form: Form) -> Problem {
    let file = RulesFile::new(rules, Dialect::Python).unwrap();
    Problem::rules(file, Vec::new(), Unfolding::default()).with_form(form).unwrap()
}

/// The answer, and how many games were proved for it.
fn answered(rules: &str, form: Form, input: &str) -> (String, usize) {
    let solution = problem(rules, form).solve(input.as_bytes()).unwrap_or_else(|error| panic!("{error}"));
    (solution.text().unwrap(), solution.all_verified().len())
}

fn writing(game: &str, expression: &str) -> String {
    format!("import math\n{game}def write(solved, case):\n    return {expression}\n")
}

fn refusal(rules: &str, input: &str) -> String {
    problem(rules, Form::Fraction).solve(input.as_bytes()).unwrap_err().to_string()
}

#[test]
fn the_samples_of_real_problems_are_answered() {
    let mut count = 0;
    for folder in std::fs::read_dir(format!("{ROOT}/benches/compare/problems")).unwrap() {
        let folder = folder.unwrap().path();
        let read = |name: &str| std::fs::read_to_string(folder.join(name)).unwrap();
        let files = [("rules.py", read("rules.py")), ("1.in", read("sample.in")), ("1.ans", read("sample.ans"))];
        let scratch = Folder::with(&files.each_ref().map(|(name, text)| (*name, text.as_str())));
        let tolerance = if read("flags").contains("decimal") { "--tolerance 1e-6" } else { "" };
        let told = scratch.run(&format!("answers rules.py 1.in --compare {tolerance} {}", read("flags"))).ok();
        assert!(told.contains("1 accepted"), "{}: {told}", folder.display());
        count += 1;
    }
    assert_eq!(count, 11);
}

#[test]
fn cases_with_one_step_share_one_proof() {
    // The mover loses just where the heap is 0 or 2 modulo 7.
    let (text, games) = answered(TAKE_AWAY, Form::Fraction, "4  7 10 1000 9");
    assert_eq!((&*text, games), ("Case 1: lose\nCase 2: take 1 3\nCase 3: take 4\nCase 4: lose\n", 1));
    assert_eq!(answered(&format!("{EACH_WORD}{HEADS}"), Form::Fraction, "1 2 3 2"), ("2\n6\n14\n6\n".into(), 3));
}

#[test]
fn a_case_that_changes_what_an_earlier_one_sees_is_not_shared() {
    let by_variable = "prize = 0\ndef step(k): return end(prize)\n\
        def game(n):\n    global prize\n    prize = n\n    return rules(1, 0, step)\n";
    let by_list =
        "box = [0]\ndef step(k): return end(box[0])\ndef game(n):\n    box[0] = n\n    return rules(1, 0, step)\n";
    for game in [by_variable, by_list] {
        assert_eq!(answered(&format!("{EACH_WORD}{game}"), Form::Fraction, "1 2 1"), ("1\n2\n1\n".into(), 3));
    }
}

#[test]
fn steps_that_differ_only_in_what_they_hold_are_not_shared() {
    for held in ["[n]", "{0: n}", "(n, 'a')", "[n + 10**30]", "[Fraction(1, n + 2**70)]", "range(n, 9)", "str(n)"] {
        let game =
            format!("def game(n):\n    held = {held}\n    return rules(1, 0, lambda _: end(len(str(held[0]))))\n");
        assert_eq!(answered(&format!("{EACH_WORD}{game}"), Form::Fraction, "1 2").1, 2, "{held}");
    }
}

#[test]
fn a_game_that_has_a_value_keeps_it_beside_one_that_has_none() {
    let game =
        "def step(k): return choose(0, {'a': end([1, 1]), 'b': end([k, 0])})\ndef game(n): return rules(2, n, step)\n";
    assert_eq!(answered(&format!("{EACH_WORD}{game}"), Form::Fraction, "2 5").0, "2\n5 0\n");
}

#[test]
fn a_value_that_is_only_passed_on_stays_a_residue_or_an_interval() {
    let is_exact = |expression: &str, form| {
        let solution = problem(&writing(WALK, expression), form).solve(b"2000").unwrap();
        let answer = solution.verified().answer();
        (solution.text().unwrap(), answer.residue.is_none() && answer.interval.is_none())
    };
    let (residue, decimal) = (Form::Residue(1_000_000_007), Form::Decimal(4));
    assert_eq!(is_exact("solved.value", residue), ("333333336\n".into(), false));
    assert_eq!(is_exact("solved.value_at(3000)", decimal), ("0.5000\n".into(), false));
    assert_eq!(is_exact("'low' if solved.value < 0.34 else 'high'", decimal), ("low\n".into(), false));
    for (expression, wanted) in [
        ("str(solved.value.denominator)", "3"),
        ("str(solved.value == 1/3)", "True"),
        ("str(solved.value * 3)", "1"),
        ("str(bool(solved.value))", "True"),
        ("str(isinstance(solved.value, Fraction))", "True"),
        ("str(solved.value in {1/3})", "True"),
        ("str(solved.value in range(2))", "False"),
        ("f'{solved.payoffs}'", "[Fraction(1, 3)]"),
    ] {
        for form in [residue, decimal] {
            assert_eq!(is_exact(expression, form), (format!("{wanted}\n"), true), "{expression}");
        }
    }
}

#[test]
fn a_number_inside_a_string_cannot_escape_the_form() {
    let game = "def game(n): return rules(1, end(n))\n";
    let text = |expression: &str, form, input: &str| {
        let solution = problem(&writing(game, expression), form).solve(input.as_bytes());
        solution.map_or_else(|error| error.to_string(), |solution| solution.text().unwrap())
    };
    for expression in
        ["f'x {solved.value}'", "'x ' + str(solved.value)", "'x %s' % solved.value", "'x {}'.format(solved.value)"]
    {
        for (form, input) in [(Form::Decimal(3), "1/3"), (Form::Residue(7), "1/3"), (Form::Residue(7), "7")] {
            let message = text(expression, form, input);
            assert!(message.contains("line 4") && message.contains("cannot shape a number inside"), "{message}");
        }
        assert_eq!(text(expression, Form::Fraction, "1/3"), "x 1/3\n");
        assert_eq!(text(expression, Form::Decimal(3), "7"), "x 7\n");
        assert_eq!(text(expression, Form::Residue(7), "6"), "x 6\n");
    }
    assert!(text("f'{solved.value:.4f}'", Form::Fraction, "1/3").contains("return the number as a token of its own"));
}

#[test]
fn write_sees_any_state_that_was_solved() {
    let game = "from collections import namedtuple\nAt = namedtuple('At', 'k name')\n\
        def step(at): return pay(at[0], at) if at[0] == 9 else end(at[0])\n\
        def game(n): return rules(1, At(n, 'a'), step, also=[At(7, 'a'), At(9, 'a')])\n";
    let lines = "[[solved.value, solved.value_at((7, 'a'))], [], ['far', solved.value_at(At(9, 'a')), -math.inf]]";
    assert_eq!(answered(&writing(game, lines), Form::Decimal(1), "3").0, "3.0 7.0\n\nfar inf -inf\n");
    let unsolved = refusal(&writing(game, "solved.value_at((8, 'a'))"), "3");
    assert!(unsolved.contains("line 7") && unsolved.contains("list it in `also`"), "{unsolved}");
}

#[test]
fn the_best_moves_are_all_that_tie() {
    let game = "def step(k):\n    if k == 'start': return pay(1, choose(1, {(0, 'x'): 2, 1: 5, '1 ': 2}))\n    \
        if k == 'wide': return choose_between(0, 0, 40)\n    return end(k % 13)\n\
        def game(n): return rules(2, 'start', step, also=['wide'])\n";
    let moves = "[str(solved.best_moves(state)) for state in ('start', 'wide', 2)]";
    assert_eq!(answered(&writing(game, moves), Form::Fraction, "0").0, "[(0, 'x'), '1 '] [12, 25, 38] []\n");
    assert!(refusal(&writing(WALK, "solved.best_moves(5)"), "5").contains("chance moves before any player"));
}

#[test]
fn a_fault_names_its_case_and_its_line() {
    for (rules, input, reason) in [
        (
            format!("{EACH_WORD}def game(n): return rules(1, end(1 / n))"),
            "1 0",
            "case 2: line 2, column 36: division by zero",
        ),
        (writing(HEADS, "solved.value > 1"), "1", "not the bool True: write int(x), or a word"),
        (writing(HEADS, "None"), "1", "`write` must return strings and numbers, not None"),
        (format!("def read(words): return [3]\n{HEADS}"), "1", "or a list of them, not the int 3"),
        (format!("{EACH_WORD}{HEADS}"), "", "finds no case"),
        ("def game(n): return rules(1, 0, end, also=(1, 2))".into(), "1", "`also` is a list of states"),
        ("def game(n): return rules(1, choose(0, {1: 1}, knows=0), end, also=[2])".into(), "1", "takes no `also`"),
    ] {
        let message = refusal(&rules, input);
        assert!(message.contains(reason), "{message}");
    }
}

#[test]
fn an_output_is_judged_word_by_word() {
    let rules = writing(&format!("{EACH_WORD}{HEADS}"), "[f'Case #{solved.case_number}:', 1 / solved.value]");
    let solution = problem(&rules, Form::Decimal(9)).solve(b"1 2").unwrap();
    for (output, outcome, reason) in [
        ("Case #1: .5\r\nCase  #2: 0.1666666667", Accepted, "off by 3.33e-11"),
        ("Case #1: 0.5 Case #2: 0.1667", WrongAnswer, "case 2, word 3: expected 1/6, found \"0.1667\""),
        ("case #1: 0.5 Case #2: 1/6", WrongAnswer, "case 1, word 1: expected \"Case\", found \"case\""),
        ("Case #1: 0.5", WrongFormat, "it ends after 3 of 6 words"),
        ("Case #1: nan Case #2: 1/6", WrongFormat, "case 1, word 3: \"nan\" is not a number"),
        ("Case #1: 0.5 Case #2: 1/6 7", WrongFormat, "\"7\" comes after the end of the answer"),
    ] {
        let verdict = solution.grade(output.as_bytes());
        assert!(verdict.outcome == outcome && verdict.reason.starts_with(reason), "{output}: {verdict}");
    }
}

#[test]
fn one_case_is_solved_and_checked_as_any_game_is() {
    let folder = Folder::with(&[("game.py", &format!("{EACH_WORD}{HEADS}")), ("1.in", "1 4 2")]);
    assert_eq!(folder.run("solve game.py --input 1.in --case 2 --json --proof p.json").json()["value"], "30");
    folder.run("check p.json --game game.py --input 1.in --case 2").ok();
    folder.run("check p.json --game game.py --input 1.in").fails(1, "another game");
    folder.run("solve game.py --input 1.in --case 4").fails(2, "there is no case 4: the input has 3");
    folder.run("solve game.py --input 1.in --proof 1.in").fails(2, "1.in");
    folder.run("answers game.py 1.in --keep-proofs").ok();
    assert_eq!(folder.run("check 1.proof.3.json --json").json()["value"], "6");
    assert_eq!(folder.read("1.in") + " " + &folder.read("1.ans"), "1 4 2 2\n30\n6\n");
}

#[test]
fn an_input_past_its_time_is_given_up() {
    let folder = Folder::with(&[("game.py", "def game(n): return rules(1, n, lambda k: k + 1)"), ("1.in", "1")]);
    folder.run("answers game.py 1.in --time-limit 0").fails(3, "of --time-limit");
}

#[test]
fn sums_of_impartial_games_share_their_numbers() {
    let told = "[str(it) for it in (solved.value, solved.grundy, solved.grundy_at(2), solved.winning_moves)]";
    // In Nim a heap is its own Grundy number.
    let nim = "def moves(heap): return {f'to {left}': [left] for left in range(heap)}\n\
        def game(n): return impartial([n, 3], moves)\n";
    let (text, games) = answered(&writing(&format!("{EACH_WORD}{nim}"), told), Form::Fraction, "3 5 1");
    assert_eq!((&*text, games), ("0 0 2 []\n1 6 2 [(0, 'to 3')]\n1 2 2 [(1, 'to 1')]\n", 1));
    // In Kayles the heaps 1, 2 and 3 are their own numbers, and a heap of 12k + 4 beyond 70 has the number 1.
    let kayles = "def game(n): return impartial([n, 1], octal('0.77'))\n";
    let (text, games) = answered(&writing(&format!("{EACH_WORD}{kayles}"), told), Form::Fraction, "2 1000000000000");
    assert_eq!((&*text, games), ("1 3 2 [(0, (1, 0, 1))]\n0 0 2 []\n", 1));
    // Kayles has the number 1 at 10^12, and 0 only at the empty heap. So a winning move leaves two equal numbers.
    let huge = format!("{EACH_WORD}def game(n): return impartial([n], octal('0.77'))\n");
    let (text, _) = answered(&writing(&huge, "str(solved.winning_move)"), Form::Fraction, "0 1 1000000000000");
    assert_eq!(text, "None\n(0, (1, 0, 0))\n(0, (2, 1, 999999999997))\n");
    assert!(refusal(&writing(&huge, "len(solved.winning_moves)"), "1000000000000").contains("too large for a list"));
    assert!(refusal(&writing(HEADS, "solved.grundy"), "1").contains("only a game that `impartial` gives"));
}
