//! `{"kind": "tree", …}` with the fields of a proof's tree (docs/reference/proofs/tree.md), and numbers in any
//! spelling.

use serde::Deserialize;
use serde_json::value::RawValue;

use super::parsing::parse;
use super::values::{Word, numbers};
use crate::kernel::error::Result;
use crate::kernel::game::Game;
use crate::kernel::game::tree::{InfoSet, Node, Tree};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Fields<'a> {
    #[serde(rename = "kind")]
    _kind: Word,
    #[serde(default)]
    title: String,
    players: Vec<String>,
    #[serde(borrow)]
    sets: Vec<SetFields<'a>>,
    #[serde(borrow)]
    outcomes: Vec<Vec<&'a RawValue>>,
    nodes: Vec<Node>,
    #[serde(default)]
    chance_rounded: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SetFields<'a> {
    player: usize,
    #[serde(default)]
    label: String,
    actions: Vec<String>,
    #[serde(default, borrow)]
    chances: Vec<&'a RawValue>,
}

pub fn read(text: &str) -> Result<Game> {
    let Fields { title, players, sets, outcomes, nodes, chance_rounded, .. } = parse(text)?;
    let set = |SetFields { player, label, actions, chances }| {
        Ok(InfoSet { player, label, actions, chances: numbers(text, &chances)? })
    };
    let sets = sets.into_iter().map(set).collect::<Result<_>>()?;
    let outcomes = outcomes.iter().map(|payoffs| numbers(text, payoffs)).collect::<Result<_>>()?;
    Ok(Tree { title, players, sets, outcomes, nodes, chance_rounded }.into())
}
