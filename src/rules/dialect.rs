//! The two spellings of the language of rules.

/// How a rules file is read.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Dialect {
    /// A .py file, which means what it does in CPython.
    Python,
    /// A .star file, in which a few names keep the meaning that they have in Starlark.
    Star,
}
