//! Whether one strategy is dominated. By Pearce's lemma ("Rationalizable strategic behavior
//! and the problem of perfection", 1984), each strategy is either dominated by a mix or a best response to a belief.
//! Cheap guesses at both come first.

use std::cmp::Reverse;

use super::cover::{Cover, cover};
use crate::kernel::error::Result;
use crate::kernel::game::table::PlayerView;
use crate::kernel::number::Number;
use crate::kernel::proof::sparse::{Sparse, sparse};
use crate::numeric::rational::sum;
use crate::request::search::Watch;

/// The numbers of profiles over which a uniform belief is tried.
const UNIFORM_BELIEFS: [usize; 6] = [1, 2, 3, 5, 8, 16];
/// How many pure dominators are compared before one is chosen.
const COMPARED: usize = 8;

pub enum Verdict {
    /// By this mix.
    Dominated(Sparse),
    /// By a belief with these weights.
    Justified(Sparse),
}

/// What is left of the game at the start of a round, as one player sees it.
pub struct ReducedGame<'a> {
    view: &'a PlayerView<'a>,
    strategies: &'a [usize],
    profiles: Vec<usize>,
    /// The best payoff against each profile of the whole table.
    best: &'a [Number],
    /// For weak dominance, what each strategy that is left earns over all profiles that are left.
    totals: Option<Vec<Number>>,
}

impl<'a> ReducedGame<'a> {
    pub fn new(view: &'a PlayerView<'a>, left: &'a [Vec<usize>], best: &'a [Number], weak: bool) -> Self {
        let mut reduced =
            Self { view, strategies: &left[view.player], profiles: view.profiles_among(left), best, totals: None };
        reduced.totals =
            weak.then(|| reduced.strategies.iter().map(|&own| reduced.total(own, &reduced.profiles)).collect());
        reduced
    }

    pub fn still_has(&self, belief: &Sparse) -> bool {
        !belief.is_empty() && belief.iter().all(|(profile, _)| self.profiles.binary_search(profile).is_ok())
    }

    fn total(&self, own: usize, profiles: &[usize]) -> Number {
        sum(profiles.iter().map(|&profile| self.view.payoff(own, profile)))
    }

    pub fn judge(&self, own: usize, watch: &Watch) -> Result<Verdict> {
        let regret = |&profile: &usize| (&self.best[profile] - &self.view.payoff(own, profile), profile);
        let mut least_regret: Vec<_> = self.profiles.iter().map(regret).collect();
        let most = UNIFORM_BELIEFS[UNIFORM_BELIEFS.len() - 1];
        if least_regret.len() > most {
            least_regret.select_nth_unstable(most);
            least_regret.truncate(most);
        }
        least_regret.sort();
        let least_regret: Vec<usize> = least_regret.into_iter().map(|(_, profile)| profile).collect();
        let mut guesses = UNIFORM_BELIEFS.iter().filter_map(|&count| least_regret.get(..count));
        if let Some(weights) = guesses.find_map(|profiles| self.uniform_belief(own, profiles)) {
            return Ok(Verdict::Justified(weights));
        }
        match self.pure_dominator(own) {
            Some(rival) => Ok(Verdict::Dominated(vec![(rival, Number::ONE)])),
            None => self.judge_exactly(own, watch),
        }
    }

    /// A belief with equal weights on these profiles, if one justifies the strategy.
    fn uniform_belief(&self, own: usize, profiles: &[usize]) -> Option<Sparse> {
        let earned = self.total(own, profiles);
        let position = self.strategies.partition_point(|&other| other < own);
        let mut weight = if self.totals.is_some() { Number::ZERO } else { Number::ONE };
        for (index, &rival) in self.strategies.iter().enumerate() {
            let lead = &earned - &self.total(rival, profiles);
            if lead.is_negative() {
                return None;
            }
            if let Some(totals) = self.totals.as_ref().filter(|totals| totals[index] > totals[position]) {
                let needed = (&totals[index] - &totals[position]).checked_div(&lead)?;
                weight = weight.max(if needed.is_formula() { needed } else { needed.ceil() });
            }
        }
        let mut belief = sparse(profiles.iter().map(|&profile| (profile, &weight)));
        belief.sort();
        Some(belief)
    }

    /// A pure strategy that dominates. One with a large total reads best, as it is less likely to go itself.
    fn pure_dominator(&self, own: usize) -> Option<usize> {
        let dominates = |&rival: &usize| {
            let mut orders =
                self.profiles.iter().map(|&at| self.view.payoff(rival, at).cmp(&self.view.payoff(own, at)));
            match self.totals {
                Some(_) => orders.clone().all(|order| order.is_ge()) && orders.any(|order| order.is_gt()),
                None => orders.all(|order| order.is_gt()),
            }
        };
        let dominators = self.strategies.iter().copied().filter(dominates);
        dominators.take(COMPARED).min_by_key(|&rival| Reverse(self.total(rival, &self.profiles)))
    }

    fn judge_exactly(&self, own: usize, watch: &Watch) -> Result<Verdict> {
        let rivals: Vec<usize> = self.strategies.iter().copied().filter(|&rival| rival != own).collect();
        let gain = |rival: usize, profile: usize| &*self.view.payoff(rival, profile) - &self.view.payoff(own, profile);
        let gains = |&rival: &usize| self.profiles.iter().map(move |&profile| gain(rival, profile));
        let (mix, belief) = if self.totals.is_some() {
            // Further weights on the profiles must make up for what each rival gains with a weight of 1 on each.
            let losses = |&profile: &usize| rivals.iter().map(|&rival| -&gain(rival, profile)).collect();
            let need: Vec<_> = rivals.iter().map(|rival| sum(gains(rival))).collect();
            match cover(&self.profiles.iter().map(losses).collect::<Vec<_>>(), &need, watch)? {
                Cover::Found(belief) => (None, belief),
                Cover::Impossible(mix) => (Some(mix), Vec::new()),
            }
        } else {
            let rows: Vec<_> = rivals.iter().map(|rival| gains(rival).collect()).collect();
            match cover(&rows, &vec![Number::ONE; self.profiles.len()], watch)? {
                Cover::Found(mix) => (Some(mix), Vec::new()),
                Cover::Impossible(belief) => (None, belief),
            }
        };
        let Some(mix) = mix else { return Ok(Verdict::Justified(sparse(self.profiles.iter().copied().zip(&belief)))) };
        let total = sum(&mix);
        let probabilities: Vec<_> = mix.iter().filter_map(|weight| weight.checked_div(&total)).collect();
        Ok(Verdict::Dominated(sparse(rivals.iter().copied().zip(&probabilities))))
    }
}
