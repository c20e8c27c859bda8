//! The segments and larger convex sets among the listed equilibria of a piece.

use crate::answer::{Equilibrium, Piece};
use crate::formula::Formula;
use crate::kernel::number::Number;
use crate::kernel::parameter::Locus;
use crate::kernel::proof::table::Claim;
use crate::report::all_equilibria::components::components;
use crate::report::page::Page;
use crate::report::wording::numbered;

/// The corners of each set of more than one equilibrium, at the present locus. `None` if the sets are too many.
fn convex_sets(list: &[Equilibrium<Formula>]) -> Option<Vec<Vec<usize>>> {
    // Equal mixes may be different formulas, so each goes by the first equilibrium that has it.
    let numbered = |entry: &Equilibrium<Formula>| {
        let first = |player: usize| list.iter().position(|it| it.strategies[player] == entry.strategies[player]);
        Claim {
            strategies: [0, 1].map(|player| vec![Number::from(first(player).unwrap_or(0))]).into(),
            payoffs: Vec::new(),
        }
    };
    let all = components(&list.iter().map(numbered).collect::<Vec<_>>()).into_iter().map(|it| it.convex_sets);
    Some(all.collect::<Option<Vec<_>>>()?.concat().into_iter().filter(|set| set.len() > 1).collect())
}

/// The sets, which are the same throughout a piece.
pub fn sets(piece: &Piece) -> Option<Vec<Vec<usize>>> {
    let list = piece.answer.equilibria.as_ref().filter(|list| list.len() > 1 && piece.answer.concept.is_none());
    let locus = Locus { is_above: !piece.interval.is_point(), ..piece.interval.span().start() };
    list.map_or(Some(Vec::new()), |list| locus.run("", || Ok(convex_sets(list))).ok().flatten())
}

/// One for each set.
pub fn sentences(piece: &Piece, name: &str, page: &Page) -> Vec<String> {
    let condition = piece.interval.condition(name);
    let sentence = |set: &Vec<usize>| {
        let shape = if set.len() == 2 { "the segment between" } else { "the convex set whose corners are" };
        format!("For {condition}, every point of {shape} {} is an equilibrium too.", numbered(page, set))
    };
    let too_many = || vec![format!("For {condition}, the convex sets are too many to list.")];
    sets(piece).map_or_else(too_many, |sets| sets.iter().map(sentence).collect())
}
