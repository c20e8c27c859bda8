//! All subgame-perfect equilibria of a tree (docs/reference/proofs/subgame-perfect-equilibria.md).
//!
//! Every equilibrium of a subgame is part of one of the whole game. So the list is whole if, in each subgame, its
//! entries combine the nested subgames' equilibria in every way, and follow each way by every equilibrium of the stage.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::check_subgame_perfect;
use super::list::{ListFault, Weights, check_each, extremes, weights};
use crate::kernel::budget::Budget;
use crate::kernel::error::{Error, Result, require};
use crate::kernel::game::tree::{Stage, Subgames, Tree};
use crate::kernel::number::Number;
use crate::kernel::proof::tree::list;
use crate::kernel::proof::tree::perfect_list::{Claim, Evidence};

/// What it costs to keep one word of a payoff.
const COST_OF_PAYOFF: u64 = 80;

#[derive(Debug)]
pub struct Facts {
    pub tree: super::Facts,
    /// `None` if the proof says nothing about other equilibria.
    pub census: Option<Census>,
    /// By root, and then by entry of the list, what each player collects from there on.
    pub payoffs: HashMap<usize, Vec<Vec<Number>>>,
}

#[derive(Debug, Default)]
pub struct Census {
    /// By root, the first entry that has each of the subgame's equilibria.
    pub firsts: HashMap<usize, Vec<usize>>,
    /// A subgame with a continuum of equilibria.
    pub continuum: Option<usize>,
    /// One whose continuum has different payoffs, and follows a player's move. The list may then miss equilibria.
    pub gap: Option<usize>,
}

impl Facts {
    pub fn is_complete(&self) -> bool {
        self.census.as_ref().is_some_and(|census| census.gap.is_none())
    }
}

#[derive(Debug, thiserror::Error)]
enum PerfectFault {
    #[error("the list combines the equilibria of the subgames inside it in only {listed} of the possible ways")]
    Combination { listed: usize },
    #[error("the evidence has no complete list of its equilibria for the payoffs that follow in equilibrium {entry}")]
    NoList { entry: usize },
}

codes!(PerfectFault { Combination: "tree.perfect-list.combination", NoList: "tree.perfect-list.no-list" });

pub fn check(tree: &Tree, claim: &Claim, evidence: &Evidence, budget: &mut Budget) -> Result<Facts> {
    let facts = super::Facts::of(tree, budget)?;
    let subgames = Subgames::of(tree, &facts.sequences);
    let (mut payoffs, mut numbers) = (HashMap::<usize, Vec<Vec<Number>>>::new(), HashMap::new());
    check_each(tree, &facts.sequences, claim, budget, |entry, budget| {
        if let Some(earlier) = numbers.insert(&entry.strategies, numbers.len() + 1) {
            return Err(ListFault::Repeated { earlier }.into());
        }
        check_subgame_perfect(&subgames, &entry.payoffs, &entry.strategies, budget, |root, paid, budget| {
            payoffs.entry(root).or_default().push(paid.to_vec());
            budget.spend(paid.iter().map(Number::words).sum::<u64>() * COST_OF_PAYOFF)
        })
    })?;
    let census = evidence.stages.as_ref().map(|stages| {
        let lists = stages.iter().map(|stage| ((stage.node, &stage.given[..]), &stage.list)).collect();
        let (census, parts, checked) = Default::default();
        Counter { subgames: &subgames, claim, payoffs: &payoffs, lists, checked, census, parts }.count(budget)
    });
    Ok(Facts { census: census.transpose()?, tree: facts, payoffs })
}

struct Counter<'a> {
    subgames: &'a Subgames<'a>,
    claim: &'a Claim,
    payoffs: &'a HashMap<usize, Vec<Vec<Number>>>,
    lists: HashMap<(usize, &'a [Number]), &'a list::Evidence>,
    /// The current subgame's lists that have been checked. Checking one raises the budget, so it happens once.
    checked: HashMap<Vec<Number>, HashSet<Weights>>,
    census: Census,
    /// By root, and then by entry, the first entry that plays alike in that subgame.
    parts: HashMap<usize, Vec<usize>>,
}

