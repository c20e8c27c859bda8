//! The values of the page's controls, which are named as the command's flags.

use std::collections::BTreeMap;

use equiproof::{Error, Hint};
use serde::Deserialize;

use crate::failure::{Failure, Result};

#[derive(Deserialize)]
pub struct Fields(BTreeMap<String, String>);

impl Fields {
    /// The field's text, unless it is blank.
    pub fn text(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(|text| text.trim()).filter(|text| !text.is_empty())
    }

    /// The same with its first blank lines, so that an error's line is the one that the user sees.
    pub fn lines(&self, name: &str) -> Option<&str> {
        self.text(name).and(self.0.get(name)).map(String::as_str)
    }

    pub fn is_set(&self, name: &str) -> bool {
        self.text(name).is_some()
    }

    /// What `read` makes of the field, unless it is blank. An error points at the field.
    pub fn optional<T>(&self, name: &str, read: impl FnOnce(&str) -> Result<T, Error>) -> Result<Option<T>> {
        self.text(name).map(read).transpose().map_err(|error| Failure::in_field(error, name))
    }

    pub fn required<T>(&self, name: &str, read: impl FnOnce(&str) -> Result<T, Error>) -> Result<T> {
        let blank = || Failure::in_field(Error::Invalid("this field needs a value".into()), name);
        self.optional(name, read)?.ok_or_else(blank)
    }

    /// A field that starts out blank, and is then asked for with the `request`.
    pub fn awaited<T>(&self, name: &str, request: &str, read: impl FnOnce(&str) -> Result<T, Error>) -> Result<T> {
        self.optional(name, read)?.ok_or_else(|| Failure::incomplete(request, name))
    }

    /// The value of the field's word among `choices`.
    pub fn choice<T: Copy>(&self, name: &str, choices: &[(&str, T)]) -> Result<Option<T>> {
        self.optional(name, |word| {
            let found = choices.iter().find(|(known, _)| *known == word);
            found
                .map(|&(_, value)| value)
                .ok_or_else(|| Error::Invalid(format!("{word:?} is not one of the choices").into()))
        })
    }
}

/// An option where it can be no button, as in the line that says what was read: the words of its control.
pub fn in_words(hint: &Hint) -> Option<String> {
    (hint.name == "round-chance").then(|| "“Take rounded chances for simple fractions”".into())
}
