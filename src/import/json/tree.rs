//! Not built yet.

pub fn read(_: &str) -> crate::Result<crate::Game> {
    Err(crate::Error::Unsupported("not built yet".into()))
}
