//! Lists of a tree's equilibria, against every vertex of its strategic form and against a grid of profiles.

use std::collections::BTreeSet;

use equiproof::{BigRational, Verified};
use num_traits::{One, Zero};

use super::{Play, Tree, verdict};
use crate::oracles::all_equilibria::extreme_equilibria;

const MOST_PURE_PROFILES: usize = 300;

/// What all plays have in common that differ only where their own player does not lead.
pub type Signature = Vec<Vec<BigRational>>;

impl Tree {
    fn signature(&self, play: &Play, roots: &[usize]) -> Signature {
        roots.iter().flat_map(|&root| (0..self.players).map(move |player| self.weights(play, root, player))).collect()
    }

    /// The same for plays that are alike in every subgame.
    pub fn signature_by_subgame(&self, strategies: &[Vec<BigRational>]) -> Signature {
        self.signature(&self.play(strategies).unwrap(), &self.subgames())
    }

    /// The signatures of the extreme equilibria of the strategic form. Players who never move are left out of that.
    fn extreme_signatures(&self) -> BTreeSet<Signature> {
        let (first, mut seats) = (self.first_play(), Vec::from_iter(0..self.players));
        seats.sort_by_key(|&player| self.sets_of(player).next().is_none());
        let plans = |play: &Play, seat: usize| seats.get(seat).map_or(vec![play.clone()], |&it| self.plans(play, it));
        let earnings = |seat: usize| -> Vec<Vec<BigRational>> {
            let paid = |play: &Play| seats.get(seat).map_or_else(BigRational::zero, |&it| self.payoff(0, play, it));
            plans(&first, seat).iter().map(|own| plans(own, 1 - seat).iter().map(paid).collect()).collect()
        };
        let signature = |(mixes, _): (Vec<Vec<BigRational>>, _)| {
            let mut signature = vec![Vec::new(); self.players];
            for (seat, &player) in seats.iter().enumerate().take(2) {
                for (plan, probability) in plans(&first, seat).iter().zip(&mixes[seat]) {
                    let weights = self.weights(plan, 0, player);
                    signature[player].resize(weights.len(), BigRational::zero());
                    signature[player].iter_mut().zip(weights).for_each(|(sum, weight)| *sum += weight * probability);
                }
            }
            signature
        };
        extreme_equilibria(&earnings(0), &earnings(1)).into_iter().map(signature).collect()
    }

    /// `None` if there are too many.
    fn pure_profiles(&self) -> Option<Vec<Play>> {
        (0..self.players).try_fold(vec![self.first_play()], |plays, player| {
            let count = plays.len() * self.deviations(&plays[0], player).len();
            (count <= MOST_PURE_PROFILES).then(|| plays.iter().flat_map(|it| self.deviations(it, player)).collect())
        })
    }

    /// The listed plays, if each is an equilibrium with its payoffs, and is marked subgame perfect just if it is.
    fn entries(&self, verified: &Verified) -> Option<Vec<Play>> {
        let roots = self.subgames();
        let entries = verified.answer().equilibria?.into_iter().map(|entry| {
            let play = self.play(&entry.strategies)?;
            let is_marked = entry.subgame_perfect == Some(self.is_stable(&play, &roots));
            (is_marked && self.is_stable(&play, &[0]) && self.payoffs(&play) == entry.payoffs).then_some(play)
        });
        entries.collect()
    }
}

pub fn confirm_nash(verified: &Verified) -> Option<Result<(), String>> {
    let tree = Tree::of(verified).filter(Tree::has_few_plans)?;
    let Some(plays) = tree.entries(verified) else { return Some(verdict(&[("an entry", false)], verified)) };
    let listed: BTreeSet<_> = plays.iter().map(|play| tree.signature(play, &[0])).collect();
    let truth = tree.extreme_signatures();
    let facts = [
        ("perfect recall", tree.has_perfect_recall()),
        ("the entries' being distinct", listed.len() == plays.len()),
        ("the entries' being extreme", listed.is_subset(&truth)),
        ("completeness", verified.answer().complete == Some(false) || listed == truth),
    ];
    Some(verdict(&facts, verified))
}

/// A complete list has every pure equilibrium. If it is said to be finite, nothing halfway between two is another.
pub fn confirm_subgame_perfect(verified: &Verified) -> Option<Result<(), String>> {
    let tree = Tree::of(verified)?;
    let Some(plays) = tree.entries(verified) else { return Some(verdict(&[("an entry", false)], verified)) };
    let roots = tree.subgames();
    let listed: BTreeSet<_> = plays.iter().map(|play| tree.signature(play, &roots)).collect();
    let mut candidates = if verified.answer().complete == Some(true) { tree.pure_profiles()? } else { Vec::new() };
    if is_finite(verified) {
        candidates.extend(plays.iter().flat_map(|one| plays.iter().map(|other| halfway(one, other))));
    }
    let is_missing = |play: &Play| !listed.contains(&tree.signature(play, &roots)) && tree.is_stable(play, &roots);
    let facts = [
        ("perfect recall", tree.has_perfect_recall()),
        ("subgame perfection", plays.iter().all(|play| tree.is_stable(play, &roots))),
        ("completeness", !candidates.iter().any(is_missing)),
    ];
    Some(verdict(&facts, verified))
}

/// Whether the answer says that there are no equilibria but those listed.
pub fn is_finite(verified: &Verified) -> bool {
    verified.summary(&equiproof::Style::default()).starts_with("The game has exactly")
}

fn halfway(one: &Play, other: &Play) -> Play {
    let two = BigRational::one() + BigRational::one();
    one.iter().zip(other).map(|(one, other)| one.iter().zip(other).map(|(a, b)| (a + b) / &two).collect()).collect()
}
