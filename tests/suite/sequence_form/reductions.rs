//! Games that shrink before the search: by their subgames, and by sequences that are alike.

use equiproof::{BigRational, Game, solve, solve_fast};

use crate::common::number;
use crate::sequence_form::efg::Efg;
use crate::sequence_form::random::{Numbers, tree, tree_with_twins};
use crate::sequence_form::{add_table, assert_close, parlour, table, value};

#[track_caller]
fn assert_worth(game: &Game, expected: &BigRational) {
    assert_eq!(value(game), *expected);
    assert_close(solve_fast(game).unwrap().value.unwrap(), expected);
}

fn first_strategy(game: Game) -> Vec<BigRational> {
    solve(game).unwrap().answer().strategies.unwrap().swap_remove(0)
}

#[test]
fn many_separate_games_are_worth_their_average() {
    let (mut efg, games) = (Efg::new(), 500);
    efg.fair_chance(games);
    for stake in 1..=games {
        add_table(&mut efg, &stake.to_string(), 2, |row, column| [[stake, 0], [0, 1]][row][column]);
    }
    let each = (1..=games).map(|stake| number(&format!("{stake}/{}", (stake + 1) * games)));
    assert_worth(&efg.game(), &each.sum());
}

#[test]
fn each_round_builds_on_the_value_of_the_next() {
    // A round is the table 1, 0 / 0, v, which is worth v / (1 + v).
    let (mut efg, rounds) = (Efg::new(), 300);
    for round in 0..rounds {
        efg.choice(0, round.to_string(), 2);
        efg.choice(1, round.to_string(), 2);
        efg.leaf(1);
        efg.leaf(0);
        efg.choice(1, round.to_string(), 2);
        efg.leaf(0);
    }
    efg.leaf(1);
    assert_worth(&efg.game(), &number(&format!("1/{}", rounds + 1)));
}

#[test]
fn a_long_run_of_open_moves_leads_to_a_hidden_one() {
    let mut efg = Efg::new();
    for turn in 0..20_000 {
        efg.choice(turn % 2, turn.to_string(), 2);
        efg.leaf([0, 1][turn % 2]);
    }
    add_table(&mut efg, "", 2, |row, column| u8::from(row == column));
    assert_worth(&efg.game(), &number("1/2"));
}

#[test]
fn cards_of_one_rank_are_played_alike() {
    // Each of the six cards has 182 actions.
    let strategy = first_strategy(parlour::leduc(3, 2));
    let by_card = strategy.chunks(182).map(|card| {
        let mut chances = card.to_vec();
        chances.sort();
        chances
    });
    let by_card: Vec<_> = by_card.collect();
    assert!(by_card.len() == 6 && by_card[0] != by_card[2]);
    assert!(by_card.chunks(2).all(|suits| suits[0] == suits[1]));
}

#[test]
fn actions_that_are_alike_only_together_share_their_probability() {
    // Each of 40 signs beats the next. The even ones alone would be optimal too.
    let game = table(40, |row, column| i32::from(column == (row + 1) % 40) - i32::from(row == (column + 1) % 40));
    assert_worth(&game, &number("0"));
    assert_eq!(first_strategy(game), vec![number("1/40"); 40]);
}

#[test]
fn twin_actions_change_no_value() {
    let mut split_evenly = 0;
    for seed in 0..80 {
        let numbers = [Numbers::Plain, Numbers::Tied][seed as usize % 2];
        let doubled = tree_with_twins(seed, 5, numbers, &[0, 1 + seed as usize / 2 % 4]);
        assert_worth(&doubled, &value(&tree(seed, 5, numbers)));
        let opening = first_strategy(doubled);
        split_evenly += usize::from(opening.len() >= 4 && opening[..4].chunks(2).all(|twins| twins[0] == twins[1]));
    }
    assert!(split_evenly >= 15, "twins were merged in only {split_evenly} trees");
}
