//! The pirates' split, told in votes and coins. Pirate 1 is the most senior of the whole crew.

mod crew;
mod induction;
mod offer;
mod picture;

use std::collections::BTreeMap;

use super::grid::Grid;
use super::page::Page;
use super::picture::Picture;
use super::sections::Report;
use super::wording::count_of;
use crate::kernel::argument::Split;
use crate::kernel::check::pirates::Round;
use crate::kernel::game::pirates::{Majority, Ties};
use crate::kernel::number::Number;
use crate::kernel::verified::Checked;
use crew::{MOST_ROWS, listed, runs, spell};

impl Report for Checked<Split> {
    fn title(&self) -> String {
        let (count, coins) = (self.game().count, self.game().coins);
        format!(
            "{} {} {}",
            count_of(count, "pirate"),
            if count == 1 { "splits" } else { "split" },
            count_of(coins, "coin")
        )
    }

    fn game(&self, page: &mut Page) {
        let game = self.game();
        let enough = match &game.majority {
            Majority::Strict => "more than half of those aboard agree".into(),
            Majority::Half => "at least half of those aboard agree".into(),
            Majority::AtLeast(numer, denom) if numer == denom => "all aboard agree".into(),
            Majority::AtLeast(numer, denom) => format!("at least {numer}/{denom} of those aboard agree"),
            Majority::Votes(_) => "enough of them agree".into(),
        };
        page.say(format!(
            "{}, and no coin can be cut. Pirate 1, the most senior, proposes a split, and all vote on it, the proposer \
             too. If {enough}, the split stands. Otherwise the proposer goes overboard, and the next most senior \
             proposes.",
            self.title()
        ));
        if let Majority::Votes(votes) = &game.majority {
            let crews = listed(page, votes.len(), |index| (index + 1).to_string());
            let needed = listed(page, votes.len(), |index| votes[index].to_string());
            page.say(format!("With {crews} aboard, the votes needed are {needed}."));
        }
        let mercy = match game.merciful {
            true => "A pirate wants first to live and then gold. Other things equal, a pirate votes yes.",
            false => "A pirate wants first to live, then gold, then to see others thrown overboard.",
        };
        let ties = match game.ties {
            Ties::Senior => "buys the most senior",
            Ties::Junior => "buys the most junior",
            Ties::Random => "chooses by lot; a share is then an expectation, and pirates vote on that",
            Ties::Cautious => "may buy any; a share is then what the pirate is sure of, and pirates vote on that",
        };
        page.say(format!("{mercy} Among equally cheap votes, a proposer {ties}."));
        if let Some(offer) = &game.offer {
            let shares = listed(page, offer.len(), |pirate| offer[pirate].to_string());
            page.say(format!("Pirate 1 offers {shares}, most senior first. How does the crew vote?"));
        }
    }

    fn result(&self, page: &mut Page) {
        match &self.game().offer {
            Some(offer) => {
                self.tell_vote(page, offer);
                page.heading("With best play");
                page.say(self.outcome(page));
            }
            None => page.headline(self.outcome(page)),
        }
        self.tell_shares(page);
        self.tell_ties(page);
    }

    fn reasons(&self, page: &mut Page) {
        self.explain_induction(page);
    }

    fn picture(&self) -> Picture {
        picture::draw(self)
    }
}

impl Checked<Split> {
    fn outcome(&self, page: &Page) -> String {
        let (shares, first) = (&self.claim().shares, self.proposer(self.facts().survivors));
        let keeps = format!("keeps {} of {}", spell(page, &shares[first - 1]), count_of(self.game().coins, "coin"));
        match first {
            1 => format!("Pirate 1, the most senior, {keeps}, and nobody goes overboard."),
            2 => format!("Pirate 1, the most senior, goes overboard. Pirate 2 then {keeps}."),
            _ => format!("The {} most senior pirates go overboard. Pirate {first} then {keeps}.", first - 1),
        }
    }

    /// A row for each pirate or, in a large crew, for each share.
    fn tell_shares(&self, page: &mut Page) {
        let shares = &self.claim().shares;
        let name = match self.game().ties {
            Ties::Senior | Ties::Junior => "Coins",
            Ties::Random => "Expected coins",
            Ties::Cautious => "Coins for sure",
        };
        let cell = |page: &Page, share: &Option<Number>| share.as_ref().map_or("overboard".into(), |it| page.both(it));
        if page.shows_all(shares.len(), MOST_ROWS) {
            let row = |pirate: usize| vec![(pirate + 1).to_string(), cell(page, &shares[pirate])];
            return page.grid(Grid::new(["Pirate", name]).rows(page.pick(shares.len(), MOST_ROWS), row));
        }
        let mut holders = BTreeMap::<_, Vec<usize>>::new();
        (1..).zip(shares).for_each(|(pirate, share)| holders.entry(share).or_default().push(pirate));
        let holders: Vec<_> = holders.into_iter().rev().collect();
        let grid = Grid::new([name, "How many", "Pirates"]).words_in(2);
        page.grid(grid.rows(page.pick(holders.len(), MOST_ROWS), |index| {
            let (share, pirates) = &holders[index];
            vec![cell(page, share), pirates.len().to_string(), runs(page, pirates)]
        }));
    }

    fn tell_ties(&self, page: &mut Page) {
        let (facts, ties) = (self.facts(), self.game().ties);
        let (crew, first) = (facts.survivors, self.proposer(facts.survivors));
        let Round { cutoff, chosen, tied, .. } = facts.rounds[crew - 1];
        if !self.claim().unique {
            let prices = self.facts_of(crew).prices;
            let equals: Vec<usize> = (first..).zip(prices).filter(|it| it.1 == cutoff).map(|it| it.0).collect();
            let shown = match ties {
                Ties::Senior | Ties::Junior => format!("The split above favours the most {ties}"),
                Ties::Random => "The shares above are the averages over all those offers".into(),
                Ties::Cautious => {
                    "None of them is sure to be paid, so the shares above do not add up to all the coins".into()
                }
            };
            return page.say(format!(
                "The best offer is not unique: pirate {first} needs {chosen} of the {tied} votes that cost {}, \
                 and may as well buy any. They are those of pirates {}. {shown}.",
                count_of(cutoff, "coin"),
                runs(page, &equals)
            ));
        }
        let had_choice = |&index: &usize| self.evidence().keeps[index].is_some() && !facts.rounds[index].is_unique();
        if let Some(index) = (0..crew).rfind(had_choice) {
            page.say(format!(
                "No other offer is as good for pirate {first}. But with {} aboard the best offer is not unique, so \
                 another tie rule than \"{ties}\" may give another split.",
                index + 1
            ));
        }
    }
}
