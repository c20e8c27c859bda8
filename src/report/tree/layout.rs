//! Where each part of a tree's picture goes, and what its labels say.

use std::collections::BTreeMap;

use super::named::NamedTree;
use super::outline::{Shown, outline};
use crate::kernel::game::tree::{Move, Tree};
use crate::kernel::number::Number;
use crate::report::decimal::brief;
use crate::report::page::GAP;
use crate::report::picture::{CHARACTER, Point, WIDTH, width_of};

const LONGEST_NUMBER: usize = 6;
pub const MARGIN: f64 = 10.0;
/// The width in which the branches of a node spread out.
pub const FAN: f64 = 12.0;
const ROW: f64 = 23.0;
/// The links of information sets run left of a column, in so many lanes of this width.
const LANES: usize = 6;
const LANE: f64 = 4.0;
const WIDEST_END: f64 = 110.0;
/// A tree is folded earlier, down to the least depth, rather than have its labels cut to less than this.
const NARROWEST_LABEL: f64 = 10.0 * CHARACTER;
/// Words in a payoff that is worth adding up for a label of a few characters.
const LONGEST_PAYOFF: u64 = 16;
const LEAST_DEPTH: usize = 4;
const MOST_DEPTH: usize = 10;

/// Two places in the outline that are in one information set, and how far left of them their line runs.
pub struct Link(pub usize, pub usize, pub f64);

pub struct Layout<'a> {
    pub view: &'a NamedTree<'a>,
    pub tree: &'a Tree,
    pub outline: Vec<Shown>,
    /// The height of each node, and of the row for its omitted actions.
    pub heights: Vec<(f64, f64)>,
    /// The middle of the nodes at each depth, and the width of the lanes before them.
    pub columns: Vec<(f64, f64)>,
    pub links: Vec<Link>,
    pub bottom: f64,
    /// The depth of the end in the lowest row so far.
    last_depth: usize,
}

impl<'a> Layout<'a> {
    pub fn of(view: &'a NamedTree) -> Self {
        let tree = view.tree;
        let mut depth = MOST_DEPTH;
        loop {
            let outline = outline(view, depth);
            let (heights, columns, links) = (vec![(0.0, 0.0); outline.len()], Vec::new(), Vec::new());
            let mut layout = Self { view, tree, outline, heights, columns, links, bottom: MARGIN, last_depth: 0 };
            layout.stack_rows(0);
            layout.links = layout.find_links();
            if layout.share_width() >= NARROWEST_LABEL || depth == LEAST_DEPTH {
                return layout;
            }
            depth -= 1;
        }
    }

    /// Gives a row to each end below `place`. An outline is only a few nodes deep.
    fn stack_rows(&mut self, place: usize) {
        let (children, depth) = (self.outline[place].children.clone(), self.outline[place].depth);
        children.iter().for_each(|&child| self.stack_rows(child));
        if children.is_empty() || self.outline[place].omitted > 0 {
            // A deeper branch has its label just under the payoffs of the row before.
            self.bottom += if depth > self.last_depth { ROW + 7.0 } else { ROW };
            self.last_depth = depth;
        }
        let between = |(&first, &last): (&usize, &usize)| f64::midpoint(self.heights[first].0, self.heights[last].0);
        let middle = children.first().zip(children.last()).map_or(self.bottom, between);
        self.heights[place] = (middle, self.bottom);
        // The name of the information set needs room under the branch that leads here.
        if self.set_name(place).is_some() {
            self.bottom = self.bottom.max(middle + ROW / 2.0 - 2.0);
        }
    }

    /// Joins each node to the next one of its information set, in a lane that is free if there is one.
    fn find_links(&self) -> Vec<Link> {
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
            links.extend(places.windows(2).map(|pair| Link(pair[0], pair[1], LANE * (lane + 1) as f64 + 3.0)));
        }
        links
    }

    /// Gives each column the width that its labels want, or else a fair share. Returns the room for any one label.
    fn share_width(&mut self) -> f64 {
        let depths = self.outline.iter().map(|shown| shown.depth).max().unwrap_or(0);
        let (mut wanted, mut lanes, mut end) = (vec![0.0_f64; depths + 1], vec![0.0_f64; depths + 1], 0.0_f64);
        for &Link(from, to, aside) in &self.links {
            for depth in [from, to].map(|place| self.outline[place].depth) {
                lanes[depth] = lanes[depth].max(aside);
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
        cap
    }

    pub fn at(&self, place: usize) -> Point {
        (self.columns[self.outline[place].depth].0, self.heights[place].0)
    }

    fn player_set(&self, place: usize) -> Option<usize> {
        self.tree.nodes[self.outline[place].node].set().filter(|&set| self.tree.sets[set].mover().is_some())
    }

    /// The label of a player's set, or else her name, since the picture shows where the set lies. Then her belief.
    pub fn set_name(&self, place: usize) -> Option<String> {
        let set = self.player_set(place)?;
        let name = self.view.label(set).map_or_else(|| self.view.mover(set), Into::into);
        let belief =
            self.view.belief(self.outline[place].node).map(|belief| format!(" [{}]", brief(belief, LONGEST_NUMBER)));
        Some(name + &belief.unwrap_or_default())
    }

    /// The action and its probability. Only the action is cut to fit.
    pub fn branch_label(&self, Move { set, action }: Move, width: f64) -> String {
        let chance = self.view.mix(set).get(action).unwrap_or(&Number::ONE);
        let is_plain = chance.is_zero() || *chance == Number::ONE;
        let chance = if is_plain { String::new() } else { format!(" {}", brief(chance, LONGEST_NUMBER)) };
        abridge(&self.tree.sets[set].action_name(action), width - width_of(&chance)) + &chance
    }

    /// What the play pays, or else the size of the subtree.
    pub fn end_label(&self, place: usize) -> String {
        if self.outline[place].size > 1 {
            return format!("{} nodes", self.outline[place].size);
        }
        let path = || std::iter::successors(Some(&self.outline[place]), |shown| Some(&self.outline[shown.from?.0]));
        let paid = |player| {
            let terms = || path().map(|shown| self.tree.payoff(self.tree.nodes[shown.node], player));
            let is_short = terms().all(|term| term.words() <= LONGEST_PAYOFF * if term.is_formula() { 4 } else { 1 });
            if is_short {
                brief(&terms().fold(Number::ZERO, |sum, term| &sum + term), LONGEST_NUMBER)
            } else {
                GAP.into()
            }
        };
        let players = self.tree.players.len();
        let payoffs = (0..players.min(8)).map(paid).chain((players > 8).then(|| GAP.into()));
        payoffs.collect::<Vec<_>>().join(", ")
    }
}

/// The text, cut in the middle to fit: labels often differ only at their ends.
pub fn abridge(text: &str, width: f64) -> String {
    let (room, length) = (((width / CHARACTER + 0.01) as usize).max(3), text.chars().count());
    if length <= room {
        return text.into();
    }
    let tail = (room - 1) / 2;
    text.chars().take(room - 1 - tail).chain(GAP.chars()).chain(text.chars().skip(length - tail)).collect()
}
