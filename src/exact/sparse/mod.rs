//! Exact solution of sparse linear systems.
