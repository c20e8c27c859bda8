//! The rules of a table of any number of players.

use super::terms::{define, expects, probability};
use crate::kernel::error::Result;
use crate::kernel::game::table::Table;
use crate::report::cast::Cast;
use crate::smt::script::{Script, apply, real, sum};

/// Defines, for each strategy, what it earns as a function of all players' probabilities.
pub fn state_rules(table: &Table, cast: &Cast, most_cells: usize, script: &mut Script) -> Result<()> {
    let cells = table.payoffs[0].len();
    Script::limit(cells, most_cells, "cells")?;
    for (player, decision) in cast.decisions.iter().enumerate() {
        script.part(&format!("What each strategy of {} earns against the profile p.", decision.name));
        let mut terms = vec![Vec::new(); decision.actions.len()];
        for cell in 0..cells {
            let choices = Table::choices_in(&table.shape, cell);
            let others = choices.iter().enumerate().filter(|&(other, _)| other != player);
            let factors = others.map(|(other, &choice)| probability("p", other, choice));
            terms[choices[player]].push(apply("*", "", [real(&table.payoff(player, cell))].into_iter().chain(factors)));
        }
        for (action, terms) in terms.into_iter().enumerate() {
            script.comment(&decision.actions[action]);
            define(&probability("earns", player, action), &sum(terms), cast, script);
        }
    }
    Ok(())
}

/// Defines what each player expects, likewise.
pub fn state_expectations(cast: &Cast, script: &mut Script) {
    script.part("What each player expects from the profile p.");
    for player in 0..cast.players.len() {
        define(&format!("expects_{}", player + 1), &expects(cast, player, "p"), cast, script);
    }
}
