//! Matches the names in a claim with those of the game. A name that fits none, or several, is an error.

use std::collections::HashMap;

use super::statement::{Statement, Written};
use crate::audit::space::{Mix, StrategySpace};
use crate::audit::spaces::{Over, Spaces};
use crate::import::literal::Literal;
use crate::kernel::error::{Result, invalid, quote, require};
use crate::report::join_and;

const MOST_LISTED: usize = 6;

pub struct LabelIndex {
    labels: Vec<String>,
    /// Each label's position, by its exact spelling and by its lower case. `None` if that is ambiguous.
    places: [HashMap<String, Option<usize>>; 2],
    /// Such as "strategy of player 1".
    what: String,
}

impl LabelIndex {
    /// An empty label is replaced by its number, counted from 1.
    pub fn new(labels: impl IntoIterator<Item = impl AsRef<str>>, what: String) -> Self {
        let or_number =
            |(number, label): (usize, &str)| if label.is_empty() { number.to_string() } else { label.into() };
        let labels: Vec<String> =
            (1..).zip(labels).map(|(number, it)| or_number((number, it.as_ref().trim()))).collect();
        let mut places = [HashMap::new(), HashMap::new()];
        for (index, label) in labels.iter().enumerate() {
            for (map, key) in places.iter_mut().zip([label.clone(), label.to_lowercase()]) {
                map.entry(key).and_modify(|place| *place = None).or_insert(Some(index));
            }
        }
        Self { labels, places, what }
    }

    pub fn of_actions(space: &StrategySpace, player: usize, mix: &Mix) -> Self {
        let what = match space.tree() {
            Some(tree) => format!("action at {}", tree.describe(mix.set)),
            None => format!("strategy of player {}", player + 1),
        };
        Self::new(space.action_labels(player, mix), what)
    }

    pub fn numbered(&self) -> Self {
        Self::new(vec![""; self.labels.len()], self.what.clone())
    }

    pub fn find(&self, name: &str) -> Result<usize> {
        let (name, what) = (name.trim(), &self.what);
        match self.places[0].get(name).or_else(|| self.places[1].get(&name.to_lowercase())) {
            Some(place) => place.ok_or_else(|| invalid!("{} names more than one {what}", quote(name))),
            None => {
                let mut known: Vec<String> = self.labels.iter().take(MOST_LISTED).map(|label| quote(label)).collect();
                known.extend((self.labels.len() > MOST_LISTED).then(|| "more".into()));
                Err(invalid!("{} names no {what}: the game has {}", quote(name), join_and(&known)))
            }
        }
    }

    /// Puts each value in the place of its name.
    pub fn place<'a, T>(&self, named: impl IntoIterator<Item = (&'a str, T)>) -> Result<Vec<Option<T>>> {
        let mut placed: Vec<_> = self.labels.iter().map(|_| None).collect();
        for (name, value) in named {
            require!(placed[self.find(name)?].replace(value).is_none(), invalid!("{} is given twice", quote(name)));
        }
        Ok(placed)
    }

    /// What is left out has probability 0.
    pub fn probabilities(&self, pairs: &[(Literal, Literal)]) -> Result<Vec<Written>> {
        let placed = self.place(pairs.iter().map(|(key, value)| (key.word().unwrap_or_default(), value)))?;
        placed.into_iter().map(|value| value.map_or(Ok(Written::ZERO), |it| Written::read(it.spelling()?))).collect()
    }

    pub fn only(&self, name: &str) -> Result<Vec<Written>> {
        let placed = self.place([(name, Written::ONE)])?;
        Ok(placed.into_iter().map(|chance| chance.unwrap_or(Written::ZERO)).collect())
    }

    /// Moves each of `chances`, which is as long as the game's list, from its place in `given` to that in the game.
    fn sort(&self, chances: &[Written], given: &[&str]) -> Result<Vec<Written>> {
        if given.is_empty() || given == self.labels {
            return Ok(chances.to_vec());
        }
        let (found, wanted, what) = (given.len(), chances.len(), &self.what);
        require!(found == wanted, invalid!("there are {found} names where {wanted} are needed, one for each {what}"));
        let is_unlabelled = (1..).zip(&self.labels).all(|(number, label): (usize, _)| *label == number.to_string());
        match self.place(given.iter().copied().zip(chances.iter().cloned())) {
            Ok(placed) => Ok(placed.into_iter().flatten().collect()),
            // The game has no names that these could contradict.
            Err(_) if is_unlabelled && given.iter().all(|name| name.parse::<usize>().is_err()) => Ok(chances.to_vec()),
            Err(cause) => Err(cause),
        }
    }
}

/// Puts a claim whose probabilities have these names, a list for each player, in the game's order.
pub fn reorder(statement: Statement, labels: &[Vec<&str>], spaces: &Spaces) -> Result<Statement> {
    let (found, players) = (labels.len(), spaces.players());
    require!(found == players, invalid!("there are {found} lists for {players} players"));
    let in_space = |over: Over| {
        let (space, mut chances) = (spaces.space(over)?, Vec::new());
        for (player, (own, given)) in space.entry_labels().into_iter().zip(labels).enumerate() {
            let written = &statement.chances[chances.len()..][..own.len()];
            chances.extend(LabelIndex::new(own, format!("strategy of player {}", player + 1)).sort(written, given)?);
        }
        Ok(Statement { chances, payoffs: statement.payoffs.clone(), over })
    };
    match statement.over {
        Over::Either => in_space(Over::Own).or_else(|cause| in_space(Over::Plans).map_err(|_| cause)),
        over => in_space(over),
    }
}
