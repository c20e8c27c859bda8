//! The best step against the numbers left; a round's last steps; the curve of the one-lap estimate.

use super::strategy::Strategy;
use crate::kernel::argument::{OneLapOptimum, Round};
use crate::kernel::verified::Checked;
use crate::numeric::float::to_f64;
use crate::report::picture::{Anchor, CHARACTER, Ink, Picture, Stroke, WIDTH};
use crate::report::plot::{Plot, marks};

const MOST_DOTS: usize = 60;
const MOST_COLUMNS: usize = 300;
const MOST_SEATS: usize = 12;

pub fn best_calls(strategy: &Strategy) -> Picture {
    // The folk fraction is no part of this proof. It is only a line to guide the eye, so a grid is fine enough.
    let height = |p: &f64| one_lap_estimate(strategy.game.players, *p);
    let folk = (0..1000).map(|index| f64::from(index) / 1000.0).max_by(|a, b| height(a).total_cmp(&height(b)));
    steps(strategy, "Best step", folk.unwrap_or_default())
}

fn one_lap_estimate(players: u64, p: f64) -> f64 {
    p * ((1.0 - p) * (1.0 - (1.0 - p).powf(players as f64 - 1.0)) - p / 2.0)
}

pub fn steps(strategy: &Strategy, name: &str, fraction: f64) -> Picture {
    let n = strategy.calls.len();
    let step = |left: usize| strategy.calls[n - left] as usize - (n - left);
    // Where a column holds many positions, its least and its largest step stand for them.
    let width = n.div_ceil(MOST_COLUMNS);
    let extremes = |first: usize| {
        let column = first..=n.min(first + width - 1);
        [column.clone().min_by_key(|&left| step(left)), column.max_by_key(|&left| step(left))]
    };
    let mut shown: Vec<usize> = (1..=n).step_by(width).flat_map(extremes).flatten().chain([n]).collect();
    shown.sort_unstable();
    shown.dedup();

    let mut picture = Picture::new(
        290.0,
        "How far to raise the last call, for each count of numbers left. A round starts at the right, and moves left. \
         The dashed line always takes the same fraction of what is left.",
    );
    let largest = shown.iter().map(|&left| step(left) as f64).fold(fraction * n as f64, f64::max);
    let plot = Plot::new(&picture, 0.0..n as f64, 0.0..largest * 1.05);
    plot.x_axis(&mut picture, "Numbers left", counts(&plot.xs));
    plot.y_axis(&mut picture, "Step", counts(&plot.ys));
    let points: Vec<_> = shown.iter().map(|&left| plot.at(left as f64, step(left) as f64)).collect();
    if n <= MOST_DOTS {
        points.iter().for_each(|&point| picture.dot(point, 3.0, Ink::First));
    }
    picture.line(points, Ink::First, Stroke::Thin);
    picture.line([plot.at(0.0, 0.0), plot.at(n as f64, fraction * n as f64)], Ink::Second, Stroke::Dashed);
    picture.legend(&[(Ink::First, 1.0, name), (Ink::Second, 1.0, &format!("Folk fraction, about {fraction:.3}"))]);
    picture
}

/// Round marks, written short enough for the margin.
fn counts(range: &std::ops::Range<f64>) -> Vec<(f64, String)> {
    let short = |count: f64| match count {
        1e12.. => format!("{count:e}"),
        1e9.. => format!("{}G", count / 1e9),
        1e6.. => format!("{}M", count / 1e6),
        _ if range.end >= 1e5 && count > 0.0 => format!("{}k", count / 1e3),
        _ => count.to_string(),
    };
    marks(range, 1.0).into_iter().map(|(count, _)| (count, short(count))).collect()
}

