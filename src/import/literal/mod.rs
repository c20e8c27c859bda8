//! Matrices pasted from Python, numpy, Julia, MATLAB or Mathematica. Nothing is executed.

mod arrays;
mod program;
mod syntax;
mod value;

pub use syntax::{Parser, opens};
pub use value::Literal;

use super::imported::Imported;
use super::parameter;
use super::table::names::{player_number, says};
use super::table::{Cells, Choice, Doubt, Hints, Layout};
use crate::kernel::error::{Result, invalid, quote, require};
use crate::kernel::game::table::Table;
use arrays::Array;
use program::{Matrices, Matrix};

/// Whether the text has a line on which a matrix opens.
pub fn is_literal(text: &str) -> bool {
    let holds_numbers = |rest: &str| {
        let rest = rest.trim_start_matches(['[', '(', '{', '+', '-', '−', '.', '"', '\'']);
        rest.is_empty()
            || rest.starts_with(|it: char| it.is_ascii_digit() || "#%".contains(it))
            || rest.contains('(')
            || parameter::starts(rest)
    };
    let opens = |line: &str| {
        let packed: String = line.chars().filter(|it| !it.is_whitespace()).take(200).collect();
        // `[3, 1],[0, 2]` and `[3, 1]` are pairs in a table, and `[0-9],3,1` starts with a label.
        let is_alone = |(inside, after): (&str, &str)| {
            let after = after.trim_start_matches(['\'', '.', ';', ' ']);
            (inside.contains([';', '(']) || !inside.contains(','))
                && (after.is_empty() || after.starts_with(['#', '%']))
        };
        let follows = |mark: &&str| packed.split_once(mark).is_some_and(|(_, rest)| holds_numbers(rest));
        (packed.strip_prefix('[').is_some_and(holds_numbers) && line.split_once(']').is_none_or(is_alone))
            || (!packed.starts_with('#')
                && ["[[", "{{", "=[", "([", "[(", "=array(", "=matrix(", ".matrix(", "64["].iter().any(follows))
    };
    text.split('\n').flat_map(|line| line.split('\r')).take(400).any(opens)
}

pub fn read(text: &str, hints: Hints) -> Result<Imported> {
    let Matrices { mut list, is_game } = program::read(text)?;
    if !is_game && list.iter().all(|matrix| owner(matrix) > 0) {
        list.sort_by_key(owner);
    }
    let (count, is_own) = (list.len(), list.iter().any(|matrix| matrix.is_own));
    require!(list.iter().all(|it| it.is_own == is_own), invalid!("one matrix is a Player and another is not"));
    require!(!is_own || count == 2, invalid!("a game of Players needs two of them, and this has {count}"));
    let is_pairs = |it: &Matrix| it.array.is_tuple == [false, true] && it.array.shape[1] == 2;
    if !is_game
        && count > 0
        && list.iter().all(is_pairs)
        && list.iter().all(|it| if count == 1 { it.array.shape[0] > 3 } else { it.name.is_none() })
    {
        let as_it_stands = if count == 1 { Layout::OneTable } else { Layout::Stacked };
        Doubt::new("each list holds tuples of two")
            .or("pairs of payoffs", Choice::Edit("put each row in brackets, and [ and ] around all the rows"))
            .or("the rows of a matrix", Choice::Layout(as_it_stands))
            .ask(hints)?;
    }
    if count == 1 {
        return alone(list.swap_remove(0).array, hints);
    }
    require!(
        count > 0 && list.iter().all(|matrix| matrix.array.shape.len() == count),
        invalid!(
            "the text has {count} matrices: give one for a zero-sum game, or one for each player with an index for \
             each player"
        )
    );
    let names: Vec<String> = list.iter().filter_map(|matrix| matrix.name).map(quote).collect();
    let mut arrays: Vec<Array> = list.into_iter().map(|matrix| matrix.array).collect();
    if is_own {
        arrays[1] = arrays[1].clone().transposed()?;
    }
    let size = |array: &Array| array.shape.iter().map(usize::to_string).collect::<Vec<_>>().join(" × ");
    if let Some(other) = arrays.iter().find(|other| other.shape != arrays[0].shape) {
        let (first, other) = (size(&arrays[0]), size(other));
        return Err(invalid!(
            "the first matrix is {first}, but another {other}: both need the row player's strategies as rows"
        ));
    }
    let table = Table::from_payoffs(arrays[0].shape.clone(), arrays.into_iter().map(|it| it.numbers).collect())?;
    let order = match &names[..] {
        [first, second] if count == 2 => Some(format!("{first} pays the row player and {second} the column player")),
        _ => (names.len() == count).then(|| format!("{} pay the players in that order", names.join(", "))),
    };
    let own = is_own.then(|| "each player's matrix has their own strategies as rows".into());
    Ok(Imported { game: table.into(), notes: order.into_iter().chain(own).map(String::into).collect() })
}

/// The player, from 1, whom the matrix's name speaks of; or 0.
fn owner(matrix: &Matrix) -> usize {
    let name = matrix.name.unwrap_or_default();
    let by_letter = ["a r rows", "b cols columns", "c"].iter().position(|letters| says(name, letters)).map(|at| at + 1);
    player_number(name).or(by_letter).unwrap_or(0)
}

/// A zero-sum matrix, or an array whose outermost or innermost index is the player.
fn alone(Array { mut shape, numbers, is_tuple }: Array, hints: Hints) -> Result<Imported> {
    let players = shape.len() - 1;
    let is_innermost = match [shape[0], shape[players]].map(|length| length == players) {
        _ if players == 0 => {
            return Err(invalid!("this is one list of numbers: a matrix is a list of rows, as in [[3, -1], [-2, 1]]"));
        }
        _ if players == 1 => return Table::from_payoffs(shape, vec![numbers]).map(Imported::new),
        [true, true] if hints.cells == Some(Cells::Pairs) => true,
        [true, true] if hints.layout == Some(Layout::Stacked) => false,
        [true, true] if is_tuple[0] != is_tuple[players] => is_tuple[players],
        [true, true] => {
            let doubt = Doubt::new("both the outermost and the innermost lists have an entry for each player")
                .or("cells with each player's payoff", Choice::Cells(Cells::Pairs));
            return Err(doubt.or("a matrix for each player", Choice::Layout(Layout::Stacked)).into());
        }
        [false, false] => return Err(invalid!("these lists are no matrix of payoffs, nor a matrix for each player")),
        [_, is_innermost] => is_innermost,
    };
    shape.remove(if is_innermost { players } else { 0 });
    let (mut lists, cells) = (vec![Vec::new(); players], numbers.len() / players);
    for (at, number) in numbers.into_iter().enumerate() {
        lists[if is_innermost { at % players } else { at / cells }].push(number);
    }
    Table::from_payoffs(shape, lists).map(Imported::new)
}
