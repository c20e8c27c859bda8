//! Equilibria of two-player tables: one, or all (docs/methods/bimatrix.md).

mod dictionary;
mod one;
mod paths;
mod side;
mod vertex;

pub use one::fast;

use crate::kernel::check::table::{Evidence, TableEquilibrium};
use crate::kernel::error::{Error, Result};
use crate::kernel::game::table::Table;
use crate::kernel::proof::{Document, Proof};
use crate::solve::search::Watch;
use side::Side;

pub fn prove_one(table: Table, watch: &Watch) -> Result<Proof> {
    let claim = one::find(&table, &Side::both(&table), watch)?.claim;
    Ok(Document::<TableEquilibrium>::new(table, claim, Evidence {}).into())
}

pub fn prove_all(_: Table, _: &Watch) -> Result<Proof> {
    Err(Error::Unsupported("not built yet".into()))
}
