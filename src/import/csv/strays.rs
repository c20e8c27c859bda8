//! Rows and columns that hold numbers but may be no strategies: numbering, sums, minima, and rows struck out.

use super::grid::Grid;
use crate::kernel::budget::Budget;
use crate::kernel::error::{Result, invalid, quote, require};
use crate::kernel::number::Number;

const TOTALS: [&str; 12] =
    ["total", "totals", "grand total", "sum", "summe", "gesamt", "somme", "suma", "totale", "итого", "合计", "合計"];
const CORNERS: [&str; 17] = [
    "#",
    "no",
    "no.",
    "nr",
    "nr.",
    "id",
    "index",
    "unnamed: 0",
    "row",
    "rows",
    "strategy",
    "strategies",
    "action",
    "actions",
    "payoff",
    "payoffs",
    "player 1",
];

pub fn refuse(grid: &Grid) -> Result<()> {
    refuse_summaries(grid)?;
    refuse_struck_rows(grid)?;
    refuse_cut_labels(grid)?;
    if grid.payoffs.len() == 1 {
        refuse_numbering(grid)?;
        refuse_players(grid)?;
    }
    Ok(())
}

fn refuse_summaries(grid: &Grid) -> Result<()> {
    let cause = |label: &str, what: &str| {
        invalid!("{} looks like {what}, not a strategy: remove it, or confirm with --labels", quote(label))
    };
    if let Some(label) = grid.row_labels.last()
        && let Some(what) = summary(label, || (0..grid.columns).map(|column| grid.column(column)).collect())
    {
        return Err(grid.at_row(grid.rows() - 1, cause(label, what)));
    }
    if let Some(label) = grid.column_labels.last()
        && let Some(what) = summary(label, || (0..grid.rows()).map(|row| grid.row(row)).collect())
    {
        return Err(grid.at_column(grid.columns - 1, cause(label, what)));
    }
    Ok(())
}

/// What the last number of each line is, if the label and the numbers agree that it sums up the others.
fn summary<'a>(label: &str, lines: impl Fn() -> Vec<Vec<&'a Number>>) -> Option<&'static str> {
    let label = label.to_lowercase();
    let says = |words: &[&str]| label.split(|it: char| !it.is_alphabetic()).any(|word| words.contains(&word));
    let all = |holds: &dyn Fn(&Number, &[&Number]) -> bool| {
        lines().iter().all(|line| line.split_last().is_some_and(|(last, rest)| rest.len() > 1 && holds(last, rest)))
    };
    let is_extreme =
        || all(&|last, rest| rest.iter().min() == Some(&last)) || all(&|last, rest| rest.iter().max() == Some(&last));
    // An average is rounded, so it is only known to lie between the others.
    let is_between = || all(&|last, rest| rest.iter().min() <= Some(&last) && Some(&last) <= rest.iter().max());
    let is_mix = || {
        let last: Vec<Number> = lines().iter().filter_map(|line| line.last().copied().cloned()).collect();
        !last.iter().any(Number::is_negative) && Budget::default().sum(&last).is_ok_and(|sum| sum == Number::ONE)
    };
    if TOTALS.contains(&label.as_str()) || (says(&["total", "sum"]) && says(&["row", "column", "col"])) {
        Some("a sum")
    } else if says(&["min", "max", "minimum", "maximum", "minima", "maxima", "maximin", "minimax", "worst"])
        && is_extreme()
    {
        Some("the least or the greatest of the other payoffs")
    } else if says(&["mean", "average", "avg", "expected", "ev"]) && is_between() {
        Some("an average")
    } else {
        (says(&["prob", "probability", "probabilities", "mix"]) && is_mix()).then_some("a list of probabilities")
    }
}

fn refuse_struck_rows(grid: &Grid) -> Result<()> {
    let is_struck = |label: &String| ["#", "//", "% ", "-- ", "<!--", "~~"].iter().any(|mark| label.starts_with(mark));
    let labels = &grid.row_labels;
    let Some(row) = labels.iter().position(is_struck).filter(|_| !labels.iter().all(is_struck)) else { return Ok(()) };
    let cause = invalid!(
        "{} could be a row that is commented out (start its line with \"# \") or a strategy (confirm with --labels)",
        quote(&labels[row])
    );
    Err(grid.at_row(row, cause))
}

/// Spaces cut `Row 1` and `Row 2` into one label and a column of payoffs.
fn refuse_cut_labels(grid: &Grid) -> Result<()> {
    let [first, rest @ ..] = &grid.row_labels[..] else { return Ok(()) };
    let cause = invalid!(
        "every row is called {}: if the next number is part of the label, put two spaces or a comma after it; if it is a payoff, say --labels rows",
        quote(first)
    );
    require!(
        grid.sheet.separator != b' ' || rest.is_empty() || rest.iter().any(|label| label != first),
        grid.at_row(0, cause)
    );
    Ok(())
}

