//! The strategy space of a table or a tree: for each player, a product of simplices, with their names.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::OnceLock;

use super::regrets::{Standing, in_table, in_tree};
use crate::kernel::argument::{TableEquilibrium, TreeEquilibrium};
use crate::kernel::error::{Error, Result, quote};
use crate::kernel::game::table::Table;
use crate::kernel::game::tree::{Sequences, Tree};
use crate::kernel::game::{Game, Rules};
use crate::kernel::number::Number;
use crate::kernel::proof::{Document, NoEvidence, table, tree};
use crate::kernel::verified::{Verified, check};
use crate::solve::solve;

#[derive(Debug)]
pub struct StrategySpace<'a> {
    pub game: TableOrTree<'a>,
    /// The probabilities in each player's strategy.
    pub lengths: Vec<usize>,
    /// Each player's mixes, each after the one that leads to it.
    pub mixes: Vec<Vec<Mix>>,
    solution: OnceLock<Option<Vec<Vec<Number>>>>,
}

#[derive(Debug)]
pub enum TableOrTree<'a> {
    Table(Cow<'a, Table>),
    Tree(&'a Tree, Sequences),
}

/// Probabilities that sum to 1: a player's whole strategy in a table, or that at one information set.
#[derive(Debug)]
pub struct Mix {
    pub entries: Range<usize>,
    /// The player's own sequence on the way here: 0, or one more than the entry of her last move.
    pub parent: usize,
    pub set: usize,
}

impl Game {
    /// The game to give an [`Auditor`](super::Auditor): the tree of a game on states, and for claims `over_plans` a
    /// tree's strategic form.
    ///
    /// # Errors
    /// If a game on states has no tree, or the result is past a limit.
    pub fn to_audit(&self, over_plans: bool) -> Result<Cow<'_, Self>> {
        let game = match self {
            Self::States(states) => Cow::Owned(states.tree_for("claims are audited for tables and trees")?.into()),
            game => Cow::Borrowed(game),
        };
        match &*game {
            Self::Tree(tree) if over_plans => Ok(Cow::Owned(tree.strategic_form()?.into())),
            _ => Ok(game),
        }
    }
}

impl<'a> StrategySpace<'a> {
    pub fn of(game: &'a Game) -> Result<Self> {
        game.validate()?;
        match game {
            Game::Table(table) => Ok(Self::of_table(Cow::Borrowed(table))),
            Game::Tree(tree) => {
                let sequences = Sequences::of(tree)?;
                let mix = |(set, _)| Mix { entries: sequences.entries(set), parent: sequences.parent(set), set };
                let mixes = (0..tree.players.len()).map(|player| tree.sets_of(player).map(mix).collect()).collect();
                Ok(Self::new(TableOrTree::Tree(tree, sequences), mixes))
            }
            other => {
                Err(Error::Unsupported(format!("claims are audited for tables and trees, not {}", other.name()).into()))
            }
        }
    }

    pub fn of_table(table: Cow<'a, Table>) -> Self {
        let mixes = table.shape.iter().map(|&count| vec![Mix { entries: 0..count, parent: 0, set: 0 }]).collect();
        Self::new(TableOrTree::Table(table), mixes)
    }

    fn new(game: TableOrTree<'a>, mixes: Vec<Vec<Mix>>) -> Self {
        let lengths = mixes.iter().map(|own| own.last().map_or(0, |last| last.entries.end)).collect();
        Self { game, lengths, mixes, solution: OnceLock::new() }
    }

    pub fn tree(&self) -> Option<&'a Tree> {
        if let TableOrTree::Tree(tree, _) = self.game { Some(tree) } else { None }
    }

    /// One for each player, empty if she has none.
    pub fn player_labels(&self) -> Vec<&str> {
        let names = match &self.game {
            TableOrTree::Table(table) => &table.players,
            TableOrTree::Tree(tree, _) => &tree.players,
        };
        (0..self.lengths.len()).map(|player| names.get(player).map_or("", String::as_str)).collect()
    }

    /// One for each of the player's mixes.
    pub fn set_labels(&self, player: usize) -> Vec<String> {
        self.mixes[player]
            .iter()
            .map(|mix| self.tree().map(|tree| tree.set_name(mix.set)).unwrap_or_default())
            .collect()
    }

    /// One for each probability of each player, as in an answer's `labels`.
    pub fn entry_labels(&self) -> Vec<Vec<String>> {
        let blank = || self.lengths.iter().map(|&length| vec![String::new(); length]).collect();
        match &self.game {
            TableOrTree::Table(table) => table.answer_labels().unwrap_or_else(blank),
            TableOrTree::Tree(tree, _) => tree.labels(),
        }
    }

    /// One for each action of a mix, empty if it has none.
    pub fn action_labels(&self, player: usize, mix: &Mix) -> Vec<&str> {
        match &self.game {
            TableOrTree::Table(table) => {
                mix.entries.clone().map(|it| table.label(player, it).unwrap_or_default()).collect()
            }
            TableOrTree::Tree(tree, _) => tree.sets[mix.set].actions.iter().map(String::as_str).collect(),
        }
    }

    pub fn has_labels(&self, player: usize) -> bool {
        match &self.game {
            TableOrTree::Table(table) => table.label(player, 0).is_some(),
            TableOrTree::Tree(tree, _) => tree.sets_of(player).all(|(_, set)| !set.actions[0].is_empty()),
        }
    }

    /// The game's name for the player, if it has a letter and is unique.
    pub fn player_name(&self, player: usize) -> String {
        let names = self.player_labels();
        let is_telling = |name: &&&str| {
            name.contains(char::is_alphabetic) && names.iter().filter(|other| other == name).count() == 1
        };
        names.get(player).filter(is_telling).map_or_else(|| format!("Player {}", player + 1), |name| name.trim().into())
    }

    /// "the probabilities of player 2", and in a tree at which information set.
    pub fn describe(&self, player: usize, mix: &Mix) -> String {
        let place = match self.game {
            TableOrTree::Table(_) => String::new(),
            TableOrTree::Tree(tree, _) => format!(" at information set {}", quote(&tree.set_name(mix.set))),
        };
        format!("the probabilities of player {}{place}", player + 1)
    }

    /// The profile has the right lengths. Regrets mean something only if it is normalised, too.
    pub fn standings(&self, profile: &[Vec<Number>]) -> Result<Vec<Standing>> {
        match &self.game {
            TableOrTree::Table(table) => in_table(table, profile),
            TableOrTree::Tree(tree, sequences) => in_tree(tree, sequences, profile),
        }
    }

    pub fn prove(&self, strategies: Vec<Vec<Number>>, payoffs: Vec<Number>) -> Result<Verified> {
        check(&match &self.game {
            TableOrTree::Table(table) => {
                let claim = table::Claim { strategies, payoffs };
                Document::<TableEquilibrium>::new(Table::clone(table), claim, NoEvidence {}).into()
            }
            TableOrTree::Tree(tree, _) => {
                let claim = tree::Claim { payoffs, strategies, subgame_perfect: false };
                Document::<TreeEquilibrium>::new(Tree::clone(tree), claim, NoEvidence {}).into()
            }
        })
    }

    /// Our own optimal strategies, if this is a constant-sum table. It is solved at most once.
    pub fn solution(&self) -> Option<&[Vec<Number>]> {
        let solved = || match &self.game {
            TableOrTree::Table(table) if table.is_constant_sum() => {
                solve(Table::clone(table)).ok()?.exact_answer().strategies
            }
            _ => None,
        };
        self.solution.get_or_init(solved).as_deref()
    }
}
