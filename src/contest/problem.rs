//! What all the test cases of one contest problem share.

use std::time::Duration;

use super::form::Form;
use super::input;
use super::proving::{Proof, Proving};
use super::tolerance::Tolerance;
use crate::files::FileGuard;
use crate::import::decode;
use crate::kernel::error::{Error, Result, invalid, quote, require};
use crate::kernel::game::greater_than::{CallTies, Goal, GreaterThan};
use crate::kernel::game::hagar::Hagar;
use crate::kernel::game::pirates::{Majority, Pirates, Ties};
use crate::kernel::game::{Game, Rules};
use crate::rules::solved::Answered;
use crate::rules::{RulesFile, Unfolding, Value};

/// A kind of game with its rules, the form of its answers, and the error that an output may have.
///
/// Answers start as fractions, which an output must equal. An error is allowed only if a tolerance is set, the form is
/// decimal, the stored answer is a decimal, or the game is Hagar's. Unless it is set, that tolerance is 1e-9, absolute
/// or relative, or half a unit in the last place of the decimal form if that is more.
#[derive(Debug, Clone)]
pub struct Problem {
    pub(super) puzzle: Puzzle,
    pub(super) form: Form,
    pub(super) tolerance: Option<Tolerance>,
    pub(super) lowest_terms: bool,
    pub(super) infinite: Option<String>,
    pub(super) guard: FileGuard,
    pub(super) time_limit: Option<Duration>,
    encoding: Option<String>,
}

#[derive(Debug, Clone)]
pub(super) enum Puzzle {
    Hagar { battalions: u64 },
    Pirates { majority: Majority, merciful: bool, ties: Option<Ties> },
    GreaterThan { goal: Goal, ties: CallTies },
    Matrix,
    Rules { file: RulesFile, fixed: Vec<(String, Value)>, unfolding: Unfolding },
}

impl Problem {
    /// An input is a count and then the gold, or the gold in braces. The answer is the value.
    pub fn hagar(battalions: u64) -> Self {
        Self::of(Puzzle::Hagar { battalions })
    }

    /// An input is `COUNT COINS`. The answer is the shares, with `X` for a pirate who goes overboard.
    ///
    /// Without a rule for ties, the answer gives them to the senior, and any best split is accepted.
    /// Of [`Majority::Votes`], each input uses as many as it has pirates.
    pub fn pirates(majority: Majority, merciful: bool, ties: Option<Ties>) -> Self {
        Self::of(Puzzle::Pirates { majority, merciful, ties })
    }

    /// An input is `N PLAYERS`. The answer is the first player's value.
    pub fn greater_than(goal: Goal, ties: CallTies) -> Self {
        Self::of(Puzzle::GreaterThan { goal, ties })
    }

    /// An input is `ROWS COLUMNS` and the row player's payoffs in a zero-sum game. The answer is the value.
    pub fn matrix() -> Self {
        Self::of(Puzzle::Matrix)
    }

    /// An input's words go to the file's `read`, or else fill in order the parameters that are not `fixed`.
    ///
    /// `read` may give several test cases. The answer to each is what the file's `write` returns, or else the value, or
    /// each player's payoff in a game that has none. An infinite value is `inf` or `-inf`.
    /// Decimals come from a proved interval if the game is large or its value irrational.
    ///
    /// ```
    /// use equiproof::contest::Problem;
    /// use equiproof::rules::Unfolding;
    ///
    /// let die = "def game(sides = 6): return rules(1, chance([(1, end(k + 1)) for k in range(sides)]))".parse()?;
    /// assert_eq!(Problem::rules(die, Vec::new(), Unfolding::default()).solve(b"20")?.text()?, "21/2\n");
    /// # Ok::<(), equiproof::Error>(())
    /// ```
    pub fn rules(file: RulesFile, fixed: Vec<(String, Value)>, unfolding: Unfolding) -> Self {
        Self::of(Puzzle::Rules { file, fixed, unfolding })
    }

    /// Sets the word for an infinite value, such as `-1`, in place of `inf` and `-inf`.
    ///
    /// # Errors
    /// Unless it is one word.
    pub fn with_infinite(self, word: &str) -> Result<Self> {
        let is_word = !word.is_empty() && !word.contains(char::is_whitespace);
        require!(is_word, invalid!("an infinite value is written as one word, and {} is not", quote(word)));
        Ok(Self { infinite: Some(word.into()), ..self })
    }

    fn of(puzzle: Puzzle) -> Self {
        Self {
            puzzle,
            form: Form::Fraction,
            tolerance: None,
            lowest_terms: false,
            infinite: None,
            guard: FileGuard::default(),
            time_limit: None,
            encoding: None,
        }
    }

