//! The payoffs of all correlated equilibria of two players, around those of the Nash equilibria.

use crate::kernel::number::Number;
use crate::kernel::proof::correlated::Region;
use crate::numeric::float::to_f64;
use crate::report::grid::Grid;
use crate::report::mixes::played;
use crate::report::page::Page;
use crate::report::picture::{Anchor, Ink, Picture, Stroke, fit};
use crate::report::plot::{Plot, around, brief_pair, marks};
use crate::report::table::sheet::{MOST_LINES, Sheet};
use crate::report::wording::{join_and, short_list};

pub fn explain(sheet: &Sheet, region: &Region, noun: &str, page: &mut Page) {
    let pair = |page: &Page, payoffs: &[Number]| format!("({}, {})", page.exact(&payoffs[0]), page.exact(&payoffs[1]));
    page.heading(format!("The payoffs of all {noun} equilibria"));
    let corners = &region.corners;
    let names = join_and(&short_list(page.pick(corners.len(), MOST_LINES), |at| pair(page, &corners[at].payoffs)));
    page.say(match corners.len() {
        1 => format!("Every {noun} equilibrium pays {names}."),
        2 => format!("They are just the points of the segment between {names}."),
        _ => format!("They are just the points of the polygon with the corners {names}."),
    });
    if region.nash.is_empty() {
        return;
    }
    page.say(format!(
        "A Nash equilibrium is a {noun} one in which the players' lotteries are independent. These are Nash equilibria:"
    ));
    let grid = Grid::new([sheet.subject(0), sheet.subject(1), "Payoffs"]).words_in(1);
    page.grid(grid.rows(page.pick(region.nash.len(), MOST_LINES), |index| {
        let nash = &region.nash[index];
        let mix = |player: usize| sheet.mix(page, player, &played(&nash.strategies[player]));
        vec![mix(0), mix(1), pair(page, &nash.payoffs)]
    }));
}

pub fn draw(sheet: &Sheet, region: &Region, best: &[Number], noun: &str) -> Picture {
    let caption =
        format!("The payoffs of all {noun} equilibria, with those of Nash equilibria and of the table's cells.");
    let mut picture = Picture::new(360.0, caption);
    let cells = 0..sheet.table.payoffs[0].len();
    let amounts =
        [0, 1].map(|player| cells.clone().map(|cell| to_f64(&sheet.table.payoff(player, cell))).collect::<Vec<_>>());
    let plot = Plot::new(&picture, around(&amounts[0]), around(&amounts[1]));
    let axis = |player: usize| format!("Payoff of {}", fit(sheet.player(player), 260.0));
    plot.x_axis(&mut picture, &axis(0), marks(&plot.xs, 0.0));
    plot.y_axis(&mut picture, &axis(1), marks(&plot.ys, 0.0));

    let at = |payoffs: &[Number]| plot.at(to_f64(&payoffs[0]), to_f64(&payoffs[1]));
    let mut outline: Vec<_> = region.corners.iter().map(|corner| at(&corner.payoffs)).collect();
    picture.area(outline.clone(), Ink::First, 0.25);
    outline.push(outline[0]);
    picture.line(outline, Ink::First, Stroke::Thick);
    cells.for_each(|cell| picture.dot(plot.at(amounts[0][cell], amounts[1][cell]), 2.5, Ink::Faint));
    let (x, y) = at(best);
    picture.dot((x, y), 7.0, Ink::Third);
    region.nash.iter().for_each(|nash| picture.dot(at(&nash.payoffs), 4.0, Ink::Second));
    let (anchor, shift) = if x < plot.bottom_right.0 - 100.0 { (Anchor::Start, 8.0) } else { (Anchor::End, 16.0) };
    picture.label((x + shift, y - 16.0), anchor, Ink::Text, brief_pair(&best[0], &best[1]));
    let all = format!("All {noun}");
    picture.legend(&[
        (Ink::First, 0.4, &all),
        (Ink::Third, 1.0, "The best"),
        (Ink::Second, 1.0, "Nash"),
        (Ink::Faint, 1.0, "Cells"),
    ]);
    picture
}
