//! An answer of several cases, or one that a rules file has written, and the grading of an output against it.

use super::enclosed;
use super::form::{Form, LONGEST_NUMBER, in_lowest_terms};
use super::problem::Problem;
use super::tolerance::Tolerance;
use super::verdict::{Outcome, Verdict};
use crate::kernel::error::{Error, Result, invalid, quote, require};
use crate::kernel::number::Number;
use crate::report::decimal::{brief, scientific};
use crate::rules::solved::{Token, Worth};

/// What one word of an output must be.
#[derive(Debug)]
enum Expected {
    Word(String),
    /// The word for an infinite value.
    Infinite(String),
    Number(Number),
    Between([Number; 2]),
}

#[derive(Debug)]
pub struct Written {
    words: Vec<Expected>,
    /// Where the words of each case end.
    ends: Vec<usize>,
    text: Result<String>,
    form: Form,
    tolerance: Option<Tolerance>,
    lowest_terms: bool,
    /// The words that claim an infinite value, rightly or not.
    infinities: Vec<String>,
}

impl Written {
    pub fn new(problem: &Problem, cases: Vec<Vec<Vec<Token>>>) -> Result<Self> {
        let (form, infinities) = (problem.form, problem.infinities());
        let (mut words, mut ends, mut text, mut failure) = (Vec::new(), Vec::new(), String::new(), None);
        for case in cases {
            for line in case {
                for (at, token) in line.into_iter().enumerate() {
                    text.push_str(if at > 0 { " " } else { "" });
                    let word = match token {
                        Token::Text(own) => {
                            words.extend(own.split_whitespace().map(|word| Expected::Word(word.into())));
                            text.push_str(&own);
                            continue;
                        }
                        Token::Number(Worth::Infinite(is_negative)) => {
                            Expected::Infinite(infinities[usize::from(is_negative) % infinities.len()].clone())
                        }
                        Token::Number(Worth::Exactly(number)) => Expected::Number(form.target(number)?),
                        Token::Number(Worth::Residue(residue)) => Expected::Number(residue),
                        Token::Number(Worth::Between(bounds)) => Expected::Between(bounds),
                    };
                    match word.written(form) {
                        Ok(written) => text.push_str(&written),
                        Err(error) => failure = failure.or(Some(error)),
                    }
                    words.push(word);
                }
                text.push('\n');
            }
            ends.push(words.len());
        }
        let lowest_terms = problem.lowest_terms && form == Form::Fraction;
        let is_exact = lowest_terms || matches!(form, Form::Residue(_));
        let tolerance = if is_exact { Some(Tolerance::NONE) } else { problem.fixed_tolerance() };
        Ok(Self { words, ends, text: failure.map_or(Ok(text), Err), form, tolerance, lowest_terms, infinities })
    }

    pub fn len(&self) -> usize {
        self.words.len()
    }

    pub fn text(&self) -> Result<String> {
        self.text.clone()
    }

    /// Without a tolerance, only a number that is `stored` as a decimal may be missed.
    pub fn grade(&self, text: &str, stored: &[bool]) -> Verdict {
        self.compare(text, stored).unwrap_or_else(|error| Verdict::new(Outcome::WrongFormat, error.to_string()))
    }

    fn place(&self, index: usize) -> String {
        let case = self.ends.partition_point(|&end| end <= index);
        let first = case.checked_sub(1).map_or(0, |before| self.ends[before]);
        let of_case = (self.ends.len() > 1).then(|| format!("case {}", case + 1));
        let of_word = (self.ends[case] - first > 1).then(|| format!("word {}", index - first + 1));
        let place = of_case.into_iter().chain(of_word).collect::<Vec<_>>().join(", ");
        if place.is_empty() { place } else { place + ": " }
    }

