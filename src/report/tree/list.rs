//! What the two lists of a tree's equilibria share.

use super::named::{MOST_PLAYERS, MOST_SETS, NamedTree};
use super::rows::{mixture, payoff_list};
use super::solved::Solved;
use super::{game, picture};
use crate::kernel::check::tree::Facts;
use crate::kernel::game::tree::{Sequences, Tree};
use crate::kernel::proof::table;
use crate::report::grid::Grid;
use crate::report::page::Page;
use crate::report::wording::short_rows;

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
        let players = page.pick(self.tree.players.len(), MOST_PLAYERS);
        let most = if self.tree.sets.len() > MOST_SETS { MOST_EQUILIBRIA / 4 } else { MOST_EQUILIBRIA };
        for entry in page.pick(self.entries.len(), most) {
            let Some(entry) = entry else {
                page.say("More equilibria are left out here.");
                continue;
            };
            let (view, paid) = (self.view(entry), payoff_list(page, &self.entries[entry].payoffs));
            page.heading(format!("Equilibrium {}: payoffs {paid}{}", entry + 1, remark(entry)));
            let grid = Grid::new(["Player", "Information set", "Plays"]).words_in(1).words_in(2);
            page.grid(grid.groups(players.clone(), |player| {
                let sets: Vec<usize> = self.tree.sets_of(player).map(|(set, _)| set).collect();
                let row = |index: usize| vec![names.set(sets[index]), mixture(&view, page, sets[index])];
                (vec![names.player(player)], short_rows(page.pick(sets.len(), MOST_SETS), row))
            }));
        }
    }

    /// Draws one equilibrium.
    pub fn figure(&self, entry: usize, page: &mut Page) {
        let mut picture = picture::draw(&self.view(entry));
        picture.caption = format!("Equilibrium {}. Thick branches are played.", entry + 1);
        page.figure(picture);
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
