//! Not built yet.

use crate::kernel::{
    answer::{Answer, Kind},
    budget::Budget,
    error::{Error, Result},
    number::Number,
    proof::Argument,
};

#[derive(Debug)]
pub struct BestCalls;

impl Argument for BestCalls {
    const NAME: &'static str = "greater-than";
    type Game = crate::kernel::game::greater_than::GreaterThan;
    type Claim = ();
    type Evidence = ();
    type Facts = ();
    fn check(_: &Self::Game, _: &(), _: &(), _: &mut Budget) -> Result<()> {
        Err(Error::Unsupported("not built yet".into()))
    }
    fn answer(_: &Self::Game, _: &(), _: &()) -> Answer<Number> {
        Answer::about(Kind::GreaterThan)
    }
}

#[derive(Debug)]
pub struct FolkFraction;

impl Argument for FolkFraction {
    const NAME: &'static str = "greater-than-fraction";
    type Game = crate::kernel::game::greater_than::GreaterThan;
    type Claim = ();
    type Evidence = ();
    type Facts = ();
    fn check(_: &Self::Game, _: &(), _: &(), _: &mut Budget) -> Result<()> {
        Err(Error::Unsupported("not built yet".into()))
    }
    fn answer(_: &Self::Game, _: &(), _: &()) -> Answer<Number> {
        Answer::about(Kind::GreaterThan)
    }
}

#[derive(Debug)]
pub struct Round;

impl Argument for Round {
    const NAME: &'static str = "greater-than-round";
    type Game = crate::kernel::game::greater_than::GreaterThan;
    type Claim = ();
    type Evidence = ();
    type Facts = ();
    fn check(_: &Self::Game, _: &(), _: &(), _: &mut Budget) -> Result<()> {
        Err(Error::Unsupported("not built yet".into()))
    }
    fn answer(_: &Self::Game, _: &(), _: &()) -> Answer<Number> {
        Answer::about(Kind::GreaterThan)
    }
}

#[derive(Debug)]
pub struct OneLapOptimum;

impl Argument for OneLapOptimum {
    const NAME: &'static str = "one-lap";
    type Game = crate::kernel::game::greater_than::OneLap;
    type Claim = ();
    type Evidence = ();
    type Facts = ();
    fn check(_: &Self::Game, _: &(), _: &(), _: &mut Budget) -> Result<()> {
        Err(Error::Unsupported("not built yet".into()))
    }
    fn answer(_: &Self::Game, _: &(), _: &()) -> Answer<Number> {
        Answer::about(Kind::GreaterThan)
    }
}
