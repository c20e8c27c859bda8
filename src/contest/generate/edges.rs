//! The inputs on which solutions tend to break, each pulled within the bounds.

use super::space::{Dice, Draft, Space, clamp, ends};
use crate::contest::problem::Puzzle;

/// No kind of game has more edge cases.
pub const MOST: usize = 13;

type Edges = Vec<(&'static str, Draft)>;

pub fn of(space: &Space, dice: &mut Dice) -> Edges {
    match space.problem.puzzle {
        Puzzle::Hagar { battalions } => hagar(space, battalions as i64, dice),
        Puzzle::Pirates { .. } => pirates(space),
        Puzzle::GreaterThan { .. } => greater_than(space),
        Puzzle::Matrix => matrix(space, dice),
        Puzzle::Rules { .. } => Vec::new(),
    }
}

fn hagar(space: &Space, battalions: i64, dice: &mut Dice) -> Edges {
    let ((small, large), (low, high)) = (ends(&space.sizes), ends(&space.values));
    let rising =
        |castle: i64| low + (i128::from(high - low) * i128::from(castle) / i128::from((large - 1).max(1))) as i64;
    let rich = |count: i64| Draft::list(large, |castle| if castle >= large - count { high } else { low });
    // With one rich castle too many to guard, this much gold makes the others only just worth a raid.
    let unit = high / (battalions + 1);
    let borderline = |castle| clamp(if castle <= battalions { unit * (battalions + 1) } else { unit }, &space.values);
    vec![
        ("smallest", Draft::list(small, |_| low)),
        ("all-guarded", Draft::list(clamp(battalions, &space.sizes), |_| high)),
        ("one-unguarded", Draft::list(clamp(battalions + 1, &space.sizes), |_| high)),
        ("all-poor", rich(0)),
        ("all-rich", rich(large)),
        ("one-rich", rich(1)),
        ("few-rich", rich(battalions + 1)),
        ("one-poor", Draft::list(large, |castle| if castle == 0 { clamp(1, &space.values) } else { high })),
        ("borderline", Draft::list(large, borderline)),
        ("rising", Draft::list(large, rising)),
        ("falling", Draft::list(large, |castle| rising(large - 1 - castle))),
        ("largest", Draft::list(large, |_| dice.within(&space.values))),
    ]
}

fn pirates(space: &Space) -> Edges {
    let ((small, large), (low, high)) = (ends(&space.sizes), ends(&space.values));
    pairs(
        space,
        &[
            ("smallest", small, low),
            ("fewest-pirates", small, high),
            ("two-pirates", 2, high),
            ("three-pirates", 3, high),
            ("first-tie", 5, high),
            ("inherited-tie", 6, high),
            ("fewest-coins", large, low),
            ("one-coin", large, 1),
            ("under-a-coin-for-half", large, large / 2 - 1),
            ("a-coin-for-half", large, large / 2),
            ("over-a-coin-for-half", large, large / 2 + 1),
            ("next-to-largest", large - 1, high),
            ("largest", large, high),
        ],
    )
}

fn greater_than(space: &Space) -> Edges {
    let ((small, large), (low, high)) = (ends(&space.sizes), ends(&space.values));
    pairs(
        space,
        &[
            ("smallest", small, low),
            ("two-numbers", 2, low),
            ("fewest-numbers", small, high),
            ("short-of-a-lap", high - 1, high),
            ("one-lap", high, high),
            ("past-a-lap", high + 1, high),
            ("fewest-players", large, low),
            ("other-parity", large - 1, low),
            ("three-players", large, 3),
            ("largest", large, high),
        ],
    )
}

fn pairs(space: &Space, pairs: &[(&'static str, i64, i64)]) -> Edges {
    let within = |size, value| Draft::Pair(clamp(size, &space.sizes), clamp(value, &space.values));
    pairs.iter().map(|&(name, size, value)| (name, within(size, value))).collect()
}

fn matrix(space: &Space, dice: &mut Dice) -> Edges {
    let ((small, large), (low, high)) = (ends(&space.sizes), ends(&space.values));
    let middle = low.midpoint(high);
    let twin: Vec<i64> = (0..large * large).map(|_| dice.within(&space.values)).collect();
    let mut near = |range| dice.within(&range);
    let square = |cell: &mut dyn FnMut(i64, i64) -> i64| Draft::table(large, large, cell);
    // Rock, paper, scissors.
    let mut cyclic = |row: i64, column: i64| match (column - row).rem_euclid(large) {
        1 => high,
        step if step == large - 1 => low,
        _ => middle,
    };
    vec![
        ("smallest", Draft::table(small, small, |_, _| low)),
        ("widest", Draft::table(small, large, |_, _| near(low..=high))),
        ("tallest", Draft::table(large, small, |_, _| near(low..=high))),
        ("constant", square(&mut |_, _| high)),
        ("diagonal", square(&mut |row, column| if row == column { high } else { low })),
        ("cyclic", square(&mut cyclic)),
        (
            "saddle-point",
            square(&mut |row, column| {
                near(if row == large - 1 { middle } else { low }..=if column == large - 1 { middle } else { high })
            }),
        ),
        ("twins", square(&mut |row, column| twin[(row / 2 * large + column / 2) as usize])),
        ("all-low", square(&mut |_, _| near(low..=middle))),
        ("extremes", square(&mut |_, _| if near(0..=1) == 0 { low } else { high })),
        ("nearly-constant", square(&mut |_, _| near(low.max(high.saturating_sub(1))..=high))),
        ("largest", square(&mut |_, _| near(low..=high))),
    ]
}
