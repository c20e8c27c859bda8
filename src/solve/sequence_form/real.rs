pub use crate::numeric::{Fixed, Real};
