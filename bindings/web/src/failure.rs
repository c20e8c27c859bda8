//! An error, with the place that the page is to point at.

use equiproof::{Error, Place};
use serde::Serialize;
use wasm_bindgen::JsValue;

pub type Result<T, E = Failure> = std::result::Result<T, E>;

#[derive(Debug, Serialize)]
pub struct Failure {
    kind: &'static str,
    message: String,
    /// The name of the control whose value is at fault.
    #[serde(skip_serializing_if = "Option::is_none")]
    field: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    column: Option<usize>,
}

impl Failure {
    pub fn invalid(message: impl Into<String>) -> Self {
        Error::Invalid(message.into()).into()
    }

    pub fn in_field(error: Error, field: impl Into<String>) -> Self {
        Self { field: Some(field.into()), ..error.into() }
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        let kind = match &error {
            // So the library words the refusal of a reader that was left out.
            Error::Unsupported(message) if !cfg!(feature = "full") && message.starts_with("this build ") => {
                "needs-full"
            }
            Error::Unsupported(_) => "unsupported",
            Error::Limit(_) => "limit",
            Error::Rejected(_) => "rejected",
            Error::NoAnswer(_) => "no-answer",
            _ => "invalid",
        };
        let place = Place::of(&error);
        let (line, column) = (place.map(|place| place.line), place.and_then(|place| place.column));
        Self { kind, message: error.to_string(), field: None, line, column }
    }
}

impl From<Failure> for JsValue {
    fn from(failure: Failure) -> Self {
        serde_json::json!(failure).to_string().into()
    }
}
