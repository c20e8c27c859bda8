//! A best correlated equilibrium: nobody gains by disobeying, and multipliers bound every other equilibrium
//! (docs/reference/proofs/correlated.md).

mod bound;
mod obedience;
mod region;

use super::distribution::check_length;
use super::weights::allow_for_table;
use crate::kernel::budget::Budget;
use crate::kernel::error::Result;
use crate::kernel::game::table::Table;
use crate::kernel::number::Number;
use crate::kernel::proof::correlated::{Claim, Evidence};
use bound::{Scores, check_bound, weighted_sum};
use obedience::check_equilibrium;

#[derive(Debug)]
pub struct Facts {
    /// The weighted sum of the payoffs.
    pub objective: Number,
    pub scores: Scores,
}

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
