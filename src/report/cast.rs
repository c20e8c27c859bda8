//! What a page calls the players, their decisions and their actions.

use std::collections::HashMap;

use crate::kernel::game::mixing::{self, Layout};
use crate::kernel::game::table::Table;
use crate::kernel::game::tree::{Move, Tree};
use crate::report::tree::game;
use crate::report::tree::named::NamedTree;
use crate::report::wording::count_of;

/// What each of two players picks.
pub const LINES: [&str; 2] = ["row", "column"];
/// The players whose numbers of strategies fit a title.
const MOST_IN_TITLE: usize = 12;

/// The user's names where they tell things apart, and else numbers.
pub struct Cast {
    pub title: String,
    /// For the middle of a sentence: "Rose" or "the row player".
    pub players: Vec<String>,
    /// In a table, one for each player.
    pub decisions: Vec<Decision>,
}

/// A point at which a player mixes over actions.
pub struct Decision {
    pub player: usize,
    /// The player's name as it starts a sentence, and in a tree the information set's.
    pub name: String,
    pub actions: Vec<String>,
}

impl Cast {
    /// Two players pick rows and columns. Any other number pick strategies.
    pub fn of_table(table: &Table) -> Self {
        let count = table.shape.len();
        let players = match count {
            2 => [0, 1].map(|player| one_of_two(table, player, "the")).into(),
            _ => distinct("Player", (0..count).map(|player| table.player_name(player)).collect()),
        };
        let decision = |player: usize| {
            let (name, noun) = match count {
                2 => (one_of_two(table, player, "The"), LINES[player]),
                _ => (players[player].clone(), "strategy"),
            };
            let labels = (0..table.shape[player]).map(|own| table.label(player, own));
            Decision { player, name, actions: distinct(noun, labels.collect()) }
        };
        Self { title: table_title(table, "two-player"), decisions: (0..count).map(decision).collect(), players }
    }

    pub fn of_tree(tree: &Tree, layout: &Layout) -> Self {
        let view = NamedTree::of(tree);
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

/// The table's own title, or else its size: of two players, "A zero-sum game, 3 × 4" for the `kind` "zero-sum".
pub fn table_title(table: &Table, kind: &str) -> String {
    let shape = Vec::from_iter(table.shape.iter().map(usize::to_string)).join(" × ");
    match (table.title.trim(), table.shape.len()) {
        ("", 2) => format!("A {kind} game, {shape}"),
        ("", count @ 3..=MOST_IN_TITLE) => format!("A game of {count} players, {shape}"),
        ("", count) => format!("A game of {}", count_of(count, "player")),
        (title, _) => title.into(),
    }
}

/// The player's own name if it tells the two apart, and else "the row player".
fn one_of_two(table: &Table, player: usize, article: &str) -> String {
    let given = |player: usize| table.players.get(player).map_or("", |name| name.trim());
    match given(player) {
        name if name.is_empty() || name == given(1 - player) => format!("{article} {} player", LINES[player]),
        name if name.bytes().all(|byte| byte.is_ascii_digit()) => format!("Player {name}"),
        name => name.into(),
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
