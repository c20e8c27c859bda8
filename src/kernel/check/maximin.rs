//! Security levels: a mix that earns so much against everything, and a threat that allows no more
//! (docs/reference/proofs/maximin.md).

use super::distribution::check_length;
use super::weights::{Weights, allow_for_table, largest};
use crate::kernel::budget::Budget;
use crate::kernel::error::{Result, require};
use crate::kernel::game::table::Table;
use crate::kernel::number::Number;
use crate::kernel::proof::maximin::{Claim, Evidence};

pub type Facts = ();

#[derive(Debug, thiserror::Error)]
enum MaximinFault {
    #[error("player {player} gets only {earned} against profile {profile} of the others, below the claimed {claimed}")]
    Insecure { player: usize, profile: usize, earned: Number, claimed: Number },
    #[error("strategy {strategy} of player {player} earns {earned} against the threat, above the claimed {claimed}")]
    Threat { player: usize, strategy: usize, earned: Number, claimed: Number },
}

codes!(MaximinFault { Insecure: "maximin.insecure", Threat: "maximin.threat" });

pub fn check(table: &Table, claim: &Claim, evidence: &Evidence, budget: &mut Budget) -> Result<Facts> {
    allow_for_table(table, budget);
    check_length(&claim.strategies, table.shape.len(), "the list of strategies")?;
    check_length(&claim.payoffs, table.shape.len(), "the list of payoffs")?;
    check_length(&evidence.threats, table.shape.len(), "the list of threats")?;
    for view in table.views() {
        let (player, claimed) = (view.player + 1, claim.payoffs[view.player].clone());
        let list = format!("the strategy of player {player}");
        let mix = Weights::distribution(&claim.strategies[view.player], view.strategies, &list, budget)?;
        let loss = |profile, budget: &mut Budget| Ok(-&mix.weigh(|own| view.payoff(own, profile), budget)?);
        let (profile, most_lost) = largest(view.profiles, loss, budget)?;
        let earned = mix.plain(&-&most_lost, budget)?;
        require!(
            budget.compare(&earned, &claimed)?.is_ge(),
            MaximinFault::Insecure { player, profile: profile + 1, earned, claimed }
        );

        let list = format!("the threat against player {player}");
        let threat = Weights::distribution(&evidence.threats[view.player], view.profiles, &list, budget)?;
        let gain = |own, budget: &mut Budget| threat.weigh(|profile| view.payoff(own, profile), budget);
        let (strategy, most) = largest(view.strategies, gain, budget)?;
        let earned = threat.plain(&most, budget)?;
        require!(
            budget.compare(&earned, &claimed)?.is_le(),
            MaximinFault::Threat { player, strategy: strategy + 1, earned, claimed }
        );
    }
    Ok(())
}
