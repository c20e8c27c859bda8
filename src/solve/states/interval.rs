//! An interval around the value: a bound from each side, in a precision that grows until they are close enough.
//!
//! Where play lasts too long for doubles to steer the refinement, the chain is factored in fixed point. Past 10^308
//! steps, the game is solved exactly instead.

use super::concurrent::Concurrent;
use super::problem::Problem;
use super::refusals::not_opposed_for_ever;
use super::stage::Play;
use super::task::Task;
use super::zero_sum::{Guarantee, PLACES_OF_DOUBLES};
use crate::kernel::error::{Error, Result, require};
use crate::kernel::game::states::NodeId;
use crate::kernel::limits::MAX_BITS;
use crate::kernel::number::Number;
use crate::kernel::proof::states::value::{Claim, Evidence, Worth};
use crate::kernel::proof::states::{Side, Values};
use crate::numeric::rational::exponent;
use crate::request::memory;

/// Guard bits beyond the width. Each step of play loses about one unit in the last place.
const GUARD: u64 = 16;
/// The same where the choices between moves are made in fixed point too, and steps take tolls.
const WIDE_GUARD: u64 = 32;
/// What a later try takes beyond the bits that the last one lacked.
const MARGIN: u64 = 24;
const MOST_TRIES: usize = 4;

impl Task<'_> {
    /// With `as_interval`, a finite value is claimed as an interval even if its ends meet.
    pub(super) fn enclose(&self, width: &Number, as_interval: bool) -> Result<(Claim, Evidence)> {
        let places = (-exponent(width)).max(0).unsigned_abs();
        require!(places < MAX_BITS / 2, Error::Limit("the interval is too narrow: its ends would be too long".into()));
        let proof = if self.is_concurrent()? {
            let (problem, must_end) = (Problem::value(self.game), self.must_end());
            let game = Concurrent { problem, must_end, components: self.components(), watch: self.watch };
            self.joined(game.enclose(width, places, !as_interval)?)
        } else if let Some(exact) = self.retrograde_value()? {
            exact
        } else {
            match self.bounds(width, places)? {
                Some(both) => self.joined(both),
                None => self.exact_value()?.ok_or_else(not_opposed_for_ever)?,
            }
        };
        Ok(Self::claim_interval(proof, as_interval))
    }

    /// Claims the bounds at the start as an interval, if they are finite, and differ or `always` is set.
    pub(super) fn claim_interval((mut claim, evidence): (Claim, Evidence), always: bool) -> (Claim, Evidence) {
        let ends = Side::BOTH.map(|side| evidence.bounds(side).of(0));
        if let [Some(low), Some(high)] = ends.each_ref().map(|end| end.finite())
            && (always || low != high)
        {
            claim.value = Worth::Between([low.clone(), high.clone()]);
        }
        (claim, evidence)
    }

    /// `None` if only the exact solution will do.
    fn bounds(&self, width: &Number, needed: u64) -> Result<Option<[Guarantee; 2]>> {
        let solver = self.solver()?;
        let guess = solver.guess();
        let is_finer_than_doubles = self.has_cycle && needed + GUARD > PLACES_OF_DOUBLES;
        let mut places = (needed + if is_finer_than_doubles { WIDE_GUARD } else { GUARD }).max(40);
        for tries in 1..=MOST_TRIES {
            let bound = |side| solver.bound(side, places, &guess);
            let lacking = match memory::join(|| bound(Side::Lower), || bound(Side::Upper)) {
                (Ok(lower), Ok(upper)) => {
                    // Only the start's interval is claimed, so in the end that will do.
                    let nodes = if tries < MOST_TRIES { self.game.graph.nodes() } else { 0..1 };
                    match Some(widest_gap(nodes, &lower.values, &upper.values)).filter(|gap| gap > width) {
                        Some(gap) => (exponent(&gap) - exponent(width)).unsigned_abs(),
                        None => return Ok(Some([lower, upper])),
                    }
                }
                (Err(Error::NoAnswer(_)), _) | (_, Err(Error::NoAnswer(_))) if !self.watch.stopped() => {
                    if tries > 1 {
                        break;
                    }
                    0
                }
                (Err(error), _) | (_, Err(error)) => return Err(error),
            };
            places = (places + lacking + MARGIN).max(80);
        }
        Ok(None)
    }

    /// Takes each side's moves from its own guarantee. The claim is the lower bound, as if it were the value.
    pub(super) fn joined(&self, [mut lower, upper]: [Guarantee; 2]) -> (Claim, Evidence) {
        let (problem, graph) = (Problem::value(self.game), &self.game.graph);
        let mut play = Play::new(std::mem::take(&mut lower.profile.moves));
        for node in graph.nodes() {
            if problem.chooser(node) == Some(Side::Upper) {
                play.profile.moves[node as usize] = upper.profile.moves[node as usize];
            } else if super::stage::shape(graph, node).is_some() {
                let mut both = [
                    &lower.profile.mixes[play.profile.moves[node as usize] as usize],
                    &upper.profile.mixes[upper.profile.moves[node as usize] as usize],
                ];
                both.rotate_left(problem.minimize.into());
                play.set_mixes(node, [0, 1].map(|player| both[player][player].clone()));
            }
        }
        let claim = Claim { value: Worth::Exactly(lower.values.of(0)), profile: play.profile };
        (claim, Evidence { lower: lower.values, upper: Some(upper.values), ranks: [lower.ranks, upper.ranks] })
    }
}

/// The most by which finite bounds of one scale differ at these nodes.
fn widest_gap(nodes: impl Iterator<Item = NodeId>, lower: &Values, upper: &Values) -> Number {
    let (mut short, mut long) = (0, Number::ZERO);
    for node in nodes {
        if let Some(gap) = upper.word(node).zip(lower.word(node)).and_then(|(high, low)| high.checked_sub(low)) {
            short = short.max(gap);
        } else if let (Some(high), Some(low)) = (upper.scaled(node).finite(), lower.scaled(node).finite()) {
            long = long.max(high - low);
        }
    }
    long.max(short.into()).checked_div(&lower.scale).unwrap_or_default()
}
