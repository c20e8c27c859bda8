//! Terms about a profile. In the profile `x`, decision 2 gives action 3 the probability `x_2_3`.
//!
//! The rules define `earns_D_A` for each action and `expects_P` for each player, as functions of a whole profile.

use crate::report::cast::Cast;
use crate::smt::script::{Script, sum};

/// Defines a number as a function of the profile `p`.
pub fn define(name: &str, term: &str, cast: &Cast, script: &mut Script) {
    script.line(format_args!("(define-fun {name} ({}) Real {term})", parameters(&profile("p", cast))));
}

pub fn parameters(names: &[String]) -> String {
    Vec::from_iter(names.iter().map(|name| format!("({name} Real)"))).join(" ")
}

/// A function at some arguments, of which there may be none.
pub fn call(function: &str, arguments: &[String]) -> String {
    if arguments.is_empty() { function.into() } else { format!("({function} {})", arguments.join(" ")) }
}

pub fn probability(profile: &str, decision: usize, action: usize) -> String {
    format!("{profile}_{}_{}", decision + 1, action + 1)
}

/// The constants of a profile.
pub fn profile(name: &str, cast: &Cast) -> Vec<String> {
    let counts = cast.decisions.iter().map(|decision| decision.actions.len()).enumerate();
    counts.flat_map(|(decision, count)| (0..count).map(move |action| probability(name, decision, action))).collect()
}

/// What an action earns against a profile.
pub fn earns(cast: &Cast, decision: usize, action: usize, against: &str) -> String {
    call(&probability("earns", decision, action), &profile(against, cast))
}

/// What a player of a table gets from a profile.
pub fn expects(cast: &Cast, player: usize, profile: &str) -> String {
    let term = |own| format!("(* {} {})", probability(profile, player, own), earns(cast, player, own, profile));
    sum((0..cast.decisions[player].actions.len()).map(term))
}
