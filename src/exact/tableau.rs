//! Fraction-free integer pivoting.
