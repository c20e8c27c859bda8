//! Not built yet.

use crate::kernel::error::{Error, Result};
use crate::solve::search::Watch;
use crate::*;

pub fn prove(_: GreaterThan) -> Result<Proof> {
    Err(Error::Unsupported("not built yet".into()))
}

pub fn fast(_: &GreaterThan) -> Result<Answer<f64>> {
    Err(Error::Unsupported("not built yet".into()))
}

pub fn prove_one_lap(_: OneLap) -> Result<Proof> {
    Err(Error::Unsupported("not built yet".into()))
}

pub fn fast_one_lap(_: &OneLap) -> Result<Answer<f64>> {
    Err(Error::Unsupported("not built yet".into()))
}
