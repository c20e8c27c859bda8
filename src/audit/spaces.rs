//! The two ways to give a profile of a tree: by information set, or over the plans of its reduced strategic form.

use std::borrow::Cow;
use std::sync::OnceLock;

use super::space::{Mix, StrategySpace};
use crate::kernel::error::{Error, Result, invalid, require};
use crate::kernel::game::Game;

#[derive(Debug)]
pub struct Spaces<'a> {
    pub own: StrategySpace<'a>,
    /// What OpenSpiel calls each of `own`'s mixes, or else empty.
    pub states: Vec<Vec<InformationState>>,
    /// How many plans each player has, if those are not just her actions.
    plan_counts: Option<Vec<usize>>,
    plans: OnceLock<Result<StrategySpace<'static>>>,
}

/// What OpenSpiel calls an information set, or a player's one choice in a table, and the actions there.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct InformationState {
    /// The keys under which a policy may list it. Several sets may share one, and are then played alike.
    pub keys: Vec<String>,
    /// The id of each action, in the game's order.
    pub ids: Vec<u64>,
}

/// What the probabilities of a claim stand for, as far as their count tells.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Over {
    /// A table's strategies, or the actions at a tree's information sets.
    Own,
    Plans,
    Either,
}

impl<'a> Spaces<'a> {
    pub fn of(game: &'a Game) -> Result<Self> {
        let own = StrategySpace::of(game)?;
        let counts = || own.mixes.iter().zip(&own.lengths).map(|(mixes, &length)| count_plans(mixes, length)).collect();
        let plan_counts = own.mixes.iter().any(|mixes| mixes.len() != 1).then(counts);
        Ok(Self { own, states: Vec::new(), plan_counts, plans: OnceLock::new() })
    }

    /// The reduced strategic form, which is worked out at most once. A table is its own.
    pub fn plans(&self) -> Result<&StrategySpace<'a>> {
        let Some(tree) = self.own.tree().filter(|_| self.plan_counts.is_some()) else { return Ok(&self.own) };
        let space = || Ok(StrategySpace::of_table(Cow::Owned(tree.strategic_form()?)));
        self.plans.get_or_init(space).as_ref().map_err(Clone::clone)
    }

    pub fn players(&self) -> usize {
        self.own.lengths.len()
    }

    /// The space in which to look up a claim's names.
    pub fn space(&self, over: Over) -> Result<&StrategySpace<'a>> {
        if over == Over::Plans { self.plans() } else { Ok(&self.own) }
    }

    fn fit(&self, fits: impl Fn(&[usize]) -> bool) -> Option<Over> {
        match (fits(&self.own.lengths), self.plan_counts.as_deref().is_some_and(fits)) {
            (true, true) => Some(Over::Either),
            (true, false) => Some(Over::Own),
            (false, plans) => plans.then_some(Over::Plans),
        }
    }

    pub fn total_fits(&self, found: usize) -> Option<Over> {
        self.fit(|lengths| total(lengths) == found)
    }

    /// For the probabilities of all players in one list.
    pub fn fit_total(&self, found: usize) -> Result<Over> {
        let needs = |lengths: &[usize]| {
            format!("{} = {}", lengths.iter().map(ToString::to_string).collect::<Vec<_>>().join(" + "), total(lengths))
        };
        self.total_fits(found).ok_or_else(|| {
            let (own, or) = (needs(&self.own.lengths), self.or_plans(needs));
            invalid!("the game needs {own} probabilities{or}, and it has {found}")
        })
    }

    /// For a list for each player.
    pub fn fit_lists(&self, found: &[usize]) -> Result<Over> {
        self.require_players(found.len())?;
        (0..).zip(found).try_for_each(|(player, &length)| self.require_length(player, length))?;
        self.fit(|lengths| lengths == found).ok_or_else(mixed_forms)
    }

    pub fn require_players(&self, found: usize) -> Result<()> {
        let players = self.players();
        require!(found == players, invalid!("the game needs strategies for {players} players, and it has {found}"));
        Ok(())
    }

    pub fn require_length(&self, player: usize, found: usize) -> Result<()> {
        self.fit(|lengths| lengths[player] == found).map(drop).ok_or_else(|| {
            let (own, or) = (self.own.lengths[player], self.or_plans(|counts| counts[player].to_string()));
            invalid!("player {} needs {own} probabilities{or}, and has {found}", player + 1)
        })
    }

    fn or_plans(&self, needs: impl Fn(&[usize]) -> String) -> String {
        let counts = self.plan_counts.as_deref().filter(|counts| total(counts) < usize::MAX);
        counts.map_or_else(String::new, |counts| format!(" (or {} in the reduced strategic form)", needs(counts)))
    }
}

pub fn mixed_forms() -> Error {
    invalid!("it gives one player's strategy by information set, and another's over plans")
}

fn total(lengths: &[usize]) -> usize {
    lengths.iter().fold(0, |sum, &length| sum.saturating_add(length))
}

/// The ways to go on after a sequence are a product over the information sets that follow it.
fn count_plans(mixes: &[Mix], length: usize) -> usize {
    let mut ways = vec![1_usize; length + 1];
    for mix in mixes.iter().rev() {
        ways[mix.parent] = ways[mix.parent].saturating_mul(total(&ways[1..][mix.entries.clone()]));
    }
    ways[0]
}
