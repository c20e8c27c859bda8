//! Rows and columns that hold numbers but may be no strategies: numbering, sums, players, and rows struck out.

use super::block::{Block, COLUMNS, ROWS};
use super::doubt::{Choice, Doubt};
use super::hints::{Labels, Layout};
use super::names::{PAYOFFS, are_strategies, is_total, says, stem, words};
use super::profiles;
use crate::kernel::budget::Budget;
use crate::kernel::error::{Result, quote};
use crate::kernel::number::Number;

const AXES: [&str; 2] = ["row", "column"];
const CORNERS: &str =
    "#|no|no.|nr|nr.|id|index|unnamed: 0|row|rows|strategy|strategies|action|actions|payoff|payoffs|player 1";

pub fn ask(block: &Block) -> Result<()> {
    for axis in [ROWS, COLUMNS] {
        let last = block.shape[axis] - 1;
        if let Some(what) = summary(block, axis) {
            let label = block.labels[axis].last().filter(|label| !label.is_empty());
            let name = label.map_or(format!("the last {}", AXES[axis]), |label| quote(label));
            block.ask(axis, last, stray(block, format!("{name} looks like {what}")))?;
        }
        if block.payoffs.len() == 1 {
            ask_about_numbering(block, axis)?;
            ask_about_players(block, axis)?;
        }
    }
    ask_about_labels(block)
}

fn stray(block: &Block, sign: String) -> Doubt {
    Doubt::new(sign).or("no part of the game", Choice::Edit("remove it")).or("a strategy", block.as_labelled())
}

/// A sheet's row of `=SUM(B2:B3)`, and any other line whose every formula is drawn from the lines beside it.
pub fn ask_about_formulas(block: &Block) -> Result<()> {
    for (axis, summaries) in block.grid.summaries.iter().enumerate().filter(|(_, cells)| !cells.is_empty()) {
        let count = |index: usize| {
            let place = |other: usize| if axis == ROWS { (index, other) } else { (other, index) };
            let cells = (0..block.shape[1 - axis]).map(place);
            cells
                .filter(|&(row, column)| summaries.contains(&(block.rows[row].line, block.frame.margin + column)))
                .count()
        };
        // A corner may be typed, and an array formula stands in its first cell alone.
        let counts: Vec<usize> = (0..block.shape[axis]).map(count).collect();
        let is_plain = |count: &&usize| **count <= usize::from(block.shape[1 - axis] > 2);
        let last = counts.len() - 1;
        let is_summary = |&index: &usize| {
            2 * counts[index] > block.shape[1 - axis]
                || (index == last && counts[last] > 0 && counts.iter().sum::<usize>() == counts[last])
        };
        if let Some(index) = (0..counts.len()).find(is_summary).filter(|_| counts.iter().filter(is_plain).count() > 0) {
            let name = AXES[axis];
            let sign = format!("each formula in this {name} is a sum or another summary of the other {name}s");
            block.ask(axis, index, stray(block, sign))?;
        }
    }
    Ok(())
}

