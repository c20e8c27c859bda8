//! Lines that start with `# `: comments, rows that are commented out, and the labels that look like either.

use std::borrow::Cow;
use std::ops::ControlFlow;

use super::cell::{is_numeric, is_word};
use super::rows::{Row, Sheet};

/// As much of a row as tells a comment from a row of labels.
struct Glance {
    offset: usize,
    width: usize,
    has_numbers: bool,
    starts_with_word: bool,
}

impl Glance {
    fn of(row: &Row) -> Self {
        let mut cells = row.cells.iter().map(|cell| cell.strip_prefix("# ").unwrap_or(cell).trim_start());
        Self {
            offset: row.offset,
            width: row.cells.len(),
            has_numbers: cells.clone().any(is_numeric),
            starts_with_word: cells.next().is_some_and(is_word),
        }
    }

    /// As numpy's `# L,R` does, or a corner such as `# of guards`.
    fn could_head(&self, below: &Self) -> bool {
        below.has_numbers
            && self.width == below.width
            && (!self.has_numbers || (self.starts_with_word && !below.starts_with_word))
    }
}

/// The text with its comments blanked, and the offsets of those that were rows of numbers. No offset changes.
pub fn strip(sheet: Sheet<'_>) -> (Cow<'_, str>, Vec<usize>) {
    let is_marked = |offset: usize| sheet.text[offset..].trim_start_matches(' ').starts_with("# ");
    if !sheet.text.contains("# ") {
        return (sheet.text.into(), Vec::new());
    }
    let (mut marked, mut is_above_table, mut has_payoffs) = (Vec::<Glance>::new(), true, false);
    sheet.each_row(|row| {
        if is_marked(row.offset) {
            marked.push(Glance::of(row));
        } else if !has_payoffs {
            let row = Glance::of(row);
            if is_above_table && sheet.separator != b' ' {
                marked.pop_if(|last| last.could_head(&row));
            }
            is_above_table &= row.width == 1 && !row.has_numbers;
            has_payoffs = row.has_numbers;
        }
        ControlFlow::<()>::Continue(())
    });
    if !has_payoffs {
        // The rows are called `# 1`, `# 2` and so on.
        return (sheet.text.into(), Vec::new());
    }
    let mut text = String::with_capacity(sheet.text.len());
    for comment in &marked {
        text.push_str(&sheet.text[text.len()..comment.offset]);
        let rest = &sheet.text[comment.offset..];
        text.extend(std::iter::repeat_n(' ', rest.find(['\n', '\r']).unwrap_or(rest.len())));
    }
    text.push_str(&sheet.text[text.len()..]);
    let is_row = |comment: &&Glance| comment.has_numbers && comment.width > if sheet.separator == b' ' { 2 } else { 1 };
    (text.into(), marked.iter().filter(is_row).map(|comment| comment.offset).collect())
}
