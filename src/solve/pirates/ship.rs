//! Backward induction on a histogram of prices: a crew costs O(log n), where sorting it would cost O(n log n).

use std::collections::VecDeque;
use std::mem::{replace, take};

use super::coins::Coins;
use super::ranks::Ranks;
use crate::kernel::game::pirates::{Pirates, Ties};

/// The pirates whose votes have one price.
struct Bin<C> {
    /// The price plus [`Ship::shift`].
    key: C,
    count: u64,
    /// All of them but those of [`Ship::marginal`].
    members: Ranks,
}

/// Those who were paid at the cut-off in the last offer that passed: `coins / among` each.
///
/// They stay out of their bin until another passes, because a price does not tell a fractional share.
struct Marginal<C> {
    members: Ranks,
    key: C,
    coins: C,
    among: u64,
}

/// The cheapest votes that a proposer needs: `chosen` of the `tied` at `cutoff`, and all cheaper ones.
pub struct Purchase<C> {
    pub cutoff: C,
    cutoff_key: C,
    chosen: u64,
    tied: u64,
    cost_of_cheaper: C,
    /// `None` if they cost more than there is.
    pub keeps: Option<C>,
}

/// The pirates so far, most junior first, and what they can expect if the next offer fails.
pub struct Ship<'a, C> {
    game: &'a Pirates,
    aboard: u64,
    survivors: u64,
    /// Cheapest first. Nearly all changes are at the two ends.
    bins: VecDeque<Bin<C>>,
    /// All prices rise at once when this falls.
    shift: C,
    marginal: Marginal<C>,
    /// The sum of all prices but that of the last proposer to live, which is so large that a double would lose them.
    small_change: C,
    fortune_key: C,
    /// Whether the last proposer to live had one best offer.
    pub unique: bool,
}

impl<'a, C: Coins> Ship<'a, C> {
    pub fn empty(game: &'a Pirates) -> Self {
        let (zero, shift) = (C::of(0), C::of(game.count));
        Self {
            game,
            aboard: 0,
            survivors: 0,
            bins: VecDeque::new(),
            shift,
            marginal: Marginal { members: Ranks::default(), key: shift, coins: zero, among: 1 },
            small_change: zero,
            fortune_key: shift,
            unique: true,
        }
    }

    /// Takes aboard a pirate senior to all, who makes the best offer or goes overboard.
    pub fn board(&mut self) -> Purchase<C> {
        let purchase = self.cheapest_votes();
        match purchase.keeps {
            Some(keeps) => self.pay(&purchase, keeps),
            None => _ = self.add(C::of(0), 1, Ranks::of(self.aboard)),
        }
        self.aboard += 1;
        purchase
    }

    /// Drops the dearest votes until just enough are left.
    fn cheapest_votes(&self) -> Purchase<C> {
        let mut spare = self.aboard + 1 - self.game.votes_needed(self.aboard + 1);
        let (zero, coins) = (C::of(0), C::of(self.game.coins));
        let mut cost_of_cheaper = self.small_change;
        for bin @ &Bin { key, .. } in self.bins.iter().rev() {
            let cutoff = self.price(key);
            cost_of_cheaper = cost_of_cheaper - cutoff * C::of(bin.count - u64::from(key == self.fortune_key));
            if spare < bin.count {
                if self.fortune_key < key {
                    cost_of_cheaper = cost_of_cheaper + self.price(self.fortune_key);
                }
                let chosen = bin.count - spare;
                let cost = cost_of_cheaper + cutoff * C::of(chosen);
                let keeps = (cost <= coins).then(|| coins - cost);
                return Purchase { cutoff, cutoff_key: key, chosen, tied: bin.count, cost_of_cheaper, keeps };
            }
            spare -= bin.count;
        }
        Purchase { cutoff: zero, cutoff_key: self.shift, chosen: 0, tied: 0, cost_of_cheaper: zero, keeps: Some(coins) }
    }

