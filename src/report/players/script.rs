//! A table of any number of players in SMT-LIB. In the profile `x`, player 2 gives strategy 3 the probability `x_2_3`.

use super::cast::Cast;
use crate::kernel::error::Result;
use crate::kernel::game::table::Table;
use crate::report::Script;
use crate::report::script::{apply, real, sum};

/// Defines, for each strategy, what it earns as a function of all players' probabilities.
pub fn state_rules(table: &Table, cast: &Cast, most_cells: usize, script: &mut Script) -> Result<()> {
    let cells = table.payoffs[0].len();
    Script::limit(cells, most_cells, "cells")?;
    let parameters: Vec<String> = profile("p", cast).into_iter().map(|name| format!("({name} Real)")).collect();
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
            let name = probability("earns", player, action);
            script.line(format_args!("(define-fun {name} ({}) Real {})", parameters.join(" "), sum(terms)));
        }
    }
    Ok(())
}

pub fn probability(profile: &str, decision: usize, action: usize) -> String {
    format!("{profile}_{}_{}", decision + 1, action + 1)
}

/// The constants of a profile.
pub fn profile(name: &str, cast: &Cast) -> Vec<String> {
    let counts = cast.decisions.iter().map(|decision| decision.actions.len()).enumerate();
    counts.flat_map(|(decision, count)| (0..count).map(move |action| probability(name, decision, action))).collect()
}

/// What a strategy earns against a profile.
pub fn earns(cast: &Cast, player: usize, strategy: usize, against: &str) -> String {
    format!("({} {})", probability("earns", player, strategy), profile(against, cast).join(" "))
}

/// What a player gets from a profile.
pub fn expects(cast: &Cast, player: usize, profile: &str) -> String {
    let term = |own| format!("(* {} {})", probability(profile, player, own), earns(cast, player, own, profile));
    sum((0..cast.decisions[player].actions.len()).map(term))
}
