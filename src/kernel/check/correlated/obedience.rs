//! A distribution over cells is an equilibrium if no player gains by disobeying.

use std::collections::BTreeMap;

use crate::kernel::budget::Budget;
use crate::kernel::check::distribution::check_length;
use crate::kernel::check::weights::{Weights, largest, weigh};
use crate::kernel::error::{Result, require};
use crate::kernel::game::table::PlayerView;
use crate::kernel::number::Number;

#[derive(Debug, thiserror::Error)]
enum CorrelatedFault {
    #[error("player {player} gets {payoff}, not the claimed {claimed}")]
    Payoff { player: usize, payoff: Number, claimed: Number },
    #[error("player {player} would gain {gain} by playing strategy {instead} whenever told {told}")]
    Deviation { player: usize, told: String, instead: usize, gain: Number },
}

codes!(CorrelatedFault { Payoff: "correlated.payoff", Deviation: "correlated.deviation" });

pub fn check_equilibrium(
    views: &[PlayerView],
    coarse: bool,
    distribution: &[Number],
    payoffs: &[Number],
    budget: &mut Budget,
) -> Result<()> {
    check_length(payoffs, views.len(), "the list of payoffs")?;
    let cells = views[0].strategies * views[0].profiles;
    let drawn = Weights::distribution(distribution, cells, "the distribution", budget)?;
    for (view, claimed) in views.iter().zip(payoffs.iter().cloned()) {
        let player = view.player + 1;
        // The cells that the player cannot tell apart when deciding whether to obey.
        let mut by_advice = BTreeMap::<Option<usize>, Vec<_>>::new();
        for (&cell, weight) in drawn.positions.iter().zip(&drawn.units.counts) {
            let (own, profile) = view.split(cell);
            by_advice.entry((!coarse).then_some(own)).or_default().push((weight, own, profile));
        }
        let mut total = Number::ZERO;
        for (told, cells) in by_advice {
            let earned = |instead: Option<usize>, budget: &mut Budget| {
                let terms =
                    cells.iter().map(|&(weight, own, others)| (weight, view.payoff(instead.unwrap_or(own), others)));
                weigh(terms, budget)
            };
            let obeying = earned(None, budget)?;
            let (instead, most) = largest(view.strategies, |instead, budget| earned(Some(instead), budget), budget)?;
            let gain = budget.sub(&most, &obeying)?;
            require!(
                !gain.is_positive(),
                CorrelatedFault::Deviation {
                    player,
                    told: told.map_or("anything".into(), |told| format!("strategy {}", told + 1)),
                    instead: instead + 1,
                    gain: drawn.plain(&gain, budget)?
                }
            );
            total = budget.add(&total, &obeying)?;
        }
        let payoff = drawn.plain(&total, budget)?;
        require!(payoff == claimed, CorrelatedFault::Payoff { player, payoff, claimed });
    }
    Ok(())
}
