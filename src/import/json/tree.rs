//! `{"kind": "tree", …}` with the fields of a proof's tree (docs/reference/proofs/tree.md), and numbers in any
//! spelling.

use serde::Deserialize;

use super::parsing::parse;
use super::values::{Exact, Word};
use crate::kernel::error::Result;
use crate::kernel::game::Game;
use crate::kernel::game::tree::{InfoSet, Node, Tree};
use crate::kernel::number::Number;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Fields {
    #[serde(rename = "kind")]
    _kind: Word,
    #[serde(default)]
    title: String,
    players: Vec<String>,
    sets: Vec<SetFields>,
    outcomes: Vec<Vec<Exact>>,
    nodes: Vec<Node>,
    #[serde(default)]
    chance_rounded: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SetFields {
    player: usize,
    #[serde(default)]
    label: String,
    actions: Vec<String>,
    #[serde(default)]
    chances: Vec<Exact>,
}

pub fn read(text: &str) -> Result<Game> {
    let Fields { title, players, sets, outcomes, nodes, chance_rounded, .. } = parse(text)?;
    let set =
        |SetFields { player, label, actions, chances }| InfoSet { player, label, actions, chances: bare(chances) };
    let (sets, outcomes) = (sets.into_iter().map(set).collect(), outcomes.into_iter().map(bare).collect());
    Ok(Tree { title, players, sets, outcomes, nodes, chance_rounded }.into())
}

fn bare(numbers: Vec<Exact>) -> Vec<Number> {
    numbers.into_iter().map(|number| number.0).collect()
}
