//! The tree from left to right, with its information sets and the probability of each move.

use super::named::NamedTree;
use super::outline::{Shown, outline};
use crate::kernel::game::tree::Move;
use crate::kernel::number::Number;
use crate::report::decimal::brief;
use crate::report::diagram::{Label, Layout, Node, Tip};
use crate::report::labels::fit_all;
use crate::report::page::GAP;
use crate::report::picture::{CHARACTER, INKS, Ink, Picture, Stroke};

const LONGEST_NUMBER: usize = 6;
/// A tree is folded earlier, down to the least depth, rather than have its labels cut to less than this.
const NARROWEST_LABEL: f64 = 10.0 * CHARACTER;
/// Words in a payoff that is worth adding up for a label of a few characters.
const LONGEST_PAYOFF: u64 = 16;
const MOST_PAYOFFS: usize = 8;
const LEAST_DEPTH: usize = 4;
const MOST_DEPTH: usize = 10;

pub fn draw(view: &NamedTree) -> Picture {
    let layout = Layout::fitting(LEAST_DEPTH..=MOST_DEPTH, NARROWEST_LABEL, |depth| {
        let outline = outline(view, depth);
        outline.iter().map(|shown| node(view, &outline, shown)).collect()
    });
    let (tree, mut picture) = (view.tree, layout.draw(caption(view, &layout)));
    let names = fit_all((0..tree.players.len().min(INKS.len())).map(|player| view.player(player)), 180.0);
    let mut legend: Vec<_> = INKS.iter().zip(&names).map(|(&ink, name)| (ink, 1.0, name.as_str())).collect();
    legend.extend((tree.players.len() > INKS.len()).then_some((Ink::Text, 1.0, "Other players")));
    legend.extend(tree.sets.iter().any(|set| set.mover().is_none()).then_some((Ink::Faint, 1.0, "Chance")));
    picture.legend(&legend);
    picture
}

fn caption(view: &NamedTree, layout: &Layout) -> String {
    let mut caption = String::from(match view.has_profile() {
        true => "Thick branches are played, with the probability shown unless it is 1.",
        false => "Play runs from left to right, and ends in a payoff for each player in turn.",
    });
    if view.standings.is_some() && !layout.links.is_empty() {
        caption += " Beliefs are in square brackets.";
    }
    caption
}

fn node(view: &NamedTree, outline: &[Shown], shown: &Shown) -> Node {
    let set = view.tree.nodes[shown.node].set();
    let mover = set.and_then(|set| view.tree.sets[set].mover());
    let ink = match (set, mover) {
        (Some(_), None) => Ink::Faint,
        _ => mover.and_then(|player| INKS.get(player).copied()).unwrap_or(Ink::Text),
    };
    let (children, omitted) = (shown.children.clone(), shown.omitted);
    let mut node = Node { parent: shown.from.map(|it| it.0), depth: shown.depth, children, omitted, ..Node::new(ink) };
    if let Some((_, step)) = shown.from {
        node.is_avoided = view.mix(step.set).get(step.action).is_some_and(Number::is_zero);
        node.stroke = if view.has_profile() && !node.is_avoided { Stroke::Thick } else { Stroke::Thin };
        node.branch = branch(view, step);
    }
    // The picture shows where a set lies, so one without a label goes by its player.
    if let Some(set) = set.filter(|_| mover.is_some()) {
        let belief = view.belief(shown.node).map(|belief| format!(" [{}]", brief(belief, LONGEST_NUMBER)));
        node.name = Label::new(view.label(set).map_or_else(|| view.mover(set), Into::into), belief.unwrap_or_default());
        node.set = Some((set, shown.node));
    }
    match shown.size {
        1 => node.end = Label::new(payoffs(view, outline, shown), ""),
        size if shown.children.is_empty() => {
            (node.tip, node.end) = (Tip::Folded, Label::new(format!("{size} nodes"), ""))
        }
        _ => {}
    }
    node
}

/// The brackets keep an action such as 1 and its probability from reading as a mixed number.
fn branch(view: &NamedTree, step @ Move { set, action }: Move) -> Label {
    let is_chance = view.tree.sets[set].mover().is_none();
    let is_told = |chance: &&Number| **chance != Number::ONE && (is_chance || !chance.is_zero());
    let chance = view.mix(set).get(action).filter(is_told).map(|it| format!(" ({})", brief(it, LONGEST_NUMBER)));
    Label::new(view.action(step), chance.unwrap_or_default())
}

fn payoffs(view: &NamedTree, outline: &[Shown], end: &Shown) -> String {
    let path = || std::iter::successors(Some(end), |shown| Some(&outline[shown.from?.0]));
    let paid = |player| {
        let terms = || path().map(|shown| view.tree.payoff(view.tree.nodes[shown.node], player));
        let is_short = terms().all(|term| term.words() <= LONGEST_PAYOFF * if term.is_formula() { 4 } else { 1 });
        if is_short { brief(&terms().fold(Number::ZERO, |sum, term| &sum + term), LONGEST_NUMBER) } else { GAP.into() }
    };
    let players = view.tree.players.len();
    let payoffs = (0..players.min(MOST_PAYOFFS)).map(paid).chain((players > MOST_PAYOFFS).then(|| GAP.into()));
    payoffs.collect::<Vec<_>>().join(", ")
}
