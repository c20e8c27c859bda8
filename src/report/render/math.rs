//! The structure of a formula, read from its plain text, for the formats that set mathematics.

use std::iter::Peekable;
use std::str::Chars;

use crate::report::unknowns::LETTERS;

const OPERATORS: &str = "=<>≤≥≈+−×·÷";
const RAISED: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹";
/// Characters of the longest formula that is set, which also bounds its depth.
const LONGEST: usize = 600;
/// Characters side by side, with no place to break, that fit a phone.
const WIDEST: usize = 30;

#[derive(Debug, PartialEq)]
pub enum Term {
    Number(String),
    Letter(char),
    Word(String),
    /// A sign between two terms.
    Operator(char),
    /// A sign before a term, a comma, or the like.
    Symbol(char),
    Space,
    Bracketed([char; 2], Vec<Term>),
    Fraction(Vec<Term>, Vec<Term>),
    Power(Box<Term>, String),
    Indexed(char, String),
    Root(Vec<Term>),
}

/// `None` for a text that is no formula, or is too wide to set. Plain text can be broken anywhere.
pub fn parse(formula: &str) -> Option<Vec<Term>> {
    formula.chars().nth(LONGEST).is_none().then_some(())?;
    let terms = Reader(formula.chars().peekable()).row(None)?;
    let widest = unbroken(&terms).map(width).max()?;
    (widest <= WIDEST).then_some(terms)
}

/// The runs between which a line may break: after a space, and before a sign that is not of a product.
pub fn unbroken(terms: &[Term]) -> impl Iterator<Item = &[Term]> {
    terms.chunk_by(|before, next| {
        !matches!(next, Term::Operator(sign) if !"×·÷".contains(*sign)) && *before != Term::Space
    })
}

/// About how many characters stand side by side.
pub fn width(terms: &[Term]) -> usize {
    let of_term = |term: &Term| match term {
        Term::Number(text) | Term::Word(text) => text.chars().count(),
        Term::Operator(_) | Term::Indexed(..) => 2,
        Term::Letter(_) | Term::Symbol(_) | Term::Space => 1,
        Term::Bracketed(_, inner) | Term::Root(inner) => width(inner) + 2,
        Term::Fraction(above, below) => width(above).max(width(below)),
        Term::Power(base, exponent) => width(std::slice::from_ref(base)) + exponent.len(),
    };
    terms.iter().map(of_term).sum()
}

/// Whether brackets around the terms must grow.
pub fn is_tall(terms: &[Term]) -> bool {
    terms.iter().any(|term| match term {
        Term::Fraction(..) => true,
        Term::Bracketed(_, inner) => is_tall(inner),
        _ => false,
    })
}

struct Reader<'a>(Peekable<Chars<'a>>);

impl Reader<'_> {
    /// The terms up to the closing bracket, or else to the end.
    fn row(&mut self, closing: Option<char>) -> Option<Vec<Term>> {
        let mut terms = Vec::new();
        loop {
            let is_spaced = !self.run(|next| next == ' ').is_empty();
            if self.0.peek().copied() == closing {
                self.0.next();
                return Some(terms);
            }
            let follows_operand =
                !matches!(terms.last(), None | Some(Term::Operator(_) | Term::Symbol(',' | '≈' | '−')));
            let sign = self.0.next_if(|&next| OPERATORS.contains(next) || "-,′…∞".contains(next));
            match sign.map(|sign| if sign == '-' { '−' } else { sign }) {
                Some(sign) if follows_operand && OPERATORS.contains(sign) => terms.push(Term::Operator(sign)),
                sign => {
                    if is_spaced && !matches!(terms.last(), None | Some(Term::Operator(_))) {
                        terms.push(Term::Space);
                    }
                    terms.extend(match sign {
                        Some(sign) => vec![Term::Symbol(sign)],
                        None => self.product()?,
                    });
                }
            }
        }
    }

    /// Factors side by side. A stroke divides them by the one factor after it.
    fn product(&mut self) -> Option<Vec<Term>> {
        let mut factors = self.factor()?;
        loop {
            if self.0.next_if_eq(&'/').is_some() {
                factors = vec![Term::Fraction(bare(factors), bare(self.factor()?))];
            } else if self.0.peek().is_some_and(|&next| next.is_alphabetic() || "([√".contains(next)) {
                // Set as a fraction, a coefficient needs no brackets.
                if matches!(&factors[..], [Term::Bracketed(_, inner)] if matches!(inner[..], [Term::Fraction(..)])) {
                    factors = bare(factors);
                }
                factors.extend(self.factor()?);
            } else {
                return Some(factors);
            }
        }
    }

    fn factor(&mut self) -> Option<Vec<Term>> {
        let mut terms = self.base()?;
        let digit = |raised| RAISED.chars().zip('0'..).find(|pair| pair.0 == raised).map(|pair| pair.1);
        let exponent = match self.0.next_if_eq(&'^') {
            Some(_) => self.run(|next| next.is_ascii_digit()),
            None => self.run(|next| RAISED.contains(next)).chars().filter_map(digit).collect(),
        };
        if !exponent.is_empty() {
            let base = terms.pop()?;
            terms.push(Term::Power(base.into(), exponent));
        }
        Some(terms)
    }

    fn base(&mut self) -> Option<Vec<Term>> {
        let first = self.0.next()?;
        Some(vec![match first {
            '(' => Term::Bracketed(['(', ')'], self.row(Some(')'))?),
            '[' => Term::Bracketed(['[', ']'], self.row(Some(']'))?),
            '√' => Term::Root(bare(self.base()?)),
            '0'..='9' => return Some(self.number(first)),
            _ if first.is_alphabetic() => return Some(self.name(first)),
            _ => return None,
        }])
    }

    fn number(&mut self, first: char) -> Vec<Term> {
        let digits = format!("{first}{}", self.run(|next| next.is_ascii_digit() || next == '.'));
        let mut ahead = self.0.clone();
        // In `2e − 1`, the e is a parameter.
        if ahead.next() != Some('e') || !ahead.find(|&next| next != '-').is_some_and(|next| next.is_ascii_digit()) {
            return vec![Term::Number(digits)];
        }
        self.0.next();
        let exponent = self.run(|next| next == '-' || next.is_ascii_digit()).replace('-', "−");
        vec![Term::Number(digits), Term::Operator('×'), Term::Power(Term::Number("10".into()).into(), exponent)]
    }

    fn name(&mut self, first: char) -> Vec<Term> {
        let rest = self.run(|next| next.is_alphabetic() || next.is_ascii_digit() || next == '_');
        let name = format!("{first}{rest}");
        if rest.is_empty() || name.chars().all(|letter| LETTERS.contains(&letter)) {
            name.chars().map(Term::Letter).collect()
        } else if rest.bytes().all(|digit| digit.is_ascii_digit()) {
            vec![Term::Indexed(first, rest)]
        } else {
            vec![Term::Word(name)]
        }
    }

    fn run(&mut self, belongs: impl Fn(char) -> bool) -> String {
        std::iter::from_fn(|| self.0.next_if(|&next| belongs(next))).collect()
    }
}

/// Without brackets around the whole.
fn bare(mut terms: Vec<Term>) -> Vec<Term> {
    if let [Term::Bracketed(_, inner)] = &mut terms[..] { std::mem::take(inner) } else { terms }
}