    /// Sets how answers are written.
    ///
    /// # Errors
    /// If the modulus is below 2, or the decimal places are past the limit.
    pub fn with_form(self, form: Form) -> Result<Self> {
        form.validate().map(|()| Self { form, ..self })
    }

    /// Sets the error that an output may have. Residues and whole coins must be exact regardless.
    #[must_use]
    pub fn with_tolerance(self, tolerance: Tolerance) -> Self {
        Self { tolerance: Some(tolerance), ..self }
    }

    /// Whether an output must be the exact answer, as whole numbers or fractions in lowest terms.
    ///
    /// This has no effect on answers that are decimals or residues.
    #[must_use]
    pub fn with_lowest_terms(self, lowest_terms: bool) -> Self {
        Self { lowest_terms, ..self }
    }

    /// Names the encoding of inputs that have no byte order mark. The default is UTF-8.
    ///
    /// # Errors
    /// If there is no encoding of that name.
    pub fn with_encoding(self, name: &str) -> Result<Self> {
        decode(&[], Some(name)).map(|_| Self { encoding: Some(name.into()), ..self })
    }

    /// Names files, such as that of the rules, which no answer, proof or report may replace.
    #[must_use]
    pub fn with_guard(self, guard: FileGuard) -> Self {
        Self { guard, ..self }
    }

    /// Gives up on an input after so long.
    #[must_use]
    pub fn with_time_limit(self, limit: impl Into<Option<Duration>>) -> Self {
        Self { time_limit: limit.into(), ..self }
    }

    /// The words for an infinite value: the one that was set, or those of each sign.
    pub(super) fn infinities(&self) -> Vec<String> {
        match (&self.infinite, &self.puzzle) {
            (Some(word), _) => vec![word.clone()],
            (None, Puzzle::Rules { .. }) => vec!["inf".into(), "-inf".into()],
            _ => Vec::new(),
        }
    }

    /// The tolerance, unless that is left to how the answer is stored.
    pub(super) fn fixed_tolerance(&self) -> Option<Tolerance> {
        // The statement of Hagar's problem allows 1e-9.
        let is_rounded = matches!(self.form, Form::Decimal(_)) || matches!(self.puzzle, Puzzle::Hagar { .. });
        self.tolerance.clone().or_else(|| is_rounded.then(|| Tolerance::usual_for(self.form)))
    }

    /// A contest system may show a checker's standard error to the contestant, so there the rules print nothing.
    pub(super) fn silenced(&self) -> Self {
        let mut problem = self.clone();
        if let Puzzle::Rules { unfolding, .. } = &mut problem.puzzle {
            unfolding.silent = true;
        }
        problem
    }

    /// The game in an `.in` file.
    pub(super) fn read(&self, input: &[u8]) -> Result<Game> {
        let text = decode(input, self.encoding.as_deref())?;
        let game: Game = match &self.puzzle {
            Puzzle::Hagar { battalions } => Hagar::from_gold(input::gold(&text)?)?.with_battalions(*battalions).into(),
            Puzzle::Pirates { majority, merciful, ties } => {
                let [count, coins] = input::pair(&text, ["COUNT", "COINS"])?;
                let game = Pirates::new(count, coins)?.with_majority(up_to(majority, count));
                game.merciful(*merciful).with_ties(ties.unwrap_or_default()).into()
            }
            Puzzle::GreaterThan { goal, ties } => {
                let [n, players] = input::pair(&text, ["N", "PLAYERS"])?;
                GreaterThan::new(n, players)?.with_goal(*goal).with_ties(*ties).into()
            }
            Puzzle::Matrix => input::table(&text)?.into(),
            Puzzle::Rules { file, fixed, unfolding } => file.unfold_input(&text, fixed, unfolding).map_err(of_rules)?,
        };
        game.validate().map(|()| game)
    }

    /// That game, or what a rules file answers to the input.
    pub(super) fn answered(&self, input: &[u8], proving: &Proving) -> Result<Answered<Proof>> {
        let Puzzle::Rules { file, fixed, unfolding } = &self.puzzle else {
            return self.read(input).map(Answered::Game);
        };
        let (text, unfolding) =
            (decode(input, self.encoding.as_deref())?, unfolding.clone().search(proving.search.clone()));
        file.answer(&text, fixed, &unfolding, proving).map_err(of_rules)
    }
}

/// A line of the rules would be taken for one of the input.
fn of_rules(error: Error) -> Error {
    if error.message().place().is_some() { error.at("the rules") } else { error }
}

/// The same rule for crews of at most `count`.
pub(super) fn up_to(majority: &Majority, count: u64) -> Majority {
    match majority {
        Majority::Votes(votes) => Majority::Votes(votes.iter().zip(0..count).map(|(&needed, _)| needed).collect()),
        other => other.clone(),
    }
}
