//! SMT-LIB scripts that state a game's rules and deny the claim.
//!
//! Names are made from indices. A user's labels go into comments only.

use std::fmt::Display;

use num_traits::{One, Signed};

use crate::kernel::error::{Error, Result, require};
use crate::kernel::number::Number;
use crate::report::printable;

pub struct Script {
    text: String,
    in_case: bool,
}

impl Script {
    /// `logic` is an SMT-LIB logic such as `QF_LRA`.
    pub fn new(title: &str, logic: &str) -> Self {
        let mut script = Self { text: String::new(), in_case: false };
        script.comment(title);
        script
            .comment("Each (check-sat) below denies one part of the claim. The claim holds if every answer is unsat.");
        script.line(format_args!("(set-logic {logic})"));
        script
    }

    /// Refuses a game with more `things` than a solver handles within seconds.
    pub fn limit(count: usize, limit: usize, things: &str) -> Result<()> {
        require!(
            count <= limit,
            Error::Limit(
                format!("an SMT-LIB script is written for at most {limit} {things}, and here there are {count}").into()
            )
        );
        Ok(())
    }

    /// A comment after an empty line.
    pub fn part(&mut self, text: &str) {
        self.line("");
        self.comment(text);
    }

    pub fn comment(&mut self, text: &str) {
        for line in textwrap::wrap(&printable(text), 110) {
            self.line(format_args!("; {line}"));
        }
    }

    /// An unknown of the sort `Real`, `Int` or `Bool`.
    pub fn declare(&mut self, name: impl Display, sort: &str) {
        self.line(format_args!("(declare-const {name} {sort})"));
    }

    /// A name for a term. The claim's numbers are given this way, so that a sceptic can change one.
    pub fn define(&mut self, name: impl Display, sort: &str, term: impl Display) {
        self.line(format_args!("(define-fun {name} () {sort} {term})"));
    }

    /// Asserts a rule, for the open case or else for the whole script.
    pub fn rule(&mut self, term: impl Display) {
        self.line(format_args!("(assert {term})"));
    }

    /// Opens a case, whose declarations and rules last until its denial.
    pub fn case(&mut self, comment: &str) {
        self.part(comment);
        self.line("(push 1)");
        self.in_case = true;
    }

    /// Asserts what the claim says is impossible, asks the solver, and closes the case.
    pub fn deny(&mut self, comment: &str, term: impl Display) {
        match self.in_case {
            true => self.comment(comment),
            false => self.case(comment),
        }
        self.rule(term);
        self.line("(check-sat)\n(pop 1)");
        self.in_case = false;
    }

    /// Any other command.
    pub fn line(&mut self, command: impl Display) {
        self.text += &format!("{command}\n");
    }

    pub fn into_text(self) -> String {
        self.text
    }
}

/// A constant of the sort `Real`.
pub fn real(number: &Number) -> String {
    let (numer, denom) = number.parts();
    let size = if denom.is_one() { format!("{}.0", numer.abs()) } else { format!("(/ {}.0 {denom}.0)", numer.abs()) };
    if number.is_negative() { format!("(- {size})") } else { size }
}

/// A constant of the sort `Int`.
pub fn int(number: impl Display) -> String {
    let text = number.to_string();
    text.strip_prefix('-').map_or_else(|| text.clone(), |size| format!("(- {size})"))
}

/// `(operator a b …)`. SMT-LIB wants two terms or more: one stands alone, and none gives `empty`.
pub fn apply(operator: &str, empty: &str, terms: impl IntoIterator<Item = String>) -> String {
    let terms: Vec<String> = terms.into_iter().collect();
    match &terms[..] {
        [] => empty.into(),
        [term] => term.clone(),
        _ => format!("({operator} {})", terms.join(" ")),
    }
}

/// The sum of terms of the sort `Real`.
pub fn sum(terms: impl IntoIterator<Item = String>) -> String {
    apply("+", "0.0", terms)
}

pub fn all(terms: impl IntoIterator<Item = String>) -> String {
    apply("and", "true", terms)
}

pub fn any(terms: impl IntoIterator<Item = String>) -> String {
    apply("or", "false", terms)
}
