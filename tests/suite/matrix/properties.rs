//! What holds of every table, on small ones that are full of ties.

use equiproof::{Proof, check, solve, solve_fast};
use num_traits::ToPrimitive;

use crate::common::number;
use crate::matrix::families::{Rows, dice, integer, power_of_ten, rows, table};
use crate::matrix::{mapped, oracle, transposed, value};

fn degenerate_tables(count: usize) -> impl Iterator<Item = Rows> {
    let mut draw = dice(count);
    (0..count).map(move |index| {
        let (side, top) = (if index % 20 == 0 { 24 } else { 7 }, draw(1, 3));
        rows(draw(1, side) as usize, draw(1, side) as usize, |_, _| integer(draw(0, top)))
    })
}

#[test]
fn stored_proofs_hold_by_the_definition() {
    for payoffs in degenerate_tables(1000) {
        let stored = solve(table(&payoffs)).unwrap().proof().to_json().unwrap();
        assert_eq!(oracle::confirm(&check(&Proof::from_json(&stored).unwrap()).unwrap()), Some(Ok(())), "{stored}");
    }
    for seed in oracle::seeds() {
        assert_eq!(oracle::confirm(&check(&Proof::from_json(&seed).unwrap()).unwrap()), Some(Ok(())), "{seed}");
    }
}

#[test]
fn swapping_the_players_negates_the_value() {
    for payoffs in degenerate_tables(500) {
        assert_eq!(value(&transposed(&payoffs)), -value(&payoffs), "{payoffs:?}");
    }
}

#[test]
fn shifting_and_scaling_the_payoffs_does_the_same_to_the_value() {
    let changes = [number("5/3"), power_of_ten(30), power_of_ten(-400), power_of_ten(400)];
    for (payoffs, by) in degenerate_tables(200).zip(changes.iter().cycle()) {
        let plain = value(&payoffs);
        assert_eq!(value(&mapped(&payoffs, |payoff| payoff - by)), &plain - by, "{payoffs:?} - {by}");
        assert_eq!(value(&mapped(&payoffs, |payoff| payoff * by)), &plain * by, "{payoffs:?} * {by}");
    }
}

#[test]
fn repeating_a_strategy_changes_nothing() {
    for (index, payoffs) in degenerate_tables(400).enumerate() {
        let repeat = |payoffs: &Rows| [&payoffs[index % payoffs.len()..], payoffs].concat();
        let plain = value(&payoffs);
        assert_eq!(value(&repeat(&payoffs)), plain, "{payoffs:?}");
        assert_eq!(value(&transposed(&repeat(&transposed(&payoffs)))), plain, "{payoffs:?}");
    }
}

#[test]
fn doubles_come_close() {
    for payoffs in degenerate_tables(600) {
        let fast = solve_fast(&table(&payoffs).into()).unwrap();
        let exact = value(&payoffs).to_f64().unwrap();
        assert!(!fast.verified && (fast.value.unwrap() - exact).abs() < 1e-9, "{payoffs:?}");
        let strategies = fast.strategies.unwrap();
        for (lines, chances, most) in
            [(&payoffs, &strategies[1], exact), (&transposed(&payoffs), &strategies[0], -exact)]
        {
            assert!((chances.iter().sum::<f64>() - 1.0).abs() < 1e-9 && chances.iter().all(|&chance| chance >= 0.0));
            for line in lines {
                let earned: f64 =
                    line.iter().zip(chances).map(|(payoff, chance)| payoff.to_f64().unwrap() * chance).sum();
                assert!(earned < most + 1e-8, "{payoffs:?}");
            }
        }
    }
}
