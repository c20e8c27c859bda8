//! The grammar of a formula:
//!
//! ```text
//! sum     = products, with + or - between them
//! product = factors, with * or / between them, or with nothing before a name or a bracket
//! factor  = [+ or -], an atom, [^ and a whole number]
//! atom    = a number, the name, a sum in brackets, or \frac and two sums in braces
//! ```

use std::iter::Peekable;

use super::tokens::{Token, is_same_name, tokens};
use crate::kernel::number::Number;

pub const MAX_DEPTH: usize = 32;

/// One step of a formula, which comes after its operands.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Step<'a> {
    Number(&'a str),
    Parameter,
    Negate,
    Power(u32),
    Invert,
    /// One of `+ - * /`.
    Join(char),
}

/// Why a text that is plainly a formula is not worked out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Flaw {
    /// `1/2q`
    FactorAfterDivisor,
    /// `q/1-q`
    SumAfterSlash,
    /// `2\frac{1}{2}q`
    MixedNumber,
    /// `2e-1`, if the name is `e`
    NameInNumber,
    /// `2^q`, `q^0.5` or `q^1/2`
    Exponent,
    /// `1 -q` or `q q`, in one cell
    TwoPayoffs,
    TooDeep,
}

pub struct Parsed<'a> {
    pub steps: Vec<Step<'a>>,
    pub flaw: Option<Flaw>,
}

/// `None` unless the text is a formula in which the name occurs. A spreadsheet's `=` may stand before it.
pub fn parse<'a>(text: &'a str, name: &str) -> Option<Parsed<'a>> {
    let tokens = tokens(text.strip_prefix('=').unwrap_or(text)).peekable();
    let mut parser = Parser { tokens, name, steps: Vec::new(), flaw: None, has_name: false };
    let is_whole = parser.sum(0).is_some() && parser.tokens.next().is_none();
    parser.note(is_whole && could_be_two(text, name), Flaw::TwoPayoffs);
    let Parser { steps, flaw, has_name, .. } = parser;
    let is_formula = match flaw {
        Some(Flaw::TooDeep) => has_name_in(text, name),
        _ => is_whole && has_name,
    };
    is_formula.then_some(Parsed { steps, flaw })
}

/// Whether its one space stands between two payoffs. `2 q` is taken for a product.
fn could_be_two(text: &str, name: &str) -> bool {
    let mut words = text.split_whitespace();
    let (Some(first), Some(second), None) = (words.next(), words.next(), words.next()) else { return false };
    let is_payoff = |word: &str| word.parse::<Number>().is_ok() || parse(word, name).is_some();
    let has_sign = matches!(tokens(second).next(), Some(Token::Sign('-' | '+')));
    is_payoff(first) && is_payoff(second) && (has_sign || (has_name_in(first, name) && !second.starts_with('(')))
}

pub fn has_name_in(text: &str, name: &str) -> bool {
    tokens(text).any(|token| matches!(token, Token::Name(word) if is_same_name(word, name)))
}

struct Parser<'a, 'n, I: Iterator<Item = Token<'a>>> {
    tokens: Peekable<I>,
    name: &'n str,
    steps: Vec<Step<'a>>,
    flaw: Option<Flaw>,
    has_name: bool,
}

impl<'a, I: Iterator<Item = Token<'a>>> Parser<'a, '_, I> {
    fn next_is(&mut self, signs: &str) -> Option<char> {
        if let Some(&Token::Sign(sign)) = self.tokens.peek() { signs.contains(sign).then_some(sign) } else { None }
    }

    fn eat(&mut self, signs: &str) -> Option<char> {
        self.next_is(signs).inspect(|_| _ = self.tokens.next())
    }

    fn note(&mut self, holds: bool, flaw: Flaw) {
        self.flaw = self.flaw.or(holds.then_some(flaw));
    }

    fn sum(&mut self, depth: usize) -> Option<()> {
        self.product(depth)?;
        while let Some(sign) = self.eat("+-") {
            self.product(depth)?;
            self.steps.push(Step::Join(sign));
        }
        Some(())
    }

