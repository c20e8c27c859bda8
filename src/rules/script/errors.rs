//! Puts an error of a rules file at its place, with the calls that led there.

use super::Script;
use crate::kernel::error::Error;
use crate::kernel::message::Place;
use crate::request::place::{line_at, locate, place_at};
use crate::rules::evaluate::machine::{Raised, Trace};
use crate::rules::evaluate::show::harmless;
use crate::rules::evaluate::value::{Tag, Value};
use crate::rules::unfold::trail::{detail, shorten};

/// The callers that are shown.
const CALLERS: usize = 5;

/// Quotes the line at which the error lies.
pub fn quote_line(error: Error, text: &str) -> Error {
    let Some(Place { line, .. }) = Place::of(&error) else { return error };
    let shown = |text: &str| format!("{line}: {}", harmless(&shorten(&text.trim().replace('\t', " "), 160)));
    let quoted = text.lines().nth(line - 1).filter(|text| !text.trim().is_empty()).map(shown);
    error.with(|message| drop(message.details_mut().splice(..0, quoted)))
}

impl Script {
    pub(super) fn at_op(&self, op: usize, cause: Error) -> Error {
        locate(&self.0.program.source, self.0.program.places[op] as usize, cause)
    }

    pub(super) fn place_of(&self, op: usize) -> Place {
        place_at(&self.0.program.source, self.0.program.places[op] as usize)
    }

    /// At the `def` of the function with this code.
    pub(super) fn at_code(&self, code: usize, cause: Error) -> Error {
        locate(&self.0.program.source, self.0.program.codes[code].at as usize, cause)
    }

    /// The error of a call that we made of this function.
    #[cold]
    pub(super) fn traced(&self, raised: Raised, function: Value) -> Error {
        let (Trace { error, mut places }, source) = (*raised.0, &self.0.program.source);
        places.dedup();
        let [first, callers @ ..] = &places[..] else {
            return if function.is(Tag::FUNCTION) { self.at_code(function.len(), error) } else { error };
        };
        if matches!(error, Error::NoAnswer(_)) {
            return error;
        }
        let mut lines = vec![line_at(source, *first as usize)];
        for line in callers.iter().map(|&place| line_at(source, place as usize)) {
            if lines.len() > CALLERS {
                break;
            }
            lines.extend((!lines.contains(&line)).then_some(line));
        }
        let (error, callers) =
            (locate(source, *first as usize, error), lines[1..].iter().map(|it| format!("line {it}")));
        let callers = callers.collect::<Vec<_>>().join(", from ");
        if callers.is_empty() { error } else { detail(error, &format!("called from {callers}")) }
    }
}
