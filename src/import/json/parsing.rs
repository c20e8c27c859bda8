//! serde_json, with its errors placed and reworded.

use serde::Deserialize;

use super::wording::wording;
use crate::kernel::error::{Error, Result, invalid};
use crate::kernel::message::Place;

/// Reads the whole text as `T`, whose own `kind` field is a [`Word`](super::Word).
pub fn parse<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T> {
    serde_json::from_str(text).map_err(|cause| placed(invalid!("{}", wording(&cause.to_string())), &cause))
}

/// The error, at the place where serde_json met its cause.
pub fn placed(error: Error, cause: &serde_json::Error) -> Error {
    error.placed(Place { column: Some(cause.column()), ..Place::line(cause.line()) })
}
