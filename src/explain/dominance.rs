//! The proof of strict dominance on which the working of a small table draws.

use crate::kernel::argument::IteratedDominance;
use crate::kernel::error::Result;
use crate::kernel::game::table::Table;
use crate::kernel::number::Number;
use crate::kernel::proof::Document;
use crate::kernel::proof::dominance::{Removal, remove};
use crate::kernel::proof::sparse::Sparse;
use crate::kernel::verified::{Verified, check};
use crate::report::mixes::weighed;
use crate::request::search::Search;
use crate::solve::concepts::dominance::iterate;

const LARGEST_DENOMINATOR: u32 = 100;

/// The solver's proof, checked, with its mixes rounded to fractions that a reader can follow.
pub fn prove(table: &Table) -> Result<Verified> {
    let (mut claim, evidence) = iterate(table, false, &Search::default().start())?;
    let mut left = table.all_strategies();
    for round in &mut claim.rounds {
        round.iter_mut().for_each(|removal| simplify(table, &left, removal));
        remove(round, &mut left);
    }
    check(&Document::<IteratedDominance>::new(table.clone(), claim, evidence).into())
}

/// Takes the coarsest rounding of the mix that still dominates, if there is one.
fn simplify(table: &Table, left: &[Vec<usize>], removal: &mut Removal) {
    let view = table.view(removal.player);
    let dominates = |mix: &Sparse| {
        let mixed = |profile: usize| weighed(mix, |own| view.payoff(own, profile).into_owned());
        view.profiles_among(left).into_iter().all(|profile| mixed(profile) > *view.payoff(removal.strategy, profile))
    };
    let mut roundings = (1..=LARGEST_DENOMINATOR).filter_map(|denominator| rounded(&removal.by, denominator));
    if let Some(mix) = roundings.find(dominates) {
        removal.by = mix;
    }
}

/// Rounds the running totals, so that the weights still sum to 1.
fn rounded(mix: &Sparse, denominator: u32) -> Option<Sparse> {
    let (scale, half) = (Number::from(denominator), Number::fraction(1, 2)?);
    let (mut total, mut given, mut weights) = (Number::ZERO, Number::ZERO, Vec::new());
    for (strategy, weight) in mix {
        total = &total + weight;
        let due = (&(&total * &scale) + &half).floor().checked_div(&scale)?;
        weights.extend((due > given).then(|| (*strategy, &due - &given)));
        given = due;
    }
    Some(weights)
}
