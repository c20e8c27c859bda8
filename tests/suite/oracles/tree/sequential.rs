//! A sequential equilibrium by its definition: Bayes' rule at one tiny ε, and every pure strategy at every set.

use equiproof::{BigInt, BigRational, Verified};
use num_traits::{One, Signed, Zero};

use super::{Play, Tree, document, verdict};
use crate::common::numbers::{number, number_in};

const HIGHEST_ORDER: u64 = 12;

pub fn confirm(verified: &Verified) -> Option<Result<(), String>> {
    let (tree, answer) = (Tree::of(verified)?, verified.answer());
    if let Err(why) = super::confirm(verified)? {
        return Some(Err(why));
    }
    let play = tree.play(answer.strategies.as_ref().unwrap()).unwrap();
    let trembling = trembling(&tree, verified)?;
    let is_near = |a: &BigRational, b: &BigRational| (a - b).abs() < number("1/1000000");
    let reach = |node: usize| tree.nodes[node].path.iter().map(|&(set, action)| &trembling[set][action]).product();
    let is_possible =
        |node: usize| tree.nodes[node].path.iter().all(|&(set, it)| tree.sets[set].0 > 0 || !play[set][it].is_zero());

    let (mut is_consistent, mut is_rational) = (answer.beliefs.as_ref().unwrap().len() == tree.players, true);
    for (player, beliefs) in answer.beliefs.as_ref().unwrap().iter().enumerate() {
        let (mut beliefs, deviations) = (beliefs.iter(), tree.deviations(&play, player));
        for set in tree.sets_of(player) {
            let nodes: Vec<usize> = (0..tree.nodes.len()).filter(|&node| tree.nodes[node].set == Some(set)).collect();
            let held: Vec<_> = beliefs.by_ref().take(nodes.len()).collect();
            let reaches: Vec<BigRational> = nodes.iter().map(|&node| reach(node)).collect();
            let total: BigRational = reaches.iter().sum();
            is_consistent &= held.len() == nodes.len()
                && held.iter().zip(&reaches).all(|(belief, reach)| is_near(belief, &(reach / &total)));
            let worth = |play: &Play| -> BigRational {
                nodes.iter().zip(&held).map(|(&node, &belief)| belief * tree.payoff(node, play, player)).sum()
            };
            let kept = worth(&play);
            is_rational &=
                !nodes.iter().any(|&node| is_possible(node)) || deviations.iter().all(|other| worth(other) <= kept);
        }
        is_consistent &= beliefs.next().is_none();
    }
    let mut moves = trembling.iter().flatten().zip(play.iter().flatten());
    let facts = [
        ("the trembles", moves.all(|(trembling, limit)| trembling.is_positive() && is_near(trembling, limit))),
        ("consistency", is_consistent),
        ("sequential rationality", is_rational),
    ];
    Some(verdict(&facts, verified))
}

/// The proof's trembles at an ε that no product of their factors can make up for. `None` if that would be too long.
fn trembling(tree: &Tree, verified: &Verified) -> Option<Play> {
    let trembles = document(verified)["evidence"]["trembles"].take();
    let each = |part: &dyn Fn(&serde_json::Value) -> BigRational| {
        let of_player = |own: &serde_json::Value| own.as_array().unwrap().iter().map(part).collect();
        tree.play(&trembles.as_array().unwrap().iter().map(of_player).collect::<Vec<_>>()).unwrap()
    };
    let orders = trembles.as_array().unwrap().iter().flat_map(|own| own.as_array().unwrap());
    let highest = orders.map(|tremble| tremble[1].as_u64().unwrap()).max().unwrap_or(0);
    let factors = each(&|tremble| number_in(&tremble[0]));
    let bits = factors.iter().flatten().map(|it| it.numer().bits().max(it.denom().bits())).max().unwrap_or(0);
    let depth = tree.nodes.iter().map(|node| node.path.len() as u64).max().unwrap();
    (highest <= HIGHEST_ORDER && bits < 200).then_some(())?;

    let epsilon = BigRational::new(BigInt::one(), BigInt::one() << (30 + 2 * depth * bits));
    let mut play = each(&|tremble| number_in(&tremble[0]) * epsilon.pow(tremble[1].as_i64().unwrap() as i32));
    for never in play.iter_mut().flatten().filter(|chance| chance.is_zero()) {
        *never = epsilon.pow((highest * depth + 1) as i32);
    }
    Some(play)
}
