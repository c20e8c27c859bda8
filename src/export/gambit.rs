//! The quoted strings of Gambit's two formats.

use super::common::joined;
use crate::kernel::error::quote;

/// Writes strings that Gambit accepts, and keeps the first that it had to change.
#[derive(Default)]
pub struct Strings {
    changed: Option<String>,
}

impl Strings {
    pub fn header(&mut self, format: &str, title: &str, players: &[&str]) -> String {
        format!("{format} R {} {}", self.escaped(title, title), self.list(players.iter().copied()))
    }

    pub fn list<'a>(&mut self, labels: impl Iterator<Item = &'a str>) -> String {
        format!("{{ {} }}", joined(labels.map(|label| self.label(label)), " "))
    }

    /// Gambit refuses a label with a control character, or with spaces at its ends or side by side.
    pub fn label(&mut self, label: &str) -> String {
        self.escaped(label, &tidy(label))
    }

    fn escaped(&mut self, original: &str, text: &str) -> String {
        let (mut escaped, mut letters) = (String::from('"'), text.chars().peekable());
        let mut is_changed = original != text;
        while let Some(letter) = letters.next() {
            match (letter, letters.peek()) {
                ('"', _) => escaped.push_str("\\\""),
                // Gambit takes any backslash before a quote for an escape, even one that is itself escaped.
                ('\\', None | Some('"')) => {
                    escaped.push('/');
                    is_changed = true;
                }
                ('\\', Some('\\')) => escaped.push_str("\\\\"),
                _ => escaped.push(letter),
            }
        }
        if is_changed {
            self.changed.get_or_insert_with(|| quote(original));
        }
        escaped + "\""
    }

    pub fn loss(self) -> Option<String> {
        self.changed
            .map(|name| format!("Gambit cannot read a name such as {name}, so its spaces or backslashes were changed."))
    }
}

pub fn tidy(label: &str) -> String {
    let is_gap = |letter: char| letter.is_control() || letter.is_whitespace();
    let is_tidy =
        !label.contains(char::is_control) && (label.is_empty() || label.split(is_gap).all(|word| !word.is_empty()));
    if is_tidy { label.into() } else { joined(label.split(is_gap).filter(|word| !word.is_empty()), " ") }
}
