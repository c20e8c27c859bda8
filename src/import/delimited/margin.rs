//! A table that is typed as a textbook prints it, with the row player's name in the margin beside one of her rows.

use crate::import::table::cell::{is_payoff, is_word};

/// Nobody aligns a longer table by hand.
const MOST_BYTES: usize = 20_000;

/// The same lines with tabs between their cells, if the text is such a table. Wide gaps part the cells, so that a name
/// such as `Player 1` is not taken for a label and a payoff.
pub fn with_tabs(text: &str) -> Option<String> {
    (text.len() <= MOST_BYTES && !text.contains(['\t', '"'])).then_some(())?;
    let cells = |line| str::split(line, "  ").map(str::trim).filter(|cell| !cell.is_empty()).collect::<Vec<_>>();
    let lines: Vec<(&str, Vec<&str>)> = text.trim_end().lines().map(|line| (line, cells(line))).collect();
    let header = lines.iter().position(|(_, cells)| cells.len() > 1)?;
    let (columns, rows) = (&lines[header].1, &lines[header + 1..]);
    let words_before = |(_, cells): &(&str, Vec<&str>)| {
        let (words, payoffs) = cells.split_at(cells.len().checked_sub(columns.len())?);
        let fits = words.iter().all(|cell| is_word(cell)) && payoffs.iter().all(|cell| is_payoff(cell));
        Some(words.len()).filter(|count| fits && (1..=2).contains(count))
    };
    let words = rows.iter().map(words_before).sum::<Option<usize>>()?;
    (rows.len() > 1 && words == rows.len() + 1 && columns.iter().all(|cell| is_word(cell))).then_some(())?;
    let with_tabs = |(at, (line, cells)): (usize, &(&str, Vec<&str>))| {
        let indent = if at < header { 2 * usize::from(line.starts_with(' ')) } else { columns.len() + 2 - cells.len() };
        "\t".repeat(indent) + &cells.join("\t") + "\n"
    };
    Some(lines.iter().enumerate().map(with_tabs).collect())
}
