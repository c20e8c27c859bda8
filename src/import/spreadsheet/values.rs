//! What each cell of a sheet holds, as text: a number as it was typed, and a formula's exact value where it has one.

use std::collections::HashMap;

use calamine::{CellType, Data, Range};

use crate::import::parameter;
use crate::import::table::cell::DATE;
use crate::import::table::formula::{self, Address};
use crate::kernel::number::Number;

/// The digits that a spreadsheet shows and keeps of a number.
const DIGITS: usize = 15;

pub struct Values<'a> {
    stored: &'a Range<Data>,
    formulas: &'a Range<String>,
    /// Whether the formulas' stored values are mere placeholders.
    is_stale: bool,
    exact: HashMap<Address, Option<Number>>,
}

impl<'a> Values<'a> {
    pub fn new(stored: &'a Range<Data>, formulas: &'a Range<String>, is_stale: bool) -> Self {
        Self { stored, formulas, is_stale, exact: HashMap::new() }
    }

    /// The cells that hold something, by rows.
    pub fn used(&self) -> Vec<Address> {
        fn of<T: CellType>(range: &Range<T>) -> impl Iterator<Item = Address> {
            let (top, left) = range.start().unwrap_or_default();
            range.used_cells().map(move |(row, column, _)| (top + row as u32, left + column as u32))
        }
        let mut used: Vec<Address> = of(self.stored).chain(of(self.formulas)).collect();
        used.sort();
        used.dedup();
        used
    }

    /// The formula as Excel writes it. LibreOffice stores `B2:B3` as `[.B2:.B3]`.
    fn formula(&self, at: Address) -> Option<String> {
        let text = self.formulas.get_value(at).filter(|text| !text.is_empty())?;
        let text = text.trim_start_matches("of:").trim_start_matches('=');
        Some(text.replace("[.", "").replace(":.", ":").replace(']', ""))
    }

    pub fn is_formula(&self, at: Address) -> bool {
        self.formulas.get_value(at).is_some_and(|text| !text.is_empty())
    }

    /// LibreOffice keeps the 0 that a program stored for each formula, and drops its request to compute them.
    pub fn are_all_zero(&self) -> bool {
        let formulas: Vec<Address> = self.used().into_iter().filter(|&at| self.is_formula(at)).collect();
        formulas.len() > 1 && formulas.iter().all(|&at| self.stored(at).as_deref() == Some("0"))
    }

    /// A double's shortest decimal is the one that was typed. A computed one is cut to the digits that are shown.
    fn stored(&self, at: Address) -> Option<String> {
        match (self.stored.get_value(at).unwrap_or(&Data::Empty), self.is_formula(at)) {
            (Data::DateTime(_) | Data::DateTimeIso(_) | Data::DurationIso(_), _) => Some(DATE.into()),
            (value, true) if self.is_stale || value.to_string().is_empty() => None,
            (Data::Float(value), true) => format!("{value:.*e}", DIGITS - 1).parse().ok().map(|it: f64| it.to_string()),
            (value @ Data::Error(_), _) => Some(format!("#{}!", value.to_string().trim_matches(['#', '!', '?']))),
            (value, _) => Some(value.to_string().trim().replace(['\t', '\n', '\r'], " ")),
        }
    }

    /// The cell's number, if it is known exactly.
    fn exact(&mut self, at: Address, depth: usize) -> Option<Number> {
        let is_number = matches!(self.stored.get_value(at), Some(Data::Float(_) | Data::Int(_)));
        let stored = self.stored(at).filter(|_| is_number);
        let Some(formula) = self.formula(at) else { return stored?.parse().ok() };
        if let Some(known) = self.exact.get(&at) {
            return known.clone();
        }
        // A formula that leads back to itself has no value.
        self.exact.insert(at, None);
        let value = formula::value(&formula, depth, &mut |at, depth| self.exact(at, depth));
        let value = value.or_else(|| stored.filter(|text| !is_long(text))?.parse().ok());
        self.exact.insert(at, value.clone());
        value
    }

    pub fn text(&mut self, at: Address) -> String {
        let stored = self.stored(at);
        let Some(formula) = self.formula(at).filter(|_| stored.as_deref() != Some(DATE)) else {
            return stored.unwrap_or_default();
        };
        match (self.exact(at, 0), stored) {
            (Some(exact), Some(stored)) if stored.parse().is_ok_and(|it: Number| it == exact) => stored,
            (Some(exact), _) if exact == exact.floor() => exact.to_string(),
            (Some(exact), _) => format!("={exact}"),
            // A spreadsheet makes a formula of its own of `-q`, and then finds no such name.
            (None, _) if parameter::is_formula(&formula) => formula,
            (None, stored) => stored.unwrap_or_else(|| format!("={formula}")),
        }
    }

    /// Whether the formula has the parameter as a name of the workbook. Other cells may then hide one value of it.
    pub fn computes_with_parameter(&self, at: Address) -> bool {
        let is_computed = matches!(self.stored.get_value(at), Some(Data::Float(_) | Data::Int(_))) && !self.is_stale;
        is_computed && parameter::is_named() && self.formula(at).is_some_and(|it| parameter::is_meant(&it))
    }

    /// Whether the cell's decimal is as long as one that has been rounded.
    pub fn is_cut_off(&mut self, at: Address) -> bool {
        matches!(self.stored.get_value(at), Some(Data::Float(_)))
            && self.stored(at).is_some_and(|text| is_long(&text))
            && (!self.is_formula(at) || self.exact(at, 0).is_none())
    }

    /// Whether the formula draws on several cells of its own column, and whether on several of its own row.
    pub fn summarises(&self, (row, column): Address) -> [bool; 2] {
        let formula = self.formula((row, column)).unwrap_or_default();
        let words = formula.split(|letter: char| !letter.is_alphanumeric() && !"$:!.".contains(letter));
        let mut ranges: Vec<[Address; 2]> = (words.map(|word| word.split_once(':').unwrap_or((word, word))))
            .filter_map(|(first, last)| Some([formula::address(first)?, formula::address(last)?]))
            .collect();
        ranges.sort_unstable();
        ranges.dedup();
        let length = |from: u32, to: u32| u64::from(from.abs_diff(to)) + 1;
        let down = ranges.iter().filter(|[a, b]| (a.1..=b.1).contains(&column)).map(|[a, b]| length(a.0, b.0));
        let across = ranges.iter().filter(|[a, b]| (a.0..=b.0).contains(&row)).map(|[a, b]| length(a.1, b.1));
        [down.sum::<u64>() > 1, across.sum::<u64>() > 1]
    }
}

/// A rounded decimal may end in a zero or two, which are not written.
fn is_long(decimal: &str) -> bool {
    let digits = decimal.trim_start_matches(['-', '0', '.']).bytes().filter(u8::is_ascii_digit).count();
    if decimal.contains('.') { digits + 3 > DIGITS } else { digits > DIGITS && !decimal.ends_with("000000") }
}
