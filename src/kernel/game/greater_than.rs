//! Not built yet.

use serde::{Deserialize, Serialize};

use super::Rules;
use crate::kernel::error::{Error, Result};

/// Not built yet.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct GreaterThan {}

impl Rules for GreaterThan {
    fn validate(&self) -> Result<()> {
        Err(Error::Unsupported("not built yet".into()))
    }
    fn difference(&self, _: &Self) -> Option<String> {
        Some("not built yet".into())
    }
}

/// Not built yet.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct OneLap {}

impl Rules for OneLap {
    fn validate(&self) -> Result<()> {
        Err(Error::Unsupported("not built yet".into()))
    }
    fn difference(&self, _: &Self) -> Option<String> {
        Some("not built yet".into())
    }
}
