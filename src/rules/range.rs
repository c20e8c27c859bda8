//! `uniform` and `choose_between`: steps over a range of integers.

use super::next::{MAX_CASES, Next, to};
use super::shape::Shape;
use crate::kernel::error::{Result, invalid, require};
use crate::kernel::limits::at_most;
use crate::kernel::number::Number;

/// Chance picks a whole `k` from `low` to `high`, both included, and play goes to `state(k)`.
///
/// It has an edge for each `k`: only in a rules file do ranges share their parts. An empty range is a misuse.
pub fn uniform<S>(low: i64, high: i64, state: impl FnMut(i64) -> S) -> Next<S> {
    Next::of(|| {
        let weights = vec![Number::ONE; count(low, high, MAX_CASES)?];
        Next::step(Shape::Chance { weights, labels: Vec::new() }, (low..=high).map(state).map(to).collect())
    })
}

/// As [`uniform`], but a player picks. A move's label is its `k`, and of equally good moves the least is played.
pub fn choose_between<S>(player: usize, low: i64, high: i64, state: impl FnMut(i64) -> S) -> Next<S> {
    Next::of(|| {
        count(low, high, MAX_CASES)?;
        Next::choice(player, (low..=high).map(Into::into).collect(), (low..=high).map(state).map(to).collect(), None)
    })
}

/// How many items a range has, which must be from 1 to `most`.
pub(super) fn count(low: i64, high: i64, most: usize) -> Result<usize> {
    require!(low <= high, invalid!("the range from {low} to {high} is empty: where play stops, use `end`"));
    let count = u128::from(high.abs_diff(low)) + 1;
    at_most(count, most as u128, "numbers in one range").map(|()| count as usize)
}
