//! Statics that a forked child makes anew. It has none of its parent's threads, so a pool that it inherits never
//! runs, and a lock that one of them held is never released.

use std::sync::OnceLock;

/// A chain with a link for each ancestor that used it. Theirs are never touched, not even to be dropped.
pub struct PerProcess<T>(OnceLock<Box<Link<T>>>);

struct Link<T> {
    process: u32,
    value: OnceLock<T>,
    child: PerProcess<T>,
}

impl<T> PerProcess<T> {
    pub const fn new() -> Self {
        Self(OnceLock::new())
    }

    pub fn get_or_init(&self, make: impl FnOnce() -> T) -> &T {
        // A browser has no processes, and panics if it is asked for one.
        let process = if cfg!(unix) { std::process::id() } else { 0 };
        let link = self.0.get_or_init(|| Box::new(Link { process, value: OnceLock::new(), child: Self::new() }));
        // Only the last link can be ours: an ancestor's id may have been given out again.
        match link.process == process && link.child.0.get().is_none() {
            true => link.value.get_or_init(make),
            false => link.child.get_or_init(make),
        }
    }
}
