//! Matrices that hold both players' payoffs, one number to a cell: the signs of one, and the game that a matrix is.

use super::block::{Block, COLUMNS, ROWS};
use super::doubt::{Choice, Doubt, STACKED};
use super::hints::Layout;
use super::{beside, marks, names};
use crate::import::imported::Imported;
use crate::kernel::error::{Error, Result, invalid, quote, require};
use crate::kernel::game::table::Table;
use crate::kernel::message::say;
use crate::request::hints::LAYOUT;

/// Each way to hold two tables: the axis that it doubles, whether a pair's payoffs are neighbours, and its words.
const LAYOUTS: [(Layout, usize, bool, &str); 4] = [
    (Layout::Stacked, ROWS, false, STACKED),
    (Layout::PairedRows, ROWS, true, "pairs that take two rows, the row player's above"),
    (Layout::PairedColumns, COLUMNS, true, "pairs that take two cells, the row player's on the left"),
    (Layout::SideBySide, COLUMNS, false, "two matrices, the row player's left of the column player's"),
];

/// Asks about a matrix that would be another game if it were two players' tables, and looks as if it might be.
pub fn ask(block: &Block) -> Result<()> {
    let ([rows, columns], [row_labels, labels], has_pairs) = (block.shape, &block.labels, block.payoffs.len() == 2);
    let gaps = block.gaps();
    let height = gaps.first().copied().filter(|&height| height > 1 && rows.is_multiple_of(height));
    let are_equal = height.is_some_and(|height| gaps.iter().copied().eq((height..rows).step_by(height)));
    let alternate = labels.len() > 3 && labels.chunks(2).all(|two| two == &labels[..2] && two[0] != two[1]);
    let group = block.grid.groups.filter(|&size| columns > size && columns.is_multiple_of(size)).unwrap_or(0);
    let mut runs = labels.chunk_by(|a, b| a == b || b.is_empty()).map(<[_]>::len);
    if let Some(run) = runs.next().filter(|&run| run > 2 && run < columns && runs.all(|other| other == run)) {
        let doubt = Doubt::new(format!("each heading stands above {run} columns"))
            .or(format!("the payoffs of {run} players"), Choice::Edit("put them together in one cell"));
        block.ask(COLUMNS, 1, doubt.or("one zero-sum table", Choice::Layout(Layout::OneTable)))?;
    }
    let signs = [
        (
            are_equal && row_labels.is_empty(),
            Layout::Stacked,
            height.unwrap_or(0),
            "a gap parts the rows into equal blocks",
        ),
        (come_twice(row_labels), Layout::Stacked, rows / 2, "the rows' labels start again"),
        (span_pairs(row_labels), Layout::PairedRows, 1, "each label stands for two rows"),
        (span_pairs(labels), Layout::PairedColumns, 1, "each heading stands above two columns"),
        (alternate, Layout::PairedColumns, 2, "the headings start again"),
        (come_twice(labels), Layout::SideBySide, columns / 2, "the headings start again"),
        (group == 2, Layout::PairedColumns, 2, "the columns come in groups"),
        (2 * group == columns, Layout::SideBySide, group, "the columns come in groups"),
    ];
    let is_found = |&(holds, layout, ..): &(bool, _, _, _)| holds && (!has_pairs || layout == Layout::Stacked);
    let Some((_, found, index, sign)) = signs.into_iter().find(is_found) else { return Ok(()) };
    let axis = if matches!(found, Layout::Stacked | Layout::PairedRows) { ROWS } else { COLUMNS };
    // With four columns, their two ways cannot be told apart.
    let ways = LAYOUTS.iter().filter(|way| way.0 == found || (columns == 4 && [axis, way.1] == [COLUMNS; 2]));
    let (doubt, what) = match has_pairs {
        true => (Doubt::new(sign).or("several games", Choice::Edit("keep one")), "table of pairs"),
        false => (ways.fold(Doubt::new(sign), |it, way| it.or(way.3, Choice::Layout(way.0))), "zero-sum table"),
    };
    block.ask(axis, index, doubt.or(format!("one {rows} × {columns} {what}"), Choice::Layout(Layout::OneTable)))
}

/// `C, D, C, D`
fn come_twice(labels: &[&str]) -> bool {
    let (first, second) = labels.split_at(labels.len() / 2);
    first == second && first.windows(2).any(|two| two[0] != two[1])
}

/// `C, C, D, D`, or with every second label empty, or `C P1, C P2, D P1, D P2`.
fn span_pairs(labels: &[&str]) -> bool {
    let names: Option<Vec<&str>> = labels.chunks(2).map(shared_name).collect();
    names.is_some_and(|names| names.len() > 1 && names.iter().all(|name| !name.is_empty()) && names[0] != names[1])
}

