//! Games on a graph of states.

use crate::answer::Answer;
use crate::kernel::error::{Error, Result};
use crate::kernel::game::states::States;
use crate::kernel::proof::Proof;
use crate::search::Watch;

pub fn prove(_: States, _: &Watch) -> Result<Proof> {
    Err(Error::Unsupported("no solver handles a game on states".into()))
}

pub fn fast(_: &States) -> Result<Answer<f64>> {
    Err(Error::Unsupported("no solver handles a game on states".into()))
}
