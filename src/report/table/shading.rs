//! The table in colour, with each strategy's chance on one side and its slack on the other.

use std::borrow::Cow;

use super::sheet::Sheet;
use crate::kernel::argument::TableEquilibrium;
use crate::kernel::number::Number;
use crate::kernel::verified::Checked;
use crate::numeric::float::to_f64;
use crate::report::decimal::brief;
use crate::report::picture::{Anchor, CHARACTER, Ink, NUMBER_ROOM, Picture, Point, Stroke, fit, fit_all};

const MOST_LINES: usize = 40;
/// The table's top left corner, its width, and the longest bar.
const CORNER: Point = (136.0, 78.0);
const SIDE: f64 = 272.0;
const BAR: f64 = 44.0;
const GUTTER: f64 = 5.0;
/// The least height of a line that has room for text.
const TEXT_HEIGHT: f64 = 13.0;

pub fn draw(checked: &Checked<TableEquilibrium>, sheet: &Sheet) -> Picture {
    let (table, constant_sum) = (checked.game(), checked.facts().constant_sum);
    let lines = [0, 1].map(|player| lines_to_draw(&checked.claim().strategies[player]));
    let size = (SIDE / lines[1].len() as f64, (SIDE / lines[0].len() as f64).min(38.0));
    let mut caption = String::from(
        "Play stays within the framed cells. A strategy's slack is how much worse it does than the best one \
         against the other player's mix. No strategy that is played has any, so neither player can gain.",
    );
    if table.shape.iter().any(|&count| count > MOST_LINES) {
        caption +=
            &format!(" At most {MOST_LINES} evenly spaced rows and columns are drawn, those that are played first.");
    }
    let bottom = CORNER.1 + size.1 * lines[0].len() as f64;
    let mut canvas =
        Canvas { checked, picture: Picture::new(bottom + GUTTER + BAR + 8.0, caption), lines, size, bottom };
    canvas.shade();
    canvas.frame_supports();
    canvas.margins(sheet, 0);
    canvas.margins(sheet, 1);

    let meanings =
        if constant_sum { ["Above the value: good", "Below the value: good"] } else { ["Deeper is better"; 2] };
    let [blue, orange] = [0, 1].map(|player| format!("{} for {}", meanings[player], fit(sheet.player(player), 130.0)));
    canvas.picture.legend(&[(Ink::First, 0.6, &blue), (Ink::Second, 0.6, &orange)]);
    canvas.picture
}

/// All strategies in order; or, of many, an even sample in which those that are played come first.
fn lines_to_draw(chances: &[Number]) -> Vec<usize> {
    let mut all: Vec<usize> = (0..chances.len()).collect();
    if all.len() <= MOST_LINES {
        return all;
    }
    all.sort_by_key(|&strategy| chances[strategy].is_zero());
    (0..MOST_LINES).map(|line| all[line * (all.len() - 1) / (MOST_LINES - 1)]).collect()
}

/// Each number as a share of the largest in size, which no double need hold.
fn shares(numbers: &[Number]) -> Vec<f64> {
    let largest = numbers.iter().map(Number::abs).max().unwrap_or(Number::ONE);
    numbers.iter().map(|number| number.checked_div(&largest).as_ref().map_or(0.0, to_f64)).collect()
}

struct Canvas<'a> {
    checked: &'a Checked<TableEquilibrium>,
    picture: Picture,
    /// The rows and the columns that are drawn.
    lines: [Vec<usize>; 2],
    /// The width and the height of a cell.
    size: Point,
    bottom: f64,
}

impl<'a> Canvas<'a> {
    /// A place in the table, in cells from its top left corner.
    fn at(&self, row: f64, column: f64) -> Point {
        (CORNER.0 + column * self.size.0, CORNER.1 + row * self.size.1)
    }

