//! A table of any number of players, put together from the payoffs of each profile.

use std::collections::HashMap;

use super::cell::{self, Placed, arity, count_from};
use super::doubt::{Choice, Doubt};
use super::grid::Grid;
use super::hints::{Cells, Hints, Labels};
use super::marks;
use super::names::{is_total, unguarded};
use crate::kernel::error::{Result, invalid, quote};
use crate::kernel::game::table::Table;
use crate::kernel::number::Number;

/// A profile, with the cell of its payoffs or one for each player.
pub struct Entry<'a> {
    pub picks: Vec<&'a str>,
    pub payoffs: Vec<Placed<'a>>,
}

/// The table in which each profile has its entry. Strategies come in the order in which they first appear.
pub fn assemble(grid: &Grid, hints: Hints, entries: &[Entry]) -> Result<Table> {
    let (players, cells) = (entries[0].picks.len(), entries[0].payoffs.len());
    let (mut labels, mut numbers) = (vec![Vec::new(); players], vec![HashMap::new(); players]);
    for (player, &pick) in entries.iter().flat_map(|entry| entry.picks.iter().enumerate()) {
        numbers[player].entry(pick).or_insert_with(|| (labels[player].len(), labels[player].push(pick)).0);
    }
    if let Some(total) = labels.iter().flatten().find(|label| is_total(label))
        && let Some(entry) = entries.iter().find(|entry| entry.picks.contains(total))
    {
        let doubt =
            Doubt::new("a label of this cell looks like a sum").or("no part of the game", Choice::Edit("remove it"));
        let ((line, place), _) = entry.payoffs[0];
        doubt.or("a strategy", Choice::Labels(Labels::Both)).ask(hints).map_err(|it| grid.locate(line, place, it))?;
    }
    let shape: Vec<usize> = labels.iter().map(Vec::len).collect();
    let mut placed: Vec<Option<&Entry>> = vec![None; Table::cells_in(&shape)?];
    let shown = |picks: &[&str]| format!("({})", picks.iter().map(|pick| quote(pick)).collect::<Vec<_>>().join(", "));
    for entry in entries {
        let at = (0..players).fold(0, |at, player| at * shape[player] + numbers[player][entry.picks[player]]);
        if let Some(earlier) = placed[at].replace(entry) {
            let (((line, place), _), first) = (entry.payoffs[0], earlier.payoffs[0].0.0);
            return Err(grid.locate(line, place, invalid!("{} has payoffs on line {first} too", shown(&entry.picks))));
        }
    }
    let are_tuples = cells == 1 && arity(entries[0].payoffs[0].1) == Some(players);
    let has_commas = hints.cells.map_or(!grid.is_parted_by(b","), |cells| cells == Cells::DecimalCommas);
    let mut lists: Vec<Vec<Number>> = vec![Vec::new(); if are_tuples { players } else { cells }];
    for (at, entry) in placed.into_iter().enumerate() {
        let pick = |player: usize| labels[player][at / shape[player + 1..].iter().product::<usize>() % shape[player]];
        let missing = || invalid!("there are no payoffs for {}", shown(&Vec::from_iter((0..players).map(pick))));
        for (player, &((line, place), cell)) in entry.ok_or_else(missing)?.payoffs.iter().enumerate() {
            match are_tuples {
                true => cell::tuple(cell, &mut lists),
                false => cell::number(cell, has_commas && cell.contains(',')).map(|it| lists[player].push(it)),
            }
            .map_err(|cause| grid.locate(line, place, cause))?;
        }
    }
    (0..cells).try_for_each(|at| marks::ask(grid, hints, entries.iter().map(|it| it.payoffs[at]), are_tuples))?;
    let named = |own: Vec<&str>| own.iter().map(|label| unguarded(label)).collect::<Vec<_>>();
    // Strategies without labels are numbered so anyway.
    let kept = |own: Vec<&str>| if count_from(1, own.iter().copied()) { Vec::new() } else { named(own) };
    Table::from_payoffs(shape, lists)?.with_strategy_names(labels.into_iter().map(kept).collect())
}
