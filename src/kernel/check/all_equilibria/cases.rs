//! The tree of cases, in which every extreme equilibrium must end at an entry of the list.

use std::fmt;
use std::ops::{Index, IndexMut};

use super::vector::Payoffs;
use crate::kernel::budget::Budget;
use crate::kernel::error::{Result, require};
use crate::kernel::proof::all_equilibria::{Sign, Step, Vector};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Measure {
    /// The probability of a strategy.
    Chance,
    /// How much less a strategy earns than a best reply.
    Regret,
}

/// A number that is never negative. Players and strategies count from 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Quantity {
    pub measure: Measure,
    pub player: usize,
    pub strategy: usize,
}

/// What is known of each quantity, by measure, player and strategy.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Case([[Vec<Sign>; 2]; 2]);

#[derive(Debug, thiserror::Error)]
enum CaseFault {
    #[error("the steps end while a case is still open")]
    Unfinished,
    #[error("every case is closed already")]
    Finished,
    #[error("there is no player {0}")]
    Player(u8),
    #[error("player {player} has no strategy {strategy}")]
    Strategy { player: u8, strategy: usize },
    #[error("there is no equilibrium {0} in the list")]
    Equilibrium(usize),
    #[error("{0} is not open, so it cannot be split on")]
    NotOpen(Quantity),
    #[error("{0} would have to be marked zero")]
    NotZero(Quantity),
    #[error("{0} would have to be marked positive")]
    NotPositive(Quantity),
    #[error("the shift loses against strategy {0} of the other player, which may be in use")]
    Loss(usize),
    #[error("the shift is not sure to gain anything")]
    NoGain,
    #[error("the line has no direction")]
    NoDirection,
    #[error("the line favours one of the other player's strategies {0} and {1}, and both may be best replies")]
    Tilted(usize, usize),
    #[error("equilibria exchange their strategies only in a constant-sum table")]
    NotConstantSum,
    #[error("nothing that is marked positive rules out an exchange with equilibrium {0}")]
    NoClash(usize),
}

codes!(CaseFault {
    Unfinished: "all-equilibria.cases.unfinished",
    Finished: "all-equilibria.cases.finished",
    Player: "all-equilibria.cases.player",
    Strategy: "all-equilibria.cases.strategy",
    Equilibrium: "all-equilibria.cases.equilibrium",
    NotOpen: "all-equilibria.cases.not-open",
    NotZero: "all-equilibria.cases.not-zero",
    NotPositive: "all-equilibria.cases.not-positive",
    Loss: "all-equilibria.cases.loss",
    NoGain: "all-equilibria.cases.no-gain",
    NoDirection: "all-equilibria.cases.no-direction",
    Tilted: "all-equilibria.cases.tilted",
    NotConstantSum: "all-equilibria.cases.not-constant-sum",
    NoClash: "all-equilibria.cases.no-clash"
});

impl Quantity {
    pub fn all(payoffs: &[Payoffs; 2]) -> impl Iterator<Item = Self> {
        let strategies = (0..2).flat_map(|player| (0..payoffs[player].count).map(move |strategy| (player, strategy)));
        strategies.flat_map(|(player, strategy)| [Self::chance(player, strategy), Self::regret(player, strategy)])
    }

    pub fn chance(player: usize, strategy: usize) -> Self {
        Self { measure: Measure::Chance, player, strategy }
    }

    pub fn regret(player: usize, strategy: usize) -> Self {
        Self { measure: Measure::Regret, player, strategy }
    }

    /// The complementary quantity, of the same strategy. In an equilibrium, one of the two is zero.
    pub fn partner(self) -> Self {
        match self.measure {
            Measure::Chance => Self::regret(self.player, self.strategy),
            Measure::Regret => Self::chance(self.player, self.strategy),
        }
    }
}

impl fmt::Display for Quantity {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let measure = if self.measure == Measure::Chance { "chance" } else { "regret" };
        write!(out, "the {measure} of strategy {} of player {}", self.strategy + 1, self.player + 1)
    }
}

impl Case {
    pub fn open(payoffs: &[Payoffs; 2]) -> Self {
        let signs = payoffs.each_ref().map(|own| vec![Sign::Open; own.count]);
        Self([signs.clone(), signs])
    }

    pub fn chances(&self, player: usize) -> &[Sign] {
        &self.0[Measure::Chance as usize][player]
    }

    pub fn regrets(&self, player: usize) -> &[Sign] {
        &self.0[Measure::Regret as usize][player]
    }
}

impl Index<Quantity> for Case {
    type Output = Sign;

    fn index(&self, quantity: Quantity) -> &Sign {
        &self.0[quantity.measure as usize][quantity.player][quantity.strategy]
    }
}

impl IndexMut<Quantity> for Case {
    fn index_mut(&mut self, quantity: Quantity) -> &mut Sign {
        &mut self.0[quantity.measure as usize][quantity.player][quantity.strategy]
    }
}

/// Walks the tree. `listed` has the signs of each equilibrium in the list.
pub fn check(
    steps: &[Step],
    payoffs: &[Payoffs; 2],
    constant_sum: bool,
    listed: &[Case],
    budget: &mut Budget,
) -> Result<()> {
    let mut walk =
        Walk { payoffs, constant_sum, listed, case: Case::open(payoffs), splits: Vec::new(), finished: false };
    for (number, step) in (1_usize..).zip(steps) {
        walk.take(step, budget).map_err(|error| error.at(format_args!("step {number} of the cases")))?;
    }
    require!(walk.finished, CaseFault::Unfinished);
    Ok(())
}

