//! The play along the range: a strip for each decision, shared among its moves by their chances.

use std::collections::BTreeSet;

use super::window::{Window, height};
use crate::answer::{Interval, Piece, Pieces};
use crate::formula::Formula;
use crate::kernel::game::parametric::Family;
use crate::kernel::number::Number;
use crate::report::cast::Cast;
use crate::report::parametric::moves::{Choice, choices};
use crate::report::picture::{Anchor, INKS, Ink, Picture, Point, WIDTH, fit, fit_all, width_of};
use crate::report::plot::Plot;
use crate::report::table::sheet::{Sheet, cell_of};
use crate::request::question::Concept;

/// Where every plot of the picture begins.
pub const LEFT: f64 = 56.0;
const MOST_STRIPS: usize = 8;
/// Each ink, strong and pale.
const COLOURS: usize = 2 * INKS.len();
/// Half the width of a piece that is one point.
const POINT: f64 = 1.5;

pub struct Strip {
    name: String,
    /// Empty in a strip that only says where something holds.
    moves: Vec<String>,
    /// For each piece, the weight of each move.
    weights: Vec<Vec<Number>>,
}

/// The first few strips, and whether there are more.
pub fn strips(pieces: &Pieces) -> (Vec<Strip>, bool) {
    let (all, first) = (&pieces.pieces, &pieces.pieces[0].answer);
    let holds = |name: String, test: &dyn Fn(&Piece) -> bool| Strip {
        name,
        moves: Vec::new(),
        weights: all.iter().map(|piece| vec![u32::from(test(piece)).into()]).collect(),
    };
    let mixes = |player: usize, name: String, moves: Vec<String>| {
        let mix = |piece: &Piece| {
            piece.answer.strategies.iter().flat_map(|it| &it[player]).map(|it| it.number.clone()).collect()
        };
        Strip { name, moves, weights: all.iter().map(mix).collect() }
    };
    let mut strips: Vec<Strip> = match &pieces.family {
        Family::Repeated(_) => {
            vec![holds("The plan is subgame perfect".into(), &|piece| piece.answer.holds == Some(true))]
        }
        Family::Hagar(game) => {
            let castles = || (1..=game.gold.len()).map(|castle| castle.to_string()).collect();
            vec![mixes(0, "Hagar raids castle".into(), castles()), mixes(1, "The king guards castle".into(), castles())]
        }
        Family::Table(table) if first.concept == Some(Concept::Pure) => {
            let cells = |piece: &Piece| {
                let cell = |profile: &[Vec<Formula>]| {
                    cell_of(
                        table,
                        profile.iter().map(|mix| mix.iter().position(|it| !it.number.is_zero()).unwrap_or(0)),
                    )
                };
                Vec::from_iter(piece.answer.equilibria.iter().flatten().map(|it| cell(&it.strategies)))
            };
            let (sheet, ever) = (Sheet::of(table), BTreeSet::from_iter(all.iter().flat_map(cells)));
            let strip =
                |cell| holds(format!("{} is an equilibrium", sheet.cell(cell)), &|piece| cells(piece).contains(&cell));
            ever.into_iter().take(MOST_STRIPS + 1).map(strip).collect()
        }
        Family::Table(table) if first.survivors.is_some() => {
            let cast = Cast::of_table(table);
            let own = (0..table.shape.len()).flat_map(|player| (0..table.shape[player]).map(move |own| (player, own)));
            let strip = |(player, own): (usize, usize)| {
                let name = format!("{} keeps {}", cast.decisions[player].name, cast.decisions[player].actions[own]);
                holds(name, &|piece| piece.answer.survivors.as_ref().is_some_and(|left| left[player].contains(&own)))
            };
            changing_first(own.map(strip).collect())
        }
        Family::Table(_) if first.equilibria.is_some() => Vec::new(),
        Family::Table(table) => {
            Cast::of_table(table).decisions.into_iter().map(|it| mixes(it.player, it.name, it.actions)).collect()
        }
        family => changing_first(decisions(family, all)),
    };
    let has_more = strips.len() > MOST_STRIPS;
    strips.truncate(MOST_STRIPS);
    (strips, has_more)
}

fn decisions(family: &Family, pieces: &[Piece]) -> Vec<Strip> {
    let mut strips: Vec<Strip> = Vec::new();
    for piece in pieces {
        for (index, Choice { place, moves }) in choices(family, piece).into_iter().enumerate() {
            if index == strips.len() {
                strips.push(Strip { name: place, moves: Vec::new(), weights: Vec::new() });
            }
            // The moves of a range are given as runs, which differ from piece to piece.
            let (strip, mut weights) = (&mut strips[index], Vec::new());
            let are_few = moves.len() <= COLOURS;
            for (label, chance) in moves.into_iter().filter(|it| are_few || !it.1.is_zero()) {
                let at = strip.moves.iter().position(|known| *known == label).unwrap_or(strip.moves.len());
                strip.moves.extend((at == strip.moves.len()).then_some(label));
                weights.resize(weights.len().max(at + 1), Number::ZERO);
                weights[at] = &weights[at] + &chance;
            }
            weights.truncate(weights.iter().rposition(|it| !it.is_zero()).map_or(0, |last| last + 1));
            strip.weights.push(weights);
        }
    }
    strips
}

