//! The parameter, from the fields for its letter and its two ends.

use equiproof::{Parameter, Reading, Topic, read_number};

use crate::failure::Result;
use crate::fields::Fields;

/// Until an end is given, there is none.
pub fn parameter(fields: &Fields) -> Result<Option<Parameter>> {
    if !fields.is_set("from") && !fields.is_set("to") {
        return Ok(None);
    }
    let name = fields.required("for", |name| Parameter::new(name, None, None).map(|_| name.to_owned()))?;
    let between = |from: &str, to: &str| format!("{name}={} .. {}", end(from), end(to)).parse::<Parameter>();
    let from = fields.awaited("from", "give the least value, or -inf for no bound", |from| {
        between(from, "inf").map(|_| from.to_owned())
    })?;
    fields.awaited("to", "give the greatest value, or inf for no bound", |to| between(&from, to)).map(Some)
}

/// An end is typed as a payoff is, so it may be `60%`.
fn end(text: &str) -> String {
    read_number(text).map_or_else(|_| text.into(), |number| number.to_string())
}

/// The game of a form, whose range counts only while the letter stands in it.
pub fn if_used(fields: &Fields, read: impl Fn(Option<&Parameter>) -> Result<Reading>) -> Result<Reading> {
    // The parameter is tried first, as `2e-1` is no plain number where the letter is e.
    match parameter(fields).map(|parameter| read(parameter.as_ref())) {
        Ok(Err(unused)) if unused.topic() == Some(Topic::UnusedParameter) => read(None).map_err(|_| unused),
        Ok(outcome) => outcome,
        Err(fault) => read(None).map_err(|other| if other.asks_for_range() { fault } else { other }),
    }
}
