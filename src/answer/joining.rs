//! Joins neighbouring spans of a parameter's range on which the same thing holds.

use crate::kernel::budget::Budget;
use crate::kernel::parameter::{Locus, Span, allowing_formulas};

pub struct Run<T> {
    pub span: Span,
    pub item: T,
    /// How many spans it is made of.
    pub count: usize,
}

pub fn is_point(span: &Span) -> bool {
    span.is_point(&mut Budget::for_formulas()).unwrap_or(false)
}

/// Each span begins where the one before ends. A single point joins a neighbour whose formulas give its item there.
pub fn joined<T: PartialEq>(items: impl IntoIterator<Item = (Span, T)>) -> Vec<Run<T>> {
    let mut runs: Vec<Run<T>> = Vec::new();
    for (span, item) in items {
        let mut next = Run { span, item, count: 1 };
        while let Some(last) = runs.pop_if(|last| agree(last, &next)) {
            let item = if is_point(&last.span) { next.item } else { last.item };
            let span =
                Span { from: last.span.from, to: next.span.to, closed: [last.span.closed[0], next.span.closed[1]] };
            next = Run { span, item, count: last.count + next.count };
        }
        runs.push(next);
    }
    runs
}

fn agree<T: PartialEq>(last: &Run<T>, next: &Run<T>) -> bool {
    match is_point(&last.span) || is_point(&next.span) {
        true => Locus::at(next.span.from.clone()).run("", || Ok(last.item == next.item)).unwrap_or(false),
        false => allowing_formulas("", || last.item == next.item),
    }
}
