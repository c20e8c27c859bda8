//! What all the test cases of one contest problem share.

use std::io::Read;

use super::form::decimals_in;
use super::{Form, Outcome, Solution, Tolerance, Verdict, enclosed, input};
use crate::files::{FileGuard, read_all};
use crate::import::decode;
use crate::kernel::error::{Result, invalid, quote, require};
use crate::kernel::game::greater_than::{CallTies, Goal, GreaterThan};
use crate::kernel::game::hagar::Hagar;
use crate::kernel::game::pirates::{Majority, Pirates, Ties};
use crate::kernel::game::{Game, Rules};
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
    /// The answer is the value, or each player's payoff in a game that has none. An infinite value is `inf` or `-inf`.
    /// Decimals come from a proved interval if the game is large or its value irrational.
    ///
    /// ```
    /// # #[cfg(feature = "starlark")] {
    /// use equiproof::contest::Problem;
    /// use equiproof::rules::Unfolding;
    ///
    /// let die = "def game(sides = 6): return rules(1, chance([(1, end(k + 1)) for k in range(sides)]))".parse()?;
    /// assert_eq!(Problem::rules(die, Vec::new(), Unfolding::default()).solve(b"20")?.text()?, "21/2\n");
    /// # }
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

    /// The tolerance, unless that is left to how the answer is stored.
    pub(super) fn fixed_tolerance(&self) -> Option<Tolerance> {
        // The statement of Hagar's problem allows 1e-9.
        let is_rounded = matches!(self.form, Form::Decimal(_)) || matches!(self.puzzle, Puzzle::Hagar { .. });
        self.tolerance.clone().or_else(|| is_rounded.then(|| Tolerance::usual_for(self.form)))
    }

    /// A contest system may show a checker's standard error to the contestant, so there the rules print nothing.
    fn silenced(&self) -> Self {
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
            Puzzle::Rules { file, fixed, unfolding } => {
                file.unfold_input(&text, fixed, unfolding).map_err(|error| {
                    // A line would be taken for one of the input.
                    if error.message().place().is_some() { error.at("the rules") } else { error }
                })?
            }
        };
        game.validate().map(|()| game)
    }

    /// Solves and proves the game in an `.in` file.
    ///
    /// # Errors
    /// If the input is malformed, as for [`solve`](crate::solve), and if a residue is asked for and there is none.
    pub fn solve(&self, input: &[u8]) -> Result<Solution> {
        self.solve_to(input, if let Form::Decimal(places) = self.form { Some(places) } else { None })
    }

    /// With `places`, an interval that settles so many will do.
    fn solve_to(&self, input: &[u8], places: Option<usize>) -> Result<Solution> {
        let game = self.read(input)?;
        let verified = match places {
            Some(places) => enclosed::solve_to(game, places),
            None => enclosed::solve_exactly(game).map_err(enclosed::advise_decimals),
        };
        Solution::new(self, verified?)
    }

    /// As [`solve`](Self::solve), for an input that is still to be read.
    ///
    /// # Errors
    /// Also if reading fails, or the input is past the limit on the size of a file.
    pub fn solve_from(&self, input: impl Read) -> Result<Solution> {
        self.solve(&read_all(input)?)
    }

    /// Judges a contestant's output against the proved answer, after testing the jury's answer.
    ///
    /// A rules file's `print` writes nothing here.
    ///
    /// ```
    /// use equiproof::contest::{Outcome, Problem};
    ///
    /// let problem = Problem::hagar(1);
    /// assert_eq!(problem.judge(b"{1, 37, 37}", b"18.5", b"37/2").outcome, Outcome::Accepted);
    /// assert_eq!(problem.judge(b"{1, 37, 37}", b"nan", b"37/2").outcome, Outcome::WrongFormat);
    /// assert_eq!(problem.judge(b"{1, 37, 37}", b"18.5", b"18").outcome, Outcome::JuryFault);
    /// ```
    pub fn judge(&self, input: &[u8], output: &[u8], jury_answer: &[u8]) -> Verdict {
        self.solve_with_jury(input, jury_answer).map_or_else(Verdict::jury_fault, |solution| solution.grade(output))
    }

    /// As [`judge`](Self::judge), where the jury's answer is the one that [`Solution::text`] gives.
    ///
    /// # Errors
    /// As for [`solve`](Self::solve).
    pub fn grade(&self, input: &[u8], output: &[u8]) -> Result<Verdict> {
        Ok(self.silenced().solve(input)?.grade(output))
    }

    /// Fails unless the jury's own answer would be accepted, or is the one that [`Solution::text`] gives.
    pub(super) fn solve_with_jury(&self, input: &[u8], jury_answer: &[u8]) -> Result<Solution> {
        let allows_error = match self.fixed_tolerance() {
            Some(tolerance) => tolerance != Tolerance::NONE,
            None => decimals_in(jury_answer, 1) == [true],
        };
        let solution = match self.form {
            // Nothing is written here, and a tolerance needs no exact value.
            Form::Fraction if !self.lowest_terms && allows_error => self.silenced().solve_to(input, Some(0)),
            _ => self.silenced().solve(input),
        };
        let solution = solution.map_err(|error| error.at("the input"))?.stored_as(jury_answer);
        let Verdict { outcome, reason, .. } = solution.grade(jury_answer);
        require!(
            outcome == Outcome::Accepted || solution.is_written_in(jury_answer),
            invalid!("the jury's answer: {reason}")
        );
        Ok(solution)
    }
}

/// The same rule for crews of at most `count`.
pub(super) fn up_to(majority: &Majority, count: u64) -> Majority {
    match majority {
        Majority::Votes(votes) => Majority::Votes(votes.iter().zip(0..count).map(|(&needed, _)| needed).collect()),
        other => other.clone(),
    }
}
