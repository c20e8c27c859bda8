//! Not built yet.

pub(crate) mod decimal;