pub fn round(round: &Checked<Round>) -> Picture {
    let ((calls, secret), scores) = (round.round(), &round.claim().scores);
    let first_turn = calls.len() - calls.len().min(scores.len()).min(MOST_SEATS);
    let rows = (calls.len() - first_turn) as f64;
    let mut picture = Picture::new(
        90.0 + 26.0 * rows,
        "The last calls of the round, each as a bar from the call before it, with the seat's score on the right. \
         The part of a bar beyond the secret is the overshoot.",
    );
    let plot = Plot::new(&picture, 0.0..round.game().n as f64, 0.0..rows);
    // No score is longer than N, but for its sign.
    let right = WIDTH - 36.0 - 1.2 * CHARACTER * round.game().n.to_string().len() as f64;
    let plot = Plot { top_left: (96.0, plot.top_left.1), bottom_right: (right, plot.bottom_right.1), ..plot };
    plot.x_axis(&mut picture, "Call", counts(&plot.xs));
    for turn in first_turn..calls.len() {
        let (seat, middle) = (turn % scores.len(), (calls.len() - turn) as f64 - 0.5);
        let mut bar = |from: u64, to: u64, ink: Ink, opacity: f64| {
            picture.rect(plot.at(from as f64, middle - 0.3), plot.at(to as f64, middle + 0.3), ink, opacity);
        };
        let (before, call) = (turn.checked_sub(1).map_or(0, |earlier| calls[earlier]), calls[turn]);
        if call < secret {
            bar(before, call, Ink::First, 0.85);
        } else {
            bar(before, secret, Ink::Faint, 0.35);
            bar(secret, call, Ink::Alert, 0.85);
        }
        let height = plot.at(0.0, middle).1;
        picture.label((plot.top_left.0 - 8.0, height), Anchor::End, Ink::Text, format!("Seat {}", seat + 1));
        picture.label((WIDTH - 8.0, height), Anchor::End, Ink::Text, scores[seat].to_string());
    }
    let (foot, head) = (plot.at(secret as f64, 0.0), plot.at(secret as f64, rows));
    picture.line([foot, head], Ink::Text, Stroke::Dashed);
    picture.label((head.0, head.1 - 10.0), Anchor::Middle, Ink::Text, format!("secret {secret}"));
    picture.legend(&[(Ink::First, 0.85, "Step scored"), (Ink::Alert, 0.85, "Overshoot lost")]);
    picture
}

pub fn estimate(optimum: &Checked<OneLapOptimum>) -> Picture {
    let estimate = |p: f64| one_lap_estimate(optimum.game().players, p);
    let claim = optimum.claim();
    let [low, high] = [&claim.low, &claim.high].map(to_f64);
    let mut picture = Picture::new(
        270.0,
        "The one-lap estimate rises to a single peak, which lies in the marked interval, and then only falls. \
         The curve is cut off where it falls out of the picture.",
    );
    // For any number of players, the peak is near this fraction.
    let size = estimate(0.37);
    let plot = Plot::new(&picture, 0.0..1.0, -size..size * 1.3);
    plot.x_axis(&mut picture, "Fraction p", marks(&plot.xs, 0.0));
    plot.y_axis(&mut picture, "Estimate E(p)", marks(&plot.ys, 0.0));
    picture.line([plot.at(0.0, 0.0), plot.at(1.0, 0.0)], Ink::Faint, Stroke::Thin);
    let fractions = (0..=200).map(|index| f64::from(index) / 200.0).take_while(|&p| estimate(p) >= plot.ys.start);
    picture.line(fractions.map(|p| plot.at(p, estimate(p))).collect::<Vec<_>>(), Ink::First, Stroke::Thick);
    for end in [low, high] {
        picture.line([plot.at(end, plot.ys.start), plot.at(end, plot.ys.end)], Ink::Second, Stroke::Dashed);
    }
    let (right, top) = plot.at(high, plot.ys.end);
    let places = optimum.game().digits.clamp(1, 6);
    picture.label((right + 6.0, top + 6.0), Anchor::Start, Ink::Text, format!("p ≈ {low:.places$}"));
    picture
}
