//! Pieces of the tables and sentences that all pages about trees share.

use super::{MOST_ACTIONS, MOST_PLAYERS, View};
use crate::kernel::game::tree::Move;
use crate::kernel::number::Number;
use crate::report::page::GAP;
use crate::report::{Cell, Grid, Mark, Page, short_list};

pub type Cells = Vec<Cell>;

/// A row for each of a set's actions. If they are too many, there are gaps among those that are not played.
pub fn action_rows(page: &Page, mix: &[Number], row: impl Fn(usize) -> Cells) -> Vec<Cells> {
    let picked = match mix.iter().filter(|probability| probability.is_positive()).count() {
        0..=MOST_ACTIONS => page.pick_with(mix.len(), MOST_ACTIONS, |action| mix[action].is_positive()),
        _ => page.pick(mix.len(), MOST_ACTIONS),
    };
    picked.into_iter().map(|action| action.map_or_else(|| vec![GAP.into()], &row)).collect()
}

/// Adds a group of rows for each picked index. The cells that a group shares stand in its first row only.
pub fn grouped(mut grid: Grid, picked: Vec<Option<usize>>, group: impl Fn(usize) -> (Vec<String>, Vec<Cells>)) -> Grid {
    for index in picked {
        let Some((mut shared, rows)) = index.map(&group) else {
            grid.row(vec![GAP.into()]);
            continue;
        };
        for row in rows {
            grid.marked_row(shared.iter_mut().map(|text| std::mem::take(text).into()).chain(row).collect());
        }
    }
    grid
}

/// The action, underlined if it is played.
pub fn action_cell(view: &View, set: usize, action: usize) -> Cell {
    Cell::marked(Mark::Underlined.when(view.mix(set)[action].is_positive()), view.action(Move { set, action }))
}

/// "3, -1"
pub fn payoff_list(page: &Page, payoffs: &[Number]) -> String {
    short_list(page.pick(payoffs.len(), MOST_PLAYERS), |player| page.exact(&payoffs[player])).join(", ")
}

/// "bet", or "1/3 bet + 2/3 check".
pub fn mixture(view: &View, page: &Page, set: usize) -> String {
    let mix = view.mix(set);
    let played: Vec<usize> = (0..mix.len()).filter(|&action| mix[action].is_positive()).collect();
    let term = |index: usize| {
        let (action, name) = (played[index], view.action(Move { set, action: played[index] }));
        let is_number = name.starts_with(|letter: char| letter.is_ascii_digit() || letter == '-');
        match played.len() {
            1 => name,
            _ if is_number => format!("{} \"{name}\"", page.exact(&mix[action])),
            _ => format!("{} {name}", page.exact(&mix[action])),
        }
    };
    short_list(page.pick(played.len(), MOST_ACTIONS), term).join(" + ")
}

/// A number as a factor of a product.
pub fn factor(page: &Page, number: &Number) -> String {
    if number.is_negative() { format!("({})", page.exact(number)) } else { page.exact(number) }
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
