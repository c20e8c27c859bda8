//! Changes to a game. The kernel finds the first difference, and for some kinds of game this lists them all.

use super::changes::Changes;
use super::states;
use crate::formula::Interval;
use crate::kernel::error::quote;
use crate::kernel::game::table::Table;
use crate::kernel::game::{Difference, Game, Rules};
use crate::kernel::parameter::allowing_formulas;

pub fn compare(old: &Game, new: &Game, changes: &mut Changes) {
    // A proof may leave out a name that the given game has, so one direction is not enough.
    let reworded = |Difference { first, second }, [left, right]: [&str; 2]| {
        format!("{first} in the {left} game, but {second} in the {right} one")
    };
    let forward = old.difference(new).map(|first| reworded(first, ["old", "new"]));
    let Some(first) = forward.or_else(|| Some(reworded(new.difference(old)?, ["new", "old"]))) else { return };
    match (old, new) {
        (Game::Hagar(old), Game::Hagar(new)) => {
            changes.compare(|| "the number of castles".into(), old.gold.len(), new.gold.len());
            changes.compare(|| "the number of battalions".into(), old.battalions, new.battalions);
            for (castle, (old, new)) in (1..).zip(old.gold.iter().zip(&new.gold)) {
                changes.compare(|| format!("the gold of castle {castle}"), old, new);
            }
        }
        (Game::Table(old), Game::Table(new)) if old.shape == new.shape => tables(old, new, changes),
        (Game::States(old), Game::States(new)) => states::compare_games(old, new, changes),
        (Game::Parametric(old), Game::Parametric(new)) if old.parameter == new.parameter => {
            let [was, is] =
                [old, new].map(|game| Interval::of(&game.range, &game.parameter).condition(&game.parameter));
            changes.compare(|| "the range".into(), was, is);
            let [was, is] = [old, new].map(|game| Game::from(game.family.clone()));
            allowing_formulas(&old.parameter, || compare(&was, &is, changes));
        }
        (Game::Repeated(old), Game::Repeated(new))
            if old.states == new.states && old.table.shape == new.table.shape =>
        {
            changes.compare(|| "the discount".into(), &old.discount, &new.discount);
            tables(&old.table, &new.table, changes);
        }
        _ => {
            changes.note(|_| first.clone());
            let [old, new] = [old, new].map(Game::description);
            if old != new {
                changes.note(|_| format!("it was {old}, and is now {new}"));
            }
        }
    }
    if changes.count == 0 {
        changes.note(|_| first);
    }
}

fn tables(old: &Table, new: &Table, changes: &mut Changes) {
    let players = old.shape.len();
    for player in 0..players {
        let [was, is] = [old, new].map(|table| table.players.get(player).map_or("", String::as_str));
        changes.compare(|| format!("the name of player {}", player + 1), quote(was), quote(is));
        for strategy in 0..old.shape[player] {
            let [was, is] = [old, new].map(|table| quote(table.label(player, strategy).unwrap_or_default()));
            changes.compare(|| format!("the name of strategy {} of player {}", strategy + 1, player + 1), was, is);
        }
    }
    // In two zero-sum tables, the second player's changes would only repeat the first's.
    let payees = old.payoffs.len().max(new.payoffs.len());
    for (cell, player) in (0..old.payoffs[0].len()).flat_map(|cell| (0..payees).map(move |player| (cell, player))) {
        let what = || format!("the payoff of player {} at ({})", player + 1, profile(new, cell));
        changes.compare(what, old.payoff(player, cell), new.payoff(player, cell));
    }
}

/// The names of the strategies that lead to a cell.
fn profile(table: &Table, cell: usize) -> String {
    let name = |(player, choice)| table.label(player, choice).map_or_else(|| (choice + 1).to_string(), quote);
    Table::choices_in(&table.shape, cell).into_iter().enumerate().map(name).collect::<Vec<_>>().join(", ")
}
