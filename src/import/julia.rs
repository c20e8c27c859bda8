//! A game as GameTheory.jl prints it: `2×3 NormalFormGame{2, Int64}:`, and then a matrix of pairs, or several of more.

use super::delimited;
use super::imported::Imported;
use super::source::{line_at, locate, offset_in};
use super::table::{self, Cells, Hints, Labels, Layout};
use crate::kernel::error::{Result, invalid, require};
use crate::kernel::game::Game;

/// Each line that heads a printed game, with the shape that it gives.
fn headings(text: &str) -> impl Iterator<Item = (&str, Vec<usize>)> {
    text.split(['\n', '\r']).filter(|line| line.trim_end().ends_with(':')).filter_map(|line| {
        let (shape, kind) = line.trim().split_once(' ')?;
        let shape = shape.split(['×', 'x']).map(|count| count.parse().ok()).collect::<Option<_>>()?;
        kind.split('{').next()?.ends_with("NormalFormGame").then_some((line, shape))
    })
}

pub fn is_printed(text: &str) -> bool {
    text.contains("NormalFormGame{") && headings(text).next().is_some()
}

/// What stands above the heading built the game, and what follows the next prompt uses it.
pub fn read(text: &str, hints: Hints) -> Result<Imported> {
    let mut headings = headings(text);
    let (heading, shape) = headings.next().unwrap_or_default();
    let start = offset_in(text, heading);
    let (printed, later) =
        text[start + heading.len()..].split_once("julia>").unwrap_or((&text[start + heading.len()..], ""));
    require!(
        headings.next().is_none() && !later.contains("] ="),
        locate(text, start, invalid!("the game is changed or another follows: keep only what was printed last"))
    );
    let cause = || locate(text, start, invalid!("the game was printed with entries left out: print all of it"));
    require!(!printed.contains(['…', '⋮', '⋱']), cause());
    let rows = "\n".repeat(line_at(text, start) - 1) + &printed.replace("//", "/");
    let hints =
        Hints { cells: Some(Cells::Pairs), labels: Some(Labels::None), layout: Some(Layout::OneTable), ..hints };
    let imported = table::read(delimited::parted(&rows, b' ')?, hints)?;
    require!(matches!(&imported.game, Game::Table(table) if table.shape == shape), cause());
    Ok(imported)
}
