//! What is said of every sum of impartial games.

use crate::answer::Sum;
use crate::kernel::game::impartial::Heading;
use crate::report::grid::Grid;
use crate::report::page::Page;
use crate::report::picture::{Ink, Picture};
use crate::report::plot::{Plot, marks};
use crate::report::wording::short_list;

pub const MOST_ROWS: usize = 32;
pub const MOST_TERMS: usize = 12;
pub const TASK: &str = "Find who wins, and the winning first moves, from the Grundy numbers.";

pub fn title(heading: &Heading, otherwise: impl Into<String>) -> String {
    match heading.title.trim() {
        "" => otherwise.into(),
        title => title.into(),
    }
}

pub fn introduce(page: &mut Page, heading: &Heading) {
    heading.description.split("\n\n").filter(|text| !text.trim().is_empty()).for_each(|text| page.say(text));
    if !heading.parameters.is_empty() {
        page.say(format!("Here {}.", heading.parameters));
    }
}

/// So many terms with this between them, or `nothing`.
pub fn joined(page: &Page, count: usize, between: &str, term: impl FnMut(usize) -> String) -> String {
    if count == 0 { "nothing".into() } else { short_list(page.pick(count, MOST_TERMS), term).join(between) }
}

/// The winner and the winning moves. `name` gives the position at a place of the start, which is a `noun`.
pub fn result(page: &mut Page, sum: &Sum, noun: &str, name: impl Fn(usize) -> String) {
    if sum.grundy() == 0 {
        return page.headline("The second player wins: the start has the Grundy number 0, so every first move loses.");
    }
    page.headline(format!("The first player wins: the start has the Grundy number {}.", sum.grundy()));
    let winning = sum.winning_moves();
    let grid = Grid::new(["Index in the start", noun, "Winning move"]).words_in(1).words_in(2);
    page.grid(grid.rows(page.pick(winning.moves.len(), MOST_ROWS), |row| {
        let (at, each) = &winning.moves[row];
        vec![at.to_string(), name(*at), each.to_string()]
    }));
    if !winning.complete {
        page.say("A heap that is too large for a list may have more winning moves.");
    }
}

pub fn theory(page: &mut Page) {
    page.heading("Grundy numbers");
    page.say(
        "The Grundy number of a position is the least number, from 0 up, that none of its moves leads to. Several \
         positions side by side have the exclusive or (xor) of their numbers, by the theorem of Sprague and Grundy. \
         So no move leads from 0 to 0, and from any other number some move leads to 0. Who always moves to 0 has the \
         last move, and wins.",
    );
}

/// The start's number, from those of its `count` positions.
pub fn conclude(page: &mut Page, grundy: u32, count: usize, number: impl Fn(usize) -> u32) {
    page.heading("Conclusion");
    if count > 1 {
        page.say("The numbers of the start combine to");
        page.formula(format!("{} = {grundy}", joined(page, count, " xor ", |at| number(at).to_string())));
    }
    page.say(match grundy {
        0 => "The start has the number 0, so the second player wins.".into(),
        _ => format!("The start has the number {grundy}, so the first player wins, by any move that leads to 0."),
    });
}

/// A dot for each of the first numbers. Those from `repeats` on have another colour.
pub fn dots(numbers: &[u32], across: &str, repeats: Option<usize>) -> Picture {
    const MOST_DOTS: usize = 400;
    let shown = &numbers[..numbers.len().min(MOST_DOTS)];
    let mut caption = format!("The Grundy number of each {across}");
    if shown.len() < numbers.len() {
        caption += &format!(", for the first {MOST_DOTS} of {}", numbers.len());
    }
    let mut picture = Picture::new(240.0, caption + ".");
    let highest = shown.iter().max().map_or(1, |&number| number.max(1));
    let plot = Plot::new(&picture, 0.0..shown.len().max(2) as f64 - 1.0, 0.0..highest.into());
    plot.x_axis(&mut picture, across, marks(&plot.xs, 1.0));
    plot.y_axis(&mut picture, "Grundy number", marks(&plot.ys, 1.0));
    for (at, &number) in shown.iter().enumerate() {
        let ink = if repeats.is_some_and(|from| at >= from) { Ink::Second } else { Ink::First };
        picture.dot(plot.at(at as f64, number.into()), if shown.len() > 60 { 1.5 } else { 3.0 }, ink);
    }
    if repeats.is_some_and(|from| from < shown.len()) {
        picture.legend(&[(Ink::Second, 1.0, "periodic")]);
    }
    picture
}
