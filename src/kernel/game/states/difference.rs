//! Whether two games on states are the same, however their nodes are numbered and shared.
//!
//! The graphs are walked side by side with a union-find (Hopcroft and Karp, "A linear algorithm for testing
//! equivalence of finite automata", 1971).

use std::collections::HashSet;

use super::form::NodeForm;
use super::graph::{Graph, NodeId};
use super::header::{Endless, Header};
use super::marks::{PAID_IN_ADVANCE, TOLD};
use crate::kernel::error::quote;
use crate::kernel::game::rules::{Difference, differ, differ_in_name};
use crate::kernel::number::Number;

/// The description is left out, so that a proof outlives a change to the rules' comments.
pub fn of_headers(proved: &Header, users: &Header) -> Option<Difference> {
    let aim = |header: &Header| if header.minimize { "to minimize" } else { "to maximize" };
    let endless = |header: &Header| match header.endless {
        Endless::Paid => "what was paid",
        Endless::Inf => "inf",
        Endless::MinusInf => "-inf",
    };
    let threshold = |header: &Header| header.threshold.as_ref().map_or("none".into(), ToString::to_string);
    let mut players = (1..).zip(proved.players.iter().zip(&users.players));
    differ("the number of players", proved.players.len(), users.players.len())
        .or_else(|| differ("the aim", aim(proved), aim(users)))
        .or_else(|| differ("the worth of endless play", endless(proved), endless(users)))
        .or_else(|| differ("the payoff", &proved.horizon, &users.horizon))
        .or_else(|| differ("the threshold", threshold(proved), threshold(users)))
        .or_else(|| differ_in_name("the setting", (0, 0), &proved.parameters, &users.parameters))
        .or_else(|| differ_in_name("the title", (0, 0), &proved.title, &users.title))
        .or_else(|| {
            players.find_map(|(n, (a, b))| differ_in_name(format_args!("player {n}"), (n, proved.players.len()), a, b))
        })
        .or_else(|| differ("chance_rounded", proved.chance_rounded, users.chance_rounded))
}

pub fn of_graphs(proved: &Graph, users: &Graph) -> Option<Difference> {
    let [in_proof, given] = [proved, users].map(|graph| graph.has_mark(PAID_IN_ADVANCE));
    if let Some(difference) = differ("the payment in advance", in_proof, given) {
        return Some(difference);
    }
    if let Some(mark) = TOLD.into_iter().find(|mark| proved.has_mark(mark) && !users.has_mark(mark)) {
        return Some(Difference { first: format!("the mark {mark} is set"), second: "not".into() });
    }
    let offset = proved.len() as NodeId;
    let mut classes = Classes((0..offset + users.len() as NodeId).collect());
    let mut same_forms = HashSet::new();
    // Each pair comes with the last state on the way to it.
    let mut pending = Vec::new();
    // A report tells of nodes that play never reaches too, so each starts a walk beside the user's node of its number.
    let (mut is_met, mut starts) = (vec![false; proved.len()], proved.nodes());
    while let Some((ours, theirs, state)) =
        pending.pop().or_else(|| starts.find(|&node| !is_met[node as usize]).map(|node| (node, node, node)))
    {
        if theirs as usize >= users.len() {
            return Some(Difference {
                first: format!("play never reaches {}, which is", proved.place(ours)),
                second: "not".into(),
            });
        }
        is_met[ours as usize] = true;
        if proved.name(ours) != users.name(theirs) {
            let what = format!("a state after {}", proved.place(state));
            let what = if ours == 0 { "the start" } else { &what };
            return differ(what, quote(&proved.name(ours)), quote(&users.name(theirs)));
        }
        let state = if proved.is_state(ours) { ours } else { state };
        if same_forms.insert((proved.form_index(ours), users.form_index(theirs))) {
            let (left, right) = (Step::at(proved, ours), Step::at(users, theirs));
            if left != right {
                let (place, left, right) = (proved.place(state), left.describe(), right.describe());
                return Some(Difference { first: format!("a step in {place} is {left}"), second: right });
            }
        }
        for (&ours, &theirs) in proved.next(ours).iter().zip(users.next(theirs)) {
            if classes.join(ours, offset + theirs) {
                pending.push((ours, theirs, state));
            }
        }
    }
    None
}

/// A form with its labels spelt out.
#[derive(PartialEq)]
enum Step<'a> {
    Numbers(&'static str, &'a [Number]),
    Cases(Vec<(&'a str, &'a Number)>),
    Choose(u32, Vec<&'a str>),
    Together([Vec<&'a str>; 2]),
}

impl<'a> Step<'a> {
    fn at(graph: &'a Graph, node: NodeId) -> Self {
        let spell = |labels: &[u32]| labels.iter().map(|&label| graph.label(label)).collect::<Vec<_>>();
        match graph.form(node) {
            NodeForm::End(payoffs) => Self::Numbers("end", payoffs),
            NodeForm::Pay(payoffs) => Self::Numbers("pay", payoffs),
            NodeForm::Chance(probabilities) => match graph.cases(node) {
                [] => Self::Numbers("chance", probabilities),
                cases => Self::Cases(spell(cases).into_iter().zip(probabilities).collect()),
            },
            NodeForm::Choose { player, labels } => Self::Choose(*player, spell(labels)),
            NodeForm::Together { rows, columns } => Self::Together([spell(rows), spell(columns)]),
        }
    }

    fn describe(&self) -> String {
        const MOST_CHARACTERS: usize = 200;
        let text = match self {
            Self::Numbers(word, numbers) => format!("{word}({numbers:?})"),
            Self::Cases(cases) => format!("chance({cases:?})"),
            Self::Choose(player, labels) => format!("choose({player}, {labels:?})"),
            Self::Together(labels) => format!("together({labels:?})"),
        };
        text.char_indices().nth(MOST_CHARACTERS).map_or(text.clone(), |(cut, _)| format!("{}…", &text[..cut]))
    }
}

/// Each node's parent in a union-find forest.
struct Classes(Vec<NodeId>);

impl Classes {
    fn root(&mut self, mut node: NodeId) -> NodeId {
        while self.0[node as usize] != node {
            self.0[node as usize] = self.0[self.0[node as usize] as usize];
            node = self.0[node as usize];
        }
        node
    }

    /// Returns whether the two were apart.
    fn join(&mut self, left: NodeId, right: NodeId) -> bool {
        let (left, right) = (self.root(left), self.root(right));
        self.0[right as usize] = left;
        left != right
    }
}
