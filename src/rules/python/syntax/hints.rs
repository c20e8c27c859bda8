//! What to say where the text stops making sense.

use super::Parser;
use super::tokens::{Failure, Kind};
use crate::kernel::error::{Error, quote};
use crate::rules::python::ast::Offset;

const TRY: &str = "there is no `try`: test with `if` first, and stop with `raise` or `assert`";
pub const YIELD: &str = "`yield` has no value here: write it as a statement of its own";

pub fn closer(opener: &str) -> &'static str {
    match opener {
        "(" => ")",
        "[" => "]",
        _ => "}",
    }
}

/// For a character that begins no token.
pub fn of_character(letter: char) -> String {
    let code = format!("U+{:04X}", u32::from(letter));
    match letter {
        '“' | '”' | '„' | '«' | '»' => "this is a typographic quote: write \"".into(),
        '‘' | '’' | '‚' | '´' => "this is a typographic quote: write '".into(),
        '−' | '–' | '—' | '‐' | '‑' => "this is a typographic minus: write -".into(),
        '\u{a0}' | '\u{2007}' | '\u{202f}' => "this is a no-break space: write a plain space".into(),
        '×' | '·' | '⋅' => format!("there is no `{letter}`: write *"),
        '÷' => "there is no `÷`: write /".into(),
        '≤' => "there is no `≤`: write <=".into(),
        '≥' => "there is no `≥`: write >=".into(),
        '≠' => "there is no `≠`: write !=".into(),
        '?' => "there is no `?`: write `a if test else b`".into(),
        _ if letter.is_whitespace() => format!("this is an unusual space, {code}: write a plain space"),
        _ if letter.escape_debug().len() > 1 => format!("the character {code} has no meaning here: remove it"),
        _ => format!("the character {letter} ({code}) has no meaning outside a string"),
    }
}

impl Parser<'_> {
    /// The error at the current token, which is not what is `wanted`.
    #[cold]
    pub fn unexpected(&self, wanted: &str) -> Error {
        let token = self.token(self.next);
        let previous = self.next.checked_sub(1).map(|index| (self.token(index), self.sign_at(index)));
        let joined = previous.filter(|(before, _)| before.end == token.at).map_or("", |(_, sign)| sign);
        let hint = match (joined, self.sign) {
            ("&", "&") => Some("there is no `&&`: write `and`"),
            ("|", "|") => Some("there is no `||`: write `or`"),
            ("<", ">") => Some("there is no `<>`: write !="),
            ("==" | "!=", "=") => Some("there is no `===` or `!==`: write == or !="),
            (_, "=") if previous.is_some_and(|(it, sign)| sign.is_empty() && it.at < it.end || is_end(sign)) => {
                Some("`=` assigns, which cannot be done here: to compare, write ==")
            }
            (_, ":=") => Some("`:=` assigns to a plain name, and needs brackets here: write (name := value)"),
            (_, "!") if self.within.fields == 0 => Some("there is no `!`: write `not`, or factorial(n)"),
            (_, "try" | "except" | "finally") => Some(TRY),
            (_, "with") => Some("there is no `with`, since rules open no files: write the statements without it"),
            (_, "async" | "await") => Some("there is no `async` or `await`: write plain functions and loops"),
            (_, "yield") => Some(YIELD),
            _ if token.kind == Kind::Indent => Some("this line is indented, but no block opens above it"),
            _ => None,
        };
        let found = match token.kind {
            Kind::Newline => "the end of the line".into(),
            Kind::Dedent | Kind::End | Kind::Broken => "the end of the block".into(),
            Kind::Text | Kind::FormatStart | Kind::FormatText | Kind::FormatEnd => "a string".into(),
            Kind::Name | Kind::Number => quote(self.spelling(token)).replace('"', "`"),
            _ => format!("`{}`", self.spelling(token)),
        };
        self.error(token.at, hint.unwrap_or(&format!("expected {wanted}, but found {found}")))
    }

    /// A bracket or a string that is left open is the cause of what goes wrong after it.
    #[cold]
    pub fn root_cause(&self, error: Error) -> Error {
        let (here, is_reached) = (self.at() as usize, self.kind() == Kind::Broken);
        match &self.failure {
            _ if matches!(error, Error::Limit(_)) => error,
            Some(Failure::Other { at, since, why }) if is_reached || *since <= here => self.error(*at as Offset, why),
            Some(Failure::Unclosed(brackets)) => brackets.iter().rfind(|&&at| at < here).map_or(error, |&at| {
                let opener = &self.text[at..=at];
                self.error(at as Offset, &format!("this `{opener}` is never closed: add its `{}`", closer(opener)))
            }),
            _ => error,
        }
    }
}

/// Whether an expression can end with this keyword or symbol.
fn is_end(sign: &str) -> bool {
    matches!(sign, ")" | "]" | "}" | "True" | "False" | "None")
}
