//! Matrices pasted from Python, numpy, Julia, MATLAB or Mathematica. Nothing is executed.

mod cursor;
mod lists;
mod program;

use super::Imported;
use super::csv::{Cells, Hints, Layout};
use crate::kernel::error::{Result, invalid, quote, require};
use crate::kernel::game::table::Table;
use lists::Array;
use program::{Matrices, Matrix};

/// Whether a text that is no table has a line on which a matrix opens.
pub fn is_literal(text: &str) -> bool {
    let opens = |line: &str| {
        let packed: String = line.chars().filter(|it| !it.is_whitespace()).take(200).collect();
        // `[3, 1],[0, 2]` and `[3, 1]` are pairs in a table.
        let is_matrix = line.trim_start().strip_prefix('[').is_some_and(|rest| match rest.split_once(']') {
            Some((inside, after)) => {
                (inside.contains(';') || !inside.contains(',') || inside.contains('(')) && !after.contains('[')
            }
            None => true,
        });
        is_matrix
            || ["[[", "{{", "=[", "([", "[(", "Player(", "array(", "matrix("].iter().any(|mark| packed.contains(mark))
    };
    text.lines().take(200).any(opens)
}

pub fn read(text: &str, hints: Hints) -> Result<Imported> {
    let Matrices { mut list, is_game } = program::read(text)?;
    if !is_game && matches!(&list[..], [first, second] if owner(first) > owner(second) && owner(second) > 0) {
        list.reverse();
    }
    let names: Vec<String> = list.iter().filter_map(|matrix| matrix.name).map(quote).collect();
    let count = list.len();
    let mut list = list.into_iter();
    match (list.next(), list.next(), list.next()) {
        (Some(only), None, _) => alone(only, hints),
        (Some(first), Some(second), None) => {
            require!(first.is_own == second.is_own, invalid!("one matrix is a Player and the other is not"));
            let is_own = second.is_own;
            let mut imported =
                Imported::new(both(first.array, if is_own { second.array.transposed()? } else { second.array })?);
            if let [first, second] = &names[..] {
                imported = imported.noting(format!("{first} pays the row player and {second} the column player"));
            }
            Ok(if is_own { imported.noting("each player's matrix has their own strategies as rows") } else { imported })
        }
        _ => {
            Err(invalid!("the text has {count} matrices: give one for a zero-sum game, or one for each of two players"))
        }
    }
}

/// The player, from 1, whom the matrix's name speaks of; or 0.
fn owner(matrix: &Matrix) -> usize {
    let name = matrix.name.unwrap_or_default().to_lowercase();
    let says = |letter: &str, word: &str, digit: char| {
        name.ends_with(digit) || name.split(['_', ' ']).any(|part| part == letter || part.starts_with(word))
    };
    match (says("a", "row", '1'), says("b", "col", '2')) {
        (true, false) => 1,
        (false, true) => 2,
        _ => 0,
    }
}

fn both(first: Array, second: Array) -> Result<Table> {
    require!(
        first.shape.len() == 2 && second.shape.len() == 2,
        invalid!("each player needs a matrix: a list of rows of numbers")
    );
    let size = |array: &Array| format!("{} × {}", array.shape[0], array.shape[1]);
    require!(
        first.shape == second.shape,
        invalid!(
            "the row player's matrix is {}, but the column player's {}: both need the row player's strategies as rows",
            size(&first),
            size(&second)
        )
    );
    Table::from_payoffs(first.shape, vec![first.numbers, second.numbers])
}

fn alone(Matrix { array, is_own, .. }: Matrix, hints: Hints) -> Result<Imported> {
    require!(!is_own, invalid!("there is one Player, and a game needs two"));
    let Array { shape, mut numbers, is_tuple, .. } = array;
    let (are_pairs, [outer, middle, inner]) = match shape[..] {
        [_, _] => return Table::from_payoffs(shape, vec![numbers]).map(Imported::new),
        [2, middle, 2] => {
            let by_brackets = (is_tuple[0] != is_tuple[2]).then_some(is_tuple[2]);
            let by_hints = (hints.cells == Some(Cells::Pairs))
                .then_some(true)
                .or((hints.layout == Some(Layout::Stacked)).then_some(false));
            let cause = || {
                invalid!(
                    "these lists could be two rows of pairs (--cells pairs) or two matrices, the row player's first (--layout stacked)"
                )
            };
            (by_hints.or(by_brackets).ok_or_else(cause)?, [2, middle, 2])
        }
        [outer, middle, inner] if outer == 2 || inner == 2 => (inner == 2, [outer, middle, inner]),
        [_] => {
            return Err(invalid!("this is one list of numbers: a matrix is a list of rows, as in [[3, -1], [-2, 1]]"));
        }
        _ => {
            return Err(invalid!(
                "these lists are no matrix of numbers or of pairs, nor two matrices; give a game of more players in JSON or .nfg"
            ));
        }
    };
    if are_pairs {
        let own = |player: usize| numbers.iter().skip(player).step_by(2).cloned().collect();
        return Table::from_payoffs(vec![outer, middle], vec![own(0), own(1)]).map(Imported::new);
    }
    let second = numbers.split_off(middle * inner);
    Table::from_payoffs(vec![middle, inner], vec![numbers, second]).map(Imported::new)
}
