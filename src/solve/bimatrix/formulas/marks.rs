//! One case of the proof that a list of equilibria is complete, and the vectors that close it
//! (docs/reference/proofs/all-equilibria.md).

use crate::kernel::budget::Budget;
use crate::kernel::error::Result;
use crate::kernel::game::table::PlayerView;
use crate::kernel::number::Number;
use crate::kernel::proof::all_equilibria::{Sign, Vector};
use crate::numeric::formulas::{maximise, solve};
use crate::numeric::rational::sum;
use crate::request::search::Watch;

/// Positions in [`Marks`].
pub const CHANCE: usize = 0;
pub const REGRET: usize = 1;

/// By measure, player and strategy.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Marks(pub [[Vec<Sign>; 2]; 2]);

/// A strategy's measure, player and position.
pub type Quantity = (usize, usize, usize);

impl Marks {
    pub fn open(shape: &[usize]) -> Self {
        Self([(); 2].map(|()| [0, 1].map(|player| vec![Sign::Open; shape[player]])))
    }

    pub fn of(&self, (measure, player, strategy): Quantity) -> Sign {
        self.0[measure][player][strategy]
    }

    pub fn quantities(&self) -> impl Iterator<Item = Quantity> {
        let lists = [(CHANCE, 0), (CHANCE, 1), (REGRET, 0), (REGRET, 1)].into_iter();
        lists.flat_map(|(measure, player)| (0..self.0[measure][player].len()).map(move |it| (measure, player, it)))
    }

    /// The half in which the quantity is zero, and that in which it is positive.
    pub fn halves(&self, (measure, player, strategy): Quantity) -> [Self; 2] {
        let [mut zero, mut positive] = [self.clone(), self.clone()];
        zero.0[measure][player][strategy] = Sign::Zero;
        (positive.0[measure][player][strategy], positive.0[1 - measure][player][strategy]) =
            (Sign::Positive, Sign::Zero);
        [zero, positive]
    }

    pub fn marked(&self, measure: usize, player: usize, keeps: impl Fn(Sign) -> bool) -> Vec<usize> {
        self.0[measure][player].iter().enumerate().filter(|(_, sign)| keeps(**sign)).map(|(at, _)| at).collect()
    }

    /// Whether the viewer would gain by these weights in any equilibrium of the case, so that there is none.
    pub fn is_closed_by(&self, view: &PlayerView, weights: &[Number]) -> bool {
        let (regrets, chances) = (&self.0[REGRET][view.player], &self.0[CHANCE][1 - view.player]);
        let (mut is_sure, mut is_everywhere) = (false, true);
        for (weight, &regret) in weights.iter().zip(regrets).filter(|(_, regret)| **regret != Sign::Zero) {
            if weight.is_negative() {
                return false;
            }
            is_sure |= regret == Sign::Positive && weight.is_positive();
        }
        for (against, &chance) in chances.iter().enumerate().filter(|(_, chance)| **chance != Sign::Zero) {
            let terms = weights.iter().enumerate().map(|(own, weight)| weight * &view.payoff(own, against));
            let gain = sum(terms).sign();
            if gain.is_lt() {
                return false;
            }
            is_sure |= gain.is_gt() && chance == Sign::Positive;
            is_everywhere &= gain.is_gt();
        }
        is_sure || is_everywhere
    }

