//! Rules files, whether or not this build can run them.

use std::str::FromStr;
use std::sync::Arc;

#[cfg(feature = "starlark")]
use super::script::Script;
use super::setting::Arguments;
use super::setup::Unfolding;
use super::value::Value;
use crate::kernel::error::{Error, Result, invalid, require};
use crate::kernel::game::Game;

/// A rules file (.star) that has been parsed: a family of games, with one for each value of its parameters.
///
/// Parsing needs the feature `starlark`. Clones are cheap.
///
/// ```
/// # #[cfg(feature = "starlark")] {
/// use equiproof::rules::{RulesFile, Unfolding};
///
/// let text = "def game(sides = 6): return rules(1, chance([(1, end(k + 1)) for k in range(sides)]))";
/// let die: RulesFile = text.parse()?;
/// let game = die.unfold(&[("sides".into(), 20.into())], &Unfolding::default())?;
/// assert_eq!(equiproof::solve(game)?.answer().value.unwrap().to_string(), "21/2");
/// # }
/// # Ok::<(), equiproof::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct RulesFile(Arc<Script>);

impl FromStr for RulesFile {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        require!(!text.trim_start_matches('\u{feff}').trim().is_empty(), invalid!("the rules file is empty"));
        Script::parse(text).map(Arc::new).map(Self)
    }
}

impl RulesFile {
    /// The game with these parameters, and the defaults of the others.
    ///
    /// # Errors
    /// As for [`unfold`](super::unfold), with the line of the file; and if there is no such parameter.
    pub fn unfold(&self, parameters: &[(String, Value)], options: &Unfolding) -> Result<Game> {
        self.0.unfold(Arguments { named: parameters, words: None, silent: options.silent }, options)
    }

    /// Makes sure that the file runs and takes these parameters, without calling its `game`.
    ///
    /// # Errors
    /// If there is no such parameter, a value is of the wrong type, or a parameter without a default is left out.
    pub fn accepts(&self, parameters: &[(String, Value)]) -> Result<()> {
        self.0.accepts(Arguments { named: parameters, words: None, silent: false })
    }

    /// The game of a contest's input, whose words go to the file's `read`, or else fill in order the parameters
    /// that are not `fixed`.
    ///
    /// # Errors
    /// As for [`RulesFile::unfold`], and if there are more words than parameters.
    pub fn unfold_input(&self, input: &str, fixed: &[(String, Value)], options: &Unfolding) -> Result<Game> {
        let words = input.trim_start_matches('\u{feff}').split_whitespace();
        self.0.unfold(
            Arguments { named: fixed, words: Some(&words.collect::<Vec<_>>()), silent: options.silent },
            options,
        )
    }
}

#[cfg(not(feature = "starlark"))]
#[derive(Debug)]
enum Script {}

#[cfg(not(feature = "starlark"))]
impl Script {
    fn parse(_: &str) -> Result<Self> {
        Err(Error::Unsupported(
            crate::kernel::message::Message::from(
                "this build cannot read rules files: build it with the feature `starlark`",
            )
            .about(crate::kernel::message::Topic::Feature),
        ))
    }

    fn accepts(&self, _: Arguments) -> Result<()> {
        match *self {}
    }

    fn unfold(&self, _: Arguments, _: &Unfolding) -> Result<Game> {
        match *self {}
    }
}
