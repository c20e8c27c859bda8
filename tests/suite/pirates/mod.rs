//! The pirates' split, through the library and the command.

mod command;
mod report;
mod solver;

use crate::oracles::pirates as oracle;
