//! Which character parts the cells: the one under which the most digits stand in well-formed payoffs.

use std::ops::ControlFlow;

use super::cell::{is_numeric, is_payoff, is_plain_number};
use super::rows::Sheet;

const SAMPLE_BYTES: usize = 1 << 15;

pub struct Candidates {
    /// The separators that fit best. There are several for a text such as `3;3,0;5`.
    pub likeliest: Vec<u8>,
    /// Labels hold spaces too, so spaces are tried only when the others fail.
    pub spaces_fit_better: bool,
}

pub fn candidates(text: &str) -> Candidates {
    // Excel's own way to name the separator.
    if let [b's', b'e', b'p', b'=', separator @ 0..0x80, b'\r' | b'\n', ..] = text.as_bytes() {
        return Candidates { likeliest: vec![*separator], spaces_fit_better: false };
    }
    let sample = sample(text);
    let fit = |separator: u8| digits_in_payoffs(Sheet { text: sample, separator });
    let present = b"\t;|,".iter().filter(|&&separator| separator == b',' || sample.as_bytes().contains(&separator));
    if present.clone().count() == 1 && !sample.contains(' ') {
        return Candidates { likeliest: vec![b','], spaces_fit_better: false };
    }
    let fits: Vec<(u8, usize)> = present.map(|&separator| (separator, fit(separator))).collect();
    let best = fits.iter().map(|&(_, digits)| digits).max().unwrap_or(0);
    Candidates {
        likeliest: fits.iter().filter(|&&(_, digits)| digits == best).map(|&(separator, _)| separator).collect(),
        spaces_fit_better: sample.contains(' ') && fit(b' ') > best,
    }
}

/// Whether the text is meant as a table, even a faulty one: a good part of its first lines hold a payoff.
pub fn resembles_table(text: &str) -> bool {
    let lines = sample(text).split(['\n', '\r']).filter(|line| !line.trim().is_empty());
    let has_payoff = |line: &&str| {
        line.split([',', ';', '\t', '|', ' ', '"']).filter(|word| is_numeric(word)).count() * 3
            >= line.split_whitespace().filter(|&word| word != "|").count()
    };
    lines.clone().filter(has_payoff).count() * 4 >= lines.count()
}

fn sample(text: &str) -> &str {
    let end = (0..=SAMPLE_BYTES.min(text.len())).rfind(|&end| text.is_char_boundary(end)).unwrap_or(0);
    &text[..end]
}

fn digits_in_payoffs(sheet: Sheet) -> usize {
    let mut digits = 0;
    sheet.each_row(|row| {
        // A whole row such as `1,5` is no evidence for a separator that it does not hold.
        let counts = if row.cells.len() == 1 { is_plain_number } else { is_payoff };
        let payoffs = row.cells.iter().filter(|cell| counts(cell));
        digits += payoffs.flat_map(|cell| cell.bytes()).filter(u8::is_ascii_digit).count();
        ControlFlow::<()>::Continue(())
    });
    digits
}
