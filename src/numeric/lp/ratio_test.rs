//! Which variable enters the basis, by the ratio test of Harris ("Pivot selection methods of the Devex LP code", 1973).

use num_traits::Signed;

use crate::numeric::Real;
use crate::numeric::sparse::Entry;

/// The least pivot, as a share of the precision.
const LEAST_PIVOT: f64 = 0.5;

/// The largest pivot in `row` that takes no reduced cost further below zero than the tolerance. A free variable
/// comes first, as its reduced cost has to stay at zero.
pub fn choose_entering<R: Real>(
    real: &R,
    row: &[Entry<R::Value>],
    reduced_costs: &[R::Value],
    tolerance: &R::Value,
    nonbasic_free: &[u32],
) -> Option<Entry<R::Value>> {
    let least_pivot = real.unit(LEAST_PIVOT);
    if !nonbasic_free.is_empty() {
        let free = row
            .iter()
            .filter(|(variable, rate)| rate.abs() > least_pivot && nonbasic_free.binary_search(variable).is_ok());
        if let Some(entry) = free.reduce(|best, entry| if entry.1.abs() > best.1.abs() { entry } else { best }) {
            return Some(entry.clone());
        }
    }
    // The step only shrinks, so a candidate that it once excludes stays excluded.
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
