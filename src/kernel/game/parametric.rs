//! A game whose numbers are formulas in one parameter: one game for each point of a range.

use serde::{Deserialize, Deserializer, Serialize};

use super::Game;
use super::hagar::Hagar;
use super::repeated::Repeated;
use super::rules::{Difference, Rules, differ};
use super::states::{NodeForm, States};
use super::table::Table;
use super::tree::Tree;
use crate::kernel::budget::Budget;
use crate::kernel::error::{Result, invalid, quote, require};
use crate::kernel::number::Number;
use crate::kernel::parameter::{Span, allowing_formulas};

const LONGEST_NAME: usize = 40;

/// A game with a parameter, to be solved for every value in its range at once.
///
/// Read one with [`ReadOptions::parameter`](crate::ReadOptions::parameter).
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Parametric {
    pub(crate) parameter: String,
    pub(crate) range: Box<Span>,
    #[serde(deserialize_with = "with_formulas")]
    pub(crate) family: Family,
}

/// The games that may hold formulas.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Family {
    Hagar(Hagar),
    Table(Table),
    Tree(Tree),
    /// Here a chance may be zero at some points.
    States(States),
    Repeated(Repeated),
}

pub fn with_formulas<'de, T: Deserialize<'de>, D: Deserializer<'de>>(deserializer: D) -> Result<T, D::Error> {
    allowing_formulas("x", || T::deserialize(deserializer))
}

impl From<Family> for Game {
    fn from(family: Family) -> Self {
        match family {
            Family::Hagar(game) => game.into(),
            Family::Table(game) => game.into(),
            Family::Tree(game) => game.into(),
            Family::States(game) => game.into(),
            Family::Repeated(game) => game.into(),
        }
    }
}

impl Family {
    /// The game at the present locus.
    pub fn here(&self) -> Result<Self> {
        let Self::States(States { header, graph }) = self else { return Ok(self.clone()) };
        Ok(Self::States(States { header: header.clone(), graph: graph.without_zero_chances()? }))
    }

    /// The same with each number changed.
    pub fn map(&self, mut change: impl FnMut(&Number) -> Result<Number>) -> Result<Self> {
        let (mut family, mut forms) = (self.clone(), Vec::new());
        let numbers: Vec<&mut Number> = match &mut family {
            Self::Hagar(game) => game.gold.iter_mut().collect(),
            Self::Table(table) => table.payoffs.iter_mut().flatten().collect(),
            Self::Repeated(game) => game.table.payoffs.iter_mut().flatten().chain([&mut game.discount]).collect(),
            Self::Tree(tree) => tree.numbers_mut().collect(),
            Self::States(game) => {
                forms = game.graph.forms().to_vec();
                forms.iter_mut().flat_map(NodeForm::numbers_mut).collect()
            }
        };
        for number in numbers {
            *number = change(number)?;
        }
        if let Self::States(game) = &mut family {
            game.graph = game.graph.with_forms(forms)?;
        }
        Ok(family)
    }

    /// Refuses a game that has a pole, or makes no sense, at the present locus.
    pub fn validate_here(&self) -> Result<()> {
        Game::from(self.map(|number| Ok(number.quotient().into_owned().into()))?.here()?).validate()
    }

    /// Whether the first player's payoff is the value of each of its games. No locus is to be present.
    pub fn has_value(&self, budget: &mut Budget) -> Result<bool> {
        Ok(match self {
            Self::Hagar(_) => true,
            Self::Table(table) => table.is_constant_sum(),
            Self::Tree(tree) => tree.constant_sum(budget)?.is_some(),
            Self::States(game) => game.header.players.len() == 1 || game.constant_sum(budget)?.is_some(),
            Self::Repeated(_) => false,
        })
    }
}

/// A name stands in formulas that programs evaluate, so it can be nothing else.
pub fn validate_name(name: &str) -> Result<()> {
    let is_word = name.starts_with(char::is_alphabetic)
        && name.chars().all(|c| c.is_alphabetic() || c.is_ascii_digit() || c == '_');
    require!(
        is_word && name.len() <= LONGEST_NAME && name != "inf",
        invalid!("{} cannot name a parameter: give a letter or a short word, such as q", quote(name))
    );
    Ok(())
}

impl Rules for Parametric {
    fn validate(&self) -> Result<()> {
        let mut budget = Budget::for_formulas();
        validate_name(&self.parameter)?;
        self.range.validate(&mut budget)?;
        self.range.walk(&self.parameter, &mut budget, || self.family.validate_here()).map(drop)
    }

    fn difference(&self, users: &Self) -> Option<Difference> {
        let is_same = self.range.is_same(&users.range, &mut Budget::for_formulas()).unwrap_or(false);
        let range = || Difference { first: format!("the range is {}", self.range), second: users.range.to_string() };
        let [ours, theirs] = [self, users].map(|game| Game::from(game.family.clone()));
        differ("the parameter", &self.parameter, &users.parameter)
            .or_else(|| (!is_same).then(range))
            .or_else(|| allowing_formulas(&self.parameter, || ours.difference(&theirs)))
    }
}
