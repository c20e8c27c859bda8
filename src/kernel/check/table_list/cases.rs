//! The tree of cases, whose leaves cover all profiles.

use std::collections::BTreeMap;

use super::better::Payoffs;
use super::cell::{Cell, index, widen};
use crate::kernel::algebra::Bounds;
use crate::kernel::budget::Budget;
use crate::kernel::check::enclosed::lies_within;
use crate::kernel::error::{Result, require};
use crate::kernel::game::table::Table;
use crate::kernel::proof::table_list::{Evidence, Isolation, Step};

/// What the leaves of the tree say.
#[derive(Debug, Default)]
pub struct Coverage {
    /// Leaves that hold no equilibrium.
    pub empty: usize,
    /// Leaves that hold none but a listed one.
    pub listed: usize,
    /// Boxes around the leaves that are left open, one for each set of strategies that they may play. Each has
    /// bounds on each player's probabilities. Every equilibrium that is not listed lies in one of them.
    pub open: Vec<Vec<Vec<Bounds>>>,
}

#[derive(Debug, thiserror::Error)]
enum CaseFault {
    #[error("the cases end early: {0} of them have no leaf")]
    Unfinished(usize),
    #[error("all cases are closed before this step")]
    Finished,
    #[error("the cell leaves the box in the probability of strategy {strategy} of player {player}")]
    Outside { player: usize, strategy: usize },
    #[error("the box does not fix strategy {strategy} of player {player}, which is not known to be played")]
    NotPlayed { player: usize, strategy: usize },
}

codes!(CaseFault {
    Unfinished: "table-list.cases.unfinished",
    Finished: "table-list.cases.finished",
    Outside: "table-list.cases.outside",
    NotPlayed: "table-list.cases.not-played"
});

/// The boxes of the evidence have been checked.
pub fn check(table: &Table, evidence: &Evidence, budget: &mut Budget) -> Result<Coverage> {
    budget.allow_words(evidence.cases.len() as u64);
    let cells = vec![Cell::whole(&table.shape, budget)?];
    let (payoffs, coverage) = (Payoffs::of(table), Coverage::default());
    let mut walk =
        Walk { shape: &table.shape, boxes: &evidence.boxes, payoffs, cells, open: BTreeMap::new(), coverage };
    for (number, step) in (1..).zip(&evidence.cases) {
        walk.take(step, budget).map_err(|error| error.at(format_args!("step {number}")))?;
    }
    require!(walk.cells.is_empty(), CaseFault::Unfinished(walk.cells.len()));
    Ok(Coverage { open: walk.open.into_values().collect(), ..walk.coverage })
}

struct Walk<'a> {
    shape: &'a [usize],
    boxes: &'a [Isolation],
    payoffs: Payoffs<'a>,
    /// Those that await a step, the next one last.
    cells: Vec<Cell>,
    /// By the strategies that are not played there.
    open: BTreeMap<Vec<bool>, Vec<Vec<Bounds>>>,
    coverage: Coverage,
}

impl Walk<'_> {
    fn take(&mut self, step: &Step, budget: &mut Budget) -> Result<()> {
        let (cell, shape) = (self.cells.pop().ok_or(CaseFault::Finished)?, self.shape);
        match step {
            &Step::Support(player, strategy) => {
                let player = index(player, shape.len(), "player")?;
                let parts = cell.split(player, index(strategy, shape[player], "strategy")?, budget)?;
                self.cells.extend(parts.into_iter().rev());
            }
            &Step::Cut(player, ends, weights) => {
                let parts = cell.cut(index(player, shape.len(), "player")?, ends, weights, budget)?;
                self.cells.extend(parts.into_iter().rev());
            }
            Step::Better { swaps, given } => {
                self.payoffs.check_gain(&cell, swaps, given, budget)?;
                self.coverage.empty += 1;
            }
            &Step::Box(number) => {
                let isolation = &self.boxes[index(number, self.boxes.len(), "box")?];
                check_in_box(&cell, &cell.bounds(shape, budget)?, isolation, budget)?;
                self.coverage.listed += 1;
            }
            Step::Open => {
                let bounds = cell.bounds(shape, budget)?;
                let unplayed = bounds.iter().flatten().map(|[_, high]| high.is_zero()).collect();
                let hull = self.open.entry(unplayed).or_insert_with(|| bounds.clone());
                for (hull, own) in hull.iter_mut().flatten().zip(bounds.iter().flatten()) {
                    widen(hull, own, budget)?;
                }
            }
        }
        Ok(())
    }
}

fn check_in_box(cell: &Cell, bounds: &[Vec<Bounds>], isolation: &Isolation, budget: &mut Budget) -> Result<()> {
    for (player, ((simplex, own), boxed)) in (1..).zip(cell.0.iter().zip(bounds).zip(&isolation.strategies)) {
        for (strategy, (own, boxed)) in (1..).zip(own.iter().zip(boxed)) {
            require!(lies_within(own, boxed, budget)?, CaseFault::Outside { player, strategy });
            require!(
                boxed[0] == boxed[1] || simplex.played.contains(&(strategy - 1)),
                CaseFault::NotPlayed { player, strategy }
            );
        }
    }
    Ok(())
}
