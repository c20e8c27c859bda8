//! A game tree, told in the user's own labels.

mod game;
mod layout;
mod outline;
mod picture;
mod reasons;
mod script;

use std::borrow::Cow;

use super::page::GAP;
use super::{Grid, Page, Picture, Report, Script, count_of, join_and, short_list};
use crate::kernel::argument::TreeEquilibrium;
use crate::kernel::error::Result;
use crate::kernel::game::tree::Tree;
use crate::kernel::number::Number;
use crate::kernel::verified::Checked;

type Solved = Checked<TreeEquilibrium>;

const MOST_PLAYERS: usize = 6;
const MOST_SETS: usize = 20;
const MOST_ACTIONS: usize = 8;
const LONGEST_LABEL: usize = 80;

impl Report for Solved {
    fn title(&self) -> String {
        match self.game().title.trim() {
            "" => format!("A game tree of {}", count_of(self.game().nodes.len(), "node")),
            title => title.into(),
        }
    }

    fn game(&self, page: &mut Page) {
        game::describe(self, page);
    }

    fn result(&self, page: &mut Page) {
        let tree = self.game();
        page.headline(self.headline(page));
        if tree.chance_rounded {
            page.say(
                "The file's chances were rounded decimals. This answer is for the simple fractions that they round \
                 from (--round-chance).",
            );
        }
        for player in page.pick(tree.players.len(), MOST_PLAYERS).into_iter().flatten() {
            self.show_strategy(player, page);
        }
    }

    fn reasons(&self, page: &mut Page) {
        reasons::explain(self, page);
    }

    fn picture(&self) -> Picture {
        picture::draw(self)
    }

    fn script(&self) -> Result<Script> {
        script::write(self)
    }
}

impl Solved {
    fn headline(&self, page: &Page) -> String {
        let (tree, claim) = (self.game(), self.claim());
        let (first, payoff) = (player_name(tree, 0), page.in_full(&claim.payoffs[0]));
        if tree.players.len() == 1 {
            return format!("{first} can expect {payoff}, and no more.");
        }
        if self.facts().constant_sum.is_some() {
            let second = player_name(tree, 1);
            return format!("{first} can expect {payoff}, and {second} can hold {first} to that.");
        }
        let payoffs = short_list(page.pick(tree.players.len(), MOST_PLAYERS), |player| {
            format!("{} expects {}", player_name(tree, player), page.in_full(&claim.payoffs[player]))
        });
        let kind = if claim.subgame_perfect { "subgame-perfect equilibrium" } else { "equilibrium" };
        format!("In this {kind}, {}.", join_and(&payoffs))
    }

    fn show_strategy(&self, player: usize, page: &mut Page) {
        let tree = self.game();
        let sets = sets_of(tree, player);
        if sets.is_empty() {
            return;
        }
        page.heading(format!("The strategy of {}", player_name(tree, player)));
        let grid = Grid::new(["Information set", "Action", "Probability"]).words_in(1);
        page.grid(grouped(grid, page.pick(sets.len(), MOST_SETS), |index| {
            let (set, mix) = (sets[index], self.mix(sets[index]));
            let played: Vec<usize> = (0..mix.len()).filter(|&action| mix[action].is_positive()).collect();
            let row = |index: usize| vec![tree.sets[set].action_name(played[index]), page.both(&mix[played[index]])];
            (vec![tree.set_name(set)], action_rows(page, played.len(), row))
        }));
    }

    /// The probability of each action at an information set, of chance or of a player.
    fn mix(&self, set: usize) -> &[Number] {
        self.facts().sequences.mix(self.game(), &self.claim().strategies, set)
    }
}

/// The player's name, with her number if it is missing or another player has it too.
fn player_name(tree: &Tree, player: usize) -> String {
    let (name, number) = (clipped(tree.players[player].trim()), player + 1);
    if name.is_empty() {
        format!("Player {number}")
    } else if tree.players.iter().filter(|other| clipped(other.trim()) == name).count() > 1 {
        format!("{name} (player {number})")
    } else if name.bytes().all(|letter| letter.is_ascii_digit()) {
        format!("Player {name}")
    } else {
        name.into()
    }
}

/// The start of a label that is repeated often: whole, it could fill the square of the proof's length.
fn clipped(label: &str) -> Cow<'_, str> {
    label.char_indices().nth(LONGEST_LABEL).map_or(label.into(), |(end, _)| [&label[..end], GAP].concat().into())
}

fn mover_name(tree: &Tree, set: usize) -> String {
    tree.sets[set].mover().map_or_else(|| "Chance".into(), |player| player_name(tree, player))
}

fn sets_of(tree: &Tree, player: usize) -> Vec<usize> {
    tree.sets_of(player).map(|(set, _)| set).collect()
}

type Cells = Vec<String>;

/// A row for each of so many actions, with a gap if they are too many.
fn action_rows(page: &Page, actions: usize, row: impl Fn(usize) -> Cells) -> Vec<Cells> {
    let gap = || vec![GAP.into()];
    page.pick(actions, MOST_ACTIONS).into_iter().map(|action| action.map_or_else(gap, &row)).collect()
}

/// Adds a group of rows for each picked index. The cells that a group shares stand in its first row only.
fn grouped(mut grid: Grid, picked: Vec<Option<usize>>, group: impl Fn(usize) -> (Cells, Vec<Cells>)) -> Grid {
    for index in picked {
        let Some((mut shared, rows)) = index.map(&group) else {
            grid.row(vec![GAP.into()]);
            continue;
        };
        for row in rows {
            grid.row(shared.iter_mut().map(std::mem::take).chain(row).collect());
        }
    }
    grid
}
