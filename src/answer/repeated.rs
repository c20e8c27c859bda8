//! The answer about a repeated table at one discount.

use num_rational::BigRational;

use super::conclusion::Conclusion;
use super::fields::{Answer, Temptation};
use super::kind::Kind;
use crate::kernel::argument::Sustained;
use crate::kernel::number::Number;
use crate::kernel::proof::repeated::Deviation;
use crate::kernel::verified::Checked;

/// Whether a plan for a repeated table is subgame perfect.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Sustainability<N = BigRational> {
    /// Each player's discounted sum if all keep to the plan.
    pub payoffs: Vec<N>,
    /// A deviation that pays, or `None` if the plan is subgame perfect.
    pub temptation: Option<Temptation<N>>,
    /// The names of the strategies, if the table gives any.
    pub labels: Option<Vec<Vec<String>>>,
}

impl Conclusion for Checked<Sustained> {
    type Result<N: Clone> = Sustainability<N>;

    fn conclude<N: Clone>(&self, number: fn(&Number) -> N) -> Sustainability<N> {
        let temptation = |(Deviation { state, player, strategy }, gain)| {
            Temptation::new(self.game().states[state].name.clone(), player, strategy, number(gain))
        };
        Sustainability {
            payoffs: self.evidence().values.iter().map(|own| number(&own[0])).collect(),
            temptation: self.claim().deviation.zip(self.facts().gain.as_ref()).map(temptation),
            labels: self.game().table.answer_labels(),
        }
    }
}

impl<N> From<Sustainability<N>> for Answer<N> {
    fn from(Sustainability { payoffs, temptation, labels }: Sustainability<N>) -> Self {
        let holds = Some(temptation.is_none());
        Self { payoffs: Some(payoffs), holds, temptation, labels, ..Self::about(Kind::Repeated) }
    }
}
