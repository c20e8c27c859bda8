//! What a page calls a table, its players and their strategies.

use std::collections::HashMap;

use crate::float::to_f64;
use crate::kernel::game::table::Table;
use crate::kernel::number::Number;
use crate::report::page::GAP;
use crate::report::{Page, short_list};

/// The player's lines of the table, by player.
pub const LINES: [&str; 2] = ["row", "column"];
pub const HEADINGS: [&str; 2] = ["Row", "Column"];

const MOST_TERMS: usize = 10;

/// The user's names where they tell things apart, and else numbers. The table has two players.
pub struct Names<'a> {
    table: &'a Table,
    /// For each player, how many strategies have each label.
    uses: [HashMap<&'a str, usize>; 2],
}

impl<'a> Names<'a> {
    pub fn of(table: &'a Table) -> Self {
        let uses = [0, 1].map(|player| {
            let mut uses = HashMap::new();
            for label in table.labels.get(player).into_iter().flatten() {
                *uses.entry(label.as_str()).or_default() += 1;
            }
            uses
        });
        Self { table, uses }
    }

    /// The table's own title, or else "A zero-sum game, 3 × 4" for the `kind` "zero-sum".
    pub fn title(&self, kind: &str) -> String {
        match self.table.title.trim() {
            "" => format!("A {kind} game, {} × {}", self.table.shape[0], self.table.shape[1]),
            title => title.into(),
        }
    }

    /// "Rose" or "the row player", for the middle of a sentence.
    pub fn player(&self, player: usize) -> String {
        self.given_name(player).unwrap_or_else(|| format!("the {} player", LINES[player]))
    }

    /// "Rose" or "The row player", for its start.
    pub fn subject(&self, player: usize) -> String {
        self.given_name(player).unwrap_or_else(|| format!("The {} player", LINES[player]))
    }

    /// "Rock" or "2", for a cell or an axis that says elsewhere whose strategy it is.
    pub fn short(&self, player: usize, strategy: usize) -> String {
        match self.table.label(player, strategy) {
            Some(label) if self.uses[player][label] == 1 => label.into(),
            Some(label) => format!("{label} ({} {})", LINES[player], strategy + 1),
            None => (strategy + 1).to_string(),
        }
    }

    /// "Rock" or "row 2", for a sentence.
    pub fn strategy(&self, player: usize, strategy: usize) -> String {
        let short = self.short(player, strategy);
        if short.starts_with(char::is_alphabetic) { short } else { format!("{} {short}", LINES[player]) }
    }

    /// "Rock" for a pure strategy, or "1/3 Rock + 2/3 Paper".
    pub fn mix(&self, page: &Page, player: usize, chances: &[Number]) -> String {
        match &support(chances)[..] {
            [only] => self.strategy(player, *only),
            played => short_list(page.pick(played.len(), MOST_TERMS), |index| {
                format!("{} {}", page.exact(&chances[played[index]]), self.strategy(player, played[index]))
            })
            .join(" + "),
        }
    }

    fn given_name(&self, player: usize) -> Option<String> {
        let (name, other) = (self.table.players.get(player)?.trim(), self.table.players.get(1 - player)?.trim());
        let is_number = name.bytes().all(|byte| byte.is_ascii_digit());
        (!name.is_empty() && name != other).then(|| if is_number { format!("Player {name}") } else { name.into() })
    }
}

/// The number in a few characters, for a picture: `3/7`, or else `≈0.43` or `≈1e-5`.
pub fn brief(number: &Number) -> String {
    match (number.as_small().map(|_| number.to_string()), to_f64(number)) {
        (Some(fraction), _) if fraction.len() <= 5 => fraction,
        (_, rough) if (0.01..10.0).contains(&rough) => format!("≈{rough:.2}"),
        (_, rough) if (10.0..1e4).contains(&rough) => format!("≈{rough:.0}"),
        (_, rough) if rough.is_normal() => format!("≈{rough:.0e}"),
        _ => GAP.into(),
    }
}

/// The strategies that have a positive chance.
pub fn support(chances: &[Number]) -> Vec<usize> {
    (0..chances.len()).filter(|&strategy| chances[strategy].is_positive()).collect()
}

/// The cell in which `player` picks `own` and the other player picks `other`.
pub fn cell(table: &Table, player: usize, own: usize, other: usize) -> usize {
    let (row, column) = if player == 0 { (own, other) } else { (other, own) };
    row * table.shape[1] + column
}
