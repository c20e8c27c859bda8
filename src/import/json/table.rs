//! `{"kind": "matrix", "payoffs": [[1, -1], [-1, 1]]}`, with `column_payoffs` too, or with pairs in `cells`.

use serde::Deserialize;
use serde_json::value::RawValue;

use super::parsing::parse;
use super::values::{Word, number};
use crate::import::source::{locate, offset_in};
use crate::kernel::error::{Result, invalid, require};
use crate::kernel::game::Game;
use crate::kernel::game::table::Table;
use crate::kernel::number::Number;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Fields<'a> {
    kind: Word,
    title: Option<String>,
    players: Option<Vec<String>>,
    labels: Option<Vec<Vec<String>>>,
    #[serde(borrow, alias = "row_payoffs", alias = "matrix", alias = "rows")]
    payoffs: Option<Vec<Vec<&'a RawValue>>>,
    #[serde(borrow)]
    column_payoffs: Option<Vec<Vec<&'a RawValue>>>,
    #[serde(borrow)]
    cells: Option<Vec<Vec<[&'a RawValue; 2]>>>,
}

const TWO_PLAYERS: &str =
    "give both players' payoffs as \"row_payoffs\" and \"column_payoffs\", or as pairs in \"cells\"";

pub fn read(text: &str) -> Result<Game> {
    let fields: Fields = parse(text)?;
    let payoff = |raw: &RawValue| {
        // Three levels of lists could be a matrix for each player, or a pair in each cell.
        let number = match raw.get().starts_with('[') {
            true => Err(invalid!("a payoff is a list here: {TWO_PLAYERS}")),
            false => number(raw),
        };
        number.map_err(|cause| locate(text, offset_in(text, raw.get()), cause))
    };
    let (shape, payoffs) = match (&fields.payoffs, &fields.column_payoffs, &fields.cells) {
        (Some(rows), None, None) => {
            require!(fields.kind.0 != "bimatrix", invalid!("a bimatrix has two tables: {TWO_PLAYERS}"));
            (shape_of(rows)?, vec![flatten(rows, |cell| payoff(cell))?])
        }
        (Some(rows), Some(others), None) => {
            let (shape, other) = (shape_of(rows)?, shape_of(others).map_err(|cause| cause.at("column_payoffs"))?);
            require!(
                shape == other,
                invalid!("the row player's table is {shape:?}, but the column player's {other:?}: write both by rows")
            );
            (shape, vec![flatten(rows, |cell| payoff(cell))?, flatten(others, |cell| payoff(cell))?])
        }
        (None, None, Some(rows)) => {
            (shape_of(rows)?, vec![flatten(rows, |pair| payoff(pair[0]))?, flatten(rows, |pair| payoff(pair[1]))?])
        }
        _ => return Err(invalid!("give a zero-sum table as \"payoffs\", a list of rows; or {TWO_PLAYERS}")),
    };
    Ok(Game::Table(Table {
        title: fields.title.unwrap_or_default(),
        players: fields.players.unwrap_or_default(),
        labels: fields.labels.unwrap_or_default(),
        shape: shape.into(),
        payoffs,
    }))
}

fn shape_of<T>(rows: &[Vec<T>]) -> Result<[usize; 2]> {
    let width = rows.first().map_or(0, Vec::len);
    for (row, cells) in (1..).zip(rows) {
        require!(cells.len() == width, invalid!("row {row} has {} cells, but row 1 has {width}", cells.len()));
    }
    let shape = [rows.len(), width];
    Table::cells_in(&shape).map(|_| shape)
}

fn flatten<T>(rows: &[Vec<T>], payoff: impl FnMut(&T) -> Result<Number>) -> Result<Vec<Number>> {
    rows.iter().flatten().map(payoff).collect()
}
