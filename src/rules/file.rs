//! Rules files.

use std::str::FromStr;
use std::sync::Arc;

use super::dialect::Dialect;
use super::evaluate::draws::Draws;
use super::script::{Noted, Script};
use super::setting::Arguments;
use super::setup::Unfolding;
use super::solved::{Answered, Prover};
use super::value::Value;
use crate::kernel::error::{Error, Result, invalid, require};
use crate::kernel::game::{Game, Rules};
use crate::kernel::message::{Place, say};
use crate::request::hints::{FOR, INPUT_FORMAT};

/// A rules file that has been compiled: a family of games, with one for each value of its parameters. Clones are cheap.
///
/// A text that is parsed with no [`Dialect`] may be of either. It is refused if that makes it two different games.
///
/// ```
/// use equiproof::rules::{RulesFile, Unfolding};
///
/// let text = "def game(sides = 6): return rules(1, chance([(1, end(k + 1)) for k in range(sides)]))";
/// let die: RulesFile = text.parse()?;
/// let game = die.unfold(&[("sides".into(), 20.into())], &Unfolding::default())?;
/// assert_eq!(equiproof::solve(game)?.answer().value.unwrap().to_string(), "21/2");
/// # Ok::<(), equiproof::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct RulesFile {
    script: Arc<Script>,
    /// The same text as a .star file, if it may be one.
    as_star: Option<Arc<Script>>,
}

impl FromStr for RulesFile {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let python = Self::compile(text, Dialect::Python);
        if python.as_ref().is_ok_and(|file| file.script.is_only_python()) {
            return python;
        }
        match (python, Self::compile(text, Dialect::Star)) {
            (Ok(python), star) => Ok(Self { as_star: star.ok().map(|star| star.script), ..python }),
            (Err(_), Ok(star)) if !star.script.is_only_python() => Ok(star),
            (Err(error), Ok(_)) => Err(error),
            (Err(python), Err(star)) => Err(later(python, star)),
        }
    }
}

fn words_of(input: &str) -> Vec<&str> {
    input.trim_start_matches('\u{feff}').split_whitespace().collect()
}

/// The reading that got further is the likelier.
fn later(python: Error, star: Error) -> Error {
    let place = |error: &Error| Place::of(error).map_or((usize::MAX, None), |place| (place.line, place.column));
    if place(&star) > place(&python) { star } else { python }
}

impl RulesFile {
    /// Compiles the text of a .py file or of a .star file, or with `None` of either.
    ///
    /// # Errors
    /// If it is not in the language. The error has the line and the column.
    pub fn new(text: &str, dialect: impl Into<Option<Dialect>>) -> Result<Self> {
        dialect.into().map_or_else(|| text.parse(), |dialect| Self::compile(text, dialect))
    }

    fn compile(text: &str, dialect: Dialect) -> Result<Self> {
        require!(!text.trim_start_matches('\u{feff}').trim().is_empty(), invalid!("the rules file is empty"));
        Ok(Self { script: Arc::new(Script::parse(text, dialect)?), as_star: None })
    }

    /// The game with these parameters, and the defaults of the others.
    ///
    /// # Errors
    /// As for [`unfold`](super::unfold), with the line of the file; and if there is no such parameter.
    pub fn unfold(&self, parameters: &[(String, Value)], options: &Unfolding) -> Result<Game> {
        self.noted(parameters, None, options).map(|noted| noted.game)
    }

    /// The game of these parameters, and of a contest's input and the number of a case, with its notes.
    pub(crate) fn noted(
        &self,
        named: &[(String, Value)],
        input: Option<(&str, usize)>,
        options: &Unfolding,
    ) -> Result<Noted> {
        let (words, case) = (input.map(|(input, _)| words_of(input)), input.map_or(1, |(_, case)| case));
        self.game(Arguments { named, words: words.as_deref(), case, silent: options.silent }, options)
    }

