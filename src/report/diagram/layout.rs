//! Where each part of a diagram goes, and how much of each label is shown.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use super::node::{Label, Node};
use crate::report::labels::{fit_each, values_and_fields};
use crate::report::picture::{CHARACTER, Point, WIDTH, width_of};

pub const MARGIN: f64 = 10.0;
/// The width in which the branches of a node spread out.
pub const FAN: f64 = 12.0;
const ROW: f64 = 23.0;
/// The links of information sets run left of a column, in so many lanes of this width.
const LANES: usize = 6;
const LANE: f64 = 4.0;
/// What a column may have beyond the width of its labels.
const MOST_SPARE: f64 = 40.0;
/// The room for the labels of the ends, however little the others have.
const LEAST_END: f64 = 110.0;
/// Named tuples that are wider lose the names of their fields.
const WIDEST_TUPLE: f64 = 90.0;

/// Two nodes of one information set, and how far left of them their line runs.
pub struct Link(pub usize, pub usize, pub f64);

pub struct Layout {
    /// The root comes first, and each node before its children.
    pub nodes: Vec<Node>,
    pub links: Vec<Link>,
    /// Such as `Turn(who, total)`, for the tuples that are shown by their values.
    pub(super) fields: BTreeSet<String>,
    /// The height of each node, and of the row for its omitted branches.
    pub(super) heights: Vec<(f64, f64)>,
    pub(super) bottom: f64,
    /// The middle of the nodes at each depth, and the width of the lanes before them.
    columns: Vec<(f64, f64)>,
    /// The depth of the end in the lowest row so far.
    last_depth: usize,
}

impl Layout {
    /// The deepest sketch that leaves this much room for a label, or else the shallowest.
    pub fn fitting(depths: RangeInclusive<usize>, room: f64, sketch: impl Fn(usize) -> Vec<Node>) -> Self {
        let mut depth = *depths.end();
        loop {
            let mut layout = Self::of(sketch(depth));
            if layout.share_width() >= room || depth == *depths.start() {
                layout.cut_labels();
                return layout;
            }
            depth -= 1;
        }
    }

    fn of(mut nodes: Vec<Node>) -> Self {
        let (heights, fields) = (vec![(0.0, 0.0); nodes.len()], drop_fields(&mut nodes));
        let mut layout =
            Self { nodes, links: Vec::new(), fields, heights, bottom: MARGIN, columns: Vec::new(), last_depth: 0 };
        layout.stack_rows(0);
        layout.links = layout.find_links();
        layout
    }

    /// Gives a row to each end below `place`. A diagram is only a few nodes deep.
    fn stack_rows(&mut self, place: usize) {
        let (children, depth) = (self.nodes[place].children.clone(), self.nodes[place].depth);
        children.iter().for_each(|&child| self.stack_rows(child));
        if children.is_empty() || self.nodes[place].omitted > 0 {
            // A deeper branch has its label just under the payoffs of the row before.
            self.bottom += if depth > self.last_depth { ROW + 7.0 } else { ROW };
            self.last_depth = depth;
        }
        let between = |(&first, &last): (&usize, &usize)| f64::midpoint(self.heights[first].0, self.heights[last].0);
        let middle = children.first().zip(children.last()).map_or(self.bottom, between);
        self.heights[place] = (middle, self.bottom);
        // A name needs room under the branch that leads here.
        if self.nodes[place].name.width() > 0.0 {
            self.bottom = self.bottom.max(middle + ROW / 2.0 - 2.0);
        }
    }

    /// Joins each node to the next one of its information set, in a lane that is free if there is one.
    fn find_links(&self) -> Vec<Link> {
        let mut ranked: Vec<_> = (0..self.nodes.len()).filter_map(|at| Some((self.nodes[at].set?, at))).collect();
        ranked.sort_unstable();
        let (mut links, mut taken_until) = (Vec::new(), BTreeMap::<usize, [f64; LANES]>::new());
        for members in ranked.chunk_by(|a, b| a.0.0 == b.0.0).filter(|members| members.len() > 1) {
            let places: Vec<usize> = members.iter().map(|member| member.1).collect();
            let lanes = taken_until.entry(self.nodes[places[0]].depth).or_default();
            let free_from = |lane: usize| lanes[lane].max(self.heights[places[0]].0);
            let lane = (0..LANES).min_by(|&a, &b| free_from(a).total_cmp(&free_from(b))).unwrap_or(0);
            lanes[lane] = self.heights[places[places.len() - 1]].0;
            links.extend(places.windows(2).map(|pair| Link(pair[0], pair[1], LANE * (lane + 1) as f64 + 3.0)));
        }
        links
    }

