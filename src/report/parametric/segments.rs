//! The segments and larger convex sets among the listed equilibria of a piece.

use crate::answer::{Equilibrium, Interval, Piece};
use crate::formula::Formula;
use crate::kernel::budget::Budget;
use crate::kernel::number::Number;
use crate::kernel::parameter::Span;
use crate::kernel::proof::table::Claim;
use crate::report::all_equilibria::components::components;
use crate::report::page::Page;
use crate::report::wording::numbered;

/// In a longer list, mixes that meet only at single points are not sought.
const MOST_TO_FOLLOW: usize = 16;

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

/// The parts of a piece on which the sets stay the same. Two mixes may meet at one point, which then is a part.
pub fn parts(piece: &Piece) -> Vec<(Span, Option<Vec<Vec<usize>>>)> {
    let list = piece.answer.equilibria.as_ref().filter(|list| list.len() > 1 && piece.answer.concept.is_none());
    let Some(list) = list else { return Vec::new() };
    let span = piece.interval.span();
    let walk = || span.walk("", &mut Budget::for_formulas(), || Ok(convex_sets(list))).ok();
    let found = (list.len() <= MOST_TO_FOLLOW || piece.interval.is_point()).then(walk).flatten();
    let mut parts: Vec<(Span, _)> = Vec::new();
    for (span, sets) in found.unwrap_or_else(|| vec![(span.clone(), convex_sets(list))]) {
        match parts.last_mut().filter(|last| last.1 == sets) {
            Some((last, _)) => (last.to, last.closed[1]) = (span.to, span.closed[1]),
            None => parts.push((span, sets)),
        }
    }
    parts
}

/// One for each set.
pub fn sentences(piece: &Piece, name: &str, page: &Page) -> Vec<String> {
    let (parts, mut sentences) = (parts(piece), Vec::new());
    for (span, sets) in parts.iter().filter(|(_, sets)| sets.as_ref().is_none_or(|sets| !sets.is_empty())) {
        let condition = Interval::of(span, name).condition(name);
        sentences.extend(sets.is_none().then(|| format!("For {condition}, the convex sets are too many to list.")));
        sentences.extend(sets.iter().flatten().map(|set| {
            let shape = if set.len() == 2 { "the segment between" } else { "the convex set whose corners are" };
            format!("For {condition}, every point of {shape} {} is an equilibrium too.", numbered(page, set))
        }));
    }
    sentences
}
