//! What each proposer who survives does to the shares, whoever holds them.

use std::collections::BTreeMap;
use std::ops::Range;

use super::work::Work;
use crate::kernel::error::Result;
use crate::kernel::game::pirates::Pirates;

/// An offer that passes. Of those who had a share, it buys all below `cutoff`, and `bought` of the `tied` at it.
pub struct Round {
    pub cutoff: u64,
    pub bought: u64,
    pub tied: u64,
    /// What a bought vote gains.
    pub premium: u64,
    /// The distinct shares before the offer.
    pub before: Vec<u64>,
    /// The ranks, from 0 for the most junior, of those who would drown if it failed. They get nothing.
    pub saved: Range<usize>,
    /// The share of the proposer, whose rank comes next.
    pub keeps: u64,
}

impl Round {
    /// What a holder of `share` may get, and how many of the ways to break the tie give that, out of how many.
    pub fn fates(&self, share: u64) -> impl Iterator<Item = (u64, u64, u64)> {
        let (bought, all) =
            if share == self.cutoff { (self.bought, self.tied) } else { ((share < self.cutoff).into(), 1) };
        [(share + self.premium, bought, all), (0, all - bought, all)].into_iter().filter(|&(_, ways, _)| ways > 0)
    }

    /// The ranks and shares of those who had none before.
    pub fn newcomers(&self) -> impl Iterator<Item = (usize, u64)> {
        self.saved.clone().map(|rank| (rank, 0)).chain([(self.saved.end, self.keeps)])
    }
}

pub fn of(game: &Pirates, work: &mut Work) -> Result<Vec<Round>> {
    let premium = u64::from(!game.merciful);
    let (mut rounds, mut holders, mut living) = (Vec::new(), BTreeMap::<u64, u64>::new(), 0);
    for crew in 1..=game.count {
        work.spend(holders.len())?;
        let mut missing = game.votes_needed(crew).saturating_sub(crew - living);
        let (mut cost, mut last) = (0_u128, (0, 0, 0));
        for (&share, &tied) in &holders {
            let bought = missing.min(tied);
            cost += u128::from(bought) * u128::from(share + premium);
            (missing, last) = (missing - bought, (share, bought, tied));
            if missing == 0 {
                break;
            }
        }
        let Some(keeps) = u64::try_from(cost).ok().and_then(|cost| game.coins.checked_sub(cost)) else { continue };
        let ((cutoff, bought, tied), saved) = (last, living as usize..crew as usize - 1);
        let round = Round { cutoff, bought, tied, premium, before: holders.keys().copied().collect(), saved, keeps };
        for (share, count) in std::mem::take(&mut holders) {
            for (fate, ways, all) in round.fates(share) {
                *holders.entry(fate).or_default() += count * ways / all;
            }
        }
        for (_, share) in round.newcomers() {
            *holders.entry(share).or_default() += 1;
        }
        rounds.push(round);
        living = crew;
    }
    Ok(rounds)
}
