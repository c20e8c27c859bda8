//! The state that the search over supports shares with the search within each.

use super::found::Found;
use super::leaves::Payoffs;
use crate::kernel::error::{Error, Result, require};
use crate::kernel::proof::table_list::{Isolation, Step};
use crate::solve::players::exact::Setting;
use crate::solve::players::model::TableModel;

/// Unless the caller sets a size, the search stops at so many steps and swaps. The proof then takes about 500 MB.
const MOST_ITEMS: u64 = 8_000_000;
const PROGRESS_UNITS: f64 = 10_000.0;

pub struct Lister<'a> {
    pub setting: Setting<'a>,
    pub model: &'a TableModel,
    pub payoffs: Payoffs,
    pub found: Found,
    pub boxes: Vec<Isolation>,
    pub steps: Vec<Step>,
    pub swaps: u64,
    pub singular_cuts: usize,
    /// The share of the supports that is done.
    pub done: f64,
}

impl Lister<'_> {
    pub fn go_on(&self) -> Result<()> {
        let done = (self.done * PROGRESS_UNITS) as u64;
        self.setting.watch.go_on("ten-thousandths of the supports", done, Some(PROGRESS_UNITS as u64))
    }

    pub fn push(&mut self, step: Step) -> Result<()> {
        if let Step::Better { swaps, .. } = &step {
            self.swaps += swaps.len() as u64;
        }
        self.steps.push(step);
        let (steps, limit) = (self.steps.len() as u64, self.setting.watch.size_limit());
        let fits = limit.map_or(steps + self.swaps < MOST_ITEMS, |limit| steps <= limit);
        require!(fits, Error::NoAnswer("the proof has grown too large".into()));
        Ok(())
    }

    /// A cut whose halves are both left open says nothing.
    pub fn join_open_halves(&mut self) {
        if let [.., Step::Cut(..), Step::Open, Step::Open] = self.steps[..] {
            self.steps.truncate(self.steps.len() - 3);
            self.steps.push(Step::Open);
        }
    }
}
