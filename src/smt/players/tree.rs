//! The rules of a tree, as what each action earns.

use super::terms::{call, define, probability, profile};
use crate::kernel::error::Result;
use crate::kernel::game::mixing::{Layout, Link, links};
use crate::kernel::game::tree::Tree;
use crate::report::cast::Cast;
use crate::smt::script::{Script, apply, real, sum};

const MAX_NODES_TIMES_PLAYERS: usize = 600;

pub fn state_rules(
    tree: &Tree,
    subgame_perfect: bool,
    cast: &Cast,
    layout: &Layout,
    script: &mut Script,
) -> Result<()> {
    Script::limit(tree.nodes.len() * tree.players.len(), MAX_NODES_TIMES_PLAYERS, "nodes times players")?;
    let (links, names) = (links(tree, layout, subgame_perfect)?, profile("p", cast));
    let odds = |link: &Link| match link.choice {
        Some((entry, _)) => names[entry].clone(),
        None => real(&tree.sets[link.via.set].chances[link.via.action]),
    };
    let name = |node: usize, player: usize| format!("value_{}_{}", node + 1, player + 1);
    let value = |node: usize, player: usize| match tree.nodes[node].set() {
        Some(_) => call(&name(node, player), &names),
        None => real(tree.payoff(tree.nodes[node], player)),
    };
    script.part("value_N_P is what player P collects from node N on under the profile p. Nodes count in preorder.");
    for player in 0..tree.players.len() {
        for node in (0..tree.nodes.len()).rev().filter(|&node| tree.nodes[node].set().is_some()) {
            let below = (1..).zip(&links).filter(|(_, link)| link.parent == node);
            let onward = below.map(|(child, link)| format!("(* {} {})", odds(link), value(child, player)));
            let own = real(tree.payoff(tree.nodes[node], player));
            define(&name(node, player), &sum([own].into_iter().chain(onward)), cast, script);
        }
        define(&format!("expects_{}", player + 1), &value(0, player), cast, script);
    }

    let start = if subgame_perfect { "the root of its smallest subgame" } else { "the root" };
    script.part(&format!(
        "An action earns the value that it leads to from each node of its information set, times the probability that \
         chance and the others lead from {start} to that node. With perfect recall, a profile in which every played \
         action earns the most is an equilibrium. That recall is perfect, and where subgames start, rests on the \
         checker."
    ));
    for (index, decision) in layout.decisions.iter().enumerate() {
        for (action, entry) in decision.entries.clone().enumerate() {
            let taken = (1..).zip(&links).filter(|(_, link)| link.choice == Some((entry, decision.player)));
            let terms = taken.map(|(child, link)| {
                let above = |link: &Link| link.parent.checked_sub(1).map(|index| &links[index]);
                let path = std::iter::successors(above(link), |link| above(link)).take_while(|link| !link.restarts);
                let others = path.filter(|link| link.choice.is_none_or(|(_, mover)| mover != decision.player));
                apply("*", "", others.map(odds).chain([value(child, decision.player)]))
            });
            let (name, actions) = (&cast.decisions[index].name, &cast.decisions[index].actions);
            script.comment(&format!("{name}: {}", actions[action]));
            define(&probability("earns", index, action), &sum(terms), cast, script);
        }
    }
    Ok(())
}
