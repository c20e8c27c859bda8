//! The linear tracing procedure as complementary pivoting (van den Elzen and Talman, 1991), in doubles, with restarts.
//!
//! Each strategy gets a bonus of t times what it earns against a prior. For a large t there is one equilibrium, which
//! is pure. A path of equilibria leads from there to t = 0, though t may rise again on the way.

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use super::core_dictionary::CoreDictionary;
use super::found::Supports;
use super::lemke_howson::Luby;
use super::side::Side;
use crate::kernel::error::Result;
use crate::request::search::Watch;

/// A t this small counts as zero.
const ARRIVED: f64 = 1e-11;

pub struct Tracing<'a> {
    sides: &'a [Side<'a>; 2],
    random: Xoshiro256PlusPlus,
    lengths: Luby,
    pivots: u64,
}

/// Where a path has reached t = 0.
pub struct End<'a>([CoreDictionary<'a>; 2]);

impl End<'_> {
    pub fn supports(&self) -> Supports {
        self.0.each_ref().map(|dictionary| dictionary.support.clone())
    }

    pub fn rough_chances(&self, side: &Side) -> Vec<f64> {
        let CoreDictionary { support, constant, .. } = &self.0[side.player];
        let weight = |own: usize| support.iter().position(|&it| it == own).map_or(0.0, |at| constant.core[at + 1]);
        side.chances(side.own.clone().map(weight))
    }
}

impl<'a> Tracing<'a> {
    pub fn new(sides: &'a [Side<'a>; 2]) -> Self {
        Self { sides, random: Xoshiro256PlusPlus::seed_from_u64(0), lengths: Luby::default(), pivots: 0 }
    }

    /// About the work so far, counted in updates of a double.
    pub fn work(&self) -> u64 {
        self.pivots * (1_000 + (self.sides[0].own.len() * self.sides[1].own.len()) as u64 / 3)
    }

    /// Follows the path from a new prior, unless it is unusually long or rounding breaks it.
    pub fn attempt(&mut self, watch: &Watch) -> Result<Option<End<'a>>> {
        let (sides, labels) = (self.sides, self.sides[0].labels() as u64);
        // In a hard table a path finds nothing until its supports have grown, so an early restart is wasted.
        let last = self.pivots + self.lengths.next_length() * (2 * labels * labels + 100);
        let bonuses = sides.each_ref().map(|side| self.bonuses(side));
        let best = [0, 1].map(|player| {
            let replies = sides[player].replies.clone().zip(&bonuses[player]);
            replies.max_by(|a, b| a.1.total_cmp(b.1)).map_or(0, |(reply, _)| reply)
        });
        let mut both = [0, 1].map(|it| CoreDictionary::new(&sides[it], best[1 - it], best[it], &bonuses[it]));
        let (mut t, mut sign) = (1e7, -1.0);
        while self.pivots < last {
            if self.pivots.is_multiple_of(64) {
                watch.go_on("pivots of the tracing procedure", self.pivots, None)?;
            }
            self.pivots += 2;
            let blocked = (0..2).filter_map(|it| Some((it, both[it].first_to_vanish(t, &both[it].slope, sign)?)));
            let first = blocked.min_by(|a, b| a.1.1.total_cmp(&b.1.1));
            let Some((side, (vanished, step))) = first.filter(|(_, (_, step))| t + sign * step > ARRIVED) else {
                return Ok((sign < 0.0).then_some(End(both)));
            };
            t += sign * step;
            let Some(slope) = exchange(&mut both, side, vanished, t) else { break };
            sign = slope.signum();
        }
        Ok(None)
    }

    /// What each reply earns against a random prior, and a little more, which breaks ties.
    fn bonuses(&mut self, side: &Side) -> Vec<f64> {
        let mut draw = || (self.random.next_u64() >> 11) as f64 / (1_u64 << 53) as f64;
        let mut bonuses: Vec<f64> = side.replies.clone().map(|_| 1e-3 * draw()).collect();
        for payoffs in side.rough_payoffs() {
            let weight = 2.0 * draw() / side.own.len() as f64;
            bonuses.iter_mut().zip(payoffs).for_each(|(bonus, payoff)| *bonus += weight * payoff);
        }
        bonuses
    }
}

/// A variable of one side has vanished, so its partner on the other may grow while t stands still. That makes another
/// vanish, whose partner takes the place of the first. Returns how that one changes with t.
fn exchange(both: &mut [CoreDictionary; 2], side: usize, vanished: usize, t: f64) -> Option<f64> {
    let edge = both[1 - side].edge(vanished)?;
    let (leaving, _) = both[1 - side].first_to_vanish(t, &edge, 1.0)?;
    both[1 - side].pivot(vanished, edge, leaving);
    let edge = both[side].edge(leaving)?;
    Some(both[side].pivot(leaving, edge, vanished)).filter(|slope| slope.is_finite())
}
