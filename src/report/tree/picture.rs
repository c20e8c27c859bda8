//! The tree from left to right, with its information sets and the probability of each move.

use std::collections::BTreeMap;

use super::outline::{Shown, outline};
use super::{Solved, player_name};
use crate::kernel::game::tree::{Move, Tree};
use crate::kernel::number::Number;
use crate::report::decimal::round;
use crate::report::page::GAP;
use crate::report::picture::{CHARACTER, Point, WIDTH, fit};
use crate::report::{Anchor, Ink, Picture, Stroke};
use crate::solve::float::to_f64;

const INKS: [Ink; 4] = [Ink::First, Ink::Second, Ink::Third, Ink::Alert];
const MARGIN: f64 = 10.0;
const ROW: f64 = 23.0;
/// The width in which the branches of a node spread out.
const FAN: f64 = 12.0;
/// The links of information sets run left of a column, in so many lanes of this width.
const LANES: usize = 3;
const LANE: f64 = 5.0;
const WIDEST_END: f64 = 110.0;

/// Two places in the outline that are in one information set, and the lane of the line between them.
struct Link(usize, usize, usize);

struct Drawing<'a> {
    solved: &'a Solved,
    tree: &'a Tree,
    outline: Vec<Shown>,
    /// The height of each node, and of the row for its omitted actions.
    heights: Vec<(f64, f64)>,
    /// The middle of the nodes at each depth, and the width of the lanes before them.
    columns: Vec<(f64, f64)>,
}

pub fn draw(solved: &Solved) -> Picture {
    let (tree, outline) = (solved.game(), outline(solved));
    let mut drawing = Drawing { solved, tree, heights: vec![(0.0, 0.0); outline.len()], outline, columns: Vec::new() };
    let mut bottom = 2.0 * MARGIN;
    drawing.stack_rows(0, &mut bottom);
    let links = drawing.links();
    drawing.share_width(&links);

    let mut picture = Picture::new(bottom + 2.0 * MARGIN, drawing.caption(!links.is_empty()));
    links.iter().for_each(|link| drawing.draw_link(link, &mut picture));
    (0..drawing.outline.len()).for_each(|place| drawing.draw_branch(place, &mut picture));
    (0..drawing.outline.len()).for_each(|place| drawing.draw_node(place, &mut picture));

    let names: Vec<_> = (0..tree.players.len().min(INKS.len())).map(|at| fit(&player_name(tree, at), 180.0)).collect();
    let mut legend: Vec<_> = INKS.iter().zip(&names).map(|(&ink, name)| (ink, 1.0, name.as_str())).collect();
    legend.extend((tree.players.len() > INKS.len()).then_some((Ink::Text, 1.0, "Other players")));
    legend.extend(tree.sets.iter().any(|set| set.mover().is_none()).then_some((Ink::Faint, 1.0, "Chance")));
    picture.legend(&legend);
    picture
}

