//! Constant-sum trees, by the simplex method on their sequence form (docs/methods/trees.md).

pub mod sequence_form;

use crate::kernel::answer::Answer;
use crate::kernel::error::{Error, Result};
use crate::kernel::game::tree::Tree;
use crate::kernel::proof::Proof;
use crate::solve::search::Watch;

pub fn prove(_: Tree, _: &Watch) -> Result<Proof> {
    Err(Error::Unsupported("not built yet".into()))
}

pub fn fast(_: &Tree) -> Result<Answer<f64>> {
    Err(Error::Unsupported("not built yet".into()))
}
