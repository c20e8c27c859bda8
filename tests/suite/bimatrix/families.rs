//! Families on which one method alone stalls. Each answer is held to a closed form.

use std::time::Duration;

use equiproof::{BigRational, Error, Game, GreaterThan, Hagar, Pirates, Search, Style, Table, solve, solve_with};
use num_traits::{Signed, Zero};

use crate::bimatrix::games::{all_pay, matrix, savani, symmetric, table, traveller, win_rates};
use crate::bimatrix::{all_of, profiles};
use crate::common::number;

#[test]
fn savani_and_von_stengels_only_equilibrium_uses_every_strategy() {
    let strategies = solve(savani(16)).unwrap().answer().strategies.unwrap();
    assert!(strategies.concat().iter().all(Signed::is_positive));
}

#[test]
fn an_all_pay_auction_leaves_the_bidders_next_to_nothing() {
    // Bidding 0 never loses money, and wins half the prize only against another 0.
    let answer = solve(all_pay(60)).unwrap().answer();
    let (strategies, payoffs) = (answer.strategies.unwrap(), answer.payoffs.unwrap());
    for player in 0..2 {
        assert_eq!(payoffs[player], number("119") * &strategies[1 - player][0]);
        assert!(payoffs[player] <= number("4"));
    }
}

#[test]
fn rounded_win_rates_are_solved_and_flagged() {
    let verified = solve(win_rates(40)).unwrap();
    let total: BigRational = verified.answer().payoffs.unwrap().into_iter().sum();
    assert!((total - number("1")).abs() < number("1/1000000000000000"));
    assert!(verified.summary(&Style::default()).replace('\n', " ").contains("sum to about 1 in every cell"));

    let whole =
        table([matrix([2, 2], |i, j| 10_000_000 * (i ^ j)), matrix([2, 2], |i, j| 10_000_000 * (1 - (i ^ j)) + i)]);
    assert!(!solve(whole).unwrap().summary(&Style::default()).contains("about"));
}

#[test]
fn travellers_unravel_to_the_lowest_claim() {
    let [only] = &profiles(&all_of(traveller(40)))[..] else { panic!("more than one equilibrium") };
    assert!(only.iter().all(|own| own[1..].iter().all(Zero::is_zero)));
}

#[test]
fn bertrands_firms_charge_one_of_the_lowest_prices() {
    let bertrand: Table = symmetric(20, |own, other| own * (20 - own) * (1 + (other - own).signum()));
    let pure: Vec<_> =
        profiles(&all_of(bertrand)).iter().map(|profile| profile[0].iter().position(|it| *it == number("1"))).collect();
    // From 2, undercutting to 1 earns 38 in place of 36.
    assert_eq!(pure, [Some(0), Some(1)]);
}

#[test]
fn a_time_limit_stops_each_puzzle() {
    let gold = (1..20_000).map(|castle| BigRational::from_integer((castle * 7_919 % 20_011).into()));
    let games: [Game; 3] = [
        Hagar::new(gold).unwrap().into(),
        Pirates::new(20_000, 100).unwrap().into(),
        GreaterThan::new(20_000, 3).unwrap().into(),
    ];
    for game in games {
        let stopped = solve_with(game, &Search::default().time_limit(Duration::ZERO));
        assert!(matches!(stopped, Err(Error::NoAnswer(cause)) if cause.to_string().contains("was stopped")));
    }
}
