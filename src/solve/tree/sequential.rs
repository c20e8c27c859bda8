//! A sequential equilibrium (Kreps and Wilson, 1982), subgame by subgame.
//!
//! Where the others lead to each of a player's sets, Bayes' rule fixes her beliefs and any equilibrium will do.
//! Only the other stages need the perturbed game.

use super::best_response::Responses;
use super::common::perfect_recall;
use super::lemke;
use super::stage::{self, Precision};
use super::subgames::{self, filled, write_into};
use crate::kernel::argument::SequentialEquilibrium;
use crate::kernel::error::{Error, Result, require};
use crate::kernel::game::tree::{Move, Profile, Sequences, Stage, Subgames, Tree};
use crate::kernel::message::say;
use crate::kernel::number::Number;
use crate::kernel::proof::tree::sequential::{Claim, Evidence, Tremble};
use crate::kernel::proof::{Document, Proof};
use crate::numeric::rational::sum;
use crate::request::hints::CONCEPT;
use crate::request::search::Watch;

pub fn prove_sequential(tree: Tree, watch: &Watch) -> Result<Proof> {
    let sequences = perfect_recall(&tree)?;
    let subgames = Subgames::of(&tree, &sequences);
    let mut trembles = filled(&sequences, tree.players.len(), Tremble(Number::ONE, 1));
    let (payoffs, strategies) = subgames::solve(&subgames, watch, |stage| {
        let (payoffs, mut profile) = stage::equilibrium(stage, Precision::Exact, watch)?;
        if reaches_every_set(stage, &profile) {
            if stage.movers.len() <= 2 {
                Responses::of(stage)?.fill_avoided_sets(&mut profile);
            }
            return Ok((payoffs, profile));
        }
        let movers = stage.movers.len();
        require!(
            movers <= 2,
            Error::Unsupported(say![
                format!("beliefs off the path are found only for two players, and {movers} move in one subgame"),
                " with hidden information (",
                CONCEPT.of("subgame-perfect"),
                " asks for less)"
            ])
        );
        let part = lemke::trembles(&stage.tree, &stage.sequences, watch)?;
        write_into(&mut trembles, &sequences, stage, &part);
        let limit = |Tremble(factor, order): &Tremble| if *order == 0 { factor.clone() } else { Number::ZERO };
        let profile = part.iter().map(|own| own.iter().map(limit).collect()).collect();
        Ok((subgames::payoffs(stage, &profile), profile))
    })?;
    for (tremble, probability) in trembles.iter_mut().flatten().zip(strategies.iter().flatten()) {
        if !probability.is_zero() {
            *tremble = Tremble(probability.clone(), 0);
        }
    }
    let beliefs = beliefs(&subgames, &trembles);
    let claim = Claim { payoffs, strategies, beliefs };
    Ok(Document::<SequentialEquilibrium>::new(tree, claim, Evidence { trembles }).into())
}

/// Whether chance and the others' moves reach each player's sets. With three or more players, all moves must.
fn reaches_every_set(stage: &Stage, profile: &Profile) -> bool {
    let (tree, mut path) = (&stage.tree, Vec::<[bool; 2]>::new());
    let mut is_reached: Vec<bool> = tree.sets.iter().map(|set| set.mover().is_none()).collect();
    for visit in tree.walk() {
        path.truncate(visit.depth);
        let mut is_open = path.last().copied().unwrap_or([true; 2]);
        if let Some(Move { set, action }) = visit.via
            && stage.sequences.mix(tree, profile, set)[action].is_zero()
        {
            let own = tree.sets[set].mover().filter(|_| stage.movers.len() <= 2);
            is_open = [0, 1].map(|seat| is_open[seat] && own == Some(seat));
        }
        if let Some(set) = visit.node.set() {
            is_reached[set] |= tree.sets[set].mover().is_some_and(|seat| is_open[seat.min(1)]);
        }
        path.push(is_open);
    }
    !is_reached.contains(&false)
}

/// The leading term of a probability: its factor, the chance moves of probability 0 on the way, and the power of ε.
type Term = (Number, (u32, u64));

fn step_down(tree: &Tree, sequences: &Sequences, trembles: &[Vec<Tremble>], above: &Term, step: Move) -> Term {
    let ((factor, (zeros, order)), set) = (above, &tree.sets[step.set]);
    match set.mover().map(|player| &trembles[player][sequences.entries(step.set)][step.action]) {
        Some(Tremble(own, power)) => (factor * own, (*zeros, order + u64::from(*power))),
        None if set.chances[step.action].is_zero() => (factor.clone(), (zeros + 1, *order)),
        None => (factor * &set.chances[step.action], (*zeros, *order)),
    }
}

/// The limit of Bayes' rule at each set. The way to a subgame's root is the same for all its nodes, so it is left out.
fn beliefs(subgames: &Subgames, trembles: &[Vec<Tremble>]) -> Vec<Vec<Number>> {
    let Subgames { tree, sequences, .. } = *subgames;
    let (mut terms, mut path) = (vec![Vec::<Term>::new(); tree.sets.len()], Vec::new());
    for (node, visit) in tree.walk().enumerate() {
        let Some(set) = visit.node.set() else { continue };
        path.truncate(visit.depth);
        let term = match path.last().zip(visit.via).filter(|_| !subgames.is_root(node)) {
            Some((above, step)) => step_down(tree, sequences, trembles, above, step),
            None => (Number::ONE, (0, 0)),
        };
        terms[set].push(term.clone());
        path.push(term);
    }
    let at_set = |(set, _): (usize, _)| {
        let lowest = terms[set].iter().map(|term| term.1).min();
        let shares = terms[set].iter().map(move |term| if Some(term.1) == lowest { &term.0 } else { &Number::ZERO });
        let total = sum(shares.clone());
        shares.map(move |share| share.checked_div(&total).unwrap_or(Number::ZERO))
    };
    (0..tree.players.len()).map(|player| tree.sets_of(player).flat_map(at_set).collect()).collect()
}
