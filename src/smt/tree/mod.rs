//! A tree's rules in SMT-LIB, and the denial of each equilibrium that is claimed.

mod beliefs;
mod responses;
mod writer;

use super::script::Script;
use crate::kernel::error::Result;
use crate::report::tree::solved::Solved;
use writer::Writer;

const MAX_NODES_TIMES_PLAYERS: usize = 5_000;

/// There is at least one equilibrium, and all are of one tree.
pub fn write(title: &str, equilibria: &[Solved]) -> Result<Script> {
    let (first, is_list) = (&equilibria[0], equilibria.len() > 1);
    let tree = first.view.tree;
    let size = (tree.nodes.len() * tree.players.len()).saturating_mul(equilibria.len());
    let things = if is_list { "nodes times players times equilibria" } else { "nodes times players" };
    Script::limit(size, MAX_NODES_TIMES_PLAYERS, things)?;
    let mut writer = Writer { solved: first, view: &first.view, tree, script: Script::new(title, "ALL") };
    writer
        .script
        .comment("It does not deny that a list is whole, or that a subgame is one: that rests on the checker.");
    writer.state_game();
    for (number, solved) in (1..).zip(equilibria) {
        (writer.solved, writer.view) = (solved, &solved.view);
        if is_list {
            writer.script.part(&format!("Equilibrium {number}."));
            writer.script.line("(push 1)");
        }
        deny_equilibrium(&mut writer);
        if is_list {
            writer.script.line("(pop 1)");
        }
    }
    Ok(writer.script)
}

fn deny_equilibrium(writer: &mut Writer) {
    writer.state_claim();
    writer.state_tree();
    writer.deny_distributions();
    writer.deny_payoffs();
    writer.deny_constant_sum();
    (0..writer.tree.players.len()).for_each(|player| writer.deny_best_response(player));
    if writer.solved.subgame_perfect {
        writer.deny_subgame_perfection();
    }
    if let Some(trembles) = writer.solved.trembles {
        writer.deny_sequential(trembles);
    }
}
