//! An equilibrium of a table: no pure strategy earns more than the mixed one (docs/proofs/table.md).

mod earnings;

use serde::{Deserialize, Serialize};

pub use earnings::{Earnings, earnings, in_half_words};

use super::distribution::check_length;
use crate::kernel::answer::{Answer, Kind};
use crate::kernel::budget::Budget;
use crate::kernel::error::{Error, Fault, Result, require};
use crate::kernel::game::table::Table;
use crate::kernel::number::Number;
use crate::kernel::proof::{Argument, NoEvidence};

#[derive(Debug)]
pub struct TableEquilibrium;

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Claim {
    /// The row player's probabilities, then the column player's.
    pub strategies: Vec<Vec<Number>>,
    /// What each of the two gets.
    pub payoffs: Vec<Number>,
}

#[derive(Debug)]
pub struct Facts {
    pub constant_sum: bool,
    /// For the row player, then for the column player.
    pub earnings: Vec<Earnings>,
}

#[derive(Debug, thiserror::Error)]
enum TableFault {
    #[error("player {player} gets {payoff}, not the claimed {claimed}")]
    Payoff { player: usize, payoff: Number, claimed: Number },
    #[error("strategy {strategy} of player {player} would earn {earned}, above the claimed {claimed}")]
    Deviation { player: usize, strategy: usize, earned: Number, claimed: Number },
}

impl Fault for TableFault {}

impl Argument for TableEquilibrium {
    const NAME: &'static str = "table";
    type Game = Table;
    type Claim = Claim;
    type Evidence = NoEvidence;
    type Facts = Facts;

    fn check(table: &Table, claim: &Claim, _: &NoEvidence, budget: &mut Budget) -> Result<Facts> {
        let players = table.shape.len();
        require!(players == 2, Error::Unsupported(format!("this argument is about two players, not {players}")));
        budget.allow_for(table.payoffs.iter().chain(&claim.strategies).flatten());
        let earnings = check_equilibrium(table, claim, budget)?;
        Ok(Facts { constant_sum: table.is_constant_sum(), earnings })
    }

    fn answer(table: &Table, claim: &Claim, facts: &Facts) -> Answer<Number> {
        Answer {
            value: facts.constant_sum.then(|| claim.payoffs[0].clone()),
            payoffs: Some(claim.payoffs.clone()),
            strategies: Some(claim.strategies.clone()),
            labels: table.answer_labels(),
            ..Answer::about(if facts.constant_sum { Kind::Matrix } else { Kind::Bimatrix })
        }
    }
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
