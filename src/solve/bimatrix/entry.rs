//! An entry of the list: an extreme equilibrium with its pins.

use std::collections::HashSet;

use super::found::{Found, supports_of};
use super::lemke_howson::Paths;
use super::one::{find, pure_cells};
use super::side::Side;
use super::vectors::in_lowest_terms;
use super::vertex::{Vertex, vertex};
use crate::kernel::error::Result;
use crate::kernel::proof::all_equilibria::Vector;
use crate::kernel::proof::table::Claim;
use crate::request::search::Watch;

/// Limits on the methods for one equilibrium: pure equilibria, and pivots times cells.
const MOST_PURE: usize = 100;
const PATH_WORK: usize = 200_000_000;
const PIVOTS_PER_LABEL: usize = 200;

pub struct Entry {
    pub claim: Claim,
    pub pins: [Vec<Vector>; 2],
}

impl Entry {
    /// The extreme equilibrium at which just these variables, by side and label, are zero, if there is one.
    pub fn with_zeros(sides: &[Side; 2], zero: impl Fn(usize, usize) -> bool, watch: &Watch) -> Result<Option<Self>> {
        let (mut strategies, mut all_pins) = (Vec::new(), [Vec::new(), Vec::new()]);
        for side in sides {
            let vertex = vertex(side, |label| zero(side.player, label), watch)?;
            let Some(Vertex { chances, pins }) = vertex else { return Ok(None) };
            strategies.push(chances);
            all_pins[side.player] = pins.iter().map(|pin| in_lowest_terms(pin, side.replies.start)).collect();
        }
        let agrees = |found: &Found| {
            sides.iter().all(|side| (0..side.labels()).all(|it| found.is_zero(side, it) == zero(side.player, it)))
        };
        Ok(Found::at(sides, strategies)?.filter(agrees).map(|found| Self { claim: found.claim, pins: all_pins }))
    }

    pub fn of(found: &Found, sides: &[Side; 2], watch: &Watch) -> Result<Option<Self>> {
        Self::with_zeros(sides, |side, label| found.is_zero(&sides[side], label), watch)
    }

    /// Adds what the methods for one equilibrium find quickly. In a large game, the case tree finds few.
    pub fn add_easy_ones(sides: &[Side; 2], watch: &Watch, entries: &mut Vec<Self>) -> Result<()> {
        let mut add = |found: Option<Found>| -> Result<()> {
            if let Some(found) = found {
                entries.extend(Self::of(&found, sides, watch)?);
            }
            Ok(())
        };
        add(Some(find(sides, watch)?))?;
        for cell in pure_cells(sides).take(MOST_PURE) {
            add(Found::in_cell(sides, cell)?)?;
        }
        let pivots = (PATH_WORK / (sides[0].own.len() * sides[1].own.len())).min(PIVOTS_PER_LABEL * sides[0].labels());
        let (mut paths, mut seen) = (Paths::rough(sides).within(pivots as u64), HashSet::new());
        while let Some(end) = paths.next_end(watch)? {
            let supports = supports_of(sides, &end);
            if seen.insert(supports.clone()) {
                add(Found::on(sides, &supports, watch)?)?;
            }
        }
        Ok(())
    }
}
