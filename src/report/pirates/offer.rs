//! How each pirate votes on a given offer, and why.

use std::cmp::Ordering;

use super::crew::MOST_ROWS;
use crate::kernel::argument::Split;
use crate::kernel::number::Number;
use crate::kernel::verified::Checked;
use crate::report::grid::Grid;
use crate::report::page::Page;

impl Checked<Split> {
    pub(super) fn tell_vote(&self, page: &mut Page, offer: &[u64]) {
        let (game, votes) = (self.game(), &self.claim().votes);
        let (ayes, passes) = (votes.iter().filter(|&&yes| yes).count(), game.is_carried_by(votes));
        page.headline(format!(
            "The offer {} {ayes} to {}, with {} needed.",
            if passes { "passes" } else { "fails" },
            votes.len() - ayes,
            game.votes_needed(game.count)
        ));

        let otherwise = [vec![None], self.facts_of(self.count() - 1).shares].concat();
        let grid = Grid::new(["Pirate", "Offered", "If it fails", "Vote", "Why"]).words_in(3).words_in(4);
        page.grid(grid.rows(page.pick(offer.len(), MOST_ROWS), |pirate| {
            let (offered, share) = (Number::from(offer[pirate]), &otherwise[pirate]);
            let why = match share.as_ref().map(|share| offered.cmp(share)) {
                None => "wants to live",
                Some(Ordering::Greater) => "gains by it",
                Some(Ordering::Less) => "loses by it",
                Some(Ordering::Equal) if game.merciful => "loses nothing, and is merciful",
                Some(Ordering::Equal) => "gains nothing, and is bloodthirsty",
            };
            let share = share.as_ref().map_or("overboard".into(), |share| page.both(share));
            let vote = if votes[pirate] { "yes" } else { "no" };
            vec![(pirate + 1).to_string(), offered.to_string(), share, vote.into(), why.into()]
        }));

        page.say(match self.evidence().keeps[self.count() - 1] {
            None => "The proposer could do no better: no offer passes.".into(),
            Some(most) if !passes => format!("The proposer goes overboard, and could have lived and kept {most}."),
            Some(most) if most > offer[0] => format!("The proposer keeps {}, and could have kept {most}.", offer[0]),
            Some(most) => format!("The proposer could do no better: no offer that passes keeps more than {most}."),
        });
    }
}
