//! What a function takes.

/// How a parameter gets its value.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Passing {
    /// Before a `/`.
    ByPosition,
    Either,
    /// `*rest`
    Rest,
    /// After a `*`.
    ByName,
    /// `**names`
    Names,
}