    /// The player's payoffs in the cells that are drawn, by rows.
    fn payoffs(&self, player: usize) -> Vec<Cow<'a, Number>> {
        let (table, [rows, columns]) = (self.checked.game(), &self.lines);
        let cells = rows.iter().flat_map(|&row| columns.iter().map(move |&column| table.view(0).cell(row, column)));
        cells.map(|cell| table.payoff(player, cell)).collect()
    }

    fn shade(&mut self) {
        let (constant_sum, columns) = (self.checked.facts().constant_sum, self.lines[1].len());
        let payoffs = [0, 1].map(|player| self.payoffs(player));
        let depths = [0, 1].map(|player| {
            let least = payoffs[player].iter().min().filter(|_| !constant_sum);
            let base = least.map_or(&self.checked.claim().payoffs[player], |least| least);
            shares(&payoffs[player].iter().map(|payoff| &**payoff - base).collect::<Vec<_>>())
        });
        let texts = self.texts(&payoffs[..if constant_sum { 1 } else { 2 }]);
        for index in 0..payoffs[0].len() {
            let (row, column) = ((index / columns) as f64, (index % columns) as f64);
            let (start, end) = (self.at(row, column), self.at(row + 1.0, column + 1.0));
            let [first, second] = [0, 1].map(|player| 0.04 + 0.56 * depths[player][index].abs());
            if constant_sum {
                let ink = if depths[0][index] < 0.0 { Ink::Second } else { Ink::First };
                self.picture.rect(start, end, if depths[0][index] == 0.0 { Ink::Faint } else { ink }, first);
            } else {
                let middle = self.at(row, column + 0.5).0;
                self.picture.rect(start, (middle, end.1), Ink::First, first);
                self.picture.rect((middle, start.1), end, Ink::Second, second);
            }
            if let Some(texts) = &texts {
                self.picture.label(self.at(row + 0.5, column + 0.5), Anchor::Middle, Ink::Text, &texts[index]);
            }
        }
    }

    /// The text of each cell, if all of them fit.
    fn texts(&self, payoffs: &[Vec<Cow<Number>>]) -> Option<Vec<String>> {
        let text = |index: usize| {
            let small = |own: &Vec<Cow<Number>>| own[index].as_small().map(|_| own[index].to_string());
            let text = payoffs.iter().map(small).collect::<Option<Vec<_>>>()?.join(", ");
            (self.size.1 >= TEXT_HEIGHT && text.len() as f64 * CHARACTER <= self.size.0).then_some(text)
        };
        (0..payoffs[0].len()).map(text).collect()
    }

    /// Frames each block of neighbouring cells in which play can end.
    fn frame_supports(&mut self) {
        let [rows, columns] = [0, 1].map(|player| {
            let plays = |strategy: &usize| self.checked.claim().strategies[player][*strategy].is_positive();
            let (mut runs, mut start) = (Vec::new(), 0.0);
            for run in self.lines[player].chunk_by(|a, b| plays(a) == plays(b)) {
                runs.extend(plays(&run[0]).then_some((start, start + run.len() as f64)));
                start += run.len() as f64;
            }
            runs
        });
        let stroke = if self.size.0.min(self.size.1) < 20.0 { Stroke::Thin } else { Stroke::Thick };
        for &(top, bottom) in &rows {
            for &(left, right) in &columns {
                let corners = [(top, left), (top, right), (bottom, right), (bottom, left), (top, left), (top, right)];
                self.picture.line(corners.map(|(row, column)| self.at(row, column)), Ink::Text, stroke);
            }
        }
    }

    /// Names and chances go to the left of the rows and above the columns; slack, to the right and below.
    fn margins(&mut self, sheet: &Sheet, player: usize) {
        let claim = self.checked.claim();
        let (lines, earnings) = (self.lines[player].clone(), &self.checked.facts().earnings[player]);
        let chances: Vec<_> = lines.iter().map(|&it| claim.strategies[player][it].clone()).collect();
        let slacks: Vec<_> = lines.iter().map(|&it| &claim.payoffs[player] - &earnings.of(it)).collect();
        let (start, step, near, far) = match player {
            0 => (CORNER.1, self.size.1, CORNER.0 - GUTTER, CORNER.0 + SIDE + GUTTER),
            _ => (CORNER.0, self.size.0, CORNER.1 - GUTTER, self.bottom + GUTTER),
        };
        let point = |along: f64, across: f64| match player {
            0 => (across, start + along * step),
            _ => (start + along * step, across),
        };
        let half = (if player == 0 { 9.0 } else { 19.0 } / step).min(0.42);
        for (numbers, base, way, ink) in [(chances, near, -1.0, Ink::Third), (slacks, far, 1.0, Ink::Faint)] {
            let texts: Vec<String> = numbers.iter().map(|number| brief(number, NUMBER_ROOM)).collect();
            let has_room = |text: &String| match player {
                0 => step >= TEXT_HEIGHT,
                _ => step >= text.chars().count() as f64 * CHARACTER + 3.0,
            };
            let labelled = texts.iter().all(has_room);
            for (line, (share, text)) in shares(&numbers).into_iter().zip(texts).enumerate() {
                let (middle, tip) = (line as f64 + 0.5, base + way * (share * BAR).max(1.0));
                if !numbers[line].is_zero() {
                    self.picture.rect(point(middle - half, base), point(middle + half, tip), ink, 0.4);
                }
                let (anchor, gap) = match player {
                    0 => (if way < 0.0 { Anchor::End } else { Anchor::Start }, 3.0),
                    _ => (Anchor::Middle, 10.0),
                };
                if labelled {
                    self.picture.label(point(middle, base + way * gap), anchor, Ink::Text, text);
                }
            }
        }
        // Where the lines are too narrow to name them all, every second or third is named, and so on.
        let (least, wanted) = if player == 0 { (TEXT_HEIGHT, TEXT_HEIGHT) } else { (3.0 * CHARACTER, 5.0 * CHARACTER) };
        let every = if step >= least { 1.0 } else { (wanted / step).ceil() };
        let (gap, anchor, room) =
            if player == 0 { (GUTTER, Anchor::End, 80.0) } else { (12.0, Anchor::Middle, step * every - 2.0) };
        let names = fit_all(lines.iter().map(|&strategy| sheet.short(player, strategy)), room);
        for (line, name) in names.into_iter().enumerate().step_by(every as usize) {
            self.picture.label(point(line as f64 + 0.5, near - BAR - gap), anchor, Ink::Text, name);
        }
        let end = lines.len() as f64;
        for edge in [near, far] {
            self.picture.line([point(0.0, edge), point(end, edge)], Ink::Faint, Stroke::Thin);
        }
        if player == 0 {
            self.picture.label((near, CORNER.1 - 14.0), Anchor::End, Ink::Third, "Chance");
            self.picture.label((far, self.bottom + 14.0), Anchor::Start, Ink::Faint, "Slack");
        }
    }
}
