//! What each pirate's vote costs the next proposer.

use std::collections::BTreeMap;

use super::group::Group;
use crate::kernel::game::pirates::{Pirates, Ties};
use crate::kernel::number::Number;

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

/// The voters, grouped by the fewest coins that make them vote yes.
///
/// The prices sum to at most the coins plus one for each voter, so nothing here overflows.
pub struct VotePrices {
    /// Keyed by price plus `shift`, so that all prices rise at once when `shift` falls.
    groups: BTreeMap<u64, Group>,
    shift: u64,
    voters: u64,
    all_prices: u64,
}

/// The votes on the near side of a cut-off price.
pub struct Tally {
    pub cheaper: u64,
    pub cost_of_cheaper: u64,
    pub tied: u64,
}

impl VotePrices {
    pub fn new(game: &Pirates) -> Self {
        Self { groups: BTreeMap::new(), shift: game.count, voters: 0, all_prices: 0 }
    }

    /// Counts from the dear end, because an offer that passes merges all the groups that this visits.
    pub fn tally(&self, cutoff: u64) -> Tally {
        let mut tally = Tally { cheaper: self.voters, cost_of_cheaper: self.all_prices, tied: 0 };
        for (price, group) in self.by_price().rev().take_while(|&(price, _)| price >= cutoff) {
            tally.cheaper -= group.len();
            tally.cost_of_cheaper -= price * group.len();
            tally.tied = if price == cutoff { group.len() } else { 0 };
        }
        tally
    }

    /// Each price, most senior first. The proposer's life is at stake, so that vote is free.
    pub fn list(&self) -> Vec<u64> {
        let mut by_rank = vec![0; self.voters as usize];
        self.by_price().for_each(|(price, group)| group.fill(&mut by_rank, &price));
        by_rank.into_iter().chain([0]).rev().collect()
    }

    /// The proposer would go overboard, so votes for any offer before that. The other prices stay.
    pub fn fail(&mut self) {
        self.add(0, Group::of(self.voters));
    }

    /// The round's offer passes, and sets the next prices. If `listed`, returns its shares, most senior first.
    pub fn pass(&mut self, game: &Pirates, round: &Round, keeps: u64, listed: bool) -> Option<Vec<Number>> {
        let (Round { cutoff, chosen, tied, .. }, proposer) = (*round, self.voters);
        let (mut paid, mut unpaid) = (Group::default(), Group::default());
        while let Some((price, group)) = self.remove_dearest_from(cutoff) {
            if price == cutoff { paid = group } else { unpaid.absorb(group) }
        }

        // Each of `paid` has a share of `coins / among`.
        let (mut coins, mut among) = (cutoff, 1);
        match game.ties {
            _ if chosen == tied => {}
            Ties::Senior => {
                let seniors = paid.split_off(tied - chosen);
                unpaid.absorb(std::mem::replace(&mut paid, seniors));
            }
            Ties::Junior => unpaid.absorb(paid.split_off(chosen)),
            Ties::Random => (coins, among) = (cutoff * chosen, tied),
            Ties::Cautious => coins = 0,
        }
        let shares = listed.then(|| {
            let mut by_rank = vec![Number::ZERO; proposer as usize];
            self.by_price().for_each(|(price, group)| group.fill(&mut by_rank, &price.into()));
            paid.fill(&mut by_rank, &Number::fraction(coins, among).unwrap_or(Number::ZERO));
            by_rank.into_iter().chain([keeps.into()]).rev().collect()
        });

        // Those who are left are paid their price, which is whole.
        let premium = u64::from(!game.merciful);
        self.shift -= premium;
        self.all_prices += premium * self.voters;
        self.add(if game.merciful { coins.div_ceil(among) } else { coins / among + 1 }, paid);
        self.add(premium, unpaid);
        self.add(keeps + premium, Group::of(proposer));
        shares
    }

    fn by_price(&self) -> impl DoubleEndedIterator<Item = (u64, &Group)> {
        self.groups.iter().map(|(key, group)| (key - self.shift, group))
    }

    fn add(&mut self, price: u64, group: Group) {
        if group.len() != 0 {
            self.voters += group.len();
            self.all_prices += price * group.len();
            self.groups.entry(price + self.shift).or_default().absorb(group);
        }
    }

    /// Removes the dearest group, if its price is at least `least`.
    fn remove_dearest_from(&mut self, least: u64) -> Option<(u64, Group)> {
        let dearest = self.groups.last_entry().filter(|entry| entry.key() - self.shift >= least)?;
        let (price, group) = (dearest.key() - self.shift, dearest.remove());
        self.voters -= group.len();
        self.all_prices -= price * group.len();
        Some((price, group))
    }
}