/// What the last row or column is, if its label and its numbers agree that it sums up the others.
fn summary(block: &Block, axis: usize) -> Option<&'static str> {
    let (labels, [count, length]) = (&block.labels[axis], [block.shape[axis], block.shape[1 - axis]]);
    let label = labels.last().copied().unwrap_or_default();
    let all = |holds: &dyn Fn(&Number, &[&Number]) -> bool| {
        let holds = |line: Vec<&Number>| holds(line[count - 1], &line[..count - 1]);
        count > 2 && (0..length).map(|index| block.line(1 - axis, index)).all(holds)
    };
    let sum = |terms: &[&Number]| Budget::default().sum(terms.iter().copied()).ok();
    let last = block.line(axis, count - 1);
    // In a small table, a line is the sum of the others by chance.
    let is_telling = || (count - 1) * length >= 9 && last.iter().collect::<std::collections::HashSet<_>>().len() > 2;
    let is_extreme =
        || all(&|last, rest| rest.iter().min() == Some(&last)) || all(&|last, rest| rest.iter().max() == Some(&last));
    // An average is rounded, so it is only known to lie between the others.
    let is_between = || all(&|last, rest| rest.iter().min() <= Some(&last) && Some(&last) <= rest.iter().max());
    let is_mix = |line: &[&Number]| {
        let is_near_one = |sum: Number| &(&sum - &Number::ONE).abs() * &50_i64.into() <= Number::ONE;
        !line.iter().any(|it| it.is_negative()) && sum(line).is_some_and(is_near_one)
    };
    let is_set_apart = || {
        let is_plain = axis == ROWS && count > 2 && labels.is_empty() && block.hints.layout.is_none();
        is_plain && block.gaps().first() >= Some(&(count - 2)) && !last.contains(&&Number::ONE)
    };
    let is_unlabelled = label.is_empty() && labels.len() > 2 && !labels[..count - 1].contains(&"");
    if is_total(label)
        || (says(label, "total sum") && says(label, "row column col"))
        || ((says(label, "all total sum overall") || is_unlabelled || is_telling())
            && all(&|last, rest| sum(rest).as_ref() == Some(last)))
    {
        Some("a sum")
    } else if (is_unlabelled || says(label, "min max minimum maximum minima maxima maximin minimax worst"))
        && is_extreme()
    {
        Some("the least or the greatest of the other payoffs")
    } else if (is_unlabelled || says(label, "mean average avg expected ev overall rate")) && is_between() {
        Some("an average")
    } else {
        let is_marked = is_unlabelled || says(label, "prob probability probabilities mix");
        let stands_out = is_marked || (is_set_apart() && !is_mix(&block.line(axis, 0)));
        (stands_out && is_mix(&last)).then_some("a list of probabilities")
    }
}

/// A first row or column that counts up may number the strategies, as pandas does.
fn ask_about_numbering(block: &Block, axis: usize) -> Result<()> {
    if block.shape.contains(&1) {
        return Ok(());
    }
    let (line, crossed, others) = (block.line(axis, 0), &block.labels[axis], block.shape[axis] - 1);
    let counts_from = |start: i64| (start..).zip(&line).all(|(count, &number)| *number == count.into());
    let counts = counts_from(0) || counts_from(1);
    let is_divided = |label: &&str| label.contains('/') || label.contains(" vs");
    let has_corner = crossed.split_first().is_some_and(|(first, rest)| {
        CORNERS.split('|').any(|corner| corner == first.to_lowercase())
            || (is_divided(first) && !rest.iter().any(is_divided))
    });
    let sign = format!("the first {} counts up", AXES[axis]);
    if !block.labels[1 - axis].is_empty() {
        return if has_corner && counts_from(0) { block.ask(axis, 0, stray(block, sign)) } else { Ok(()) };
    }
    // Payoffs count up by chance too, so 1, 2, 3 and a mere 0, 1 need more: a corner, or other spellings beside them.
    let text = |index: usize, other: usize| {
        let (row, column) = if axis == ROWS { (index, other) } else { (other, index) };
        block.rows[row].cell(block.frame.margin + column)
    };
    let is_whole = |index: usize| (0..line.len()).any(|other| !text(index, other).contains('.'));
    let is_list = || (0..line.len()).all(|other| text(0, other).ends_with('.')) && is_whole(1);
    // pandas writes 1.0 in a column of floats, and 1 above it.
    let is_floats = |other: usize| {
        let own = || (1..=others).map(|index| text(index, other));
        !text(0, other).contains('.') && own().all(|cell| cell.contains('.')) && own().any(|cell| cell.ends_with(".0"))
    };
    // As by a Markdown table's rule.
    let is_ruled = axis == ROWS && block.grid.is_parted_by(b"|&");
    let is_set_apart = || is_ruled && others > 1 && block.gaps() == [1] && is_whole(0) && !line[0].is_negative();
    let looks_numbered = match counts {
        _ if is_set_apart() && line.is_sorted_by(|a, b| a < b) => true,
        true if has_corner || is_list() || (others > 1 && (0..line.len()).any(is_floats)) => true,
        true if others > 1 && is_whole(0) && !(1..=others).any(is_whole) => true,
        true => line.len() > 2 && (counts_from(0) || line.len() == others || line.len() > 4),
        false => has_corner && line.len() == others && line.is_sorted_by(|a, b| a < b),
    };
    let with = Labels::of(axis == COLUMNS || !crossed.is_empty(), axis == ROWS || !crossed.is_empty());
    let doubt = Doubt::new(sign).or("the strategies' numbers", Choice::Labels(with)).or("payoffs", block.as_labelled());
    if looks_numbered { block.ask(axis, 0, doubt) } else { Ok(()) }
}

