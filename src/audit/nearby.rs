//! The search for an exact equilibrium next to a rounded one. It only guesses: the checker decides.

use super::findings::Nearby;
use super::polish::polish;
use super::profile::{Profile, half_unit};
use super::space::{Mix, StrategySpace, TableOrTree};
use crate::answer::Answer;
use crate::kernel::number::Number;
use crate::kernel::proof::Proof;
use crate::kernel::verified::check;
use crate::numeric::float::to_f64;
use crate::numeric::rational::{one_in, sum};
use crate::solve::players::{near_in_table, near_in_tree};

type Strategies = Vec<Vec<Number>>;

/// An equilibrium is near if no probability differs by more than the rounding error, or than `1 / NEAR`.
const NEAR: u32 = 100;
/// Thresholds, tried in turn, below which a probability counts as 0.
const CUTOFFS: [f64; 4] = [0.0, 1e-9, 1e-6, 1e-3];
const SIMPLEST_DENOMINATORS: u32 = 1_000;
/// From this many played strategies on, the zero-sum solver is quicker than elimination.
const LARGE_SUPPORTS: usize = 60;

pub fn find(space: &StrategySpace, profile: &Profile) -> Option<Nearby> {
    let error = profile.places.map_or(Number::ZERO, half_unit);
    let radius = one_in(NEAR).max(error.clone());
    let offer = |strategies: Strategies| offer(space, profile, strategies, &radius);

    let our_own = || offer(space.solution()?.to_vec());
    // Simple fractions come first. Normalising may have doubled the rounding error.
    let error = to_f64(&error) * if profile.adjustments.is_empty() { 1.0 } else { 2.0 };
    let mut guesses = vec![guess(space, profile, 0.0, error)?];
    guesses.extend(CUTOFFS.into_iter().filter_map(|cutoff| guess(space, profile, cutoff, 0.0)));
    guesses.dedup();
    let played = profile.strategies.iter().flatten().filter(|chance| chance.is_positive()).count();
    let guessed = || guesses.iter().find_map(|guess| offer(guess.clone()).or_else(|| offer(polish(space, guess)?)));
    let found = if played >= LARGE_SUPPORTS { our_own().or_else(guessed) } else { guessed().or_else(our_own) };
    found.or_else(|| by_newton(space, profile, &guesses[0], &radius))
}

/// With three players or more, the equations are not linear, and the equilibrium may be irrational.
fn by_newton(space: &StrategySpace, claim: &Profile, start: &Strategies, radius: &Number) -> Option<Nearby> {
    let accept = |proof: Proof| {
        let answer = check(&proof).ok()?.exact_answer();
        let distance = Some(distance(space, claim, answer.strategies.as_ref()?)).filter(|it| it <= radius)?;
        let Answer { strategies, payoffs, enclosures, .. } = answer.map(|number| number.to_rational());
        Some(Nearby { strategies: strategies?, payoffs: payoffs?, distance: distance.to_rational(), enclosures })
    };
    let start: Vec<f64> = start.iter().flatten().map(to_f64).collect();
    match &space.game {
        _ if space.mixes.len() < 3 => None,
        TableOrTree::Table(table) => near_in_table(table, &start, accept),
        TableOrTree::Tree(tree, _) => near_in_tree(tree, &start, accept),
    }
}

/// The profile without its chances up to `cutoff`, in simple fractions where some lie within `error`.
fn guess(space: &StrategySpace, profile: &Profile, cutoff: f64, error: f64) -> Option<Strategies> {
    let tidy = |chances: &[Number]| -> Option<Vec<Number>> {
        if chances.iter().all(Number::is_zero) {
            // The set is never reached, but a proof needs a distribution at every set.
            return Some((0..chances.len()).map(|action| usize::from(action == 0).into()).collect());
        }
        let keep = |chance: &Number| if to_f64(chance) < cutoff { Number::ZERO } else { chance.clone() };
        let kept: Vec<Number> = chances.iter().map(keep).collect();
        let total = sum(&kept);
        simple_fractions(&kept, error).or_else(|| kept.iter().map(|chance| chance.checked_div(&total)).collect())
    };
    let strategy = |(mixes, own): (&Vec<Mix>, &Vec<Number>)| {
        Some(mixes.iter().map(|mix| tidy(&own[mix.entries.clone()])).collect::<Option<Vec<_>>>()?.concat())
    };
    space.mixes.iter().zip(&profile.strategies).map(strategy).collect()
}

/// The distribution of least common denominator that lies next to the chances.
fn simple_fractions(chances: &[Number], error: f64) -> Option<Vec<Number>> {
    if error == 0.0 {
        return None;
    }
    let rough: Vec<f64> = chances.iter().map(to_f64).collect();
    let numers = |denom: u32| rough.iter().map(move |chance| (chance * f64::from(denom)).round());
    let is_near =
        |denom: u32| numers(denom).zip(&rough).all(|(numer, chance)| (numer / f64::from(denom) - chance).abs() < error);
    let denom =
        (1..=SIMPLEST_DENOMINATORS).find(|&denom| is_near(denom) && numers(denom).sum::<f64>() == f64::from(denom))?;
    numers(denom).map(|numer| Number::fraction(numer as u32, denom)).collect()
}

fn distance(space: &StrategySpace, claim: &Profile, strategies: &Strategies) -> Number {
    let mut distance = Number::ZERO;
    for ((mixes, claimed), offered) in space.mixes.iter().zip(&claim.strategies).zip(strategies) {
        let given = mixes.iter().filter(|mix| claimed[mix.entries.clone()].iter().any(Number::is_positive));
        let gaps = given.flat_map(|mix| mix.entries.clone()).map(|entry| (&claimed[entry] - &offered[entry]).abs());
        distance = gaps.fold(distance, Number::max);
    }
    distance
}

/// The strategies, if they are near the claim and the checker accepts them as an equilibrium.
fn offer(space: &StrategySpace, claim: &Profile, strategies: Strategies, radius: &Number) -> Option<Nearby> {
    let distance = distance(space, claim, &strategies);
    let standings = (distance <= *radius).then(|| space.standings(&strategies))?.ok()?;
    let payoffs = standings.into_iter().map(|own| own.regret.is_zero().then_some(own.payoff)).collect::<Option<_>>()?;
    let proved = space.prove(strategies, payoffs).ok()?.answer();
    Some(Nearby {
        strategies: proved.strategies?,
        payoffs: proved.payoffs?,
        distance: distance.to_rational(),
        enclosures: None,
    })
}
