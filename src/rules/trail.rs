//! Says where in a game an error arose.

use std::collections::HashSet;
use std::sync::Arc;

use super::definition::Rules;
use super::next::{Link, Next};
use super::shape::Shape;
use crate::kernel::error::Error;

/// The states shown from the beginning of a long path, and from its end.
const SHOWN: (usize, usize) = (3, 5);

/// Adds a line to the message.
pub fn detail(error: Error, line: &str) -> Error {
    error.with(|message| message.details_mut().push(line.into()))
}

pub fn shorten(text: &str, most: usize) -> String {
    text.char_indices().nth(most).map_or_else(|| text.into(), |(cut, _)| format!("{}…", &text[..cut]))
}

/// Adds the last state of `path`, and the way from the start to it, with the moves in brackets.
pub fn along<R: Rules>(error: Error, rules: &R, start: &Next<R::State>, path: &[&R::State]) -> Error {
    let Some(last) = path.last() else { return error };
    let skipped = SHOWN.0..path.len().saturating_sub(SHOWN.1);
    let mut way = String::from("start");
    for (index, state) in path.iter().enumerate().filter(|(index, _)| !skipped.contains(index)) {
        if index == skipped.end && !skipped.is_empty() {
            way += &format!(" -> … {} more …", skipped.len());
        }
        let before = index.checked_sub(1).map_or_else(|| Ok(start.clone()), |before| rules.step(path[before]));
        let mut moves = Vec::new();
        if before.is_ok_and(|before| route(&before, *state, &mut moves, &mut HashSet::new())) && !moves.is_empty() {
            moves.reverse();
            way += &format!(" [{}]", shorten(&moves.join(", "), 40));
        }
        way += &format!(" -> {}", shorten(&rules.name(state), 60));
    }
    let error = detail(error, &format!("in state {}", shorten(&rules.name(last), 200)));
    detail(error, &format!("path: {way}"))
}

/// Whether `next` can lead to `goal` with no state between. If so, `moves` gets the players' moves, last first.
fn route<S: Eq>(next: &Next<S>, goal: &S, moves: &mut Vec<String>, tried: &mut HashSet<usize>) -> bool {
    let step = match &next.0 {
        Link::State(state) => return state == goal,
        Link::Step(step) if tried.insert(Arc::as_ptr(step).addr()) => step,
        _ => return false,
    };
    let Some(edge) = step.next.iter().position(|next| route(next, goal, moves, tried)) else { return false };
    match &step.shape {
        Shape::Choose { labels, .. } => moves.push(labels[edge].plain()),
        Shape::Together { rows, columns } => {
            moves.push(format!("{} and {}", rows[edge / columns.len()].plain(), columns[edge % columns.len()].plain()));
        }
        _ => {}
    }
    true
}
