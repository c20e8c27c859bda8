//! The case and the kind of letters.
//!
//! Rust and CPython have different versions of Unicode, so a letter is refused unless they are known to agree on it.
//! A .star file has Rust's answer for any letter.

use crate::kernel::error::{Error, invalid, require};
use crate::rules::evaluate::library::Entries;
use crate::rules::evaluate::machine::{Machine, Outcome};
use crate::rules::evaluate::program::Star;
use crate::rules::evaluate::show::is_printable;
use crate::rules::evaluate::value::Value;

pub const ENTRIES: Entries = &[
    ("str.upper(self, /)", |m, a| convert(m, a[0], |text, _| text.to_uppercase())),
    ("str.lower(self, /)", |m, a| convert(m, a[0], |text, _| text.to_lowercase())),
    ("str.casefold(self, /)", |m, a| convert(m, a[0], |text, _| fold(text))),
    ("str.swapcase(self, /)", |m, a| convert(m, a[0], |text, _| recase(text, "SS", |_, it| it.is_lowercase()))),
    ("str.capitalize(self, /)", |m, a| convert(m, a[0], |text, star| title(text, star, |_| true, |_| true))),
    ("str.title(self, /)", |m, a| convert(m, a[0], |text, star| title(text, star, is_cased, char::is_alphabetic))),
    ("str.isalpha(self, /)", |m, a| all(m, a[0], is_known, |it, _| it.is_alphabetic())),
    ("str.isalnum(self, /)", |m, a| all(m, a[0], is_known, |it, _| it.is_alphanumeric())),
    ("str.isdecimal(self, /)", |m, a| all(m, a[0], is_known, |it, _| it.is_ascii_digit())),
    ("str.isdigit(self, /)", |m, a| {
        all(m, a[0], is_known, |it, star| is_digit(it) || it.is_numeric() && star.applies())
    }),
    // Python takes some Chinese letters for numerals.
    ("str.isnumeric(self, /)", |m, a| {
        all(m, a[0], |it| is_known(it) && !matches!(it, '\u{4e00}'..='\u{9fff}'), |it, _| it.is_numeric())
    }),
    ("str.isspace(self, /)", |m, a| all(m, a[0], |_| true, is_space)),
    ("str.isascii(self, /)", |_, a| Ok((!a[0].flag()).into())),
    ("str.isprintable(self, /)", |m, a| {
        test(m, a[0], |it| is_printable(it).is_some(), |text, _| text.chars().all(|it| is_printable(it) == Some(true)))
    }),
    ("str.isidentifier(self, /)", |m, a| {
        let is_plain = |it: char| it.is_ascii() || is_known(it) && it.is_alphabetic();
        test(m, a[0], is_plain, |text, _| {
            text.starts_with(|it: char| !it.is_ascii_digit())
                && text.chars().all(|it| it.is_alphanumeric() || it == '_')
        })
    }),
    ("str.islower(self, /)", |m, a| {
        test(m, a[0], is_known, |text, _| text.contains(char::is_lowercase) && !text.contains(char::is_uppercase))
    }),
    ("str.isupper(self, /)", |m, a| {
        test(m, a[0], is_known, |text, _| text.contains(char::is_uppercase) && !text.contains(char::is_lowercase))
    }),
    ("str.istitle(self, /)", |m, a| {
        test(m, a[0], is_known, |text, star| {
            either(star, is_title(text, is_cased), is_title(text, char::is_alphabetic))
        })
    }),
];

pub fn is_space(letter: char, star: &Star) -> bool {
    letter.is_whitespace() || matches!(letter, '\x1c'..='\x1f') && !star.applies()
}

fn is_known(letter: char) -> bool {
    // These have a third case for titles, have changed since Unicode 14, or are alphabetic without being letters.
    let is_odd = matches!(letter, 'Ǆ'..='ǌ' | 'Ǳ'..='ǳ' | 'ƛ' | 'ɤ' | 'ʕ')
        || matches!(letter, '\u{345}' | '\u{363}'..='\u{36f}' | 'Ⓐ'..='ⓩ');
    letter.is_ascii() || !is_odd && is_printable(letter).is_some()
}

