//! What one cell looks like, and the payoffs in it.

use crate::kernel::error::{Error, Result, invalid, quote, require};
use crate::kernel::number::Number;

/// How all the payoff cells of a table are read.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// One number, whose decimal mark is a point.
    Points,
    /// One number, whose decimal mark is a comma.
    Commas,
    Pairs,
}

impl Kind {
    pub fn lists(self) -> usize {
        if self == Self::Pairs { 2 } else { 1 }
    }

    /// Appends the cell's payoffs, one to each list.
    #[inline]
    pub fn read(self, cell: &str, lists: &mut [Vec<Number>]) -> Result<()> {
        if self != Self::Pairs {
            let number = if self == Self::Points { cell.parse() } else { with_comma(cell) };
            lists[0].push(number.map_err(|cause| explain(cell, cause))?);
            return Ok(());
        }
        // A slash parts a pair only in a table that is known to hold pairs.
        let slashed = || cell.split_once('/').map(|(first, second)| [first.trim(), second.trim()]);
        let halves = halves(cell).or_else(slashed).ok_or_else(|| not_a_pair(cell))?;
        for (half, list) in halves.into_iter().zip(lists) {
            list.push(if half.contains(',') { with_comma(half) } else { half.parse() }?);
        }
        Ok(())
    }

    pub fn fits(self, cell: &str) -> bool {
        match self {
            Self::Points => is_plain_number(cell),
            Self::Commas => is_plain_number(cell) || is_comma_decimal(cell),
            Self::Pairs => halves(cell).is_some_and(|halves| halves.iter().all(|half| Self::Commas.fits(half))),
        }
    }
}

fn with_comma(cell: &str) -> Result<Number> {
    require!(
        !cell.contains('.') || is_comma_decimal(cell),
        invalid!("{} has a point, but the table has decimal commas: use one mark, and none for thousands", quote(cell))
    );
    require!(!cell.ends_with(','), invalid!("{} ends in a comma", quote(cell)));
    cell.replace('.', "").replacen(',', ".", 1).parse::<Number>().or_else(|_| cell.parse())
}

/// The two sides of `3,1`, `(3, 1)`, `3;1` or `3|1`.
fn halves(cell: &str) -> Option<[&str; 2]> {
    let inside = |(open, close)| cell.strip_prefix(open)?.strip_suffix(close);
    let pair = [('(', ')'), ('[', ']')].into_iter().find_map(inside).unwrap_or(cell);
    let (first, second) = pair.split_once([';', '|']).or_else(|| pair.split_once(", ")).or_else(|| {
        // In `1,05` and `1,000` the comma belongs to a number.
        pair.split_once(',')
            .filter(|(_, second)| !second.contains(',') && !matches!(second.as_bytes(), [b'0', b'0'..=b'9', ..]))
    })?;
    Some([first.trim(), second.trim()])
}

#[cold]
fn explain(cell: &str, cause: Error) -> Error {
    let shown = quote(cell);
    match cause {
        Error::Invalid(_) if cell.is_empty() => invalid!("the cell is empty"),
        Error::Invalid(_) if is_date(cell) => made_a_date(&shown),
        Error::Invalid(_) if [' ', '\u{a0}', '\u{202f}', '\''].into_iter().any(|mark| has_thousands(cell, mark)) => {
            invalid!("{shown} has a thousands mark: leave those out")
        }
        Error::Invalid(_) if is_comma_decimal(cell) => invalid!(
            "{shown} has a comma, but other cells hold one number: write it with a point and no thousands mark, \
             or say --cells decimal-commas"
        ),
        Error::Invalid(_) if Kind::Pairs.fits(cell) => invalid!("{shown} is a pair, but other cells hold one number"),
        other => other,
    }
}

/// The error for a cell that a spreadsheet has turned into a date.
pub fn made_a_date(cell: &str) -> Error {
    invalid!(
        "{cell} is a date or a time, as a spreadsheet makes of 1/2 or 3-1: format the cell as text and type it again, or type =1/2"
    )
}

/// `2-Jan` or `Jan-02`, as a spreadsheet saves what was typed as `1/2`.
fn is_date(cell: &str) -> bool {
    const MONTHS: [&str; 12] = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
    let fits =
        |day: &str, month: &str| day.parse::<u8>().is_ok() && MONTHS.iter().any(|it| it.eq_ignore_ascii_case(month));
    cell.split_once('-').is_some_and(|(first, second)| fits(first, second) || fits(second, first))
}

#[cold]
fn not_a_pair(cell: &str) -> Error {
    match cell {
        "" => invalid!("the cell is empty"),
        _ if Kind::Commas.fits(cell) => invalid!(
            "{} is not a pair such as (3, 1), and every cell needs one; if commas are decimal marks, say --cells decimal-commas",
            quote(cell)
        ),
        _ => invalid!("{} is not a pair of payoffs such as (3, 1)", quote(cell)),
    }
}

/// Whether the cell is spelled like a number of the one grammar. Its size is not looked at.
pub fn is_plain_number(cell: &str) -> bool {
    cell.starts_with(|first: char| !first.is_alphabetic())
        && cell.contains(|letter: char| letter.is_ascii_digit())
        && cell.chars().all(|letter| letter.is_ascii_digit() || "+-−./eE".contains(letter))
}

/// `1,5`, or `1.200,5` with points between the thousands.
pub fn is_comma_decimal(cell: &str) -> bool {
    cell.split_once(',').is_some_and(|(units, places)| {
        (is_digits(unsigned(units)) || has_thousands(units, '.'))
            && places.starts_with(|first: char| first.is_ascii_digit())
            && is_plain_number(places)
            && !places.contains(['.', '/'])
    })
}

/// Whether the text is a whole number with this mark between its thousands, as in `12,500`.
pub fn has_thousands(text: &str, mark: char) -> bool {
    unsigned(text).split_once(mark).is_some_and(|(high, rest)| {
        (1..=3).contains(&high.len())
            && !high.starts_with('0')
            && is_digits(high)
            && rest.split(mark).all(|group| group.len() == 3 && is_digits(group))
    })
}

fn unsigned(text: &str) -> &str {
    text.trim_start_matches(['+', '-', '−'])
}

fn is_digits(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

pub fn is_payoff(cell: &str) -> bool {
    Kind::Commas.fits(cell) || Kind::Pairs.fits(cell)
}

/// Whether the cell is meant as a payoff, even if it is none: `5%`, `(5)`, `NaN`, `#DIV/0!`.
/// Such a cell must never pass for a label, as its row or column would silently go missing.
pub fn is_numeric(cell: &str) -> bool {
    const MISSING: [&str; 7] = ["nan", "inf", "infinity", "∞", "n/a", "#n/a", "null"];
    let is_part =
        |letter: char| letter.is_numeric() || letter.is_whitespace() || "+-−–—.,;|/()[]eE%$€£¥'*^√π≈~".contains(letter);
    (!cell.starts_with(['e', 'E']) && cell.chars().all(is_part) && cell.contains(char::is_numeric))
        || MISSING.iter().any(|word| word.eq_ignore_ascii_case(unsigned(cell)))
        || is_date(cell)
        || (cell.starts_with('=') && cell[1..].chars().all(is_part) && cell.len() > 1)
        || (cell.starts_with('#') && cell.ends_with(['!', '?']))
}

pub fn is_word(cell: &str) -> bool {
    !cell.is_empty() && !is_numeric(cell)
}
