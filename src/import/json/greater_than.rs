//! `{"kind": "greater-than", "n": 20, "players": 3, "goal": "survive"}`

use serde::Deserialize;
use serde_json::value::RawValue;

use super::parsing::parse;
use super::values::{Count, Word};
use crate::import::list::read_number;
use crate::kernel::error::{Result, invalid, require};
use crate::kernel::game::greater_than::{CallTies, Goal, GreaterThan, OneLap, Question};
use crate::kernel::game::{Game, exact};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Fields {
    #[serde(rename = "kind")]
    _kind: Word,
    #[serde(alias = "N")]
    n: Option<Count>,
    players: Count,
    goal: Option<Word>,
    ties: Option<Word>,
    /// A number that is bare or in a string, where it may be a percentage.
    fraction: Option<Box<RawValue>>,
    calls: Option<Vec<Count>>,
    secret: Option<Count>,
    #[serde(rename = "one-lap", alias = "one_lap")]
    one_lap: Option<bool>,
    digits: Option<Count>,
}

pub fn read(text: &str) -> Result<Game> {
    let fields: Fields = parse(text)?;
    if fields.one_lap == Some(true) { one_lap(&fields).map(Game::from) } else { true_game(fields).map(Game::from) }
}

fn one_lap(fields: &Fields) -> Result<OneLap> {
    let others = [
        ("n", fields.n.is_some()),
        ("goal", fields.goal.is_some()),
        ("ties", fields.ties.is_some()),
        ("fraction", fields.fraction.is_some()),
        ("calls", fields.calls.is_some()),
        ("secret", fields.secret.is_some()),
    ];
    if let Some((name, _)) = others.iter().find(|(_, given)| *given) {
        return Err(invalid!("the one-lap estimate depends only on \"players\": leave out \"{name}\""));
    }
    let digits = fields.digits.map(|digits| digits.0.try_into().unwrap_or(usize::MAX));
    digits.into_iter().try_fold(OneLap::new(fields.players.0)?, OneLap::with_digits)
}

fn true_game(fields: Fields) -> Result<GreaterThan> {
    require!(fields.digits.is_none(), invalid!("\"digits\" goes only with \"one-lap\": true"));
    let n = fields.n.ok_or_else(|| invalid!("the game has no \"n\", the largest number that can be called"))?;
    let has_rules = fields.goal.is_some() || fields.ties.is_some();
    let question = match (fields.fraction, fields.calls, fields.secret) {
        (None, None, None) => Question::BestCalls,
        (Some(raw), None, None) => {
            let text = parse::<String>(raw.get()).unwrap_or_else(|_| raw.get().into());
            Question::Fraction(exact(read_number(&text).map_err(|error| error.at("the fraction"))?)?)
        }
        (None, Some(calls), Some(secret)) => {
            require!(!has_rules, invalid!("the scores of a round depend on neither \"goal\" nor \"ties\""));
            Question::Round { calls: calls.into_iter().map(|call| call.0).collect(), secret: secret.0 }
        }
        (None, ..) => return Err(invalid!("a round needs both \"calls\" and \"secret\"")),
        (Some(_), ..) => return Err(invalid!("\"fraction\" and a round are two questions: ask one")),
    };
    GreaterThan::new(n.0, fields.players.0)?
        .with_goal(fields.goal.map_or(Ok(Goal::default()), |word| word.0.parse())?)
        .with_ties(fields.ties.map_or(Ok(CallTies::default()), |word| word.0.parse())?)
        .asking(question)
}
