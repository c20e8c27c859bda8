//! The evaluator of rules: a machine with registers, over exact numbers and Python's containers.
//!
//! A file's `game` runs once. Each thread then takes a copy of its heap, runs a step on top of that copy, and cuts the
//! heap back, so values need no counts of references and no collector.
//!
//! That is why `step` may change nothing outside itself. Loops, calls and built-in functions burn fuel, which enforces
//! the limits.

mod arithmetic;
mod cache;
mod call;
pub mod compare;
mod cursor;
pub mod draws;
mod formulas;
pub mod heap;
mod index;
mod instructions;
mod labelled;
pub mod library;
mod list;
pub mod machine;
mod named;
mod operate;
pub mod operator;
pub mod pack;
pub mod packed;
pub mod program;
mod run;
pub mod short;
pub mod show;
pub mod signature;
pub mod step;
pub mod table;
pub mod value;
pub mod varying;
