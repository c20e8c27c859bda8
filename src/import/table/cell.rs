//! What one cell looks like, and the payoffs in it.

use std::borrow::Cow;

use super::formula;
use crate::import::parameter;
use crate::kernel::error::{Error, Result, invalid, quote, require};
use crate::kernel::number::Number;
use crate::request::hints::CELLS;

/// Stands for a spreadsheet's date. It looks like a faulty number, so a note above the table may hold one.
pub const DATE: &str = "#DATE!";
/// A percent sign divides by 100. A currency's changes nothing.
pub const UNITS: [char; 5] = ['%', '$', '€', '£', '¥'];

/// A cell, after its line and its place there.
pub type Placed<'a> = ((usize, usize), &'a str);

/// How all the payoffs of a matrix are written.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Notation {
    /// One number, whose decimal mark is a point.
    Points,
    /// One number, whose decimal mark is a comma.
    Commas,
    Pairs,
}

impl Notation {
    pub fn fits(self, cell: &str) -> bool {
        match self {
            Self::Points => is_plain_number(cell),
            Self::Commas => is_number(cell),
            Self::Pairs => arity(cell) == Some(2),
        }
    }
}

/// The payoff in a cell. A comma in it is a decimal mark only if the table `has_commas`.
#[inline]
pub fn number(cell: &str, has_commas: bool) -> Result<Number> {
    if let Ok(integer) = cell.parse::<i64>() {
        return Ok(integer.into());
    }
    if parameter::is_named()
        && let Some(value) = parameter::value(&with_points(cell).filter(|_| has_commas).map_or(cell.into(), Cow::from))
    {
        require!(!has_commas || !cell.contains('.'), stray_point(cell));
        return value;
    }
    if let Some(formula) = cell.strip_prefix('=').filter(|formula| !formula.is_empty()) {
        return formula::value(formula, 0, &mut |_, _| None).ok_or_else(|| explain(cell, invalid!("")));
    }
    let digits = bare(cell);
    let number = if has_commas { with_comma(&digits) } else { digits.parse() };
    let number = number.map_err(|cause| explain(cell, cause))?;
    Ok(if cell.ends_with('%') { number.checked_div(&100_i64.into()).unwrap_or_default() } else { number })
}

/// Appends each of the cell's payoffs to its player's list.
pub fn tuple(cell: &str, lists: &mut [Vec<Number>]) -> Result<()> {
    // A slash parts a pair only in a table that is known to hold pairs.
    let slashed = || cell.split('/').map(str::trim);
    let parts = parts(cell).or_else(|| slashed().all(|part| unit(part) == unit(cell)).then(|| slashed().collect()));
    let parts = parts.filter(|parts| parts.len() == lists.len()).ok_or_else(|| match lists.len() {
        _ if cell.is_empty() => invalid!("the cell is empty"),
        2 => invalid!("{} is not a pair of payoffs such as (3, 1), as other cells are", quote(cell)),
        players => invalid!("{} is not {players} payoffs, as other cells are", quote(cell)),
    })?;
    for (part, list) in parts.into_iter().zip(lists) {
        list.push(number(part, part.contains(','))?);
    }
    Ok(())
}

fn stray_point(cell: &str) -> Error {
    invalid!("{} has a point, but the table has decimal commas: use one mark, and none for thousands", quote(cell))
}

/// The cell with points for its commas, if each of those stands between digits.
fn with_points(cell: &str) -> Option<String> {
    let is_inner = |(at, _): (usize, &str)| {
        at > 0 && [at - 1, at + 1].iter().all(|&it| cell.as_bytes().get(it).is_some_and(u8::is_ascii_digit))
    };
    (cell.contains(',') && cell.match_indices(',').all(is_inner)).then(|| cell.replace(',', "."))
}

fn with_comma(cell: &str) -> Result<Number> {
    require!(!cell.contains('.') || is_comma_decimal(cell), stray_point(cell));
    require!(!cell.ends_with(','), invalid!("{} ends in a comma: is a payoff of a pair missing?", quote(cell)));
    cell.replace('.', "").replacen(',', ".", 1).parse::<Number>().or_else(|_| cell.parse())
}

