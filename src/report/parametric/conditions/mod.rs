//! The inequalities on which the proof of a piece rests, worked out from its checked numbers.

mod condition;
mod states;
mod table;
mod tree;

pub use condition::Condition;

use super::game::solution;
use crate::kernel::argument::{Raid, Sustained};
use crate::kernel::game::parametric::Family;
use crate::kernel::number::Number;
use crate::kernel::verified::{AnyChecked, Checked, Verified};
use crate::report::repeated::plan;
use crate::report::table::sheet::Sheet;

/// Cells, castles or nodes of the largest game whose conditions are worked out.
const LARGEST: usize = 400;

pub fn is_small(family: &Family) -> bool {
    LARGEST
        >= match family {
            Family::Hagar(game) => game.gold.len(),
            Family::Table(table) => 4 * table.payoffs[0].len(),
            Family::Tree(tree) => tree.nodes.len(),
            Family::States(game) => game.graph.len(),
            Family::Repeated(game) => game.states.len() * game.table.shape.iter().sum::<usize>(),
        }
}

/// Those that hold no formula are left out, as they never change.
pub fn of(piece: &Verified) -> Vec<Condition> {
    let mut all = match piece.checked() {
        AnyChecked::Raid(it) => raid(it),
        AnyChecked::TableEquilibrium(it) => table::equilibrium(it.game(), it.claim(), ""),
        AnyChecked::AllEquilibria(it) => table::list(it),
        AnyChecked::AllPure(it) => table::pure(it),
        AnyChecked::IteratedDominance(it) => table::dominance(it),
        AnyChecked::TreeEquilibrium(it) => tree::equilibrium(it),
        AnyChecked::Sustained(it) => repeated(it),
        _ => solution(piece).map(|solution| states::solved(&solution)).unwrap_or_default(),
    };
    all.retain(|condition| condition.slack().is_formula());
    all
}

fn raid(checked: &Checked<Raid>) -> Vec<Condition> {
    let (gold, claim) = (&checked.game().gold, checked.claim());
    let castle = |at: usize| {
        let (number, loot) = (at + 1, &gold[at] * &(&Number::ONE - &claim.guard[at]));
        [
            Condition::at_most(
                format!("a raid on castle {number} yields no more than the value"),
                loot,
                claim.value.clone(),
            ),
            Condition::chance(&format!("the chance that Hagar raids castle {number}"), &claim.attack[at]),
            Condition::chance(&format!("the chance that the king guards castle {number}"), &claim.guard[at]),
            Condition::at_most(
                format!("the chance that the king guards castle {number} is at most 1"),
                claim.guard[at].clone(),
                Number::ONE,
            ),
        ]
    };
    (0..gold.len()).flat_map(castle).collect()
}

/// A plan that fails needs nothing of the other deviations, and the piece beside it tells of the one that pays.
fn repeated(checked: &Checked<Sustained>) -> Vec<Condition> {
    let (game, sheet) = (checked.game(), Sheet::of(&checked.game().table));
    let condition = |deviation| {
        let [now, later] = plan::stakes(game, &checked.evidence().values, deviation);
        let words = format!("{} gains no more now than it loses later", plan::named(game, &sheet, deviation));
        Condition::at_most(words, now, later)
    };
    plan::deviations(game).filter(|_| checked.claim().deviation.is_none()).map(condition).collect()
}
