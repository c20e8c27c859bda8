//! The graphical method for a player with two strategies: payoffs as lines over the chance p of the first.

use super::linear;
use super::sheet::Sheet;
use crate::float::to_f64;
use crate::kernel::number::Number;
use crate::report::picture::{WIDTH, fit};
use crate::report::plot::marks;
use crate::report::table::names::brief;
use crate::report::{Anchor, Ink, Page, Picture, Plot, Stroke};

/// More lines than this cannot be told apart.
const MOST_LINES: usize = 8;
const LABEL_HEIGHT: f64 = 14.0;

/// What the first strategy pays, and what the second does.
pub struct Line(pub [Number; 2]);

impl Line {
    pub fn at(&self, chance: &Number) -> Number {
        &self.0[1] + &(&self.slope() * chance)
    }

    fn slope(&self) -> Number {
        &self.0[0] - &self.0[1]
    }

    /// The p at which two lines cross, unless they are parallel.
    fn crossing(&self, other: &Self) -> Option<Number> {
        (&other.0[1] - &self.0[1]).checked_div(&(&self.slope() - &other.slope()))
    }

    /// "3p + 2(1 − p) = 4p, so p = 2/3", unless the lines are parallel.
    pub fn equation(&self, other: &Self, page: &Page) -> Option<String> {
        let side = |line: &Self| linear(page, line.0.iter().cloned().zip(["p".into(), "(1 − p)".into()]));
        Some(format!("{} = {},  so  p = {}", side(self), side(other), page.exact(&self.crossing(other)?)))
    }
}

/// Whether lines with these payoffs make a picture.
pub fn can_draw(lines: &[Line]) -> bool {
    lines.len() <= MOST_LINES && lines.iter().flat_map(|line| &line.0).all(|payoff| payoff.as_small().is_some())
}

/// 0, 1, and each p between them at which two lines cross, in rising order.
pub fn breaks(lines: &[Line]) -> Vec<Number> {
    let crossings = lines.iter().flat_map(|line| lines.iter().filter_map(|other| line.crossing(other)));
    let mut breaks: Vec<_> = crossings.filter(|chance| chance.is_positive() && *chance < Number::ONE).collect();
    breaks.extend([Number::ZERO, Number::ONE]);
    breaks.sort();
    breaks.dedup();
    breaks
}

/// Draws what `player` gets along each line, one for each profile of the others. Between two `breaks`, the line that
/// `applies` at the middle is thick. The dot is at the chance and the payoff `best`.
pub fn draw(
    sheet: &Sheet,
    player: usize,
    lines: &[Line],
    breaks: &[Number],
    applies: impl Fn(&Number) -> usize,
    best: [&Number; 2],
    caption: String,
) -> Picture {
    let mut picture = Picture::new(280.0, caption);
    let ends = lines.iter().flat_map(|line| &line.0).map(to_f64);
    let (low, high) = ends.fold((f64::MAX, f64::MIN), |(low, high), end| (low.min(end), high.max(end)));
    let margin = if high > low { (high - low) * 0.1 } else { 1.0 };
    let mut plot = Plot::new(&picture, 0.0..1.0, low - margin..high + margin);
    plot.bottom_right.0 = WIDTH - 96.0;
    let (who, first) = (fit(sheet.player(player), 130.0), fit(sheet.strategy(player, 0), 110.0));
    plot.x_axis(&mut picture, &format!("Chance p that {who} plays {first}"), marks(&plot.xs, 0.2));
    plot.y_axis(&mut picture, &format!("Payoff of {who}"), marks(&plot.ys, 0.0));

    let point = |line: &Line, chance: &Number| plot.at(to_f64(chance), to_f64(&line.at(chance)));
    let mut order: Vec<usize> = (0..lines.len()).collect();
    order.sort_by(|&a, &b| lines[b].0[0].cmp(&lines[a].0[0]));
    let mut free = f64::MIN;
    for (below, profile) in (0..lines.len()).rev().zip(order) {
        let ends = [Number::ZERO, Number::ONE].map(|chance| point(&lines[profile], &chance));
        picture.line(ends, Ink::Faint, Stroke::Thin);
        let height = ends[1].1.max(free).min(plot.bottom_right.1 - LABEL_HEIGHT * below as f64);
        free = height + LABEL_HEIGHT;
        let name = fit(&sheet.profile(&sheet.table.view(player), profile), 86.0);
        picture.label((ends[1].0 + 6.0, height), Anchor::Start, Ink::Text, name);
    }
    for pair in breaks.windows(2) {
        let middle = (&pair[0] + &pair[1]).checked_div(&2.into()).unwrap_or_default();
        let line = &lines[applies(&middle)];
        picture.line([point(line, &pair[0]), point(line, &pair[1])], Ink::First, Stroke::Thick);
    }
    let (x, y) = plot.at(to_f64(best[0]), to_f64(best[1]));
    picture.line([(x, y), (x, plot.bottom_right.1)], Ink::Faint, Stroke::Dashed);
    picture.dot((x, y), 4.5, Ink::Alert);
    let anchor = match to_f64(best[0]) {
        ..0.15 => Anchor::Start,
        0.85.. => Anchor::End,
        _ => Anchor::Middle,
    };
    picture.label((x, y - 14.0), anchor, Ink::Alert, format!("({}, {})", brief(best[0]), brief(best[1])));
    picture
}
