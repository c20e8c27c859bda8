//! A table or a tree, seen as what both are to an audit: lists of probabilities, and the kernel's regrets.

use std::ops::Range;
use std::sync::OnceLock;

use super::Switch;
use crate::kernel::argument::TableEquilibrium;
use crate::kernel::argument::TreeEquilibrium;
use crate::kernel::budget::Budget;
use crate::kernel::check::table::earnings;
use crate::kernel::check::tree::Reply;
use crate::kernel::error::{Error, Result, quote};
use crate::kernel::game::table::Table;
use crate::kernel::game::tree::{Move, Sequences, Tree};
use crate::kernel::game::{Game, Rules};
use crate::kernel::number::Number;
use crate::kernel::proof::table::{self};
use crate::kernel::proof::tree::{self};
use crate::kernel::proof::{Document, NoEvidence};
use crate::kernel::verified::{Verified, check};
use crate::solve::solve;

#[derive(Debug)]
pub struct Arena<'a> {
    pub form: Form<'a>,
    /// The probabilities in each player's strategy.
    pub lengths: Vec<usize>,
    /// Each player's mixes, each after the one that leads to it.
    pub mixes: Vec<Vec<Mix>>,
    solution: OnceLock<Option<Vec<Vec<Number>>>>,
}

#[derive(Debug)]
pub enum Form<'a> {
    Table(&'a Table),
    Tree(&'a Tree, Sequences),
}

/// Probabilities that sum to 1: a player's whole strategy in a table, or that at one information set.
#[derive(Debug)]
pub struct Mix {
    pub entries: Range<usize>,
    /// The player's own sequence on the way here: 0, or one more than the entry of her last move.
    pub parent: usize,
    set: usize,
}

/// How one player fares in a profile.
pub struct Standing {
    pub payoff: Number,
    pub regret: Number,
    pub deviation: Vec<Switch>,
}

impl<'a> Arena<'a> {
    pub fn of(game: &'a Game) -> Result<Self> {
        game.validate()?;
        let (form, mixes): (_, Vec<Vec<Mix>>) = match game {
            Game::Table(table) => {
                let whole = |&count: &usize| vec![Mix { entries: 0..count, parent: 0, set: 0 }];
                (Form::Table(table), table.shape.iter().map(whole).collect())
            }
            Game::Tree(tree) => {
                let sequences = Sequences::of(tree)?;
                let mix = |(set, _)| Mix { entries: sequences.entries(set), parent: sequences.parent(set), set };
                let mixes = (0..tree.players.len()).map(|player| tree.sets_of(player).map(mix).collect()).collect();
                (Form::Tree(tree, sequences), mixes)
            }
            other => {
                return Err(Error::Unsupported(format!(
                    "claims are audited for tables and trees, not {}",
                    other.name()
                )));
            }
        };
        let lengths = mixes.iter().map(|own| own.last().map_or(0, |last| last.entries.end)).collect();
        Ok(Self { form, lengths, mixes, solution: OnceLock::new() })
    }

    /// The game's name for the player, if that tells her from the others.
    pub fn player_name(&self, player: usize) -> String {
        let names = match self.form {
            Form::Table(table) => &table.players,
            Form::Tree(tree, _) => &tree.players,
        };
        let is_telling = |name: &&String| {
            name.contains(char::is_alphabetic) && names.iter().filter(|other| other == name).count() == 1
        };
        names.get(player).filter(is_telling).map_or_else(|| format!("Player {}", player + 1), |name| name.trim().into())
    }

    /// "the probabilities of player 2", and in a tree at which information set.
    pub fn describe(&self, player: usize, mix: &Mix) -> String {
        let place = match self.form {
            Form::Table(_) => String::new(),
            Form::Tree(tree, _) => format!(" at information set {}", quote(&tree.set_name(mix.set))),
        };
        format!("the probabilities of player {}{place}", player + 1)
    }

    /// The profile has the right lengths. Regrets mean something only if it is settled, too.
    pub fn standings(&self, profile: &[Vec<Number>]) -> Result<Vec<Standing>> {
        let mut budget = Budget::default();
        budget.allow_for(profile.iter().flatten());
        match &self.form {
            Form::Table(table) => in_table(table, profile, &mut budget),
            Form::Tree(tree, sequences) => {
                budget.allow_for(tree.outcomes.iter().flatten());
                (0..profile.len()).map(|player| in_tree(tree, sequences, profile, player, &mut budget)).collect()
            }
        }
    }

    pub fn has_proofs(&self) -> bool {
        self.lengths.len() == 2 || matches!(self.form, Form::Tree(..))
    }

    pub fn prove(&self, strategies: Vec<Vec<Number>>, payoffs: Vec<Number>) -> Result<Verified> {
        check(&match self.form {
            Form::Table(table) => {
                let claim = table::Claim { strategies, payoffs };
                Document::<TableEquilibrium>::new(table.clone(), claim, NoEvidence {}).into()
            }
            Form::Tree(tree, _) => {
                let claim = tree::Claim { payoffs, strategies, subgame_perfect: false };
                Document::<TreeEquilibrium>::new(tree.clone(), claim, NoEvidence {}).into()
            }
        })
    }

    /// Our own optimal strategies, if this is a constant-sum table. It is solved at most once.
    pub fn solution(&self) -> Option<&[Vec<Number>]> {
        let solved = || match self.form {
            Form::Table(table) if table.is_constant_sum() => solve(table.clone()).ok()?.exact_answer().strategies,
            _ => None,
        };
        self.solution.get_or_init(solved).as_deref()
    }
}

fn in_table(table: &Table, profile: &[Vec<Number>], budget: &mut Budget) -> Result<Vec<Standing>> {
    budget.allow_for(table.payoffs.iter().flatten());
    let standing = |(player, own): (usize, crate::kernel::check::table::Earnings)| {
        let action = table.label(player, own.best).map_or_else(|| (own.best + 1).to_string(), Into::into);
        let switch = own.regret.is_positive().then_some(Switch { index: own.best, action, information_set: None });
        Standing { deviation: switch.into_iter().collect(), payoff: own.payoff, regret: own.regret }
    };
    Ok(earnings(table, profile, budget)?.into_iter().enumerate().map(standing).collect())
}

fn in_tree(
    tree: &Tree,
    sequences: &Sequences,
    profile: &[Vec<Number>],
    player: usize,
    budget: &mut Budget,
) -> Result<Standing> {
    let Reply { payoff, best, changes, .. } = Reply::to(tree, sequences, profile, player, budget)?;
    let regret = budget.sub(&best, &payoff)?;
    let switch = |Move { set, action }| Switch {
        index: sequences.entries(set).start + action,
        action: tree.sets[set].action_name(action),
        information_set: Some(tree.set_name(set)),
    };
    let deviation = changes.into_iter().filter(|_| regret.is_positive()).map(switch).collect();
    Ok(Standing { payoff, regret, deviation })
}
