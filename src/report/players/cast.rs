//! What a page calls the players, their decisions and their actions.

use std::collections::HashMap;

use crate::kernel::game::mixing::{self, Layout};
use crate::kernel::game::table::Table;
use crate::kernel::game::tree::{Move, Tree};
use crate::report::count_of;
use crate::report::tree::{View, game};

/// The user's names where they tell things apart, and else numbers.
pub struct Cast {
    pub title: String,
    pub players: Vec<String>,
    /// In a table, one for each player.
    pub decisions: Vec<Decision>,
}

/// A point at which a player mixes over actions.
pub struct Decision {
    pub player: usize,
    /// The player's name, and in a tree the information set's.
    pub name: String,
    pub actions: Vec<String>,
}

impl Cast {
    pub fn of_table(table: &Table) -> Self {
        let count = table.shape.len();
        let players = distinct("Player", (0..count).map(|player| table.player_name(player)).collect());
        let decision = |player: usize| Decision {
            player,
            name: players[player].clone(),
            actions: distinct("strategy", (0..table.shape[player]).map(|own| table.label(player, own)).collect()),
        };
        let shape: Vec<String> = table.shape.iter().map(usize::to_string).collect();
        let title = match table.title.trim() {
            "" if (2..=super::MOST_PLAYERS).contains(&count) => {
                format!("A game of {count} players, {}", shape.join(" × "))
            }
            "" => format!("A game of {}", count_of(count, "player")),
            title => title.into(),
        };
        Self { title, decisions: (0..count).map(decision).collect(), players }
    }

    pub fn of_tree(tree: &Tree, layout: &Layout) -> Self {
        let view = View::of(tree);
        let decision = |&mixing::Decision { player, set, ref entries }: &mixing::Decision| Decision {
            player,
            name: format!("{} {}", view.player(player), view.at(set)),
            actions: (0..entries.len()).map(|action| view.action(Move { set, action })).collect(),
        };
        let players = (0..tree.players.len()).map(|player| view.player(player)).collect();
        Self { title: game::title(tree), players, decisions: layout.decisions.iter().map(decision).collect() }
    }

    /// The decision of an entry of a profile, and the name of its action.
    pub fn entry(&self, layout: &Layout, entry: usize) -> (&Decision, &str) {
        let owner = layout.owners[entry];
        (&self.decisions[owner], &self.decisions[owner].actions[entry - layout.decisions[owner].entries.start])
    }
}

/// A name for each thing that no other has, such as "Ann", "Player 2" or "Bob (Player 3)".
fn distinct(noun: &str, given: Vec<Option<&str>>) -> Vec<String> {
    let name = |(index, given): (usize, &Option<&str>)| match given.map(str::trim).filter(|name| !name.is_empty()) {
        Some(name) if name.starts_with(char::is_alphabetic) => name.into(),
        Some(name) => format!("{noun} {name}"),
        None => format!("{noun} {}", index + 1),
    };
    let names: Vec<String> = given.iter().enumerate().map(name).collect();
    let mut uses = HashMap::<&str, usize>::new();
    names.iter().for_each(|name| *uses.entry(name).or_default() += 1);
    let unique = |(number, name): (usize, &String)| match uses[name.as_str()] {
        1 => name.clone(),
        _ => format!("{name} ({noun} {number})"),
    };
    (1..).zip(&names).map(unique).collect()
}
