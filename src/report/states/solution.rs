//! A checked solution of a game on states, in the terms in which it is told.

use std::borrow::Cow;
use std::collections::{HashSet, VecDeque};

use crate::answer::policy::{Fan, Fans};
use crate::kernel::game::states::{ConstantSum, Graph, NodeForm, NodeId, States};
use crate::kernel::number::Number;
use crate::kernel::proof::states::average::Means;
use crate::kernel::proof::states::residue::Modular;
use crate::kernel::proof::states::{Extended, Profile, Ranks, Side, Values, value};
use crate::report::page::Page;
use crate::report::wording::join_and;

pub struct Solution<'a> {
    pub game: &'a States,
    pub graph: &'a Graph,
    pub fans: Fans<'a>,
    pub profile: &'a Profile,
    pub argument: Argument<'a>,
}

pub enum Argument<'a> {
    Acyclic {
        values: &'a [Values],
        has_value: bool,
    },
    /// `sum` is that of the two players' payoffs. `must_end` says that it holds only in play that ends.
    Value {
        bounds: [&'a Values; 2],
        ranks: &'a [Ranks; 2],
        claimed: [Extended; 2],
        sum: Option<&'a Number>,
        must_end: bool,
    },
    Equilibrium {
        values: &'a [Values],
        ranks: &'a [[Ranks; 2]],
    },
    /// `sum` is that of the two players' means.
    Average {
        bounds: [&'a Means; 2],
        claimed: [Extended; 2],
        sum: Option<&'a Number>,
    },
    Residues {
        evidence: &'a Modular,
        modulus: u64,
    },
    /// The values, like the moves, are those with the whole bound left.
    Bounded {
        values: &'a Values,
    },
}

impl<'a> Argument<'a> {
    pub fn of_value(claim: &value::Claim, evidence: &'a value::Evidence, constant: Option<&'a ConstantSum>) -> Self {
        Self::Value {
            bounds: Side::BOTH.map(|side| evidence.bounds(side)),
            ranks: &evidence.ranks,
            claimed: Side::BOTH.map(|side| claim.value.bound(side)),
            sum: constant.map(|constant| &constant.sum),
            must_end: constant.is_some_and(|constant| !constant.covers_endless),
        }
    }
}

/// The nodes that may come next, each with its probability.
pub type Step = Vec<(Number, NodeId)>;

impl Solution<'_> {
    pub fn players(&self) -> usize {
        self.game.header.players.len()
    }

    pub fn player(&self, player: usize) -> String {
        match self.game.header.players[player].trim() {
            "" if self.players() == 1 => "The player".into(),
            "" => format!("Player {}", player + 1),
            name => name.into(),
        }
    }

    /// As [`Solution::player`], within a sentence.
    pub fn whom(&self, player: usize) -> String {
        let is_unnamed = self.players() == 1 && self.game.header.players[0].trim().is_empty();
        if is_unnamed { "the player".into() } else { self.player(player) }
    }

    pub fn has_value(&self) -> bool {
        matches!(
            self.argument,
            Argument::Value { .. }
                | Argument::Average { .. }
                | Argument::Residues { .. }
                | Argument::Bounded { .. }
                | Argument::Acyclic { has_value: true, .. }
        )
    }

    /// Whether the values are exact in every state.
    pub fn is_exact(&self) -> bool {
        match self.argument {
            Argument::Value { bounds: [lower, upper], .. } => std::ptr::eq(lower, upper),
            Argument::Average { bounds: [lower, upper], .. } => std::ptr::eq(lower, upper),
            _ => true,
        }
    }

    pub fn is_state(&self, node: NodeId) -> bool {
        node == 0 || self.graph.is_state(node)
    }

    pub fn name(&self, node: NodeId) -> Cow<'_, str> {
        if node == 0 && !self.graph.is_state(0) { "the start".into() } else { self.graph.name(node) }
    }

    /// "in (3, 4)", or "at the start".
    pub fn place(&self, node: NodeId) -> String {
        if node == 0 && !self.graph.is_state(0) { "at the start".into() } else { format!("in {}", self.name(node)) }
    }

    /// A lower and an upper bound on a player's payoff from a node on. Of a value, only the first player's is kept.
    pub fn bounds(&self, node: NodeId, player: usize) -> [Extended; 2] {
        match &self.argument {
            Argument::Value { bounds, .. } if !self.is_exact() => bounds.map(|values| values.of(node)),
            Argument::Value { bounds: [values, _], .. } | Argument::Bounded { values } => twice(values.of(node)),
            Argument::Acyclic { values, .. } | Argument::Equilibrium { values, .. } => twice(values[player].of(node)),
            Argument::Average { bounds, .. } => bounds.map(|means| means.gains.of(node)),
            Argument::Residues { .. } => [Extended::MinusInf, Extended::Inf],
        }
    }

    /// What play from a node is worth: to the first player if the game has a value, and else to each.
    pub fn worth(&self, node: NodeId, page: &Page) -> String {
        self.worth_as(node, page, Page::as_asked)
    }

    /// The same, with exact numbers written by `write`.
    pub fn worth_as(&self, node: NodeId, page: &Page, write: fn(&Page, &Number) -> String) -> String {
        if let Argument::Residues { evidence, .. } = self.argument {
            return evidence.residues[node as usize].to_string();
        }
        let shown = if self.has_value() { 1 } else { self.players() };
        tuple((0..shown).map(|player| match self.bounds(node, player) {
            [low, high] if low == high => low.finite().map_or_else(|| infinity(&low), |number| write(page, number)),
            bounds => between(bounds, page),
        }))
    }

    pub fn payoffs(&self, payoffs: &[Number], page: &Page) -> String {
        tuple(payoffs.iter().map(|payoff| page.exact(payoff)))
    }

    /// The name of a branch: a move, a pair of moves, or a probability.
    pub fn branch(&self, fan: &Fan<'_>, at: usize, page: &Page) -> String {
        let (node, edge) = fan.edge(at);
        match self.graph.form(node) {
            NodeForm::Choose { labels, .. } => self.graph.label(labels[edge]).into(),
            NodeForm::Together { rows, columns } => {
                let [row, column] = [rows[edge / columns.len()], columns[edge % columns.len()]];
                format!("({}, {})", self.graph.label(row), self.graph.label(column))
            }
            NodeForm::Chance(_) => {
                let probability = page.exact(&fan.probability(at).unwrap_or_default());
                fan.case(at).map(|case| format!("{case} ({probability})")).unwrap_or(probability)
            }
            NodeForm::Pay(payoffs) | NodeForm::End(payoffs) => format!("pay {}", self.payoffs(payoffs, page)),
        }
    }

    /// The probability of each edge under the profile.
    pub fn probabilities(&self, node: NodeId) -> Vec<Number> {
        let chosen = self.profile.moves[node as usize] as usize;
        match self.graph.form(node) {
            NodeForm::Chance(probabilities) => probabilities.clone(),
            NodeForm::Together { .. } => {
                let [rows, columns] = &self.profile.mixes[chosen];
                rows.iter().flat_map(|row| columns.iter().map(move |column| row * column)).collect()
            }
            form => (0..form.edges()).map(|edge| u32::from(edge == chosen).into()).collect(),
        }
    }

    /// Each step from a node, if the `free` player may make any move and the others keep to the profile.
    pub fn steps(&self, node: NodeId, free: Option<usize>) -> Vec<Step> {
        let (next, chosen) = (self.graph.next(node), self.profile.moves[node as usize] as usize);
        let mixed = |mix: &[Number], targets: &mut dyn Iterator<Item = &NodeId>| -> Step {
            mix.iter().cloned().zip(targets.copied()).filter(|(probability, _)| !probability.is_zero()).collect()
        };
        match (self.graph.form(node), free) {
            (NodeForm::Choose { player, .. }, Some(free)) if *player as usize == free => {
                next.iter().map(|&target| vec![(Number::ONE, target)]).collect()
            }
            (NodeForm::Together { columns, .. }, Some(0)) => {
                next.chunks(columns.len()).map(|row| mixed(&self.profile.mixes[chosen][1], &mut row.iter())).collect()
            }
            (NodeForm::Together { columns, .. }, Some(1)) => (0..columns.len())
                .map(|at| mixed(&self.profile.mixes[chosen][0], &mut next[at..].iter().step_by(columns.len())))
                .collect(),
            _ => vec![mixed(&self.probabilities(node), &mut next.iter())],
        }
    }

    /// The nodes that best play reaches, nearest first.
    pub fn reached(&self) -> impl Iterator<Item = NodeId> {
        let (mut pending, mut seen) = (VecDeque::from([0]), HashSet::from([0]));
        let (mut opened, played) =
            (HashSet::new(), |node| self.steps(node, None).concat().into_iter().rev().map(|it| it.1));
        std::iter::from_fn(move || {
            let node = pending.pop_front()?;
            let (is_range, mut targets) = (self.fans.of(node).is_range(), played(node).collect::<Vec<_>>());
            while let Some(target) = targets.pop() {
                if !is_range || self.is_state(target) {
                    pending.extend(seen.insert(target).then_some(target));
                } else if opened.insert(target) {
                    targets.extend(played(target));
                }
            }
            Some(node)
        })
    }

    /// What is played at a node, as "Ann plays roll". `None` if nobody moves there.
    pub fn decision(&self, node: NodeId, page: &Page) -> Option<String> {
        let chosen = self.profile.moves[node as usize] as usize;
        match self.graph.form(node) {
            NodeForm::Choose { player, .. } => {
                let fan = self.fans.of(node);
                Some(format!(
                    "{} plays {}",
                    self.whom(*player as usize),
                    self.branch(&fan, fan.chosen(self.profile), page)
                ))
            }
            NodeForm::Together { rows, columns } => {
                let plays = |(player, labels): (usize, &Vec<u32>)| {
                    let played = labels.iter().zip(&self.profile.mixes[chosen][player]).filter(|it| !it.1.is_zero());
                    let played = played.map(|(&label, probability)| match *probability == Number::ONE {
                        true => self.graph.label(label).into(),
                        false => format!("{} with probability {}", self.graph.label(label), page.as_asked(probability)),
                    });
                    format!("{} plays {}", self.whom(player), join_and(&played.collect::<Vec<_>>()))
                };
                Some([rows, columns].into_iter().enumerate().map(plays).collect::<Vec<_>>().join("; "))
            }
            _ => None,
        }
    }

    /// The side from which a player's own strategy bounds her payoff.
    pub fn secured_side(&self) -> Side {
        if self.game.header.minimize { Side::Upper } else { Side::Lower }
    }
}

fn twice(value: Extended) -> [Extended; 2] {
    [value.clone(), value]
}

fn tuple(entries: impl Iterator<Item = String>) -> String {
    match &entries.collect::<Vec<_>>()[..] {
        [only] => only.clone(),
        all => format!("({})", all.join(", ")),
    }
}

pub fn infinity(value: &Extended) -> String {
    if value.sign().is_lt() { "−∞" } else { "∞" }.into()
}

pub fn between(bounds: [Extended; 2], page: &Page) -> String {
    match bounds {
        [Extended::Finite(low), Extended::Finite(high)] => page.between(&[low, high]),
        [low, high] if low == high => infinity(&low),
        _ => "unknown".into(),
    }
}
