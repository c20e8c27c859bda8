//! What is asked: the question, its options and their one validation; limits, progress and stopping.

pub mod advice;
pub mod hints;
mod options;
pub mod question;
pub mod search;

pub use options::Request;
