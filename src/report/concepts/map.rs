//! A table's cells as a picture: the first player's strategies down the side, and the others' profiles across.

use std::collections::BTreeSet;

use crate::report::picture::{Anchor, Ink, Picture, Point, Stroke, WIDTH, fit};
use crate::report::table::sheet::Sheet;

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
        let across = if sheet.count() == 2 { sheet.subject(1) } else { "The others" };
        let middle = LEFT + width * columns.len() as f64 / 2.0;
        picture.label((middle, 12.0), Anchor::Middle, Ink::Faint, fit(across, 240.0));
        for (place, &profile) in columns.iter().enumerate() {
            let name = sheet.profile(&view, profile).replace("column ", "").replace("strategy ", "");
            let middle = LEFT + width * (place as f64 + 0.5);
            picture.label((middle, TOP - 12.0), Anchor::Middle, Ink::Text, fit(&name, width - 4.0));
        }
    }
    for (line, &row) in rows.iter().enumerate() {
        let (top, bottom) = (TOP + PITCH * line as f64, TOP + PITCH * (line + 1) as f64);
        picture.label(
            (LEFT - 8.0, top + PITCH / 2.0),
            Anchor::End,
            Ink::Text,
            fit(sheet.strategy(0, row), LEFT - 12.0),
        );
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
