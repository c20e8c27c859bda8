//! One inequality, and what it means.

use crate::kernel::number::Number;
use crate::report::parametric::pen::Pen;

pub struct Condition {
    /// A clause, such as "Safe earns no more than the mix".
    pub meaning: String,
    left: Number,
    sign: char,
    right: Number,
}

impl Condition {
    pub fn at_most(meaning: String, left: Number, right: Number) -> Self {
        Self { meaning, left, sign: '≤', right }
    }

    pub fn at_least(meaning: String, left: Number, right: Number) -> Self {
        Self { meaning, left, sign: '≥', right }
    }

    pub fn below(meaning: String, left: Number, right: Number) -> Self {
        Self { meaning, left, sign: '<', right }
    }

    pub fn chance(noun: &str, chance: &Number) -> Self {
        Self::at_least(format!("{noun} is at least 0"), chance.clone(), Number::ZERO)
    }

    /// It is negative where the condition fails by more than a tie.
    pub fn slack(&self) -> Number {
        if self.sign == '≥' { &self.left - &self.right } else { &self.right - &self.left }
    }

    pub fn inequality(&self, pen: &Pen) -> String {
        format!("{} {} {}", pen.exact(&self.left), self.sign, pen.exact(&self.right))
    }
}
