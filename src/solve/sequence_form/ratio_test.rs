//! Which variable enters the basis.

use num_traits::Signed;

use super::real::Real;
use crate::numeric::sparse::Entry;

/// The least pivot, as a share of the precision.
const LEAST_PIVOT: f64 = 0.5;

/// Harris's test: the largest pivot in `row` that takes no reduced cost further below zero than the tolerance.
pub fn choose_entering<R: Real>(
    real: &R,
    row: &[Entry<R::Value>],
    reduced_costs: &[R::Value],
    tolerance: &R::Value,
) -> Option<Entry<R::Value>> {
    let least_pivot = real.unit(LEAST_PIVOT);
    // The step only shrinks, so what is out of its reach once needs no second look.
    let (mut longest_step, mut near) = (None, Vec::new());
    for entry @ (variable, rate) in row.iter().filter(|(_, rate)| *rate > least_pivot) {
        let cost = &reduced_costs[*variable as usize];
        let reach = longest_step.as_ref().map(|step| real.multiply(step, rate));
        if reach.as_ref().is_none_or(|reach| cost <= reach) {
            near.push((entry, cost));
            let room = if cost.is_negative() { tolerance.clone() } else { cost.clone() + tolerance.clone() };
            if reach.is_none_or(|reach| room < reach) {
                longest_step = Some(real.multiply(&room, &real.invert(rate)));
            }
        }
    }
    let step = longest_step?;
    let within = near.into_iter().filter(|((_, rate), cost)| **cost <= real.multiply(&step, rate));
    within.map(|(entry, _)| entry).reduce(|best, entry| if entry.1 > best.1 { entry } else { best }).cloned()
}
