//! What the two lists of a tree's equilibria share.

use super::named::{MOST_SETS, NamedTree};
use super::rows::{named, payoff_list, show_play};
use super::solved::Solved;
use super::{game, indifference, picture};
use crate::kernel::check::tree::Facts;
use crate::kernel::error::Result;
use crate::kernel::game::tree::{Sequences, Tree};
use crate::kernel::proof::table;
use crate::report::naming;
use crate::report::page::Page;
use crate::report::picture::Picture;

const MOST_EQUILIBRIA: usize = 24;

pub struct List<'a> {
    pub tree: &'a Tree,
    pub facts: &'a Facts,
    pub entries: &'a [table::Claim],
}

impl<'a> List<'a> {
    pub fn view(&self, entry: usize) -> NamedTree<'a> {
        NamedTree::playing(self.tree, &self.facts.sequences, &self.entries[entry].strategies)
    }

    pub fn solved(&self, is_subgame_perfect: impl Fn(usize) -> bool) -> Vec<Solved<'a>> {
        let solved = |(index, entry): (usize, &'a table::Claim)| Solved {
            view: self.view(index),
            facts: self.facts,
            payoffs: &entry.payoffs,
            profile: &entry.strategies,
            subgame_perfect: is_subgame_perfect(index),
            trembles: None,
        };
        self.entries.iter().enumerate().map(solved).collect()
    }

    /// Each equilibrium with its payoffs and its moves. `remark` may add a few words to its heading.
    pub fn show(&self, page: &mut Page, remark: impl Fn(usize) -> &'static str) {
        let names = NamedTree::of(self.tree);
        if self.facts.constant_sum.is_some() {
            let value = page.in_full(&self.entries[0].payoffs[0]);
            page.say(format!("The value of the game to {} is {value}.", names.player(0)));
        }
        game::note_rounding(self.tree, page);
        let most = if self.tree.sets.len() > MOST_SETS { MOST_EQUILIBRIA / 4 } else { MOST_EQUILIBRIA };
        for entry in page.pick(self.entries.len(), most) {
            let Some(entry) = entry else {
                page.say("More equilibria are left out here.");
                continue;
            };
            let paid = payoff_list(page, &self.entries[entry].payoffs);
            page.heading(format!("Equilibrium {}, with payoffs ({paid}){}", entry + 1, remark(entry)));
            show_play(&self.view(entry), page);
        }
    }

    /// For a headline, after the count.
    pub fn names(&self) -> String {
        naming::listed(self.entries.len(), |entry| named(&self.view(entry)))
    }

    pub fn working(&self, page: &mut Page) -> Result<()> {
        indifference::show(self.tree, self.entries.len(), |entry| self.view(entry), page)
    }

    /// Draws one equilibrium.
    pub fn picture(&self, entry: usize) -> Picture {
        let picture = picture::draw(&self.view(entry));
        Picture { caption: format!("Equilibrium {}. {}", entry + 1, picture.caption), ..picture }
    }
}

/// "1 Nash equilibrium", "3 Nash equilibria".
pub fn counted(count: usize, kind: &str) -> String {
    format!("{count} {kind} equilibri{}", if count == 1 { "um" } else { "a" })
}

/// Whether a player moves twice on some play, so that her own strategy can avoid one of her information sets.
pub fn moves_twice(tree: &Tree, sequences: &Sequences) -> bool {
    (0..tree.sets.len()).any(|set| tree.sets[set].mover().is_some() && sequences.parent(set) > 0)
}
