//! Not built yet.

pub fn read(_: &str, _: bool) -> crate::Result<crate::Tree> {
    Err(crate::Error::Unsupported("not built yet".into()))
}