    /// An input from the file's `generate`, whose `random` starts with these draws; and the draws that it made.
    pub(crate) fn generate(
        &self,
        size: i64,
        seed: u64,
        draws: &[u64],
        options: &Unfolding,
    ) -> Result<(String, Vec<u64>)> {
        let by = |script: &Script| script.generate(size, Draws::new(seed, draws.to_vec()), options);
        by(&self.script).or_else(|error| self.as_star.as_ref().and_then(|star| by(star).ok()).ok_or(error))
    }

    /// Makes sure that the file runs and takes these parameters, without calling its `game`.
    ///
    /// # Errors
    /// If there is no such parameter, a value is of the wrong type, or a parameter without a default is left out.
    pub fn accepts(&self, parameters: &[(String, Value)]) -> Result<()> {
        let arguments = Arguments { named: parameters, words: None, case: 1, silent: false };
        let as_star = |error: Error| self.as_star.as_ref().and_then(|star| star.accepts(arguments).ok()).ok_or(error);
        self.script.accepts(arguments).or_else(as_star)
    }

    /// The game of a contest's input, whose words go to the file's `read`, or else fill in order the parameters
    /// that are not `fixed`.
    ///
    /// # Errors
    /// As for [`RulesFile::unfold`], and if there are more words than parameters.
    pub fn unfold_input(&self, input: &str, fixed: &[(String, Value)], options: &Unfolding) -> Result<Game> {
        self.unfold_case(input, 1, fixed, options)
    }

    /// The same for any of the input's test cases, which are counted from 1.
    ///
    /// # Errors
    /// As for [`RulesFile::unfold_input`], and if there is no such case.
    pub fn unfold_case(
        &self,
        input: &str,
        case: usize,
        fixed: &[(String, Value)],
        options: &Unfolding,
    ) -> Result<Game> {
        self.noted(fixed, Some((input, case)), options).map(|noted| noted.game)
    }

    /// The answer to each case of a contest's input, or the game of its only one if the file has no `write`.
    pub(crate) fn answer<P: Prover>(
        &self,
        input: &str,
        fixed: &[(String, Value)],
        options: &Unfolding,
        prover: &P,
    ) -> Result<Answered<P::Proof>> {
        require!(options.parameter.is_none(), Error::Unsupported(say![FOR, " does not go with a contest's answers"]));
        let arguments = Arguments { named: fixed, words: Some(&words_of(input)), case: 1, silent: options.silent };
        match self.script.answer(arguments, (options, &options.search.start()), prover) {
            Ok(Answered::Game(_)) | Err(_)
                if self.as_star.is_some() && self.script.has_dialect_mattered() && !self.script.has_writer() =>
            {
                self.game(Arguments { silent: true, ..arguments }, options).map(|noted| Answered::Game(noted.game))
            }
            answered => answered,
        }
    }

    fn game(&self, arguments: Arguments, options: &Unfolding) -> Result<Noted> {
        let watch = options.search.start();
        let game = self.script.unfold(arguments, options, &watch);
        let may_differ =
            self.script.has_dialect_mattered() && !matches!(game, Err(Error::Limit(_) | Error::NoAnswer(_)));
        let Some(star) = self.as_star.as_ref().filter(|_| may_differ) else { return game };
        match (game, star.unfold(Arguments { silent: true, ..arguments }, options, &watch)) {
            (Ok(one), Ok(other)) if one.game.difference(&other.game).is_some() => Err(Error::Invalid(say![
                "these rules are one game as a .py file (",
                INPUT_FORMAT.of("python"),
                ") and another as a .star file (",
                INPUT_FORMAT.of("star"),
                "): say which they are"
            ])),
            (_, Err(stopped @ Error::NoAnswer(_))) => Err(stopped),
            (Ok(game), _) | (_, Ok(game)) => Ok(game),
            (Err(python), Err(star)) => Err(later(python, star)),
        }
    }
}
