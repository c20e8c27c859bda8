//! A rules file as one format among the others.

use super::format::Format;
use super::imported::Imported;
use crate::kernel::error::{Error, Result, require};
use crate::kernel::game::Game;
use crate::kernel::game::tree::InfoSet;
use crate::kernel::message::say;
use crate::request::hints::SET;
use crate::rules::{RulesFile, Setting, Unfolding, Value};

#[derive(Debug, Clone, Default)]
pub(crate) struct Choices {
    pub settings: Vec<Setting>,
    pub unfolding: Unfolding,
}

impl Choices {
    pub fn suit(&self, format: Format) -> Result<()> {
        let unused = format != Format::Rules && !self.settings.is_empty();
        require!(
            !unused,
            Error::Invalid(say![SET, " is for the parameters of a rules file (.star), and this is none"])
        );
        Ok(())
    }
}

pub(crate) fn defines_game(text: &str) -> bool {
    text.starts_with("def game(") || text.contains("\ndef game(")
}

pub(crate) fn read(text: &str, choices: &Choices) -> Result<Imported> {
    require!(
        !choices.settings.iter().any(Setting::is_range),
        Error::Invalid(say!["one game is needed here, so ", SET, " takes no range"])
    );
    let parameters = Setting::combinations(&choices.settings)?.concat();
    unfold(&text.parse()?, &parameters, &choices.unfolding)
}

pub(crate) fn unfold(file: &RulesFile, parameters: &[(String, Value)], unfolding: &Unfolding) -> Result<Imported> {
    let imported = Imported::new(file.unfold(parameters, unfolding)?);
    let sees_all = |set: &InfoSet| set.mover().is_some() && set.label.is_empty();
    let is_mixed = matches!(&imported.game, Game::Tree(tree) if tree.sets.iter().any(sees_all));
    Ok(if is_mixed { imported.noting("a move without `knows` sees all that has happened") } else { imported })
}
