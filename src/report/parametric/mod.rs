//! Games with a parameter, and repeated tables.

use super::page::Page;
use super::picture::Picture;
use super::sections::Report;
use crate::kernel::argument::{Piecewise, Sustained};
use crate::kernel::verified::Checked;

macro_rules! pending {
    ($($argument:ty),*) => {$(
        impl Report for Checked<$argument> {
            fn title(&self) -> String { todo!() }
            fn game(&self, _: &mut Page) { todo!() }
            fn result(&self, _: &mut Page) { todo!() }
            fn reasons(&self, _: &mut Page) { todo!() }
            fn picture(&self) -> Picture { todo!() }
        }
    )*};
}
pending!(Piecewise, Sustained);