struct Walk<'a> {
    payoffs: &'a [Payoffs; 2],
    constant_sum: bool,
    listed: &'a [Case],
    case: Case,
    /// The splits that lead to the case, each with the mark that its quantity's partner had before.
    splits: Vec<(Quantity, Sign)>,
    finished: bool,
}

/// The index of a player, and that of the other one.
fn players(player: u8) -> Result<(usize, usize)> {
    match player {
        1 => Ok((0, 1)),
        2 => Ok((1, 0)),
        _ => Err(CaseFault::Player(player).into()),
    }
}

impl Walk<'_> {
    fn take(&mut self, step: &Step, budget: &mut Budget) -> Result<()> {
        require!(!self.finished, CaseFault::Finished);
        match *step {
            Step::Chance(player, strategy) => return self.split(Measure::Chance, player, strategy),
            Step::Regret(player, strategy) => return self.split(Measure::Regret, player, strategy),
            Step::Shift(player, ref vector) => self.check_shift(players(player)?, vector, budget)?,
            Step::Line(player, ref vector) => self.check_line(players(player)?, vector, budget)?,
            Step::Listed(number) => self.check_listed(number)?,
            Step::Exchange(number) => self.check_exchange(number)?,
        }
        self.close();
        Ok(())
    }

    fn split(&mut self, measure: Measure, player: u8, strategy: usize) -> Result<()> {
        let (own, _) = players(player)?;
        require!((1..=self.payoffs[own].count).contains(&strategy), CaseFault::Strategy { player, strategy });
        let quantity = Quantity { measure, player: own, strategy: strategy - 1 };
        require!(self.case[quantity] == Sign::Open, CaseFault::NotOpen(quantity));
        self.splits.push((quantity, self.case[quantity.partner()]));
        self.case[quantity] = Sign::Zero;
        Ok(())
    }

    /// Undoes the splits whose second half is done, and enters the next second half.
    fn close(&mut self) {
        while let Some(&(quantity, partner_before)) = self.splits.last() {
            if self.case[quantity] == Sign::Zero {
                (self.case[quantity], self.case[quantity.partner()]) = (Sign::Positive, Sign::Zero);
                return;
            }
            (self.case[quantity], self.case[quantity.partner()]) = (Sign::Open, partner_before);
            self.splits.pop();
        }
        self.finished = true;
    }

    fn check_shift(&self, (player, other): (usize, usize), vector: &Vector, budget: &mut Budget) -> Result<()> {
        let terms = vector.terms(self.payoffs[player].count, budget)?;
        let (mut gains_surely, mut gains_everywhere) = (false, true);
        for (strategy, weight) in &terms {
            let regret = Quantity::regret(player, *strategy);
            require!(weight.is_positive() || self.case[regret] == Sign::Zero, CaseFault::NotZero(regret));
            gains_surely |= self.case[regret] == Sign::Positive;
        }
        for (against, &chance) in self.case.chances(other).iter().enumerate().filter(|(_, sign)| **sign != Sign::Zero) {
            let gain = self.payoffs[player].gain_sign(&terms, against, budget)?;
            require!(gain.is_ge(), CaseFault::Loss(against + 1));
            gains_surely |= gain.is_gt() && chance == Sign::Positive;
            gains_everywhere &= gain.is_gt();
        }
        require!(gains_surely || gains_everywhere, CaseFault::NoGain);
        Ok(())
    }

    fn check_line(&self, (player, other): (usize, usize), vector: &Vector, budget: &mut Budget) -> Result<()> {
        let terms = vector.terms(self.payoffs[player].count, budget)?;
        require!(!terms.is_empty(), CaseFault::NoDirection);
        for &(strategy, _) in &terms {
            let chance = Quantity::chance(player, strategy);
            require!(self.case[chance] == Sign::Positive, CaseFault::NotPositive(chance));
        }
        let mut first = None;
        for (reply, _) in self.case.regrets(other).iter().enumerate().filter(|(_, sign)| **sign != Sign::Positive) {
            let drift = self.payoffs[other].drift(reply, &terms, budget)?;
            let (first_reply, first_drift) = first.get_or_insert_with(|| (reply, drift.clone()));
            require!(drift == *first_drift, CaseFault::Tilted(*first_reply + 1, reply + 1));
        }
        Ok(())
    }

    fn entry(&self, number: usize) -> Result<&Case> {
        Ok(self.listed.get(number.wrapping_sub(1)).ok_or(CaseFault::Equilibrium(number))?)
    }

    fn check_exchange(&self, number: usize) -> Result<()> {
        require!(self.constant_sum, CaseFault::NotConstantSum);
        let signs = self.entry(number)?;
        let clashes = |it: Quantity| self.case[it] == Sign::Positive && signs[it.partner()] == Sign::Positive;
        require!(Quantity::all(self.payoffs).any(clashes), CaseFault::NoClash(number));
        Ok(())
    }

    fn check_listed(&self, number: usize) -> Result<()> {
        let signs = self.entry(number)?;
        for quantity in Quantity::all(self.payoffs).filter(|&quantity| signs[quantity] == Sign::Zero) {
            require!(self.case[quantity] == Sign::Zero, CaseFault::NotZero(quantity));
        }
        Ok(())
    }
}
