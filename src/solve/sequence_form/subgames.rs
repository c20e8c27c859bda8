//! Subgames are solved one by one from the leaves up, and each is replaced by its value.
//!
//! Many small programs cost far less than one large one, and their fractions need no common denominator.

use std::collections::HashMap;

use super::fold::Fold;
use super::program::ZeroSum;
use super::search::{Probability, Solution};
use crate::kernel::budget::Budget;
use crate::kernel::check::tree::{expectation, position_of_largest};
use crate::kernel::error::Result;
use crate::kernel::game::tree::{InfoSet, Node, Sequences, Tree};
use crate::kernel::number::Number;
use crate::search::Watch;

/// A node's information set, and what it pays the first player. A solved subgame is a leaf.
type Step = (Option<usize>, Number);

pub fn solve<T: Probability>(tree: &Tree, sequences: &Sequences, watch: &Watch) -> Result<Solution<T>> {
    let roots = roots(tree);
    if !roots[1..].contains(&true) {
        return solve_whole(tree, sequences, watch);
    }
    let strategies = [0, 1].map(|player| vec![T::of(&Number::ZERO); sequences.length(player)]);
    let mut solver = Solver { tree, sequences, watch, strategies, budget: Budget::default() };
    solver.budget.allow_for(tree.outcomes.iter().flatten());

    // What is left of the subtrees that await their parent, in reverse preorder, and where each starts.
    let (mut open, mut starts) = (Vec::<Step>::new(), Vec::new());
    for (done, (&node, is_root)) in (0..).zip(tree.nodes.iter().zip(roots).rev()) {
        if done % 1024 == 0 {
            watch.go_on("nodes in solved subgames", done, Some(tree.nodes.len() as u64))?;
        }
        let start = starts.drain(starts.len() - children(tree, node)..).next().unwrap_or(open.len());
        starts.push(start);
        open.push((node.set(), tree.payoff(node, 0).clone()));
        if is_root {
            open[start..].reverse();
            let value = solver.settle(&open[start..])?;
            open.splice(start.., [(None, value)]);
        }
    }
    Ok(Solution { value: open.swap_remove(0).1, strategies: solver.strategies })
}

fn solve_whole<T: Probability>(tree: &Tree, sequences: &Sequences, watch: &Watch) -> Result<Solution<T>> {
    let game = ZeroSum::of(tree, sequences)?;
    let Some((fold, smaller)) = Fold::of(&game) else { return T::solve(&game, watch) };
    let Solution { value, strategies } = T::solve(&smaller, watch)?;
    Ok(Solution { value, strategies: [0, 1].map(|player| fold[player].unfold(&strategies[player])) })
}

fn children(tree: &Tree, node: Node) -> usize {
    node.set().map_or(0, |set| tree.sets[set].actions.len())
}

/// For each node, whether it has moves, and no player's information set lies partly below it.
fn roots(tree: &Tree) -> Vec<bool> {
    // The first and the last node of each set, and then of all the sets that a subtree meets.
    const NO_SPAN: (usize, usize) = (usize::MAX, 0);
    let join = |a: (usize, usize), b: (usize, usize)| (a.0.min(b.0), a.1.max(b.1));
    let mut spans = vec![NO_SPAN; tree.sets.len()];
    for (position, node) in tree.nodes.iter().enumerate() {
        if let Some(set) = node.set().filter(|&set| tree.sets[set].mover().is_some()) {
            spans[set] = join(spans[set], (position, position));
        }
    }
    let (mut roots, mut subtrees) = (vec![false; tree.nodes.len()], Vec::new());
    for (position, &node) in tree.nodes.iter().enumerate().rev() {
        let own = (node.set().map_or(NO_SPAN, |set| spans[set]), position);
        let below = subtrees.drain(subtrees.len() - children(tree, node)..);
        let (span, end) = below.fold(own, |(span, end), (child, last)| (join(span, child), end.max(last)));
        roots[position] = end > position && position <= span.0 && span.1 <= end;
        subtrees.push((span, end));
    }
    roots
}

struct Solver<'a, T> {
    tree: &'a Tree,
    sequences: &'a Sequences,
    watch: &'a Watch,
    strategies: [Vec<T>; 2],
    budget: Budget,
}

impl<T: Probability> Solver<'_, T> {
    /// Fills in the strategies of a subgame that holds no other, and gives its value.
    fn settle(&mut self, steps: &[Step]) -> Result<Number> {
        match steps {
            [(Some(set), payoff), leaves @ ..] if leaves.iter().all(|(set, _)| set.is_none()) => {
                let value = self.settle_move(*set, leaves.iter().map(|(_, value)| value.clone()).collect())?;
                self.budget.add(payoff, &value)
            }
            _ => self.settle_by_program(steps),
        }
    }

    fn settle_move(&mut self, set: usize, mut values: Vec<Number>) -> Result<Number> {
        let Some(player) = self.tree.sets[set].mover() else {
            return expectation(&self.tree.sets[set].chances, &values, &mut self.budget);
        };
        let gains: Vec<Number> = values.iter().map(|value| if player == 0 { value.clone() } else { -value }).collect();
        let best = position_of_largest(&gains, &mut self.budget)?;
        self.strategies[player][self.sequences.entries(set).start + best] = T::of(&Number::ONE);
        Ok(values.swap_remove(best))
    }

    fn settle_by_program(&mut self, steps: &[Step]) -> Result<Number> {
        // Values can grow from one subgame to the next, until no checker would take them.
        steps.iter().try_for_each(|(_, payoff)| self.budget.spend_on(payoff.words(), payoff.words()))?;
        let (part, originals) = self.tree_of(steps);
        let sequences = Sequences::of(&part)?;
        let Solution { value, strategies } = solve_whole::<T>(&part, &sequences, self.watch)?;
        for (player, found) in strategies.iter().enumerate() {
            for (set, _) in part.sets_of(player) {
                let entries = self.sequences.entries(originals[set]);
                self.strategies[player][entries].clone_from_slice(&found[sequences.entries(set)]);
            }
        }
        Ok(value)
    }

    /// These steps as a zero-sum tree, and the whole tree's index of each of its information sets.
    fn tree_of(&self, steps: &[Step]) -> (Tree, Vec<usize>) {
        let (mut numbers, mut originals) = (HashMap::new(), Vec::new());
        let mut number_of = |set| {
            *numbers.entry(set).or_insert_with(|| {
                originals.push(set);
                originals.len() as u32
            })
        };
        let nodes = steps.iter().zip(1..).map(|((set, _), outcome)| Node(set.map_or(0, &mut number_of), outcome));
        let nodes = nodes.collect();
        let sets: Vec<InfoSet> = originals.iter().map(|&set| self.tree.sets[set].clone()).collect();
        let outcomes = steps.iter().map(|(_, payoff)| vec![payoff.clone(), -payoff]).collect();
        let players = vec![String::new(); 2];
        (Tree { title: String::new(), players, sets, outcomes, nodes, chance_rounded: false }, originals)
    }
}
