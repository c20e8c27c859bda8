//! The checks, a module for each argument. docs/reference/proofs/ says why each one is sound.

/// Gives each variant of a fault its code, which docs/reference/rejections.md lists and every release keeps.
macro_rules! codes {
    ($fault:ident { $($variant:ident: $code:literal),+ $(,)? }) => {
        impl $crate::kernel::error::Fault for $fault {
            fn code(&self) -> &'static str {
                match self {
                    $(Self::$variant { .. } => $code,)+
                }
            }
        }
    };
}

pub mod all_equilibria;
pub mod commitment;
pub mod correlated;
pub mod distribution;
pub mod dominance;
pub mod enclosed;
pub mod greater_than;
pub mod hagar;
pub mod impartial;
pub mod maximin;
pub mod parametric;
pub mod pirates;
pub mod pure;
pub mod repeated;
pub mod states;
pub mod table;
pub mod table_list;
pub mod tree;
pub mod weights;
