//! What the two lists of a tree's equilibria share.

use super::equilibrium::Solved;
use super::rows::{Cells, grouped, mixture, payoff_list};
use super::{MOST_PLAYERS, MOST_SETS, View, game, picture};
use crate::kernel::check::tree::Facts;
use crate::kernel::game::tree::Tree;
use crate::kernel::proof::table;
use crate::report::page::GAP;
use crate::report::{Grid, Page, join_and, short_list};

const MOST_EQUILIBRIA: usize = 24;

pub struct List<'a> {
    pub tree: &'a Tree,
    pub facts: &'a Facts,
    pub entries: &'a [table::Claim],
}

impl<'a> List<'a> {
    pub fn view(&self, entry: usize) -> View<'a> {
        View::playing(self.tree, &self.facts.sequences, &self.entries[entry].strategies)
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
        let names = View::of(self.tree);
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
            page.grid(grouped(grid, players.clone(), |player| {
                let sets: Vec<usize> = self.tree.sets_of(player).map(|(set, _)| set).collect();
                let row = |index: Option<usize>| -> Cells {
                    let cells = |set: usize| vec![names.set(set).into(), mixture(&view, page, set).into()];
                    index.map_or_else(|| vec![GAP.into()], |index| cells(sets[index]))
                };
                (vec![names.player(player)], page.pick(sets.len(), MOST_SETS).into_iter().map(row).collect())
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

/// "equilibrium 3" or "equilibria 1, 2 and 5".
pub fn numbered(page: &Page, entries: &[usize]) -> String {
    let numbers = short_list(page.pick(entries.len(), 12), |index| (entries[index] + 1).to_string());
    format!("equilibri{} {}", if entries.len() == 1 { "um" } else { "a" }, join_and(&numbers))
}

/// "1 Nash equilibrium", "3 Nash equilibria".
pub fn counted(count: usize, kind: &str) -> String {
    format!("{count} {kind} equilibri{}", if count == 1 { "um" } else { "a" })
}