    /// Fails if the text is malformed.
    fn compare(&self, text: &str, stored: &[bool]) -> Result<Verdict> {
        let (mut tokens, mut largest) = (text.split_whitespace(), Some(Number::ZERO));
        let mut is_near = false;
        for (index, expected) in self.words.iter().enumerate() {
            let short = || {
                if index == 0 {
                    invalid!("it is empty")
                } else {
                    invalid!("it ends after {index} of {} words", self.len())
                }
            };
            let token = tokens.next().ok_or_else(short)?;
            let is_rounded = stored.get(index) == Some(&true);
            let tolerance = self
                .tolerance
                .clone()
                .unwrap_or_else(|| if is_rounded { Tolerance::default() } else { Tolerance::NONE });
            let at_place = |error: Error| invalid!("{}{error}", self.place(index));
            let mut verdict = self.grade_word(expected, token, &tolerance).map_err(at_place)?;
            if verdict.outcome != Outcome::Accepted {
                verdict.reason.insert_str(0, &self.place(index));
                return Ok(verdict);
            }
            is_near |= matches!(expected, Expected::Between(_));
            largest =
                largest.zip(verdict.error.and_then(Number::from_rational)).map(|(largest, error)| largest.max(error));
        }
        if let Some(extra) = tokens.next() {
            return Err(invalid!("{} comes after the end of the answer", quote(extra)));
        }
        let reason = match &largest {
            Some(error) if !error.is_zero() => format!("off by {}", scientific(error, 2)),
            _ => (if is_near { "within the tolerance" } else { "exact" }).into(),
        };
        Ok(Verdict { outcome: Outcome::Accepted, reason, error: largest.map(|error| error.to_rational()) })
    }

    fn grade_word(&self, expected: &Expected, token: &str, tolerance: &Tolerance) -> Result<Verdict> {
        let right =
            |error: &Number| Verdict { error: Some(error.to_rational()), ..Verdict::new(Outcome::Accepted, "") };
        let wrong =
            |wanted: &str| Verdict::new(Outcome::WrongAnswer, format!("expected {wanted}, found {}", quote(token)));
        let claims_infinity = self.infinities.iter().any(|word| token.eq_ignore_ascii_case(word));
        Ok(match (expected, token.parse::<Number>()) {
            (Expected::Word(word), _) => {
                if word == token {
                    right(&Number::ZERO)
                } else {
                    wrong(&quote(word))
                }
            }
            (Expected::Infinite(word), given) => {
                let is_equal =
                    !self.lowest_terms && given.is_ok_and(|given| word.parse().is_ok_and(|word: Number| word == given));
                if is_equal || token.eq_ignore_ascii_case(word) { right(&Number::ZERO) } else { wrong(word) }
            }
            // Where answers mix words and numbers, a word is a wrong answer.
            (_, Err(_))
                if claims_infinity
                    || self.words.iter().any(|it| matches!(it, Expected::Word(word) if word == token)) =>
            {
                wrong("a number")
            }
            (Expected::Between(bounds), given) => {
                enclosed::judge(bounds, token, &given?, tolerance).unwrap_or_else(|| enclosed::too_near(token))
            }
            (Expected::Number(target), given) => {
                let given = given?;
                let (error, is_reduced) =
                    ((&given - target).abs(), !self.lowest_terms || in_lowest_terms(token, &given)?);
                match (tolerance.allows(&error, target), is_reduced) {
                    (true, true) => right(&error),
                    (true, false) => {
                        Verdict::new(Outcome::WrongAnswer, format!("{} is not in lowest terms", quote(token)))
                    }
                    (false, _) => {
                        let error = (!matches!(self.form, Form::Residue(_))).then(|| error.to_rational());
                        Verdict { error, ..wrong(&brief(target, LONGEST_NUMBER)) }
                    }
                }
            }
        })
    }
}

impl Expected {
    fn written(&self, form: Form) -> Result<String> {
        match self {
            Self::Word(word) | Self::Infinite(word) => Ok(word.clone()),
            Self::Number(number) => form.write(number),
            Self::Between([low, _]) => {
                require!(matches!(form, Form::Decimal(_)), enclosed::no_fraction());
                form.write(low)
            }
        }
    }
}
