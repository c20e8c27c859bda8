//! The solver of constant-sum tables, through the library and the command.

mod families;
mod hard;
mod known;
mod properties;
mod running;

use crate::oracles::table as oracle;
use equiproof::{BigRational, solve};
use families::{Rows, table};

#[track_caller]
fn value(rows: &Rows) -> BigRational {
    solve(table(rows)).unwrap().answer().value.unwrap()
}

fn transposed(payoffs: &Rows) -> Rows {
    families::rows(payoffs[0].len(), payoffs.len(), |row, column| -&payoffs[column][row])
}

fn mapped(payoffs: &Rows, change: impl Fn(&BigRational) -> BigRational) -> Rows {
    payoffs.iter().map(|row| row.iter().map(&change).collect()).collect()
}
