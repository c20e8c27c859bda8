//! Tables of any number of players: how every page names and shows one, and the report on one equilibrium.

pub(super) mod curves;
pub mod deviations;
pub(super) mod elimination;
mod equilibrium;
pub(super) mod graph;
pub(super) mod reasons;
mod shading;
pub mod sheet;
pub(super) mod working;
