//! The graphical method: payoffs as lines over the chance of one of two strategies.

use super::sheet::Sheet;
use crate::kernel::number::Number;
use crate::numeric::float::to_f64;
use crate::report::page::Page;
use crate::report::picture::{Anchor, Ink, LABEL_HEIGHT, Picture, Stroke, WIDTH, fit, fit_all};
use crate::report::plot::{Plot, around, brief_pair, marks};
use crate::report::wording::linear;

/// The letter for each of two players' probabilities.
pub const LETTERS: [char; 2] = ['p', 'q'];
/// More lines than this cannot be told apart.
const MOST_LINES: usize = 8;

/// A payoff against the first of two strategies, and against the second.
pub struct Line(pub [Number; 2]);

impl Line {
    /// `chance` is that of the first strategy.
    pub fn at(&self, chance: &Number) -> Number {
        &self.0[1] + &(&self.slope() * chance)
    }

    pub fn slope(&self) -> Number {
        &self.0[0] - &self.0[1]
    }

    /// The chance at which two lines cross, unless they are parallel.
    pub fn crossing(&self, other: &Self) -> Option<Number> {
        (&other.0[1] - &self.0[1]).checked_div(&(&self.slope() - &other.slope()))
    }

    /// "3p + 2(1 − p)".
    pub fn as_average(&self, page: &Page, letter: char) -> String {
        linear(page, self.0.iter().cloned().zip([letter.into(), format!("(1 − {letter})")]))
    }

    /// "2 + p".
    pub fn simplified(&self, page: &Page, letter: char) -> String {
        linear(page, [(self.0[1].clone(), String::new()), (self.slope(), letter.into())])
    }

    /// "3p + 2(1 − p) = 4p, so p = 2/3", unless the lines are parallel.
    pub fn equation(&self, other: &Self, page: &Page) -> Option<String> {
        let chance = page.exact(&self.crossing(other)?);
        Some(format!("{} = {}, so p = {chance}", self.as_average(page, 'p'), other.as_average(page, 'p')))
    }
}

/// Whether these lines make a picture.
pub fn can_draw(lines: &[Line]) -> bool {
    lines.len() <= MOST_LINES && lines.iter().flat_map(|line| &line.0).all(|payoff| payoff.as_small().is_some())
}

/// A stretch of chances, and the indices of the lines that apply along it.
pub struct Piece {
    pub ends: [Number; 2],
    pub lines: Vec<usize>,
}

/// Which lines are highest, or else lowest, from chance 0 to 1. Each further list of lines breaks the ties that are
/// left.
pub fn envelope(lists: &[&[Line]], highest: bool) -> Vec<Piece> {
    let pairs = lists.iter().flat_map(|lines| lines.iter().flat_map(|line| lines.iter().map(move |it| (line, it))));
    let crossings = pairs.filter_map(|(line, other)| line.crossing(other));
    let mut breaks: Vec<_> = crossings.filter(|chance| chance.is_positive() && *chance < Number::ONE).collect();
    breaks.extend([Number::ZERO, Number::ONE]);
    breaks.sort();
    breaks.dedup();
    let mut pieces = Vec::<Piece>::new();
    for ends in breaks.windows(2) {
        let middle = (&ends[0] + &ends[1]).checked_div(&2.into()).unwrap_or_default();
        let height = |index: usize| Vec::from_iter(lists.iter().map(|lines| lines[index].at(&middle)));
        let heights = Vec::from_iter((0..lists[0].len()).map(height));
        let extreme = if highest { heights.iter().max() } else { heights.iter().min() };
        let lines = Vec::from_iter((0..heights.len()).filter(|&index| Some(&heights[index]) == extreme));
        match pieces.last_mut() {
            Some(last) if last.lines == lines => last.ends[1] = ends[1].clone(),
            _ => pieces.push(Piece { ends: [ends[0].clone(), ends[1].clone()], lines }),
        }
    }
    pieces
}

/// Lines over the chance, called `letter`, that the `mixer` plays `strategy`.
pub struct Graph<'a> {
    pub mixer: usize,
    pub strategy: usize,
    pub letter: char,
    /// Whose payoffs the lines are.
    pub payee: usize,
    pub lines: &'a [Line],
    /// The profile of the mixer's opponents that each line belongs to.
    pub profiles: &'a [usize],
    /// Drawn thick.
    pub envelope: &'a [Piece],
}

impl Graph<'_> {
    /// Each dot is a chance and a payoff.
    pub fn draw(&self, sheet: &Sheet, dots: &[[Number; 2]], caption: String) -> Picture {
        let mut picture = Picture::new(300.0, caption);
        let ends = Vec::from_iter(self.lines.iter().flat_map(|line| &line.0).map(to_f64));
        let mut plot = Plot::new(&picture, 0.0..1.0, around(&ends));
        plot.bottom_right.0 = WIDTH - 100.0;
        let [mixer, payee] = [self.mixer, self.payee].map(|player| fit(sheet.player(player), 130.0));
        let strategy = fit(sheet.strategy(self.mixer, self.strategy), 110.0);
        plot.x_axis(
            &mut picture,
            &format!("Chance {} that {mixer} plays {strategy}", self.letter),
            marks(&plot.xs, 0.2),
        );
        plot.y_axis(&mut picture, &format!("Payoff of {payee}"), marks(&plot.ys, 0.0));

        let point = |line: &Line, chance: &Number| plot.at(to_f64(chance), to_f64(&line.at(chance)));
        let view = sheet.table.view(self.mixer);
        let names = fit_all(self.profiles.iter().map(|&profile| sheet.profile(&view, profile)), 90.0);
        let mut order: Vec<_> = self.lines.iter().zip(names).collect();
        order.sort_by(|(a, _), (b, _)| b.0[0].cmp(&a.0[0]));
        let mut free = f64::MIN;
        for (below, (line, name)) in (0..order.len()).rev().zip(order) {
            let ends = [Number::ZERO, Number::ONE].map(|chance| point(line, &chance));
            picture.line(ends, Ink::Faint, Stroke::Thin);
            let height = ends[1].1.max(free).min(plot.bottom_right.1 - LABEL_HEIGHT * below as f64);
            free = height + LABEL_HEIGHT;
            picture.label((ends[1].0 + 6.0, height), Anchor::Start, Ink::Text, name);
        }
        for Piece { ends, lines } in self.envelope {
            picture.line(ends.each_ref().map(|end| point(&self.lines[lines[0]], end)), Ink::First, Stroke::Thick);
        }
        for dot in dots {
            let (x, y) = plot.at(to_f64(&dot[0]), to_f64(&dot[1]));
            picture.line([(x, y), (x, plot.bottom_right.1)], Ink::Faint, Stroke::Dashed);
            picture.dot((x, y), 4.5, Ink::Alert);
            let anchor = match to_f64(&dot[0]) {
                ..0.15 => Anchor::Start,
                0.85.. => Anchor::End,
                _ => Anchor::Middle,
            };
            picture.label_where_free(
                x,
                &[y - 14.0, y - 28.0, y + 14.0],
                anchor,
                Ink::Alert,
                brief_pair(&dot[0], &dot[1]),
            );
        }
        picture
    }
}
