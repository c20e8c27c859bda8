//! An exact equilibrium, from the supports that a search has guessed.

use super::side::Side;
use crate::kernel::budget::{Budget, Scaled};
use crate::kernel::error::Result;
use crate::kernel::number::Number;
use crate::kernel::proof::table::Claim;
use crate::numeric::dictionary::Dictionary;
use crate::numeric::float::to_f64;
use crate::numeric::integers::ample_budget;
use crate::numeric::linear::equalising_mix;
use crate::request::search::Watch;

/// Far more than the relative error of a sum of products in doubles.
const DOUBT: f64 = 1e-9;

/// The labels of each player's strategies that may be played. The two lists are equally long.
pub type Supports = [Vec<usize>; 2];

pub struct Found {
    pub claim: Claim,
    /// By label, whether the strategy is a best response.
    best: Vec<bool>,
}

/// The supports at the end of a path of pivots.
pub fn supports_of(sides: &[Side; 2], end: &[impl Dictionary; 2]) -> Supports {
    [0, 1].map(|player| sides[player].own.clone().filter(|&own| end[player].row_of(own).is_some()).collect())
}

impl Found {
    /// `None` unless the strategies are an equilibrium.
    pub fn at(sides: &[Side; 2], strategies: Vec<Vec<Number>>) -> Result<Option<Self>> {
        Self::given_ties(sides, strategies, &[Vec::new(), Vec::new()])
    }

    pub fn in_cell(sides: &[Side; 2], cell: [usize; 2]) -> Result<Option<Self>> {
        let pure = |side: &Side| side.own.clone().map(|own| usize::from(cell.contains(&own)).into()).collect();
        Self::at(sides, sides.iter().map(pure).collect())
    }

    /// The equilibrium in which each player is indifferent on the support, if there is just one.
    pub fn on(sides: &[Side; 2], supports: &Supports, watch: &Watch) -> Result<Option<Self>> {
        let (size, mut strategies) = (supports[0].len(), Vec::new());
        if size == 0 || size != supports[1].len() {
            return Ok(None);
        }
        for side in sides {
            let (used, replies) = (&supports[side.player], &supports[1 - side.player]);
            let payoffs = |index: usize| used.iter().map(move |&own| side.payoff(replies[index], own).into_owned());
            let Some(Scaled { mut numers, denom }) = equalising_mix(size, payoffs, watch)? else { return Ok(None) };
            numers.pop();
            let mut chances = vec![Number::ZERO; side.own.len()];
            for (own, chance) in used.iter().zip(Number::fractions(numers, &denom).unwrap_or_default()) {
                chances[own - side.own.start] = chance;
            }
            strategies.push(chances);
        }
        Self::given_ties(sides, strategies, supports)
    }

    /// Each player's `ties` are known to earn the same, and hold all that the player uses, or else are empty.
    fn given_ties(sides: &[Side; 2], strategies: Vec<Vec<Number>>, ties: &Supports) -> Result<Option<Self>> {
        if strategies.iter().flatten().any(Number::is_negative) {
            return Ok(None);
        }
        let used = sides.each_ref().map(|side| {
            Vec::from_iter(side.own.clone().zip(&strategies[side.player]).filter(|(_, chance)| !chance.is_zero()))
        });
        let (mut best, mut payoffs) = (Vec::with_capacity(sides[0].labels()), Vec::new());
        for side in sides.iter().rev() {
            let (replier, mut mix) = (1 - side.player, Mix::new(side, &used[side.player])?);
            let Some(&(played, _)) = used[replier].first() else { return Ok(None) };
            let (level, (rough_level, size)) = (mix.scaled_payoff(played)?, mix.rough_payoff(played));
            for reply in side.replies.clone() {
                let (rough, own_size) = mix.rough_payoff(reply);
                let order = match rough_level - rough > DOUBT * (size + own_size) {
                    true => std::cmp::Ordering::Less,
                    false if reply == played || ties[replier].contains(&reply) => std::cmp::Ordering::Equal,
                    false => mix.scaled_payoff(reply)?.cmp(&level),
                };
                if order.is_gt() || (order.is_lt() && !strategies[replier][reply - side.replies.start].is_zero()) {
                    return Ok(None);
                }
                best.push(order.is_eq());
            }
            payoffs.extend(level.checked_div(&mix.denom));
        }
        Ok(Some(Self { claim: Claim { strategies, payoffs }, best }))
    }

    /// Whether the side's variable for a label is zero.
    pub fn is_zero(&self, side: &Side, label: usize) -> bool {
        match side.own.contains(&label) {
            true => self.claim.strategies[side.player][label - side.own.start].is_zero(),
            false => self.best[label],
        }
    }
}

/// A mixed strategy, in the forms in which it is quick to see what a reply earns against it.
struct Mix<'a> {
    side: &'a Side<'a>,
    /// Each label that is used, with its probability as a double, and times `denom`.
    terms: Vec<(usize, f64, Number)>,
    denom: Number,
    budget: Budget,
}

impl<'a> Mix<'a> {
    fn new(side: &'a Side<'a>, used: &[(usize, &Number)]) -> Result<Self> {
        let mut budget = ample_budget();
        let Scaled { numers, denom } = budget.scale(used.iter().map(|&(_, chance)| chance))?;
        let terms = used.iter().zip(numers).map(|(&(own, chance), numer)| (own, safely_rough(chance), numer.into()));
        Ok(Self { side, terms: terms.collect(), denom: denom.into(), budget })
    }

    fn scaled_payoff(&mut self, reply: usize) -> Result<Number> {
        let products = self.terms.iter().map(|(own, _, numer)| &*self.side.payoff(reply, *own) * numer);
        self.budget.sum(&Vec::from_iter(products))
    }

    /// The payoff in doubles, and the sum of its terms' magnitudes, which bounds its error.
    fn rough_payoff(&self, reply: usize) -> (f64, f64) {
        let products = self.terms.iter().map(|&(own, chance, _)| chance * safely_rough(&self.side.payoff(reply, own)));
        products.fold((0.0, 0.0), |(sum, size), product| (sum + product, size + product.abs()))
    }
}

/// NaN where a product might leave the range of doubles, so that no comparison holds.
fn safely_rough(number: &Number) -> f64 {
    let rough = to_f64(number);
    if number.is_zero() || (1e-140..1e140).contains(&rough.abs()) { rough } else { f64::NAN }
}
