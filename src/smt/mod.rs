//! SMT-LIB scripts: a second opinion on a claim, from a prover that shares no code with us.
//!
//! An argument need not have one. A script takes its title and the names in its comments from the report.

mod all_equilibria;
mod bayesian;
mod concepts;
mod greater_than;
mod hagar;
mod parametric;
mod pirates;
mod players;
mod script;
mod states;
mod table;
mod tree;

use crate::kernel::error::{Error, Result};
use crate::kernel::verified::{AnyChecked, Verified};
use crate::report::{Report, report_of};

/// A script that states the rules and denies the claim.
///
/// # Errors
/// If the argument has no script, or the game is past the size that a prover answers within seconds.
pub fn write(verified: &Verified) -> Result<String> {
    let mut script = match verified.checked() {
        AnyChecked::Raid(it) => hagar::write(it),
        AnyChecked::Split(it) => pirates::write(it),
        AnyChecked::BestCalls(it) => greater_than::best_calls(it),
        AnyChecked::FolkFraction(it) => greater_than::fraction(it),
        AnyChecked::Round(it) => greater_than::round(it),
        AnyChecked::OneLapOptimum(it) => greater_than::one_lap(it),
        AnyChecked::StatesAcyclic(it) => states::write(&it.solution(), &it.title()),
        AnyChecked::StatesValue(it) => states::write(&it.solution(), &it.title()),
        AnyChecked::StatesAverage(it) => states::write(&it.solution(), &it.title()),
        AnyChecked::StatesEquilibrium(it) => states::write(&it.solution(), &it.title()),
        AnyChecked::TableEquilibrium(it) if it.game().shape.len() == 2 => table::write(it),
        AnyChecked::TableEquilibrium(it) => players::rational(it),
        AnyChecked::AllEquilibria(it) => all_equilibria::write(it),
        AnyChecked::TableEnclosed(it) => players::enclosed_in_table(it),
        AnyChecked::TableList(it) => players::list(it),
        AnyChecked::TreeEnclosed(it) => players::enclosed_in_tree(it),
        AnyChecked::AllPure(it) => concepts::pure(it),
        AnyChecked::IteratedDominance(it) => concepts::dominance(it),
        AnyChecked::Maximin(it) => concepts::maximin(it),
        AnyChecked::BestCorrelated(it) => concepts::correlated(it),
        AnyChecked::BestCommitment(it) => concepts::commitment(it),
        AnyChecked::BayesianCommitment(it) => bayesian::commitment(it, &report_of(verified).title()),
        AnyChecked::TreeEquilibrium(it) => tree::write(&it.title(), &[it.solved()]),
        AnyChecked::SequentialEquilibrium(it) => tree::write(&it.title(), &[it.solved()]),
        AnyChecked::TreeEquilibria(it) => {
            tree::write(&it.title(), &it.list().solved(|entry| it.facts().gains[entry].is_none()))
        }
        AnyChecked::SubgamePerfectEquilibria(it) => tree::write(&it.title(), &it.list().solved(|_| true)),
        AnyChecked::Piecewise(it) => parametric::write(it, &report_of(verified).title()),
        AnyChecked::Sustained(it) => parametric::at_one_discount(it),
        #[allow(unreachable_patterns, reason = "a new argument needs no edit here")]
        _ => Err(Error::Unsupported(
            "this kind of proof has no SMT-LIB script, but its derivation can be written in any other format".into(),
        )),
    }?;
    if verified.proof().strategic_form_of().is_some() {
        script.part("This script states the table of plans. That the table is the tree's rests on the checker.");
    }
    Ok(script.into_text())
}
