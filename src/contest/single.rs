//! The answer to an input that is one game, and the grading of an output against it.

use super::form::{DIGITS_PER_WORD, Form, LONGEST_NUMBER, in_lowest_terms};
use super::problem::{Problem, Puzzle};
use super::proving::irrational;
use super::tolerance::Tolerance;
use super::verdict::{Outcome, Verdict};
use super::{enclosed, splits};
use crate::answer::Answer;
use crate::kernel::error::{Result, invalid, quote, require};
use crate::kernel::game::Game;
use crate::kernel::game::pirates::Ties;
use crate::kernel::number::Number;
use crate::kernel::verified::Verified;
use crate::report::decimal::{brief, scientific};

const OVERBOARD: &str = "X";
/// Digits that a share may have beyond those of the answer: room for any double, yet a million are quick to read.
const SPARE_DIGITS: usize = 400;

#[derive(Debug)]
pub struct Single {
    pub verified: Verified,
    /// What an output is compared with: the value or the shares, or their residues.
    targets: Vec<Option<Number>>,
    /// What stands for a target that is no number: a pirate who goes overboard, or an infinite value.
    word: String,
    /// The interval, if only that is proved. Then the one target is an end of it.
    bounds: Option<[Number; 2]>,
    form: Form,
    /// Without one, only a number that is stored as a decimal may be missed, by the usual error.
    tolerance: Option<Tolerance>,
    /// Which targets are stored as decimals.
    pub stored_decimals: Vec<bool>,
    /// The words that claim an infinite value, rightly or not.
    infinities: Vec<String>,
    lowest_terms: bool,
    is_split: bool,
    any_best_split: bool,
}

/// What a contest asks for: the shares, or else the value, or else the payoffs.
pub(super) fn asked_of<N>(answer: Answer<N>) -> Vec<Option<N>> {
    let is_infinite = answer.infinity().is_some();
    match (answer.shares, answer.value, answer.payoffs) {
        _ if is_infinite => vec![None],
        (Some(shares), ..) => shares,
        (_, None, Some(payoffs)) => payoffs.into_iter().map(Some).collect(),
        (_, value, _) => vec![value],
    }
}

fn tokens(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split_whitespace()
}

impl Single {
    pub(super) fn new(problem: &Problem, verified: Verified) -> Result<Self> {
        let ties = if let Puzzle::Pirates { ties, .. } = problem.puzzle { Some(ties) } else { None };
        let whole_coins = ties.is_some_and(|ties| ties != Some(Ties::Random));
        let form = match problem.form {
            Form::Decimal(_) if whole_coins => Form::Fraction,
            form => form,
        };
        let lowest_terms = problem.lowest_terms && problem.form == Form::Fraction;
        let exact = whole_coins || lowest_terms || matches!(form, Form::Residue(_));
        let mut answer = verified.exact_answer();
        let word = answer.infinity().map_or(OVERBOARD, |word| problem.infinite.as_deref().unwrap_or(word)).to_owned();
        answer.value = answer.value.or(answer.residue.map(Number::from));
        let bounds = answer.interval.take();
        require!(bounds.is_some() || answer.exact != Some(false), irrational());
        let numbers = bounds.as_ref().map_or_else(|| asked_of(answer), |[low, _]| vec![Some(low.clone())]).into_iter();
        Ok(Self {
            targets: numbers.map(|number| number.map(|it| form.target(it)).transpose()).collect::<Result<_>>()?,
            word,
            bounds,
            verified,
            form,
            tolerance: if exact { Some(Tolerance::NONE) } else { problem.fixed_tolerance() },
            stored_decimals: Vec::new(),
            infinities: problem.infinities(),
            lowest_terms,
            is_split: ties.is_some(),
            any_best_split: ties == Some(None),
        })
    }

    pub fn len(&self) -> usize {
        self.targets.len()
    }

