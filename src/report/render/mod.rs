//! A module for each format. Each escapes every piece of text, whoever wrote it.

pub mod html;
pub mod latex;
pub mod markdown;
pub mod svg;
pub mod text;
mod tikz;
