//! The argument, crew by crew.

use std::collections::BTreeMap;

use super::crew::{MOST_ROWS, MOST_TERMS, runs, spell};
use crate::kernel::argument::Split;
use crate::kernel::check::pirates::{Facts, Round};
use crate::kernel::game::pirates::Ties;
use crate::kernel::verified::Checked;
use crate::report::grid::Grid;
use crate::report::page::Page;
use crate::report::wording::{count_of, join_and, short_list};

/// Crews that are worked through in a game too large to show whole.
const FIRST_CREWS: usize = 8;
/// The splits of all crews fill a triangle, so even a full derivation has to stop somewhere.
const MOST_CREWS: usize = 500;

impl Checked<Split> {
    pub(super) fn explain_induction(&self, page: &mut Page) {
        let price = match (self.game().merciful, self.game().ties) {
            (false, Ties::Random) => "the least whole number of coins above that pirate's expected share",
            (true, Ties::Random) => "that pirate's expected share, rounded up to whole coins",
            (false, _) => "one coin more than that pirate's share",
            (true, _) => "just that pirate's share",
        };
        page.heading("What a vote costs");
        page.say(format!(
            "A pirate compares an offer with what happens if it fails, which is the outcome for a crew of one less. \
             One who would go overboard then votes yes for nothing, as the proposer does. Any other vote costs {price} \
             in the smaller crew. So the best offer buys the cheapest votes that are enough, pays nobody else, and \
             keeps the rest. If even those cost more than there is, no offer passes."
        ));

        let count = self.count();
        let shown = if page.shows_all(count, MOST_TERMS) { count.min(MOST_CREWS) } else { FIRST_CREWS };
        let crews: Vec<Facts> = (1..=shown).map(|crew| self.facts_of(crew)).collect();
        page.heading(if shown == count { "Crew by crew".into() } else { format!("The first {shown} crews") });
        page.list(crews.iter().map(|facts| self.step(page, facts)).collect());
        self.tabulate_splits(page, &crews);
        if shown < count {
            self.tabulate_rounds(page);
            self.tabulate_last_prices(page);
        }
    }

    fn step(&self, page: &Page, facts: &Facts) -> String {
        let (crew, coins) = (facts.rounds.len(), self.game().coins);
        let (proposer, needed) = (self.proposer(crew), self.game().votes_needed(crew as u64));
        let opening = format!("With {crew} aboard, pirate {proposer} needs {}", count_of(needed, "vote"));
        if needed == 1 {
            return format!("{opening}, so buys none and keeps {coins}.");
        }
        let prices =
            join_and(&short_list(page.pick(crew - 1, MOST_TERMS), |voter| facts.prices[voter + 1].to_string()));
        let round @ Round { cutoff, chosen, tied, cost } = facts.rounds[crew - 1];
        let market = match (crew, needed - 1) {
            (2, _) => format!("The other's vote costs {cost}"),
            (_, 1) => format!("The others' votes cost {prices}. The cheapest costs {cost}"),
            (_, wanted) => format!("The others' votes cost {prices}. The {wanted} cheapest cost {cost} in all"),
        };
        let end = match self.evidence().keeps[crew - 1] {
            None => format!("more than the whole {coins}, so pirate {proposer} goes overboard."),
            Some(keeps) if round.is_unique() => format!("which leaves {keeps}."),
            Some(keeps) => {
                format!("which leaves {keeps}. Of the {tied} votes that cost {cutoff}, any {chosen} would do.")
            }
        };
        format!("{opening}, so must buy {}. {market}, {end}", needed - 1)
    }

    fn tabulate_splits(&self, page: &mut Page, crews: &[Facts]) {
        let overboard = crews.iter().any(|facts| facts.shares[0].is_none());
        let key = if overboard { " X marks one who goes overboard." } else { "" };
        page.say(format!("These are the splits, with a column for each pirate.{key}"));
        let pirates = (self.proposer(crews.len())..=self.count()).map(|pirate| format!("P{pirate}"));
        let mut grid = Grid::new(["Aboard".into()].into_iter().chain(pirates));
        for (crew, facts) in (1..).zip(crews) {
            let gone = vec![String::new(); crews.len() - crew];
            let shares = facts.shares.iter().map(|share| spell(page, share));
            grid.row([crew.to_string()].into_iter().chain(gone).chain(shares).collect());
        }
        page.grid(grid);
    }

    fn tabulate_rounds(&self, page: &mut Page) {
        let keeps = &self.evidence().keeps;
        page.heading(format!("All {} crews", self.count()));
        page.say(
            "Each step is settled by a cut-off price. The proposer needs every vote below it, some of those at it, and \
             none above it, so no other choice of votes costs less.",
        );
        let grid = Grid::new(["Aboard", "Votes to buy", "Cut-off", "Needed at it", "Cost", "Proposer keeps"]);
        page.grid(grid.rows(page.pick(keeps.len(), MOST_ROWS), |index| {
            let Round { cutoff, chosen, tied, cost } = self.facts().rounds[index];
            let wanted = self.game().votes_needed(index as u64 + 1) - 1;
            let at_cutoff = if wanted == 0 { "none".into() } else { format!("{chosen} of {tied}") };
            let keeps = keeps[index].map_or("overboard".into(), |keeps| keeps.to_string());
            vec![(index + 1).to_string(), wanted.to_string(), cutoff.to_string(), at_cutoff, cost.to_string(), keeps]
        }));
        let living: Vec<usize> = (1..=keeps.len()).filter(|crew| keeps[crew - 1].is_some()).collect();
        page.say(match living.len() == keeps.len() {
            true => "The proposer of every crew lives.".into(),
            false => format!("The proposer lives only in crews of {}.", runs(page, &living)),
        });
    }

    /// The votes that the proposer of the standing offer could buy.
    fn tabulate_last_prices(&self, page: &mut Page) {
        let crew = self.facts().survivors;
        let Round { cutoff, chosen, cost, .. } = self.facts().rounds[crew - 1];
        if self.game().votes_needed(crew as u64) == 1 {
            return;
        }
        let mut voters = BTreeMap::<u64, u64>::new();
        self.facts_of(crew).prices[1..].iter().for_each(|&price| *voters.entry(price).or_default() += 1);
        let voters: Vec<_> = voters.into_iter().collect();
        page.heading("The offer that stands");
        page.say(format!("With {crew} aboard, pirate {} finds these votes for sale:", self.proposer(crew)));
        page.grid(Grid::new(["Price", "Votes", "Needed"]).rows(page.pick(voters.len(), MOST_ROWS), |index| {
            let (price, votes) = voters[index];
            let needed = if price == cutoff { chosen } else { votes * u64::from(price < cutoff) };
            [price, votes, needed].map(|number| number.to_string()).into()
        }));
        let keeps = spell(page, &self.claim().shares[self.count() - crew]);
        page.say(format!("Those that are needed cost {cost} in all, which leaves {keeps}."));
    }
}
