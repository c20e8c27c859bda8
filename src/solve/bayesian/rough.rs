//! The types' amounts in doubles, and what the search reads from a relaxation's points.

use num_bigint::BigInt;
use num_traits::ToPrimitive;

use super::program::{Hull, Type};
use crate::numeric::float::dot;

/// Replies that differ by less than this share of a type's stake are taken for ties.
const TIE: f64 = 1e-7;
/// More than the error of a bound, as a share of its terms.
const ROUNDING: f64 = 1e-11;

pub struct Rough {
    types: Vec<RoughType>,
    /// The most by which the leader's payoff can vary.
    pub stake: f64,
}

struct RoughType {
    /// For each reply, the leader's amounts and the follower's.
    replies: Vec<[Vec<f64>; 2]>,
    spread: f64,
    first_pair: usize,
}

/// What a relaxation says of the replies that are still open.
pub struct Estimate {
    pub primal: Vec<f64>,
    /// Short numbers, by their positions in a proof.
    pub multipliers: Vec<(usize, f64)>,
    /// Above the bound that the checker will get from them, or else not a number.
    pub bound: f64,
}

fn double(amount: &BigInt) -> f64 {
    amount.to_f64().unwrap_or(f64::NAN)
}

impl Rough {
    pub fn of(types: &[Type]) -> Self {
        let doubles = |amounts: &Vec<BigInt>| amounts.iter().map(double).collect();
        let rough = |kind: &Type| RoughType {
            replies: kind.replies.iter().map(|reply| [&reply.leader, &reply.follower].map(doubles)).collect(),
            spread: double(&kind.spreads[1]),
            first_pair: kind.first_pair,
        };
        Self { types: types.iter().map(rough).collect(), stake: types.iter().map(|it| double(&it.spreads[0])).sum() }
    }

    /// A type's best reply to the mix that starts a point, and what the leader then gets.
    pub fn reply(&self, kind: usize, point: &[f64]) -> (usize, f64) {
        let RoughType { replies, spread, .. } = &self.types[kind];
        let worths: Vec<[f64; 2]> = replies.iter().map(|both| both.each_ref().map(|it| dot(it, point))).collect();
        let least = worths.iter().map(|worth| worth[1]).fold(f64::MIN, f64::max) - TIE * spread;
        let best = worths.iter().enumerate().filter(|(_, worth)| worth[1] >= least).map(|(at, worth)| (at, worth[0]));
        best.max_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or((0, f64::NAN))
    }

    /// How much more the relaxation gives the leader from a type than its best reply does.
    pub fn excess(&self, hull: &Hull, kind: usize, point: &[f64]) -> f64 {
        let parts = self.types[kind].replies.iter().enumerate();
        let relaxed: f64 = parts.map(|(reply, [leader, _])| dot(leader, &point[hull.part(kind, reply)])).sum();
        relaxed - self.reply(kind, point).1
    }

    /// Rounds the multipliers, and works out their bound. Any multipliers give one.
    pub fn estimate(&self, hull: &Hull, fixed: &[Option<usize>], [primal, dual]: [Vec<f64>; 2]) -> Estimate {
        let (mut given, mut multipliers) = (hull.pairs.iter().zip(dual).peekable(), Vec::new());
        let (mut totals, mut size) = (vec![0.0; self.types[0].replies[0][0].len()], self.stake);
        for (kind, fixed) in self.types.iter().zip(fixed) {
            let mut highest = vec![f64::NEG_INFINITY; totals.len()];
            for (reply, [leader, follower]) in kind.replies.iter().enumerate() {
                let (first, is_open) =
                    (kind.first_pair + reply * kind.replies.len(), fixed.is_none_or(|it| it == reply));
                let mut scores = if is_open { leader.clone() } else { Vec::new() };
                while let Some((&pair, weight)) = given.next_if(|&(&pair, _)| pair < first + kind.replies.len()) {
                    let weight = f64::from(weight as f32);
                    if is_open && weight * kind.spread > ROUNDING * self.stake {
                        let margins =
                            follower.iter().zip(&kind.replies[pair - first][1]).map(|(own, other)| own - other);
                        scores.iter_mut().zip(margins).for_each(|(score, margin)| *score += weight * margin);
                        multipliers.push((pair, weight));
                        size += weight * kind.spread;
                    }
                }
                highest.iter_mut().zip(scores).for_each(|(highest, score)| *highest = highest.max(score));
            }
            totals.iter_mut().zip(highest).for_each(|(total, highest)| *total += highest);
        }
        let bound = totals.into_iter().fold(f64::NEG_INFINITY, f64::max) + ROUNDING * size;
        Estimate { primal, multipliers, bound: if bound.is_finite() { bound } else { f64::NAN } }
    }
}
