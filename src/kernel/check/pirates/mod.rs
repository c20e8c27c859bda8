//! The pirates' split: for each crew, a cut-off price shows what the cheapest votes cost
//! (docs/reference/proofs/pirates.md).

mod group;
mod prices;

use std::iter::repeat_n;

pub use prices::Round;

use super::distribution::check_length;
use crate::kernel::budget::Budget;
use crate::kernel::error::{Result, require};
use crate::kernel::game::pirates::Pirates;
use crate::kernel::number::Number;
use crate::kernel::proof::pirates::{Claim, Evidence};
use prices::{Tally, VotePrices};

/// What is established about a crew. Lists of pirates start with its most senior.
#[derive(Debug, Default)]
pub struct Facts {
    /// One for each crew, from one pirate up to this one.
    pub rounds: Vec<Round>,
    /// The fewest coins for which each pirate votes for the first offer.
    pub prices: Vec<u64>,
    pub shares: Vec<Option<Number>>,
    /// The size of the crew whose offer stands.
    pub survivors: usize,
}

#[derive(Debug, thiserror::Error)]
enum SplitFault {
    #[error(
        "crew of {crew}: the votes under the cut-off of {cutoff} number {cheaper}, and only {wanted} must be bought"
    )]
    CutoffHigh { crew: usize, cutoff: u64, cheaper: u64, wanted: u64 },
    #[error("crew of {crew}: the votes up to the cut-off of {cutoff} number {within}, but {wanted} must be bought")]
    CutoffLow { crew: usize, cutoff: u64, within: u64, wanted: u64 },
    #[error(
        "crew of {crew}: the cheapest votes cost {cost} of {coins}, so the proposer {}, but the proof says \"{}\"",
        fate("keeps", *left), fate("keeps", *claimed)
    )]
    Keeps { crew: usize, cost: u64, coins: u64, left: Option<u64>, claimed: Option<u64> },
    #[error(
        "pirate {pirate} {}, but the claim says \"{}\"",
        fate("gets", share.as_ref()),
        fate("gets", claimed.as_ref())
    )]
    Share { pirate: u64, share: Option<Number>, claimed: Option<Number> },
    #[error("crew of {crew}: {chosen} of {tied} votes at {cutoff} are bought, so \"unique\" cannot be {claimed}")]
    Unique { crew: usize, chosen: u64, tied: u64, cutoff: u64, claimed: bool },
    #[error("pirate {pirate} is offered {offered} and votes yes for {price} or more, so the vote cannot be {claimed}")]
    Vote { pirate: u64, offered: u64, price: u64, claimed: bool },
}

codes!(SplitFault {
    CutoffHigh: "pirates.cutoff-high",
    CutoffLow: "pirates.cutoff-low",
    Keeps: "pirates.keeps",
    Share: "pirates.share",
    Unique: "pirates.unique",
    Vote: "pirates.vote"
});

fn fate(verb: &str, coins: Option<impl std::fmt::Display>) -> String {
    coins.map_or("goes overboard".into(), |coins| format!("{verb} {coins}"))
}

pub fn check(game: &Pirates, claim: &Claim, evidence: &Evidence, _: &mut Budget) -> Result<Facts> {
    let count = game.count as usize;
    check_length(&claim.shares, count, "the list of shares")?;
    check_length(&claim.votes, game.offer.as_ref().map_or(0, Vec::len), "the list of votes on the offer")?;
    check_length(&evidence.cutoffs, count, "the list of cut-offs")?;
    check_length(&evidence.keeps, count, "the list of what the proposers keep")?;

    let facts = check_crews(game, &evidence.cutoffs, &evidence.keeps)?;
    for (pirate, (share, claimed)) in (1..).zip(facts.shares.iter().zip(&claim.shares)) {
        require!(share == claimed, SplitFault::Share { pirate, share: share.clone(), claimed: claimed.clone() });
    }
    // A lone pirate needs no other vote, so somebody survives.
    let (crew, claimed) = (facts.survivors, claim.unique);
    let round @ Round { chosen, tied, cutoff, .. } = facts.rounds[crew - 1];
    require!(round.is_unique() == claimed, SplitFault::Unique { crew, chosen, tied, cutoff, claimed });

    let ballots = game.offer.iter().flatten().zip(&facts.prices).zip(&claim.votes);
    for (pirate, ((&offered, &price), &claimed)) in (1..).zip(ballots) {
        require!((offered >= price) == claimed, SplitFault::Vote { pirate, offered, price, claimed });
    }
    Ok(facts)
}

/// The induction from one pirate up, as far as the evidence goes. The two lists are equally long.
pub fn check_crews(game: &Pirates, cutoffs: &[u64], keeps: &[Option<u64>]) -> Result<Facts> {
    let survivors = keeps.iter().rposition(Option::is_some).map_or(0, |index| index + 1);
    let (mut prices, mut facts) = (VotePrices::new(game), Facts { survivors, ..Facts::default() });
    facts.rounds.reserve_exact(cutoffs.len());
    for (crew, (&cutoff, &claimed)) in (1..).zip(cutoffs.iter().zip(keeps)) {
        let wanted = game.votes_needed(crew as u64) - 1;
        let Tally { cheaper, cost_of_cheaper, tied } = prices.tally(cutoff);
        let within = cheaper + tied;
        require!(cheaper < wanted || cutoff == 0, SplitFault::CutoffHigh { crew, cutoff, cheaper, wanted });
        require!(wanted <= within, SplitFault::CutoffLow { crew, cutoff, within, wanted });

        let chosen = wanted - cheaper;
        let (cost, coins) = (cost_of_cheaper + chosen * cutoff, game.coins);
        let left = coins.checked_sub(cost);
        require!(left == claimed, SplitFault::Keeps { crew, cost, coins, left, claimed });

        if crew == cutoffs.len() {
            facts.prices = prices.list();
        }
        let round = Round { cutoff, chosen, tied, cost };
        match left {
            None => prices.fail(),
            Some(left) => {
                if let Some(offer) = prices.pass(game, &round, left, crew == survivors) {
                    facts.shares = repeat_n(None, keeps.len() - crew).chain(offer.into_iter().map(Some)).collect();
                }
            }
        }
        facts.rounds.push(round);
    }
    Ok(facts)
}
