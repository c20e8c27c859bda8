//! Readers of what solvers print. A malformed claim is kept as an error in its place, and reading goes on.

mod gambit;
mod gambit_detail;
mod information_states;
mod lrsnash;
mod names;
mod openspiel;
mod printed;
mod strategies;

use std::borrow::Cow;

pub use information_states::InformationState;
pub use names::Names;

use super::spaces::{Over, Spaces};
use crate::import::source::{bound_exponents, numbered_lines};
use crate::kernel::error::{Result, invalid, require};
use crate::kernel::limits::{MAX_FILE_BYTES, at_most};
use crate::kernel::number::Number;

const MAX_CLAIMS: usize = 1_000_000;
/// Probabilities in all the claims together. lrsnash prints a strategy once for many claims.
const MAX_PROBABILITIES: usize = 20_000_000;

/// A number, and its places after the point if it is written as a decimal and so may be rounded.
#[derive(Debug, Clone)]
pub struct Written {
    pub value: Number,
    pub places: Option<usize>,
}

pub struct Statement {
    /// All the players' probabilities, one player after another. Their count fits the game.
    pub chances: Vec<Written>,
    /// The players whose payoff the claim states, with that payoff.
    pub payoffs: Vec<(usize, Number)>,
    pub over: Over,
}

pub struct Printout<'a> {
    /// Each with its line.
    pub claims: Vec<(usize, Result<Statement>)>,
    pub skipped_lines: Vec<usize>,
    spaces: &'a Spaces<'a>,
    probabilities: usize,
}

pub fn read<'a>(text: &str, spaces: &'a Spaces<'a>) -> Result<Printout<'a>> {
    at_most(text.len(), MAX_FILE_BYTES, "bytes of claims")?;
    let text = &*without_colours(text.strip_prefix('\u{feff}').unwrap_or(text));
    bound_exponents(text)?;
    let mut printout = Printout { claims: Vec::new(), skipped_lines: Vec::new(), spaces, probabilities: 0 };
    match lines(text).next().is_some_and(|(_, line)| line.starts_with(['{', '[', '('])) {
        _ if openspiel::printed(text) => openspiel::read(text, &mut printout)?,
        true => printed::read(text, &mut printout)?,
        false if gambit_detail::printed(text) => gambit_detail::read(text, &mut printout)?,
        false if gambit::printed(text) => gambit::read(text, &mut printout)?,
        false if lrsnash::printed(text) => lrsnash::read(text, &mut printout)?,
        false if lines(text).any(|(_, line)| printed::start_in(line).is_some()) => {
            printed::read(text, &mut printout)?;
            // Brackets among other text, none of which holds a profile, are some other kind of file.
            if !printout.skipped_lines.is_empty() && printout.claims.iter().all(|(_, claim)| claim.is_err()) {
                printout.claims.clear();
            }
        }
        false => {}
    }
    require!(
        !printout.claims.is_empty(),
        invalid!(
            "there is no claim: give Gambit's lines such as NE,1/2,1/2,1,0, names such as (Up, Left), JSON, or what \
             lrsnash, Nashpy or OpenSpiel prints"
        )
    );
    Ok(printout)
}

impl Printout<'_> {
    fn push(&mut self, line: usize, statement: Result<Statement>) -> Result<()> {
        // A claim that fails may have cost as much as one that does not.
        let usual = || self.spaces.own.lengths.iter().sum();
        self.probabilities += statement.as_ref().map_or_else(|_| usual(), |statement| statement.chances.len());
        self.claims.push((line, statement));
        at_most(self.claims.len(), MAX_CLAIMS, "claims")?;
        at_most(self.probabilities, MAX_PROBABILITIES, "probabilities in all claims")
    }
}

impl Statement {
    pub fn of(chances: Vec<Written>, over: Over) -> Self {
        Self { chances, payoffs: Vec::new(), over }
    }
}

impl Written {
    const ZERO: Self = Self { value: Number::ZERO, places: None };
    const ONE: Self = Self { value: Number::ONE, places: None };

    fn read(word: &str) -> Result<Self> {
        let value = word.parse()?;
        let (mantissa, exponent) = word.split_once(['e', 'E']).unwrap_or((word, ""));
        let shift: isize = exponent.replace('−', "-").parse().unwrap_or(0);
        let after_point = mantissa.split_once('.').map_or(0, |(_, after)| after.len());
        Ok(Self { value, places: after_point.checked_add_signed(-shift).filter(|&places| places > 0) })
    }
}

fn probabilities(words: &[impl AsRef<str>]) -> Result<Vec<Written>> {
    let read = |(place, word)| Written::read(word).map_err(|cause| cause.at(format_args!("probability {place}")));
    (1..).zip(words.iter().map(AsRef::as_ref)).map(read).collect()
}

/// Output that was saved from a terminal or a notebook may hold its codes for colours.
fn without_colours(text: &str) -> Cow<'_, str> {
    let Some((first, rest)) = text.split_once('\u{1b}') else { return text.into() };
    let mut plain = String::from(first);
    for part in rest.split('\u{1b}') {
        let code =
            part.strip_prefix('[').map(|code| code.trim_start_matches(|it: char| it.is_ascii_digit() || it == ';'));
        match code.and_then(|end| end.strip_prefix(['m', 'K'])) {
            Some(after) => plain.push_str(after),
            None => plain.extend(["\u{1b}", part]),
        }
    }
    plain.into()
}

/// The lines that are neither blank nor comments, trimmed, with their numbers.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let all = numbered_lines(text).map(|(number, line)| (number, line.trim()));
    let is_comment = |line: &str| line.starts_with('#') || line.starts_with("```");
    all.filter(move |(_, line)| !line.is_empty() && !is_comment(line))
}
