//! A derivation as data.

use std::cell::Cell;

use super::decimal::{round, scientific};
use super::enclosed::decimal_or_range;
pub use super::grid::GAP;
use super::grid::Grid;
use super::picture::Picture;
use super::style::Style;
use super::text::{Text, math, text};
use crate::formula::{abridged, in_full};
use crate::kernel::message::{Message, say};
use crate::kernel::number::Number;
use crate::kernel::parameter::Quotient;
use crate::request::hints::FULL;

/// Characters in the longest fraction that is worth reading.
const READABLE: usize = 32;
/// The same for a formula in a parameter.
const READABLE_FORMULA: usize = 60;
/// Columns of a table that fit a page. A wider one is shown in parts.
const MOST_COLUMNS: usize = 14;

pub struct Page {
    pub title: String,
    pub blocks: Vec<Block>,
    style: Style,
    shortened: Cell<bool>,
    in_decimals: Cell<bool>,
}

pub enum Block {
    Section(String),
    Heading(Text),
    /// The sentence that gives the answer.
    Headline(Text),
    Paragraph(Text),
    /// The note that something is left out.
    Shortened(String),
    /// A calculation, each step on a line of its own.
    Formulas(Vec<Text>),
    List(Vec<Text>),
    Grid(Grid),
    /// Left out of plain text.
    Figure(Picture),
}

impl Page {
    pub fn new(title: String, style: Style) -> Self {
        Self { title, blocks: Vec::new(), style, shortened: Cell::new(false), in_decimals: Cell::new(false) }
    }

    pub fn section(&mut self, text: &str) {
        self.blocks.push(Block::Section(text.into()));
    }

    /// A further picture, here. Plain text has none, so the words must stand without it.
    pub fn figure(&mut self, picture: Picture) {
        self.blocks.push(Block::Figure(picture));
    }

    /// Whether the page is a problem to hand out, which must not give the answer away.
    pub fn is_exercise(&self) -> bool {
        self.style.exercise
    }

    pub fn heading(&mut self, text: impl Into<Text>) {
        self.blocks.push(Block::Heading(text.into()));
    }

    pub fn headline(&mut self, text: impl Into<Text>) {
        self.blocks.push(Block::Headline(text.into()));
    }

    pub fn say(&mut self, text: impl Into<Text>) {
        self.blocks.push(Block::Paragraph(text.into()));
    }

    /// Mathematics on a line of its own. It holds no label of the user's.
    pub fn formula(&mut self, formula: impl Into<String>) {
        self.calculate(math(formula));
    }

    /// The same, after the name of what it works out.
    pub fn named_formula(&mut self, name: impl Into<String>, formula: impl Into<String>) {
        self.calculate(text![name.into(), ": ", math(formula)]);
    }

    fn calculate(&mut self, line: Text) {
        match self.blocks.last_mut() {
            Some(Block::Formulas(lines)) => lines.push(line),
            _ => self.blocks.push(Block::Formulas(vec![line])),
        }
    }

    pub fn list(&mut self, items: Vec<String>) {
        self.items(items.into_iter().map(Text::from).collect());
    }

    /// A list whose items may hold mathematics.
    pub fn items(&mut self, items: Vec<Text>) {
        if !items.is_empty() {
            self.blocks.push(Block::List(items));
        }
    }

    pub fn grid(&mut self, grid: Grid) {
        self.blocks.extend(grid.in_parts(MOST_COLUMNS).into_iter().map(Block::Grid));
    }

    /// Which of `count` things to show: all, or else the first and the last, `most` in all, around a gap.
    pub fn pick(&self, count: usize, most: usize) -> Vec<Option<usize>> {
        if self.shows_all(count, most) {
            return (0..count).map(Some).collect();
        }
        let last = most / 4;
        (0..most - last).map(Some).chain([None]).chain((count - last..count).map(Some)).collect()
    }

    /// As [`Page::pick`], but everything that is `needed` is shown, however many that makes.
    pub fn pick_with(&self, count: usize, most: usize, needed: impl Fn(usize) -> bool) -> Vec<Option<usize>> {
        if self.shows_all(count, most) {
            return (0..count).map(Some).collect();
        }
        let mut spare = most.saturating_sub((0..count).filter(|&index| needed(index)).count());
        let mut picked = Vec::new();
        for index in 0..count {
            if needed(index) || spare > 0 {
                spare -= usize::from(!needed(index));
                picked.push(Some(index));
            } else if picked.last() != Some(&None) {
                picked.push(None);
            }
        }
        picked
    }

    /// Whether to show all `count` things, where `most` read well. If not, the page says that it is shortened.
    pub fn shows_all(&self, count: usize, most: usize) -> bool {
        let all = self.style.full || count <= most;
        self.shortened.set(self.shortened.get() || !all);
        all
    }

    /// From here on, whether a fraction that is a short decimal is written as one, as its reader has written hers.
    pub fn write_decimals(&self, in_decimals: bool) {
        self.in_decimals.set(in_decimals);
    }

