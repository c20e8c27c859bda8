//! The pirates' split: for each crew, a cut-off price shows what the cheapest votes cost (docs/proofs/pirates.md).

pub mod group;
mod market;

use std::collections::BTreeMap;
use std::iter::repeat_n;

use serde::{Deserialize, Serialize};

use super::distribution::check_length;
use crate::kernel::answer::{Answer, Kind};
use crate::kernel::budget::Budget;
use crate::kernel::error::{Fault, Result, require};
use crate::kernel::game::pirates::Pirates;
use crate::kernel::number::Number;
use crate::kernel::proof::Argument;
use market::{Market, Tally};

/// Crews up to this size have their prices and shares written out in the facts.
pub const LISTED_CREWS: u64 = 20;

#[derive(Debug)]
pub struct Split;

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Claim {
    /// Most senior first; `None` for one who goes overboard.
    pub shares: Vec<Option<Number>>,
    /// Whether the first proposer who lives has just one best offer.
    pub unique: bool,
    /// Who votes for the game's offer. Empty if it has none.
    pub votes: Vec<bool>,
}

/// An entry for each crew, from one pirate up.
#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Evidence {
    /// The price of the dearest vote that the proposer needs, or 0 if none is needed.
    pub cutoffs: Vec<u64>,
    /// What the proposer keeps; `None` for one who goes overboard.
    pub keeps: Vec<Option<u64>>,
}

/// The cheapest votes that one proposer needs: all below the cut-off, and `chosen` of the `tied` at it.
#[derive(Debug, Clone, Copy)]
pub struct Round {
    pub cutoff: u64,
    pub chosen: u64,
    pub tied: u64,
    pub cost: u64,
}

impl Round {
    /// Whether all cheapest sets of votes make the same offer, as they do if the tied are paid nothing.
    pub fn is_unique(&self) -> bool {
        self.chosen == self.tied || self.cutoff == 0
    }
}

#[derive(Debug, Default)]
pub struct Facts {
    pub rounds: Vec<Round>,
    /// What each vote but the proposer's costs, in the listed crews and the whole one.
    pub prices: BTreeMap<u64, Vec<u64>>,
    /// The offers that pass, by crew: enough of them for [`Facts::shares`].
    offers: BTreeMap<u64, Vec<Number>>,
    pub passes: Option<bool>,
}

impl Facts {
    /// The outcome for a listed crew, the whole crew, or the crew of one less.
    pub fn shares(&self, crew: u64) -> Vec<Option<Number>> {
        let offer = self.offers.range(..=crew).next_back().map_or(&[][..], |(_, offer)| offer);
        repeat_n(None, crew as usize - offer.len()).chain(offer.iter().cloned().map(Some)).collect()
    }
}

#[derive(Debug, thiserror::Error)]
enum SplitFault {
    #[error(
        "crew of {crew}: the votes under the cut-off of {cutoff} number {cheaper}, and only {wanted} must be bought"
    )]
    CutoffHigh { crew: u64, cutoff: u64, cheaper: u64, wanted: u64 },
    #[error("crew of {crew}: the votes up to the cut-off of {cutoff} number {within}, but {wanted} must be bought")]
    CutoffLow { crew: u64, cutoff: u64, within: u64, wanted: u64 },
    #[error(
        "crew of {crew}: the cheapest votes cost {cost} of {coins}, so the proposer {}, but the proof says \"{}\"",
        fate("keeps", *keeps), fate("keeps", *claimed)
    )]
    Keeps { crew: u64, cost: u64, coins: u64, keeps: Option<u64>, claimed: Option<u64> },
    #[error("pirate {pirate} {}, but the claim says \"{}\"", fate("gets", share.as_ref()), fate("gets", claimed.as_ref()))]
    Share { pirate: u64, share: Option<Number>, claimed: Option<Number> },
    #[error("crew of {crew}: {chosen} of {tied} votes at {cutoff} are bought, so \"unique\" cannot be {claimed}")]
    Unique { crew: u64, chosen: u64, tied: u64, cutoff: u64, claimed: bool },
    #[error("pirate {pirate} is offered {offered} and votes yes for {price} or more, so the vote cannot be {claimed}")]
    Vote { pirate: u64, offered: u64, price: u64, claimed: bool },
}

impl Fault for SplitFault {}

fn fate(verb: &str, coins: Option<impl std::fmt::Display>) -> String {
    coins.map_or("goes overboard".into(), |coins| format!("{verb} {coins}"))
}

