//! A table of two players as the page's grid holds it: the text of each box.

use equiproof::{BigInt, BigRational, Error, Table, read_number};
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
    pub fn table(&self) -> Result<Table> {
        let mut matrices = [Vec::new(), Vec::new()];
        for (player, matrix) in matrices.iter_mut().enumerate().take(if self.zero_sum { 1 } else { 2 }) {
            for (row, cells) in self.cells.iter().enumerate() {
                let read = |(column, cell): (usize, &[String; 2])| payoff(&cell[player], [row, column, player]);
                matrix.push(cells.iter().enumerate().map(read).collect::<Result<_>>()?);
            }
        }
        let [first, second] = matrices;
        let table = if self.zero_sum { Table::zero_sum(first) } else { Table::bimatrix(first, second) }?;
        Ok(table
            .with_title(self.title.trim())
            .with_player_names(names(&self.players))?
            .with_strategy_names(self.labels.iter().map(|own| names(own)).collect())?)
    }

    /// With `decimals`, 3/5 is written as 0.6.
    pub fn of(table: &Table, most_cells: usize, decimals: bool) -> Option<Self> {
        let &[rows, columns] = table.shape() else { return None };
        if rows * columns > most_cells {
            return None;
        }
        let row = |row| (0..columns).map(|column| table.payoffs_at(&[row, column])).collect::<Option<Vec<_>>>();
        let payoffs = (0..rows).map(row).collect::<Option<Vec<_>>>()?;
        let spell = |number: &BigRational| decimal(number).filter(|_| decimals).unwrap_or_else(|| number.to_string());
        let label = |player, strategy| table.strategy_name(player, strategy).unwrap_or_default().into();
        Some(Self {
            title: table.title().into(),
            players: [0, 1].map(|player| table.player_name(player).unwrap_or_default().into()),
            labels: [0, 1].map(|player| (0..table.shape()[player]).map(|strategy| label(player, strategy)).collect()),
            zero_sum: payoffs.iter().flatten().all(|pair| pair[0] == -&pair[1]),
            cells: payoffs
                .iter()
                .map(|row| row.iter().map(|pair| [spell(&pair[0]), spell(&pair[1])]).collect())
                .collect(),
        })
    }
}

fn payoff(text: &str, [row, column, player]: [usize; 3]) -> Result<BigRational> {
    let number =
        if text.trim().is_empty() { Err(Error::Invalid("the cell is empty".into())) } else { read_number(text) };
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
