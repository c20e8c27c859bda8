//! The lines, dots and labels of a diagram.

use super::layout::{FAN, Layout, Link, MARGIN};
use super::node::Tip;
use crate::report::picture::{Anchor, Ink, Picture, Stroke};
use crate::report::wording::join_and;

impl Layout {
    /// The caption is continued with what the diagram leaves out.
    pub fn draw(&self, caption: String) -> Picture {
        let mut picture = Picture::new(self.bottom + 2.0 * MARGIN, caption + &self.key());
        self.links.iter().for_each(|link| self.draw_link(link, &mut picture));
        (0..self.nodes.len()).for_each(|place| self.draw_branch(place, &mut picture));
        (0..self.nodes.len()).for_each(|place| self.draw_node(place, &mut picture));
        picture
    }

    fn key(&self) -> String {
        let has = |tip| self.nodes.iter().any(|node| node.children.is_empty() && node.tip == tip);
        let fields = format!(" Names are short for {}.", join_and(&Vec::from_iter(self.fields.iter().cloned())));
        let sentences = [
            (!self.links.is_empty(), " Dashed lines join the nodes that a player cannot tell apart."),
            (has(Tip::Elsewhere), " From a ring, play goes on as drawn elsewhere."),
            (has(Tip::Folded), " A triangle stands for further play that is not drawn."),
            (self.nodes.iter().any(|node| node.omitted > 0), " Branches that are left out are counted."),
            (!self.fields.is_empty(), &fields),
        ];
        sentences.into_iter().filter_map(|(applies, sentence)| applies.then_some(sentence)).collect()
    }

    fn draw_link(&self, &Link(from, to, aside): &Link, picture: &mut Picture) {
        let (top, bottom) = (self.at(from), self.at(to));
        let bends = [(top.0 - aside, top.1 + 8.0), (bottom.0 - aside, bottom.1 - 8.0)];
        picture.line([top, bends[0], bends[1], bottom], self.nodes[from].ink, Stroke::Dashed);
    }

    /// The branch that leads to a node, with the move above it and the node's name below.
    fn draw_branch(&self, place: usize, picture: &mut Picture) {
        let (node, (x, y), [left, right]) = (&self.nodes[place], self.at(place), self.span(place));
        let Some(parent) = node.parent else {
            if node.name.width() > 0.0 {
                picture.line([(x, MARGIN + 9.0), (x, y)], Ink::Faint, Stroke::Thin);
                picture.label((x - 4.0, MARGIN), Anchor::Start, node.ink, node.name.text());
            }
            return;
        };
        let [line, text] = if node.is_avoided { [Ink::Faint; 2] } else { [self.nodes[parent].ink, Ink::Text] };
        picture.line([self.at(parent), (left, y), (x, y)], line, node.stroke);
        picture.label((left + 2.0, y - 9.0), Anchor::Start, text, node.branch.text());
        picture.label((right, y + 9.0), Anchor::End, node.ink, node.name.text());
    }

    fn draw_node(&self, place: usize, picture: &mut Picture) {
        let (node, (x, y)) = (&self.nodes[place], self.at(place));
        if node.omitted > 0 {
            let row = self.heights[place].1 - 4.0;
            picture.line([(x, y), (x + FAN, row)], Ink::Faint, Stroke::Thin);
            picture.label((x + FAN + 2.0, row), Anchor::Start, Ink::Faint, format!("{} more", node.omitted));
        }
        if !node.children.is_empty() {
            return picture.dot((x, y), 4.5, node.ink);
        }
        match node.tip {
            Tip::End => picture.dot((x, y), 2.0, node.ink),
            Tip::Folded => picture.area(vec![(x - 5.0, y), (x + 6.0, y - 6.0), (x + 6.0, y + 6.0)], node.ink, 1.0),
            Tip::Elsewhere => {
                picture.dot((x, y), 4.5, node.ink);
                picture.dot((x, y), 2.8, Ink::Paper);
            }
        }
        picture.label((x + 9.0, y), Anchor::Start, Ink::Text, node.end.text());
    }
}
