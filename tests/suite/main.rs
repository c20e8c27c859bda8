//! All integration tests, as one program. `cargo test --test suite kernel::` runs one module.

mod audit;
mod bench;
mod bimatrix;
mod command;
mod common;
mod concepts;
mod contest;
mod diff;
mod greater_than;
mod hagar;
mod impartial;
mod kernel;
mod matrix;
mod oracles;
mod parameter;
mod pirates;
mod players;
mod project;
mod readers;
mod request;
mod rules;
mod sequence_form;
mod soundness;
mod states;
mod table_report;
mod tree;
