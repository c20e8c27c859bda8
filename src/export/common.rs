//! What several writers need.

use crate::kernel::game::table::Table;

/// Whether the second player always loses what the first wins, so that one matrix says all.
pub fn is_zero_sum(table: &Table) -> bool {
    table.shape.len() == 2 && (0..table.payoffs[0].len()).all(|cell| -&*table.payoff(1, cell) == table.payoffs[0][cell])
}

/// The title, then each player's name and labels. Whatever has no name gets an empty one.
pub fn names(table: &Table) -> impl Iterator<Item = &str> {
    let of_player = move |(player, &count): (usize, &usize)| {
        let labels = (0..count).map(move |strategy| table.label(player, strategy).unwrap_or_default());
        [table.players.get(player).map_or("", String::as_str)].into_iter().chain(labels)
    };
    [table.title.as_str()].into_iter().chain(table.shape.iter().enumerate().flat_map(of_player))
}

pub fn joined<T: ToString>(items: impl IntoIterator<Item = T>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}