    fn tolerance_at(&self, index: usize) -> Tolerance {
        match &self.tolerance {
            Some(tolerance) => tolerance.clone(),
            None if self.stored_decimals.get(index) == Some(&true) => Tolerance::default(),
            None => Tolerance::NONE,
        }
    }

    pub fn text(&self) -> Result<String> {
        let is_writable = self.bounds.is_none() || matches!(self.form, Form::Decimal(_));
        require!(is_writable, enclosed::no_fraction());
        let write = |target: &Option<Number>| target.as_ref().map_or(Ok(self.word.clone()), |it| self.form.write(it));
        Ok(self.targets.iter().map(write).collect::<Result<Vec<_>>>()?.join(" ") + "\n")
    }

    pub(super) fn grade_text(&self, text: &str) -> Verdict {
        let (verdict, unreduced) = match self.compare(text).and_then(|verdict| Ok((verdict, self.unreduced(text)?))) {
            Ok(found) => found,
            Err(error) => return Verdict::new(Outcome::WrongFormat, error.to_string()),
        };
        let verdict = match verdict.outcome {
            Outcome::WrongAnswer if self.any_best_split => self.grade_other_split(text).unwrap_or(verdict),
            _ => verdict,
        };
        match unreduced.filter(|_| verdict.outcome == Outcome::Accepted) {
            Some(token) => Verdict::new(Outcome::WrongAnswer, format!("{} is not in lowest terms", quote(token))),
            None => verdict,
        }
    }

