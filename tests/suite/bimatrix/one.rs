//! One equilibrium.

use equiproof::{Kind, solve, solve_fast};
use num_traits::{ToPrimitive, Zero};

use crate::bimatrix::games::{rivals, table};
use crate::bimatrix::{all_of, profiles, small_games, treacherous_games};
use crate::common::{equiproof, equiproof_with};

#[test]
fn the_equilibrium_is_one_of_the_extreme_ones() {
    let mut mixed = 0;
    for game in small_games(600, 6).chain(treacherous_games(60, 4)).map(table).chain((2..12).map(rivals)) {
        let answer = solve(game.clone()).unwrap().answer();
        let strategies = answer.strategies.unwrap();
        assert!(answer.kind == Kind::Matrix || profiles(&all_of(game)).contains(&strategies), "{strategies:?}");
        mixed += usize::from(strategies.iter().flatten().any(|chance| !chance.is_integer()));
    }
    assert!(mixed > 20, "only {mixed} games were without a pure equilibrium");
}

#[test]
fn a_hundred_by_hundred_game_without_a_pure_equilibrium() {
    let exact = solve(rivals(100)).unwrap().answer();
    let chances = exact.strategies.unwrap().concat();
    assert!(chances.iter().filter(|chance| !chance.is_zero()).count() > 4);

    let fast = solve_fast(&rivals(100).into()).unwrap();
    assert!(!fast.verified);
    let exact = chances.iter().chain(exact.payoffs.iter().flatten());
    for (exact, fast) in exact.zip([fast.strategies.unwrap().concat(), fast.payoffs.unwrap()].concat()) {
        assert!((exact.to_f64().unwrap() - fast).abs() < 1e-8, "{exact} and {fast}");
    }
}

#[test]
fn a_csv_table_takes_a_pair_in_each_cell() {
    let inspection = ",Work,Shirk\nInspect,\"2, 1\",\"0, 0\"\nTrust,\"3, 1\",\"-1, 3\"\n";
    assert_eq!(
        equiproof_with(&["solve", "-", "--json"], inspection).ok().trim_end(),
        r#"{"kind":"bimatrix","verified":true,"payoffs":["1","1"],"strategies":[["2/3","1/3"],["1/2","1/2"]],"labels":[["Inspect","Trust"],["Work","Shirk"]]}"#
    );
}

#[test]
fn a_list_is_refused_for_a_puzzle_and_past_its_limit() {
    equiproof("solve tests/stored/hagar.json --all").fails(2, "listed only for payoff tables");
    let tall = format!("2001 1\n{}", "0\n".repeat(4002));
    equiproof_with(&["solve", "-", "--all"], tall).fails(2, "2001, and the limit is 2000");
}
