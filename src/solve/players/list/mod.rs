//! All equilibria of a table, by branch and bound: first over supports, then over cells within each.
//!
//! Payoffs are multilinear, so a linear program over a cell's corners can show that it holds no equilibrium. Cutting
//! does not end at a continuum, or at an equilibrium whose Jacobian is singular, so such cells are left open.

mod cell;
mod found;
mod isolation;
mod leaves;
mod lister;
mod support;

use super::exact::{Setting, Solution};
use super::model::TableModel;
use super::{one, supports};
use crate::kernel::argument::TableList;
use crate::kernel::error::{Error, Result};
use crate::kernel::game::table::Table;
use crate::kernel::limits::at_most;
use crate::kernel::proof::table_list::{Claim, Evidence, Step};
use crate::kernel::proof::{Document, Proof};
use crate::request::search::Watch;
use cell::Cell;
use found::Found;
use leaves::{Outlook, Payoffs};
use lister::Lister;
use support::SupportSearch;

pub const MAX_STRATEGIES: usize = 400;
pub const MAX_CELLS: usize = 250_000;
/// Equilibria with small supports that are listed even where the search does not reach them.
const MOST_SMALL: usize = 500;
/// Up to this many cells, the first equilibrium is found without polling, so that even a stopped search lists one.
const FEW_CELLS: usize = 10_000;

pub fn prove_all(table: Table, watch: &Watch) -> Result<Proof> {
    at_most(table.shape.iter().sum(), MAX_STRATEGIES, "strategies, counting every player's, to list all equilibria")?;
    at_most(table.payoffs[0].len(), MAX_CELLS, "cells to list all equilibria")?;
    let (model, patient) = (TableModel::of(&table)?, watch.patient());
    let mut lister = Lister {
        setting: Setting::anywhere(&table, &model, false, watch),
        model: &model,
        payoffs: Payoffs::of(&table)?,
        found: Found::default(),
        boxes: Vec::new(),
        steps: Vec::new(),
        swaps: 0,
        singular_cuts: 0,
        done: 0.0,
    };
    let quick = Setting::anywhere(&table, &model, false, &patient);
    let is_large = table.payoffs[0].len() > FEW_CELLS;
    let first = if is_large { &lister.setting } else { &quick };
    let seed = one::of_table(&model, first.watch, &mut |candidate| first.settle(candidate))?;
    let pairs = |watch| supports::two_by_two(&model, watch).take(MOST_SMALL);
    add_small(&mut lister.found, first, supports::pure(&model).take(MOST_SMALL))?;
    // A large table takes too long to look for these once the search has been stopped.
    if is_large {
        add_small(&mut lister.found, first, pairs(watch))?;
    }
    match lister.search(&Cell::whole(&table.shape), 1.0) {
        Err(Error::NoAnswer(_)) => {
            (lister.steps, lister.boxes) = (vec![Step::Open], Vec::new());
            if !is_large {
                add_small(&mut lister.found, &quick, pairs(&patient))?;
            }
        }
        other => other?,
    }
    lister.found.add(seed);

    let Lister { found, mut boxes, steps: cases, .. } = lister;
    let (solutions, positions) = found.sorted();
    boxes.iter_mut().for_each(|isolation| isolation.equilibrium = positions[isolation.equilibrium - 1] + 1);
    let (claims, equilibria) = solutions.into_iter().map(|Solution { claim, evidence, .. }| (claim, evidence)).unzip();
    let claim = Claim { equilibria: claims, complete: !cases.iter().any(|step| matches!(step, Step::Open)) };
    Ok(Document::<TableList>::new(table, claim, Evidence { equilibria, boxes, cases }).into())
}

/// Lists those of the profiles that are equilibria, until the search is stopped.
fn add_small(found: &mut Found, setting: &Setting, profiles: impl Iterator<Item = Vec<f64>>) -> Result<()> {
    let mut in_time = one::small(profiles).take_while(|_| !setting.watch.stopped());
    match in_time.try_for_each(|candidate| found.settle(setting, &candidate).map(drop)) {
        Err(Error::NoAnswer(_)) if setting.watch.stopped() => Ok(()),
        other => other,
    }
}

impl Lister<'_> {
    /// Adds the steps for a cell that has been split only by support. It holds this share of all supports.
    fn search(&mut self, cell: &Cell, share: f64) -> Result<()> {
        let undecided = |player: usize| cell.0[player].undecided().map(move |strategy| (player, strategy));
        let undecided: Vec<(usize, usize)> = (0..cell.0.len()).flat_map(undecided).collect();
        if undecided.is_empty() {
            SupportSearch::new(self, cell).search(cell, 0)?;
            self.done += share;
            return Ok(());
        }
        self.go_on()?;
        let leaf = match self.payoffs.examine(cell) {
            Outlook::Empty(leaf) => leaf,
            Outlook::Full => Step::Open,
            Outlook::Unclear(guess) => {
                let starts = &self.setting.layout.players;
                let weight = |&(player, strategy): &(usize, usize)| match &guess {
                    Some(profile) => profile[starts[player].start + strategy],
                    None => cell.0[player].undecided().count() as f64,
                };
                let likeliest = undecided.iter().max_by(|a, b| weight(a).total_cmp(&weight(b)));
                let &(player, strategy) = likeliest.unwrap_or(&undecided[0]);
                let (step, parts) = cell.split(player, strategy);
                self.push(step)?;
                return parts.iter().try_for_each(|part| self.search(part, share / 2.0));
            }
        };
        self.done += share;
        self.push(leaf)
    }
}
