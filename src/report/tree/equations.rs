//! A small tree's equilibrium as equations: an unknown for each mixed move, and what each action earns in those.

use super::named::NamedTree;
use crate::kernel::algebra::Polynomial;
use crate::kernel::budget::Budget;
use crate::kernel::error::Result;
use crate::kernel::game::tree::Move;
use crate::kernel::number::Number;
use crate::report::mixes::{support, total};

/// The probabilities along a play, but for those that are 1, and what it pays.
pub struct Play {
    pub chances: Vec<Polynomial>,
    pub payoff: Number,
}

/// What an action earns: the plays that follow it, and their sum.
pub struct Earning {
    pub step: Move,
    pub plays: Vec<Play>,
    pub sum: Polynomial,
}

pub struct Equations<'a> {
    view: &'a NamedTree<'a>,
    /// The move whose probability each unknown is. The last move that is played at a set has the rest.
    pub unknowns: Vec<Move>,
    /// For each set and action.
    chances: Vec<Vec<Polynomial>>,
}

impl<'a> Equations<'a> {
    pub fn of(view: &'a NamedTree<'a>, budget: &mut Budget) -> Result<Self> {
        let (mut unknowns, mut all) = (Vec::new(), vec![Vec::new(); view.tree.sets.len()]);
        let mut sets: Vec<usize> = (0..all.len()).collect();
        sets.sort_by_key(|&set| view.tree.sets[set].mover());
        for set in sets {
            let mut chances: Vec<Polynomial> = view.mix(set).iter().cloned().map(Into::into).collect();
            if let (Some(_), [others @ .., last]) = (view.tree.sets[set].mover(), &support(view.mix(set))[..]) {
                chances[*last] = Number::ONE.into();
                for &action in others {
                    let unknown = Polynomial::unknown(unknowns.len());
                    chances[*last].subtract(&unknown, budget)?;
                    chances[action] = unknown;
                    unknowns.push(Move { set, action });
                }
            }
            all[set] = chances;
        }
        Ok(Self { view, unknowns, chances: all })
    }

    /// What the equilibrium has for an unknown.
    pub fn value(&self, unknown: usize) -> &Number {
        &self.view.mix(self.unknowns[unknown].set)[self.unknowns[unknown].action]
    }

    /// The polynomial with the equilibrium's values put in for some unknowns.
    pub fn put_in(
        &self,
        sum: &Polynomial,
        is_known: impl Fn(usize) -> bool,
        budget: &mut Budget,
    ) -> Result<Polynomial> {
        let factor = |&it: &usize| if is_known(it) { self.value(it).clone().into() } else { Polynomial::unknown(it) };
        let plays = sum.terms().map(|(factors, coefficient)| Play {
            chances: factors.iter().map(factor).collect(),
            payoff: coefficient.clone(),
        });
        sum_of(&plays.collect::<Vec<_>>(), budget)
    }

    /// Each pair of an action that is played and another that earns the same, where that says something of the
    /// unknowns. Pairs that are both played come first, as those must tie.
    pub fn ties(&self, budget: &mut Budget) -> Result<Vec<[Earning; 2]>> {
        let mut ties = Vec::new();
        for (set, own) in self.view.tree.sets.iter().enumerate() {
            let (Some(player), Some(&played)) = (own.mover(), support(self.view.mix(set)).first()) else { continue };
            for other in (0..own.actions.len()).filter(|&action| action != played) {
                let mut earning = |action| self.earning(player, Move { set, action }, budget);
                let pair = [earning(played)?, earning(other)?];
                let mut gap = pair[0].sum.clone();
                gap.subtract(&pair[1].sum, budget)?;
                if !gap.is_zero() && self.put_in(&gap, |_| true, budget)?.is_zero() {
                    ties.push(pair);
                }
            }
        }
        ties.sort_by_key(|[_, other]| self.view.mix(other.step.set)[other.step.action].is_zero());
        Ok(ties)
    }

    /// The moves that lead to every node of the set weigh all its plays alike, and are left out. By perfect recall,
    /// so do the player's own on the way there.
    fn earning(&self, player: usize, step: Move, budget: &mut Budget) -> Result<Earning> {
        let (tree, family) = (self.view.tree, self.view.family());
        let members = family.members(step.set);
        let is_above_all = |node: usize| members.iter().all(|it| (node..node + family.size(node)).contains(it));
        let mut plays = Vec::new();
        for end in (0..tree.nodes.len()).filter(|&node| family.size(node) == 1) {
            let way = Vec::from_iter(std::iter::successors(family.from(end), |&(parent, _)| family.from(parent)));
            let Some(at) = way.iter().position(|&(_, it)| it == step) else { continue };
            let counts = |&&(node, it): &&(usize, Move)| {
                let is_shared = family.children(node).nth(it.action).is_some_and(is_above_all);
                !is_shared && tree.sets[it.set].mover() != Some(player)
            };
            let steps = way[at + 1..].iter().rev().filter(counts).chain(way[..at].iter().rev());
            let chances = steps.map(|(_, it)| self.chances[it.set][it.action].clone());
            let chances: Vec<_> = chances.filter(|chance| chance.as_constant() != Some(Number::ONE)).collect();
            let nodes = way.iter().map(|&(node, _)| node).chain([end]);
            let payoff = total(nodes.map(|node| tree.payoff(tree.nodes[node], player).clone()));
            plays.extend((!chances.iter().any(Polynomial::is_zero)).then_some(Play { chances, payoff }));
        }
        Ok(Earning { step, sum: sum_of(&plays, budget)?, plays })
    }
}

fn sum_of(plays: &[Play], budget: &mut Budget) -> Result<Polynomial> {
    let mut sum = Polynomial::default();
    for Play { chances, payoff } in plays {
        let mut reach = Polynomial::from(Number::ONE);
        for chance in chances {
            let before = std::mem::take(&mut reach);
            reach.add_product(&before, chance, budget)?;
        }
        sum.add_product(&reach, &payoff.clone().into(), budget)?;
    }
    Ok(sum)
}
