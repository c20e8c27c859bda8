//! The two types in which the solver counts coins.

use std::ops::{Add, Mul, Sub};

use crate::kernel::number::Number;

/// A whole number of coins, exact or rounded to a double.
pub trait Coins: Copy + PartialOrd + Add<Output = Self> + Sub<Output = Self> + Mul<Output = Self> {
    /// The type of an expectation, which need not be whole.
    type Share: Clone;

    fn of(whole: u64) -> Self;
    fn floor_over(self, among: u64) -> Self;
    fn ceil_over(self, among: u64) -> Self;
    fn share(self, among: u64) -> Self::Share;
}

impl Coins for u64 {
    type Share = Number;

    fn of(whole: u64) -> Self {
        whole
    }

    fn floor_over(self, among: u64) -> Self {
        self / among
    }

    fn ceil_over(self, among: u64) -> Self {
        self.div_ceil(among)
    }

    fn share(self, among: u64) -> Number {
        Number::from(self).checked_div(&among.into()).unwrap_or(Number::ZERO)
    }
}

impl Coins for f64 {
    type Share = f64;

    fn of(whole: u64) -> Self {
        whole as f64
    }

    fn floor_over(self, among: u64) -> Self {
        self.share(among).floor()
    }

    fn ceil_over(self, among: u64) -> Self {
        self.share(among).ceil()
    }

    fn share(self, among: u64) -> f64 {
        self / among as f64
    }
}
