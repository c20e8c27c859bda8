//! Pieces of the tables and sentences that all pages about trees share.

use super::named::{MOST_ACTIONS, MOST_PLAYERS, MOST_SETS, NamedTree};
use crate::kernel::game::tree::Move;
use crate::kernel::number::Number;
use crate::report::grid::{Cell, Grid, Mark};
use crate::report::mixes::support;
use crate::report::naming;
use crate::report::page::Page;
use crate::report::wording::{short_list, short_rows};

pub type Cells = Vec<Cell>;

/// A row for each of a set's actions. If they are too many, there are gaps among those that are not played.
pub fn action_rows(page: &Page, mix: &[Number], row: impl Fn(usize) -> Cells) -> Vec<Cells> {
    let picked = match mix.iter().filter(|probability| probability.is_positive()).count() {
        0..=MOST_ACTIONS => page.pick_with(mix.len(), MOST_ACTIONS, |action| mix[action].is_positive()),
        _ => page.pick(mix.len(), MOST_ACTIONS),
    };
    short_rows(picked, row)
}

/// The action, underlined if it is played.
pub fn action_cell(view: &NamedTree, set: usize, action: usize) -> Cell {
    Cell::marked(Mark::Underlined.when(view.mix(set)[action].is_positive()), view.action(Move { set, action }))
}

/// "3, -1"
pub fn payoff_list(page: &Page, payoffs: &[Number]) -> String {
    short_list(page.pick(payoffs.len(), MOST_PLAYERS), |player| page.exact(&payoffs[player])).join(", ")
}

/// "bet", or "1/3 bet + 2/3 check".
pub fn mixture(view: &NamedTree, page: &Page, set: usize) -> String {
    let mix = view.mix(set);
    let played = support(mix);
    let term = |index: usize| {
        let (action, name) = (played[index], view.action(Move { set, action: played[index] }));
        let is_number = name.starts_with(|letter: char| letter.is_ascii_digit() || letter == '-');
        match played.len() {
            1 => name,
            _ if is_number => format!("{} \"{name}\"", page.exact(&mix[action])),
            _ => format!("{} {name}", page.exact(&mix[action])),
        }
    };
    // An audit's claim may give no mix where the player's own moves never lead.
    if played.is_empty() { "any".into() } else { short_list(page.pick(played.len(), MOST_ACTIONS), term).join(" + ") }
}

/// "((bet, check), call)", if that is short: each player's moves in the order of her information sets.
pub fn named(view: &NamedTree) -> Option<String> {
    naming::profile(view.tree.players.len(), |page, player| {
        let sets = Vec::from_iter(view.tree.sets_of(player).take(MOST_SETS + 1).map(|(set, _)| set));
        match &short_list(page.pick(sets.len(), MOST_SETS), |at| mixture(view, page, sets[at]))[..] {
            [] => None,
            [only] => Some(only.clone()),
            all => Some(format!("({})", all.join(", "))),
        }
    })
}

/// What each player does at each of her information sets.
pub fn show_play(view: &NamedTree, page: &mut Page) {
    let grid = Grid::new(["Player", "Information set", "Plays"]).words_in(1).words_in(2);
    page.grid(grid.groups(page.pick(view.tree.players.len(), MOST_PLAYERS), |player| {
        let sets: Vec<usize> = view.tree.sets_of(player).map(|(set, _)| set).collect();
        let row = |index: usize| vec![view.set(sets[index]), mixture(view, page, sets[index])];
        (vec![view.player(player)], short_rows(page.pick(sets.len(), MOST_SETS), row))
    }));
}