    /// The first number that should be in lowest terms and is not. Fails if one is no fraction at all.
    fn unreduced<'a>(&self, text: &'a str) -> Result<Option<&'a str>> {
        let mut first = None;
        for (index, token) in tokens(text).enumerate().take_while(|_| self.lowest_terms) {
            if let Some(number) = self.read(index, token)?
                && !in_lowest_terms(token, &number)?
            {
                first.get_or_insert(token);
            }
        }
        Ok(first)
    }

    /// Fails if the text is malformed.
    fn compare(&self, text: &str) -> Result<Verdict> {
        let (found, wanted) = (tokens(text).count(), self.targets.len());
        require!(found > 0, invalid!("it is empty"));
        let things = if self.is_split { "shares" } else { "payoffs" };
        require!(found >= wanted, invalid!("it ends after {found} of {wanted} {things}"));
        if let Some(extra) = tokens(text).nth(wanted) {
            return Err(invalid!("{} comes after the end of the answer", quote(extra)));
        }
        if let Some(bounds) = &self.bounds {
            let token = text.trim();
            return Ok(match self.read(0, token)? {
                Some(given) => enclosed::grade(&self.verified.game(), bounds, token, &given, &self.tolerance_at(0)),
                None => Verdict::new(Outcome::WrongAnswer, format!("expected a finite value, found {}", quote(token))),
            });
        }
        let (mut first_wrong, mut largest) = (None, Some(Number::ZERO));
        for (index, (token, target)) in tokens(text).zip(&self.targets).enumerate() {
            let (right, error) = match (self.read(index, token)?, target) {
                (Some(given), Some(target)) => {
                    let error = (&given - target).abs();
                    (self.tolerance_at(index).allows(&error, target), Some(error))
                }
                (None, None) if self.is_word(token) => (true, Some(Number::ZERO)),
                _ => (false, None),
            };
            let error = error.filter(|_| right || !matches!(self.form, Form::Residue(_)));
            if !right && first_wrong.is_none() {
                first_wrong = Some(self.describe(index, token, error.as_ref()));
            }
            largest = largest.zip(error).map(|(largest, error)| largest.max(error));
        }
        let (outcome, reason) = match (first_wrong, &largest) {
            (Some(reason), _) => (Outcome::WrongAnswer, reason),
            (None, Some(error)) if !error.is_zero() => (Outcome::Accepted, format!("off by {}", scientific(error, 2))),
            (None, _) => (Outcome::Accepted, "exact".into()),
        };
        Ok(Verdict { outcome, reason, error: largest.map(|error| error.to_rational()) })
    }

    /// Whether this is the word for a target that is no number. One such as -1 may be spelled as any number may.
    fn is_word(&self, token: &str) -> bool {
        let is_equal = |word: Number| token.parse::<Number>().is_ok_and(|given| given == word);
        token.eq_ignore_ascii_case(&self.word)
            || (!self.is_split && !self.lowest_terms && self.word.parse().is_ok_and(is_equal))
    }

    /// `None` for a word where one may stand, be it the right one or not.
    fn read(&self, index: usize, token: &str) -> Result<Option<Number>> {
        let wants_word = self.targets[index].is_none();
        if (self.is_split || wants_word) && self.is_word(token) {
            return Ok(None);
        }
        if !self.is_split {
            let claims_infinity = self.infinities.iter().any(|word| token.eq_ignore_ascii_case(word));
            return token
                .parse()
                .map(Some)
                .or_else(|error| if wants_word || claims_infinity { Ok(None) } else { Err(error) });
        }
        let most = SPARE_DIGITS + self.form.digits(self.targets[index].as_ref().unwrap_or(&Number::ZERO));
        let share = || {
            let share: Option<Number> = (token.len() <= most).then(|| token.parse()).transpose()?;
            // An exponent makes a long number of a short word.
            let share = share.filter(|share| share.words() as usize * DIGITS_PER_WORD <= most);
            share.ok_or_else(|| invalid!("{} has too many digits for a share", quote(token)))
        };
        share().map(Some).map_err(|error| error.at(format_args!("pirate {}", index + 1)))
    }

    fn describe(&self, index: usize, token: &str, error: Option<&Number>) -> String {
        let place = match self.is_split {
            true => format!("pirate {}: ", index + 1),
            false if self.targets.len() > 1 => format!("player {}: ", index + 1),
            false => String::new(),
        };
        let expected = self.targets[index].as_ref().map_or(self.word.clone(), |it| brief(it, LONGEST_NUMBER));
        let error = error.filter(|_| self.tolerance != Some(Tolerance::NONE));
        let distance = error.map_or(String::new(), |error| format!(", off by {}", scientific(error, 2)));
        let is_near = error
            .zip(self.targets[index].as_ref())
            .is_some_and(|(error, target)| Tolerance::default().allows(error, target));
        let why = if is_near && self.tolerance.is_none() { " (no tolerance was given)" } else { "" };
        format!("{place}expected {expected}, found {}{distance}{why}", quote(token))
    }

    /// The verdict on a well-formed output that has the proved shares in another order; `None` for any other.
    fn grade_other_split(&self, text: &str) -> Option<Verdict> {
        let Game::Pirates(game) = self.verified.game() else { return None };
        let coins = |share: &Number| match share.as_small()? {
            (coins, 1) => u64::try_from(coins).ok(),
            _ => None,
        };
        let overboard = self.targets.iter().take_while(|share| share.is_none()).count();
        if !tokens(text).take(overboard).all(|token| token.eq_ignore_ascii_case(OVERBOARD)) {
            return None;
        }
        let given = tokens(text).skip(overboard).map(|token| coins(&token.parse().ok()?));
        let given: Vec<u64> = given.collect::<Option<_>>()?;
        let proved: Vec<u64> = self.targets.iter().flatten().map(coins).collect::<Option<_>>()?;
        if given.first() != proved.first() || sorted(given.clone()) != sorted(proved) {
            return None;
        }
        Some(match splits::is_best(&game, &given, self.form) {
            Ok(true) => Verdict {
                error: Some(Number::ZERO.to_rational()),
                ..Verdict::new(Outcome::Accepted, "one of several best splits")
            },
            Ok(false) => Verdict::new(Outcome::WrongAnswer, "the right shares go to the wrong pirates"),
            Err(error) => Verdict::jury_fault(error),
        })
    }
}

fn sorted(mut shares: Vec<u64>) -> Vec<u64> {
    shares.sort_unstable();
    shares
}
