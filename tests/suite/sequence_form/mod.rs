//! Constant-sum trees by the sequence form: known values, the repair, the f64 twin, and watching a search.

mod efg;
mod parlour;
mod random;
mod reductions;

use std::collections::BTreeSet;
use std::fmt::Display;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use crate::common::{case, number, texts};
use efg::Efg;
use equiproof::{Answer, BigRational, Error, Game, ReadOptions, Search, read_game, solve, solve_fast, solve_with};
use num_traits::{Pow, ToPrimitive};
use random::Numbers;

const REPAIR: &str = "pivots in higher precision";
/// From QSopt_ex, on OpenSpiel's Leduc poker.
const LEDUC: &str = "-1454920850547486749701863871533/16995463438839962469905132501930";

/// The proved answer, and the stages that the search went through.
fn solved(game: &Game) -> (Answer, BTreeSet<&'static str>) {
    let stages = Arc::new(Mutex::new(BTreeSet::new()));
    let heard = Arc::clone(&stages);
    let search = Search::default().on_progress(move |progress| {
        heard.lock().unwrap().insert(progress.stage);
    });
    let answer = solve_with(game.clone(), &search).unwrap().answer();
    (answer, stages.lock().unwrap().clone())
}

fn value(game: &Game) -> BigRational {
    solve(game.clone()).unwrap().answer().value.unwrap()
}

fn read_case(name: &str) -> Game {
    read_game(&std::fs::read_to_string(case(name)).unwrap(), &ReadOptions::default()).unwrap()
}

/// A square table as a tree in which the second player does not see the first's move.
fn table<T: Display>(size: usize, payoff: impl Fn(usize, usize) -> T) -> Game {
    let mut efg = Efg::new();
    add_table(&mut efg, "", size, payoff);
    efg.game()
}

fn add_table<T: Display>(efg: &mut Efg, name: &str, size: usize, payoff: impl Fn(usize, usize) -> T) {
    efg.choice(0, name.into(), size);
    for row in 0..size {
        efg.choice(1, name.into(), size);
        (0..size).for_each(|column| efg.leaf(payoff(row, column)));
    }
}

fn alternating_hilbert(row: usize, column: usize) -> String {
    format!("{}/{}", [1, -1][(row + column) % 2], row + column + 1)
}

#[track_caller]
fn assert_close(rough: f64, exact: &BigRational) {
    assert!((rough - exact.to_f64().unwrap()).abs() < 1e-7, "{rough} is not {exact}");
}

#[test]
fn parlour_games_have_their_known_values_without_repair() {
    let games = [
        (read_case("three_card_poker.efg"), "-1/18"),
        (parlour::leduc(3, 2), LEDUC),
        (parlour::dice(4), "1/16"),
        (parlour::goofspiel(4), "0"),
    ];
    for (game, expected) in games {
        let (answer, stages) = solved(&game);
        assert_eq!(answer.value.unwrap(), number(expected));
        assert!(!stages.contains(REPAIR), "the game of value {expected} needed a repair");
        assert_close(solve_fast(&game).unwrap().value.unwrap(), &number(expected));
    }
}

#[test]
fn a_lone_equilibrium_is_found_exactly_and_in_doubles() {
    let game = read_case("chance_below_moves.efg");
    let exact = solve(game.clone()).unwrap().answer().strategies.unwrap().concat();
    assert_eq!(texts(&exact), ["1", "0", "7/33", "26/33", "4/11", "7/11"]);
    let rough = solve_fast(&game).unwrap();
    assert!(!rough.verified);
    let rough = rough.strategies.unwrap().concat();
    assert_eq!(rough.len(), exact.len());
    rough.into_iter().zip(&exact).for_each(|(rough, exact)| assert_close(rough, exact));
}

#[test]
fn the_second_player_gets_the_rest_of_a_sum_that_is_paid_along_the_way() {
    let text = r#"EFG 2 R "" { "" "" }
        p "" 1 1 "" { "" "" } 1 "" { 3 4 }
        p "" 2 1 "" { "" "" } 2 "" { 1 0 }  t "" 3 "" { 1 1 }  t "" 4 "" { -1 3 }
        p "" 2 1 "" { "" "" } 0             t "" 5 "" { 0 3 }  t "" 6 "" { 1 2 }"#;
    let game = read_game(text, &ReadOptions::default()).unwrap();
    // The table is 5, 3 / 3, 4, of a sum of 10.
    let exact = solve(game.clone()).unwrap().answer().payoffs.unwrap();
    assert_eq!(texts(&exact), ["11/3", "19/3"]);
    assert_close(solve_fast(&game).unwrap().payoffs.unwrap()[1], &exact[1]);
}

