//! Users' text, made safe to show.

use std::borrow::Cow;

/// The text with line breaks, terminal controls and changes of writing direction spelled out, as in `\n`.
pub fn printable(text: &str) -> Cow<'_, str> {
    if !text.contains(is_unprintable) {
        return text.into();
    }
    text.chars().map(|c| if is_unprintable(c) { c.escape_default().to_string() } else { c.into() }).collect()
}

pub fn is_unprintable(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
}

/// The text with the true minus sign for each hyphen that begins a number.
pub fn with_minus(text: &str) -> String {
    let is_minus = |at: usize| {
        text[at + 1..].starts_with(|next: char| next.is_ascii_digit() || next == '∞')
            && !text[..at].ends_with(|before: char| before.is_alphanumeric() || before == '-')
    };
    text.char_indices().map(|(at, c)| if c == '-' && is_minus(at) { '−' } else { c }).collect()
}
