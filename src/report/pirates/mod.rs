//! Not built yet.

use super::{Page, Picture, Report, Script};
use crate::kernel::verified::Checked;
impl Report for Checked<crate::kernel::check::pirates::Split> {
    fn title(&self) -> String {
        String::new()
    }
    fn game(&self, _: &mut Page) {}
    fn result(&self, _: &mut Page) {}
    fn reasons(&self, _: &mut Page) {}
    fn picture(&self) -> Picture {
        Picture::new(0.0, "")
    }
    fn script(&self) -> crate::Result<Script> {
        Err(crate::Error::Unsupported("not built yet".into()))
    }
}
