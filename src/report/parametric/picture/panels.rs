//! Which formulas of an answer are plotted.

use std::ops::Range;

use super::curves::{Curve, scale};
use super::window::{Window, height};
use crate::answer::{Equilibrium, Interval, Piece, Pieces};
use crate::formula::Formula;
use crate::kernel::game::parametric::Family;
use crate::kernel::game::repeated::Repeated;
use crate::kernel::game::table::Table;
use crate::report::cast::Cast;
use crate::report::parametric::cases::players;
use crate::report::parametric::segments;
use crate::report::picture::{INKS, Ink};
use crate::report::table::sheet::Sheet;

const MOST_LISTED: usize = 24;

pub struct Panel {
    pub name: String,
    pub curves: Vec<Curve>,
    pub heights: Range<f64>,
    /// What each ink stands for, if there are several.
    pub key: Vec<String>,
}

impl Panel {
    fn new(name: impl Into<String>, curves: Vec<Curve>, also: &[f64], key: Vec<String>) -> Self {
        Self { name: name.into(), heights: scale(&curves, also), curves, key }
    }
}

/// The value, if there is one, comes first.
pub fn panels(pieces: &Pieces, window: &Window) -> Vec<Panel> {
    let (all, first) = (&pieces.pieces, &pieces.pieces[0].answer);
    let value =
        |piece: &Piece| Some(Curve::of(&piece.answer.value.as_ref()?.number, &piece.interval, window, Ink::First));
    let mut panels = Vec::new();
    match &pieces.family {
        Family::Repeated(game) if all.iter().any(|it| it.answer.temptation.is_some()) => {
            return vec![gains(game, all, window)];
        }
        _ if first.value.is_some() || first.infinite.is_some() => {
            panels.push(Panel::new("Value", all.iter().filter_map(value).collect(), &[], Vec::new()))
        }
        _ if first.payoffs.is_some() => {
            let curves = all.iter().flat_map(|piece| {
                let payoffs = piece.answer.payoffs.iter().flatten().zip(INKS);
                payoffs.map(|(payoff, ink)| Curve::of(&payoff.number, &piece.interval, window, ink))
            });
            panels.push(Panel::new("Payoffs", curves.collect(), &[], players(&pieces.family)));
        }
        _ if first.equilibria.is_some() => {
            let curves = listed(all, window, |entry, player| entry.payoffs.get(player));
            panels.push(Panel::new("Payoffs in each equilibrium", curves, &[], players(&pieces.family)));
        }
        _ => {}
    }
    if let (Family::Table(table), Some(_), None) = (&pieces.family, &first.equilibria, first.concept) {
        panels.push(first_strategies(table, all, window));
    }
    panels.retain(|panel| !panel.curves.is_empty() || first.infinite.is_some());
    panels
}

/// One number for each player in each listed equilibrium. At a point, a segment of equilibria is an upright line.
fn listed(
    pieces: &[Piece],
    window: &Window,
    number: impl Fn(&Equilibrium<Formula>, usize) -> Option<&Formula>,
) -> Vec<Curve> {
    let mut curves = Vec::new();
    for piece in pieces {
        let list = piece.answer.equilibria.as_deref().unwrap_or_default();
        let sets = piece.interval.is_point().then(|| segments::sets(piece)).flatten().unwrap_or_default();
        for (player, ink) in INKS.into_iter().enumerate() {
            let curve = |entry| Some(Curve::of(&number(entry, player)?.number, &piece.interval, window, ink));
            curves.extend(list.iter().take(MOST_LISTED).filter_map(curve));
            let upright = |point: &Interval, set: &[usize]| {
                let at = point.from.bounds()?[0];
                let heights = set.iter().filter_map(|&entry| height(&number(&list[entry], player)?.number, at));
                let ends = [heights.clone().reduce(f64::min)?, heights.reduce(f64::max)?];
                (ends[0] < ends[1]).then(|| Curve::upright(window.places(point)[0], ends, ink))
            };
            curves.extend(sets.iter().filter_map(|set| upright(&piece.interval, set)));
        }
    }
    curves
}

/// Each player's chance of the first strategy that she ever plays.
fn first_strategies(table: &Table, pieces: &[Piece], window: &Window) -> Panel {
    let entries = || pieces.iter().flat_map(|piece| piece.answer.equilibria.iter().flatten());
    let is_played = |player: usize, own: usize| entries().any(|entry| !entry.strategies[player][own].number.is_zero());
    let shown = Vec::from_iter(
        (0..table.shape.len())
            .map(|player| (0..table.shape[player]).position(|own| is_played(player, own)).unwrap_or(0)),
    );
    let firsts = Vec::from_iter(Cast::of_table(table).decisions.iter().map(|it| it.actions[shown[it.player]].clone()));
    let name = match &firsts[..] {
        [row, column] if row != column => format!("Chances of {row} and of {column}"),
        _ => format!("Chance of {}", firsts[0]),
    };
    let curves = listed(pieces, window, |entry, player| entry.strategies.get(player)?.get(shown[player]));
    Panel::new(name, curves, &[0.0, 1.0], Cast::of_table(table).players)
}

/// A deviation's gain is one formula on the whole range, as the worths of the states are.
fn gains(game: &Repeated, pieces: &[Piece], window: &Window) -> Panel {
    let (range, sheet) = (pieces[0].interval.through(&pieces[pieces.len() - 1].interval), Sheet::of(&game.table));
    let (mut curves, mut key) = (Vec::new(), Vec::new());
    for piece in pieces.iter().filter(|piece| !piece.interval.is_point()) {
        let Some(it) = &piece.answer.temptation else { continue };
        let name =
            format!("{} by {} in \"{}\"", sheet.strategy(it.player, it.strategy), sheet.player(it.player), it.state);
        if key.len() < INKS.len() && !key.contains(&name) {
            curves.push(Curve::of(&it.gain.number, &range, window, INKS[key.len()]));
            key.push(name);
        }
    }
    Panel::new("Gain of a deviation", curves, &[0.0], key)
}
