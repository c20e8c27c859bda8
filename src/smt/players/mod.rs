//! Equilibria of games of any number of players.

mod enclosed;
mod table;
mod terms;
mod tree;

use super::script::{Script, any, real};
use super::table::is_distribution;
use crate::kernel::argument::{TableEnclosed, TableEquilibrium, TableList, TreeEnclosed};
use crate::kernel::error::Result;
use crate::kernel::verified::Checked;
use crate::report::Report;
use crate::report::cast::Cast;
use crate::report::players::enclosure::Enclosed;
use enclosed::{deny_enclosed, deny_others};

const MAX_CELLS: usize = 10_000;
/// The same where the probabilities are unknowns.
const MAX_CELLS_ENCLOSED: usize = 256;
const MAX_EQUILIBRIA: usize = 40;

pub fn rational(checked: &Checked<TableEquilibrium>) -> Result<Script> {
    let (cast, claim) = (Cast::of_table(checked.game()), checked.claim());
    let mut script = Script::new(&cast.title, "ALL");
    table::state_rules(checked.game(), &cast, MAX_CELLS, &mut script)?;
    script.part("The claim: the profile x, and what each player expects.");
    for (name, probability) in terms::profile("x", &cast).iter().zip(claim.strategies.iter().flatten()) {
        script.define(name, "Real", real(probability));
    }
    for (number, payoff) in (1..).zip(&claim.payoffs) {
        script.define(format_args!("payoff_{number}"), "Real", real(payoff));
    }
    for (player, decision) in cast.decisions.iter().enumerate() {
        let (name, count, payoff) = (&decision.name, decision.actions.len(), format!("payoff_{}", player + 1));
        script.deny(
            &format!("The claimed mix of {name} is not a probability distribution."),
            format_args!("(not {})", is_distribution(&format!("x_{}", player + 1), count)),
        );
        script.deny(
            &format!("The profile does not give {name} the claimed payoff."),
            format_args!("(not (= {} {payoff}))", terms::expects(&cast, player, "x")),
        );
        let gains = |strategy| format!("(> {} {payoff})", terms::earns(&cast, player, strategy, "x"));
        script.deny(&format!("Some strategy earns {name} more."), any((0..count).map(gains)));
    }
    Ok(script)
}

pub fn enclosed_in_table(checked: &Checked<TableEnclosed>) -> Result<Script> {
    checked.enclosed(|enclosed| {
        let mut script = Script::new(&enclosed.cast.title, "ALL");
        table::state_rules(checked.game(), enclosed.cast, MAX_CELLS_ENCLOSED, &mut script)?;
        table::state_expectations(enclosed.cast, &mut script);
        deny_enclosed(enclosed, "", &mut script)?;
        Ok(script)
    })
}

pub fn enclosed_in_tree(checked: &Checked<TreeEnclosed>) -> Result<Script> {
    checked.enclosed(|enclosed @ Enclosed { cast, claim, facts, .. }| {
        let mut script = Script::new(&cast.title, "ALL");
        tree::state_rules(checked.game(), claim.subgame_perfect, cast, &facts.layout, &mut script)?;
        deny_enclosed(enclosed, "", &mut script)?;
        Ok(script)
    })
}

pub fn list(checked: &Checked<TableList>) -> Result<Script> {
    let (cast, mut script) = (Cast::of_table(checked.game()), Script::new(&checked.title(), "ALL"));
    let entries: Vec<Enclosed> = (0..checked.claim().equilibria.len()).map(|it| checked.entry(&cast, it)).collect();
    Script::limit(entries.len(), MAX_EQUILIBRIA, "equilibria")?;
    table::state_rules(checked.game(), &cast, MAX_CELLS_ENCLOSED, &mut script)?;
    table::state_expectations(&cast, &mut script);
    for (number, entry) in (1..).zip(&entries) {
        script.part(&format!("Equilibrium {number}."));
        deny_enclosed(entry, &format!("e{number}_"), &mut script)?;
    }
    deny_others(checked.game(), &entries, &checked.facts().coverage.open, &mut script);
    Ok(script)
}
