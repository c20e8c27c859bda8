//! Grids that hold both players' payoffs, one number to a cell: the signs of one, and the game that it is.

use super::Layout;
use super::grid::Grid;
use crate::kernel::error::{Error, Result, invalid, quote, require};
use crate::kernel::game::table::Table;

/// Refuses a grid that would be a different game if it were two players' tables, and looks as if it might be.
pub fn refuse_doubt(grid: &Grid) -> Result<()> {
    let (rows, columns) = (grid.rows(), grid.columns);
    let ask = |sign: &str, others: &[&str]| {
        let what = if grid.payoffs.len() == 1 { "zero-sum table" } else { "table of pairs" };
        let others = if grid.payoffs.len() == 1 { others.join(", or ") } else { "several games (keep one)".into() };
        invalid!("{sign}: this could be {others}, or one {rows} × {columns} {what} (--layout one-table)")
    };
    const STACKED: &str = "two matrices, the row player's above the column player's (--layout stacked)";
    const SIDE_BY_SIDE: &str = "two matrices, the row player's left of the column player's (--layout side-by-side)";
    const PAIRED_COLUMNS: &str = "pairs with a cell for each payoff (--layout paired-columns)";
    const PAIRED_ROWS: &str = "pairs with a row for each player's payoffs (--layout paired-rows)";

    if let Some(&height) = grid.breaks.first().filter(|&&height| height > 1 && rows.is_multiple_of(height)) {
        let is_even = grid.breaks.iter().copied().eq((height..rows).step_by(height));
        let sign = "a gap parts the rows into equal blocks";
        require!(!is_even || !grid.row_labels.is_empty(), grid.at_row(height, ask(sign, &[STACKED])));
    }
    let labels = &grid.row_labels;
    require!(!come_twice(labels), grid.at_row(rows / 2, ask("the rows' labels start again", &[STACKED])));
    if grid.payoffs.len() == 2 {
        return Ok(());
    }
    require!(!span_pairs(labels), grid.at_row(1, ask("each label stands for two rows", &[PAIRED_ROWS])));
    let labels = &grid.column_labels;
    // With four columns, the two ways cannot be told apart.
    let ways = |likelier: &'static str| if columns == 4 { vec![PAIRED_COLUMNS, SIDE_BY_SIDE] } else { vec![likelier] };
    let sign = "each heading stands above two columns";
    require!(!span_pairs(labels), grid.at_column(1, ask(sign, &ways(PAIRED_COLUMNS))));
    let alternate = columns > 3
        && columns.is_multiple_of(2)
        && labels.len() == columns
        && labels.chunks(2).all(|it| it == &labels[..2]);
    let sign = "the headings start again";
    require!(!alternate || labels[0] == labels[1], grid.at_column(2, ask(sign, &ways(PAIRED_COLUMNS))));
    require!(!come_twice(labels), grid.at_column(columns / 2, ask(sign, &[SIDE_BY_SIDE])));

    let sign = "wider gaps part the columns into groups";
    require!(!has_wide_gaps(grid, |gap| gap % 2 == 1), grid.at_column(2, ask(sign, &ways(PAIRED_COLUMNS))));
    require!(
        !has_wide_gaps(grid, |gap| gap + 1 == columns / 2),
        grid.at_column(columns / 2, ask(sign, &[SIDE_BY_SIDE]))
    );
    Ok(())
}

/// `C, D, C, D`
fn come_twice(labels: &[String]) -> bool {
    let (first, second) = labels.split_at(labels.len() / 2);
    first == second && first.windows(2).any(|two| two[0] != two[1])
}

/// `C, C, D, D`, or with every second label empty, or `C P1, C P2, D P1, D P2`.
fn span_pairs(labels: &[String]) -> bool {
    let names: Option<Vec<&str>> = labels.chunks(2).map(shared_name).collect();
    names.is_some_and(|names| names.len() > 1 && names.iter().all(|name| !name.is_empty()) && names[0] != names[1])
}

/// The strategy that two neighbouring labels both stand for.
fn shared_name(pair: &[String]) -> Option<&str> {
    const PLAYERS: [[&str; 2]; 5] =
        [["p1", "p2"], ["player 1", "player 2"], ["row", "col"], ["row", "column"], ["u1", "u2"]];
    fn without<'a>(label: &'a str, player: &str) -> Option<&'a str> {
        let is_mark = |letter: char| !letter.is_alphanumeric();
        let label = label.trim_matches(is_mark);
        let (name, end) = label.split_at_checked(label.len().checked_sub(player.len())?)?;
        let (start, rest) = label.split_at_checked(player.len())?;
        let name = [(end, name), (start, rest)].into_iter().find(|(tag, _)| tag.eq_ignore_ascii_case(player))?.1;
        Some(name.trim_matches(is_mark))
    }
    match pair {
        [first, second] if second.is_empty() || first == second => Some(first),
        [first, second] if first.is_empty() => Some(second),
        [first, second] => {
            PLAYERS.iter().find_map(|[one, two]| without(first, one).filter(|&name| without(second, two) == Some(name)))
        }
        _ => None,
    }
}

