//! The feasible and individually rational payoffs of a table of two players.

use crate::kernel::error::Result;
use crate::kernel::game::repeated::Repeated;
use crate::kernel::number::Number;
use crate::kernel::verified::AnyChecked;
use crate::numeric::float::to_f64;
use crate::report::page::Page;
use crate::report::picture::{Anchor, Ink, Picture, Stroke, fit};
use crate::report::plot::{Plot, around, brief_pair, marks};
use crate::report::sections::ProveMaximin;
use crate::report::table::sheet::{MOST_LINES, Sheet};
use crate::report::wording::{join_and, short_list};

/// The minmax of a larger table could take longer than the answer did.
const MOST_CELLS: usize = 2_500;

type Pair = [Number; 2];

pub fn show(game: &Repeated, maximin: ProveMaximin, page: &mut Page) -> Result<()> {
    let table = &game.table;
    let is_plain = !table.payoffs.iter().flatten().any(Number::is_formula);
    if table.shape.len() != 2 || table.payoffs[0].len() > MOST_CELLS || !is_plain {
        return Ok(());
    }
    let (sheet, verified) = (Sheet::of(table), maximin(table)?);
    let AnyChecked::Maximin(levels) = verified.checked() else { return Ok(()) };
    let minmax = [0, 1].map(|player| levels.claim().payoffs[player].clone());
    let cells =
        Vec::from_iter((0..table.payoffs[0].len()).map(|cell| [0, 1].map(|it| table.payoff(it, cell).into_owned())));
    let feasible = hull(cells.clone());
    let rational = hull((0..2).fold(feasible.clone(), |corners, player| at_least(&corners, player, &minmax[player])));

    page.section("What repetition could sustain");
    let corners = |page: &Page, all: &[Pair]| {
        let pair = |at: usize| format!("({}, {})", page.exact(&all[at][0]), page.exact(&all[at][1]));
        let shape = ["", "the point", "the segment between"].get(all.len()).unwrap_or(&"the polygon with the corners");
        format!("{shape} {}", join_and(&short_list(page.pick(all.len(), MOST_LINES), pair)))
    };
    page.say(format!("The feasible payoffs for a round are the averages of the cells: {}.", corners(page, &feasible)));
    page.say(format!(
        "With mixed strategies, {} can be held to {} a round and no lower, and {} to {}. The checker has verified both \
         of these minmax payoffs. No equilibrium pays less on average, at any discount. The feasible payoffs that give \
         each at least as much are individually rational: {}.",
        sheet.player(0),
        page.exact(&minmax[0]),
        sheet.player(1),
        page.exact(&minmax[1]),
        corners(page, &rational)
    ));
    page.figure(draw(game, &sheet, &cells, [&feasible, &rational], &minmax));
    Ok(())
}

/// The corners in order around the set, by Andrew's monotone chain.
fn hull(mut points: Vec<Pair>) -> Vec<Pair> {
    points.sort();
    points.dedup();
    let turns_left =
        |[a, b]: [&Pair; 2], c: &Pair| &(&b[0] - &a[0]) * &(&c[1] - &a[1]) > &(&b[1] - &a[1]) * &(&c[0] - &a[0]);
    let half = |points: &mut dyn Iterator<Item = &Pair>| {
        let mut chain: Vec<Pair> = Vec::new();
        for point in points {
            while matches!(&chain[..], [.., a, b] if !turns_left([a, b], point)) {
                chain.pop();
            }
            chain.push(point.clone());
        }
        chain.pop();
        chain
    };
    if points.len() < 2 { points } else { [half(&mut points.iter()), half(&mut points.iter().rev())].concat() }
}

/// The part of a polygon in which the player gets at least so much.
fn at_least(corners: &[Pair], player: usize, least: &Number) -> Vec<Pair> {
    let mut kept = Vec::new();
    for (from, to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
        let [is_in, stays_in] = [from, to].map(|corner| corner[player] >= *least);
        kept.extend(is_in.then(|| from.clone()));
        let share = (least - &from[player]).checked_div(&(&to[player] - &from[player])).filter(|_| is_in != stays_in);
        kept.extend(share.map(|share| [0, 1].map(|axis| &from[axis] + &(&share * &(&to[axis] - &from[axis])))));
    }
    kept
}

fn draw(game: &Repeated, sheet: &Sheet, cells: &[Pair], [feasible, rational]: [&[Pair]; 2], minmax: &Pair) -> Picture {
    let caption = "The feasible payoffs for a round. The dashed lines are the minmax payoffs, and the part above and to \
                   the right of them is individually rational.";
    let mut picture = Picture::new(360.0, caption);
    let [xs, ys] = [0, 1].map(|player| around(&Vec::from_iter(cells.iter().map(|cell| to_f64(&cell[player])))));
    let plot = Plot::new(&picture, xs, ys);
    let axis = |player: usize| format!("Payoff of {}", fit(sheet.player(player), 260.0));
    plot.x_axis(&mut picture, &axis(0), marks(&plot.xs, 0.0));
    plot.y_axis(&mut picture, &axis(1), marks(&plot.ys, 0.0));
    let at = |pair: &Pair| plot.at(to_f64(&pair[0]), to_f64(&pair[1]));
    for (corners, ink, opacity, stroke) in
        [(feasible, Ink::Faint, 0.15, Stroke::Thin), (rational, Ink::First, 0.3, Stroke::Thick)]
    {
        picture.area(corners.iter().map(at).collect(), ink, opacity);
        picture.line(Vec::from_iter(corners.iter().chain(corners.first()).map(at)), ink, stroke);
    }
    let ((x, y), (left, top), (right, bottom)) = (at(minmax), plot.top_left, plot.bottom_right);
    picture.line([(x, top), (x, bottom)], Ink::Alert, Stroke::Dashed);
    picture.line([(left, y), (right, y)], Ink::Alert, Stroke::Dashed);
    cells.iter().for_each(|cell| picture.dot(at(cell), 2.5, Ink::Faint));
    game.states[1..].iter().for_each(|state| picture.dot(at(&cells[state.play]), 4.5, Ink::Second));
    let first = &cells[game.states[0].play];
    let (x, y) = at(first);
    picture.dot((x, y), 5.5, Ink::Third);
    let anchor = if x < right - 80.0 { Anchor::Start } else { Anchor::End };
    picture.label((x + 6.0, y - 14.0), anchor, Ink::Text, brief_pair(&first[0], &first[1]));
    picture.legend(&[
        (Ink::Faint, 0.25, "Feasible"),
        (Ink::First, 0.4, "Individually rational"),
        (Ink::Third, 1.0, "The plan's first cell"),
        (Ink::Second, 1.0, "Its later cells"),
    ]);
    picture
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pairs(list: &[[i32; 2]]) -> Vec<Pair> {
        list.iter().map(|pair| pair.map(Number::from)).collect()
    }

    #[test]
    fn a_hull_keeps_only_corners_and_may_be_a_segment_or_a_point() {
        let square = pairs(&[[0, 0], [2, 0], [2, 2], [0, 2]]);
        assert_eq!(hull([pairs(&[[1, 1], [1, 0], [2, 2]]), square.clone()].concat()), square);
        assert_eq!(hull(at_least(&square, 0, &2.into())), pairs(&[[2, 0], [2, 2]]));
        let segment = hull(pairs(&[[1, -1], [0, 0], [-1, 1]]));
        assert_eq!(hull(at_least(&at_least(&segment, 0, &0.into()), 1, &0.into())), pairs(&[[0, 0]]));
    }
}