fn is_cased(letter: char) -> bool {
    letter.is_lowercase() || letter.is_uppercase()
}

fn is_digit(letter: char) -> bool {
    matches!(letter, '0'..='9' | '¹' | '²' | '³' | '①'..='⑨' | '⑴'..='⑼' | '⒈'..='⒐' | '⓪' | '⓵'..='⓽' | '⓿')
        || matches!(letter, '❶'..='❾' | '➀'..='➈' | '➊'..='➒')
}

fn either<T: PartialEq>(star: &Star, python: T, starlark: T) -> T {
    if python != starlark && star.applies() { starlark } else { python }
}

#[cold]
fn unknown(letter: char) -> Error {
    invalid!("the case and the kind of the letter {} depend on the version of Unicode", letter.escape_unicode())
}

fn check(m: &mut Machine, text: Value, knows: fn(char) -> bool) -> Outcome<()> {
    m.room(text.len())?;
    if let Some(letter) = m.heap.str(text).chars().find(|&it| !knows(it)) {
        require!(m.program.star.applies(), unknown(letter));
    }
    Ok(())
}

fn test(m: &mut Machine, text: Value, knows: fn(char) -> bool, holds: impl Fn(&str, &Star) -> bool) -> Outcome {
    check(m, text, knows).map(|()| holds(m.heap.str(text), &m.program.star).into())
}

fn all(m: &mut Machine, text: Value, knows: fn(char) -> bool, holds: fn(char, &Star) -> bool) -> Outcome {
    test(m, text, knows, |text, star| !text.is_empty() && text.chars().all(|letter| holds(letter, star)))
}

fn convert(m: &mut Machine, text: Value, change: fn(&str, &Star) -> String) -> Outcome {
    check(m, text, is_known)?;
    m.text(&change(m.heap.str(text), &m.program.star))
}

fn fold(text: &str) -> String {
    let mut out = String::new();
    for letter in text.chars().flat_map(char::to_lowercase) {
        match letter {
            'ı' => out.push(letter),
            _ => out.extend(letter.to_uppercase().flat_map(char::to_lowercase)),
        }
    }
    out
}

/// Raises the letters that `rises` picks, given the one before, and lowers the others. `sharp` is a raised ß.
fn recase(text: &str, sharp: &str, rises: impl Fn(Option<char>, char) -> bool) -> String {
    // How a sigma is lowered depends on its neighbours.
    let (lowered, mut out, mut at, mut before) = (text.to_lowercase(), String::new(), 0, None);
    for letter in text.chars() {
        let end = at + letter.to_lowercase().map(char::len_utf8).sum::<usize>();
        match rises(before, letter) {
            true if letter == 'ß' => out += sharp,
            true => out.extend(letter.to_uppercase()),
            false => out += &lowered[at..end],
        }
        (at, before) = (end, Some(letter));
    }
    out
}

/// Raises the first letter, and each that follows one outside a word. Starlark's words are others, and have no ς.
fn title(text: &str, star: &Star, in_word: fn(char) -> bool, in_old_word: fn(char) -> bool) -> String {
    let python = recase(text, "Ss", |before, _| !before.is_some_and(in_word));
    if text.is_ascii() {
        return python;
    }
    let (mut old, mut goes_on) = (String::new(), false);
    for letter in text.chars() {
        if goes_on || !in_old_word(letter) {
            old.extend(letter.to_lowercase())
        } else {
            old.extend(letter.to_uppercase())
        }
        goes_on = in_old_word(letter);
    }
    either(star, python, old)
}

fn is_title(text: &str, in_word: fn(char) -> bool) -> bool {
    let mut words = text.split(|letter| !in_word(letter));
    text.contains(in_word)
        && words.all(|word| !word.starts_with(char::is_lowercase) && !word.chars().skip(1).any(char::is_uppercase))
}