/// Whether, in a table that was typed, just these gaps between payoffs are wider than all the others.
fn has_wide_gaps(grid: &Grid, is_wide: impl Fn(usize) -> bool) -> bool {
    let separator = char::from(grid.sheet.separator);
    if !" ,;".contains(separator) || grid.columns < 4 || grid.columns % 2 == 1 || !grid.column_labels.is_empty() {
        return false;
    }
    let (mut narrow, mut wide, mut is_padded) = (0, usize::MAX, [true; 2]);
    for &offset in &grid.offsets {
        let line = grid.sheet.text[offset..].split(['\n', '\r']).next().unwrap_or_default();
        let span = |word: &str| {
            let start = crate::import::source::offset_in(line, word);
            [start, start + word.len()]
        };
        let spans: Vec<[usize; 2]> =
            line.split(separator).map(str::trim).filter(|it| !it.is_empty()).map(span).collect();
        let spans = &spans[spans.len().saturating_sub(grid.columns)..];
        for (gap, two) in spans.windows(2).enumerate() {
            let width = two[1][0] - two[0][1];
            (narrow, wide) = if is_wide(gap) { (narrow, wide.min(width)) } else { (narrow.max(width), wide) };
            // Cells that are padded to one width leave uneven gaps by chance.
            for side in 0..2 {
                is_padded[side] &= two[1][side] - two[0][side] == spans[1][side] - spans[0][side];
            }
        }
        if wide <= narrow {
            return false;
        }
    }
    is_padded == [false; 2]
}

/// The game in which the grid's cells are dealt out to the two players.
pub fn arrange(grid: Grid, layout: Layout) -> Result<(Table, &'static str)> {
    let (rows, columns) = (grid.rows(), grid.columns);
    let (by_rows, paired, note) = match layout {
        Layout::Stacked | Layout::OneTable => {
            (true, false, "the upper matrix is the row player's, and both go by the same rows")
        }
        Layout::SideBySide => (false, false, "the left matrix is the row player's"),
        Layout::PairedColumns => (false, true, "each pair takes two cells, the row player's on the left"),
        Layout::PairedRows => (true, true, "each pair takes two rows, the row player's above"),
    };
    let (count, things) = if by_rows { (rows, "rows") } else { (columns, "columns") };
    require!(count % 2 == 0, invalid!("the {count} {things} of payoffs cannot be shared between two players"));
    let half = count / 2;
    let place = |player: usize, index: usize| if paired { 2 * index + player } else { player * half + index };
    if layout == Layout::Stacked {
        confirm_second_table(&grid)?;
    }

    let labels = if by_rows { &grid.row_labels } else { &grid.column_labels };
    let both = |index: usize| [0, 1].map(|player| labels[place(player, index)].clone());
    let names: Option<Vec<String>> =
        (0..labels.len() / 2).map(|index| shared_name(&both(index)).map(Into::into)).collect();
    let names = match names {
        Some(names) if paired || !span_pairs(labels) => names,
        // Labels such as `P1, P2, P1, P2` name the players, not the strategies.
        _ if paired || span_pairs(labels) => Vec::new(),
        _ => return Err(different_labels(&both((0..half).find(|&at| shared_name(&both(at)).is_none()).unwrap_or(0)))),
    };
    let shape = if by_rows { [half, columns] } else { [rows, half] };
    let own = |player: usize| {
        let cell = |row, column| match by_rows {
            true => place(player, row) * columns + column,
            false => row * columns + place(player, column),
        };
        (0..shape[0] * shape[1]).map(|at| grid.payoffs[0][cell(at / shape[1], at % shape[1])].clone()).collect()
    };
    let labels = if by_rows { vec![names, grid.column_labels.clone()] } else { vec![grid.row_labels.clone(), names] };
    Ok((Table { labels, ..Table::from_payoffs(shape.into(), vec![own(0), own(1)])? }, note))
}

fn different_labels([first, second]: &[String; 2]) -> Error {
    invalid!(
        "the second matrix has {} where the first has {}: both need the same strategies in the same places",
        quote(second),
        quote(first)
    )
}

fn confirm_second_table(grid: &Grid) -> Result<()> {
    let half = grid.rows() / 2;
    let is_double_spaced = grid.breaks.len() + 1 == grid.rows();
    let mut breaks = grid.breaks.iter().filter(|_| !is_double_spaced).chain(grid.captions.iter().map(|(row, _)| row));
    if let Some(&row) = breaks.find(|&&row| row != half) {
        let cause =
            invalid!("a matrix ends after {row} of the {} rows, but there must be two of one size", grid.rows());
        return Err(grid.at_row(row.min(grid.rows() - 1), cause));
    }
    let Some((_, header)) = grid.captions.last().filter(|(_, cells)| cells.len() >= grid.columns.max(2)) else {
        return Ok(());
    };
    match grid.column_labels.iter().rev().zip(header.iter().rev()).find(|(first, second)| first != second) {
        Some((first, second)) => Err(grid.at_row(half, different_labels(&[first.clone(), second.clone()]))),
        None => Ok(()),
    }
}
