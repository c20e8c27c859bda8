//! What a proof of a list of all extreme equilibria holds (docs/reference/proofs/all-equilibria.md).

use serde::{Deserialize, Serialize};

use super::table;
use crate::kernel::error::{Error, Result};
use crate::kernel::game::table::Table;
use crate::kernel::limits::at_most;

/// Strategies of one player. This bounds what a short step can cost.
const MAX_STRATEGIES: usize = 2_000;
/// Cells of the table.
const MAX_CELLS: usize = 250_000;

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Claim {
    /// Each is an extreme equilibrium.
    pub equilibria: Vec<table::Claim>,
    /// Whether there is no other.
    pub complete: bool,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Evidence {
    /// For each equilibrium and player, the other player's vectors that leave the strategy no room to move.
    pub pins: Vec<[Vec<Vector>; 2]>,
    /// The tree of cases, in pre-order.
    pub cases: Vec<Step>,
}

/// What to do with the present case. Players, strategies and equilibria count from 1.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Step {
    /// Split on the chance of this player's strategy: first it is zero, then positive.
    Chance(u8, usize),
    /// Split likewise on its regret.
    Regret(u8, usize),
    /// There is no equilibrium here, as this player would gain by shifting weight.
    Shift(u8, Vector),
    /// No equilibrium here is extreme, as this player's strategy can move both ways.
    Line(u8, Vector),
    /// There is no equilibrium here but this one.
    Listed(usize),
    /// There is no equilibrium here, as it could not exchange strategies with this one. For constant-sum tables.
    Exchange(usize),
}

/// Weights that sum to zero, as in `1:-3 4:2 5:1`. They stay text until needed, as a proof may have millions.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Vector(pub Box<str>);

/// How a case marks a probability or a regret.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Sign {
    Open,
    Zero,
    Positive,
}

/// Refuses a table that this argument does not cover.
pub fn check_size(table: &Table) -> Result<()> {
    let &[rows, columns] = &table.shape[..] else {
        return Err(Error::Unsupported(
            format!("this argument is about two players, not {}", table.shape.len()).into(),
        ));
    };
    at_most(rows.max(columns), MAX_STRATEGIES, "strategies of one player to list all equilibria")?;
    at_most(rows * columns, MAX_CELLS, "cells to list all equilibria")
}