    fn product(&mut self, depth: usize) -> Option<()> {
        self.factor(depth)?;
        let mut has_divided = false;
        loop {
            let is_implied = matches!(self.tokens.peek(), Some(Token::Name(_) | Token::Sign('(') | Token::Fraction));
            let Some(sign) = self.eat("*/").or(is_implied.then_some('*')) else { return Some(()) };
            self.note(is_implied && has_divided, Flaw::FactorAfterDivisor);
            // Nobody writes a first power, or divides by 1, unless brackets are missing.
            let last = self.steps.iter().rfind(|step| !matches!(step, Step::Invert | Step::Negate));
            self.note(sign == '/' && last == Some(&Step::Power(1)), Flaw::Exponent);
            let (start, is_fraction) = (self.steps.len(), is_implied && self.tokens.peek() == Some(&Token::Fraction));
            self.factor(depth)?;
            let is_mixed = matches!(self.steps[start - 1..], [Step::Number(_), Step::Number(_), Step::Number(_), _]);
            self.note(is_fraction && is_mixed, Flaw::MixedNumber);
            has_divided = sign == '/';
            let is_cut = has_divided && self.steps.last() == Some(&Step::Number("1")) && self.next_is("+-").is_some();
            self.note(is_cut, Flaw::SumAfterSlash);
            self.steps.push(Step::Join(sign));
        }
    }

    fn factor(&mut self, depth: usize) -> Option<()> {
        let is_negated = self.eat("+-") == Some('-');
        self.atom(depth)?;
        if let Some(Token::Raised(size)) = self.tokens.next_if(|token| matches!(token, Token::Raised(_))) {
            self.steps.push(Step::Power(size));
        } else if self.eat("^").is_some() {
            self.exponent(depth)?;
        }
        self.steps.extend(is_negated.then_some(Step::Negate));
        Some(())
    }

    fn exponent(&mut self, depth: usize) -> Option<()> {
        let (start, is_negated) = (self.steps.len(), self.eat("+-") == Some('-'));
        self.atom(depth)?;
        self.steps.extend(is_negated.then_some(Step::Negate));
        match &self.steps.split_off(start)[..] {
            [Step::Number(digits), sign @ ..]
                if matches!(sign, [] | [Step::Negate]) && digits.bytes().all(|byte| byte.is_ascii_digit()) =>
            {
                self.steps.push(Step::Power(digits.parse().unwrap_or(u32::MAX)));
                self.steps.extend(sign.iter().map(|_| Step::Invert));
            }
            _ => self.note(true, Flaw::Exponent),
        }
        Some(())
    }

    fn atom(&mut self, depth: usize) -> Option<()> {
        if depth > MAX_DEPTH {
            self.flaw = Some(Flaw::TooDeep);
            return None;
        }
        match self.tokens.next()? {
            Token::Digits(digits) => {
                let has_name = digits.split_once(self.name).is_some_and(|(_, it)| it.starts_with(['+', '-', '−']));
                self.has_name |= has_name;
                self.note(has_name, Flaw::NameInNumber);
                digits.contains(|digit: char| digit.is_ascii_digit()).then(|| self.steps.push(Step::Number(digits)))
            }
            Token::Name(word) if is_same_name(word, self.name) => {
                self.has_name = true;
                self.steps.push(Step::Parameter);
                Some(())
            }
            Token::Sign('(') => self.closed_by(")", depth),
            Token::Sign('{') => self.closed_by("}", depth),
            Token::Fraction => {
                (0..2).try_for_each(|_| self.eat("{").and_then(|_| self.closed_by("}", depth)))?;
                self.steps.push(Step::Join('/'));
                Some(())
            }
            _ => None,
        }
    }

    fn closed_by(&mut self, bracket: &str, depth: usize) -> Option<()> {
        self.sum(depth + 1)?;
        self.eat(bracket).map(drop)
    }
}