impl Counter<'_> {
    fn count(mut self, budget: &mut Budget) -> Result<Census> {
        let tree = self.subgames.tree;
        let (mut follows_player, mut path) = (Vec::new(), Vec::new());
        for visit in tree.walk() {
            path.truncate(visit.depth);
            let by_player = visit.via.is_some_and(|step| tree.sets[step.set].mover().is_some());
            path.push(by_player || path.last() == Some(&true));
            follows_player.push(path[visit.depth]);
        }
        for root in self.subgames.roots().rev() {
            self.count_subgame(root, follows_player[root], budget).map_err(|error| {
                error.at(format_args!("in the subgame at {}", tree.describe(self.subgames.set_at(root))))
            })?;
        }
        match self.parts.get(&0).into_iter().flatten().enumerate().find(|&(entry, &first)| entry != first) {
            Some((entry, first)) => Err(of_entry(entry, ListFault::Repeated { earlier: first + 1 })),
            None => Ok(self.census),
        }
    }

    fn count_subgame(&mut self, root: usize, follows_player: bool, budget: &mut Budget) -> Result<()> {
        let (nested, entries) = (Vec::from_iter(self.subgames.nested(root)), self.claim.equilibria.len());
        let inner: Vec<Vec<usize>> = nested.iter().filter_map(|root| self.parts.remove(root)).collect();
        let mut groups = BTreeMap::<Vec<usize>, Vec<usize>>::new();
        (0..entries)
            .for_each(|entry| groups.entry(inner.iter().map(|it| it[entry]).collect()).or_default().push(entry));
        let ways = nested.iter().try_fold(1_usize, |ways, root| ways.checked_mul(self.census.firsts[root].len()));
        require!(ways == Some(groups.len()), PerfectFault::Combination { listed: groups.len() });

        let mut parts = vec![0; entries];
        self.checked.clear();
        for group in groups.values() {
            let given: Vec<Number> = nested.iter().flat_map(|root| self.payoffs[root][group[0]].clone()).collect();
            let stage = self.subgames.stage(root, &mut given.iter().cloned())?;
            let mut firsts = HashMap::new();
            for &entry in group {
                let played =
                    weights(&stage, self.subgames.sequences, &self.claim.equilibria[entry].strategies, budget)?;
                parts[entry] = *firsts.entry(played).or_insert(entry);
            }
            self.check_stage(root, &stage, &given, &firsts, budget)?;
            self.note_continuum(root, follows_player, &firsts);
        }
        self.census.firsts.insert(root, (0..entries).filter(|&entry| parts[entry] == entry).collect());
        self.parts.insert(root, parts);
        Ok(())
    }

    /// Sees that what the entries play, which is in equilibrium, is just the stage's extreme equilibria.
    fn check_stage(
        &mut self,
        root: usize,
        stage: &Stage,
        given: &[Number],
        played: &HashMap<Weights, usize>,
        budget: &mut Budget,
    ) -> Result<()> {
        let (extreme, stray) = if self.subgames.is_one_move(root) {
            let is_mixed = |weights: &Weights| weights[0].iter().any(|it| !it.is_zero() && *it != Number::ONE);
            let stray = played.iter().filter(|(weights, _)| is_mixed(weights)).map(|(_, entry)| entry).min();
            (best_actions(stage, played), stray)
        } else {
            if !self.checked.contains_key(given) {
                let list = self.lists.get(&(root + 1, given)).filter(|list| list.claim.complete);
                let entry = played.values().min().map_or(0, |entry| entry + 1);
                let found = extremes(stage, list.ok_or(PerfectFault::NoList { entry })?, budget)?;
                self.checked.insert(given.to_vec(), found);
            }
            let extremes = &self.checked[given];
            let stray = played.iter().filter(|(weights, _)| !extremes.contains(*weights)).map(|(_, entry)| entry).min();
            (extremes.len(), stray)
        };
        if let Some(&entry) = stray {
            return Err(of_entry(entry, ListFault::NotExtreme));
        }
        require!(played.len() == extreme, ListFault::Missing { extreme, listed: played.len() });
        Ok(())
    }

    /// Between two equilibria in which one player does the same lies a segment of others.
    fn note_continuum(&mut self, root: usize, follows_player: bool, played: &HashMap<Weights, usize>) {
        let (paid, mut seen) = (&self.payoffs[&root], HashMap::new());
        for (weights, &entry) in played {
            for other in weights.iter().enumerate().filter_map(|own| seen.insert(own, entry)) {
                self.census.continuum = Some(root);
                if follows_player && paid[other] != paid[entry] {
                    self.census.gap = Some(root);
                }
            }
        }
    }
}

fn of_entry(entry: usize, fault: ListFault) -> Error {
    Error::from(fault).at(format_args!("equilibrium {}", entry + 1))
}

/// How many actions of a lone move pay their player as much as one that is played, and so is best. Chance has one way.
fn best_actions(stage: &Stage, played: &HashMap<Weights, usize>) -> usize {
    let paid = |action: usize| stage.tree.payoff(stage.tree.nodes[action + 1], 0);
    let best = played.keys().find_map(|weights| weights[0].iter().position(Number::is_positive));
    best.map_or(1, |best| (0..stage.sequences.length(0)).filter(|&action| paid(action) == paid(best)).count())
}
