//! A module for each format. Each escapes every piece of text, whoever wrote it.

pub mod html;
pub mod latex;
pub mod markdown;
mod math;
mod mathml;
pub mod svg;
mod tex_math;
pub mod text;
mod tikz;
