//! Builds a tree from the root down, in any order.

use std::collections::HashMap;

use num_rational::BigRational;

use crate::kernel::error::{Result, invalid, quote, require};
use crate::kernel::game::tree::{InfoSet, MAX_NODE_VISITS, Node, Tree};
use crate::kernel::game::{Rules, exact};
use crate::kernel::limits::at_most;
use crate::kernel::number::Number;

/// Builds a [`Tree`]. It starts as one node; give a node a move, and it has a child for each action.
///
/// ```
/// use equiproof::{BigRational, solve, tree::Builder};
///
/// let whole = |number: i32| BigRational::from_integer(number.into());
/// let mut pennies = Builder::new(["Ann", "Bob"]);
/// let hidden = pennies.decision(pennies.root(), 0, "hide", ["heads", "tails"])?;
/// for (side, node) in hidden.into_iter().enumerate() {
///     // Both of Bob's nodes have one label, so he cannot tell them apart.
///     for (guess, leaf) in pennies.decision(node, 1, "guess", ["heads", "tails"])?.into_iter().enumerate() {
///         let won = if guess == side { -1 } else { 2 };
///         pennies.pay(leaf, [whole(won), whole(-won)])?;
///     }
/// }
/// assert_eq!(solve(pennies.build()?)?.answer().value.unwrap().to_string(), "1/2");
/// # Ok::<(), equiproof::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Builder {
    title: String,
    players: Vec<String>,
    sets: Vec<InfoSet>,
    /// The information set of each player and label.
    labelled: HashMap<(usize, String), usize>,
    nodes: Vec<Draft>,
}

/// A node of a [`Builder`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct NodeId(usize);

#[derive(Debug, Clone, Default)]
struct Draft {
    /// The parent, and the action from there.
    from: Option<(usize, usize)>,
    /// The information set, and the first child. The others follow it.
    onward: Option<(usize, usize)>,
    payoffs: Option<Vec<Number>>,
}

impl Builder {
    /// A tree of one node, for players of these names. A name may be empty.
    pub fn new(players: impl IntoIterator<Item = impl Into<String>>) -> Self {
        let (players, nodes) = (players.into_iter().map(Into::into).collect(), vec![Draft::default()]);
        Self { title: String::new(), players, sets: Vec::new(), labelled: HashMap::new(), nodes }
    }

    /// Gives the game a title.
    #[must_use]
    pub fn titled(self, title: impl Into<String>) -> Self {
        Self { title: title.into(), ..self }
    }

    /// The node at which play starts.
    pub fn root(&self) -> NodeId {
        NodeId(0)
    }

    /// Lets `player` move at `node`, and returns the child at the end of each action.
    ///
    /// A player's nodes with the same `label` form one information set. With an empty label, a node is a set alone.
    ///
    /// # Errors
    /// If the node has a move already, there is no such player or no action, or the set has other actions.
    pub fn decision(
        &mut self,
        node: NodeId,
        player: usize,
        label: &str,
        actions: impl IntoIterator<Item = impl Into<String>>,
    ) -> Result<Vec<NodeId>> {
        let (actions, players): (Vec<String>, _) = (actions.into_iter().map(Into::into).collect(), self.players.len());
        self.require_open(node, actions.len())?;
        require!(player < players, invalid!("there is no player {player}: the {players} players count from 0"));
        let key = (player, label.to_owned());
        if let Some(&set) = self.labelled.get(&key) {
            require!(
                self.sets[set].actions == actions,
                invalid!(
                    "{} has other actions than the earlier nodes labelled {}",
                    self.describe(node.0),
                    quote(label)
                )
            );
            return Ok(self.branch(node, set));
        }
        if !label.is_empty() {
            self.labelled.insert(key, self.sets.len());
        }
        self.sets.push(InfoSet { player: player + 1, label: label.into(), actions, chances: Vec::new() });
        Ok(self.branch(node, self.sets.len() - 1))
    }

    /// Lets chance move at `node`, with a label and a probability for each action, and returns the children.
    ///
    /// # Errors
    /// If the node has a move already, or the probabilities are negative or do not sum to 1.
    pub fn chance(
        &mut self,
        node: NodeId,
        actions: impl IntoIterator<Item = (impl Into<String>, BigRational)>,
    ) -> Result<Vec<NodeId>> {
        let action = |(label, chance): (_, BigRational)| Ok((Into::<String>::into(label), exact(chance)?));
        let (actions, chances): (Vec<_>, Vec<_>) = actions.into_iter().map(action).collect::<Result<_>>()?;
        self.chance_of_numbers(node, actions, chances)
    }

