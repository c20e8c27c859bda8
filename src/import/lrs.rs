//! Not built yet.

pub fn read(_: &str) -> crate::Result<crate::Table> {
    Err(crate::Error::Unsupported("not built yet".into()))
}