/// The payoffs of `3,1`, `(3, 1, 2)`, `3;1` or `3|1`, if there are several.
pub fn parts(cell: &str) -> Option<Vec<&str>> {
    let inside = [('(', ')'), ('[', ']')].into_iter().find_map(|(a, b)| cell.strip_prefix(a)?.strip_suffix(b));
    // The outer brackets of `(1-q)/2, 3(1-q)` are not each other's.
    let inside = inside.filter(|inside| !parameter::is_named() || is_balanced(inside));
    let text = inside.unwrap_or(cell);
    let mark = [b';', b'|', b','].into_iter().find(|mark| text.as_bytes().contains(mark))?;
    let is_spaced = mark == b',' && text.as_bytes().windows(2).any(|pair| pair == b", ");
    // A search for a string costs more to set up than a whole cell does to read.
    let parts: Vec<&str> = match is_spaced && text.bytes().filter(|&byte| byte == mark).count() > 1 {
        true => text.split(", ").map(str::trim).collect(),
        false => text.split([char::from(mark)]).map(str::trim).collect(),
    };
    // In `1,05` and `62,5%` the comma belongs to a number.
    let is_cut = |part: &&str| {
        matches!(part.as_bytes(), [b'0', b'0'..=b'9', ..]) || (inside.is_none() && unit(part) != unit(parts[0]))
    };
    (mark != b',' || is_spaced || !parts[1..].iter().any(is_cut)).then_some(parts)
}

/// Whether no round bracket closes before it has opened.
pub fn is_balanced(text: &str) -> bool {
    let step = |depth: usize, byte| (depth + usize::from(byte == b'(')).checked_sub(usize::from(byte == b')'));
    text.bytes().try_fold(0, step).is_some()
}

/// How many payoffs the cell is spelled as having, if it is several.
pub fn arity(cell: &str) -> Option<usize> {
    parts(cell).filter(|parts| parts.iter().all(|part| is_number(part))).map(|parts| parts.len())
}

pub fn unit(cell: &str) -> Option<char> {
    cell.chars().find(|letter| UNITS.contains(letter))
}

/// The number in `50%`, `5 €` or `-$3`.
pub fn bare(cell: &str) -> Cow<'_, str> {
    let (sign, size) = cell.split_at(cell.len() - unsigned(cell).len());
    match (cell.strip_suffix(UNITS), size.strip_prefix(&UNITS[1..])) {
        (Some(digits), _) => digits.trim_end().into(),
        (_, Some(digits)) => format!("{sign}{}", digits.trim_start()).into(),
        _ => cell.into(),
    }
}

#[cold]
pub fn explain(cell: &str, cause: Error) -> Error {
    let shown = quote(cell);
    match cause {
        Error::Invalid(_) if cell.is_empty() => invalid!("the cell is empty"),
        Error::Invalid(_) if is_date(cell) => invalid!(
            "{} is a date or a time, as a spreadsheet makes of 1/2 or 3-1: format the cell as text and type it again, \
             or type =1/2",
            if cell == DATE { "this" } else { &shown }
        ),
        Error::Invalid(_) if cell.starts_with('=') && cell.len() > 1 => invalid!(
            "the formula {shown} has no value that was computed: open the file in a spreadsheet, recalculate all cells \
             and save it"
        ),
        Error::Invalid(_) if [' ', '\u{a0}', '\u{202f}', '\''].into_iter().any(|mark| has_thousands(cell, mark)) => {
            invalid!("{shown} has a thousands mark: leave those out")
        }
        Error::Invalid(_) if is_comma_decimal(cell) => invalid!(
            "{shown} has a comma, but other cells hold one number: write it with a point and no thousands mark, \
             or say "
        )
        .and(CELLS.of("decimal-commas")),
        Error::Invalid(_) if arity(cell) == Some(2) => invalid!("{shown} is a pair, but other cells hold one number"),
        Error::Invalid(_) => parameter::explain(cell).unwrap_or(cause),
        other => other,
    }
}

/// `2-Jan` or `Jan-02`, as a spreadsheet saves what was typed as `1/2`.
fn is_date(cell: &str) -> bool {
    const MONTHS: [&str; 12] = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
    let fits =
        |day: &str, month: &str| day.parse::<u8>().is_ok() && MONTHS.iter().any(|it| it.eq_ignore_ascii_case(month));
    cell == DATE || cell.split_once('-').is_some_and(|(first, second)| fits(first, second) || fits(second, first))
}