    pub(crate) fn chance_of_numbers(
        &mut self,
        node: NodeId,
        actions: Vec<String>,
        chances: Vec<Number>,
    ) -> Result<Vec<NodeId>> {
        chances.iter().try_for_each(Number::check_size)?;
        self.require_open(node, actions.len())?;
        let sum = chances.iter().fold(Number::ZERO, |sum, chance| &sum + chance);
        require!(
            !chances.iter().any(Number::is_negative),
            invalid!("{} has a negative probability", self.describe(node.0))
        );
        require!(sum == Number::ONE, invalid!("the probabilities at {} sum to {sum}, not 1", self.describe(node.0)));
        self.sets.push(InfoSet { player: 0, label: String::new(), actions, chances });
        Ok(self.branch(node, self.sets.len() - 1))
    }

    /// Pays each player at `node`. Every leaf needs payoffs; those of an inner node are added to all plays through it.
    ///
    /// # Errors
    /// If the node has payoffs already, or there is not one for each player.
    pub fn pay(&mut self, node: NodeId, payoffs: impl IntoIterator<Item = BigRational>) -> Result<()> {
        self.pay_numbers(node, payoffs.into_iter().map(exact).collect::<Result<_>>()?)
    }

    pub(crate) fn pay_numbers(&mut self, node: NodeId, payoffs: Vec<Number>) -> Result<()> {
        payoffs.iter().try_for_each(Number::check_size)?;
        let (count, players) = (payoffs.len(), self.players.len());
        require!(self.draft(node)?.payoffs.is_none(), invalid!("{} has payoffs already", self.describe(node.0)));
        require!(count == players, invalid!("{} has {count} payoffs for {players} players", self.describe(node.0)));
        self.nodes[node.0].payoffs = Some(payoffs);
        Ok(())
    }

    /// The finished tree.
    ///
    /// # Errors
    /// If a node has neither a move nor payoffs, there is no player, or the tree is past a limit.
    pub fn build(mut self) -> Result<Tree> {
        let (mut sets, mut outcomes, mut nodes) = (Vec::new(), Vec::new(), Vec::with_capacity(self.nodes.len()));
        // A tree numbers its sets from 1, as they first appear in preorder.
        let (mut numbers, mut waiting) = (vec![0; self.sets.len()], vec![0]);
        while let Some(node) = waiting.pop() {
            let (onward, payoffs) = (self.nodes[node].onward, self.nodes[node].payoffs.take());
            require!(
                onward.is_some() || payoffs.is_some(),
                invalid!("{} has neither a move nor payoffs", self.describe(node))
            );
            let outcome = payoffs.map_or(0, |payoffs| {
                outcomes.push(payoffs);
                outcomes.len() as u32
            });
            let set = onward.map_or(0, |(set, first)| {
                waiting.extend((first..first + self.sets[set].actions.len()).rev());
                if numbers[set] == 0 {
                    sets.push(self.sets[set].clone());
                    numbers[set] = sets.len() as u32;
                }
                numbers[set]
            });
            nodes.push(Node(set, outcome));
        }
        let tree = Tree { title: self.title, players: self.players, sets, outcomes, nodes, chance_rounded: false };
        tree.validate().map(|()| tree)
    }

    fn draft(&self, node: NodeId) -> Result<&Draft> {
        self.nodes.get(node.0).ok_or_else(|| invalid!("the node belongs to another builder"))
    }

    fn require_open(&self, node: NodeId, actions: usize) -> Result<()> {
        require!(self.draft(node)?.onward.is_none(), invalid!("{} has a move already", self.describe(node.0)));
        require!(actions > 0, invalid!("the move at {} has no action", self.describe(node.0)));
        let visits = (self.nodes.len() + actions).saturating_mul(self.players.len().max(1));
        at_most(visits, MAX_NODE_VISITS, "nodes times players")
    }

    fn branch(&mut self, node: NodeId, set: usize) -> Vec<NodeId> {
        let (first, actions) = (self.nodes.len(), self.sets[set].actions.len());
        self.nodes[node.0].onward = Some((set, first));
        self.nodes.extend((0..actions).map(|action| Draft { from: Some((node.0, action)), ..Draft::default() }));
        (first..first + actions).map(NodeId).collect()
    }

    /// A node as a message names it: by the last moves that lead there.
    fn describe(&self, node: usize) -> String {
        const NAMED: usize = 6;
        let steps = std::iter::successors(self.nodes[node].from, |&(parent, _)| self.nodes[parent].from);
        let name = |(parent, action): (usize, usize)| {
            Some(quote(&self.sets[self.nodes[parent].onward?.0].action_name(action)))
        };
        let mut moves: Vec<String> = steps.take(NAMED + 1).filter_map(name).collect();
        moves.iter_mut().skip(NAMED).for_each(|earlier| *earlier = "…".into());
        moves.reverse();
        if moves.is_empty() { "the root".into() } else { format!("the node after {}", moves.join(", ")) }
    }
}