/// A list of outcomes, with a payoff for each player, looks like a zero-sum table of two columns.
fn refuse_players(grid: &Grid) -> Result<()> {
    let cause = |labels: &[String]| {
        invalid!(
            "{} and {} could be the players (write a table with a pair in each cell) or strategies (confirm with --labels)",
            quote(&labels[0]),
            quote(&labels[1])
        )
    };
    require!(!are_players(&grid.column_labels), grid.at_column(0, cause(&grid.column_labels)));
    require!(!are_players(&grid.row_labels), grid.at_row(0, cause(&grid.row_labels)));
    Ok(())
}

/// `Player 1` and `Player 2`, or `Ann's payoff` and `Bob's payoff`. Prices may be called `p1` and `p2`.
fn are_players(labels: &[String]) -> bool {
    let says = |label: &String| {
        let label = label.to_lowercase();
        label
            .split(|it: char| !it.is_alphabetic())
            .any(|word| ["player", "payoff", "payoffs", "utility"].contains(&word))
    };
    // In `Player 2: Left`, a strategy follows the name that both labels start with.
    let owner = |label: &'_ String| label.split_whitespace().take(2).collect::<String>();
    matches!(labels, [first, second] if says(first) && says(second) && owner(first) != owner(second))
}

/// A first row or column that counts 1, 2, 3 may number the strategies, as pandas does.
fn refuse_numbering(grid: &Grid) -> Result<()> {
    let (rows, columns) = (grid.rows(), grid.columns);
    if rows < 2 || columns < 2 {
        return Ok(());
    }
    let (has_rows, has_columns) = (!grid.row_labels.is_empty(), !grid.column_labels.is_empty());
    let choice = |numbers_are_labels, they_are_not| {
        format!("could number the strategies (--labels {numbers_are_labels}) or be payoffs (--labels {they_are_not})")
    };
    let is_item = |(count, &at): (usize, &usize)| grid.sheet.text[at..].trim_start().starts_with(&format!("{count}. "));
    let is_list = || (1..).zip(&grid.offsets).all(is_item);
    if !has_rows && (is_numbering(&grid.column(0), columns - 1, &grid.column_labels) || is_list()) {
        let choice = if has_columns { choice("both", "columns") } else { choice("rows", "none") };
        return Err(grid.at_row(0, invalid!("the first column {choice}")));
    }
    if !has_columns && is_numbering(&grid.row(0), rows - 1, &grid.row_labels) {
        let choice = if has_rows { choice("both", "rows") } else { choice("columns", "none") };
        return Err(grid.at_column(0, invalid!("the first row {choice}")));
    }
    if !has_rows && (3..=4).contains(&columns) && lists_cells(&grid.column(0), &grid.column(1)) {
        let labels = if has_columns { "columns" } else { "none" };
        let cause = invalid!(
            "each line could give a row, a column and that cell's payoffs (write them as a table), or be a strategy (--labels {labels})"
        );
        return Err(grid.at_row(0, cause));
    }
    Ok(())
}

/// Payoffs count up by chance too, so there must be more: a label that names a corner, or a square table without them.
fn is_numbering(line: &[&Number], other_lines: usize, labels: &[String]) -> bool {
    let counts_from = |start: i64| (start..).zip(line).all(|(count, &number)| *number == count.into());
    let counts = counts_from(0) || counts_from(1);
    let is_divided = |label: &String| label.contains('/') || label.contains(" vs");
    let is_corner = labels.split_first().is_some_and(|(first, rest)| {
        CORNERS.contains(&first.to_lowercase().as_str()) || (is_divided(first) && !rest.iter().any(is_divided))
    });
    (is_corner && (counts || (line.len() == other_lines && line.is_sorted_by(|a, b| a < b))))
        || (counts && line.len() > 2 && line.len() == other_lines)
}

/// `1 1`, `1 2`, `2 1`, `2 2`
fn lists_cells(first: &[&Number], second: &[&Number]) -> bool {
    let width = first.iter().take_while(|&number| number == &first[0]).count();
    let from = |start: usize| {
        let is = |number: &Number, count: usize| *number == Number::from((start + count) as u64);
        (0..first.len()).all(|at| is(first[at], at / width) && is(second[at], at % width))
    };
    width > 1 && width < first.len() && first.len().is_multiple_of(width) && (from(0) || from(1))
}