    /// The places that the reader asked for.
    pub fn digits(&self) -> Option<usize> {
        self.style.digits
    }

    /// `None` for a formula too long to read. `near` is a value of the parameter for which it is meant.
    pub fn readable_formula(&self, formula: &Quotient, near: Option<&Number>) -> Option<String> {
        abridged(formula, near, READABLE_FORMULA).or_else(|| self.shows_all(1, 0).then(|| in_full(formula, near)))
    }

    /// The same, or else the formula's degrees.
    pub fn formula_or_size(&self, formula: &Quotient, near: Option<&Number>) -> String {
        self.readable_formula(formula, near).unwrap_or_else(|| match formula.denom.degree() {
            0 => format!("a polynomial of degree {}", formula.degree()),
            below => format!("a formula of degree {} over {below}", formula.numer.degree()),
        })
    }

    /// `48/17`, or `≈2.823529` for a fraction too long to read. It takes a formula too, which no method below does.
    pub fn exact(&self, number: &Number) -> String {
        if let Some(formula) = number.as_formula() {
            return self.formula_or_size(formula, None);
        }
        self.readable(number).unwrap_or_else(|| format!("≈{}", self.decimal(number)))
    }

    /// As [`Page::exact`], but a fraction is rounded if the reader asked for decimals.
    pub fn as_asked(&self, number: &Number) -> String {
        if self.style.digits.is_none() || number.floor() == *number {
            return self.exact(number);
        }
        let decimal = self.decimal(number);
        if is_exactly(&decimal, number) { decimal } else { format!("≈{decimal}") }
    }

    /// `48/17 ≈ 2.823529`, `1/2 = 0.5` or `3`; just the decimal for a fraction too long to read.
    pub fn both(&self, number: &Number) -> String {
        self.readable(number).map_or_else(|| self.exact(number), |fraction| self.beside(fraction, number))
    }

    /// As [`Page::both`], however long the fraction: for the one number that is the answer.
    pub fn in_full(&self, number: &Number) -> String {
        self.beside(number.to_string(), number)
    }

    /// Correctly rounded to the places that the user asked for, or else to six, and more for a tiny number.
    pub fn decimal(&self, number: &Number) -> String {
        if let Some(digits) = self.style.digits {
            return round(number, digits);
        }
        let (numer, denom) = number.parts();
        // Each three or so bits by which the denominator is longer make one more leading zero.
        let zeros = (denom.bits().saturating_sub(numer.bits()) * 3 / 10) as usize;
        if zeros > 12 {
            return scientific(number, 6);
        }
        let rounded = round(number, 6.max(zeros + 4));
        let trimmed = rounded.trim_end_matches('0').trim_end_matches('.');
        if is_exactly(trimmed, number) { trimmed.into() } else { rounded }
    }

    /// A number between two bounds: as [`Page::both`] if they are equal, and else `≈` and the digits that they prove.
    pub fn between(&self, bounds: &[Number; 2]) -> String {
        if bounds[0] == bounds[1] {
            return self.both(&bounds[0]);
        }
        let (numer, denom) = bounds[0].parts();
        let is_tiny = bounds[0].is_positive() || bounds[1].is_negative();
        let zeros = if is_tiny { (denom.bits().saturating_sub(numer.bits()) * 3 / 10) as usize } else { 0 };
        decimal_or_range("≈", bounds, self.style.digits.unwrap_or(6.max(zeros + 4)))
    }

    fn readable(&self, number: &Number) -> Option<String> {
        let decimal = self.in_decimals.get().then(|| round(number, READABLE / 2));
        if let Some(decimal) = decimal.filter(|decimal| decimal.len() <= READABLE && is_exactly(decimal, number)) {
            return Some(decimal.trim_end_matches('0').trim_end_matches('.').into());
        }
        let fraction = (self.style.full || number.words() <= 2).then(|| number.to_string());
        let length = fraction.as_ref().map_or(usize::MAX, String::len);
        fraction.filter(|_| self.shows_all(length, READABLE))
    }

    fn beside(&self, fraction: String, number: &Number) -> String {
        if !fraction.contains('/') {
            return fraction;
        }
        let decimal = self.decimal(number);
        format!("{fraction} {} {decimal}", if is_exactly(&decimal, number) { '=' } else { '≈' })
    }
    /// The message in the reader's own terms.
    pub fn word(&self, message: &Message) -> String {
        message.worded(self.style.wording)
    }

    pub fn note_omissions(&mut self) {
        if self.shortened.get() {
            let note = say![
                "Long lists and long fractions are shortened here",
                say![" (", FULL, " shows more)"].aside(),
                ". The checker verified all of them exactly."
            ];
            self.blocks.push(Block::Shortened(self.word(&note)));
        }
    }
}

fn is_exactly(decimal: &str, number: &Number) -> bool {
    decimal.parse::<Number>().is_ok_and(|parsed| parsed == *number)
}
