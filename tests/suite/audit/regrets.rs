//! Regrets and deviations, against their definitions.

use equiproof::audit::Auditor;
use equiproof::{BigRational, Error, Game};
use num_traits::{One, Zero};

use crate::audit::{game, stored};
use crate::common::number;

fn random_mix(random: &mut fastrand::Rng, length: usize) -> Vec<BigRational> {
    let mut weights: Vec<i32> = (0..length).map(|_| random.i32(0..3)).collect();
    weights[random.usize(..length)] += 1;
    weights.iter().map(|&weight| BigRational::new(weight.into(), weights.iter().sum::<i32>().into())).collect()
}

fn surely(length: usize, choice: usize) -> Vec<BigRational> {
    (0..length).map(|index| BigRational::from_integer(u8::from(index == choice).into())).collect()
}

/// `cells` is in the order of a .nfg file: the first player's strategy changes fastest.
fn expected(cells: &[Vec<i32>], profile: &[Vec<BigRational>], player: usize) -> BigRational {
    let term = |(mut cell, payoffs): (usize, &Vec<i32>)| {
        let mut chance = BigRational::one();
        for mix in profile {
            chance *= &mix[cell % mix.len()];
            cell /= mix.len();
        }
        chance * BigRational::from_integer(payoffs[player].into())
    };
    cells.iter().enumerate().map(term).sum()
}

#[test]
fn tables_of_one_to_four_players() {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..150 {
        let shape: Vec<usize> = (0..random.usize(1..5)).map(|_| random.usize(1..4)).collect();
        let cell = |_| shape.iter().map(|_| random.i32(-3..4)).collect();
        let cells: Vec<Vec<i32>> = (0..shape.iter().product::<usize>()).map(cell).collect();
        let words = format!("{{ {} }} {{ {shape:?} }} {cells:?}", "\"\" ".repeat(shape.len())).replace(['[', ']'], " ");
        let profile: Vec<_> = shape.iter().map(|&length| random_mix(&mut random, length)).collect();
        let found = Auditor::new(&game(&format!("NFG 1 R \"\" {words}"))).unwrap().judge(&profile).unwrap();

        for (player, &length) in shape.iter().enumerate() {
            let gain = |choice: usize| {
                let mut changed = profile.clone();
                changed[player] = surely(length, choice);
                expected(&cells, &changed, player) - expected(&cells, &profile, player)
            };
            assert_eq!(found.payoffs[player], expected(&cells, &profile, player));
            assert_eq!(found.regrets[player], (0..length).map(gain).max().unwrap());
            let gained = found.deviations[player].first().map_or(BigRational::zero(), |switch| gain(switch.index));
            assert_eq!(gained, found.regrets[player]);
        }
        assert_eq!(found.equilibrium, found.regrets.iter().all(Zero::is_zero));
    }
}

#[test]
fn in_poker_the_deviation_earns_the_regret_and_no_pure_strategy_earns_more() {
    assert_no_pure_strategy_beats_the_deviation(&stored("tests/cases/three_card_poker.efg"), 6, 8);
}

/// Each of the two players has so many information sets, of two actions each.
fn assert_no_pure_strategy_beats_the_deviation(tree: &Game, sets: usize, rounds: usize) {
    let (auditor, mut random) = (Auditor::new(tree).unwrap(), fastrand::Rng::with_seed(2));
    for player in [0, 1].repeat(rounds) {
        let profile: Vec<Vec<_>> =
            (0..2).map(|_| (0..sets).flat_map(|_| random_mix(&mut random, 2)).collect()).collect();
        let found = auditor.judge(&profile).unwrap();
        let gain = |own: Vec<BigRational>| {
            let mut changed = profile.clone();
            changed[player] = own;
            &auditor.judge(&changed).unwrap().payoffs[player] - &found.payoffs[player]
        };
        let pure = |bits: usize| (0..sets).flat_map(|set| surely(2, bits >> set & 1)).collect();
        assert_eq!((0..1 << sets).map(pure).map(gain).max().unwrap(), found.regrets[player]);

        let mut deviation = profile[player].clone();
        for switch in &found.deviations[player] {
            deviation[switch.index / 2 * 2..][..2].clone_from_slice(&surely(2, switch.index % 2));
        }
        assert_eq!(gain(deviation), found.regrets[player]);
    }
}

#[test]
fn only_an_exact_equilibrium_gets_a_proof() {
    let pennies = game("1,-1\n-1,1");
    let auditor = Auditor::new(&pennies).unwrap().tolerance(number("5")).unwrap();
    let half = vec![number("1/2"); 2];
    assert_eq!(auditor.prove(&[half.clone(), half.clone()]).unwrap().answer().value, Some(number("0")));
    let refusal = auditor.prove(&[half.clone(), surely(2, 0)]).unwrap_err();
    assert!(matches!(refusal, Error::Rejected(_)) && refusal.to_string().contains("would earn 1"), "{refusal}");
    assert!(auditor.judge(&[half]).unwrap_err().to_string().contains("needs strategies for 2 players"));
}

#[test]
fn under_perfect_information_the_deviation_earns_the_best_plans_gain() {
    let tree = game(
        r#"EFG 2 R "" { "A" "B" } p "" 1 1 "" { "" "" } 0 t "" 1 "" { 1 2 } c "" 1 "" { "" 1/3 "" 2/3 } 2 "" { -1 1 }
        p "" 2 1 "" { "" "" } 0 t "" 3 "" { 4 0 } p "" 1 2 "" { "" "" } 0 t "" 4 "" { 0 5 } t "" 5 "" { 3 -2 }
        p "" 1 3 "" { "" "" } 0 p "" 2 2 "" { "" "" } 0 t "" 1 p "" 2 3 "" { "" "" } 0 t "" 3 t "" 4 t "" 5"#,
    );
    assert_no_pure_strategy_beats_the_deviation(&tree, 3, 50);
}
