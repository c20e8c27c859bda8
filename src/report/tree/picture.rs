//! The tree from left to right, with its information sets and the probability of each move.

use super::layout::{FAN, Layout, Link, MARGIN, abridge};
use super::named::NamedTree;
use crate::report::picture::{Anchor, INKS, Ink, Picture, Stroke, WIDTH, fit};

pub fn draw(view: &NamedTree) -> Picture {
    let (tree, layout) = (view.tree, Layout::of(view));
    let mut picture = Picture::new(layout.bottom + 2.0 * MARGIN, layout.caption());
    layout.links.iter().for_each(|link| layout.draw_link(link, &mut picture));
    (0..layout.outline.len()).for_each(|place| layout.draw_branch(place, &mut picture));
    (0..layout.outline.len()).for_each(|place| layout.draw_node(place, &mut picture));

    let names: Vec<_> = (0..tree.players.len().min(INKS.len())).map(|at| fit(&view.player(at), 180.0)).collect();
    let mut legend: Vec<_> = INKS.iter().zip(&names).map(|(&ink, name)| (ink, 1.0, name.as_str())).collect();
    legend.extend((tree.players.len() > INKS.len()).then_some((Ink::Text, 1.0, "Other players")));
    legend.extend(tree.sets.iter().any(|set| set.mover().is_none()).then_some((Ink::Faint, 1.0, "Chance")));
    picture.legend(&legend);
    picture
}

impl Layout<'_> {
    fn draw_link(&self, &Link(from, to, aside): &Link, picture: &mut Picture) {
        let (top, bottom) = (self.at(from), self.at(to));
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
        let (left, probability) = (start.0 + FAN, self.view.mix(step.set).get(step.action));
        let is_played = probability.is_none_or(|probability| !probability.is_zero());
        let line = if is_played { self.ink_at(parent) } else { Ink::Faint };
        let stroke = if is_played && self.view.has_profile() { Stroke::Thick } else { Stroke::Thin };
        picture.line([start, (left, y), (x, y)], line, stroke);
        let text = if is_played { Ink::Text } else { Ink::Faint };
        picture.label((left + 2.0, y - 9.0), Anchor::Start, text, self.branch_label(step, right - left));
        name.into_iter()
            .for_each(|name| picture.label((right, y + 9.0), Anchor::End, ink, abridge(&name, right - left)));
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

    fn caption(&self) -> String {
        let mut caption = String::from(
            "Play runs from left to right, and ends in a payoff for each player in turn. Any decimal is rounded. Each \
             node has the colour of its player.",
        );
        if self.view.has_profile() {
            caption += " Thick branches are played, with the probability shown unless it is 1.";
        }
        if (0..self.outline.len()).any(|place| self.view.belief(self.outline[place].node).is_some()) {
            caption += " Beliefs are in brackets.";
        }
        if !self.links.is_empty() {
            caption += " Dashed lines join the nodes that a player cannot tell apart.";
        }
        if self.outline.len() < self.tree.nodes.len() {
            caption += " The tree is folded: a triangle stands for a subtree, and less likely moves may be left out.";
        }
        caption
    }

    fn ink_at(&self, place: usize) -> Ink {
        let set = self.tree.nodes[self.outline[place].node].set();
        let of_player = |player: usize| INKS.get(player).copied().unwrap_or(Ink::Text);
        set.map_or(Ink::Text, |set| self.tree.sets[set].mover().map_or(Ink::Faint, of_player))
    }
}
