//! A table of two players as the page's grid holds it: the text of each box.

use equiproof::{BigInt, BigRational, Error, Formula, Game, Parameter, Reading, Table, read_payoff};
use serde::{Deserialize, Serialize};

use crate::failure::{Failure, Result};

/// The most places of a payoff that is written as a decimal.
const PLACES: usize = 20;

#[derive(Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Grid {
    title: String,
    players: [String; 2],
    /// The names of the rows, then of the columns.
    labels: [Vec<String>; 2],
    /// Whether only the first payoff of each cell counts.
    zero_sum: bool,
    cells: Vec<Vec<[String; 2]>>,
}

impl Grid {
    pub fn read(&self, parameter: Option<&Parameter>) -> Result<Reading> {
        let (players, mut has_formula) = (if self.zero_sum { 1 } else { 2 }, false);
        let mut matrices = [Vec::new(), Vec::new()];
        for (player, matrix) in matrices.iter_mut().enumerate().take(players) {
            for (row, cells) in self.cells.iter().enumerate() {
                let read = |(column, cell): (usize, &[String; 2])| {
                    let number = payoff(&cell[player], parameter, [row, column, player])?;
                    has_formula |= number.is_none();
                    Ok(number.unwrap_or_default())
                };
                matrix.push(cells.iter().enumerate().map(read).collect::<Result<_>>()?);
            }
        }
        let [first, second] = matrices;
        let table = if self.zero_sum { Table::zero_sum(first) } else { Table::bimatrix(first, second) }?
            .with_title(self.title.trim())
            .with_player_names(names(&self.players))?
            .with_strategy_names(self.labels.iter().map(|own| names(own)).collect())?;
        let Some(parameter) = parameter.filter(|_| has_formula) else { return Ok(Game::from(table).into()) };
        let texts = |player: usize| self.cells.iter().flatten().map(|cell| cell[player].as_str()).collect();
        Ok(Reading::of_payoffs(&table, &Vec::from_iter((0..players).map(texts)), parameter)?)
    }

    /// With `decimals`, 3/5 is written as 0.6.
    pub fn of(game: &Game, most_cells: usize, decimals: bool) -> Option<Self> {
        let spell = |number: &BigRational| decimal(number).filter(|_| decimals).unwrap_or_else(|| number.to_string());
        match game {
            Game::Table(table) => Self::filled(table, most_cells, |row, column| {
                let pair = table.payoffs_at(&[row, column])?;
                Some(([spell(&pair[0]), spell(&pair[1])], pair[0] == -&pair[1]))
            }),
            Game::Parametric(game) => {
                let (table, lists) = game.payoffs()?;
                Self::filled(&table, most_cells, |row, column| {
                    let spell = |own: &Vec<Formula>| {
                        let formula = &own[row * table.shape()[1] + column];
                        formula.constant().map_or_else(|| formula.python(), |number| spell(&number))
                    };
                    // The page itself negates the payoffs of a zero-sum grid.
                    Some(([spell(&lists[0]), lists.get(1).map(spell).unwrap_or_default()], lists.len() == 1))
                })
            }
            _ => None,
        }
    }

    /// `cell` gives the two texts of a cell, and whether its payoffs cancel.
    fn filled(
        table: &Table,
        most_cells: usize,
        cell: impl Fn(usize, usize) -> Option<([String; 2], bool)>,
    ) -> Option<Self> {
        let &[rows, columns] = table.shape() else { return None };
        if rows * columns > most_cells {
            return None;
        }
        let row = |row| (0..columns).map(|column| cell(row, column)).collect::<Option<Vec<_>>>();
        let cells = (0..rows).map(row).collect::<Option<Vec<_>>>()?;
        let label = |player, strategy| table.strategy_name(player, strategy).unwrap_or_default().into();
        Some(Self {
            title: table.title().into(),
            players: [0, 1].map(|player| table.player_name(player).unwrap_or_default().into()),
            labels: [0, 1].map(|player| (0..table.shape()[player]).map(|strategy| label(player, strategy)).collect()),
            zero_sum: cells.iter().flatten().all(|&(_, cancels)| cancels),
            cells: cells.into_iter().map(|row| row.into_iter().map(|(texts, _)| texts).collect()).collect(),
        })
    }
}

fn payoff(text: &str, parameter: Option<&Parameter>, [row, column, player]: [usize; 3]) -> Result<Option<BigRational>> {
    let number = match text.trim() {
        "" => Err(Error::Invalid("the cell is empty".into())),
        _ => read_payoff(text, parameter),
    };
    number.map_err(|cause| {
        let cause = cause.at(format_args!("row {}, column {}", row + 1, column + 1));
        Failure::in_field(cause, format!("cell-{row}-{column}-{player}"))
    })
}

/// The names, or no list at all where each is blank.
fn names(typed: &[String]) -> Vec<String> {
    let names: Vec<String> = typed.iter().map(|name| name.trim().into()).collect();
    if names.iter().all(String::is_empty) { Vec::new() } else { names }
}

/// The number as a decimal, if a short one is exactly it.
fn decimal(number: &BigRational) -> Option<String> {
    let scaled = number * BigInt::from(10).pow(PLACES as u32);
    let digits = scaled.is_integer().then(|| format!("{:0>1$}", scaled.numer().magnitude(), PLACES + 1))?;
    let (units, places) = digits.split_at(digits.len() - PLACES);
    let sign = if *number.numer() < BigInt::ZERO { "-" } else { "" };
    Some(format!("{sign}{units}.{}", places.trim_end_matches('0')).trim_end_matches('.').into())
}
