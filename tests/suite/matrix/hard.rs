//! Tables that defeat doubles, or the first prime, and tables of odd shapes.

use equiproof::stages::matrix::{claim_on, float_supports};
use equiproof::{BigRational, solve};

use crate::common::number;
use crate::matrix::families::{Rows, dice, hilbert, integer, power_of_ten, rows, span, table, ties};
use crate::matrix::running::stages_of;
use crate::matrix::{oracle, transposed, value};

#[track_caller]
fn is_solved(payoffs: &Rows) {
    assert_eq!(oracle::confirm(&solve(table(payoffs)).unwrap()), Some(Ok(())));
}

#[test]
fn wrong_guesses_of_doubles_are_repaired() {
    for payoffs in [hilbert(20), ties(20, 0), span(12, 0)] {
        let table = table(&payoffs);
        let supports = float_supports(&table).unwrap();
        assert!(claim_on(&table, &supports, &Default::default()).unwrap().is_none(), "doubles guess right");
        assert!(stages_of(&payoffs).contains(&"pivots in higher precision"));
        is_solved(&payoffs);
    }
}

#[test]
fn near_ties_and_wide_spans_on_many_seeds() {
    for seed in 0..40 {
        for payoffs in [ties(2 + seed / 4 * 2, seed), span(2 + seed / 3, seed)] {
            assert_eq!(value(&transposed(&payoffs)), -value(&payoffs), "seed {seed}");
        }
    }
}

#[test]
fn ties_that_only_numbers_beyond_doubles_break() {
    let mut draw = dice(2);
    for _ in 0..60 {
        let entry = |_, _| integer(draw(0, 1)) + integer(draw(-2, 2)) * power_of_ten(-400 * draw(1, 2));
        let payoffs = rows(4, 4, entry);
        is_solved(&payoffs);
        assert_eq!(value(&transposed(&payoffs)), -value(&payoffs));
    }
}

#[test]
fn a_diagonal_table_has_the_harmonic_value() {
    for exponents in [[0, -400, 0], [400, -400, 1], [-4000, 4000, 0], [308, 309, -324]] {
        let diagonal = exponents.map(power_of_ten);
        let payoffs = rows(3, 3, |row, column| if row == column { diagonal[row].clone() } else { integer(0) });
        assert_eq!(value(&payoffs), diagonal.iter().map(BigRational::recip).sum::<BigRational>().recip());
    }
}

#[test]
fn a_determinant_that_the_first_primes_divide() {
    // The solver's primes for so small a system are the last below 2^24.
    let spread: BigRational = ((1 << 24) - 100..1 << 24).map(integer).product();
    let payoffs = vec![vec![&spread - integer(1), integer(0)], vec![integer(0), integer(1)]];
    assert_eq!(value(&payoffs), integer(1) - spread.recip());
}

#[test]
fn one_cell_one_row_and_one_column() {
    assert_eq!(value(&vec![vec![number("-5/2")]]), number("-5/2"));
    let line = vec![[4, -2, 7, -2].map(integer).to_vec()];
    assert_eq!((value(&line), value(&transposed(&line))), (integer(-2), integer(2)));
}

#[test]
fn three_strategies_against_five_thousand() {
    // Every column sums to 30 or more, and those of the last three are the only optimal mix.
    let mut draw = dice(3);
    let mut columns: Rows = (0..4997)
        .map(|_| {
            let (first, second) = (draw(-900, 900), draw(-900, 900));
            [first, second, 30 + draw(1, 50) - first - second].map(integer).to_vec()
        })
        .collect();
    columns.extend([[30, 0, 0], [0, 30, 0], [0, 0, 30]].map(|column| column.map(integer).to_vec()));
    let wide = rows(3, 5000, |row, column| columns[column][row].clone());
    assert_eq!((value(&wide), value(&transposed(&wide))), (integer(10), integer(-10)));
}
