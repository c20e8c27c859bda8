//! The pirates' split, through the library and the command.

mod command;
#[path = "../common/mod.rs"]
mod common;
#[path = "../oracles/pirates.rs"]
mod oracle;
mod report;
mod solver;
