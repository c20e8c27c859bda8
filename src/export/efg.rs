//! Gambit's game trees, with each information set and outcome written out wherever it appears.

use std::collections::HashSet;

use super::common::joined;
use super::gambit::{Strings, tidy};
use crate::kernel::error::Result;
use crate::kernel::game::table::Table;
use crate::kernel::game::tree::{InfoSet, MAX_NODE_VISITS, Node, Tree};
use crate::kernel::limits::at_most;

/// Past this length, a description is written only where it first appears, so that the file stays near the tree's size.
const LONGEST_REPEAT: usize = 200;

pub fn write(tree: &Tree, losses: &mut Vec<String>) -> String {
    let mut strings = Strings::default();
    let players: Vec<&str> = tree.players.iter().map(String::as_str).collect();
    let mut text = strings.header("EFG 2", &tree.title, &players) + "\n\"\"\n\n";
    let (mut counts, mut taken) = (vec![0_usize; players.len() + 1], HashSet::new());
    let mut describe = |set: &InfoSet| {
        counts[set.player] += 1;
        let (number, mut label) = (counts[set.player], set.label.clone());
        // The reader gives this label to a set that has none.
        if label == format!("#{number}") {
            label.clear();
        }
        while !label.is_empty() && !taken.insert((set.player, tidy(&label))) {
            label += &format!(" #{number}");
            losses.push("Gambit needs different names for a player's information sets, so numbers were added.".into());
        }
        let action = |(index, action): (usize, &String)| match set.chances.get(index) {
            Some(probability) => format!("{} {probability}", strings.label(action)),
            None => strings.label(action),
        };
        let actions = joined(set.actions.iter().enumerate().map(action), " ");
        let start = if set.player == 0 { "c \"\"".into() } else { format!("p \"\" {}", set.player) };
        (format!("{start} {number}"), format!(" {} {{ {actions} }}", strings.label(&label)))
    };
    let mut sets: Vec<(String, String)> = tree.sets.iter().map(&mut describe).collect();
    let outcome =
        |(number, payoffs): (usize, &Vec<_>)| (format!(" {number}"), format!(" \"\" {{ {} }}", joined(payoffs, ", ")));
    let mut outcomes: Vec<(String, String)> = (1..).zip(&tree.outcomes).map(outcome).collect();
    for node in &tree.nodes {
        mention(&mut text, node.set().map(|set| &mut sets[set]), "t \"\"");
        mention(&mut text, node.outcome().map(|outcome| &mut outcomes[outcome]), " 0");
        text.push('\n');
    }
    losses.extend(strings.loss());
    text
}

fn mention(text: &mut String, thing: Option<&mut (String, String)>, otherwise: &str) {
    let Some((number, description)) = thing else { return text.push_str(otherwise) };
    text.extend([number.as_str(), description]);
    if description.len() > LONGEST_REPEAT {
        description.clear();
    }
}

/// The tree in which the players move in turn, and none sees what the others have done.
pub fn tree_of(table: &Table) -> Result<Tree> {
    let (players, cells) = (0..table.shape.len(), table.payoffs[0].len());
    let set = |player: usize| InfoSet {
        player: player + 1,
        label: String::new(),
        actions: (0..table.shape[player]).map(|index| table.label(player, index).unwrap_or_default().into()).collect(),
        chances: Vec::new(),
    };
    let cells_below: Vec<usize> = players.clone().map(|player| table.shape[player..].iter().product()).collect();
    let mut nodes = Vec::new();
    for cell in 0..cells {
        let starting = players.clone().filter(|&player| cell % cells_below[player] == 0);
        nodes.extend(starting.map(|player| Node(player as u32 + 1, 0)).chain([Node(0, cell as u32 + 1)]));
        at_most(nodes.len() * players.len(), MAX_NODE_VISITS, "nodes times players")?;
    }
    let outcome = |cell: usize| players.clone().map(|player| table.payoff(player, cell).into_owned()).collect();
    Ok(Tree {
        title: table.title.clone(),
        players: players.clone().map(|player| table.players.get(player).cloned().unwrap_or_default()).collect(),
        sets: players.clone().map(set).collect(),
        outcomes: (0..cells).map(outcome).collect(),
        nodes,
        chance_rounded: false,
    })
}
