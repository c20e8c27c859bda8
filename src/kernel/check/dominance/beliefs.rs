//! A strategy that is a best response to a belief is not dominated.

use std::fmt;

use crate::kernel::budget::Budget;
use crate::kernel::check::weights::{COST_OF_TERM, Weights, largest};
use crate::kernel::error::{Result, require};
use crate::kernel::game::table::PlayerView;
use crate::kernel::number::Number;
use crate::kernel::proof::dominance::Belief;

/// A strategy at the start of a round, for a message. All count from 0.
#[derive(Debug, Clone, Copy)]
pub struct Place {
    pub round: usize,
    pub player: usize,
    pub strategy: usize,
}

impl fmt::Display for Place {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [round, player, strategy] = [self.round, self.player, self.strategy].map(|index| index as u128 + 1);
        write!(out, "strategy {strategy} of player {player} in round {round}")
    }
}

#[derive(Debug, thiserror::Error)]
enum BeliefFault {
    #[error("there is no belief for {0}, or it is out of order")]
    Missing(Place),
    #[error("round {round} has {found} beliefs, and needs only {needed}")]
    Spare { round: usize, found: usize, needed: usize },
    #[error("the belief for {0} is empty")]
    Empty(Place),
    #[error("the belief for {place} counts on profile {profile} of the others, which has gone")]
    Gone { place: Place, profile: usize },
    #[error("under the belief for {place}, strategy {better} earns more")]
    Beaten { place: Place, better: usize },
}

codes!(BeliefFault {
    Missing: "dominance.beliefs.missing",
    Spare: "dominance.beliefs.spare",
    Empty: "dominance.beliefs.empty",
    Gone: "dominance.beliefs.gone",
    Beaten: "dominance.beliefs.beaten"
});

/// `needed` are pairs of a player and a strategy that is `left`, in rising order.
pub fn check_beliefs(
    views: &[PlayerView],
    left: &[Vec<usize>],
    round: usize,
    needed: &[(usize, usize)],
    beliefs: &[Belief],
    weak: bool,
    budget: &mut Budget,
) -> Result<()> {
    for (index, &(player, strategy)) in needed.iter().enumerate() {
        let is_given = beliefs.get(index).is_some_and(|given| (given.player, given.strategy) == (player, strategy));
        require!(is_given, BeliefFault::Missing(Place { round, player, strategy }));
    }
    let (found, needed) = (beliefs.len(), needed.len());
    require!(found == needed, BeliefFault::Spare { round: round + 1, found, needed });

    for own in beliefs.chunk_by(|a, b| a.player == b.player) {
        let (view, strategies) = (&views[own[0].player], &left[own[0].player]);
        let profiles = view.profiles_among(left);
        budget.spend((profiles.len() + left.len()) as u64 * COST_OF_TERM)?;
        let totals = weak.then(|| totals(view, strategies, &profiles, budget)).transpose()?;
        for belief in own {
            let place = Place { round, player: view.player, strategy: belief.strategy };
            let weights =
                Weights::check(&belief.weights, view.profiles, format_args!("the belief for {place}"), budget)?;
            require!(weak || !weights.positions.is_empty(), BeliefFault::Empty(place));
            for &profile in &weights.positions {
                require!(profiles.binary_search(&profile).is_ok(), BeliefFault::Gone { place, profile: profile + 1 });
            }
            let one = weights.one();
            let earned = |index: usize, budget: &mut Budget| {
                budget.spend(COST_OF_TERM)?;
                let weighed = weights.weigh(|profile| view.payoff(strategies[index], profile), budget)?;
                let Some(totals) = &totals else { return Ok(weighed) };
                let evenly = budget.mul(&totals[index], &one)?;
                budget.add(&weighed, &evenly)
            };
            let (best, most) = largest(strategies.len(), earned, budget)?;
            let own = earned(strategies.partition_point(|&strategy| strategy < belief.strategy), budget)?;
            require!(own == most, BeliefFault::Beaten { place, better: strategies[best] + 1 });
        }
    }
    Ok(())
}

/// What each strategy earns with a weight of 1 on every profile.
fn totals(view: &PlayerView, strategies: &[usize], profiles: &[usize], budget: &mut Budget) -> Result<Vec<Number>> {
    let total = |&own: &usize| {
        budget.spend(profiles.len() as u64 * COST_OF_TERM / 4)?;
        budget.sum(&profiles.iter().map(|&profile| view.payoff(own, profile).into_owned()).collect::<Vec<_>>())
    };
    strategies.iter().map(total).collect()
}
