//! A sequential equilibrium (Kreps and Wilson, 1982): beliefs that trembles give, and a best response at every
//! information set (docs/reference/proofs/sequential.md).

use std::collections::HashMap;

use super::reply::{expectation, position_of_largest};
use super::{check_profile, check_subgame_perfect};
use crate::kernel::budget::Budget;
use crate::kernel::check::distribution::check_length;
use crate::kernel::error::{Result, quote, require};
use crate::kernel::game::tree::{Sequences, Stage, Subgames, Tree};
use crate::kernel::number::Number;
use crate::kernel::proof::tree::sequential::{Claim, Evidence, Tremble};

/// What it costs to keep one word of a payoff.
const COST_OF_PAYOFF: u64 = 80;

#[derive(Debug)]
pub struct Facts {
    pub tree: super::Facts,
    /// By information set, for those of players in subgames that are more than one move.
    pub standings: HashMap<usize, Standing>,
}

/// The beliefs at an information set, and the expected payoffs under them.
#[derive(Debug)]
pub struct Standing {
    /// How likely each node is, from the root of the smallest subgame around it.
    pub reaches: Vec<Reach>,
    pub beliefs: Vec<Number>,
    /// What the player expects from each action on, under those beliefs.
    pub worths: Vec<Number>,
}

/// The leading term of a probability as the trembles vanish.
#[derive(Debug, Clone)]
pub struct Reach {
    pub factor: Number,
    /// How many of chance's moves on the way have probability 0, and then the power of ε. The lowest is the likeliest.
    pub order: (u32, u64),
}

#[derive(Debug, thiserror::Error)]
enum SequentialFault {
    #[error(
        "{action} at {set} has probability {probability}, which is not the limit of {factor} × ε^{order} from above"
    )]
    Tremble { action: String, set: String, probability: Number, factor: Number, order: u32 },
    #[error("the trembles give node {node} of {set} a belief of {belief}, not the claimed {claimed}")]
    Belief { node: usize, set: String, belief: Number, claimed: Number },
    #[error("under the beliefs at {set}, {played} is played and gives {worth}, but {action} would give {better}")]
    BetterAction { set: String, played: String, worth: Number, action: String, better: Number },
}

codes!(SequentialFault {
    Tremble: "tree.sequential.tremble",
    Belief: "tree.sequential.belief",
    BetterAction: "tree.sequential.better-action"
});

pub fn check(tree: &Tree, claim: &Claim, evidence: &Evidence, budget: &mut Budget) -> Result<Facts> {
    let facts = super::Facts::of(tree, budget)?;
    let sequences = &facts.sequences;
    check_profile(tree, sequences, &claim.payoffs, &claim.strategies, budget)?;
    check_trembles(tree, sequences, &claim.strategies, &evidence.trembles, budget)?;

    // A lone move is a set of one node, at which subgame perfection asks all that is needed.
    let subgames = Subgames::of(tree, sequences);
    let stages: Vec<usize> = subgames.roots().filter(|&root| !subgames.is_one_move(root)).collect();
    let mut payoffs: HashMap<usize, Vec<Number>> =
        stages.iter().flat_map(|&root| subgames.nested(root)).map(|root| (root, Vec::new())).collect();
    check_subgame_perfect(&subgames, &claim.payoffs, &claim.strategies, budget, |root, paid, budget| {
        let Some(kept) = payoffs.get_mut(&root) else { return Ok(()) };
        kept.extend_from_slice(paid);
        budget.spend(paid.iter().map(|payoff| payoff.words() - 1).sum::<u64>() * COST_OF_PAYOFF)
    })?;
    let mut standings = HashMap::new();
    for root in stages {
        let stage = subgames.stage(root, &mut subgames.nested(root).flat_map(|root| payoffs[&root].clone()))?;
        let (profile, trembles) = (stage.part_of(sequences, &claim.strategies), &evidence.trembles);
        standings.extend(assess(&stage, &profile, &stage.part_of(sequences, trembles), budget)?);
    }
    check_beliefs(tree, &claim.beliefs, &standings)?;
    for set in (0..tree.sets.len()).filter(|set| standings.contains_key(set)) {
        check_best(tree, set, sequences.mix(tree, &claim.strategies, set), &standings[&set], budget)?;
    }
    Ok(Facts { tree: facts, standings })
}

/// Sees that every action has a positive probability while ε is, and that it tends to the claimed one.
fn check_trembles(
    tree: &Tree,
    sequences: &Sequences,
    profile: &[Vec<Number>],
    trembles: &[Vec<Tremble>],
    budget: &mut Budget,
) -> Result<()> {
    check_length(trembles, profile.len(), "the list of the players' trembles")?;
    budget.allow_for(trembles.iter().flatten().map(|tremble| &tremble.0));
    for (player, own) in trembles.iter().enumerate() {
        check_length(own, profile[player].len(), format_args!("the list of trembles of player {}", player + 1))?;
        for (index, set) in tree.sets_of(player) {
            for (action, entry) in sequences.entries(index).enumerate() {
                let (Tremble(factor, order), probability) = (own[entry].clone(), profile[player][entry].clone());
                let limit = if order == 0 { &factor } else { &Number::ZERO };
                require!(factor.is_positive() && *limit == probability, {
                    let (action, set) = (quote(&set.action_name(action)), tree.describe(index));
                    SequentialFault::Tremble { action, set, probability, factor, order }
                });
            }
        }
    }
    Ok(())
}

