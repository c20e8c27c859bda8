//! All extreme equilibria of a two-player table, and that none is missing (docs/reference/proofs/all-equilibria.md).

mod cases;
mod vector;

use std::collections::HashMap;

use cases::{Case, Measure, Quantity};
use vector::Payoffs;

use super::distribution::check_length;
use super::table::{Earnings, check_equilibrium};
use crate::kernel::budget::Budget;
use crate::kernel::error::{Result, require};
use crate::kernel::game::table::Table;
use crate::kernel::number::Number;
use crate::kernel::proof::all_equilibria::{Claim, Evidence, Sign, Vector, check_size};
use crate::kernel::proof::table;

#[derive(Debug)]
pub struct Facts {
    pub constant_sum: bool,
    /// For each equilibrium and player, what the pure strategies earn.
    pub earnings: Vec<Vec<Earnings>>,
}

#[derive(Debug, thiserror::Error)]
enum ListFault {
    #[error("no equilibrium is listed")]
    Empty,
    #[error("it is the same as equilibrium {earlier}")]
    Repeated { earlier: usize },
    #[error("it weighs strategy {strategy}, which is not a best reply")]
    NotBest { strategy: usize },
    #[error("its gain against strategy {strategy} differs from that against strategy {first}")]
    Uneven { strategy: usize, first: usize },
    #[error("its gain against strategy {strategy} is the same as against strategy {first}, so it pins nothing")]
    Loose { strategy: usize, first: usize },
}

codes!(ListFault {
    Empty: "all-equilibria.empty",
    Repeated: "all-equilibria.repeated",
    NotBest: "all-equilibria.not-best",
    Uneven: "all-equilibria.uneven",
    Loose: "all-equilibria.loose"
});

pub fn check(table: &Table, claim: &Claim, evidence: &Evidence, budget: &mut Budget) -> Result<Facts> {
    check_size(table)?;
    budget.allow_for(table.payoffs.iter().flatten());
    let payoffs = Payoffs::of_both(table, budget)?;
    require!(!claim.equilibria.is_empty(), ListFault::Empty);
    check_length(&evidence.pins, claim.equilibria.len(), "the list of pins")?;

    let (mut signs, mut earnings, mut seen) = (Vec::new(), Vec::new(), HashMap::new());
    for (number, (listed, pins)) in (1..).zip(claim.equilibria.iter().zip(&evidence.pins)) {
        // An extreme equilibrium is the only one with its signs.
        let checked = check_extreme(table, &payoffs, listed, pins, budget).and_then(|checked| {
            seen.insert(checked.0.clone(), number)
                .map_or(Ok(checked), |earlier| Err(ListFault::Repeated { earlier }.into()))
        });
        let checked = checked.map_err(|error| error.at(format_args!("equilibrium {number}")))?;
        signs.push(checked.0);
        earnings.push(checked.1);
    }
    let constant_sum = table.is_constant_sum();
    if claim.complete {
        cases::check(&evidence.cases, &payoffs, constant_sum, &signs, budget)?;
    } else {
        check_length(&evidence.cases, 0, "the tree of cases, which a partial list does not have,")?;
    }
    Ok(Facts { constant_sum, earnings })
}

/// Sees that an entry of the list is an extreme equilibrium, and returns the signs of its quantities and its earnings.
fn check_extreme(
    table: &Table,
    payoffs: &[Payoffs; 2],
    listed: &table::Claim,
    pins: &[Vec<Vector>; 2],
    budget: &mut Budget,
) -> Result<(Case, Vec<Earnings>)> {
    budget.allow_words(listed.strategies.iter().flatten().map(Number::words).sum());
    let earnings = check_equilibrium(table, listed, budget)?;
    let mut signs = Case::open(payoffs);
    for quantity @ Quantity { measure, player, strategy } in Quantity::all(payoffs) {
        let is_zero = match measure {
            Measure::Chance => listed.strategies[player][strategy].is_zero(),
            Measure::Regret => earnings[player].is_best(strategy),
        };
        signs[quantity] = if is_zero { Sign::Zero } else { Sign::Positive };
    }
    for (player, other) in [(0, 1), (1, 0)] {
        let chances = &listed.strategies[player];
        let used: Vec<usize> = (0..chances.len()).filter(|&strategy| !chances[strategy].is_zero()).collect();
        check_length(&pins[player], used.len() - 1, format_args!("the list of pins for player {}", player + 1))?;
        for (number, pin) in (1..).zip(&pins[player]) {
            check_pin(pin, &payoffs[other], signs.regrets(other), &used[..=number], budget)
                .map_err(|error| error.at(format_args!("pin {number} for player {}", player + 1)))?;
        }
    }
    Ok((signs, earnings))
}

/// Sees that a vector on best replies earns the same against all of `used` but the last. `used` has two or more.
fn check_pin(pin: &Vector, payoffs: &Payoffs, regrets: &[Sign], used: &[usize], budget: &mut Budget) -> Result<()> {
    let terms = pin.terms(regrets.len(), budget)?;
    for &(strategy, _) in &terms {
        require!(regrets[strategy] == Sign::Zero, ListFault::NotBest { strategy: strategy + 1 });
    }
    let (first, level) = (used[0] + 1, payoffs.gain(&terms, used[0], budget)?);
    for (count, &against) in (1..).zip(used).skip(1) {
        let (strategy, is_level) = (against + 1, payoffs.gain(&terms, against, budget)? == level);
        if count < used.len() {
            require!(is_level, ListFault::Uneven { strategy, first });
        } else {
            require!(!is_level, ListFault::Loose { strategy, first });
        }
    }
    Ok(())
}
