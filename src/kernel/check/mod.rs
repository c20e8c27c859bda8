//! The arguments, a module each. docs/proofs/ says why each one is sound.

pub mod all_equilibria;
pub mod distribution;
pub mod greater_than;
pub mod hagar;
pub mod pirates;
pub mod table;
pub mod tree;

/// Hands the list of arguments to a macro that writes the same code for each.
macro_rules! each_argument {
    ($write:ident) => {
        $write! {
            Hagar: $crate::kernel::check::hagar::Raid,
            Pirates: $crate::kernel::check::pirates::Split,
            BestCalls: $crate::kernel::check::greater_than::BestCalls,
            FolkFraction: $crate::kernel::check::greater_than::FolkFraction,
            Round: $crate::kernel::check::greater_than::Round,
            OneLap: $crate::kernel::check::greater_than::OneLapOptimum,
            Table: $crate::kernel::check::table::TableEquilibrium,
            AllEquilibria: $crate::kernel::check::all_equilibria::AllEquilibria,
            Tree: $crate::kernel::check::tree::TreeEquilibrium,
        }
    };
}
pub(super) use each_argument;
