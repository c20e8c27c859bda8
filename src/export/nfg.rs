//! Gambit's strategic games, with a line of payoffs for each cell.

use super::common::joined;
use super::gambit::Strings;
use crate::kernel::game::table::Table;

pub fn write(table: &Table, losses: &mut Vec<String>) -> String {
    let (players, mut strings) = (0..table.shape.len(), Strings::default());
    let names: Vec<&str> = players.clone().map(|player| table.players.get(player).map_or("", String::as_str)).collect();
    let mut text = strings.header("NFG 1", &table.title, &names);
    let labels =
        |player: usize| (0..table.shape[player]).map(move |index| table.label(player, index).unwrap_or_default());
    let strategies = match table.answer_labels() {
        Some(_) => joined(players.clone().map(|player| strings.list(labels(player))), "\n  "),
        None => joined(&table.shape, " "),
    };
    text += &format!("\n{{ {strategies} }}\n\"\"\n\n");
    for position in 0..table.payoffs[0].len() {
        // In the file the first player's strategy changes fastest; in a table, the last player's.
        let (cell, _) =
            table.shape.iter().fold((0, position), |(cell, rest), count| (cell * count + rest % count, rest / count));
        text += &joined(players.clone().map(|player| table.payoff(player, cell)), " ");
        text.push('\n');
    }
    losses.extend(strings.loss());
    text
}
