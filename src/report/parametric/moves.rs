//! The moves of a piece, in a tree or in a game on states.

use super::pen::Pen;
use crate::answer::Piece;
use crate::answer::policy::Decision;
use crate::formula::Formula;
use crate::kernel::game::parametric::Family;
use crate::kernel::game::tree::{Move, Tree};
use crate::kernel::number::Number;
use crate::kernel::parameter::Locus;
use crate::report::text::{Text, text};
use crate::report::tree::named::NamedTree;
use crate::report::wording::short_texts;

/// With more decisions than this, only the changes are told.
const FEW: usize = 6;

/// A decision that has more than one move.
#[derive(PartialEq)]
pub struct Choice {
    /// Such as "Ann after bet".
    pub place: String,
    pub moves: Vec<(String, Number)>,
}

/// The same decisions in the same order for each piece. None in a table.
pub fn choices(family: &Family, piece: &Piece) -> Vec<Choice> {
    let mut all = match family {
        Family::Tree(tree) => in_tree(tree, piece),
        Family::States(game) => piece.decisions().iter().map(|it| in_state(&game.header.players, it)).collect(),
        _ => Vec::new(),
    };
    all.retain(|choice| choice.moves.len() > 1);
    all
}

/// Where a decision lies, from the fields of a [`Decision`].
pub fn place(state: &str, after: &str) -> String {
    match (state, after) {
        ("start", "") => "at the start".into(),
        ("start", _) => format!("after {after}"),
        (_, "") => format!("in {state}"),
        _ => format!("in {state}, after {after}"),
    }
}

fn in_state(players: &[String], decision: &Decision<Formula>) -> Choice {
    let place = place(&decision.state, &decision.after);
    let place = match players[decision.player].trim() {
        _ if players.len() == 1 => place,
        "" => format!("Player {} {place}", decision.player + 1),
        name => format!("{name} {place}"),
    };
    Choice { place, moves: decision.moves.iter().map(|(label, it)| (label.clone(), it.number.clone())).collect() }
}

fn in_tree(tree: &Tree, piece: &Piece) -> Vec<Choice> {
    let (view, mut chances) =
        (NamedTree::of(tree), Vec::from_iter(piece.answer.strategies.iter().flatten().map(|own| own.iter())));
    let choice = |(set, player): (usize, usize)| {
        let actions = (0..tree.sets[set].actions.len()).map(|action| view.action(Move { set, action }));
        let moves = actions.zip(chances.get_mut(player)?.map(|chance| chance.number.clone())).collect();
        Some(Choice { place: format!("{} {}", view.player(player), view.at(set)), moves })
    };
    tree.sets.iter().enumerate().filter_map(|(index, set)| Some((index, set.mover()?))).filter_map(choice).collect()
}

/// Whether a table of cases tells only the moves that change.
pub fn are_many(choices: &[Choice]) -> bool {
    choices.len() > FEW
}

/// A line for each decision, or for each that differs from the piece before.
pub fn lines(family: &Family, piece: &Piece, before: Option<&Piece>, pen: &Pen) -> Vec<Text> {
    let all = choices(family, piece);
    let earlier = before.filter(|_| are_many(&all)).map(|before| choices(family, before));
    let changed =
        || Vec::from_iter((0..all.len()).filter(|&at| earlier.as_ref().is_none_or(|it| it.get(at) != all.get(at))));
    // At one point, a formula that only takes its value there is no change.
    let at_point = || Locus::at(piece.interval.span().from).run("", || Ok(changed())).ok();
    let shown = piece.interval.is_point().then(at_point).flatten().unwrap_or_else(changed);
    if shown.is_empty() && earlier.is_some() {
        return vec!["as before".into()];
    }
    short_texts(pen.page.pick(shown.len(), 2 * FEW), |at| {
        let Choice { place, moves } = &all[shown[at]];
        match &pen.mix(moves.iter().map(|it| &it.1), |at| moves[at].0.clone())[..] {
            [only] => text![place, ": ", only.clone()],
            parts => text![place, " mixes ", Text::joined(parts.to_vec(), ", ")],
        }
    })
}
