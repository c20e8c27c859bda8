//! The linear program that bounds the leader once some types have their replies.
//!
//! Her mix is x. For each other type, x is cut into a part for each reply, and the reply must be best against its
//! part. That is the convex hull of the type's choices (Balas, "Disjunctive programming", 1979).

use std::ops::Range;

use num_bigint::BigInt;

use crate::kernel::game::tree::{Reply, Stakes};
use crate::kernel::number::Number;
use crate::numeric::lp::{Program, Relation};

/// Where replies may fall short of the best, the leader pays this many times her stake for the follower's whole stake.
const PENALTY: u32 = 1_000;

/// A type's amounts less their largest, which changes no choice and spares doubles a common offset.
pub struct Type {
    pub replies: Vec<Reply>,
    /// How far the leader's amounts reach below zero, and the follower's.
    pub spreads: [BigInt; 2],
    /// The position of its first multiplier in a proof.
    pub first_pair: usize,
}

pub struct Hull {
    pub program: Program,
    /// The position in a proof of each of the first rows, which compare two replies.
    pub pairs: Vec<usize>,
    /// For each type, the first variable of its parts. A type with its reply has the mix as its only part.
    parts: Vec<usize>,
    strategies: usize,
}

impl Type {
    pub fn all_of(Stakes { types, .. }: &Stakes) -> Vec<Self> {
        let mut pairs = 0;
        let shifted = |replies: &Vec<Reply>| {
            let top = replies.iter().flat_map(|reply| &reply.leader).max().unwrap_or(&BigInt::ZERO);
            let best = |at: usize| replies.iter().map(|reply| &reply.follower[at]).max().unwrap_or(&BigInt::ZERO);
            let best: Vec<&BigInt> = (0..replies[0].follower.len()).map(best).collect();
            let less = |reply: &Reply| Reply {
                leader: reply.leader.iter().map(|amount| amount - top).collect(),
                follower: reply.follower.iter().zip(&best).map(|(amount, &best)| amount - best).collect(),
            };
            let replies: Vec<Reply> = replies.iter().map(less).collect();
            let spread = |of: fn(&Reply) -> &[BigInt]| -replies.iter().flat_map(of).min().unwrap_or(&BigInt::ZERO);
            let (spreads, first_pair) = ([spread(|it| &it.leader), spread(|it| &it.follower)], pairs);
            pairs += replies.len().pow(2);
            Self { replies, spreads, first_pair }
        };
        types.iter().map(shifted).collect()
    }
}

impl Hull {
    /// If it `is_soft`, a reply may fall short of the best at a price, so that the program is always feasible.
    pub fn new(types: &[Type], fixed: &[Option<usize>], is_soft: bool) -> Self {
        let strategies = types[0].replies[0].leader.len();
        let (mut gains, mut parts) = (vec![BigInt::ZERO; strategies], Vec::new());
        for (kind, &fixed) in types.iter().zip(fixed) {
            parts.push(if fixed.is_some() { 0 } else { gains.len() });
            match fixed {
                Some(reply) => gains.iter_mut().zip(&kind.replies[reply].leader).for_each(|(gain, more)| *gain += more),
                None => gains.extend(kind.replies.iter().flat_map(|reply| reply.leader.clone())),
            }
        }
        let (first_shortfall, stake) = (gains.len(), types.iter().map(|kind| &kind.spreads[0]).sum::<BigInt>());
        gains.extend(types.iter().filter(|_| is_soft).map(|_| -(&stake + 1_u32) * PENALTY));
        let program = Program::maximise(gains.into_iter().map(Number::from).collect());
        let mut hull = Self { program, pairs: Vec::new(), parts, strategies };
        for (index, (kind, &fixed)) in types.iter().zip(fixed).enumerate() {
            let shortfall = is_soft.then(|| (first_shortfall + index, Number::from(-&kind.spreads[1])));
            for reply in fixed.map_or(0..kind.replies.len(), |reply| reply..reply + 1) {
                hull.compare(kind, reply, hull.part(index, reply), shortfall.as_ref());
            }
        }
        for (index, kind) in types.iter().enumerate().filter(|&(index, _)| fixed[index].is_none()) {
            for own in 0..strategies {
                let parts = (0..kind.replies.len()).map(|reply| (hull.part(index, reply).start + own, Number::ONE));
                let terms: Vec<_> = parts.chain([(own, Number::from(-1))]).collect();
                hull.program.constrain(terms, Relation::Equal, Number::ZERO);
            }
        }
        hull.program.constrain((0..strategies).map(|own| (own, Number::ONE)), Relation::Equal, Number::ONE);
        hull
    }

    fn compare(&mut self, kind: &Type, reply: usize, part: Range<usize>, shortfall: Option<&(usize, Number)>) {
        let own = &kind.replies[reply].follower;
        for (index, other) in kind.replies.iter().enumerate() {
            if other.follower.iter().zip(own).any(|(other, own)| other > own) {
                let gains = other.follower.iter().zip(own).map(|(other, own)| Number::from(other - own));
                self.program.constrain(
                    part.clone().zip(gains).chain(shortfall.cloned()),
                    Relation::AtMost,
                    Number::ZERO,
                );
                self.pairs.push(kind.first_pair + reply * kind.replies.len() + index);
            }
        }
    }

    /// The variables of the part of the mix that goes with a type's reply.
    pub fn part(&self, kind: usize, reply: usize) -> Range<usize> {
        let first = if self.parts[kind] == 0 { 0 } else { self.parts[kind] + reply * self.strategies };
        first..first + self.strategies
    }
}
