//! Trees in which chance picks a table, and two players then choose in it at once.

use num_bigint::BigInt;

use super::{Node, Tree};
use crate::kernel::budget::{Budget, Scaled};
use crate::kernel::error::Result;
use crate::kernel::number::Number;

/// A player's information sets are her types.
#[derive(Debug)]
pub struct Bayesian<'a> {
    pub tree: &'a Tree,
    /// For each of chance's moves.
    pub cases: Vec<Case<'a>>,
}

#[derive(Debug)]
pub struct Case<'a> {
    pub chance: &'a Number,
    /// Each player's information set.
    pub types: [usize; 2],
    /// Who comes first in the tree, and the nodes after hers: for each of her actions, the other's and its leaves.
    first: usize,
    nodes: &'a [Node],
}

/// What a leader with one type and her follower get with one type of his, times its chance.
#[derive(Debug)]
pub struct Stakes {
    /// For each type, and each of its replies.
    pub types: Vec<Vec<Reply>>,
    /// All amounts are over this.
    pub denom: BigInt,
}

/// Both lists are by the leader's strategy.
#[derive(Debug)]
pub struct Reply {
    pub leader: Vec<BigInt>,
    pub follower: Vec<BigInt>,
}

impl<'a> Bayesian<'a> {
    /// `None` if the tree, which is valid, has another shape.
    pub fn of(tree: &'a Tree) -> Option<Self> {
        let set_at = |node: &Node| node.set().filter(|_| node.outcome().is_none());
        let (root, mut rest) = tree.nodes.split_first().filter(|_| tree.players.len() == 2)?;
        let mut cases = Vec::new();
        for chance in &tree.sets[set_at(root)?].chances {
            let mut types = [set_at(rest.first()?)?, set_at(rest.get(1)?)?];
            let first = tree.sets[types[0]].mover().filter(|&first| tree.sets[types[1]].mover() == Some(1 - first))?;
            let [height, width] = types.map(|set| tree.sets[set].actions.len());
            let nodes;
            (nodes, rest) = rest[1..].split_at_checked(height.checked_mul(1 + width)?)?;
            let is_row =
                |row: &[Node]| set_at(&row[0]) == Some(types[1]) && row[1..].iter().all(|it| it.set().is_none());
            nodes.chunks(1 + width).all(is_row).then_some(())?;
            types.swap(0, first);
            cases.push(Case { chance, types, first, nodes });
        }
        (!cases.is_empty()).then_some(Self { tree, cases })
    }

    /// A player's types, in the order of her strategy.
    pub fn types(&self, player: usize) -> Vec<usize> {
        self.tree.sets_of(player).map(|(set, _)| set).collect()
    }

    pub fn actions(&self, set: usize) -> usize {
        self.tree.sets[set].actions.len()
    }

    /// What `payee` gets if `player` takes the action `own`, and the other `other`.
    pub fn payoff(&self, case: &Case, payee: usize, (player, own): (usize, usize), other: usize) -> &'a Number {
        let [row, column] = if player == case.first { [own, other] } else { [other, own] };
        self.tree.payoff(case.nodes[row * (1 + self.actions(case.types[1 - case.first])) + 1 + column], payee)
    }

    /// The leader has one type.
    pub fn stakes(&self, leader: usize, budget: &mut Budget) -> Result<Stakes> {
        let (types, strategies) = (self.types(1 - leader), self.actions(self.cases[0].types[leader]));
        let mut sums: Vec<_> =
            types.iter().map(|&set| vec![Number::ZERO; self.actions(set) * 2 * strategies]).collect();
        for case in &self.cases {
            let own = &mut sums[types.partition_point(|&set| set < case.types[1 - leader])];
            for (at, sum) in own.iter_mut().enumerate() {
                let (reply, payee) = (at / strategies / 2, [leader, 1 - leader][at / strategies % 2]);
                let term = budget.mul(case.chance, self.payoff(case, payee, (leader, at % strategies), reply))?;
                *sum = budget.add(sum, &term)?;
            }
        }
        let Scaled { numers, denom } = budget.scale(sums.iter().flatten())?;
        let mut numers = numers.into_iter();
        let mut list = || numers.by_ref().take(strategies).collect();
        let mut replies = |set| (0..self.actions(set)).map(|_| Reply { leader: list(), follower: list() }).collect();
        Ok(Stakes { types: types.iter().map(|&set| replies(set)).collect(), denom })
    }
}
