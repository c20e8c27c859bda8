//! One inequality, and what it means.

use crate::kernel::number::Number;
use crate::report::parametric::pen::Pen;
use crate::report::text::{Text, math};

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

    /// As mathematics, unless a side is too long and only described.
    pub fn inequality(&self, pen: &Pen) -> Text {
        let text = format!("{} {} {}", pen.exact(&self.left), self.sign, pen.exact(&self.right));
        if [&self.left, &self.right].iter().all(|side| pen.if_readable(side).is_some()) {
            math(text)
        } else {
            text.into()
        }
    }
}