/// The standing of each player's set in a stage, under its index in the whole tree.
fn assess(
    stage: &Stage,
    profile: &[Vec<Number>],
    trembles: &[Vec<Tremble>],
    budget: &mut Budget,
) -> Result<Vec<(usize, Standing)>> {
    let (tree, sequences, branches) = (&*stage.tree, &*stage.sequences, stage.tree.branches());
    let (mut members, mut path) = (vec![Vec::new(); tree.sets.len()], Vec::<Reach>::new());
    for (node, visit) in tree.walk().enumerate() {
        let Some(set) = visit.node.set() else { continue };
        path.truncate(visit.depth);
        let mut reach = path.last().cloned().unwrap_or(Reach { factor: Number::ONE, order: (0, 0) });
        if let Some(step) = visit.via {
            let (factor, zeros, order) = match tree.sets[step.set].mover() {
                Some(seat) => {
                    let Tremble(factor, order) = &trembles[seat][sequences.entries(step.set).start + step.action];
                    (factor, 0, u64::from(*order))
                }
                None if tree.sets[step.set].chances[step.action].is_zero() => (&Number::ONE, 1, 0),
                None => (&tree.sets[step.set].chances[step.action], 0, 0),
            };
            reach = Reach {
                factor: budget.mul(&reach.factor, factor)?,
                order: (reach.order.0 + zeros, reach.order.1 + order),
            };
        }
        members[set].push((node, reach.clone()));
        path.push(reach);
    }

    let mut standings = Vec::new();
    for seat in 0..stage.movers.len() {
        let mut values = vec![Number::ZERO; tree.nodes.len()];
        for (position, &node) in tree.nodes.iter().enumerate().rev() {
            let onward: Vec<Number> = branches.of(position).iter().map(|&it| values[it as usize].clone()).collect();
            let expected =
                expectation(node.set().map_or(&[], |set| sequences.mix(tree, profile, set)), &onward, budget)?;
            values[position] = budget.add(&expected, tree.payoff(node, seat))?;
        }
        for (index, set) in tree.sets_of(seat) {
            let (nodes, reaches): (Vec<usize>, Vec<Reach>) = std::mem::take(&mut members[index]).into_iter().unzip();
            let beliefs = limit_of_bayes_rule(&reaches, budget)?;
            let after = |action: usize| {
                Vec::from_iter(nodes.iter().map(|&it| values[branches.of(it)[action] as usize].clone()))
            };
            let worths = (0..set.actions.len()).map(|action| expectation(&beliefs, &after(action), budget));
            let worths = worths.collect::<Result<_>>()?;
            standings.push((stage.sets[index], Standing { reaches, beliefs, worths }));
        }
    }
    Ok(standings)
}

/// The nodes of the lowest order share the belief in proportion to their factors.
fn limit_of_bayes_rule(reaches: &[Reach], budget: &mut Budget) -> Result<Vec<Number>> {
    let lowest = reaches.iter().map(|reach| reach.order).min();
    let share = |reach: &Reach| if Some(reach.order) == lowest { reach.factor.clone() } else { Number::ZERO };
    let shares: Vec<Number> = reaches.iter().map(share).collect();
    let scale = budget.sum(&shares)?.reciprocal().unwrap_or(Number::ZERO);
    shares.iter().map(|share| budget.mul(share, &scale)).collect()
}

fn check_beliefs(tree: &Tree, claimed: &[Vec<Number>], standings: &HashMap<usize, Standing>) -> Result<()> {
    check_length(claimed, tree.players.len(), "the list of the players' beliefs")?;
    let certain = [Number::ONE];
    let at = |set: usize| standings.get(&set).map_or(&certain[..], |standing| &standing.beliefs);
    for (player, claimed) in claimed.iter().enumerate() {
        let found = || tree.sets_of(player).flat_map(|(set, _)| (1..).zip(at(set)).map(move |belief| (set, belief)));
        check_length(claimed, found().count(), format_args!("the list of beliefs of player {}", player + 1))?;
        for ((set, (node, belief)), claimed) in found().zip(claimed) {
            require!(
                belief == claimed,
                SequentialFault::Belief {
                    node,
                    set: tree.describe(set),
                    belief: belief.clone(),
                    claimed: claimed.clone()
                }
            );
        }
    }
    Ok(())
}

fn check_best(tree: &Tree, set: usize, mix: &[Number], standing: &Standing, budget: &mut Budget) -> Result<()> {
    if standing.is_ruled_out() {
        return Ok(());
    }
    let (worths, name) = (&standing.worths, |action| quote(&tree.sets[set].action_name(action)));
    let best = position_of_largest(worths, budget)?;
    match (0..mix.len()).find(|&action| !mix[action].is_zero() && worths[action] != worths[best]) {
        None => Ok(()),
        Some(played) => {
            let (set, worth, better) = (tree.describe(set), worths[played].clone(), worths[best].clone());
            Err(SequentialFault::BetterAction { set, played: name(played), worth, action: name(best), better }.into())
        }
    }
}

impl Standing {
    /// Whether every way to the set passes a chance move of probability 0. Nothing is asked of the play there.
    pub fn is_ruled_out(&self) -> bool {
        self.reaches.iter().all(|reach| reach.order.0 > 0)
    }
}
