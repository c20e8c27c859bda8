//! The graphical method, for a table in which one player has two strategies left and the other has more.

use super::{LETTERS, Left, Line, Working};
use crate::float::to_f64;
use crate::kernel::number::Number;
use crate::kernel::proof::table::Claim;
use crate::report::picture::fit;
use crate::report::plot::marks;
use crate::report::table::names::brief;
use crate::report::{Anchor, Grid, Ink, Page, Picture, Plot, Stroke, join_and};

/// A stretch of the envelope, and the places in the list of lines of the best responses along it.
struct Piece {
    ends: [Number; 2],
    best: Vec<usize>,
}

impl Working<'_> {
    pub(super) fn graphical_method(&self, left: &Left, equilibria: &[Claim], page: &mut Page) {
        let Some(mixer) = (0..2).find(|&player| left[player].len() == 2 && left[1 - player].len() > 2) else { return };
        let (replier, letter, pair) = (1 - mixer, LETTERS[mixer], [left[mixer][0], left[mixer][1]]);
        let replies = &left[replier];
        let lines = |payoff: &dyn Fn(usize, usize) -> Number| -> Vec<Line> {
            replies.iter().map(|&reply| Line::through(pair.map(|own| payoff(reply, own)))).collect()
        };
        let pieces = upper_envelope(&lines(&|reply, own| self.payoff(replier, reply, own)));
        let shown = lines(&|reply, own| self.shown_payoff(replier, reply, own));
        let names: Vec<String> = replies.iter().map(|&reply| self.names.strategy(replier, reply)).collect();
        let side = if self.constant_sum && replier == 1 { "lowest" } else { "highest" };

        page.heading("Draw each reply as a line");
        page.say(format!(
            "Let {} play {} with probability {letter}, and else {}. Then what each strategy of {} {} is a line in \
             {letter}, and the {side} line is the best response.",
            self.names.player(mixer),
            self.names.strategy(mixer, pair[0]),
            self.names.strategy(mixer, pair[1]),
            self.names.player(replier),
            self.earns(replier)
        ));
        page.list(
            names.iter().zip(&shown).map(|(name, line)| format!("{name}: {}", line.text(page, letter))).collect(),
        );
        let dots = equilibria.iter().map(|claim| &claim.strategies[mixer][pair[0]]);
        let axis = format!("{letter}, the probability of {}", fit(&self.names.strategy(mixer, pair[0]), 200.0));
        page.figure(draw(&shown, &names, &pieces, dots, &axis, side));
        let mut grid = Grid::new([format!("{letter} from"), "to".into(), "Best response".into()]).words_in(2);
        for Piece { ends, best } in &pieces {
            let best = join_and(&Vec::from_iter(best.iter().map(|&line| names[line].clone())));
            grid.row(vec![page.exact(&ends[0]), page.exact(&ends[1]), best]);
        }
        page.grid(grid);
        page.say(format!(
            "{} can mix only strategies whose lines are {side} at the same {letter}.",
            self.names.subject(replier)
        ));
    }
}

fn upper_envelope(lines: &[Line]) -> Vec<Piece> {
    let (mut pieces, mut from) = (Vec::new(), Number::ZERO);
    while from < Number::ONE
        && let Some(top) = lines.iter().max_by_key(|line| (line.at(&from), &line.slope))
    {
        let crossings = lines.iter().filter(|line| line.slope > top.slope).filter_map(|line| line.crossing(top));
        let to = crossings.fold(Number::ONE, Ord::min);
        let best = (0..lines.len()).filter(|&index| lines[index] == *top).collect();
        pieces.push(Piece { ends: [std::mem::replace(&mut from, to.clone()), to], best });
    }
    pieces
}

fn draw<'a>(
    lines: &[Line],
    names: &[String],
    pieces: &[Piece],
    dots: impl Iterator<Item = &'a Number>,
    axis: &str,
    side: &str,
) -> Picture {
    let caption = format!("The thick path follows the {side} line. A dot marks an equilibrium of the answer.");
    let mut picture = Picture::new(320.0, caption);
    let ends = || lines.iter().flat_map(|line| [to_f64(&line.at_zero), to_f64(&line.at(&Number::ONE))]);
    let (low, high) = (ends().fold(f64::MAX, f64::min), ends().fold(f64::MIN, f64::max));
    let margin = if high > low { (high - low) / 12.0 } else { 1.0 };
    let mut plot = Plot::new(&picture, 0.0..1.0, low - margin..high + margin);
    plot.bottom_right.0 -= 80.0;
    plot.x_axis(&mut picture, axis, marks(&plot.xs, 0.2));
    plot.y_axis(&mut picture, "Payoff", marks(&plot.ys, 0.0));
    let point = |line: &Line, at: &Number| plot.at(to_f64(at), to_f64(&line.at(at)));

    let mut labelled: Vec<_> = lines.iter().zip(names).collect();
    labelled.sort_by_key(|(line, _)| std::cmp::Reverse(line.at(&Number::ONE)));
    let mut above = f64::MIN;
    for (line, name) in labelled {
        let (right, top) = point(line, &Number::ONE);
        picture.line([point(line, &Number::ZERO), (right, top)], Ink::Faint, Stroke::Thin);
        above = top.max(above + 13.0);
        picture.label((right + 8.0, above), Anchor::Start, Ink::Text, fit(name, 90.0));
    }
    let path = pieces.iter().flat_map(|piece| piece.ends.iter().map(|end| point(&lines[piece.best[0]], end)));
    picture.line(Vec::from_iter(path), Ink::First, Stroke::Thick);
    let mut dots: Vec<_> = dots.collect();
    dots.sort();
    dots.dedup();
    for dot in dots {
        let Some(piece) = pieces.iter().find(|piece| *dot <= piece.ends[1]) else { continue };
        let (left, top) = point(&lines[piece.best[0]], dot);
        picture.line([(left, top), (left, plot.bottom_right.1)], Ink::Second, Stroke::Dashed);
        picture.dot((left, top), 4.5, Ink::Second);
        picture.label((left + 5.0, plot.bottom_right.1 - 10.0), Anchor::Start, Ink::Text, brief(dot));
    }
    picture
}
