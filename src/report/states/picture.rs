//! The first steps from the start, unrolled into a tree in which each state is opened once.

use std::collections::{HashSet, VecDeque};

use super::solution::Solution;
use crate::answer::policy::Fan;
use crate::kernel::game::states::{NodeForm, NodeId};
use crate::kernel::number::Number;
use crate::report::decimal::brief;
use crate::report::diagram::{Label, Layout, Node, Tip, attach};
use crate::report::labels::fit_all;
use crate::report::page::Page;
use crate::report::picture::{INKS, Ink, Picture, Stroke};
use crate::report::style::Style;

const MOST_ROWS: usize = 14;
const MOST_DEPTH: usize = 8;
/// A node with more branches keeps half as many, and a row for the rest.
const MOST_BRANCHES: usize = 12;
/// The steps without a choice that one branch passes over.
const MOST_PASSED: usize = 3;
/// Fewer steps are drawn, rather than have labels cut to less than this.
const NARROWEST_LABEL: f64 = 170.0;
const LONGEST_NUMBER: usize = 8;

/// The game alone, which gives nothing of the solution away.
pub fn of_game(solution: &Solution<'_>) -> Picture {
    let caption = "Play runs from left to right. A branch is named by its move, or by its probability.";
    Sketcher::new(solution, Style::default(), false).draw(caption)
}

/// With best play, and what each point is worth.
pub fn draw(solution: &Solution<'_>, style: Style) -> Picture {
    Sketcher::new(solution, style, true).draw("Thick branches are played. What a point is worth is in square brackets.")
}

struct Sketcher<'a> {
    solution: &'a Solution<'a>,
    page: Page,
    write: fn(&Page, &Number) -> String,
    is_solved: bool,
}

impl<'a> Sketcher<'a> {
    fn new(solution: &'a Solution<'a>, style: Style, is_solved: bool) -> Self {
        let page = Page::new(String::new(), Style::default().digits(style.digits.unwrap_or(3)));
        let briefly = |_: &Page, number: &Number| brief(number, LONGEST_NUMBER);
        Self { solution, page, write: if style.digits.is_some() { Page::as_asked } else { briefly }, is_solved }
    }

    fn draw(&self, caption: &str) -> Picture {
        let layout = Layout::fitting(2..=MOST_DEPTH, NARROWEST_LABEL, |depth| self.sketch(depth));
        let solution = self.solution;
        let is_shared = solution.has_value() && solution.players() > 1;
        let whose = if is_shared { format!(" Amounts are those of {}.", solution.whom(0)) } else { String::new() };
        let mut picture = layout.draw(format!("{caption}{whose}"));
        let names = fit_all((0..solution.players().min(INKS.len())).map(|player| solution.player(player)), 180.0);
        let others = if solution.players() > INKS.len() { "Other players" } else { "Both at once" };
        let inks = INKS.into_iter().zip(names.iter().map(String::as_str));
        let is_drawn = |ink| layout.nodes.iter().any(|node| node.ink == ink && node.tip != Tip::End);
        let legend = inks.chain([(Ink::Text, others), (Ink::Faint, "Chance or pay")]).filter(|&(ink, _)| is_drawn(ink));
        picture.legend(&Vec::from_iter(legend.map(|(ink, name)| (ink, 1.0, name))));
        picture
    }

    /// Opens the nearest nodes first, and those that best play avoids last.
    fn sketch(&self, most_depth: usize) -> Vec<Node> {
        let (mut nodes, mut ids, mut opened, mut rows) = (vec![self.node(0)], vec![0], HashSet::new(), 1);
        let mut waiting = [VecDeque::from([0]), VecDeque::new()];
        while let Some((queue, place)) = (0..2).find_map(|queue| Some((queue, waiting[queue].pop_front()?))) {
            let id = ids[place];
            if nodes[place].tip == Tip::End || nodes[place].depth == most_depth || opened.contains(&id) {
                continue;
            }
            let fan = self.solution.fans.of(id);
            let branches = self.branches(&fan);
            let omitted = fan.len - branches.len();
            let more_rows = branches.len() - 1 + omitted.min(1);
            if rows + more_rows > MOST_ROWS {
                continue;
            }
            (rows, nodes[place].omitted) = (rows + more_rows, omitted);
            opened.extend(self.solution.is_state(id).then_some(id));
            for (at, is_played) in branches {
                let (branch, target) = self.follow(&fan, at);
                let stroke = if is_played == Some(true) { Stroke::Thick } else { Stroke::Thin };
                let node = Node { branch, stroke, is_avoided: is_played == Some(false), ..self.node(target) };
                waiting[queue.max(node.is_avoided.into())].push_back(attach(&mut nodes, place, node));
                ids.push(target);
            }
        }
        for (node, id) in nodes.iter_mut().zip(ids).filter(|(node, _)| node.children.is_empty()) {
            node.end = std::mem::take(&mut node.name);
            if opened.contains(&id) {
                node.tip = Tip::Elsewhere;
            }
        }
        nodes
    }

