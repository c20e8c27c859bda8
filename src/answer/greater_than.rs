//! The answers to the questions about Greater Than.

use num_rational::BigRational;

use super::conclusion::{Conclusion, list};
use super::fields::{Answer, Deviation};
use super::kind::Kind;
use crate::kernel::argument::{BestCalls, FolkFraction, OneLapOptimum, Round};
use crate::kernel::number::Number;
use crate::kernel::verified::Checked;

/// The best calls in Greater Than: against best play, or against a fixed fraction.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Calls<N = BigRational> {
    /// Each seat's expectation.
    pub payoffs: Vec<N>,
    /// The first player's first call.
    pub first_call: u64,
    /// Entry `c` is the best call after a call of `c`, and entry 0 the best first call.
    pub best_calls: Vec<u64>,
    /// The first player's best response to the given fraction.
    pub deviation: Option<Deviation<N>>,
}

/// The scores of one round of Greater Than.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Scores {
    /// Each seat's points.
    pub scores: Vec<i64>,
}

/// The best fraction of Greater Than's one-lap estimate.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct BestFraction<N = BigRational> {
    /// Two numbers that enclose it.
    pub interval: [N; 2],
}

impl<N> Calls<N> {
    pub(crate) fn new(payoffs: Vec<N>, first_call: u32, best_calls: &[u32]) -> Self {
        let best_calls = best_calls.iter().map(|&call| call.into()).collect();
        Self { payoffs, first_call: first_call.into(), best_calls, deviation: None }
    }
}

impl Conclusion for Checked<BestCalls> {
    type Result<N: Clone> = Calls<N>;

    fn conclude<N: Clone>(&self, number: fn(&Number) -> N) -> Calls<N> {
        let claim = self.claim();
        Calls::new(list(&claim.payoffs, number), claim.calls[0], &claim.calls)
    }
}

impl Conclusion for Checked<FolkFraction> {
    type Result<N: Clone> = Calls<N>;

    fn conclude<N: Clone>(&self, number: fn(&Number) -> N) -> Calls<N> {
        let claim = self.claim();
        let deviation = Some(Deviation::new(claim.replies[0].into(), number(&claim.reply_value)));
        Calls { deviation, ..Calls::new(list(&claim.payoffs, number), self.facts().folk_calls[0], &claim.replies) }
    }
}

impl Conclusion for Checked<Round> {
    type Result<N: Clone> = Scores;

    fn conclude<N: Clone>(&self, _: fn(&Number) -> N) -> Scores {
        Scores { scores: self.claim().scores.clone() }
    }
}

impl Conclusion for Checked<OneLapOptimum> {
    type Result<N: Clone> = BestFraction<N>;

    fn conclude<N: Clone>(&self, number: fn(&Number) -> N) -> BestFraction<N> {
        BestFraction { interval: [&self.claim().low, &self.claim().high].map(number) }
    }
}

impl<N: Clone> From<Calls<N>> for Answer<N> {
    fn from(calls: Calls<N>) -> Self {
        Self {
            value: calls.payoffs.first().cloned(),
            payoffs: Some(calls.payoffs),
            first_call: Some(calls.first_call),
            best_calls: Some(calls.best_calls),
            deviation: calls.deviation,
            ..Self::about(Kind::GreaterThan)
        }
    }
}

impl<N> From<Scores> for Answer<N> {
    fn from(round: Scores) -> Self {
        Self { scores: Some(round.scores), ..Self::about(Kind::GreaterThan) }
    }
}

impl<N> From<BestFraction<N>> for Answer<N> {
    fn from(best: BestFraction<N>) -> Self {
        Self { interval: Some(best.interval), ..Self::about(Kind::GreaterThan) }
    }
}
