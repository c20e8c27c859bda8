//! Commas, points, slashes and brackets that mean one thing in each cell, but another if all the cells agree.

use super::cell::{Kind, has_thousands};
use super::grid::Grid;
use super::rows::Row;
use crate::kernel::error::{Error, Result, invalid, quote};

/// A cell, with its row's offset and its place in the row.
type Example = (String, usize, usize);

/// Whether all the cells with some mark could be read another way.
#[derive(Default)]
struct Agreement {
    first: Option<Example>,
    is_broken: bool,
}

impl Agreement {
    fn see(&mut self, agrees: impl FnOnce() -> bool, example: impl FnOnce() -> Example) {
        self.is_broken = self.is_broken || !agrees();
        if !self.is_broken && self.first.is_none() {
            self.first = Some(example());
        }
    }

    fn example(&self) -> Option<&Example> {
        self.first.as_ref().filter(|_| !self.is_broken)
    }
}

#[derive(Default)]
pub struct Marks {
    thousands_commas: Agreement,
    thousands_points: Agreement,
    slashes: Agreement,
    brackets: Agreement,
    has_bare_number: bool,
    /// A cell such as `3/3`, which nobody writes for a fraction unless all have that denominator.
    odd_fraction: Option<Example>,
    denominators_differ: bool,
    /// A cell such as the `000` of `1,000`, which the separator may have cut off.
    cut_group: Option<Example>,
}

impl Marks {
    #[inline]
    pub fn see(&mut self, kind: Kind, row: &Row, place: usize) {
        let cell = &*row.cells[place];
        let example = || (cell.into(), row.offset, place);
        if kind != Kind::Points && cell.contains(',') {
            self.thousands_commas.see(|| has_thousands(cell, ','), example);
        }
        if kind == Kind::Pairs {
            return self.brackets.see(|| cell.starts_with('['), example);
        }
        if !self.thousands_points.is_broken {
            match cell.contains('.') {
                true => self.thousands_points.see(|| has_thousands(cell, '.') && cell.ends_with('0'), example),
                false => self.has_bare_number |= cell.trim_start_matches(['+', '-']).len() > 1,
            }
        }
        self.slashes.see(|| cell.contains('/'), example);
        if let Some((first, ..)) = self.slashes.example() {
            let parts = |cell: &str| cell.split_once('/').map(|(a, b)| (a.parse::<i64>(), b.parse::<i64>()));
            self.denominators_differ |= cell.rsplit('/').next() != first.rsplit('/').next();
            if self.odd_fraction.is_none()
                && matches!(parts(cell), Some((Ok(a), Ok(b))) if b == 1 || num_integer::gcd(i128::from(a), b.into()) != 1)
            {
                self.odd_fraction = Some(example());
            }
        }
        if matches!(cell.as_bytes(), [b'0', b'0'..=b'9', b'0'..=b'9']) && place > 0 && self.cut_group.is_none() {
            self.cut_group = matches!(row.cells[place - 1].parse(), Ok(-999_i32..=-1 | 1..=999))
                .then(example)
                .filter(|_| !row.cells[place - 1].starts_with('0'));
        }
    }

    pub fn refuse_doubt(&self, grid: &Grid) -> Result<()> {
        let separator = grid.sheet.separator;
        let refuse = |found: Option<&Example>, applies: bool, cause: &dyn Fn(String) -> Error| match found {
            Some((cell, offset, place)) if applies => Err(grid.sheet.locate(*offset, *place, cause(quote(cell)))),
            _ => Ok(()),
        };
        // Semicolons part the cells just where the comma is the decimal mark, and the point marks thousands.
        refuse(self.thousands_commas.example(), separator != b';', &|cell| {
            invalid!(
                "the comma in {cell} could be a thousands mark: leave those out, or else say --cells decimal-commas or --cells pairs"
            )
        })?;
        refuse(self.thousands_points.example(), separator == b';' && self.has_bare_number, &|cell| {
            invalid!("the point in {cell} could be a thousands mark: leave those out, or else say --cells numbers")
        })?;
        refuse(self.cut_group.as_ref(), b", ".contains(&separator), &|cell| {
            invalid!(
                "{cell} could be the end of a number with a thousands mark: leave those out, or else say --cells numbers"
            )
        })?;
        refuse(self.odd_fraction.as_ref(), !self.slashes.is_broken && self.denominators_differ, &slashed)?;
        let is_line =
            (grid.rows() == 1 || grid.columns == 1) && grid.row_labels.is_empty() && grid.column_labels.is_empty();
        refuse(self.brackets.example(), is_line, &|cell| {
            invalid!(
                "{cell} could be a row of a zero-sum matrix (put [ and ] around all the rows) or a pair of payoffs (--cells pairs)"
            )
        })
    }

    /// Fractions in lowest terms are read as such, but where every cell is one, the user is told.
    pub fn note(&self) -> Option<String> {
        self.slashes.example().map(|(cell, ..)| format!("{} is taken for a fraction, not a pair", quote(cell)))
    }

    /// A better error for a cell such as `5/0` or `1/-1`, in a row of which every payoff has a slash.
    pub fn explain(&self, payoffs: &[impl AsRef<str>], cell: &str, cause: Error) -> Error {
        let are_slashed = !self.slashes.is_broken && payoffs.iter().all(|cell| cell.as_ref().contains('/'));
        match are_slashed && Kind::Pairs.read(cell, &mut [Vec::new(), Vec::new()]).is_ok() {
            true => invalid!("{cause}, so it is no fraction; if each cell is a pair of payoffs, say --cells pairs"),
            false => cause,
        }
    }
}

fn slashed(cell: String) -> Error {
    invalid!("{cell} could be a pair of payoffs (--cells pairs) or a fraction in a zero-sum table (--cells numbers)")
}
