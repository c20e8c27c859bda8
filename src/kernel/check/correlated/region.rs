//! The payoffs of all correlated equilibria of two players: a polygon whose corners are reached, and whose edges are
//! never crossed.

use super::bound::{check_bound, weighted_sum};
use super::obedience::check_equilibrium;
use crate::kernel::budget::Budget;
use crate::kernel::check::distribution::check_length;
use crate::kernel::check::table;
use crate::kernel::check::weights::{COST_OF_TERM, largest};
use crate::kernel::error::{Result, require};
use crate::kernel::game::table::Table;
use crate::kernel::number::Number;
use crate::kernel::proof::correlated::{AXES, Region};

#[derive(Debug, thiserror::Error)]
enum RegionFault {
    #[error("it needs a table of two players, and a corner")]
    Shape,
    #[error("corner {corner} has the payoffs of the next")]
    Repeated { corner: usize },
}

codes!(RegionFault { Shape: "correlated.region.shape", Repeated: "correlated.region.repeated" });

pub fn check_region(table: &Table, coarse: bool, region: &Region, budget: &mut Budget) -> Result<()> {
    let (views, corners) = (table.views(), &region.corners);
    require!(views.len() == 2 && !corners.is_empty(), RegionFault::Shape);
    for corner in corners {
        check_equilibrium(&views, coarse, &corner.distribution, &corner.payoffs, budget)?;
    }

    let mut sides = Vec::new();
    for direction in AXES.map(|axis| axis.map(Number::from)) {
        let reach = |corner: usize, budget: &mut Budget| weighted_sum(&direction, &corners[corner].payoffs, budget);
        let (_, bound) = largest(corners.len(), reach, budget)?;
        sides.push((direction, bound));
    }
    for corner in (0..corners.len()).filter(|_| corners.len() > 1) {
        let (from, to) = (&corners[corner].payoffs, &corners[(corner + 1) % corners.len()].payoffs);
        require!(from != to, RegionFault::Repeated { corner: corner + 1 });
        let normal = [budget.sub(&to[1], &from[1])?, budget.sub(&from[0], &to[0])?];
        let bound = weighted_sum(&normal, from, budget)?;
        sides.push((normal, bound));
    }
    check_length(&region.bounds, sides.len(), "the list of bounds")?;
    for ((direction, bound), multipliers) in sides.iter().zip(&region.bounds) {
        check_bound(table, coarse, direction, bound, multipliers, budget)?;
    }

    for equilibrium in &region.nash {
        budget.spend(2 * table.payoffs[0].len() as u64 * COST_OF_TERM)?;
        table::check_equilibrium(table, equilibrium, budget)?;
    }
    Ok(())
}