    fn node(&self, id: NodeId) -> Node {
        let (solution, name) = (self.solution, self.solution.graph.name(id));
        let ink = match solution.graph.form(id) {
            NodeForm::End(payoffs) => {
                let joint = if name.is_empty() { "" } else { ": " };
                let name = Label::new(name, format!("{joint}{}", self.payoffs(payoffs)));
                return Node { name, ..Node::new(Ink::Text) };
            }
            NodeForm::Choose { player, .. } => INKS.get(*player as usize).copied().unwrap_or(Ink::Text),
            NodeForm::Together { .. } => Ink::Text,
            NodeForm::Chance(_) | NodeForm::Pay(_) => Ink::Faint,
        };
        let worth = self.is_solved.then(|| format!(" [{}]", solution.worth_as(id, &self.page, self.write)));
        Node { name: Label::new(name, worth.unwrap_or_default()), tip: Tip::Folded, ..Node::new(ink) }
    }

    /// The branches to draw, and of a move in a solved game whether it is played.
    fn branches(&self, fan: &Fan<'_>) -> Vec<(usize, Option<bool>)> {
        let played: Option<Vec<usize>> = match self.solution.graph.form(fan.node) {
            NodeForm::Choose { .. } if self.is_solved => Some(vec![fan.chosen(self.solution.profile)]),
            NodeForm::Together { .. } if self.is_solved => {
                let chances = self.solution.probabilities(fan.node);
                Some((0..fan.len).filter(|&at| !chances[at].is_zero()).collect())
            }
            _ => None,
        };
        let is_played = |at: usize| played.as_ref().map(|played| played.binary_search(&at).is_ok());
        let most = if fan.len <= MOST_BRANCHES { fan.len } else { MOST_BRANCHES / 2 };
        let others = (0..fan.len).filter(|&at| is_played(at) != Some(true));
        let mut shown: Vec<usize> = played.iter().flatten().copied().chain(others).take(most).collect();
        shown.sort_unstable();
        shown.into_iter().map(|at| (at, is_played(at))).collect()
    }

    /// A branch's label, with what is paid along it, and the next state or fork.
    fn follow(&self, fan: &Fan<'_>, at: usize) -> (Label, NodeId) {
        let (solution, graph) = (self.solution, self.solution.graph);
        let pay = |id: NodeId| match graph.form(id) {
            NodeForm::Pay(all) if !all.iter().all(Number::is_zero) => Some(format!("pay {}", self.payoffs(all))),
            _ => None,
        };
        let mut parts = Vec::from_iter(match graph.form(fan.node) {
            NodeForm::Chance(_) => fan.probability(at).filter(|_| fan.len > 1).map(|it| match fan.case(at) {
                Some(case) => format!("{case} ({})", brief(&it, LONGEST_NUMBER)),
                None => brief(&it, LONGEST_NUMBER),
            }),
            NodeForm::Pay(_) => pay(fan.node),
            _ => Some(solution.branch(fan, at, &self.page)),
        });
        let mut target = fan.target(at);
        for _ in 0..MOST_PASSED {
            let is_automatic = matches!(graph.form(target), NodeForm::Pay(_) | NodeForm::Chance(_));
            if let (&[next], true) = (graph.next(target), is_automatic && !solution.is_state(target)) {
                parts.extend(pay(target));
                target = next;
            }
        }
        (Label::new(parts.join(", "), ""), target)
    }

    /// Where the game has a value, all amounts are the first player's.
    fn payoffs(&self, payoffs: &[Number]) -> String {
        match payoffs {
            [first, ..] if self.solution.has_value() => brief(first, LONGEST_NUMBER),
            _ => self.solution.payoffs(payoffs, &self.page),
        }
    }
}
