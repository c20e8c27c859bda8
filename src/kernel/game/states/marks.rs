//! Marks that the unfolding leaves on a graph, where its nodes are not just the states of the rules.
//!
//! A mark is a label that no move uses, so it means nothing to a check, and a stored proof keeps it.

/// Play stops by chance after each state, which stands for a discount.
pub const DISCOUNTED: &str = "<discount>";
/// States hold formulas, so two of them may be one at some point.
pub const FORMULAS_IN_STATES: &str = "<formulas>";
/// The value of a Markov model's property is a probability, or a reward. That only changes how it is told.
pub const PROBABILITY: &str = "<probability>";
pub const REWARD: &str = "<reward>";
/// Play is paid 1 before the first state, and loses it on failure. So a state's chance of success is 1 more than its value.
pub const PAID_IN_ADVANCE: &str = "<advance>";
/// Some chances that fit no simple fractions were rounded to a fixed number of places.
pub const ROUNDED_TO_PLACES: &str = "<places>";

/// The marks that make a report say more. A proof may lack one that the user's game has.
pub const TOLD: [&str; 5] = [DISCOUNTED, FORMULAS_IN_STATES, PROBABILITY, REWARD, ROUNDED_TO_PLACES];
