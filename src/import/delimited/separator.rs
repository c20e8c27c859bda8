//! Which character parts the cells: the one under which the most digits stand in well-formed payoffs.

use super::records::records;
use crate::import::parameter;
use crate::import::table::cell::{arity, is_number, is_numeric, is_payoff, is_plain_number, plain};
use crate::import::table::{Cells, Choice, Doubt, Hints};
use crate::kernel::error::Result;

const SAMPLE_BYTES: usize = 1 << 15;

/// How well one separator fits the sample.
struct Fit {
    separator: u8,
    /// The digits in cells that are one number, that are several, and that are either.
    numbers: usize,
    tuples: usize,
    payoffs: usize,
    /// Whether a row of words has as many cells as the row of numbers below it.
    has_header: bool,
    /// Whether the last row with a digit has a payoff, and no cell that only resembles one.
    ends_well: bool,
    /// Whether a formula such as `2 q` or `1 -q` would be two under spaces.
    is_loose: bool,
}

impl Fit {
    fn of(sample: &str, separator: u8) -> Self {
        let mut fit =
            Self { separator, numbers: 0, tuples: 0, payoffs: 0, has_header: false, ends_well: false, is_loose: false };
        let (mut has_rows, mut width_above) = (false, 0);
        for record in records(sample, separator) {
            let cells: Vec<_> = record.cells.iter().map(|cell| plain(&cell.text)).collect();
            // A whole row such as `1,5` is no evidence for a separator that it does not hold.
            let counts = |cell: &&_| cells.len() > 1 || is_plain_number(cell) || str::starts_with(cell, ['(', '[']);
            let is_loose = |cell: &str| parameter::is_formula(cell) && parameter::extent(cell) != Some(cell);
            let has_loose = separator != b' ' && cells.iter().any(|cell| cell.contains(' ') && is_loose(cell));
            fit.is_loose |= has_loose;
            // Alone on its line, it is a row.
            let is_row = has_loose && cells.len() == 1;
            for cell in cells.iter().map(|cell| &**cell).filter(counts).filter(|_| !is_row) {
                let letters = if parameter::mentions(cell) { cell.matches(char::is_alphabetic).count() } else { 0 };
                let digits = cell.bytes().filter(u8::is_ascii_digit).count() + letters;
                // Without brackets, `1;2;3` is a row.
                let is_tuple =
                    arity(cell).is_some_and(|it| it == 2 || cell.contains(['(', '[']) || !cell.contains([';', '|']));
                let [number, tuple] = [is_number(cell), is_tuple].map(|fits| if fits { digits } else { 0 });
                (fit.numbers, fit.tuples) = (fit.numbers + number, fit.tuples + tuple);
                fit.payoffs += number.max(tuple);
            }
            let has_digits = cells.iter().any(|cell| cell.contains(char::is_numeric) || parameter::mentions(cell));
            if has_digits && !(has_rows && cells[0].starts_with('#')) {
                has_rows |= !cells[0].starts_with('#');
                let mut numeric = cells.iter().filter(|cell| is_numeric(cell)).peekable();
                fit.ends_well = !is_row && numeric.peek().is_some() && numeric.all(|cell| is_payoff(cell));
            }
            let has_numbers = cells.iter().any(|cell| is_numeric(cell));
            fit.has_header |= has_numbers && cells.len() > 1 && cells.len() == width_above;
            width_above = if has_numbers { 0 } else { cells.len() };
        }
        fit
    }
}

pub fn find(text: &str, hints: Hints) -> Result<u8> {
    let sample = sample(text);
    let present = b"\t;|,".iter().filter(|&&separator| separator == b',' || sample.as_bytes().contains(&separator));
    if present.clone().count() == 1 && !sample.contains(' ') {
        return Ok(b',');
    }
    let score = |fit: &Fit| match hints.cells {
        None => (fit.payoffs, fit.has_header, fit.numbers.max(fit.tuples)),
        Some(Cells::Pairs) => (fit.payoffs, fit.has_header, fit.tuples),
        Some(_) => (fit.payoffs, fit.has_header, fit.numbers),
    };
    let mut fits: Vec<Fit> = present.map(|&separator| Fit::of(sample, separator)).collect();
    fits.sort_by_key(|fit| std::cmp::Reverse(score(fit)));
    let best = &fits[0];
    // Labels hold spaces too, so spaces part the cells only where nothing else does.
    if !best.ends_well && Fit::of(sample, b' ').payoffs > best.payoffs {
        return Ok(b' ');
    }
    if best.is_loose && are_spaced_pairs(&Fit::of(sample, b' '), best, hints)? {
        return Ok(b' ');
    }
    if fits
        .get(1)
        .is_some_and(|next| score(next) == score(best) && best.numbers > best.tuples && next.tuples > next.numbers)
    {
        Doubt::new(format!(
            "both \",\" and \"{}\" stand between the numbers",
            char::from(best.separator).escape_default()
        ))
        .or("pairs with commas between them", Choice::Cells(Cells::Pairs))
        .or("numbers with decimal commas", Choice::Cells(Cells::DecimalCommas))
        .ask(hints)?;
    }
    Ok(best.separator)
}

/// `1,2 q,3` is two pairs, or three numbers with `2 q` in the middle.
fn are_spaced_pairs(spaced: &Fit, other: &Fit, hints: Hints) -> Result<bool> {
    if spaced.tuples != other.payoffs {
        return Ok(spaced.tuples > other.payoffs);
    }
    let doubt = Doubt::new("a space stands between two terms")
        .or("pairs with spaces between them", Choice::Cells(Cells::Pairs));
    doubt.or("formulas that hold spaces", Choice::Cells(Cells::Numbers)).ask(hints)?;
    Ok(hints.cells == Some(Cells::Pairs))
}

/// Whether the text is meant as a table, even a faulty one: a good part of its first lines hold a payoff, or the last.
pub fn resembles_table(text: &str) -> bool {
    let lines = sample(text).split(['\n', '\r']).filter(|line| !line.trim().is_empty());
    let payoffs = |line: &str| line.split([',', ';', '\t', '|', ' ', '"']).filter(|word| is_numeric(word)).count();
    let has_payoff =
        |line: &&str| payoffs(line) * 3 >= line.split_whitespace().filter(|&word| word != "|").count().max(1);
    lines.clone().next_back().is_some_and(|last| payoffs(last) > 1 && !last.contains(['=', ':']))
        || lines.clone().filter(has_payoff).count() * 4 >= lines.count().max(1)
}

/// The first lines: enough to fill the sample's bytes, and a few more.
pub fn sample(text: &str) -> &str {
    let rest = text.as_bytes().iter().enumerate().skip(SAMPLE_BYTES);
    &text[..rest.filter(|(_, byte)| b"\n\r".contains(byte)).nth(4).map_or(text.len(), |(end, _)| end)]
}