/// The strategy that two labels both stand for.
fn shared_name<'a>(pair: &[&'a str]) -> Option<&'a str> {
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
    match *pair {
        [first, second] if second.is_empty() || first == second => Some(first),
        ["", second] => Some(second),
        [first, second] => {
            PLAYERS.iter().find_map(|[one, two]| without(first, one).filter(|&name| without(second, two) == Some(name)))
        }
        _ => None,
    }
}

/// The game in the matrix. Under a layout of two tables, its lines are dealt out to the two players.
pub fn game(mut block: Block) -> Result<Imported> {
    let mut notes = Vec::from_iter(marks::note(&block));
    if let Some(&(layout, axis, is_paired, note)) = LAYOUTS.iter().find(|way| Some(way.0) == block.hints.layout) {
        require!(
            block.payoffs.len() == 1,
            Error::Invalid(say!["with this ", LAYOUT, " a cell holds one payoff, not a pair"])
        );
        let (count, things) = (block.shape[axis], ["rows", "columns"][axis]);
        require!(count % 2 == 0, invalid!("the {count} {things} of payoffs cannot be shared between two players"));
        if layout == Layout::Stacked {
            confirm_second_table(&block)?;
        }
        deal(&mut block, axis, is_paired)?;
        notes.push(format!("from {note}"));
    } else if let (None, [row]) = (block.hints.layout, &block.gaps()[..]) {
        notes.push(format!("the table goes on after the gap above line {}", block.rows[*row].line));
    }
    let players = beside::players(&block);
    let is_labelled = block.labels.iter().any(|labels| !labels.is_empty());
    let labels = block.labels.iter().filter(|_| is_labelled);
    let table = Table::from_payoffs(block.shape.into(), block.payoffs)?
        .with_title(names::unguarded(block.frame.title))
        .with_player_names(players)?
        .with_strategy_names(labels.map(|own| own.iter().map(|label| names::unguarded(label)).collect()).collect())?;
    Ok(Imported { game: table.into(), notes: notes.into_iter().map(Into::into).collect() })
}

fn deal(block: &mut Block, axis: usize, is_paired: bool) -> Result<()> {
    let (half, columns, labels) = (block.shape[axis] / 2, block.shape[COLUMNS], &block.labels[axis]);
    let owner = |index: usize| if is_paired { index % 2 } else { index / half };
    let both = |index: usize| if is_paired { [2 * index, 2 * index + 1] } else { [index, half + index] };
    let shared = |index: usize| {
        let pair = both(index).map(|at| labels[at]);
        shared_name(&pair).ok_or_else(|| different_labels(pair))
    };
    block.labels[axis] = match (0..labels.len() / 2).map(shared).collect() {
        // Labels such as `P1, P2, P1, P2` name the players, not the strategies.
        Err(_) if is_paired => Vec::new(),
        _ if !is_paired && span_pairs(labels) => Vec::new(),
        names => names?,
    };
    let mut lists = vec![Vec::new(); 2];
    for (at, payoff) in block.payoffs.swap_remove(0).into_iter().enumerate() {
        lists[owner([at / columns, at % columns][axis])].push(payoff);
    }
    (block.shape[axis], block.payoffs) = (half, lists);
    Ok(())
}

fn different_labels([first, second]: [&str; 2]) -> Error {
    invalid!(
        "the second matrix has {} where the first has {}: both need the same strategies in the same places",
        quote(second),
        quote(first)
    )
}

fn confirm_second_table(block: &Block) -> Result<()> {
    let (rows, gaps) = (block.shape[ROWS], block.gaps());
    let is_double_spaced = gaps.len() + 1 == rows;
    let mut ends = gaps.iter().filter(|_| !is_double_spaced).chain(block.captions.iter().map(|(row, _)| row));
    if let Some(&row) = ends.find(|&&row| row != rows / 2) {
        let cause = invalid!("a matrix ends after {row} of the {rows} rows, but there must be two of one size");
        return Err(block.locate(ROWS, row.min(rows - 1), cause));
    }
    let header = block.captions.last().map(|(_, row)| row).filter(|row| row.width() >= block.shape[COLUMNS].max(2));
    let mut pairs = block.labels[COLUMNS].iter().rev().zip(header.into_iter().flat_map(|row| row.cells().rev()));
    match pairs.find(|(first, second)| *first != second) {
        Some((first, second)) => Err(block.locate(ROWS, rows / 2, different_labels([first, second]))),
        None => Ok(()),
    }
}
