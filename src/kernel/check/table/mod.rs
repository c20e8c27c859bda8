//! An equilibrium of a table: no pure strategy earns more than the mixed one (docs/reference/proofs/table.md).

mod earnings;

pub use earnings::{Earnings, earnings};

use super::distribution::check_length;
use crate::kernel::budget::Budget;
use crate::kernel::error::{Result, require};
use crate::kernel::game::table::Table;
use crate::kernel::number::Number;
use crate::kernel::proof::table::{Claim, Evidence};

#[derive(Debug)]
pub struct Facts {
    pub constant_sum: bool,
    /// For each player.
    pub earnings: Vec<Earnings>,
}

#[derive(Debug, thiserror::Error)]
enum TableFault {
    #[error("player {player} gets {payoff}, not the claimed {claimed}")]
    Payoff { player: usize, payoff: Number, claimed: Number },
    #[error("strategy {strategy} of player {player} would earn {earned}, above the claimed {claimed}")]
    Deviation { player: usize, strategy: usize, earned: Number, claimed: Number },
}

codes!(TableFault { Payoff: "table.payoff", Deviation: "table.deviation" });

pub fn check(table: &Table, claim: &Claim, _: &Evidence, budget: &mut Budget) -> Result<Facts> {
    budget.allow_for(table.payoffs.iter().chain(&claim.strategies).flatten());
    let earnings = check_equilibrium(table, claim, budget)?;
    Ok(Facts { constant_sum: table.is_constant_sum(), earnings })
}

/// Sees that each player gets what is claimed, and could get no more by changing alone.
pub fn check_equilibrium(table: &Table, claim: &Claim, budget: &mut Budget) -> Result<Vec<Earnings>> {
    check_length(&claim.payoffs, table.shape.len(), "the list of payoffs")?;
    let all = earnings(table, &claim.strategies, budget)?;
    for (player, (own, claimed)) in (1..).zip(all.iter().zip(claim.payoffs.iter().cloned())) {
        require!(own.payoff == claimed, TableFault::Payoff { player, payoff: own.payoff.clone(), claimed });
        require!(
            own.regret.is_zero(),
            TableFault::Deviation { player, strategy: own.best + 1, earned: own.of(own.best), claimed }
        );
    }
    Ok(all)
}
