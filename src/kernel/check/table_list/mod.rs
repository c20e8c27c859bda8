//! A list of equilibria of a table of any number of players, and where any other must lie
//! (docs/reference/proofs/table-list.md).

mod better;
mod cases;
mod cell;

pub use cases::Coverage;

use super::distribution::check_length;
use super::enclosed::{self, check_equilibrium, contraction, fixed, flatten, lies_within};
use crate::kernel::algebra::Bounds;
use crate::kernel::budget::Budget;
use crate::kernel::error::{Result, require};
use crate::kernel::game::mixing::{Conditions, Mixing};
use crate::kernel::game::table::Table;
use crate::kernel::proof::table_list::{Claim, Evidence, Isolation};

#[derive(Debug)]
pub struct Facts {
    pub equilibria: Vec<enclosed::Facts>,
    pub coverage: Coverage,
}

#[derive(Debug, thiserror::Error)]
enum ListFault {
    #[error("the list is empty")]
    Empty,
    #[error("equilibria {first} and {second} may be the same, as their bounds overlap")]
    Repeated { first: usize, second: usize },
    #[error("it is that of equilibrium {equilibrium}, but the list has {count}")]
    Equilibrium { equilibrium: usize, count: usize },
    #[error("it does not hold the bounds of equilibrium {equilibrium} on {entry}")]
    Outside { equilibrium: usize, entry: String },
    #[error("it does not fix {entry}, which is no best response at equilibrium {equilibrium}")]
    NotBest { equilibrium: usize, entry: String },
    #[error("the list is claimed to be complete, but a case is left open")]
    Incomplete,
}

codes!(ListFault {
    Empty: "table-list.empty",
    Repeated: "table-list.repeated",
    Equilibrium: "table-list.equilibrium",
    Outside: "table-list.outside",
    NotBest: "table-list.not-best",
    Incomplete: "table-list.incomplete"
});

pub fn check(table: &Table, claim: &Claim, evidence: &Evidence, budget: &mut Budget) -> Result<Facts> {
    table.allow(budget);
    require!(!claim.equilibria.is_empty(), ListFault::Empty);
    check_length(&evidence.equilibria, claim.equilibria.len(), "the evidence for the equilibria")?;
    let mut equilibria = Vec::new();
    for (number, (listed, evidence)) in (1..).zip(claim.equilibria.iter().zip(&evidence.equilibria)) {
        budget.allow_words(listed.strategies.iter().map(Vec::len).sum::<usize>() as u64);
        let facts = check_equilibrium(table, listed, evidence, budget);
        equilibria.push(facts.map_err(|error| error.at(format_args!("equilibrium {number}")))?);
        for (first, earlier) in (1..number).zip(&claim.equilibria) {
            let apart = are_apart(&earlier.strategies, &listed.strategies, budget)?;
            require!(apart, ListFault::Repeated { first, second: number });
        }
    }
    for (number, isolation) in (1..).zip(&evidence.boxes) {
        check_box(table, claim, &equilibria, isolation, budget)
            .map_err(|error| error.at(format_args!("box {number}")))?;
    }
    let coverage = cases::check(table, evidence, budget)?;
    require!(!claim.complete || coverage.open.is_empty(), ListFault::Incomplete);
    Ok(Facts { equilibria, coverage })
}

fn are_apart(first: &[Vec<Bounds>], second: &[Vec<Bounds>], budget: &mut Budget) -> Result<bool> {
    for (one, other) in first.iter().flatten().zip(second.iter().flatten()) {
        budget.spend(10)?;
        if budget.compare(&one[1], &other[0])?.is_lt() || budget.compare(&other[1], &one[0])?.is_lt() {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Sees that the listed equilibrium solves the box's equations, and that no other point of the box does.
fn check_box(
    table: &Table,
    claim: &Claim,
    equilibria: &[enclosed::Facts],
    isolation: &Isolation,
    budget: &mut Budget,
) -> Result<()> {
    let (equilibrium, count) = (isolation.equilibrium, equilibria.len());
    require!((1..=count).contains(&equilibrium), ListFault::Equilibrium { equilibrium, count });
    let enclosed::Facts { layout, shortfalls, .. } = &equilibria[equilibrium - 1];
    let (bounds, name) = (flatten(layout, &isolation.strategies)?, |entry| table.name_entry(layout, entry));
    budget.allow_words(bounds.len() as u64);
    let fixed = fixed(&bounds);
    for (entry, listed) in claim.equilibria[equilibrium - 1].strategies.iter().flatten().enumerate() {
        require!(lies_within(listed, bounds[entry], budget)?, ListFault::Outside { equilibrium, entry: name(entry) });
        require!(
            fixed[entry].is_some() || shortfalls[entry].is_none(),
            ListFault::NotBest { equilibrium, entry: name(entry) }
        );
    }
    let Conditions { unknowns, gains, .. } = Conditions::of(table, layout, &fixed, false, budget)?;
    let (equations, bounds): (Vec<_>, Vec<_>) =
        unknowns.iter().map(|&entry| (&gains[entry], bounds[entry].clone())).unzip();
    contraction(&equations, &isolation.inverse, &bounds, budget).map(drop)
}
