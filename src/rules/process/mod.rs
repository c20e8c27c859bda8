//! A Markov decision process, from its transitions and rewards.

mod entry;
mod float;

pub use entry::{Entry, Floats};

use super::definition::Rules;
use super::next::{Next, choose, end, pay, to};
use super::setup::{Setup, Unfolding};
use super::shape::Amount;
use super::unfold::unfold;
use crate::kernel::budget::{Budget, Dot};
use crate::kernel::error::{Result, invalid, require};
use crate::kernel::game::Game;
use crate::kernel::game::states::marks::ROUNDED_TO_PLACES;
use crate::kernel::game::states::{MAX_NODES, States};
use crate::kernel::limits::at_most;
use crate::kernel::number::Number;
use crate::request::rounding::PLACES;
use entry::SMALLEST_ROUNDED;

const TITLE: &str = "A decision process";

/// A decision process whose states and actions are numbered from 0, which are also their names.
///
/// Floats are taken as by [`Floats`], and the game's description says so. Every state is solved, reachable or not.
///
/// ```
/// use equiproof::rules::{Criterion, Outcome, Process, Unfolding};
///
/// let mut process = Process::new(2)?;
/// process.action(0, &1.into(), [Outcome::to(0, 1.0 - 0.9), Outcome::to(1, 0.9)])?;
/// process.action(1, &0.into(), [Outcome::ending(1).paying(2)])?;
/// let game = process.unfold(&Criterion::default().discount(0.5), &Unfolding::default())?;
/// assert_eq!(equiproof::solve(game)?.answer().value.unwrap().to_string(), "2");
/// # Ok::<(), equiproof::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Process {
    /// What follows each action of each state.
    actions: Vec<Vec<Next<u32>>>,
    start: Next<u32>,
    floats: Floats,
}

/// One thing that may follow an action.
#[derive(Debug, Clone)]
pub struct Outcome {
    next: Option<usize>,
    chance: Entry,
    reward: Entry,
}

/// What a [`Process`] is solved for. The default is the greatest total.
#[derive(Debug, Clone, Default)]
pub struct Criterion {
    discount: Option<Entry>,
    is_average: bool,
    horizon: Option<u64>,
    minimize: bool,
}

impl Outcome {
    /// With this chance, play goes to this state.
    pub fn to(state: usize, chance: impl Into<Entry>) -> Self {
        Self { next: Some(state), ..Self::ending(chance) }
    }

    /// With this chance, play ends.
    pub fn ending(chance: impl Into<Entry>) -> Self {
        Self { next: None, chance: chance.into(), reward: 0.into() }
    }

    /// It pays this, beside what its action does.
    #[must_use]
    pub fn paying(self, reward: impl Into<Entry>) -> Self {
        Self { reward: reward.into(), ..self }
    }
}

impl Criterion {
    /// The reward of step t, from 0, counts `discount`^t times. It is above 0, and at most 1.
    #[must_use]
    pub fn discount(self, discount: impl Into<Entry>) -> Self {
        Self { discount: Some(discount.into()), ..self }
    }

    /// Whether the payoff is the long-run mean of the rewards.
    #[must_use]
    pub fn average(self, is_average: bool) -> Self {
        Self { is_average, ..self }
    }

    /// Only so many steps count.
    #[must_use]
    pub fn horizon(self, steps: impl Into<Option<u64>>) -> Self {
        Self { horizon: steps.into(), ..self }
    }

    /// Whether the rewards are costs.
    #[must_use]
    pub fn minimize(self, minimize: bool) -> Self {
        Self { minimize, ..self }
    }
}

impl Process {
    /// So many states, which have no actions yet. Play starts in state 0.
    ///
    /// # Errors
    /// If there is none, or there are too many.
    pub fn new(states: usize) -> Result<Self> {
        require!(states > 0, invalid!("a decision process needs a state"));
        at_most(states, MAX_NODES, "states")?;
        Ok(Self { actions: vec![Vec::new(); states], start: to(0), floats: Floats::default() })
    }

    /// Gives a state its next action, which pays `reward` whatever the outcome.
    ///
    /// # Errors
    /// If a state is unknown, a reward is not finite, or the chances are no distribution. It names the action and the state.
    pub fn action(&mut self, state: usize, reward: &Entry, outcomes: impl IntoIterator<Item = Outcome>) -> Result<()> {
        let action = self.actions[self.known(state)? as usize].len();
        let next =
            self.step(reward, outcomes).map_err(|error| error.at(format_args!("action {action} in state {state}")))?;
        self.actions[state].push(next);
        Ok(())
    }

    /// Play starts in one of these states, each with its chance.
    ///
    /// # Errors
    /// If a state is unknown, or the chances are no distribution.
    pub fn start(&mut self, cases: impl IntoIterator<Item = (usize, Entry)>) -> Result<()> {
        let outcomes = cases.into_iter().map(|(state, chance)| Outcome::to(state, chance));
        self.start = self.step(&0.into(), outcomes).map_err(|error| error.at("the start"))?;
        Ok(())
    }

    /// The game on states.
    ///
    /// # Errors
    /// If a state has no action, the criterion makes no sense, or a limit is passed.
    pub fn unfold(mut self, criterion: &Criterion, options: &Unfolding) -> Result<Game> {
        if let Some(state) = self.actions.iter().position(Vec::is_empty) {
            return Err(invalid!("state {state} has no action"));
        }
        let setup = self.setup(criterion)?;
        unfold(&Posed { process: self, setup }, options)
    }

