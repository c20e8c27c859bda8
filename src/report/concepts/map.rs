//! A table's cells as a picture: the first player's strategies down the side, and the others' profiles across.

use std::collections::BTreeSet;

use crate::kernel::game::table::Table;
use crate::report::picture::{Anchor, Ink, Picture, Point, Stroke, WIDTH, fit, fit_all};
use crate::report::table::sheet::Sheet;
use crate::report::wording::join_and;

const MOST_ROWS: usize = 16;
const MOST_COLUMNS: usize = 9;
const TOP: f64 = 46.0;
const LEFT: f64 = 96.0;
const PITCH: f64 = 30.0;

/// `fill` is given each cell, with its top left and bottom right corners. A large table keeps the `needed` ones first.
pub fn draw(
    sheet: &Sheet,
    needed: &[usize],
    caption: &str,
    fill: impl Fn(&mut Picture, usize, Point, Point),
) -> Picture {
    let view = sheet.table.view(0);
    let rows = choose(needed.iter().map(|&cell| view.split(cell).0), view.strategies, MOST_ROWS);
    let columns = choose(needed.iter().map(|&cell| view.split(cell).1), view.profiles, MOST_COLUMNS);
    let is_whole = rows.len() == view.strategies && columns.len() == view.profiles;
    let caption = format!("{caption}{}", if is_whole { "" } else { " Only a part of the table is drawn." });
    let mut picture = Picture::new(TOP + PITCH * rows.len() as f64 + 8.0, caption);
    let width = ((WIDTH - 8.0 - LEFT) / columns.len() as f64).min(128.0);
    picture.label((LEFT - 8.0, TOP - 12.0), Anchor::End, Ink::Faint, fit(sheet.subject(0), LEFT - 8.0 + 1.0));
    if sheet.count() > 1 {
        let others = Vec::from_iter((1..sheet.count()).map(|player| sheet.subject(player).to_owned()));
        let middle = LEFT + width * columns.len() as f64 / 2.0;
        picture.label(
            (middle, 12.0),
            Anchor::Middle,
            Ink::Faint,
            fit(&join_and(&others), (2.0 * (middle - LEFT)).max(200.0)),
        );
        let name = |&profile: &usize| {
            let choices = Table::choices_in(&sheet.table.shape, view.cell(0, profile)).into_iter().enumerate().skip(1);
            let names = Vec::from_iter(choices.map(|(player, own)| sheet.strategy(player, own))).join(", ");
            names.replace("column ", "").replace("strategy ", "")
        };
        for (place, name) in fit_all(columns.iter().map(name), width - 4.0).into_iter().enumerate() {
            picture.label((LEFT + width * (place as f64 + 0.5), TOP - 12.0), Anchor::Middle, Ink::Text, name);
        }
    }
    let names = fit_all(rows.iter().map(|&row| sheet.strategy(0, row)), LEFT - 12.0);
    for (line, &row) in rows.iter().enumerate() {
        let (top, bottom) = (TOP + PITCH * line as f64, TOP + PITCH * (line + 1) as f64);
        picture.label((LEFT - 8.0, top + PITCH / 2.0), Anchor::End, Ink::Text, &names[line]);
        for (place, &profile) in columns.iter().enumerate() {
            let left = LEFT + width * place as f64;
            let corners = ((left + 2.0, top + 2.0), (left + width - 2.0, bottom - 2.0));
            picture.rect(corners.0, corners.1, Ink::Faint, 0.1);
            fill(&mut picture, view.cell(row, profile), corners.0, corners.1);
        }
    }
    picture
}

pub fn frame(picture: &mut Picture, (left, top): Point, (right, bottom): Point) {
    picture.line([(left, top), (right, top), (right, bottom), (left, bottom), (left, top)], Ink::Text, Stroke::Thick);
}

fn choose(needed: impl Iterator<Item = usize>, count: usize, most: usize) -> Vec<usize> {
    let mut chosen = BTreeSet::new();
    for index in needed.chain(0..count) {
        if chosen.len() == most {
            break;
        }
        chosen.insert(index);
    }
    chosen.into_iter().collect()
}
