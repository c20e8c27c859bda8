//! One equilibrium: it is found at a sample, and the equations that hold there are solved in the parameter.

use crate::kernel::error::Result;
use crate::kernel::game::table::{PlayerView, Table};
use crate::kernel::number::Number;
use crate::kernel::proof::table::Claim;
use crate::numeric::formulas::{Solution, solve};
use crate::request::search::Watch;
use crate::solve::bimatrix::one::one_equilibrium;
use crate::solve::concepts::payoffs::expected;
use crate::solve::matrix::minimax;
use crate::solve::sample::Sample;

pub fn equilibrium(table: &Table, sample: &Sample, watch: &Watch) -> Result<Claim> {
    let plain = at(table, sample)?;
    let mixes = match plain.is_constant_sum() {
        true => minimax([table.shape[0], table.shape[1]], &plain.payoffs[0], watch)?.strategies.into(),
        false => one_equilibrium(&plain, watch)?.strategies,
    };
    lift_from(table, &plain, &mixes, sample, watch)
}

/// The equilibrium that these mixes are at the sample.
pub fn lift(table: &Table, mixes: &[Vec<Number>], sample: &Sample, watch: &Watch) -> Result<Claim> {
    lift_from(table, &at(table, sample)?, mixes, sample, watch)
}

pub fn at(table: &Table, sample: &Sample) -> Result<Table> {
    Table::from_payoffs(table.shape.clone(), table.payoffs.iter().map(|own| sample.values(own)).collect::<Result<_>>()?)
}

fn lift_from(table: &Table, plain: &Table, mixes: &[Vec<Number>], sample: &Sample, watch: &Watch) -> Result<Claim> {
    let mut claim = Claim { strategies: Vec::new(), payoffs: vec![Number::ZERO; 2] };
    for (player, other) in [(0, 1), (1, 0)] {
        let (mix, view) = (&mixes[player], plain.view(other));
        let earned: Vec<Number> =
            (0..view.strategies).map(|reply| expected(mix, |own| view.payoff(reply, own))).collect();
        let most = earned.iter().max();
        let mut replies: Vec<usize> = (0..earned.len()).filter(|&reply| Some(&earned[reply]) == most).collect();
        // A tie with a reply that is not played may hold only at the sample.
        replies.sort_by_key(|&reply| mixes[other][reply].is_zero());
        let used: Vec<usize> = (0..mix.len()).filter(|&own| !mix[own].is_zero()).collect();
        let (found, level) = sample.run(|| equalising(&table.view(other), &used, &replies, mix, watch))?;
        claim.strategies.push(found.values);
        claim.payoffs[other] = level;
    }
    Ok(claim)
}

/// A mix on `used` against which the viewer's `replies` all earn the same, and what they earn. It keeps to `guess`
/// where that leaves room.
pub fn equalising(
    view: &PlayerView,
    used: &[usize],
    replies: &[usize],
    guess: &[Number],
    watch: &Watch,
) -> Result<(Solution, Number)> {
    let whole = [Number::ZERO].into_iter().chain(vec![Number::ONE; used.len() + 1]).collect();
    let level = |&reply: &usize| {
        let earned = used.iter().map(|&own| view.payoff(reply, own).into_owned());
        [Number::from(-1)].into_iter().chain(earned).chain([Number::ZERO]).collect()
    };
    let equations: Vec<Vec<Number>> = [whole].into_iter().chain(replies.iter().map(level)).collect();
    let guess = |unknown: usize| unknown.checked_sub(1).map_or(Number::ZERO, |at| guess[used[at]].clone());
    let Solution { values, is_unique } = solve(&equations, guess, watch)?;
    let mut mix = vec![Number::ZERO; view.profiles];
    used.iter().zip(&values[1..]).for_each(|(&own, chance)| mix[own] = chance.clone());
    Ok((Solution { values: mix, is_unique }, values[0].clone()))
}
