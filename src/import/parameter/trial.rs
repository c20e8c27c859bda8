//! Running a reader with the parameter; and where it fails, with each letter that the user may have meant as one.

use std::collections::HashMap;
use std::rc::Rc;

use super::looks::{is_letter, undeclared};
use super::scope::{Scope, with_scope};
use super::syntax::has_name_in;
use super::tokens::{Token, is_same_name, tokens};
use crate::formula::{Domain, Parameter};
use crate::import::imported::Imported;
use crate::kernel::error::{Error, Result, quote};
use crate::kernel::message::{Message, say};
use crate::kernel::parameter::allowing_formulas;
use crate::request::hints::FOR;

/// Each letter costs a reading, so only a few are tried, and not on a huge text.
const MAX_TRIALS: usize = 8;
const MAX_TRIED_BYTES: usize = 1 << 20;

/// What the reader gives, with the parameter if there is one. `text` is where letters are looked for.
pub fn read(parameter: Option<&Parameter>, text: &str, reader: impl Fn() -> Result<Imported>) -> Result<Imported> {
    let Some(parameter) = parameter else { return reader().map_err(|cause| suggest(cause, None, text, &reader)) };
    let (name, domain) = (parameter.name(), Rc::new(Domain::new(parameter)));
    let Imported { game, notes } = domain
        .inside(|| Scope::new(name, Some(Rc::clone(&domain))).around(&reader))
        .map_err(|cause| suggest(cause, Some(name), text, &reader))?;
    Ok(Imported { game: domain.finish(game)?, notes })
}

/// Adds to an error the letter with which the text would be read.
#[cold]
fn suggest(cause: Error, given: Option<&str>, text: &str, reader: &dyn Fn() -> Result<Imported>) -> Error {
    let is_told = cause.message().hints().any(|hint| hint.name == FOR.name);
    if is_told || text.len() > MAX_TRIED_BYTES || !matches!(cause, Error::Invalid(_) | Error::Unsupported(_)) {
        return cause;
    }
    let mut counts = HashMap::<&str, usize>::new();
    for token in tokens(text) {
        if let Token::Name(word) = token
            && is_letter(word)
            && given.is_none_or(|name| !is_same_name(word, name))
        {
            *counts.entry(word).or_default() += 1;
        }
    }
    let mut letters = Vec::from_iter(counts);
    letters.sort_by_key(|&(letter, count)| (letter.starts_with(char::is_uppercase), usize::MAX - count, letter));
    let advice = |(letter, _): (&str, usize)| {
        let scope = Scope::new(letter, None);
        allowing_formulas(letter, || scope.around(reader)).ok()?;
        scope.first.take().map(|first| say![quote(&first), " ", advice(letter, given)])
    };
    match (letters.into_iter().take(MAX_TRIALS).find_map(advice), cause) {
        (None, cause) => cause,
        (Some(advice), cause @ Error::Invalid(_)) => cause.and(say!["; but ", advice]),
        (Some(advice), _) => Error::Invalid(advice),
    }
}

fn advice(letter: &str, given: Option<&str>) -> Message {
    let range = FOR.of(format!("{letter}=0..1"));
    let way = match given {
        None => ": give its range, as in ".into(),
        Some(name) => format!(", and the one parameter is {name}: write {name}, or say "),
    };
    say![format!("looks like a formula in {letter}"), way, range]
}

/// The error for a text that looks like a formula in this letter. `sign` says which text.
pub fn needs_range(sign: &str, letter: &str) -> Error {
    Error::Invalid(say![format!("{sign} "), advice(letter, with_scope(|scope| Some(scope.name.clone())).as_deref())])
}

/// Why a text that was taken for no number is no formula either, if it looks like one.
#[cold]
pub fn explain(text: &str) -> Option<Error> {
    let shown = quote(text);
    let faulty = |scope: &Scope| {
        let q = &scope.name;
        let cause = format!(
            "{shown} is not a formula such as 1-{q}, 2{q} or {q}^2/3: it may have numbers, {q}, brackets and + - * / ^"
        );
        has_name_in(text, q).then(|| Error::Invalid(cause.into()))
    };
    with_scope(faulty).or_else(|| Some(needs_range(&format!("{shown} is not a number, but"), undeclared(text)?)))
}

/// The refusal of a parameter by a format that has only numbers.
pub fn unfit(format: &str) -> Error {
    Error::Invalid(say![
        FOR,
        format!(" does not go with {format}, which holds no formulas: write the game as CSV or JSON")
    ])
}