/// If not all fit, those that are the same throughout are the first to go.
fn changing_first(mut strips: Vec<Strip>) -> Vec<Strip> {
    if strips.len() > MOST_STRIPS {
        strips.sort_by_cached_key(|strip| {
            strip.weights.iter().all(|it| *it == strip.weights[0] && !it.iter().any(Number::is_formula))
        });
    }
    strips
}

fn colour(index: usize) -> (Ink, f64) {
    (INKS[index % INKS.len()], [0.75, 0.35][index / INKS.len() % 2])
}

impl Strip {
    pub fn has_moves(&self) -> bool {
        !self.moves.is_empty()
    }

    pub fn height(&self) -> f64 {
        if self.moves.is_empty() {
            12.0
        } else if self.weights.iter().flatten().any(Number::is_formula) {
            44.0
        } else {
            20.0
        }
    }

    /// Its name and its key go above the plot.
    pub fn draw(&self, pieces: &[Piece], window: &Window, plot: &Plot, picture: &mut Picture) {
        let played = self.played();
        self.draw_key(plot.top_left.1 - self.room() + 16.0, picture);
        picture.rect(plot.top_left, plot.bottom_right, Ink::Faint, 0.1);
        for is_point in [false, true] {
            for (piece, weights) in pieces.iter().zip(&self.weights).filter(|it| it.0.interval.is_point() == is_point) {
                draw_bands(&piece.interval, weights, &played, window, plot, picture);
            }
        }
    }

    fn played(&self) -> Vec<usize> {
        let is_played = |&at: &usize| self.weights.iter().any(|all| all.get(at).is_some_and(|it| !it.is_zero()));
        (0..self.moves.len().max(1)).filter(is_played).collect()
    }

    /// The strip's name and then its moves, each with its place below the first line. Past the last colour, they end.
    fn key(&self) -> Vec<(Point, String)> {
        let moves = fit_all(self.played().into_iter().filter_map(|at| self.moves.get(at)), 120.0);
        let (mut key, mut next) = (Vec::new(), (LEFT, 0.0));
        for name in [fit(&self.name, WIDTH - LEFT - 10.0)].into_iter().chain(moves).take(COLOURS + 2) {
            let name = if key.len() > COLOURS { "… and the colours repeat".into() } else { name };
            let width = width_of(&name) + if key.is_empty() { 10.0 } else { 24.0 };
            if next.0 + width > WIDTH && !key.is_empty() {
                next = (LEFT, next.1 + 16.0);
            }
            key.push((next, name));
            next.0 += width;
        }
        key
    }

    /// The height that the key needs above the strip.
    pub fn room(&self) -> f64 {
        26.0 + self.key().last().map_or(0.0, |((_, y), _)| *y)
    }

    fn draw_key(&self, top: f64, picture: &mut Picture) {
        for (index, ((x, y), name)) in self.key().into_iter().enumerate() {
            let Some((ink, opacity)) = (1..=COLOURS).contains(&index).then(|| colour(index - 1)) else {
                picture.label((x, top + y), Anchor::Start, Ink::Text, name);
                continue;
            };
            picture.rect((x, top + y - 5.0), (x + 10.0, top + y + 5.0), ink, opacity);
            picture.label((x + 14.0, top + y), Anchor::Start, Ink::Faint, name);
        }
    }
}

fn draw_bands(
    interval: &Interval,
    weights: &[Number],
    played: &[usize],
    window: &Window,
    plot: &Plot,
    picture: &mut Picture,
) {
    let mut samples = window.samples(interval);
    if !weights.iter().any(Number::is_formula) {
        samples.drain(1..samples.len() - 1);
    }
    // Each sample's place in the picture, and the running sums of the weights there.
    let column = |(index, (place, at)): (usize, &(f64, Number))| {
        let mut sums = vec![0.0];
        for &own in played {
            sums.push(sums[sums.len() - 1] + weights.get(own).map_or(Some(0.0), |weight| height(weight, at))?);
        }
        let shift = if interval.is_point() { POINT * (2.0 * index as f64 - 1.0) } else { 0.0 };
        Some((plot.at(*place, 0.0).0 + shift, sums))
    };
    let columns: Vec<(f64, Vec<f64>)> = samples.iter().enumerate().filter_map(column).collect();
    if let ([(left, _), (right, _)], true) = (&columns[..], interval.is_point()) {
        picture.rect((*left, plot.top_left.1), (*right, plot.bottom_right.1), Ink::Paper, 1.0);
    }
    let edge = |index: usize| {
        columns.iter().map(move |(x, sums)| (*x, plot.at(0.0, 1.0 - sums[index] / sums[played.len()]).1))
    };
    for (index, _) in played.iter().enumerate().filter(|&(_, &own)| weights.get(own).is_some_and(|it| !it.is_zero())) {
        let (ink, opacity) = colour(index);
        if !columns.is_empty() {
            picture.area(edge(index).chain(edge(index + 1).rev()).collect(), ink, opacity);
        }
    }
}
