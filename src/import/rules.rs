//! A rules file as one format among the others.

use super::format::Format;
use super::imported::Imported;
use crate::formula::Parameter;
use crate::kernel::error::{Error, Result, require};
use crate::kernel::game::Game;
use crate::kernel::game::parametric::{Family, Parametric};
use crate::kernel::game::tree::InfoSet;
use crate::kernel::message::say;
use crate::request::hints::{INPUT, SET};
use crate::rules::{Noted, RulesFile, Setting, Unfolding, Value};

#[derive(Debug, Clone, Default)]
pub(crate) struct Choices {
    pub settings: Vec<Setting>,
    /// A contest's input, and the number of one of its cases.
    pub input: Option<(String, usize)>,
    pub unfolding: Unfolding,
}

impl Choices {
    pub fn suit(&self, format: Format) -> Result<()> {
        let unused = !format.has_settings() && !self.settings.is_empty();
        require!(
            !unused,
            Error::Invalid(say![
                SET,
                " is for the parameters of a rules file (.py or .star) or a model's constants, and this is none"
            ])
        );
        let unused = !format.is_for_rules() && self.input.is_some();
        require!(!unused, Error::Invalid(say![INPUT, " is for a rules file (.py or .star), and this is none"]));
        Ok(())
    }

    /// The value of each setting, and how to unfold.
    pub fn for_one_game(&self, parameter: Option<&Parameter>) -> Result<(Vec<(String, Value)>, Unfolding)> {
        require!(
            !self.settings.iter().any(Setting::is_range),
            Error::Invalid(say!["one game is needed here, so ", SET, " takes no range"])
        );
        let unfolding = self.unfolding.clone().parameter(parameter.or(self.unfolding.parameter.as_deref()).cloned());
        Ok((Setting::combinations(&self.settings)?.concat(), unfolding))
    }
}

pub(crate) fn defines_game(text: &str) -> bool {
    text.starts_with("def game(") || text.contains("\ndef game(")
}

/// Whether the text of a .py file is meant as rules, though it may lack its `game`.
pub(crate) fn has_rules(text: &str) -> bool {
    defines_game(text)
        || text.lines().any(|line| {
            line.split('#').next().is_some_and(|code| code.contains("rules(") || code.contains("bayesian("))
        })
}

pub(crate) fn read(text: &str, format: Format, choices: &Choices, parameter: Option<&Parameter>) -> Result<Imported> {
    let (parameters, unfolding) = choices.for_one_game(parameter)?;
    let file = RulesFile::new(text, format.dialect())?;
    let input = choices.input.as_ref().map(|(input, case)| (input.as_str(), *case));
    file.noted(&parameters, input, &unfolding).map(with_notes)
}

pub(crate) fn unfold(file: &RulesFile, parameters: &[(String, Value)], unfolding: &Unfolding) -> Result<Imported> {
    file.noted(parameters, None, unfolding).map(with_notes)
}

pub(super) fn with_notes(Noted { game, notes }: Noted) -> Imported {
    let imported = notes.into_iter().fold(Imported::new(game), Imported::noting);
    let sees_all = |set: &InfoSet| set.mover().is_some() && set.label.is_empty();
    let is_mixed = matches!(&imported.game, Game::Tree(tree) | Game::Parametric(Parametric { family: Family::Tree(tree), .. }) if tree.sets.iter().any(sees_all));
    if is_mixed { imported.noting("a move without `knows` sees all that has happened") } else { imported }
}