    fn known(&self, state: usize) -> Result<u32> {
        let last = self.actions.len() - 1;
        require!(state <= last, invalid!("there is no state {state}: the states are 0 to {last}"));
        Ok(state as u32)
    }

    /// Only the expected reward matters, so it is paid at once, and outcomes with the same next state are one.
    fn step(&mut self, reward: &Entry, outcomes: impl IntoIterator<Item = Outcome>) -> Result<Next<u32>> {
        let possible = outcomes.into_iter().filter(|outcome| !outcome.chance.is_zero());
        let (entries, rest): (Vec<_>, Vec<_>) = possible.map(|it| (it.chance, (it.next, it.reward))).unzip();
        let (mut expected, mut budget, mut cases) = (Dot::ZERO, Budget::unlimited(), Vec::with_capacity(rest.len()));
        let mut add = |floats: &mut Floats, chance: &Number, reward: &Entry| match reward.is_zero() {
            true => Ok(()),
            false => expected.add(chance, &floats.reward(reward).map_err(|error| error.at("the reward"))?, &mut budget),
        };
        for (chance, (next, reward)) in self.floats.chances(&entries)?.into_iter().zip(rest) {
            add(&mut self.floats, &chance, &reward)?;
            cases.push((next.map(|state| self.known(state)).transpose()?, chance));
        }
        add(&mut self.floats, &Number::ONE, reward)?;
        let (expected, next) = (expected.reduced(&mut budget)?, lottery(cases)?);
        if expected.is_zero() { Ok(next) } else { pay(Amount::of(expected), next).checked() }
    }

    fn setup(&mut self, criterion: &Criterion) -> Result<Setup> {
        let mut setup = Setup::new(1).title(TITLE).minimize(criterion.minimize).average(criterion.is_average);
        let mut parameters = Vec::new();
        if let Some(discount) = &criterion.discount {
            let discount = self.floats.reward(discount).map_err(|error| error.at("the discount"))?;
            let is_fit = discount.is_positive() && discount <= Number::ONE;
            require!(is_fit, invalid!("the discount {discount} must be above 0, and at most 1"));
            require!(!criterion.is_average, invalid!("`average` weighs all steps alike, so it takes no `discount`"));
            parameters.push(format!("discount {discount}"));
            if discount != Number::ONE {
                setup = setup.discount(Amount::of(discount));
            }
        }
        if self.floats.rounded_rows > 0 {
            setup.marks.push(ROUNDED_TO_PLACES);
        }
        let setup = criterion.horizon.into_iter().fold(setup, Setup::horizon);
        Ok(setup
            .parameters(parameters.join(", "))
            .description(self.account())
            .chance_rounded(self.floats.any_rounded()))
    }

    /// How the numbers were taken, for a derivation.
    fn account(&self) -> String {
        let mut text = String::from("States and actions are numbered from 0. Each action pays its expected reward.");
        if self.floats.has_simplified {
            text += " Floats within rounding error of a simple fraction were taken for it.";
        }
        if let rows @ 1.. = self.floats.rounded_rows {
            text += &format!(
                " In {rows} of the distributions, no simple fractions fit. There each chance from {SMALLEST_ROUNDED:e} on \
                 was rounded to {PLACES} places, and the largest then changed so that they sum to 1."
            );
        }
        if self.floats.has_long_reward {
            text += " A reward that is no simple fraction is the decimal that it prints as.";
        }
        text
    }
}

/// `None` ends play.
fn lottery(mut cases: Vec<(Option<u32>, Number)>) -> Result<Next<u32>> {
    cases.retain(|(_, chance)| !chance.is_zero());
    cases.sort_by_key(|&(next, _)| next);
    cases.dedup_by(|later, first| (later.0 == first.0).then(|| first.1 = &first.1 + &later.1).is_some());
    let (mut next, chances): (Vec<_>, Vec<_>) =
        cases.into_iter().map(|(next, chance)| (next.map_or_else(|| end(0), to), chance)).unzip();
    if next.len() == 1 { Ok(next.remove(0)) } else { Next::weighted(chances, Vec::new(), next) }
}

struct Posed {
    process: Process,
    setup: Setup,
}

impl Rules for Posed {
    type State = u32;

    fn setup(&self) -> Setup {
        self.setup.clone()
    }

    fn start(&self) -> Result<Next<u32>> {
        Ok(self.process.start.clone())
    }

    fn step(&self, &state: &u32) -> Result<Next<u32>> {
        Ok(choose(0, self.process.actions[state as usize].iter().cloned().enumerate()))
    }

    fn also(&self) -> Vec<u32> {
        (0..self.process.actions.len() as u32).collect()
    }
}

impl States {
    /// If this game comes from a [`Process`], how many states that has. Each number below it names one of them.
    pub fn numbered_states(&self) -> Option<usize> {
        if self.header.title != TITLE || self.header.players.len() != 1 {
            return None;
        }
        let states = || self.graph.nodes().filter(|&node| self.graph.is_state(node));
        let mut is_met = vec![false; states().count()];
        let mut is_new = |name: &str| Some(!std::mem::replace(is_met.get_mut(name.parse::<usize>().ok()?)?, true));
        states().all(|node| is_new(&self.graph.name(node)) == Some(true)).then_some(is_met.len())
    }
}
