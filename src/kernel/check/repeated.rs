//! A repeated table: an automaton is subgame perfect just if nobody gains by leaving it for one round
//! (docs/reference/proofs/repeated.md).

use super::distribution::check_length;
use super::weights::COST_OF_TERM;
use crate::kernel::budget::Budget;
use crate::kernel::error::{Result, require};
use crate::kernel::game::repeated::Repeated;
use crate::kernel::number::Number;
use crate::kernel::proof::repeated::{Claim, Deviation, Evidence};

#[derive(Debug)]
pub struct Facts {
    /// What the claimed deviation gains.
    pub gain: Option<Number>,
}

#[derive(Debug, thiserror::Error)]
enum RepeatedFault {
    #[error("play from state {state} gives player {player} {worth}, not the claimed {value}")]
    Value { state: usize, player: usize, worth: Number, value: Number },
    #[error("in state {state}, player {player} would gain {gain} by strategy {strategy}")]
    Gain { state: usize, player: usize, strategy: usize, gain: Number },
    #[error("the deviation names a state, a player or a strategy that does not exist")]
    Absent,
    #[error("the deviation gains {0}, which is not positive")]
    NoGain(Number),
}

codes!(RepeatedFault {
    Value: "repeated.value",
    Gain: "repeated.gain",
    Absent: "repeated.absent",
    NoGain: "repeated.no-gain"
});

pub fn check(game: &Repeated, claim: &Claim, evidence: &Evidence, budget: &mut Budget) -> Result<Facts> {
    let (views, values) = (game.table.views(), &evidence.values);
    check_length(values, views.len(), "the list of the players' values")?;
    values.iter().try_for_each(|own| check_length(own, game.states.len(), "the list of values"))?;
    budget.allow_for(values.iter().flatten());
    // What a player gets if this round's cell is the given one, and all keep to the plan from the next on.
    let worth = |state: usize, player: usize, cell: usize, budget: &mut Budget| {
        budget.spend(COST_OF_TERM)?;
        let later = budget.mul(&game.discount, &values[player][game.states[state].after[cell]])?;
        budget.add(&game.table.payoff(player, cell), &later)
    };
    let gain = |Deviation { state, player, strategy }, budget: &mut Budget| {
        let others = views[player].split(game.states[state].play).1;
        let worth = worth(state, player, views[player].cell(strategy, others), budget)?;
        budget.sub(&worth, &values[player][state])
    };

    for (state, phase) in game.states.iter().enumerate() {
        for (player, view) in views.iter().enumerate() {
            let (worth, value) = (worth(state, player, phase.play, budget)?, values[player][state].clone());
            require!(worth == value, RepeatedFault::Value { state, player: player + 1, worth, value });
            for strategy in (0..view.strategies).filter(|_| claim.deviation.is_none()) {
                let gain = gain(Deviation { state, player, strategy }, budget)?;
                let (player, strategy) = (player + 1, strategy + 1);
                require!(!gain.is_positive(), RepeatedFault::Gain { state, player, strategy, gain });
            }
        }
    }
    let Some(deviation @ Deviation { state, player, strategy }) = claim.deviation else {
        return Ok(Facts { gain: None });
    };
    let exists = state < game.states.len() && views.get(player).is_some_and(|view| strategy < view.strategies);
    require!(exists, RepeatedFault::Absent);
    let gain = gain(deviation, budget)?;
    require!(gain.is_positive(), RepeatedFault::NoGain(gain));
    Ok(Facts { gain: Some(gain) })
}
