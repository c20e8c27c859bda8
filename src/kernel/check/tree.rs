//! Not built yet.

use crate::kernel::{
    answer::{Answer, Kind},
    budget::Budget,
    error::{Error, Result},
    number::Number,
    proof::Argument,
};

#[derive(Debug)]
pub struct TreeEquilibrium;

impl Argument for TreeEquilibrium {
    const NAME: &'static str = "tree";
    type Game = crate::kernel::game::tree::Tree;
    type Claim = ();
    type Evidence = ();
    type Facts = ();
    fn check(_: &Self::Game, _: &(), _: &(), _: &mut Budget) -> Result<()> {
        Err(Error::Unsupported("not built yet".into()))
    }
    fn answer(_: &Self::Game, _: &(), _: &()) -> Answer<Number> {
        Answer::about(Kind::Tree)
    }
}
