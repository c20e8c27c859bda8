//! Not built yet.

use serde::{Deserialize, Serialize};

use super::Rules;
use crate::kernel::error::{Error, Result};

/// Not built yet.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Tree {}

impl Rules for Tree {
    fn validate(&self) -> Result<()> {
        Err(Error::Unsupported("not built yet".into()))
    }
    fn difference(&self, _: &Self) -> Option<String> {
        Some("not built yet".into())
    }
}
