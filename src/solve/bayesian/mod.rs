//! The best mixed strategy to announce to a follower with types: branch and bound on the types' replies (Yin and
//! Tambe, "A unified method for handling discrete and continuous uncertainty in Bayesian Stackelberg games", 2012).
//!
//! A case whose bound is well below the best play so far needs only rounded multipliers. A close one is solved exactly.

mod program;
mod rough;

use std::borrow::Cow;

use num_bigint::BigInt;

use crate::kernel::argument::BayesianCommitment;
use crate::kernel::budget::Budget;
use crate::kernel::error::{Error, Result, invalid, require};
use crate::kernel::game::tree::{Bayesian, Stakes, Tree};
use crate::kernel::limits::at_most;
use crate::kernel::message::say;
use crate::kernel::number::Number;
use crate::kernel::proof::commitment::Response;
use crate::kernel::proof::sparse::sparse;
use crate::kernel::proof::tree::commitment::{Claim, Evidence, Step};
use crate::kernel::proof::{Document, Proof};
use crate::numeric::float::to_f64;
use crate::numeric::lp::{Optimum, Outcome, Relaxation, no_optimum};
use crate::numeric::rational::{from_f64, sum};
use crate::request::hints::{LEADER, STRATEGIC_FORM};
use crate::request::search::Watch;
use crate::solve::concepts::payoffs::expected;
use program::{Hull, Type};
use rough::{Estimate, Rough};

/// Up to this many combinations of replies, each gets its own program, so that a derivation can show them all.
const FEW_COMBINATIONS: usize = 16;
const MAX_TYPES: usize = 1_000;
/// The leader's strategies times the pairs of one type's replies: about the entries of the first program.
const MAX_ENTRIES: usize = 20_000_000;
/// A bound within this share of the leader's stake from the best play may be a tie.
const CLOSE: f64 = 1e-5;

struct Search<'a> {
    types: &'a [Type],
    rough: Rough,
    fixed: Vec<Option<usize>>,
    /// The best replies so far, with their mix.
    best: Option<(Vec<usize>, Optimum)>,
    cases: u64,
    watch: &'a Watch,
}

/// The tree is Bayesian.
pub fn prove(tree: Tree, leader: usize, watch: &Watch) -> Result<Proof> {
    let stakes = stakes(&tree, leader)?;
    let types = &Type::all_of(&stakes);
    let (rough, fixed) = (Rough::of(types), vec![None; types.len()]);
    let mut search = Search { types, rough, fixed, best: None, cases: 0, watch };
    let steps = if types.iter().fold(1, |all, kind| kind.replies.len().saturating_mul(all)) <= FEW_COMBINATIONS {
        search.list_all(0)?
    } else {
        let hull = Hull::new(types, &search.fixed, true);
        let mut relaxation = hull.program.relaxation();
        let estimate = search.rough.estimate(&hull, &search.fixed, relaxation.solve(watch)?);
        search.explore(&hull, &relaxation, &estimate)?
    };
    let (replies, Optimum { primal: mix, .. }) = search.best.ok_or_else(no_optimum)?;
    let mean = |amounts: &[BigInt]| expected(&mix, |at| Cow::Owned(amounts[at].clone().into()));
    let chosen = || stakes.types.iter().zip(&replies).map(|(all, &reply)| &all[reply]);
    let mut totals = [sum(chosen().map(|it| mean(&it.leader))), sum(chosen().map(|it| mean(&it.follower)))];
    totals.swap(0, leader);
    let payoffs = totals.iter().filter_map(|total| total.checked_div(&stakes.denom.clone().into())).collect();
    Ok(Document::<BayesianCommitment>::new(tree, Claim { leader, mix, replies, payoffs }, Evidence { steps }).into())
}

fn stakes(tree: &Tree, leader: usize) -> Result<Stakes> {
    let game = Bayesian::of(tree).filter(|_| leader < 2);
    let game =
        game.ok_or_else(|| invalid!("the leader is at position {leader}, and the two players are at 0 and 1"))?;
    let [own, types] = [leader, 1 - leader].map(|player| game.types(player));
    let instead = match types.len() {
        1 => say!["let the other player lead, with ", LEADER.of(["2", "1"][leader]), ", or add "],
        _ => say!["add "],
    };
    require!(
        own.len() == 1,
        Error::Unsupported(say![
            format!("commitment takes types only of the follower, and the leader has {}: ", own.len()),
            instead,
            STRATEGIC_FORM,
            " for a leader who announces a plan before she learns her type"
        ])
    );
    at_most(types.len(), MAX_TYPES, "types of the follower")?;
    let pairs = types.iter().fold(0_usize, |all, &set| all.saturating_add(game.actions(set).saturating_pow(2)));
    at_most(pairs.saturating_mul(game.actions(own[0])), MAX_ENTRIES, "strategies times pairs of a type's replies")?;
    game.stakes(leader, &mut Budget::unlimited())
}

