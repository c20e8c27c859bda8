//! Two answers about games with a parameter, cut at the breakpoints of both so that they can be compared case by case.

use crate::answer::{Answer, Interval, Piece, Pieces, Policy};
use crate::formula::Formula;
use crate::kernel::budget::Budget;
use crate::kernel::error::Result;
use crate::kernel::parameter::Locus;

/// Each interval that lies in a piece of both, with the two pieces as they are on it.
pub fn overlaps(old: &Pieces, new: &Pieces) -> Result<Vec<(Interval, [Piece; 2])>> {
    let (budget, mut overlaps) = (&mut Budget::for_formulas(), Vec::new());
    let [mut olds, mut news] = [old, new].map(|it| it.pieces.iter().peekable());
    while let (Some(&was), Some(&is)) = (olds.peek(), news.peek()) {
        let [a, b] = [was, is].map(|piece| piece.interval.span());
        let starts = a.from.compare(&b.from, budget)?.then(b.closed[0].cmp(&a.closed[0]));
        let ends = a.to.compare(&b.to, budget)?.then(a.closed[1].cmp(&b.closed[1]));
        let (later, earlier) = (if starts.is_ge() { was } else { is }, if ends.is_le() { was } else { is });
        let (from, to) = (later.interval.from.clone(), earlier.interval.to.clone());
        let interval = Interval { from, to, closed: [later.interval.closed[0], earlier.interval.closed[1]] };
        let span = interval.span();
        match span.from.compare(&span.to, budget)? {
            order if order.is_lt() => overlaps.push((interval, [was.clone(), is.clone()])),
            order if order.is_eq() && span.closed == [true; 2] => {
                let point = Interval { to: interval.from.clone(), ..interval };
                overlaps.push((point.clone(), at_point(was, is, &point)));
            }
            _ => {}
        }
        olds.next_if(|_| ends.is_le());
        news.next_if(|_| ends.is_ge());
    }
    Ok(overlaps)
}

/// Different formulas may agree at one point.
fn at_point(was: &Piece, is: &Piece, point: &Interval) -> [Piece; 2] {
    let simplest = |formula: &Formula| point.formula(&formula.name, &formula.number);
    let here = |piece: &Piece| {
        let decisions = piece.decisions().iter().map(|decision| decision.clone().map(simplest)).collect();
        let answer = Answer::map(piece.answer.clone(), |formula| simplest(&formula));
        Piece { interval: point.clone(), answer, policies: vec![Policy { interval: point.clone(), decisions }] }
    };
    let agree =
        Locus::at(point.span().from).run("", || Ok(was.answer == is.answer && was.decisions() == is.decisions()));
    [here(was), here(if agree.unwrap_or(false) { was } else { is })]
}