impl Argument for Split {
    const NAME: &'static str = "pirates";
    type Game = Pirates;
    type Claim = Claim;
    type Evidence = Evidence;
    type Facts = Facts;

    fn check(game: &Pirates, claim: &Claim, evidence: &Evidence, _: &mut Budget) -> Result<Facts> {
        let count = game.count as usize;
        check_length(&claim.shares, count, "the list of shares")?;
        check_length(&claim.votes, game.offer.as_ref().map_or(0, Vec::len), "the list of votes on the offer")?;
        check_length(&evidence.cutoffs, count, "the list of cut-offs")?;
        check_length(&evidence.keeps, count, "the list of what the proposers keep")?;

        let mut facts = check_crews(game, evidence)?;
        for (pirate, (share, claimed)) in (1..).zip(facts.shares(game.count).into_iter().zip(&claim.shares)) {
            require!(share == *claimed, SplitFault::Share { pirate, share, claimed: claimed.clone() });
        }
        let crew = last_to_pass(&evidence.keeps);
        let round @ Round { chosen, tied, cutoff, .. } = facts.rounds[crew as usize - 1];
        let claimed = claim.unique;
        require!(round.is_unique() == claimed, SplitFault::Unique { crew, chosen, tied, cutoff, claimed });

        if let Some(offer) = &game.offer {
            // The proposer's life is at stake, so that vote costs nothing.
            let prices = [0].iter().chain(&facts.prices[&game.count]);
            for (pirate, ((&offered, &price), &claimed)) in (1..).zip(offer.iter().zip(prices).zip(&claim.votes)) {
                require!((offered >= price) == claimed, SplitFault::Vote { pirate, offered, price, claimed });
            }
            let ayes = claim.votes.iter().filter(|&&yes| yes).count() as u64;
            facts.passes = Some(ayes >= game.votes_needed(game.count));
        }
        Ok(facts)
    }

    fn answer(game: &Pirates, claim: &Claim, facts: &Facts) -> Answer<Number> {
        // Only a proposer who lives has a share, and it is what the best offer keeps.
        let could_keep = claim.shares.first().cloned().flatten();
        Answer {
            shares: Some(claim.shares.clone()),
            unique: Some(claim.unique),
            votes: game.offer.as_ref().map(|_| claim.votes.clone()),
            passes: facts.passes,
            could_keep: game.offer.as_ref().and(could_keep),
            ..Answer::about(Kind::Pirates)
        }
    }
}

/// The largest of these crews whose proposer lives, or 0.
pub fn last_to_pass(keeps: &[Option<u64>]) -> u64 {
    keeps.iter().rposition(Option::is_some).map_or(0, |index| index as u64 + 1)
}

/// The induction, from one pirate up.
fn check_crews(game: &Pirates, evidence: &Evidence) -> Result<Facts> {
    let Pirates { count, coins, .. } = *game;
    let fallback = last_to_pass(&evidence.keeps[..count as usize - 1]);
    let (mut market, mut facts) = (Market::new(game), Facts::default());
    for (crew, (&cutoff, &claimed)) in (1..).zip(evidence.cutoffs.iter().zip(&evidence.keeps)) {
        let wanted = game.votes_needed(crew) - 1;
        let Tally { cheaper, cost_of_cheaper, tied } = market.tally(cutoff);
        let within = cheaper + tied;
        require!(cheaper < wanted || cutoff == 0, SplitFault::CutoffHigh { crew, cutoff, cheaper, wanted });
        require!(wanted <= within, SplitFault::CutoffLow { crew, cutoff, within, wanted });

        let chosen = wanted - cheaper;
        let cost = cost_of_cheaper + chosen * cutoff;
        let keeps = coins.checked_sub(cost);
        require!(keeps == claimed, SplitFault::Keeps { crew, cost, coins, keeps, claimed });

        if crew <= LISTED_CREWS || crew == count {
            facts.prices.insert(crew, market.prices());
        }
        let round = Round { cutoff, chosen, tied, cost };
        match keeps {
            None => market.fail(),
            Some(keeps) => {
                let offer = market.pass(game, &round, keeps, crew <= LISTED_CREWS || crew >= fallback);
                facts.offers.extend(offer.map(|offer| (crew, offer)));
            }
        }
        facts.rounds.push(round);
    }
    Ok(facts)
}
