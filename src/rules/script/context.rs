//! What the built-in functions need to know of the file that this thread is running.

use std::cell::Cell;

#[derive(Debug, Clone, Copy)]
pub struct Context {
    /// Whether the file or its parameters have a `Fraction`.
    pub fractions: bool,
    /// Whether `None` is written anywhere. If not, it can only be a slip, such as a missing `return`.
    pub writes_none: bool,
    /// Whether `print` writes nothing.
    pub silent: bool,
    /// Known once `game` has returned.
    pub players: Option<usize>,
}

thread_local! {
    static CONTEXT: Cell<Context> =
        const { Cell::new(Context { fractions: false, writes_none: false, silent: false, players: None }) };
}

#[inline]
pub fn get() -> Context {
    CONTEXT.get()
}

pub fn set(context: Context) {
    CONTEXT.set(context);
}
