//! Payoff tables: each player picks one strategy, all at the same time.

mod view;

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::rules::{Rules, differ, differ_in_name};
use crate::kernel::error::{Error, Result, invalid, require};
use crate::kernel::game::rules::Difference;
use crate::kernel::limits::{MAX_PLAYERS, at_most};
use crate::kernel::number::Number;
pub(crate) use view::PlayerView;

/// Payoffs in a table, counting every player's.
pub const MAX_PAYOFFS: usize = 50_000_000;

/// A game in strategic form.
///
/// Build one here, or read one with [`read_game`](crate::read_game).
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Table {
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub(crate) title: String,
    /// A name for each player, or none at all.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) players: Vec<String>,
    /// A list for each player, or none at all. Each list names all strategies, or is empty.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) labels: Vec<Vec<String>>,
    /// How many strategies each player has.
    pub(crate) shape: Vec<usize>,
    /// Each player's payoff in each cell; the last player's strategy changes fastest.
    /// With two players and one list, the game is zero-sum and the list is the first player's.
    pub(crate) payoffs: Vec<Vec<Number>>,
}

impl Table {
    pub(crate) fn from_payoffs(shape: Vec<usize>, payoffs: Vec<Vec<Number>>) -> Result<Self> {
        let table = Self { title: String::new(), players: Vec::new(), labels: Vec::new(), shape, payoffs };
        table.validate().map(|()| table)
    }

    /// The cells of a table of this shape. Readers ask before they take in any payoff.
    pub(crate) fn cells_in(shape: &[usize]) -> Result<usize> {
        require!(!shape.is_empty(), invalid!("the table has no players"));
        at_most(shape.len(), MAX_PLAYERS, "players")?;
        require!(!shape.contains(&0), invalid!("the table is empty: a player has no strategy"));
        let payoffs = shape.iter().try_fold(shape.len(), |product, &count| product.checked_mul(count));
        let payoffs = payoffs.filter(|&payoffs| payoffs <= MAX_PAYOFFS).ok_or_else(|| {
            Error::Limit(
                format!("the table is too large: the limit is {MAX_PAYOFFS} payoffs, counting every player's").into(),
            )
        })?;
        Ok(payoffs / shape.len())
    }

    /// Each player's strategy in a cell.
    pub(crate) fn choices_in(shape: &[usize], mut cell: usize) -> Vec<usize> {
        let mut choices = vec![0; shape.len()];
        for (choice, count) in choices.iter_mut().zip(shape).rev() {
            (*choice, cell) = (cell % count, cell / count);
        }
        choices
    }

    /// What `player` gets in `cell`.
    pub(crate) fn payoff(&self, player: usize, cell: usize) -> Cow<'_, Number> {
        match self.payoffs.get(player) {
            Some(own) => Cow::Borrowed(&own[cell]),
            None => Cow::Owned(-&self.payoffs[0][cell]),
        }
    }

    /// Whether there are two players, whose payoffs have the same sum in every cell.
    pub(crate) fn is_constant_sum(&self) -> bool {
        match &self.payoffs[..] {
            [_] => self.shape.len() == 2,
            [first, second] => {
                let sum = &first[0] + &second[0];
                first.iter().zip(second).all(|(a, b)| a + b == sum)
            }
            _ => false,
        }
    }

    /// The user's name for a strategy, if it has one.
    pub(crate) fn label(&self, player: usize, strategy: usize) -> Option<&str> {
        self.labels.get(player)?.get(strategy).map(String::as_str).filter(|label| !label.is_empty())
    }

    fn name_difference(&self, users: &Self, player: usize) -> Option<Difference> {
        let [proved, given] = [self, users].map(|table| table.players.get(player).map_or("", String::as_str));
        differ_in_name(format_args!("player {}", player + 1), (player + 1, self.shape.len()), proved, given).or_else(
            || {
                (1..=self.shape[player]).find_map(|strategy| {
                    let [proved, given] =
                        [self, users].map(|table| table.label(player, strategy - 1).unwrap_or_default());
                    let place = (strategy, self.shape[player]);
                    differ_in_name(format_args!("strategy {strategy} of player {}", player + 1), place, proved, given)
                })
            },
        )
    }

    fn payoff_difference(&self, users: &Self, player: usize) -> Option<Difference> {
        (0..self.payoffs[0].len()).find_map(|cell| {
            let (proved, given) = (self.payoff(player, cell), users.payoff(player, cell));
            differ(format_args!("the payoff of player {} in cell {}", player + 1, cell + 1), proved, given)
        })
    }
}

impl Rules for Table {
    fn validate(&self) -> Result<()> {
        let (cells, players) = (Self::cells_in(&self.shape)?, self.shape.len());
        let lists = self.payoffs.len();
        require!(
            lists == players || (lists, players) == (1, 2),
            invalid!("the table has {lists} lists of payoffs for {players} players")
        );
        for (player, own) in (1..).zip(&self.payoffs) {
            require!(own.len() == cells, invalid!("player {player} has {} payoffs for {cells} cells", own.len()));
        }
        let (names, lists) = (self.players.len(), self.labels.len());
        require!([0, players].contains(&names), invalid!("the table has {names} names for {players} players"));
        require!(
            [0, players].contains(&lists),
            invalid!("the table has {lists} lists of labels for {players} players")
        );
        for (player, (labels, &count)) in (1..).zip(self.labels.iter().zip(&self.shape)) {
            let labels = labels.len();
            require!(
                [0, count].contains(&labels),
                invalid!("player {player} has {labels} labels for {count} strategies")
            );
        }
        Ok(())
    }

    fn difference(&self, users: &Self) -> Option<Difference> {
        let players = 0..self.shape.len();
        differ("the shape", format!("{:?}", self.shape), format!("{:?}", users.shape))
            .or_else(|| players.clone().find_map(|player| self.payoff_difference(users, player)))
            .or_else(|| players.clone().find_map(|player| self.name_difference(users, player)))
    }
}
