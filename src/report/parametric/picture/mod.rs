//! The answer against the parameter: plots of its formulas, and under them strips that show the play.

mod curves;
mod panels;
mod strips;
mod window;

use super::cases::cases;
use crate::answer::{End, Pieces};
use crate::numeric::float::to_f64;
use crate::report::decimal::brief;
use crate::report::picture::{Anchor, INKS, Ink, Picture, Stroke, WIDTH, fit, fit_all, width_of};
use crate::report::plot::{Plot, marks};
use window::Window;

/// The room above the first plot for the names of the breakpoints.
const TOP: f64 = 24.0;
/// With more breakpoints than this, they are only ticks.
const MOST_LINES: usize = 16;

pub fn draw(pieces: &Pieces) -> Picture {
    let (name, window, cases) = (&pieces.parameter, Window::of(pieces), cases(pieces));
    let (panels, (strips, has_more)) = (panels::panels(pieces, &window), strips::strips(pieces));
    let mut breaks: Vec<&End> = cases[1..].iter().map(|case| &case.interval.from).collect();
    breaks.dedup();
    let (mut picture, mut bottom) = (Picture::new(0.0, ""), TOP);
    let mut next_plot = |gap: f64, height: f64, ys, picture: &mut Picture| {
        let top = bottom + gap;
        bottom = top + height;
        let plot = Plot { top_left: (strips::LEFT, top), bottom_right: (WIDTH - 22.0, bottom), xs: 0.0..1.0, ys };
        for x in breaks.iter().filter_map(|end| window.place(end)).map(|place| plot.at(place, 0.0).0) {
            let from = if breaks.len() <= MOST_LINES { top - 3.0 } else { bottom };
            picture.line([(x, from), (x, bottom + 3.0)], Ink::Faint, Stroke::Thin);
        }
        plot
    };
    let mut last = None;
    for (index, panel) in panels.iter().enumerate() {
        let plot = next_plot(36.0, if index == 0 { 190.0 } else { 120.0 }, panel.heights.clone(), &mut picture);
        picture.label(
            (12.0, if index == 0 { 14.0 } else { plot.top_left.1 - 14.0 }),
            Anchor::Start,
            Ink::Faint,
            fit(&panel.name, WIDTH - 24.0),
        );
        plot.y_axis(&mut picture, "", marks(&plot.ys, 0.0));
        if plot.ys.contains(&0.0) {
            picture.line([plot.at(0.0, 0.0), plot.at(1.0, 0.0)], Ink::Faint, Stroke::Thin);
        }
        curves::draw(&panel.curves, &plot, &mut picture);
        if index == 0 {
            name_breakpoints(&breaks, &window, &plot, plot.top_left.1 - 13.0, &mut picture);
            mark_optimum(pieces, &window, &plot, &mut picture);
            mark_infinities(pieces, &window, &plot, &mut picture);
        }
        last = Some(plot);
    }
    for strip in &strips {
        let plot = next_plot(strip.room(), strip.height(), 0.0..1.0, &mut picture);
        strip.draw(&pieces.pieces, &window, &plot, &mut picture);
        if last.is_none() {
            name_breakpoints(&breaks, &window, &plot, TOP, &mut picture);
        }
        last = Some(plot);
    }
    let last = last.unwrap_or_else(|| next_plot(0.0, 20.0, 0.0..1.0, &mut picture));
    let axis = Plot {
        xs: to_f64(&window.low)..to_f64(&window.high),
        bottom_right: (last.bottom_right.0, last.bottom_right.1 + 6.0),
        ..last
    };
    let ends = [&pieces.pieces[0].interval.from, &pieces.pieces[pieces.pieces.len() - 1].interval.to];
    let [down, up] = [0, 1].map(|end| if ends[end].bounds().is_some() { "" } else { ["−∞ ←   ", "   → ∞"][end] });
    axis.x_axis(&mut picture, &format!("{down}{name}{up}"), marks(&axis.xs, 0.0));
    picture.height = axis.bottom_right.1 + 44.0;

    let key = panels.iter().map(|panel| &panel.key).find(|key| !key.is_empty()).into_iter().flatten();
    let key = fit_all(key, WIDTH - 60.0);
    picture.legend(&Vec::from_iter(key.iter().zip(INKS).map(|(name, ink)| (ink, 1.0, name.as_str()))));
    let sentences = [
        (true, &format!("The answer against {name}.")[..]),
        (!breaks.is_empty(), "Grey marks stand where the case changes."),
        (!panels.is_empty(), "A hollow dot is an end that does not belong to its curve."),
        (
            pieces.optimum.as_ref().is_some_and(|it| it.at.bounds().is_some() && it.value.bounds().is_some()),
            "The ring is the optimum.",
        ),
        (strips.iter().any(strips::Strip::has_moves), "Each strip is shared among the moves by their chances."),
        (has_more, "Further strips are left out."),
        (!down.is_empty() || !up.is_empty(), "Past an arrow, the nearest case goes on for ever."),
    ];
    picture.caption = Vec::from_iter(sentences.iter().filter(|it| it.0).map(|it| it.1)).join(" ");
    picture
}

/// As many as fit in two rows, of which the lower is at the height `y`.
fn name_breakpoints(breaks: &[&End], window: &Window, plot: &Plot, y: f64, picture: &mut Picture) {
    let mut free = [0.0; 2];
    for end in breaks.iter().filter(|_| breaks.len() <= MOST_LINES) {
        let (Some(place), Some([near, _])) = (window.place(end), end.bounds()) else { continue };
        let is_short = end.brief().chars().count() <= 12 && !end.brief().ends_with('…');
        let text = if is_short { end.brief().into() } else { brief(near, 8) };
        let half = width_of(&text) / 2.0;
        let x = plot.at(place, 0.0).0.min(WIDTH - half - 2.0);
        if let Some(row) = free.iter().position(|&free| x - half >= free) {
            free[row] = x + half + 6.0;
            picture.label((x, y - 14.0 * row as f64), Anchor::Middle, Ink::Text, text);
        }
    }
}

fn mark_optimum(pieces: &Pieces, window: &Window, plot: &Plot, picture: &mut Picture) {
    let Some(optimum) = &pieces.optimum else { return };
    let (Some(place), Some([value, _])) = (window.place(&optimum.at), optimum.value.bounds()) else { return };
    let (x, y) = plot.at(place, to_f64(value).max(plot.ys.start).min(plot.ys.end));
    let ring = (0..=24).map(|step| (f64::from(step) * std::f64::consts::TAU / 24.0).sin_cos());
    picture.line(Vec::from_iter(ring.map(|(across, up)| (x + 7.5 * across, y + 7.5 * up))), Ink::Alert, Stroke::Thick);
}

/// A dashed line just outside the scale.
fn mark_infinities(pieces: &Pieces, window: &Window, plot: &Plot, picture: &mut Picture) {
    for (piece, infinity) in pieces.pieces.iter().filter_map(|piece| Some((piece, piece.answer.infinite?))) {
        let [from, to] = window.places(&piece.interval).map(|place| plot.at(place, 0.0).0);
        let (y, inward, text) = match infinity.is_positive {
            true => (plot.top_left.1 - 5.0, 9.0, "∞"),
            false => (plot.bottom_right.1 + 5.0, -9.0, "−∞"),
        };
        picture.line([(from, y), (to, y)], Ink::Alert, Stroke::Dashed);
        picture.label(((from + to) / 2.0 + 3.0, y + inward), Anchor::Start, Ink::Alert, text);
    }
}
