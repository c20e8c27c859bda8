//! What a sum of games is called.

use serde::{Deserialize, Serialize};

use crate::kernel::game::rules::{Difference, differ_in_name};

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Heading {
    #[serde(skip_serializing_if = "String::is_empty")]
    pub title: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub description: String,
    /// What picks this game from its family, such as `length = 50`.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub parameters: String,
}

impl Heading {
    /// The description is left out, so that a proof outlives a change to the rules' comments.
    pub(super) fn difference(&self, users: &Self) -> Option<Difference> {
        differ_in_name("the setting", (0, 0), &self.parameters, &users.parameters)
            .or_else(|| differ_in_name("the title", (0, 0), &self.title, &users.title))
    }
}