#[test]
fn a_game_without_stakes_is_solved() {
    let game = table(3, |_, _| 0);
    assert_eq!(value(&game), number("0"));
    assert_eq!(solve_fast(&game).unwrap().value, Some(0.0));
}

#[test]
fn poker_without_alike_cards_is_proved_without_repair() {
    let game = parlour::leduc(6, 1);
    let (answer, stages) = solved(&game);
    assert!(!stages.contains(REPAIR));
    assert_close(solve_fast(&game).unwrap().value.unwrap(), &answer.value.unwrap());
}

#[test]
fn stakes_beyond_doubles_are_solved_only_exactly() {
    let game = table(2, |row, column| if row == column { "1e400" } else { "0" });
    assert_eq!(value(&game), number("10").pow(400) / number("2"));
    let error = solve_fast(&game).unwrap_err();
    assert!(
        matches!(&error, Error::NoAnswer(why) if why.to_string().contains("beyond the range of doubles")),
        "{error}"
    );
}

#[test]
fn an_ill_conditioned_game_is_repaired() {
    let game = table(20, alternating_hilbert);
    let (answer, stages) = solved(&game);
    // The reciprocal of the sum of the sizes of the entries of the inverse Hilbert matrix.
    assert_eq!(answer.value.unwrap(), number("1/84473142561275177878676172400"));
    assert!(stages.contains(REPAIR), "{stages:?}");
}

#[test]
fn precision_grows_until_the_smallest_stake_counts() {
    let exponents = [-2000, -700, 0, 30, 1500];
    let game = table(5, |row, column| format!("{}e{}", u8::from(row == column), exponents[row]));
    let (answer, stages) = solved(&game);
    let reciprocals: BigRational = exponents.map(|exponent: i32| number("10").pow(-exponent)).iter().sum();
    assert_eq!(answer.value.unwrap(), reciprocals.recip());
    assert!(stages.contains(REPAIR), "{stages:?}");
}

#[test]
fn a_basis_that_is_singular_modulo_the_first_primes_is_solved() {
    // The determinant is the sum of the two stakes, here the product of the two largest primes below 2^31.
    let sum = 2_147_483_647 * 2_147_483_629_i64;
    let stakes = [sum / 2, sum - sum / 2];
    let game = table(2, |row, column| if row == column { stakes[row] } else { 0 });
    assert_eq!(value(&game), number(&format!("{}/{sum}", i128::from(stakes[0]) * i128::from(stakes[1]))));
}

#[test]
fn random_trees_are_proved_and_doubles_agree() {
    for numbers in [Numbers::Plain, Numbers::Tied] {
        for seed in 0..200 {
            let game = random::tree(seed, 2 + seed as usize % 7, numbers);
            let rough = solve_fast(&game).unwrap();
            assert_close(rough.value.unwrap(), &value(&game));
            assert!(rough.strategies.unwrap().concat().iter().all(|chance| (0.0..=1.0).contains(chance)));
        }
    }
}

#[test]
fn badly_scaled_random_trees_are_proved() {
    for numbers in [Numbers::NearlyTied, Numbers::Spanning, Numbers::Unlikely] {
        let games = (0..60).map(|seed| random::tree(seed, 2 + seed as usize % 6, numbers));
        let repaired = games.filter(|game| solved(game).1.contains(REPAIR)).count();
        assert!(repaired >= 5, "only {repaired} trees of {numbers:?} needed a repair");
    }
}

#[test]
fn a_search_stops_in_each_stage() {
    let mut efg = Efg::new();
    efg.fair_chance(1);
    add_table(&mut efg, "", 14, alternating_hilbert);
    let game = efg.game();
    let stages = solved(&game).1;
    assert_eq!(
        stages,
        ["nodes in solved subgames", "pivots", "pivots modulo a prime", REPAIR, "digits of the exact solution"].into()
    );
    for stage in stages {
        let stop = Arc::new(AtomicBool::new(false));
        let search = Search::default().stop_on(Arc::clone(&stop)).on_progress(move |progress| {
            stop.fetch_or(progress.stage == stage, Ordering::Relaxed);
        });
        assert_stopped(&game, &search);
    }
    assert_stopped(&game, &Search::default().time_limit(Duration::ZERO));
}

#[track_caller]
fn assert_stopped(game: &Game, search: &Search) {
    let error = solve_with(game.clone(), search).unwrap_err();
    assert!(matches!(&error, Error::NoAnswer(why) if why.to_string().contains("was stopped")), "{error}");
}
