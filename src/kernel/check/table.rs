//! Not built yet.

use crate::kernel::{
    answer::{Answer, Kind},
    budget::Budget,
    error::{Error, Result},
    number::Number,
    proof::Argument,
};

#[derive(Debug)]
pub struct TableEquilibrium;

impl Argument for TableEquilibrium {
    const NAME: &'static str = "table";
    type Game = crate::kernel::game::table::Table;
    type Claim = ();
    type Evidence = ();
    type Facts = ();
    fn check(_: &Self::Game, _: &(), _: &(), _: &mut Budget) -> Result<()> {
        Err(Error::Unsupported("not built yet".into()))
    }
    fn answer(_: &Self::Game, _: &(), _: &()) -> Answer<Number> {
        Answer::about(Kind::Matrix)
    }
}