    fn pay(&mut self, purchase: &Purchase<C>, keeps: C) {
        let Purchase { cutoff, cutoff_key, chosen, tied, cost_of_cheaper, .. } = *purchase;
        if let Ok(index) = self.find(self.marginal.key) {
            self.bins[index].members.absorb(take(&mut self.marginal.members));
        }
        // A pirate whose vote is bought for nothing fares as one whose vote is not bought.
        let zero = C::of(0);
        let (mut unpaid, mut at_cutoff) = (Ranks::default(), Ranks::default());
        let cheaper = self.bins.len() - self.bins.iter().rev().take_while(|bin| bin.key >= cutoff_key).count();
        for bin in self.bins.drain(cheaper..) {
            if bin.key == cutoff_key && cutoff > zero { at_cutoff = bin.members } else { unpaid.absorb(bin.members) }
        }
        self.unique = chosen == tied || cutoff == zero;
        let (mut coins, mut among) = (cutoff, 1);
        match self.game.ties {
            _ if self.unique => {}
            Ties::Senior => {
                let seniors = at_cutoff.split_off(tied - chosen);
                unpaid.absorb(replace(&mut at_cutoff, seniors));
            }
            Ties::Junior => unpaid.absorb(at_cutoff.split_off(chosen)),
            Ties::Random => (coins, among) = (cutoff * C::of(chosen), tied),
            Ties::Cautious => coins = zero,
        }

        let premium = self.premium();
        let price = if self.game.merciful { coins.ceil_over(among) } else { coins.floor_over(among) + premium };
        let paid = at_cutoff.len();
        self.shift = self.shift - premium;
        self.small_change = cost_of_cheaper + premium * C::of(self.aboard - paid) + price * C::of(paid);
        self.marginal = Marginal { key: self.add(price, paid, Ranks::default()), members: at_cutoff, coins, among };
        self.add(premium, unpaid.len(), unpaid);
        self.fortune_key = self.add(keeps + premium, 1, Ranks::of(self.aboard));
        self.survivors = self.aboard + 1;
    }

    /// Adds `count` pirates to the bin of this price, and returns its key.
    fn add(&mut self, price: C, count: u64, members: Ranks) -> C {
        let key = price + self.shift;
        match self.find(key) {
            _ if count == 0 => {}
            Ok(index) => {
                self.bins[index].count += count;
                self.bins[index].members.absorb(members);
            }
            Err(index) => self.bins.insert(index, Bin { key, count, members }),
        }
        key
    }

    /// Where the bin of this key is, or else where it belongs.
    fn find(&self, key: C) -> Result<usize, usize> {
        let index = self.bins.partition_point(|bin| bin.key < key);
        if self.bins.get(index).is_some_and(|bin| bin.key == key) { Ok(index) } else { Err(index) }
    }

    fn price(&self, key: C) -> C {
        key - self.shift
    }

    /// What a vote costs beyond a whole share.
    fn premium(&self) -> C {
        C::of(u64::from(!self.game.merciful))
    }

    /// What each vote costs the next proposer, most senior first.
    pub fn prices(&self) -> Vec<C> {
        self.list(|price| price, self.price(self.marginal.key))
    }

    /// The outcome for those aboard, most senior first.
    pub fn shares(&self) -> Vec<Option<C::Share>> {
        let (premium, Marginal { coins, among, .. }) = (self.premium(), &self.marginal);
        let share = |price: C| (price >= premium).then(|| (price - premium).share(1));
        let mut shares = self.list(share, Some(coins.share(*among)));
        shares[..(self.aboard - self.survivors) as usize].fill(None);
        shares
    }

    fn list<T: Clone>(&self, of_price: impl Fn(C) -> T, of_marginal: T) -> Vec<T> {
        let mut by_rank = vec![of_marginal; self.aboard as usize];
        for bin in &self.bins {
            bin.members.fill(&mut by_rank, &of_price(self.price(bin.key)));
        }
        by_rank.reverse();
        by_rank
    }
}