/// Whether the cell is spelled like one number without a comma. Its size is not looked at.
pub fn is_plain_number(cell: &str) -> bool {
    let (digits, marks) = cell.strip_prefix('=').map_or((bare(cell), "+-−./eE"), |it| (it.into(), "+-./*() "));
    let is_spelled = digits.starts_with(|first: char| !first.is_alphabetic())
        && digits.contains(|letter: char| letter.is_ascii_digit())
        && digits.chars().all(|letter| letter.is_ascii_digit() || marks.contains(letter));
    is_spelled || parameter::is_formula(cell)
}

/// `1,5`, or `1.200,5` with points between the thousands.
pub fn is_comma_decimal(cell: &str) -> bool {
    if parameter::mentions(cell) {
        let is_pair = cell.starts_with('(')
            && cell.ends_with(')')
            && parts(cell).is_some_and(|it| it.iter().all(|it| is_plain_number(it)));
        return !is_pair && with_points(cell).is_some_and(|it| parameter::is_formula(&it));
    }
    bare(cell).split_once(',').is_some_and(|(units, places)| {
        (is_digits(unsigned(units)) || has_thousands(units, '.'))
            && places.starts_with(|first: char| first.is_ascii_digit())
            && is_plain_number(places)
            && !places.contains(['.', '/'])
    })
}

/// Whether the text is a whole number with this mark between its thousands, as in `12,500`.
pub fn has_thousands(text: &str, mark: char) -> bool {
    unsigned(&bare(text)).split_once(mark).is_some_and(|(high, rest)| {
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

pub fn is_number(cell: &str) -> bool {
    is_plain_number(cell) || is_comma_decimal(cell)
}

pub fn is_payoff(cell: &str) -> bool {
    is_number(cell) || arity(cell).is_some()
}

/// Whether the cell is meant as a payoff, even if it is none: `5*`, `(5)`, `NaN`, `#DIV/0!`.
/// Such a cell must never pass for a label, as its row or column would silently go missing.
pub fn is_numeric(cell: &str) -> bool {
    const MISSING: [&str; 7] = ["nan", "inf", "infinity", "∞", "n/a", "#n/a", "null"];
    let is_part =
        |letter: char| letter.is_numeric() || letter.is_whitespace() || "+-−–—.,;|/()[]eE%$€£¥'*^√π≈~".contains(letter);
    (!cell.starts_with(['e', 'E']) && cell.chars().all(is_part) && cell.contains(char::is_numeric))
        || MISSING.iter().any(|word| word.eq_ignore_ascii_case(unsigned(cell)))
        || is_date(cell)
        || (cell.starts_with('=') && cell.contains(char::is_alphanumeric))
        || (cell.starts_with('#') && cell.ends_with(['!', '?']))
        || parameter::is_meant(cell)
}

pub fn is_word(cell: &str) -> bool {
    !cell.is_empty() && !is_numeric(cell)
}

/// A payoff without the dashes that word processors put for a minus, and without Markdown's `**` or `$` around it.
#[inline]
pub fn plain(cell: &str) -> Cow<'_, str> {
    if cell.is_ascii() && !cell.starts_with(['*', '$']) {
        return cell.into();
    }
    let inside = ["**", "$"]
        .iter()
        .fold(cell, |cell, mark| cell.strip_prefix(mark).and_then(|rest| rest.strip_suffix(mark)).unwrap_or(cell));
    let mut plain = String::with_capacity(inside.len());
    for letter in inside.chars() {
        let is_minus = "‐‑‒–—－".contains(letter) && !plain.ends_with(|last: char| last.is_ascii_digit());
        plain.push(if is_minus { '-' } else { letter });
    }
    plain = plain.replace('％', "%");
    if cell.starts_with('$') && cell.ends_with('$') {
        plain = plain.replace("$, $", ", ");
    }
    if is_payoff(&plain) { plain.into() } else { cell.into() }
}

/// Whether the cells count up from `start`, as the numbers of rows or columns do.
pub fn count_from<'a>(start: usize, cells: impl IntoIterator<Item = &'a str>) -> bool {
    (start..).zip(cells).all(|(count, cell)| cell.parse() == Ok(count))
}
