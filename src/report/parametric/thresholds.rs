//! Why the answer changes where it does: the inequalities of one side that turn false on the other.

use std::cmp::Ordering;
use std::collections::HashSet;

use super::cases::cases;
use super::conditions::{self, Condition};
use super::pen::Pen;
use crate::answer::{End, Pieces};
use crate::kernel::argument::Piecewise;
use crate::kernel::budget::Budget;
use crate::kernel::error::Result;
use crate::kernel::parameter::{Point, Span, Univariate};
use crate::kernel::verified::{Checked, Verified};
use crate::report::page::Page;
use crate::report::text::{Text, math, text};
use crate::report::wording::short_texts;

const MOST_THRESHOLDS: usize = 8;
const MOST_CONDITIONS: usize = 4;
const SIDES: [&str; 2] = ["below", "above"];

pub fn explain(checked: &Checked<Piecewise>, pieces: &Pieces, page: &mut Page) {
    let (name, cases) = (&pieces.parameter, cases(pieces));
    let mut ends: Vec<&End> = cases[1..].iter().map(|case| &case.interval.from).collect();
    ends.dedup();
    if !conditions::is_small(&pieces.family) {
        return;
    }
    let shown = page.pick(ends.len(), MOST_THRESHOLDS).into_iter().flatten().map(|at| ends[at]);
    // The checker has settled harder signs than these. Should they still cost too much, the threshold goes untold.
    let told = shown.filter_map(|end| Some((end, at_threshold(checked, end.point()?, page).ok()?)));
    let told: Vec<_> = told.filter(|(_, reasons)| !reasons.is_empty()).collect();
    if !told.is_empty() {
        page.section("Where the cases meet");
    }
    for (end, reasons) in told {
        page.heading(text!["At ", math(format!("{name} = {}", end.brief()))]);
        for (sentence, items) in reasons {
            page.say(sentence);
            page.items(items);
        }
    }
}

/// For each side, a sentence and the conditions that it speaks of.
fn at_threshold(checked: &Checked<Piecewise>, point: &Point, page: &Page) -> Result<Vec<(String, Vec<Text>)>> {
    let (budget, mut failing, mut tied) = (&mut Budget::for_formulas(), Vec::new(), Vec::new());
    for side in 0..2 {
        let Some((span, piece)) = beside(checked, point, side, budget)? else { continue };
        let (mut fails, mut ties) = (Vec::new(), Vec::new());
        for condition in conditions::of(piece) {
            let slack = condition.slack().quotient().into_owned();
            let [(above, up), (below, down)] = [near(&slack.numer, point, budget)?, near(&slack.denom, point, budget)?];
            let is_positive = |side: usize| (up == down) == (side == 1 || (above + below) % 2 == 0);
            match (is_positive(side), is_positive(1 - side)) {
                (true, false) if below == 0 => fails.push(condition),
                (true, true) if above > 0 => ties.push(condition),
                _ => {}
            }
        }
        failing.push((side, span, fails));
        tied.push((side, span, ties));
    }
    let has_both_sides = failing.len() == 2;
    failing.retain(|(_, _, all)| !all.is_empty());
    let is_inner = has_both_sides && !failing.is_empty();
    let told = if failing.is_empty() { tied } else { failing };
    let reason = |(side, span, all): (usize, &Span, Vec<Condition>)| {
        let (pen, mut seen) = (Pen::within(page, span), HashSet::new());
        let then = if is_inner { format!("fails just {} it", SIDES[1 - side]) } else { "is an equality at it".into() };
        let mut items: Vec<Text> = all.iter().map(|it| text![&it.meaning, ": ", it.inequality(&pen)]).collect();
        items.retain(|item| seen.insert(item.text()));
        let these = if items.len() == 1 { "this, which" } else { "these, each of which" };
        let items = short_texts(page.pick(items.len(), MOST_CONDITIONS), |at| items[at].clone());
        (format!("The answer just {} this point needs {these} {then}:", SIDES[side]), items)
    };
    Ok(told.into_iter().filter(|(_, _, all)| !all.is_empty()).map(reason).collect())
}

/// The proof that holds just below the point, or just above it.
fn beside<'a>(
    checked: &'a Checked<Piecewise>,
    point: &Point,
    side: usize,
    budget: &mut Budget,
) -> Result<Option<(&'a Span, &'a Verified)>> {
    for (piece, verified) in checked.claim().pieces.iter().zip(&checked.facts().pieces) {
        let orders = [piece.span.from.compare(point, budget)?, point.compare(&piece.span.to, budget)?];
        if orders[side].is_lt() && orders[1 - side].is_le() {
            return Ok(Some((&piece.span, verified)));
        }
    }
    Ok(None)
}

/// How often the point is a root of a polynomial that is not zero, and its sign just above the point.
fn near(polynomial: &Univariate, point: &Point, budget: &mut Budget) -> Result<(usize, Ordering)> {
    let (mut point, mut derivative) = (point.clone(), polynomial.clone());
    for times in 0..polynomial.degree() {
        match point.sign_of(&derivative, budget)? {
            Ordering::Equal => derivative = derivative.derivative(),
            sign => return Ok((times, sign)),
        }
    }
    Ok((polynomial.degree(), point.sign_of(&derivative, budget)?))
}
