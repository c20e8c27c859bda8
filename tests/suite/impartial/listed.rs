//! Games whose positions are unfolded from `moves`.

use equiproof::answer::Move;
use equiproof::rules::Unfolding;
use equiproof::{Error, Kind, solve, solve_fast};

use super::{solved, unfolded};
use crate::oracles::impartial::{Play, as_rules, random_game};

const NIM: &str = "def nim(heap): return {heap - left: [left] for left in range(heap)}";

#[test]
fn random_games_agree_with_a_search_of_whole_sums() {
    let mut random = fastrand::Rng::with_seed(0);
    for _ in 0..300 {
        let (table, start) = random_game(&mut random);
        let moves =
            |at: usize| table[at].iter().enumerate().map(|(label, it)| (label.to_string(), it.clone())).collect();
        let game = as_rules(&table, &start);
        let verified = solve(game.clone()).unwrap();
        assert_eq!(Play::new(&moves).confirm(&start, &verified), Some(Ok(())), "{table:?} {start:?}");
        assert_eq!(solve_fast(&game).unwrap().grundy, verified.answer().grundy);
    }
}

#[test]
fn a_winning_move_has_its_place_its_index_and_its_label() {
    let verified = solved(NIM, "impartial([3, 4, 5], nim, also=[9])").unwrap();
    let sum = verified.sum().unwrap();
    assert_eq!((verified.answer().kind, sum.grundy()), (Kind::Impartial, 2));
    assert_eq!(sum.winning_moves().moves, [(0, Move::Listed { index: 1, label: "2".into() })]);
    assert_eq!(sum.grundy_at("8").unwrap(), 8);
    assert!(sum.grundy_at("10").unwrap_err().to_string().contains("`also`"));
}

#[test]
fn positions_may_be_long_and_lists_may_be_lazy() {
    let moves =
        "def cut(row): return ((part for part in (row[:at], row[at + 2:]) if part) for at in range(len(row) - 1))";
    let verified = solved(moves, "impartial(['x' * 30], cut)").unwrap();
    let strip = solved("", "impartial([30], octal('0.07'))").unwrap();
    for length in 1..=28 {
        let by_row = verified.sum().unwrap().grundy_at(&format!("{:?}", "x".repeat(length))).unwrap();
        assert_eq!(by_row, strip.sum().unwrap().grundy_at(&length.to_string()).unwrap());
    }
}

#[test]
fn equal_positions_are_one() {
    let lines = "from collections import namedtuple\nP = namedtuple('P', 'x y')";
    let game = solved(lines, "impartial([P(1, 2), (1, 2), (True, 2)], lambda p: [[]])").unwrap().game();
    assert_eq!(game.description(), "an impartial game of 1 position");
}

/// The lost positions of Wythoff's game are (⌊kφ⌋, ⌊kφ²⌋).
#[test]
fn many_threads_give_the_same_game_as_one() {
    let text = "def moves(p):\n    x, y = p\n    near = [(k, y) for k in range(x)] + [(x, k) for k in range(y)]\n    \
                return {to: [to] for to in near + [(x - k, y - k) for k in range(1, min(p) + 1)]}\n\
                def game(): return impartial([(32, 52)], moves)";
    let [one, many] =
        [true, false].map(|one| solve(unfolded(text, &Unfolding::default().one_thread(one)).unwrap()).unwrap());
    assert_eq!(one.proof().to_json().unwrap(), many.proof().to_json().unwrap());
    assert_eq!(one.answer().grundy, Some(0));
}

#[test]
fn a_long_chain_needs_no_deep_stack() {
    let verified = solved("", "impartial([100_001], lambda n: [[n - 1]] if n else [])").unwrap();
    assert_eq!(verified.answer().grundy, Some(1));
}

#[test]
fn a_cycle_is_refused_and_shown() {
    let error = solved("", "impartial([5], lambda n: {'on': [(n + 1) % 3]})").unwrap_err();
    assert!(matches!(error, Error::Invalid(_)));
    assert!(error.to_string().ends_with(r#"a cycle: "0" ["on"] -> "1" ["on"] -> "2" ["on"] -> "0""#), "{error}");
}

#[test]
fn an_error_has_its_line_its_position_and_a_path() {
    let error = solved(
        "def moves(n):\n    return {'less': [n - 1], 'odd': [] if 6 // (n - 2) else []}",
        "impartial([4], moves)",
    );
    let error = error.unwrap_err();
    assert!(error.to_string().starts_with("line 2"), "{error}");
    assert_eq!(error.message().details()[1..], ["in state 2", "path: start -> 4 [less] -> 3 [less] -> 2"]);
}

#[test]
fn misuse_says_what_to_write() {
    let named = "from collections import namedtuple\nP = namedtuple('P', 'x y')\ndef lost(n): pass";
    for (returned, reason) in [
        ("impartial(3, lambda n: [])", "`start` is a list of positions, not"),
        ("impartial(P(1, 2), lambda n: [])", "put it in [ ]"),
        ("impartial([1], '0.77')", "`moves` is a function, or octal(code)"),
        ("impartial([1], lost)", "with no move, return {}"),
        ("impartial([1], lambda n: 0)", "`moves` must return a dict"),
        ("impartial([1], lambda n: [0])", "a move leaves a list of positions"),
        ("impartial([1], lambda n: [[[0]]])", "write a tuple"),
        ("impartial([1], lambda n: {1: [], '1': []})", "two moves have the label \"1\""),
        ("impartial([1], octal(0.77))", "an octal code is a string"),
        ("impartial([1], octal('0.8'))", "is no octal code"),
        ("impartial([1], octal('1.7'))", "is no octal code"),
        ("impartial([-1], octal('0.7'))", "a whole number of tokens"),
        ("impartial([1 / 2], octal('0.7'))", "a whole number of tokens"),
        ("impartial(['a'], octal('0.7'))", "is a number of tokens"),
    ] {
        let error = solved(named, returned).unwrap_err().to_string();
        assert!(error.starts_with("line ") && error.contains(reason), "{returned}: {error}");
    }
}

#[test]
fn endless_positions_meet_the_state_limit() {
    let text = "def game(): return impartial([0], lambda n: [[n + 1]])";
    let error = unfolded(text, &Unfolding::default().state_limit(50)).unwrap_err();
    assert!(matches!(error, Error::Limit(_)) && error.to_string().contains("limit of 50"), "{error}");
}
