//! The pirates' split. The exact solver and its f64 twin are one algorithm in two types of number.

mod coins;
mod ranks;
mod ship;

use crate::answer::{Answer, Shares};
use crate::kernel::argument::Split;
use crate::kernel::error::Result;
use crate::kernel::game::pirates::Pirates;
use crate::kernel::proof::pirates::{Claim, Evidence};
use crate::kernel::proof::{Document, Proof};
use crate::request::search::Watch;
use coins::Coins;
use ship::{Purchase, Ship};

pub fn prove(game: Pirates, watch: &Watch) -> Result<Proof> {
    let count = game.count as usize;
    let mut evidence = Evidence { cutoffs: Vec::with_capacity(count), keeps: Vec::with_capacity(count) };
    let (ship, votes) = induct(&game, watch, |purchase: Purchase<u64>| {
        evidence.cutoffs.push(purchase.cutoff);
        evidence.keeps.push(purchase.keeps);
    })?;
    let claim = Claim { shares: ship.shares(), unique: ship.unique, votes: votes.unwrap_or_default() };
    Ok(Document::<Split>::new(game, claim, evidence).into())
}

pub fn fast(game: &Pirates) -> Result<Answer<f64>> {
    let (ship, votes) = induct::<f64>(game, &Watch::default(), drop)?;
    Ok(Shares::new(game, ship.shares(), ship.unique, votes).into())
}

/// Boards the whole crew, and takes the vote on the game's offer if it has one.
fn induct<'a, C: Coins>(
    game: &'a Pirates,
    watch: &Watch,
    mut record: impl FnMut(Purchase<C>),
) -> Result<(Ship<'a, C>, Option<Vec<bool>>)> {
    let mut ship = Ship::<C>::empty(game);
    for aboard in 0..game.count - 1 {
        watch.now_and_then("pirates aboard", aboard, game.count)?;
        record(ship.board());
    }
    let votes = game.offer.as_ref().map(|offer| {
        let others = offer[1..].iter().zip(ship.prices()).map(|(&offered, price)| C::of(offered) >= price);
        [true].into_iter().chain(others).collect()
    });
    record(ship.board());
    Ok((ship, votes))
}
