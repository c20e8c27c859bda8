//! The payoffs of a table or a tree as a sum over its outcomes, in doubles and in binary fixed point.

use std::ops::Range;

use equiproof::{BigRational, Verified};
use num_bigint::BigInt;
use num_traits::{One, Signed, ToPrimitive, Zero};

use crate::oracles::tree::Tree;

const PLACES: usize = 400;
/// A table with more entries has too many supports.
const MOST_ENTRIES: usize = 16;

pub fn fixed(number: &BigRational) -> BigInt {
    (number.numer() << PLACES) / number.denom()
}

pub fn precise(number: f64) -> BigInt {
    BigRational::from_float(number).map_or(BigInt::zero(), |it| fixed(&it))
}

pub fn rough(number: &BigInt) -> f64 {
    number.to_f64().unwrap() / 2_f64.powi(PLACES as i32)
}

/// About 10^-60.
pub fn negligible() -> BigInt {
    BigInt::one() << (PLACES - 200)
}

pub trait Real: Clone + Signed + std::iter::Sum {
    fn unit() -> Self;
    fn times(self, other: &Self) -> Self;
    fn paid(outcome: &Outcome, player: usize) -> Self;
}

impl Real for f64 {
    fn unit() -> Self {
        1.0
    }
    fn times(self, other: &Self) -> Self {
        self * other
    }
    fn paid(outcome: &Outcome, player: usize) -> Self {
        outcome.payoffs[player].0
    }
}

impl Real for BigInt {
    fn unit() -> Self {
        Self::one() << PLACES
    }
    fn times(self, other: &Self) -> Self {
        (self * other) >> PLACES
    }
    fn paid(outcome: &Outcome, player: usize) -> Self {
        outcome.payoffs[player].1.clone()
    }
}

/// The entries of a profile that lead to an outcome, and its payoffs times the probability of chance's moves.
pub struct Outcome {
    entries: Vec<usize>,
    payoffs: Vec<(f64, BigInt)>,
}

impl Outcome {
    pub fn new(entries: Vec<usize>, payoffs: impl IntoIterator<Item = BigRational>) -> Self {
        Self { entries, payoffs: payoffs.into_iter().map(|it| (it.to_f64().unwrap(), fixed(&it))).collect() }
    }

    fn worth<R: Real>(&self, player: usize, profile: &[R], taken: Option<usize>) -> R {
        let others = self.entries.iter().filter(|&&entry| Some(entry) != taken);
        others.fold(R::paid(self, player), |product, &entry| product.times(&profile[entry]))
    }
}

pub struct Game {
    players: usize,
    /// A player, and the entries among which she mixes.
    pub decisions: Vec<(usize, Range<usize>)>,
    /// The whole game, then each subgame of which an equilibrium is claimed.
    subgames: Vec<Vec<Outcome>>,
    pub largest_payoff: BigInt,
}

impl Game {
    /// `None` if the game is too large.
    pub fn of(verified: &Verified) -> Option<Self> {
        let equiproof::Game::Table(table) = verified.game() else {
            return Some(Tree::of(verified)?.as_sums(verified.answer().subgame_perfect == Some(true)));
        };
        let shape = table.shape();
        let first = |player: usize| shape[..player].iter().sum::<usize>();
        let longer = |cells: Vec<Vec<usize>>, &count: &usize| {
            cells.iter().flat_map(|cell| (0..count).map(move |own| [&cell[..], &[own]].concat())).collect()
        };
        let outcome = |cell: Vec<usize>| {
            let entries = cell.iter().enumerate().map(|(player, own)| first(player) + own).collect();
            Outcome::new(entries, table.payoffs_at(&cell).unwrap())
        };
        let decisions = (0..shape.len()).map(|player| (player, first(player)..first(player + 1))).collect();
        let cells = || shape.iter().fold(vec![Vec::new()], longer).into_iter().map(outcome).collect();
        (first(shape.len()) <= MOST_ENTRIES).then(|| Self::new(shape.len(), decisions, vec![cells()]))
    }

    pub fn new(players: usize, decisions: Vec<(usize, Range<usize>)>, subgames: Vec<Vec<Outcome>>) -> Self {
        let payoffs = subgames.iter().flatten().flat_map(|outcome| &outcome.payoffs).map(|(_, it)| it.abs());
        Self { players, decisions, largest_payoff: payoffs.fold(BigInt::unit(), BigInt::max), subgames }
    }

    pub fn entries(&self) -> usize {
        self.decisions.last().map_or(0, |(_, own)| own.end)
    }

    pub fn negligible_payoff(&self) -> BigInt {
        negligible().times(&self.largest_payoff)
    }

    pub fn payoffs(&self, profile: &[BigInt]) -> Vec<BigInt> {
        (0..self.players).map(|player| payoff(&self.subgames[0], player, profile)).collect()
    }

    /// What is zero if each decision sums to 1, and its entries that are played earn the same.
    pub fn residuals<R: Real>(&self, played: &[bool], profile: &[R]) -> Vec<R> {
        let mut residuals = Vec::new();
        for (player, own) in &self.decisions {
            residuals.push(profile[own.clone()].iter().cloned().sum::<R>() - R::unit());
            let has_decision = |outcome: &Outcome| outcome.entries.iter().any(|entry| own.contains(entry));
            let smallest = self.subgames.iter().rfind(|subgame| subgame.iter().any(has_decision));
            let earned = |entry: usize| -> R {
                let outcomes = smallest.into_iter().flatten().filter(|outcome| outcome.entries.contains(&entry));
                outcomes.map(|outcome| outcome.worth(*player, profile, Some(entry))).sum()
            };
            let earnings: Vec<R> = own.clone().filter(|&entry| played[entry]).map(earned).collect();
            residuals.extend(earnings.windows(2).map(|pair| pair[0].clone() - pair[1].clone()));
        }
        residuals
    }

    /// The most that any player gains, in any subgame, by any pure strategy.
    pub fn regret(&self, profile: &[BigInt]) -> BigInt {
        let mut regret = BigInt::zero();
        for player in 0..self.players {
            let mut deviations = vec![profile.to_vec()];
            for (_, own) in self.decisions.iter().filter(|(mover, _)| *mover == player) {
                let with = |mut profile: Vec<BigInt>, chosen: usize| {
                    own.clone().for_each(|entry| profile[entry] = BigInt::unit() * u8::from(entry == chosen));
                    profile
                };
                deviations = deviations.iter().flat_map(|it| own.clone().map(|at| with(it.clone(), at))).collect();
            }
            for subgame in &self.subgames {
                let best = deviations.iter().map(|other| payoff(subgame, player, other)).max().unwrap();
                regret = regret.max(best - payoff(subgame, player, profile));
            }
        }
        regret
    }

    pub fn is_equilibrium(&self, profile: &[BigInt]) -> bool {
        let sums_to_one = |own: &[BigInt]| (own.iter().sum::<BigInt>() - BigInt::unit()).abs() < negligible();
        self.decisions.iter().all(|(_, own)| sums_to_one(&profile[own.clone()]))
            && profile.iter().all(|it| *it > -negligible())
            && self.regret(profile) < self.negligible_payoff()
    }
}

fn payoff(outcomes: &[Outcome], player: usize, profile: &[BigInt]) -> BigInt {
    outcomes.iter().map(|outcome| outcome.worth(player, profile, None)).sum()
}