impl Search<'_> {
    /// A case for each combination of the replies of this type and the later ones.
    fn list_all(&mut self, kind: usize) -> Result<Vec<Step>> {
        if kind == self.types.len() {
            return Ok(vec![Step::Bound(self.solve(&self.fixed.clone())?.0)]);
        }
        let mut steps = vec![Step::Split(kind)];
        for reply in 0..self.types[kind].replies.len() {
            self.fixed[kind] = Some(reply);
            steps.extend(self.list_all(kind + 1)?);
        }
        Ok(steps)
    }

    /// The steps for the replies that are fixed now. The most promising case is searched first.
    fn explore(&mut self, hull: &Hull, relaxation: &Relaxation, estimate: &Estimate) -> Result<Vec<Step>> {
        self.cases += 1;
        self.watch.go_on("cases", self.cases, None)?;
        self.try_mix(&estimate.primal)?;
        let gap = estimate.bound - self.floor();
        if gap < 0.0 {
            let exact = estimate.multipliers.iter().filter_map(|&(pair, weight)| Some((pair, from_f64(weight)?)));
            return Ok(vec![Step::Bound(Response { never: false, multipliers: exact.collect() })]);
        }
        let open = (0..self.types.len()).filter(|&kind| self.fixed[kind].is_none());
        let open = open.map(|kind| (self.rough.excess(hull, kind, &estimate.primal), kind));
        let worst = open.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, kind)| kind);
        if worst.is_none() || gap.is_nan() || gap <= CLOSE * self.rough.stake {
            let (response, is_settled) = self.solve(&self.fixed.clone())?;
            if is_settled {
                return Ok(vec![Step::Bound(response)]);
            }
        }
        let kind = worst.ok_or_else(no_optimum)?;
        let (replies, mut cases) = (0..self.types[kind].replies.len(), Vec::new());
        for reply in replies.clone() {
            let mut narrower = relaxation.clone();
            narrower.rule_out(replies.clone().filter(|&other| other != reply).flat_map(|other| hull.part(kind, other)));
            self.fixed[kind] = Some(reply);
            let estimate = self.rough.estimate(hull, &self.fixed, narrower.solve(self.watch)?);
            cases.push((reply, narrower, estimate));
        }
        cases.sort_by(|a, b| b.2.bound.total_cmp(&a.2.bound));
        let mut steps: Vec<Vec<Step>> = replies.map(|_| Vec::new()).collect();
        for (reply, narrower, estimate) in cases {
            self.fixed[kind] = Some(reply);
            steps[reply] = self.explore(hull, &narrower, &estimate)?;
        }
        self.fixed[kind] = None;
        Ok([Step::Split(kind)].into_iter().chain(steps.into_iter().flatten()).collect())
    }

    fn floor(&self) -> f64 {
        self.best.as_ref().map_or(f64::NEG_INFINITY, |(_, best)| to_f64(&best.value))
    }

    /// Solves the replies to a relaxation's mix, if they seem better than the best so far.
    fn try_mix(&mut self, point: &[f64]) -> Result<()> {
        let replies: Vec<_> = (0..self.types.len()).map(|kind| self.rough.reply(kind, point)).collect();
        if replies.iter().map(|(_, amount)| amount).sum::<f64>() > self.floor() + CLOSE * self.rough.stake {
            self.solve(&replies.iter().map(|&(reply, _)| Some(reply)).collect::<Vec<_>>())?;
        }
        Ok(())
    }

    /// The exact multipliers, and whether they show that these replies beat nothing that is known by then.
    fn solve(&mut self, fixed: &[Option<usize>]) -> Result<(Response, bool)> {
        let hull = Hull::new(self.types, fixed, false);
        let response =
            |never, by_row: &[Number]| Response { never, multipliers: sparse(hull.pairs.iter().copied().zip(by_row)) };
        let optimum = match hull.program.solve(self.watch)? {
            Outcome::Optimal(optimum) => optimum,
            Outcome::Infeasible { farkas } => return Ok((response(true, &farkas), true)),
            Outcome::Unbounded { .. } => return Err(no_optimum()),
        };
        let response = response(false, &optimum.dual);
        if self.best.as_ref().is_some_and(|(_, best)| best.value >= optimum.value) {
            return Ok((response, true));
        }
        let Some(replies) = fixed.iter().copied().collect() else { return Ok((response, false)) };
        self.best = Some((replies, optimum));
        Ok((response, true))
    }
}
