//! Not built yet.

use crate::kernel::{
    answer::{Answer, Kind},
    budget::Budget,
    error::{Error, Result},
    number::Number,
    proof::Argument,
};

#[derive(Debug)]
pub struct Split;

impl Argument for Split {
    const NAME: &'static str = "pirates";
    type Game = crate::kernel::game::pirates::Pirates;
    type Claim = ();
    type Evidence = ();
    type Facts = ();
    fn check(_: &Self::Game, _: &(), _: &(), _: &mut Budget) -> Result<()> {
        Err(Error::Unsupported("not built yet".into()))
    }
    fn answer(_: &Self::Game, _: &(), _: &()) -> Answer<Number> {
        Answer::about(Kind::Pirates)
    }
}