    /// Gives each column the width that its labels want, or else a fair share. Returns the room for any one label.
    fn share_width(&mut self) -> f64 {
        let depths = self.nodes.iter().map(|node| node.depth).max().unwrap_or(0);
        let [mut wanted, mut lanes, mut ends] = [(); 3].map(|()| vec![0.0_f64; depths + 1]);
        for &Link(from, to, aside) in &self.links {
            for depth in [from, to].map(|place| self.nodes[place].depth) {
                lanes[depth] = lanes[depth].max(aside);
            }
        }
        for node in &self.nodes {
            if node.depth > 0 {
                let widest = node.branch.width().max(node.name.width()).max(3.0 * CHARACTER);
                wanted[node.depth] = wanted[node.depth].max(widest);
            }
            ends[node.depth] = ends[node.depth].max(node.end.width());
        }
        let middles = |cap: f64, spare: f64| {
            let step = |depth: usize| FAN + lanes[depth] + 8.0 + wanted[depth].min(cap) + spare;
            Vec::from_iter((0..=depths).map(|depth| MARGIN + (1..=depth).map(step).sum::<f64>()))
        };
        let fits = |cap: f64, spare: f64| {
            middles(cap, spare).iter().zip(&ends).all(|(x, end)| x + end.min(cap.max(LEAST_END)) + 14.0 <= WIDTH)
        };
        let most = |limit: f64, fits: &dyn Fn(f64) -> bool| {
            (1..limit as u32).map(f64::from).take_while(|&size| fits(size)).last().unwrap_or(0.0)
        };
        let cap = most(WIDTH, &|cap| fits(cap, 0.0));
        self.columns = middles(cap, most(MOST_SPARE, &|spare| fits(cap, spare))).into_iter().zip(lanes).collect();
        cap
    }

    fn cut_labels(&mut self) {
        let rooms = Vec::from_iter((0..self.nodes.len()).flat_map(|place| {
            let [left, right] = self.span(place);
            [right - left + 1.0, right - left + 1.0, WIDTH - self.at(place).0 - 10.0]
        }));
        let mut labels: Vec<(&mut Label, f64)> = self.nodes.iter_mut().flat_map(Node::labels).zip(rooms).collect();
        for (label, room) in &mut labels {
            if label.width() <= *room || *room - width_of(&label.figure) < 3.0 * CHARACTER {
                **label = Label::new(label.text(), "");
            }
            *room -= width_of(&label.figure);
        }
        let cut = fit_each(&Vec::from_iter(labels.iter().map(|(label, room)| (label.name.as_str(), *room))));
        labels.into_iter().zip(cut).for_each(|((label, _), name)| label.name = name);
    }

    pub(super) fn at(&self, place: usize) -> Point {
        (self.columns[self.nodes[place].depth].0, self.heights[place].0)
    }

    /// The left and the right end of the room for the labels of the branch to a node.
    pub(super) fn span(&self, place: usize) -> [f64; 2] {
        let (x, lanes) = self.columns[self.nodes[place].depth];
        self.nodes[place].parent.map_or([MARGIN, WIDTH - MARGIN], |parent| [self.at(parent).0 + FAN, x - lanes - 6.0])
    }
}

/// Shows long named tuples by their values, and returns their fields. Tuples of one name must have the same fields.
fn drop_fields(nodes: &mut [Node]) -> BTreeSet<String> {
    let mut tuples: Vec<(&mut Label, [String; 2])> = nodes
        .iter_mut()
        .flat_map(Node::labels)
        .filter_map(|it| values_and_fields(&it.name).map(|two| (it, two)))
        .collect();
    let fields: BTreeSet<String> = tuples.iter().map(|(_, [_, fields])| fields.clone()).collect();
    let names: BTreeSet<_> = fields.iter().map(|fields| fields.split('(').next()).collect();
    if names.len() < fields.len() || tuples.iter().all(|(label, _)| width_of(&label.name) <= WIDEST_TUPLE) {
        return BTreeSet::new();
    }
    tuples.iter_mut().for_each(|(label, [values, _])| label.name = std::mem::take(values));
    fields
}
