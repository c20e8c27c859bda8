//! Iterated dominance: a mix beats each strategy that goes, and a belief justifies each that stays
//! (docs/reference/proofs/dominance.md).

mod beliefs;

use super::distribution::check_length;
use super::weights::{COST_OF_TERM, Weights, allow_for_table};
use crate::kernel::budget::Budget;
use crate::kernel::error::{Result, require};
use crate::kernel::game::table::{PlayerView, Table};
use crate::kernel::number::Number;
use crate::kernel::proof::dominance::{Claim, Evidence, Removal, remove};
use beliefs::{Place, check_beliefs};

#[derive(Debug)]
pub struct Facts {
    /// Each player's strategies that no round removes.
    pub survivors: Vec<Vec<usize>>,
}

#[derive(Debug, thiserror::Error)]
enum DominanceFault {
    #[error("round {round} removes nothing")]
    Empty { round: usize },
    #[error("{0} is not there to remove, or is out of order")]
    Absent(Place),
    #[error("the mix against {place} uses strategy {used}, which has gone")]
    Gone { place: Place, used: usize },
    #[error("the mix against {place} sums to {sum}, not 1")]
    Sum { place: Place, sum: Number },
    #[error("{place} earns {own} against profile {profile} of the others, and the mix earns only {mixed}")]
    Unbeaten { place: Place, profile: usize, own: Number, mixed: Number },
    #[error("{0} earns just what the mix does, against every profile")]
    Tied(Place),
}

codes!(DominanceFault {
    Empty: "dominance.empty",
    Absent: "dominance.absent",
    Gone: "dominance.gone",
    Sum: "dominance.sum",
    Unbeaten: "dominance.unbeaten",
    Tied: "dominance.tied"
});

pub fn check(table: &Table, claim: &Claim, evidence: &Evidence, budget: &mut Budget) -> Result<Facts> {
    allow_for_table(table, budget);
    check_length(&evidence.beliefs, claim.rounds.len() + 1, "the list of beliefs by round")?;
    let survivors = check_rounds(table, &claim.rounds, claim.weak, budget)?;

    let (views, mut left) = (table.views(), table.all_strategies());
    for (round, beliefs) in evidence.beliefs.iter().enumerate() {
        let mut after = left.clone();
        remove(claim.rounds.get(round).map_or(&[], Vec::as_slice), &mut after);
        let needed: Vec<(usize, usize)> = if claim.weak || round == claim.rounds.len() {
            after.iter().enumerate().flat_map(|(player, own)| own.iter().map(move |&own| (player, own))).collect()
        } else {
            claim.rounds.get(round + 1).into_iter().flatten().map(|gone| (gone.player, gone.strategy)).collect()
        };
        check_beliefs(&views, &left, round, &needed, beliefs, claim.weak, budget)?;
        left = after;
    }
    Ok(Facts { survivors })
}

/// Sees that all that the rounds remove is dominated, and gives what is left. More may be dominated there.
pub fn check_rounds(
    table: &Table,
    rounds: &[Vec<Removal>],
    weak: bool,
    budget: &mut Budget,
) -> Result<Vec<Vec<usize>>> {
    let (views, mut left) = (table.views(), table.all_strategies());
    for (round, removals) in rounds.iter().enumerate() {
        require!(!removals.is_empty(), DominanceFault::Empty { round: round + 1 });
        budget.spend(left.iter().map(|own| own.len() as u64 * COST_OF_TERM).sum())?;
        let mut previous = None;
        for &Removal { player, strategy, .. } in removals {
            let is_left = left.get(player).is_some_and(|own| own.binary_search(&strategy).is_ok());
            let in_order = previous.replace((player, strategy)) < Some((player, strategy));
            require!(is_left && in_order, DominanceFault::Absent(Place { round, player, strategy }));
        }
        for own in removals.chunk_by(|a, b| a.player == b.player) {
            let (view, left_to_player) = (&views[own[0].player], &left[own[0].player]);
            let profiles = view.profiles_among(&left);
            for removal in own {
                check_removal(view, left_to_player, &profiles, round, removal, weak, budget)?;
            }
        }
        remove(removals, &mut left);
    }
    Ok(left)
}

fn check_removal(
    view: &PlayerView,
    left: &[usize],
    profiles: &[usize],
    round: usize,
    removal: &Removal,
    weak: bool,
    budget: &mut Budget,
) -> Result<()> {
    let place = Place { round, player: view.player, strategy: removal.strategy };
    let mix = Weights::check(&removal.by, view.strategies, format_args!("the mix against {place}"), budget)?;
    for &used in &mix.positions {
        require!(left.binary_search(&used).is_ok(), DominanceFault::Gone { place, used: used + 1 });
    }
    let (units, one) = (budget.total(&mix.units.counts)?, mix.one());
    require!(units == one, DominanceFault::Sum { place, sum: mix.plain(&units, budget)? });

    let mut is_ever_beaten = false;
    for &profile in profiles {
        let own = view.payoff(removal.strategy, profile);
        let (mixed, to_beat) = (mix.weigh(|used| view.payoff(used, profile), budget)?, budget.mul(&own, &one)?);
        let order = budget.compare(&mixed, &to_beat)?;
        require!(
            order.is_gt() || (weak && order.is_eq()),
            DominanceFault::Unbeaten {
                place,
                profile: profile + 1,
                own: own.into_owned(),
                mixed: mix.plain(&mixed, budget)?
            }
        );
        is_ever_beaten |= order.is_gt();
    }
    require!(is_ever_beaten, DominanceFault::Tied(place));
    Ok(())
}
