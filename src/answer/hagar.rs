//! The answer to Hagar's raid.

use num_rational::BigRational;

use super::conclusion::{Conclusion, list};
use super::fields::Answer;
use super::kind::Kind;
use crate::kernel::argument::Raid;
use crate::kernel::number::Number;
use crate::kernel::verified::Checked;

/// The value of Hagar's raid, and both optimal strategies.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct RaidPlan<N = BigRational> {
    /// The gold that Hagar can expect.
    pub value: N,
    /// The probability that he raids each castle.
    pub attack: Vec<N>,
    /// The probability that each castle is guarded.
    pub guard: Vec<N>,
}

impl Conclusion for Checked<Raid> {
    type Result<N: Clone> = RaidPlan<N>;

    fn conclude<N: Clone>(&self, number: fn(&Number) -> N) -> RaidPlan<N> {
        let claim = self.claim();
        RaidPlan { value: number(&claim.value), attack: list(&claim.attack, number), guard: list(&claim.guard, number) }
    }
}

impl<N> From<RaidPlan<N>> for Answer<N> {
    fn from(plan: RaidPlan<N>) -> Self {
        Self { value: Some(plan.value), strategies: Some(vec![plan.attack, plan.guard]), ..Self::about(Kind::Hagar) }
    }
}
