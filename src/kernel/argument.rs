//! The one list of arguments. Each pairs a module of `proof` with the module of `check` that has the same path.

use std::fmt::Debug;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::budget::Budget;
use super::error::Result;
use super::game::{self, Game, Rules};
use super::{check, proof};

/// Hands the list to a macro that writes the same code for each argument.
///
/// An entry gives the argument's type, its name in a stored proof, its game, and its module. In `proof`, that module
/// defines `Claim` and `Evidence`; in `check`, `Facts` and the function `check`.
macro_rules! each_argument {
    ($write:ident) => {
        $write! {
            Raid ("hagar", game::hagar::Hagar, hagar),
            Split ("pirates", game::pirates::Pirates, pirates),
            BestCalls ("greater-than", game::greater_than::GreaterThan, greater_than::calls),
            FolkFraction ("greater-than-fraction", game::greater_than::GreaterThan, greater_than::fraction),
            Round ("greater-than-round", game::greater_than::GreaterThan, greater_than::round),
            OneLapOptimum ("one-lap", game::greater_than::OneLap, greater_than::one_lap),

            StatesAcyclic ("states-acyclic", game::states::States, states::acyclic),
            StatesValue ("states-value", game::states::States, states::value),
            StatesEquilibrium ("states-equilibrium", game::states::States, states::equilibrium),
            StatesResidue ("states-residue", game::states::States, states::residue),
            StatesBounded ("states-bounded", game::states::States, states::bounded),
            StatesAverage ("states-average", game::states::States, states::average),

            GrundyNumbers ("grundy", game::impartial::Impartial, impartial::grundy),
            OctalNumbers ("octal", game::impartial::Octal, impartial::octal),

            TableEquilibrium ("table", game::table::Table, table),
            AllEquilibria ("all-equilibria", game::table::Table, all_equilibria),
            TableEnclosed ("table-enclosed", game::table::Table, enclosed),
            TableList ("table-list", game::table::Table, table_list),
            TreeEnclosed ("tree-enclosed", game::tree::Tree, enclosed),

            AllPure ("pure", game::table::Table, pure),
            IteratedDominance ("dominance", game::table::Table, dominance),
            Maximin ("maximin", game::table::Table, maximin),
            BestCorrelated ("correlated", game::table::Table, correlated),
            BestCommitment ("commitment", game::table::Table, commitment),

            TreeEquilibrium ("tree", game::tree::Tree, tree),
            SequentialEquilibrium ("sequential", game::tree::Tree, tree::sequential),
            TreeEquilibria ("tree-equilibria", game::tree::Tree, tree::list),
            SubgamePerfectEquilibria ("subgame-perfect-equilibria", game::tree::Tree, tree::perfect_list),
            BayesianCommitment ("bayesian-commitment", game::tree::Tree, tree::commitment),

            Sustained ("repeated", game::repeated::Repeated, repeated),
            Piecewise ("parametric", game::parametric::Parametric, parametric),
        }
    };
}
pub(crate) use each_argument;

/// One way to prove a claim about one kind of game.
pub trait Argument: Sized + Debug {
    /// What a proof calls this argument.
    const NAME: &'static str;
    type Game: Rules + Into<Game> + Debug + Serialize + DeserializeOwned;
    type Claim: Debug + Serialize + DeserializeOwned;
    type Evidence: Debug + Serialize + DeserializeOwned;
    /// What the check works out on its way, for the answer and the derivation.
    type Facts: Debug;

    /// Accepts only a true claim. The game has been validated; the rest is untrusted.
    fn check(
        game: &Self::Game,
        claim: &Self::Claim,
        evidence: &Self::Evidence,
        budget: &mut Budget,
    ) -> Result<Self::Facts>;
}

macro_rules! arguments {
    ($($argument:ident ($name:literal, $game:ty, $($module:ident)::+),)*) => {$(
        #[derive(Debug)]
        pub struct $argument;

        impl Argument for $argument {
            const NAME: &'static str = $name;
            type Game = $game;
            type Claim = proof::$($module)::+::Claim;
            type Evidence = proof::$($module)::+::Evidence;
            type Facts = check::$($module)::+::Facts;

            fn check(
                game: &$game,
                claim: &Self::Claim,
                evidence: &Self::Evidence,
                budget: &mut Budget,
            ) -> Result<Self::Facts> {
                check::$($module)::+::check(game, claim, evidence, budget)
            }
        }
    )*};
}
each_argument!(arguments);
