//! What a diagram shows of a node.

use crate::report::picture::{Ink, Stroke, width_of};

/// A name, which may be cut to fit, and then a figure, which is kept.
#[derive(Default)]
pub struct Label {
    pub name: String,
    pub figure: String,
}

/// What becomes of play at a node whose branches are not drawn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tip {
    End,
    Folded,
    /// It goes on as drawn at another node.
    Elsewhere,
}

pub struct Node {
    pub parent: Option<usize>,
    pub depth: usize,
    pub children: Vec<usize>,
    /// The branches that are left out beside the children's.
    pub omitted: usize,
    pub tip: Tip,
    pub ink: Ink,
    /// The line of the branch that leads here.
    pub stroke: Stroke,
    pub is_avoided: bool,
    /// Above that branch.
    pub branch: Label,
    /// Below it.
    pub name: Label,
    /// Right of a node without children.
    pub end: Label,
    /// A player's information set, and the node's rank in it.
    pub set: Option<(usize, usize)>,
}

impl Label {
    pub fn new(name: impl Into<String>, figure: impl Into<String>) -> Self {
        Self { name: name.into(), figure: figure.into() }
    }

    pub fn text(&self) -> String {
        format!("{}{}", self.name, self.figure).trim().into()
    }

    pub fn width(&self) -> f64 {
        width_of(&self.text())
    }
}

impl Node {
    pub fn new(ink: Ink) -> Self {
        Self {
            parent: None,
            depth: 0,
            children: Vec::new(),
            omitted: 0,
            tip: Tip::End,
            ink,
            stroke: Stroke::Thin,
            is_avoided: false,
            branch: Label::default(),
            name: Label::default(),
            end: Label::default(),
            set: None,
        }
    }

    pub fn labels(&mut self) -> [&mut Label; 3] {
        [&mut self.branch, &mut self.name, &mut self.end]
    }
}

/// Adds a node as the last child of another, and gives its place.
pub fn attach(nodes: &mut Vec<Node>, parent: usize, node: Node) -> usize {
    let place = nodes.len();
    nodes[parent].children.push(place);
    nodes.push(Node { parent: Some(parent), depth: nodes[parent].depth + 1, ..node });
    place
}
