//! The equilibria as lines of shaded cells, a band for each component.

use num_traits::ToPrimitive;

use super::components::{Component, components};
use crate::kernel::argument::AllEquilibria;
use crate::kernel::verified::Checked;
use crate::report::picture::{Anchor, CHARACTER, INKS, Ink, Picture, Stroke, WIDTH, fit, fit_all};
use crate::report::table::sheet::Sheet;

const MOST_EQUILIBRIA: usize = 24;
const MOST_STRATEGIES: usize = 24;
const MOST_SETS: usize = 8;
/// Where the cells start, the height of a line, and the room between two blocks and between two convex sets.
const LEFT: f64 = 40.0;
const TOP: f64 = 46.0;
const LINE: f64 = 24.0;
const GAP: f64 = 8.0;
const TRACK: f64 = 12.0;

pub fn draw(list: &Checked<AllEquilibria>) -> Picture {
    let equilibria = &list.claim().equilibria;
    let components = components(equilibria);
    let in_order = components.iter().flat_map(|component| &component.equilibria);
    let shown: Vec<usize> = in_order.copied().take(MOST_EQUILIBRIA).collect();
    let bands: Vec<&Component> = components.iter().filter(|it| shown.contains(&it.equilibria[0])).collect();
    let tracks = bands.iter().map(|band| wider_sets(band, &shown).len()).max().unwrap_or(0);
    let used = [0, 1].map(|player| {
        let is_used = |it: &usize| shown.iter().any(|&index| !equilibria[index].strategies[player][*it].is_zero());
        Vec::from_iter((0..list.game().shape[player]).filter(is_used))
    });

    let mut caption = String::from(
        "Each line is an extreme equilibrium: the deeper a cell's colour, the more often that strategy is played. \
         Each grey band is a connected component.",
    );
    if tracks > 0 {
        caption += " Dots on one green line are the corners of a convex set, all of whose points are equilibria.";
    }
    let is_cut = shown.len() < equilibria.len() || used.iter().any(|used| used.len() > MOST_STRATEGIES);
    if is_cut || bands.iter().any(|band| band.convex_sets.as_ref().is_none_or(|sets| sets.len() > MOST_SETS)) {
        caption += &format!(
            " At most {MOST_EQUILIBRIA} equilibria, {MOST_STRATEGIES} strategies of a player and {MOST_SETS} sets of \
             a component are drawn."
        );
    }
    let used = used.map(|used| Vec::from_iter(used.into_iter().take(MOST_STRATEGIES)));
    let right = WIDTH - GAP - TRACK * tracks as f64;
    // A player with few strategies still needs room for a name.
    let counts = used.each_ref().map(|used| used.len() as f64);
    let middle = LEFT + (right - LEFT) * (counts[0] / (counts[0] + counts[1])).clamp(0.3, 0.7);
    let blocks = [(LEFT, middle - GAP / 2.0), (middle + GAP / 2.0, right)];
    let picture = Picture::new(TOP + LINE * shown.len() as f64 + GAP * bands.len() as f64, caption);
    let mut canvas = Canvas { list, picture, used, blocks };
    canvas.name_strategies();
    bands.iter().fold(TOP, |top, band| canvas.band(band, &shown, top) + GAP);
    canvas.picture
}

/// Of each convex set, the corners that are drawn, if those are several.
fn wider_sets(component: &Component, shown: &[usize]) -> Vec<Vec<usize>> {
    let drawn = |set: &Vec<usize>| Vec::from_iter(set.iter().copied().filter(|corner| shown.contains(corner)));
    component.convex_sets.iter().flatten().map(drawn).filter(|set| set.len() > 1).take(MOST_SETS).collect()
}

struct Canvas<'a> {
    list: &'a Checked<AllEquilibria>,
    picture: Picture,
    /// For each player, the strategies that are drawn, and the left and right edge of their cells.
    used: [Vec<usize>; 2],
    blocks: [(f64, f64); 2],
}

impl Canvas<'_> {
    /// Each strategy that is drawn, with its player, the middle of its cells and their width.
    fn cells(&self) -> Vec<(usize, usize, f64, f64)> {
        let of_player = |player: usize| {
            let ((left, right), used) = (self.blocks[player], &self.used[player]);
            let width = (right - left) / used.len() as f64;
            used.iter().enumerate().map(move |(place, &it)| (player, it, left + (place as f64 + 0.5) * width, width))
        };
        (0..2).flat_map(of_player).collect()
    }

    fn name_strategies(&mut self) {
        let sheet = Sheet::of(self.list.game());
        for (player, (left, right)) in self.blocks.into_iter().enumerate() {
            let name = fit(sheet.subject(player), right - left);
            self.picture.label(((left + right) / 2.0, 12.0), Anchor::Middle, INKS[player], name);
        }
        self.picture.label((LEFT - GAP, TOP - 12.0), Anchor::End, Ink::Faint, "No.");
        for cells in self.cells().chunk_by(|a, b| a.0 == b.0) {
            let (player, _, _, width) = cells[0];
            let every = (2.6 * CHARACTER / width).ceil();
            let names = fit_all(cells.iter().map(|cell| sheet.short(player, cell.1)), width * every - 2.0);
            for (&(_, _, middle, _), name) in cells.iter().zip(names).step_by(every as usize) {
                self.picture.label((middle, TOP - 12.0), Anchor::Middle, Ink::Text, name);
            }
        }
    }

    /// Draws a component from `top` down, and returns its bottom.
    fn band(&mut self, component: &Component, shown: &[usize], top: f64) -> f64 {
        let lines: Vec<usize> = component.equilibria.iter().copied().filter(|index| shown.contains(index)).collect();
        let height_of = |index: usize| top + LINE * (lines.partition_point(|&line| line < index) as f64 + 0.5);
        let bottom = top + LINE * lines.len() as f64;
        self.picture.rect((2.0, top - 1.0), (WIDTH - 2.0, bottom + 1.0), Ink::Faint, 0.14);
        for &index in &lines {
            self.line(index, height_of(index));
        }
        for (track, set) in wider_sets(component, shown).iter().enumerate() {
            let across = self.blocks[1].1 + TRACK * (track as f64 + 0.75);
            let corners: Vec<_> = set.iter().map(|&corner| (across, height_of(corner))).collect();
            self.picture.line(corners.clone(), Ink::Third, Stroke::Thick);
            corners.into_iter().for_each(|corner| self.picture.dot(corner, 4.0, Ink::Third));
        }
        bottom
    }

    fn line(&mut self, index: usize, height: f64) {
        self.picture.label((LEFT - GAP, height), Anchor::End, Ink::Text, (index + 1).to_string());
        for (player, strategy, middle, width) in self.cells() {
            let chance = &self.list.claim().equilibria[index].strategies[player][strategy];
            if chance.is_zero() {
                continue;
            }
            let (share, half) = (chance.to_rational().to_f64().unwrap_or(0.0), (width / 2.0 - 0.5, LINE / 2.0 - 1.0));
            let (start, end) = ((middle - half.0, height - half.1), (middle + half.0, height + half.1));
            self.picture.rect(start, end, INKS[player], 0.15 + 0.45 * share);
            let texts = chance.as_small().map(|_| chance.to_string()).into_iter().chain([format!("≈{share:.2}")]);
            let fits = |text: &String| (text.chars().count() as f64 + 0.5) * CHARACTER <= width;
            if let Some(text) = texts.into_iter().find(fits) {
                self.picture.label((middle, height), Anchor::Middle, Ink::Text, text);
            }
        }
    }
}
