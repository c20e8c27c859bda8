//! Not built yet.

use crate::kernel::error::{Error, Result};
use crate::solve::search::Watch;
use crate::*;

pub fn prove(_: Table, _: &Watch) -> Result<Proof> {
    Err(Error::Unsupported("not built yet".into()))
}

pub fn fast(_: &Table) -> Result<Answer<f64>> {
    Err(Error::Unsupported("not built yet".into()))
}