/// A list of outcomes, with a payoff for each player, looks like a zero-sum table with a line for each player.
fn ask_about_players(block: &Block, axis: usize) -> Result<()> {
    let (names, outcomes) = (&block.labels[axis], &block.labels[1 - axis]);
    // In `Player 2: Left`, a strategy follows the name that all labels start with. Prices may be called `p1` and `p2`.
    let owner = |label: &str| label.split_whitespace().take(2).collect::<String>();
    let say_so = matches!(names[..], [first, second, ..] if owner(first) != owner(second))
        && names.iter().all(|name| says(name, "player payoff payoffs utility"));
    let is_mentioned = |name: &&str| {
        let is_subject = |label: &&str| label.split_once(' ').is_some_and(|(subject, _)| subject == *name);
        (says(name, PAYOFFS) && words(name).len() > 1 && !outcomes.contains(name)) || outcomes.iter().any(is_subject)
    };
    let are_outcomes = names.len() > 1
        && (says(block.corner, "outcome outcomes profile profiles") && axis == COLUMNS
            || outcomes.iter().filter(|label| says(label, "both neither")).count() > 1 && outcomes.len() == 4
            || (outcomes.len() > 3 && names.len() < 4 && !are_strategies(names) && names.iter().all(is_mentioned))
            || profiles::are_outcomes(outcomes, names));
    if !(say_so || are_outcomes && block.hints.layout.is_none()) {
        return Ok(());
    }
    let list = match axis == COLUMNS && profiles::are_outcomes(outcomes, names) {
        true => Choice::Layout(Layout::Profiles),
        false => Choice::Edit("write a table with the players' payoffs together in each cell"),
    };
    let doubt = Doubt::new(format!("{} and {} may be the players", quote(names[0]), quote(names[1])));
    block.ask(axis, 0, doubt.or("a list of outcomes", list).or("a zero-sum table", block.as_labelled()))
}

fn ask_about_labels(block: &Block) -> Result<()> {
    let [first, rest @ ..] = &block.labels[ROWS][..] else { return Ok(()) };
    let labels = &block.labels[ROWS];
    let is_struck = |label: &&str| ["#", "//", "% ", "-- ", "<!--", "~~"].iter().any(|mark| label.starts_with(mark));
    if let Some(row) = labels.iter().position(is_struck).filter(|_| !labels.iter().all(is_struck)) {
        let doubt = Doubt::new(format!("{} starts like a comment", quote(labels[row])))
            .or("a row that is commented out", Choice::Edit("start its line with \"# \""));
        block.ask(ROWS, row, doubt.or("a strategy", block.as_labelled()))?;
    }
    // Spaces cut `Row 1` into a label and a payoff, and commas alone leave `Up 3` as one label.
    let is_cut = block.grid.is_parted_by(b" ") && rest.iter().all(|label| label == first);
    let has_payoff = block.grid.is_parted_by(b",;")
        && block.labels[COLUMNS].is_empty()
        && labels.iter().all(|label| stem(label).is_some())
        && rest.iter().all(|label| stem(label) != stem(first));
    let (sign, reading, edit) = match is_cut {
        true => ("every row is called", "a label that goes on", "put two spaces or a comma after it"),
        false => ("each label ends in a number, as does", "a label and a payoff", "put a separator between them"),
    };
    let doubt = Doubt::new(format!("{sign} {}", quote(first))).or(reading, Choice::Edit(edit));
    match !rest.is_empty() && (is_cut || has_payoff) {
        true => block.ask(ROWS, 0, doubt.or("the whole label", block.as_labelled())),
        false => Ok(()),
    }
}
