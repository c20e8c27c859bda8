//! Not built yet.

use crate::kernel::error::{Error, Result};
use crate::solve::search::Watch;
use crate::*;

pub fn prove(_: Pirates) -> Result<Proof> {
    Err(Error::Unsupported("not built yet".into()))
}

pub fn fast(_: &Pirates) -> Result<Answer<f64>> {
    Err(Error::Unsupported("not built yet".into()))
}
