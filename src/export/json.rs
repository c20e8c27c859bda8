//! A game in the JSON that `solve` reads, on one line, so that it is also a line of a batch.

use serde::Serialize;
use serde_json::json;

use super::common::is_zero_sum;
use crate::kernel::error::{Error, Result, invalid};
use crate::kernel::game::Game;
use crate::kernel::game::greater_than::{GreaterThan, Question};
use crate::kernel::game::pirates::{Majority, Pirates};
use crate::kernel::game::table::Table;
use crate::kernel::number::Number;

#[derive(Serialize)]
struct Tagged<'a, T> {
    kind: &'a str,
    #[serde(flatten)]
    fields: T,
}

#[derive(Serialize)]
struct TwoPlayers<'a> {
    #[serde(skip_serializing_if = "str::is_empty")]
    title: &'a str,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    players: &'a [String],
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    labels: &'a [Vec<String>],
    #[serde(skip_serializing_if = "Option::is_none")]
    payoffs: Option<Vec<&'a [Number]>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    row_payoffs: Option<Vec<&'a [Number]>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    column_payoffs: Option<Vec<&'a [Number]>>,
}

pub fn write(game: &Game) -> Result<String> {
    match game {
        Game::Hagar(game) => line("hagar", game),
        Game::Pirates(game) => line("pirates", pirates(game)),
        Game::GreaterThan(game) => line("greater-than", greater_than(game)),
        Game::OneLap(game) => {
            line("greater-than", json!({"one-lap": true, "players": game.players, "digits": game.digits}))
        }
        Game::Table(table) if table.shape.len() == 2 => two_players(table),
        Game::Table(table) => line("table", table),
        Game::Tree(tree) => line("tree", tree),
        other => Err(Error::Unsupported(format!("{} is not written to a file of its own", other.name()).into())),
    }
}

fn line(kind: &str, fields: impl Serialize) -> Result<String> {
    serde_json::to_string(&Tagged { kind, fields }).map(|text| text + "\n").map_err(|cause| invalid!("{cause}"))
}

fn two_players(table: &Table) -> Result<String> {
    let is_zero_sum = is_zero_sum(table);
    let rows = |player: usize| table.payoffs[player].chunks(table.shape[1]).collect();
    let fields = TwoPlayers {
        title: &table.title,
        players: &table.players,
        labels: &table.labels,
        payoffs: is_zero_sum.then(|| rows(0)),
        row_payoffs: (!is_zero_sum).then(|| rows(0)),
        column_payoffs: (!is_zero_sum).then(|| rows(1)),
    };
    line(if is_zero_sum { "matrix" } else { "bimatrix" }, fields)
}

fn pirates(game: &Pirates) -> impl Serialize {
    let mut fields = json!({"count": game.count, "coins": game.coins, "merciful": game.merciful, "ties": game.ties});
    match &game.majority {
        Majority::Strict => {}
        Majority::Half => fields["majority"] = "half".into(),
        Majority::AtLeast(numer, denom) => fields["majority"] = format!("{numer}/{denom}").into(),
        Majority::Votes(votes) => fields["votes"] = json!(votes),
    }
    if let Some(offer) = &game.offer {
        fields["offer"] = json!(offer);
    }
    fields
}

fn greater_than(game: &GreaterThan) -> impl Serialize {
    let GreaterThan { n, players, goal, ties, question } = game;
    match question {
        Question::BestCalls => json!({"n": n, "players": players, "goal": goal, "ties": ties}),
        Question::Fraction(part) => {
            json!({"n": n, "players": players, "goal": goal, "ties": ties, "fraction": part.to_string()})
        }
        Question::Round { calls, secret } => json!({"n": n, "players": players, "calls": calls, "secret": secret}),
    }
}
