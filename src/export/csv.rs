//! A table as a spreadsheet opens it, and as our reader takes it back without a flag.

use super::common::{is_zero_sum, joined, names};
use crate::import::delimited::AS_WRITTEN;
use crate::import::table::names::{CORNER, needs_guard};
use crate::import::{ReadOptions, read_game};
use crate::kernel::error::{Error, Result, quote};
use crate::kernel::game::table::Table;
use crate::kernel::game::{Game, Rules};
use crate::kernel::number::Number;

/// Some tables are in doubt in their plainest form, so each form is read back until one gives the same table.
pub fn write(table: &Table, losses: &mut Vec<String>) -> Result<String> {
    let bare = Table { title: String::new(), players: Vec::new(), labels: Vec::new(), ..table.clone() };
    let untitled = Table { title: String::new(), ..table.clone() };
    let unnamed = Table { players: Vec::new(), ..untitled.clone() };
    let mut closest: Option<(Vec<&str>, String)> = None;
    for (shown, is_explicit) in [(table, false), (table, true), (&untitled, true), (&unnamed, true), (&bare, true)] {
        let text = sheet(shown, is_explicit);
        let Ok(Game::Table(back)) = read_game(&text, &ReadOptions::default()) else { continue };
        let lost: Vec<&str> =
            names(table).zip(names(&back)).filter(|(name, back)| name != back).map(|it| it.0).collect();
        if bare.difference(&Table { players: Vec::new(), labels: Vec::new(), ..back }).is_some() {
            continue;
        }
        if lost.is_empty() {
            return Ok(text);
        }
        closest = closest.filter(|(fewest, _)| fewest.len() <= lost.len()).or(Some((lost, text)));
    }
    let (lost, text) =
        closest.ok_or_else(|| Error::Unsupported("this table has no safe form in CSV: write it as json".into()))?;
    let example = lost.iter().find(|name| !name.is_empty()).map_or("an empty one".into(), |name| quote(name));
    losses.push(format!("CSV cannot hold every name as it is, such as {example}; json can."));
    Ok(text)
}

/// The explicit form has a first line that rules out every other reading, and labels even where they are empty.
fn sheet(table: &Table, is_explicit: bool) -> String {
    let (rows, columns, is_zero_sum) = (table.shape[0], table.shape[1], is_zero_sum(table));
    let has_players = table.players.iter().any(|name| !name.is_empty());
    let [has_rows, has_columns] = [0, 1].map(|player| {
        is_explicit || has_players || (0..table.shape[player]).any(|index| table.label(player, index).is_some())
    });
    let label = |player: usize, index: usize| match table.label(player, index) {
        Some(label) => field(label),
        // A reader drops the empty cells at the end of a row, and this stands for one.
        None => "'".into(),
    };
    let mut lines = Vec::from_iter(is_explicit.then(|| AS_WRITTEN.to_owned()));
    if !table.title.is_empty() {
        lines.push(field(&table.title));
    }
    if has_columns {
        let corner = match has_players {
            true => field(&table.players.join("\\")),
            false => if is_explicit { CORNER } else { "" }.into(),
        };
        lines
            .push(joined(has_rows.then_some(corner).into_iter().chain((0..columns).map(|index| label(1, index))), ","));
    }
    for row in 0..rows {
        let cell = |cell: usize| match is_zero_sum {
            true => number(&table.payoffs[0][cell]),
            false => format!("\"({}, {})\"", table.payoff(0, cell), table.payoff(1, cell)),
        };
        lines.push(joined(
            has_rows.then(|| label(0, row)).into_iter().chain((row * columns..).take(columns).map(cell)),
            ",",
        ));
    }
    lines.join("\n") + "\n"
}

/// A decimal where there is a short one, as a spreadsheet would take `1/2` for a date.
fn number(number: &Number) -> String {
    const PLACES: usize = 6;
    let scale = 10_i64.pow(PLACES as u32);
    match number.as_small() {
        Some((numer, denom)) if denom > 1 && scale % denom == 0 => {
            let (sign, size) = (if numer < 0 { "-" } else { "" }, numer.unsigned_abs());
            let places = size % denom.unsigned_abs() * (scale / denom).unsigned_abs();
            format!("{sign}{}.{places:0PLACES$}", size / denom.unsigned_abs()).trim_end_matches('0').into()
        }
        _ => number.to_string(),
    }
}

/// An apostrophe keeps a spreadsheet from running the text as a formula.
fn field(text: &str) -> String {
    let text = if needs_guard(text) { format!("'{text}") } else { text.into() };
    let is_plain = text.chars().all(|letter| letter.is_alphanumeric() || " '\\_-.=+@".contains(letter));
    if is_plain { text } else { format!("\"{}\"", text.replace('"', "\"\"")) }
}
