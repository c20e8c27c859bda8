//! Backward induction over the count of numbers left.
//!
//! With m left, let the mover leave k, and the others leave f of that. The mover's total for points is
//! `(m − k)(k − f) − (m − k)(m − k − 1)/2 + W(f)`, which is `−m(m − 1)/2` plus a line in m of slope `2k − f`.

use super::envelope::{Envelope, Line, Total};
use super::lap::Laps;
use crate::kernel::error::Result;
use crate::kernel::game::greater_than::{Goal, GreaterThan};
use crate::request::search::Watch;

/// The best call after each last call, when all play best.
pub fn best_calls<T: Total>(game: &GreaterThan, watch: &Watch) -> Result<Vec<u32>> {
    let mut laps = Laps::new(game.players);
    Ok(induce::<T>(game, watch, |leaves| laps.after_others(leaves))?.0)
}

/// The best call after each last call, and its total at the start, when the others make the given calls.
pub fn best_replies<T: Total>(game: &GreaterThan, others: &[u32], watch: &Watch) -> Result<(Vec<u32>, T)> {
    let (n, mut laps) = (game.n as u32, Laps::new(game.players));
    let theirs: Vec<u32> = [0].into_iter().chain(others.iter().rev().map(|call| n - call)).collect();
    induce(game, watch, |leaves| laps.after_others(&theirs[..leaves.len()]))
}

/// `after_others` is given what the best call leaves of each count so far, and says what the others leave of the last.
fn induce<T: Total>(
    game: &GreaterThan,
    watch: &Watch,
    mut after_others: impl FnMut(&[u32]) -> u32,
) -> Result<(Vec<u32>, T)> {
    let n = game.n as u32;
    let (mut leaves, mut totals) = (Vec::with_capacity(n as usize + 1), Vec::with_capacity(n as usize + 1));
    leaves.push(0);
    totals.push(T::zero());
    let mut envelope = Envelope::new(game.ties);
    for newest in 0..n {
        watch.now_and_then("positions solved", newest.into(), game.n)?;
        let (left, back) = (newest + 1, after_others(&leaves));
        let (others_bust, later) = (T::from(newest - back), totals[back as usize]);
        let (slope, intercept, shared) = match game.goal {
            Goal::Points => {
                (2 * newest - back, later - T::from(newest) * others_bust - T::triangle(left), T::triangle(left))
            }
            Goal::Survive => (0, later + others_bust, T::zero()),
        };
        envelope.insert(Line { slope, intercept, leaves: newest });
        let best = envelope.best(left);
        leaves.push(best.leaves);
        totals.push(T::from(best.slope) * T::from(left) + best.intercept - shared);
    }
    leaves.reverse();
    leaves.pop();
    leaves.iter_mut().for_each(|left| *left = n - *left);
    Ok((leaves, totals[n as usize]))
}

/// Each seat's total over all secrets, when all make these calls.
pub fn seat_totals<T: Total>(game: &GreaterThan, calls: &[u32]) -> Vec<T> {
    let (n, seats) = (game.n as u32, game.players as usize);
    let line: Vec<u32> = std::iter::successors(Some(0), |&last| calls.get(last as usize).copied()).collect();
    let mut totals = vec![if game.goal == Goal::Survive { T::from(n) } else { T::zero() }; seats];
    for (turn, seat) in (0..line.len() - 1).zip((0..seats).cycle()) {
        let (call, back) = (line[turn + 1], line.get(turn + seats).copied().unwrap_or(n));
        let step = call - line[turn];
        totals[seat] = match game.goal {
            Goal::Points => totals[seat] + T::from(step) * T::from(back - call) - T::triangle(step),
            Goal::Survive => totals[seat] - T::from(step),
        };
    }
    totals
}
