//! Games of three players or more.

mod answers;
mod rejections;
