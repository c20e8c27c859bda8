//! Best and expected payoffs in a table.

use std::borrow::Cow;

use crate::kernel::game::table::PlayerView;
use crate::kernel::number::Number;
use crate::numeric::rational::sum;

/// The most that the player can get against each profile of the others.
pub fn best_payoffs(view: &PlayerView) -> Vec<Number> {
    let best = |profile| (0..view.strategies).map(|own| view.payoff(own, profile)).max().map(Cow::into_owned);
    (0..view.profiles).filter_map(best).collect()
}

/// The mean of `payoff` under these probabilities.
pub fn expected<'a>(probabilities: &[Number], payoff: impl Fn(usize) -> Cow<'a, Number>) -> Number {
    let played = probabilities.iter().enumerate().filter(|(_, probability)| !probability.is_zero());
    sum(played.map(|(index, probability)| probability * &payoff(index)))
}
