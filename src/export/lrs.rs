//! The input of lrsnash.

use super::common::{joined, names};
use crate::kernel::game::table::Table;

pub fn write(table: &Table, losses: &mut Vec<String>) -> String {
    let (rows, columns) = (table.shape[0], table.shape[1]);
    let row = |player, row| joined((0..columns).map(|column| table.payoff(player, row * columns + column)), " ");
    let [first, second] = [0, 1].map(|player| joined((0..rows).map(|index| row(player, index)), "\n"));
    if names(table).any(|name| !name.is_empty()) {
        losses.push("lrsnash's format has no place for the title and the names.".into());
    }
    // With one row, even gaps would make the file look like a plain table with empty lines.
    let gap = if rows == 1 { "\n" } else { "" };
    format!("{rows} {columns}\n\n{first}\n\n{gap}{second}\n")
}
