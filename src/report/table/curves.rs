//! The best replies of a 2 × 2 game, as two curves that meet in its equilibria.

use super::sheet::Sheet;
use crate::kernel::game::table::Table;
use crate::kernel::number::Number;
use crate::numeric::float::to_f64;
use crate::report::picture::{Anchor, INKS, Ink, Picture, Point, Stroke, fit};
use crate::report::plot::{Plot, brief_pair};

/// How far each curve is drawn off its place, so that both show where they run together.
const NUDGES: [f64; 2] = [-1.1, 1.1];

/// Each of the `equilibria` is the two players' chances, and gets a dot.
pub fn best_replies(sheet: &Sheet, equilibria: &[&[Vec<Number>]]) -> Picture {
    let dots =
        if equilibria.len() == 1 { "The dot is the one in the answer." } else { "The dots are the extreme ones." };
    let mut picture = Picture::new(
        340.0,
        format!(
            "Each curve holds one player's best replies to the other's mix. Where they meet is an equilibrium. {dots}"
        ),
    );
    let plot = Plot { top_left: (100.0, 34.0), bottom_right: (370.0, 296.0), xs: -0.07..1.07, ys: -0.07..1.07 };
    let axis = |player: usize| {
        let (who, first) = (fit(sheet.player(player), 130.0), fit(sheet.strategy(player, 0), 120.0));
        let marks = [(0.0, "0"), (0.5, "1/2"), (1.0, "1")].map(|(at, text)| (at, text.to_owned()));
        (format!("Chance that {who} plays {first}"), marks.to_vec())
    };
    let [(across, x_marks), (up, y_marks)] = [0, 1].map(axis);
    plot.x_axis(&mut picture, &across, x_marks);
    plot.y_axis(&mut picture, &up, y_marks);

    for player in 0..2 {
        let place = |(own, other): Point| {
            let (x, y) = if player == 0 { plot.at(own, other) } else { plot.at(other, own) };
            (x + NUDGES[player], y + NUDGES[player])
        };
        match curve(sheet.table, player) {
            Some(points) => {
                picture.line(points.into_iter().map(place).collect::<Vec<_>>(), INKS[player], Stroke::Thick)
            }
            None => picture.rect(place((0.0, 0.0)), place((1.0, 1.0)), INKS[player], 0.25),
        }
    }
    for profile in equilibria {
        let (x, y) = (&profile[0][0], &profile[1][0]);
        let (left, top) = plot.at(to_f64(x), to_f64(y));
        picture.dot((left, top), 6.5, Ink::Paper);
        picture.dot((left, top), 4.5, Ink::Text);
        picture.label_where_free(
            left + 9.0,
            &[top - 12.0, top - 26.0, top + 12.0],
            Anchor::Start,
            Ink::Text,
            brief_pair(x, y),
        );
    }
    let [first, second] = [0, 1].map(|player| format!("Best replies of {}", fit(sheet.player(player), 200.0)));
    picture.legend(&[(INKS[0], 1.0, &first), (INKS[1], 1.0, &second)]);
    picture
}

/// Points of the player's own chance of strategy 1 and the other's. `None` if every mix is always a best reply.
fn curve(table: &Table, player: usize) -> Option<Vec<Point>> {
    let view = table.view(player);
    let payoff = |own: usize, other: usize| view.payoff(own, other);
    // What strategy 1 gains over strategy 2, where the other's chance of strategy 1 is 0, and where it is 1.
    let [at_zero, at_one] = [1, 0].map(|other| &*payoff(0, other) - &*payoff(1, other));
    let reply = |gain: &Number| (!gain.is_zero()).then(|| if gain.is_positive() { 1.0 } else { 0.0 });
    let (start, end) = match (reply(&at_zero), reply(&at_one)) {
        (None, None) => return None,
        (Some(start), None) => (start, 1.0 - start),
        (None, Some(end)) => (1.0 - end, end),
        (Some(start), Some(end)) => (start, end),
    };
    let switch = at_zero.checked_div(&(&at_zero - &at_one)).map_or(0.0, |chance| to_f64(&chance).clamp(0.0, 1.0));
    Some(vec![(start, 0.0), (start, switch), (end, switch), (end, 1.0)])
}
