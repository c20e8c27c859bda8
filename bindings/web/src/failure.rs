//! An error, with the place that the page is to point at.

use equiproof::{Error, Message, Part, Place, Topic};
use serde::Serialize;
use wasm_bindgen::JsValue;

pub type Result<T, E = Failure> = std::result::Result<T, E>;

#[derive(Debug, Serialize)]
pub struct Failure {
    kind: &'static str,
    message: Vec<Part>,
    details: Vec<String>,
    /// The name of the control whose value is at fault.
    #[serde(skip_serializing_if = "Option::is_none")]
    field: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    column: Option<usize>,
}

impl Failure {
    pub fn invalid(message: impl Into<Message>) -> Self {
        Error::Invalid(message.into()).into()
    }

    /// The error of a request, whose first hint names the control at fault.
    pub fn of_request(error: Error) -> Self {
        let field = error.message().hints().next().map(|hint| hint.name.into());
        Self { field, ..error.into() }
    }

    pub fn in_field(error: Error, field: impl Into<String>) -> Self {
        Self { field: Some(field.into()), ..error.into() }
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        let kind = match &error {
            _ if error.message().topic() == Some(Topic::Feature) => "needs-full",
            Error::Unsupported(_) => "unsupported",
            Error::Limit(_) => "limit",
            Error::Rejected(_) => "rejected",
            Error::NoAnswer(_) => "no-answer",
            _ => "invalid",
        };
        let place = Place::of(&error);
        let (line, column) = (place.map(|place| place.line), place.and_then(|place| place.column));
        Self {
            kind,
            message: error.message().parts().into(),
            details: error.message().details().into(),
            field: None,
            line,
            column,
        }
    }
}

impl From<Failure> for JsValue {
    fn from(failure: Failure) -> Self {
        serde_json::json!(failure).to_string().into()
    }
}
