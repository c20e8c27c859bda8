//! What a text looks like, before any value is worked out.

use super::scope::with_scope;
use super::syntax::{has_name_in, parse};
use super::tokens::{Token, greek, is_same_name, tokens};
use crate::kernel::number::Number;

const FUNCTIONS: [&str; 10] = ["sqrt", "exp", "log", "ln", "min", "max", "abs", "sin", "cos", "frac"];
/// The bytes in which a formula that has spaces must end, where spaces part the entries too.
const MAX_EXTENT: usize = 2_000;

/// Whether the text is a formula in the parameter.
#[inline]
pub fn is_formula(text: &str) -> bool {
    with_scope(|scope| parse(text, &scope.name)).is_some()
}

/// Whether the parameter's name stands in the text, and not only as part of a word.
#[inline]
pub fn mentions(text: &str) -> bool {
    with_scope(|scope| has_name_in(text, &scope.name).then_some(())).is_some()
}

/// Whether the text starts with the parameter's name, though its spaces may have been taken out.
pub fn starts(text: &str) -> bool {
    with_scope(|scope| text.strip_prefix(&scope.name)).is_some() || extent(text).is_some()
}

/// Whether the text is meant as formulas in the parameter, even if it is none: `(q, 1)`, `1-q)`, `sqrt(q)`, `p*q`.
#[inline]
pub fn is_meant(text: &str) -> bool {
    with_scope(|scope| is_meant_in(text, &scope.name).then_some(())).is_some()
}

fn is_meant_in(text: &str, name: &str) -> bool {
    let computes = text.contains(['*', '^', '+']);
    // Two names with nothing between them are words, as in `c d`.
    let mut follows_name = false;
    let fits = |token| match (token, std::mem::replace(&mut follows_name, matches!(token, Token::Name(_)))) {
        (Token::Name(word), _) if is_same_name(word, name) => true,
        (Token::Name(word), follows) => !follows && (computes || FUNCTIONS.contains(&word) || is_small_letter(word)),
        (Token::Sign(sign), _) => "+-*/^(){}[],;|%$€£¥'√≈~".contains(sign),
        _ => true,
    };
    has_name_in(text, name) && tokens(text.strip_prefix('=').unwrap_or(text)).all(fits)
}

pub fn is_letter(word: &str) -> bool {
    word.chars().nth(1).is_none() || greek(word).is_some()
}

fn is_small_letter(word: &str) -> bool {
    is_letter(word) && word.starts_with(char::is_lowercase)
}

/// The one letter, other than the parameter, that the text is a formula in. It may be several formulas, as a pair is.
pub fn undeclared(text: &str) -> Option<&str> {
    let text = text.trim_matches('$');
    let name = |token| if let Token::Name(word) = token { Some(word) } else { None };
    let letter = tokens(text).find_map(name).filter(|word| is_letter(word) && !mentions(word))?;
    let is_part = |part: &str| parse(part, letter).is_some() || part.trim().parse::<Number>().is_ok();
    let inside = text.strip_prefix(['(', '[']).and_then(|rest| rest.strip_suffix([')', ']']));
    [text].into_iter().chain(inside).any(|text| text.split([',', ';', '|']).all(is_part)).then_some(letter)
}

/// The formula in the parameter that a text starts with, where spaces part the entries.
///
/// As in MATLAB, `1 - q` is one entry, and `1 -q` and `2 q` are two.
pub fn extent(text: &str) -> Option<&str> {
    with_scope(|scope| {
        let is_operator = |letter: char| "+-−–*·⋅×/^".contains(letter);
        let goes_on = |at: usize| {
            let mut next = text[at..].trim_start_matches(' ').chars();
            text[..at].trim_end_matches(' ').ends_with(is_operator) && !text[..at].trim_end().chars().all(is_operator)
                || next.next().is_some_and(|it| is_operator(it) && (!"+-−–".contains(it) || next.next() == Some(' ')))
        };
        let (mut depth, mut is_in_gap) = (0_usize, false);
        let mut ends = |&(at, letter): &(usize, char)| {
            let was_in_gap = std::mem::replace(&mut is_in_gap, letter == ' ');
            let is_end = match letter {
                ' ' => depth == 0 && !was_in_gap && !goes_on(at),
                ')' => depth == 0,
                _ => ",;:=|[]{}#'\"\t\n\r".contains(letter),
            };
            depth = (depth + usize::from(letter == '(')).saturating_sub(usize::from(letter == ')'));
            is_end || at > MAX_EXTENT
        };
        let end = text.char_indices().find(&mut ends).map_or(text.len(), |(at, _)| at);
        Some(text[..end].trim_end()).filter(|start| end <= MAX_EXTENT && parse(start, &scope.name).is_some())
    })
}
