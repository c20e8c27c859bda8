//! An error, with the place that the page is to point at.

use equiproof::{Error, Message, Part, Place, Topic};
use serde::Serialize;
use wasm_bindgen::JsValue;

pub type Result<T, E = Failure> = std::result::Result<T, E>;

#[derive(Debug, Serialize)]
pub struct Failure {
    kind: &'static str,
    message: Box<[Part]>,
    details: Box<[String]>,
    /// The name of the control whose value is at fault.
    #[serde(skip_serializing_if = "Option::is_none")]
    field: Option<Box<str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    column: Option<usize>,
    /// The letter whose range the message asks for.
    #[serde(skip_serializing_if = "Option::is_none")]
    letter: Option<Box<str>>,
    #[serde(skip)]
    topic: Option<Topic>,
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

    pub fn in_field(error: Error, field: impl Into<Box<str>>) -> Self {
        Self { field: Some(field.into()), ..error.into() }
    }

    /// Nothing is wrong, but the field has yet to be filled in.
    pub fn incomplete(request: &str, field: &str) -> Self {
        Self { kind: "incomplete", ..Self::in_field(Error::Invalid(request.to_owned().into()), field) }
    }

    pub fn asks_for_range(&self) -> bool {
        self.letter.is_some()
    }

    pub fn topic(&self) -> Option<Topic> {
        self.topic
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
        let range = error.message().hints().find(|hint| hint.name == "for").and_then(|hint| hint.value.as_deref());
        Self {
            kind,
            message: error.message().parts().into(),
            details: error.message().details().into(),
            field: None,
            line,
            column,
            letter: range.and_then(|range| range.split_once('=')).map(|(letter, _)| letter.into()),
            topic: error.message().topic(),
        }
    }
}

impl From<Failure> for JsValue {
    fn from(failure: Failure) -> Self {
        serde_json::json!(failure).to_string().into()
    }
}
