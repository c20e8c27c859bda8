//! A best correlated equilibrium: nobody gains by disobeying, and multipliers bound every other equilibrium
//! (docs/reference/proofs/correlated.md).

mod bound;
mod region;

use std::collections::BTreeMap;

use super::distribution::check_length;
use super::weights::{Weights, allow_for_table, largest, weigh};
use crate::kernel::budget::Budget;
use crate::kernel::error::{Result, require};
use crate::kernel::game::table::{Table, View};
use crate::kernel::number::Number;
use crate::kernel::proof::correlated::{Claim, Evidence};
use bound::{Scores, check_bound};

#[derive(Debug)]
pub struct Facts {
    /// The weighted sum of the payoffs.
    pub objective: Number,
    pub scores: Scores,
}

#[derive(Debug, thiserror::Error)]
enum CorrelatedFault {
    #[error("player {player} gets {payoff}, not the claimed {claimed}")]
    Payoff { player: usize, payoff: Number, claimed: Number },
    #[error("player {player} would gain {gain} by playing strategy {instead} whenever told {told}")]
    Deviation { player: usize, told: String, instead: usize, gain: Number },
}

codes!(CorrelatedFault { Payoff: "correlated.payoff", Deviation: "correlated.deviation" });

pub fn check(table: &Table, claim: &Claim, evidence: &Evidence, budget: &mut Budget) -> Result<Facts> {
    allow_for_table(table, budget);
    budget.allow_for(claim.weights.iter().chain(&claim.payoffs));
    let views = table.views();
    check_length(&claim.weights, views.len(), "the list of weights")?;
    check_equilibrium(&views, claim.coarse, &claim.distribution, &claim.payoffs, budget)?;
    let objective = weighted_sum(&claim.weights, &claim.payoffs, budget)?;
    let scores = check_bound(table, claim.coarse, &claim.weights, &objective, &evidence.multipliers, budget)?;
    if let Some(region) = &evidence.region {
        region::check_region(table, claim.coarse, region, budget).map_err(|cause| cause.at("the region"))?;
    }
    Ok(Facts { objective, scores })
}

fn weighted_sum(weights: &[Number], payoffs: &[Number], budget: &mut Budget) -> Result<Number> {
    let terms = weights.iter().zip(payoffs).map(|(weight, payoff)| budget.mul(weight, payoff));
    let terms = terms.collect::<Result<Vec<_>>>()?;
    budget.sum(&terms)
}

fn check_equilibrium(
    views: &[View],
    coarse: bool,
    distribution: &[Number],
    payoffs: &[Number],
    budget: &mut Budget,
) -> Result<()> {
    check_length(payoffs, views.len(), "the list of payoffs")?;
    let cells = views[0].strategies * views[0].profiles;
    let drawn = Weights::distribution(distribution, cells, "the distribution", budget)?;
    for (view, claimed) in views.iter().zip(payoffs.iter().cloned()) {
        let player = view.player + 1;
        // The cells that the player cannot tell apart when deciding whether to obey.
        let mut by_advice = BTreeMap::<Option<usize>, Vec<_>>::new();
        for (&cell, weight) in drawn.positions.iter().zip(&drawn.scaled.numers) {
            let (own, profile) = view.split(cell);
            by_advice.entry((!coarse).then_some(own)).or_default().push((weight, own, profile));
        }
        let mut total = Number::ZERO;
        for (told, cells) in by_advice {
            let earned = |instead: Option<usize>, budget: &mut Budget| {
                let terms =
                    cells.iter().map(|&(weight, own, others)| (weight, view.payoff(instead.unwrap_or(own), others)));
                weigh(terms, budget)
            };
            let obeying = earned(None, budget)?;
            let (instead, most) = largest(view.strategies, |instead, budget| earned(Some(instead), budget), budget)?;
            let gain = budget.sub(&most, &obeying)?;
            require!(
                !gain.is_positive(),
                CorrelatedFault::Deviation {
                    player,
                    told: told.map_or("anything".into(), |told| format!("strategy {}", told + 1)),
                    instead: instead + 1,
                    gain: drawn.plain(&gain, budget)?
                }
            );
            total = budget.add(&total, &obeying)?;
        }
        let payoff = drawn.plain(&total, budget)?;
        require!(payoff == claimed, CorrelatedFault::Payoff { player, payoff, claimed });
    }
    Ok(())
}
