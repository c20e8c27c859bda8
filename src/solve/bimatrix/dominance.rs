//! Steps of the case tree that follow from one strategy weakly dominating another, and need no pivot.
//!
//! Auctions, price wars and the like unravel in a long chain of such steps, where a linear program would need weights
//! that are too far apart for doubles.

use super::side::Side;
use crate::kernel::proof::all_equilibria::{Sign, Vector};

/// Up to so many labels, the pivots choose better splits than dominance does.
const FEW_LABELS: usize = 32;

/// By side, reply and own strategy, the reply's place among all replies against that strategy.
pub struct Orders([Vec<Vec<u16>>; 2]);

pub enum Consequence {
    /// This side's replier would gain by the shift.
    Closed(usize, Vector),
    /// One half of a split on this side's probability for the label is soon closed.
    Split(usize, usize),
}

impl Orders {
    /// `None` if no strategy dominates another in the whole table. The search for them then rarely pays.
    pub fn of(sides: &[Side; 2]) -> Option<Self> {
        if sides[0].labels() <= FEW_LABELS {
            return None;
        }
        let orders = Self(sides.each_ref().map(|side| {
            let mut places = vec![vec![0; side.own.len()]; side.replies.len()];
            for (column, own) in side.own.clone().enumerate() {
                let payoffs: Vec<_> = side.replies.clone().map(|reply| side.payoff(reply, own)).collect();
                let mut sorted: Vec<_> = payoffs.iter().collect();
                sorted.sort_unstable();
                for (row, payoff) in places.iter_mut().zip(&payoffs) {
                    row[column] = sorted.partition_point(|other| *other < payoff) as u16;
                }
            }
            places
        }));
        orders.consequence(sides, &[0, 1].map(|_| vec![Sign::Open; sides[0].labels()])).map(|_| orders)
    }

    pub fn consequence(&self, sides: &[Side; 2], marks: &[Vec<Sign>; 2]) -> Option<Consequence> {
        let possible = sides.each_ref().map(|side| {
            let chances = &marks[side.player][side.own.clone()];
            Vec::from_iter((0..chances.len()).filter(|&own| chances[own] != Sign::Zero))
        });
        let dominated = |wanted: fn([Sign; 2]) -> bool| {
            let replies = sides.iter().flat_map(|side| side.replies.clone().map(move |reply| (side, reply)));
            let mut replies =
                replies.filter(|(side, it)| wanted([marks[side.player][*it], marks[1 - side.player][*it]]));
            replies.find_map(|(side, reply)| {
                let (places, possible) = (&self.0[side.player], &possible[side.player]);
                let worse = &places[reply - side.replies.start];
                let better = places.iter().position(|other| {
                    possible.iter().all(|&own| other[own] >= worse[own])
                        && possible.iter().any(|&own| other[own] > worse[own])
                })?;
                Some((side, reply - side.replies.start, better))
            })
        };

        let Some((side, worse, better)) = dominated(|[regret, _]| regret == Sign::Zero) else {
            let (side, worse, _) = dominated(|marks| marks == [Sign::Open; 2])?;
            return Some(Consequence::Split(1 - side.player, side.replies.start + worse));
        };
        // A best response is dominated, so nothing against which it loses can be played.
        let (places, possible) = (&self.0[side.player], &possible[side.player]);
        let losses = Vec::from_iter(possible.iter().filter(|&&own| places[better][own] > places[worse][own]));
        let is_played = |own: &&usize| marks[side.player][side.own.start + *own] == Sign::Positive;
        if losses.len() < possible.len() && !losses.iter().any(is_played) {
            return Some(Consequence::Split(side.player, side.own.start + losses[0]));
        }
        let [(first, weight), (second, _)] =
            if better < worse { [(better, 1), (worse, -1)] } else { [(worse, -1), (better, 1)] };
        Some(Consequence::Closed(
            side.player,
            Vector(format!("{}:{weight} {}:{}", first + 1, second + 1, -weight).into()),
        ))
    }
}
