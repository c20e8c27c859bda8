//! Solving a problem's input, and judging an output against it.

use std::io::Read;

use super::form::{Form, decimals_in};
use super::problem::{Problem, Puzzle};
use super::proving::Proving;
use super::single::Single;
use super::solution::{Shape, Solution};
use super::tolerance::Tolerance;
use super::verdict::{Outcome, Verdict};
use super::written::Written;
use crate::files::read_all;
use crate::kernel::error::{Error, Result, invalid, require};
use crate::kernel::message::say;
use crate::request::hints::TIME_LIMIT;
use crate::request::search::Search;
use crate::rules::solved::Answered;

impl Problem {
    /// Solves and proves the game in an `.in` file.
    ///
    /// # Errors
    /// If the input is malformed, as for [`solve`](crate::solve), and if a residue is asked for and there is none.
    pub fn solve(&self, input: &[u8]) -> Result<Solution> {
        self.solve_to(input, if let Form::Decimal(places) = self.form { Some(places) } else { None })
    }

    /// With `places`, an interval that settles so many will do.
    fn solve_to(&self, input: &[u8], places: Option<usize>) -> Result<Solution> {
        let search = match &self.puzzle {
            Puzzle::Rules { unfolding, .. } => unfolding.search.clone(),
            _ => Search::default(),
        };
        let search = &self.time_limit.into_iter().fold(search, Search::time_limit).begun();
        let proving = Proving { form: self.form, places, search };
        let solve = || match self.answered(input, &proving)? {
            Answered::Game(game) => Ok(Shape::Single(Box::new(Single::new(self, proving.verify(game)?)?))),
            Answered::Written(it) => Ok(Shape::Written(Box::new(Written::new(self, it.cases)?), it.proofs, Vec::new())),
        };
        let past = |limit| Error::NoAnswer(say![format!("there was no answer within the {limit:?} of "), TIME_LIMIT]);
        solve().map(Solution).map_err(|error| self.time_limit.filter(|_| search.start().stopped()).map_or(error, past))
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