    /// Such weights, if there are any. Those with the largest least gain hold on the widest range.
    pub fn shift(&self, view: &PlayerView, watch: &Watch) -> Result<Option<Vec<Number>>> {
        let (count, other) = (view.strategies, 1 - view.player);
        let best = self.marked(REGRET, view.player, |sign| sign == Sign::Zero);
        let possible = self.marked(CHANCE, other, |sign| sign != Sign::Zero);
        if possible.is_empty() || best.is_empty() {
            return Ok(possible.is_empty().then(|| vec![Number::ZERO; count]));
        }
        // The variables move weight from the first best reply to any other strategy, or to it from another best one.
        let moves = (0..count).map(|to| (best[0], to)).chain(best.iter().map(|&from| (from, best[0])));
        let moves: Vec<(usize, usize)> = moves.filter(|(from, to)| from != to).collect();
        let gain = |&(from, to): &(usize, usize), against| &*view.payoff(to, against) - &view.payoff(from, against);
        let row =
            |&against: &usize| moves.iter().map(|it| -&gain(it, against)).chain([Number::ONE, Number::ZERO]).collect();
        let total = vec![Number::ONE; moves.len()].into_iter().chain([Number::ZERO, Number::ONE]).collect();
        let rows: Vec<Vec<Number>> = possible.iter().map(row).chain([total]).collect();

        let sure = self.marked(CHANCE, other, |sign| sign == Sign::Positive);
        let surely = |it: &(usize, usize)| {
            let is_worse = self.of((REGRET, view.player, it.1)) == Sign::Positive;
            &sum(sure.iter().map(|&against| gain(it, against))) + &u32::from(is_worse).into()
        };
        let least = vec![Number::ZERO; moves.len()].into_iter().chain([Number::ONE]).collect();
        let objectives: [Vec<Number>; 2] = [least, moves.iter().map(surely).chain([Number::ZERO]).collect()];
        for objective in objectives {
            let found = maximise(&objective, rows.clone(), watch)?;
            if found.value.is_positive() {
                let mut weights = vec![Number::ZERO; count];
                for (&(from, to), amount) in moves.iter().zip(&found.primal) {
                    (weights[from], weights[to]) = (&weights[from] - amount, &weights[to] + amount);
                }
                return Ok(Some(Budget::for_formulas().units(&weights)?.counts));
            }
        }
        Ok(None)
    }

    /// A way to move the other player's mix that changes none of the viewer's possible best replies, if there is one.
    pub fn line(&self, view: &PlayerView, watch: &Watch) -> Result<Option<Vec<Number>>> {
        let used = self.marked(CHANCE, 1 - view.player, |sign| sign == Sign::Positive);
        let replies = self.marked(REGRET, view.player, |sign| sign != Sign::Positive);
        let equations = level(&used, &replies, |own, reply| view.payoff(reply, own).into_owned());
        let found = solve(&equations, |_| Number::ONE, watch)?;
        (!found.is_unique).then(|| spread(&used, found.values, view.profiles)).transpose()
    }
}

/// Weights on the viewer's best replies that earn the same against all of `used` but the last.
pub fn pin(view: &PlayerView, replies: &[usize], used: &[usize], watch: &Watch) -> Result<Vector> {
    let mut equations = level(replies, used, |reply, own| view.payoff(reply, own).into_owned());
    equations[used.len() - 1][replies.len()] = Number::ONE;
    Ok(written(&spread(replies, solve(&equations, |_| Number::ZERO, watch)?.values, view.strategies)?))
}

/// That weights on `unknowns` sum to zero, and give each of `places` what they give the first.
fn level(unknowns: &[usize], places: &[usize], payoff: impl Fn(usize, usize) -> Number) -> Vec<Vec<Number>> {
    let lead = |&place: &usize| unknowns.iter().map(|&it| &payoff(it, place) - &payoff(it, places[0])).collect();
    let rows = [vec![Number::ONE; unknowns.len()]].into_iter().chain(places.iter().skip(1).map(lead));
    rows.map(|row: Vec<Number>| [row, vec![Number::ZERO]].concat()).collect()
}

/// Whole weights for all strategies, in proportion to those of some.
fn spread(strategies: &[usize], values: Vec<Number>, count: usize) -> Result<Vec<Number>> {
    let mut weights = vec![Number::ZERO; count];
    strategies.iter().zip(Budget::for_formulas().units(&values)?.counts).for_each(|(&at, weight)| weights[at] = weight);
    Ok(weights)
}

pub fn written(weights: &[Number]) -> Vector {
    let terms = (1..).zip(weights).filter(|(_, weight)| !weight.is_zero());
    Vector(
        terms.map(|(strategy, weight)| format!("{strategy}:{}", weight.stored())).collect::<Vec<_>>().join(" ").into(),
    )
}

/// The weights of a vector in plain numbers.
pub fn read(vector: &Vector, count: usize) -> Vec<Number> {
    let mut weights = vec![Number::ZERO; count];
    for (strategy, weight) in vector.0.split(' ').filter_map(|term| term.split_once(':')) {
        if let (Ok(strategy), Ok(weight)) = (strategy.parse::<usize>(), weight.parse()) {
            weights[strategy - 1] = weight;
        }
    }
    weights
}