impl Drawing<'_> {
    /// Gives a row to each end below `place`. An outline is only a few nodes deep.
    fn stack_rows(&mut self, place: usize, bottom: &mut f64) {
        let children = self.outline[place].children.clone();
        children.iter().for_each(|&child| self.stack_rows(child, bottom));
        if children.is_empty() || self.outline[place].omitted > 0 {
            *bottom += ROW;
        }
        let ends = children.first().zip(children.last());
        let middle = ends.map_or(*bottom, |(&first, &last)| f64::midpoint(self.heights[first].0, self.heights[last].0));
        self.heights[place] = (middle, *bottom);
        // The name of the information set needs room under the branch that leads here.
        if self.set_name(place).is_some() {
            *bottom = bottom.max(middle + ROW / 2.0 - 2.0);
        }
    }

    /// Joins each node to the next one of its information set, in a lane that is free if there is one.
    fn links(&self) -> Vec<Link> {
        let mut places: Vec<usize> = (0..self.outline.len()).collect();
        places.sort_by_key(|&place| self.outline[place].node);
        let mut members: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
        for place in places {
            self.player_set(place).into_iter().for_each(|set| members.entry(set).or_default().push(place));
        }
        let (mut links, mut taken_until) = (Vec::new(), BTreeMap::<usize, [f64; LANES]>::new());
        for places in members.values().filter(|places| places.len() > 1) {
            let lanes = taken_until.entry(self.outline[places[0]].depth).or_default();
            let free_from = |lane: usize| lanes[lane].max(self.heights[places[0]].0);
            let lane = (0..LANES).min_by(|&a, &b| free_from(a).total_cmp(&free_from(b))).unwrap_or(0);
            lanes[lane] = self.heights[places[places.len() - 1]].0;
            links.extend(places.windows(2).map(|pair| Link(pair[0], pair[1], lane)));
        }
        links
    }

    /// Gives each column the width that its labels want, or else a fair share of what there is.
    fn share_width(&mut self, links: &[Link]) {
        let depths = self.outline.iter().map(|shown| shown.depth).max().unwrap_or(0);
        let (mut wanted, mut lanes, mut end) = (vec![0.0_f64; depths + 1], vec![0.0_f64; depths + 1], 0.0_f64);
        for &Link(from, to, lane) in links {
            for depth in [from, to].map(|place| self.outline[place].depth) {
                lanes[depth] = lanes[depth].max(LANE * (lane + 1) as f64 + 2.0);
            }
        }
        for (place, shown) in self.outline.iter().enumerate() {
            if let Some((_, step)) = shown.from {
                let labels = [self.branch_label(step, WIDTH), self.set_name(place).unwrap_or_default()];
                let widest = labels.iter().map(|label| width_of(label)).fold(3.0 * CHARACTER, f64::max);
                wanted[shown.depth] = wanted[shown.depth].max(widest);
            }
            if shown.depth == depths {
                end = end.max(width_of(&self.end_label(place)).min(WIDEST_END));
            }
        }
        let fixed = |depth: usize| FAN + lanes[depth] + 8.0;
        let room = WIDTH - MARGIN - 14.0 - end - (1..=depths).map(fixed).sum::<f64>();
        let used = |cap: f64| wanted.iter().map(|width| width.min(cap)).sum::<f64>();
        let cap = (1..WIDTH as u32).map(f64::from).take_while(|&cap| used(cap) <= room).last().unwrap_or(0.0);
        let spare = ((room - used(cap)) / depths.max(1) as f64).min(40.0);
        self.columns = vec![(MARGIN, 0.0)];
        for depth in 1..=depths {
            let middle = self.columns[depth - 1].0 + fixed(depth) + wanted[depth].min(cap) + spare;
            self.columns.push((middle, lanes[depth]));
        }
    }

    fn draw_link(&self, &Link(from, to, lane): &Link, picture: &mut Picture) {
        let (top, bottom, aside) = (self.at(from), self.at(to), LANE * (lane + 1) as f64 + 2.0);
        let bends = [(top.0 - aside, top.1 + 8.0), (bottom.0 - aside, bottom.1 - 8.0)];
        picture.line([top, bends[0], bends[1], bottom], self.ink_at(from), Stroke::Dashed);
    }

    /// The branch that leads to a node, with the action above it and the node's information set below.
    fn draw_branch(&self, place: usize, picture: &mut Picture) {
        let ((x, y), name, ink) = (self.at(place), self.set_name(place), self.ink_at(place));
        let Some((parent, step)) = self.outline[place].from else {
            if let Some(name) = name {
                picture.line([(x, MARGIN + 9.0), (x, y)], Ink::Faint, Stroke::Thin);
                picture.label((x - 4.0, MARGIN), Anchor::Start, ink, fit(&name, WIDTH - 2.0 * MARGIN));
            }
            return;
        };
        let (start, right) = (self.at(parent), x - self.columns[self.outline[place].depth].1 - 6.0);
        let (left, is_played) = (start.0 + FAN, self.solved.mix(step.set)[step.action].is_positive());
        let (line, stroke) = if is_played { (self.ink_at(parent), Stroke::Thick) } else { (Ink::Faint, Stroke::Thin) };
        picture.line([start, (left, y), (x, y)], line, stroke);
        let text = if is_played { Ink::Text } else { Ink::Faint };
        picture.label((left + 2.0, y - 9.0), Anchor::Start, text, self.branch_label(step, right - left));
        name.into_iter().for_each(|name| picture.label((right, y + 9.0), Anchor::End, ink, fit(&name, right - left)));
    }

    fn draw_node(&self, place: usize, picture: &mut Picture) {
        let (shown, (x, y), ink) = (&self.outline[place], self.at(place), self.ink_at(place));
        if shown.omitted > 0 {
            let row = self.heights[place].1 - 4.0;
            picture.line([(x, y), (x + FAN, row)], Ink::Faint, Stroke::Thin);
            picture.label((x + FAN + 2.0, row), Anchor::Start, Ink::Faint, format!("{} more", shown.omitted));
        }
        let is_folded = shown.children.is_empty() && shown.size > 1;
        if is_folded {
            picture.area(vec![(x - 5.0, y), (x + 6.0, y - 6.0), (x + 6.0, y + 6.0)], ink, 1.0);
        } else {
            picture.dot((x, y), if shown.size > 1 { 4.5 } else { 2.0 }, ink);
        }
        if shown.children.is_empty() {
            let label = fit(&self.end_label(place), WIDTH - x - 10.0);
            picture.label((x + 9.0, y), Anchor::Start, if is_folded { Ink::Faint } else { Ink::Text }, label);
        }
    }

    fn caption(&self, has_links: bool) -> String {
        let mut caption = String::from(
            "Play runs from left to right, and ends in a payoff for each player in turn. Thick branches are played, \
             with the probability shown unless it is 1. A node's information set is named in its player's colour.",
        );
        if has_links {
            caption += " Dashed lines join the nodes that a player cannot tell apart.";
        }
        if self.outline.len() < self.tree.nodes.len() {
            caption += " The tree is folded: a triangle stands for a subtree, and less likely moves may be left out.";
        }
        caption
    }

    fn at(&self, place: usize) -> Point {
        (self.columns[self.outline[place].depth].0, self.heights[place].0)
    }

    fn ink_at(&self, place: usize) -> Ink {
        let set = self.tree.nodes[self.outline[place].node].set();
        let of_player = |player: usize| INKS.get(player).copied().unwrap_or(Ink::Text);
        set.map_or(Ink::Text, |set| self.tree.sets[set].mover().map_or(Ink::Faint, of_player))
    }

    fn player_set(&self, place: usize) -> Option<usize> {
        self.tree.nodes[self.outline[place].node].set().filter(|&set| self.tree.sets[set].mover().is_some())
    }

    fn set_name(&self, place: usize) -> Option<String> {
        self.player_set(place).map(|set| self.tree.set_name(set))
    }

    /// The action and its probability. Only the action is cut to fit.
    fn branch_label(&self, Move { set, action }: Move, width: f64) -> String {
        let chance = &self.solved.mix(set)[action];
        let is_plain = chance.is_zero() || *chance == Number::ONE;
        let chance = if is_plain { String::new() } else { format!(" {}", brief(chance)) };
        fit(&self.tree.sets[set].action_name(action), width - width_of(&chance)) + &chance
    }

    /// What the play pays, or else the size of the subtree.
    fn end_label(&self, place: usize) -> String {
        if self.outline[place].size > 1 {
            return format!("{} nodes", self.outline[place].size);
        }
        let path = || std::iter::successors(Some(&self.outline[place]), |shown| Some(&self.outline[shown.from?.0]));
        let paid = |player| {
            path().fold(Number::ZERO, |sum, shown| &sum + self.tree.payoff(self.tree.nodes[shown.node], player))
        };
        let players = self.tree.players.len();
        let payoffs = (0..players.min(8)).map(|player| brief(&paid(player))).chain((players > 8).then(|| GAP.into()));
        payoffs.collect::<Vec<_>>().join(", ")
    }
}

fn width_of(text: &str) -> f64 {
    text.chars().count() as f64 * CHARACTER
}

/// A short fraction, or else a short decimal.
fn brief(number: &Number) -> String {
    let rough = to_f64(number);
    match number.as_small().map(|_| number.to_string()) {
        Some(fraction) if fraction.len() <= 6 => fraction,
        _ if (0.01..1e4).contains(&rough.abs()) => format!("≈{}", round(number, 2)),
        _ if rough.is_normal() => format!("≈{rough:.1e}"),
        _ => GAP.into(),
    }
}
