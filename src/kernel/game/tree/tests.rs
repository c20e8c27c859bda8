//! Sequences, subgames, stages and plans against their textbook definitions. Solvers and checks both rely on them.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use fastrand::Rng;
use num_rational::BigRational;
use num_traits::One;

use super::{InfoSet, Node, Profile, Sequences, StrategicForm, Subgames, Tree};
use crate::kernel::algebra::tests::fraction;
use crate::kernel::budget::Budget;
use crate::kernel::game::Rules;
use crate::kernel::number::Number;

/// Pairs of an information set and an action, from the root down.
type History = Vec<(usize, usize)>;
/// By information set, the probability of each action.
pub type Behaviour = Vec<Vec<BigRational>>;

/// A tree as the history of each node. It uses none of the kernel's passes.
pub struct Histories<'a> {
    tree: &'a Tree,
    pub all: Vec<History>,
}

impl<'a> Histories<'a> {
    pub fn of(tree: &'a Tree) -> Self {
        fn add(tree: &Tree, history: &History, all: &mut Vec<History>) {
            let set = tree.nodes[all.len()].set();
            all.push(history.clone());
            for step in set.into_iter().flat_map(|set| (0..tree.sets[set].actions.len()).map(move |it| (set, it))) {
                add(tree, &[&history[..], &[step]].concat(), all);
            }
        }
        let mut all = Vec::new();
        add(tree, &Vec::new(), &mut all);
        Self { tree, all }
    }

    fn below(&self, root: usize) -> impl Iterator<Item = usize> {
        (0..self.all.len()).filter(move |&node| self.all[node].starts_with(&self.all[root]))
    }

    pub fn child(&self, node: usize, action: usize) -> usize {
        let depth = self.all[node].len();
        self.below(node).find(|&it| self.all[it].len() == depth + 1 && self.all[it][depth].1 == action).unwrap()
    }

    pub fn members(&self, set: usize) -> impl Iterator<Item = usize> {
        (0..self.all.len()).filter(move |&node| self.tree.nodes[node].set() == Some(set))
    }

    fn players_sets(&self) -> impl Iterator<Item = usize> {
        (0..self.tree.sets.len()).filter(|&set| self.tree.sets[set].player > 0)
    }

    /// The moves that the player of a set has made before a node.
    fn own_moves(&self, set: usize, node: usize) -> History {
        self.all[node].iter().copied().filter(|it| self.tree.sets[it.0].player == self.tree.sets[set].player).collect()
    }

    /// Kuhn's definition: a subtree with moves, which holds each player's set whole or not at all.
    pub fn roots(&self) -> Vec<usize> {
        let is_root = |&root: &usize| {
            let is_whole = |set| self.members(set).map(|it| self.all[it].starts_with(&self.all[root])).collect();
            self.tree.nodes[root].set().is_some()
                && self.players_sets().map(is_whole).all(|it: BTreeSet<_>| it.len() == 1)
        };
        (0..self.all.len()).filter(is_root).collect()
    }

    /// What a player collects from `root` on.
    pub fn expected(&self, root: usize, behaviour: &Behaviour, player: usize) -> BigRational {
        let collected = |node: usize| {
            let paid = self.tree.payoff(self.tree.nodes[node], player).to_rational();
            self.all[node][self.all[root].len()..]
                .iter()
                .fold(paid, |all, &(set, action)| all * &behaviour[set][action])
        };
        self.below(root).map(collected).sum()
    }

    fn payoffs(&self, root: usize, behaviour: &Behaviour) -> Vec<Number> {
        let payoff = |player| Number::from_rational(self.expected(root, behaviour, player)).unwrap();
        (0..self.tree.players.len()).map(payoff).collect()
    }

    /// Each pure strategy, cut down to the sets that it does not itself rule out.
    fn reduced_strategies(&self, player: usize) -> BTreeSet<BTreeMap<usize, usize>> {
        let mut pure = vec![BTreeMap::new()];
        for set in self.players_sets().filter(|&set| self.tree.sets[set].player == player + 1) {
            let actions = 0..self.tree.sets[set].actions.len();
            let extend = |start: &BTreeMap<_, _>, action| start.clone().into_iter().chain([(set, action)]).collect();
            pure = pure.iter().flat_map(|start| actions.clone().map(|action| extend(start, action))).collect();
        }
        let reduce = |all: &BTreeMap<usize, usize>| {
            let allows = |set, node| self.own_moves(set, node).iter().all(|(set, action)| all[set] == *action);
            all.clone().into_iter().filter(|&(set, _)| self.members(set).any(|node| allows(set, node))).collect()
        };
        pure.iter().map(reduce).collect()
    }
}

/// A profile lists each player's sets in order.
pub fn behaviour(tree: &Tree, profile: &Profile) -> Behaviour {
    let mut entries: Vec<_> = profile.iter().map(|own| own.iter()).collect();
    let of_set = |set: &InfoSet| match set.player {
        0 => set.chances.iter().map(Number::to_rational).collect(),
        player => entries[player - 1].by_ref().take(set.actions.len()).map(Number::to_rational).collect(),
    };
    tree.sets.iter().map(of_set).collect()
}

/// Some of the probabilities may be zero.
pub fn random_mix(count: usize, random: &mut Rng) -> Vec<Number> {
    let mut weights: Vec<u32> = (0..count).map(|_| random.u32(..4)).collect();
    weights[random.usize(..count)] += 1;
    weights.iter().map(|&weight| Number::fraction(weight, weights.iter().sum::<u32>()).unwrap()).collect()
}

pub fn random_profile(tree: &Tree, random: &mut Rng) -> Profile {
    let mut profile = vec![Vec::new(); tree.players.len()];
    for set in tree.sets.iter().filter(|set| set.player > 0) {
        profile[set.player - 1].extend(random_mix(set.actions.len(), random));
    }
    profile
}

/// One to three players, chance, and pay at inner nodes. A mover sees a random signal, and with `recall` her own moves.
pub fn random_tree(depth: usize, recall: bool, random: &mut Rng) -> Tree {
    let players = random.usize(1..4);
    let (mut sets, mut outcomes, mut nodes) = (Vec::<InfoSet>::new(), Vec::new(), Vec::new());
    let (mut known, mut waiting) = (HashMap::new(), vec![History::new()]);
    while let Some(history) = waiting.pop() {
        let mut node = Node(0, 0);
        if history.len() < depth && random.u8(..6) > 0 {
            let player = random.usize(..=players);
            let own = history.iter().filter(|it| recall && player > 0 && sets[it.0].player == player);
            let set = *known.entry((player, own.copied().collect::<History>(), random.u8(..3))).or_insert(sets.len());
            if set == sets.len() {
                let count = [1, 2, 2, 2, 3][random.usize(..5)];
                let chances = if player == 0 { random_mix(count, random) } else { Vec::new() };
                sets.push(InfoSet { player, label: String::new(), actions: vec![String::new(); count], chances });
            }
            waiting.extend((0..sets[set].actions.len()).rev().map(|it| [&history[..], &[(set, it)]].concat()));
            node.0 = set as u32 + 1;
        }
        if random.u8(..4) < if node.0 == 0 { 3 } else { 1 } {
            outcomes.push((0..players).map(|_| fraction(random)).collect());
            node.1 = outcomes.len() as u32;
        }
        nodes.push(node);
    }
    let players = vec![String::new(); players];
    let tree = Tree { title: String::new(), players, sets, outcomes, nodes, chance_rounded: false };
    tree.validate().map(|()| tree).unwrap()
}

#[test]
fn a_tree_has_sequences_just_if_each_set_follows_one_history_of_its_player() {
    let mut forgetful = 0;
    for seed in 0..300 {
        let tree = random_tree(3, seed % 3 == 0, &mut Rng::with_seed(seed));
        let model = Histories::of(&tree);
        let recalled = |set| model.members(set).map(|node| model.own_moves(set, node)).collect::<BTreeSet<_>>();
        let sequences = Sequences::of(&tree).ok();
        assert_eq!(sequences.is_some(), model.players_sets().all(|set| recalled(set).len() == 1), "seed {seed}");
        forgetful += usize::from(sequences.is_none());
        for (sequences, set) in sequences.iter().flat_map(|it| model.players_sets().map(move |set| (it, set))) {
            let is_earlier =
                |before: usize, other: &usize| *other < before && tree.sets[*other].player == tree.sets[set].player;
            let start = |of| -> usize {
                model.players_sets().filter(|it| is_earlier(of, it)).map(|it| tree.sets[it].actions.len()).sum()
            };
            let last = recalled(set).first().unwrap().last().copied();
            assert_eq!(sequences.entries(set), start(set)..start(set) + tree.sets[set].actions.len());
            assert_eq!(sequences.parent(set), last.map_or(0, |(set, action)| start(set) + action + 1));
        }
    }
    assert!((50..250).contains(&forgetful), "{forgetful}");
}

#[test]
fn subgames_are_the_subtrees_that_split_no_set_and_their_stages_pay_what_they_do() {
    let (budget, mut lone_moves, mut nesting, mut with_bystanders) = (&mut Budget::default(), 0, 0, 0);
    for seed in 0..400 {
        let random = &mut Rng::with_seed(seed);
        let tree = random_tree(4, true, random);
        let (model, sequences) = (Histories::of(&tree), Sequences::of(&tree).unwrap());
        let (subgames, roots) = (Subgames::of(&tree, &sequences), model.roots());
        assert_eq!(Vec::from_iter(subgames.roots()), roots, "seed {seed}");
        let profile = random_profile(&tree, random);
        let played = behaviour(&tree, &profile);
        for &root in &roots {
            let inner: Vec<usize> = model.below(root).filter(|it| *it != root && roots.contains(it)).collect();
            let is_hidden =
                |node: usize| inner.iter().any(|&it| it != node && model.all[node].starts_with(&model.all[it]));
            let nodes: Vec<usize> = model.below(root).filter(|&node| !is_hidden(node)).collect();
            let nested: Vec<usize> = inner.iter().copied().filter(|&node| !is_hidden(node)).collect();
            assert_eq!(
                (Vec::from_iter(subgames.nodes_of(root)), Vec::from_iter(subgames.nested(root))),
                (nodes.clone(), nested.clone())
            );
            let values = || nested.iter().flat_map(|&root| model.payoffs(root, &played));
            let (expected, stage) = (model.payoffs(root, &played), subgames.stage(root, &mut values()).unwrap());

            let sets = || nodes.iter().filter(|it| !nested.contains(it)).filter_map(|&it| tree.nodes[it].set());
            let movers: BTreeSet<usize> = sets().filter_map(|set| tree.sets[set].mover()).collect();
            assert_eq!(stage.movers, Vec::from_iter(movers));
            assert!(stage.tree.nodes.iter().filter_map(|node| node.set()).map(|set| stage.sets[set]).eq(sets()));
            stage.tree.validate().unwrap();
            let part = stage.part_of(&sequences, &profile);
            let of_seats = Histories::of(&stage.tree).payoffs(0, &behaviour(&stage.tree, &part));
            assert_eq!(stage.payoffs(&part, &of_seats, budget).unwrap(), expected, "seed {seed}, node {root}");

            assert_eq!(subgames.is_one_move(root), sets().count() == 1);
            if sets().count() == 1 {
                let (mut options, mut payoffs) = (Vec::new(), Vec::new());
                subgames.options(root, &mut values(), &mut options);
                let mix = sequences.mix(&tree, &profile, subgames.set_at(root));
                subgames.average(root, mix, &options, &mut payoffs, budget).unwrap();
                assert_eq!(payoffs, expected, "seed {seed}, node {root}");
                lone_moves += 1;
            } else {
                nesting += usize::from(!nested.is_empty());
                with_bystanders += usize::from(stage.movers.len() < tree.players.len());
            }
        }
    }
    assert!(
        [lone_moves, nesting, with_bystanders].iter().all(|&it| it > 30),
        "{lone_moves} {nesting} {with_bystanders}"
    );
}

#[test]
fn the_strategic_form_has_each_reduced_strategy_once_and_its_expected_payoffs() {
    let mut reduced = 0;
    for seed in 0..200 {
        let tree = random_tree(3, seed % 2 == 0, &mut Rng::with_seed(seed));
        let (model, StrategicForm { table, plans }) = (Histories::of(&tree), StrategicForm::of(&tree).unwrap());
        let mut cells = vec![BTreeMap::new()];
        for (player, own) in plans.iter().enumerate() {
            let own: Vec<BTreeMap<_, _>> =
                own.iter().map(|plan| plan.iter().map(|step| (step.set, step.action)).collect()).collect();
            let defined = model.reduced_strategies(player);
            assert_eq!(
                (table.shape[player], BTreeSet::from_iter(own.clone())),
                (defined.len(), defined),
                "seed {seed}"
            );
            reduced += usize::from(own.iter().any(|plan| plan.len() < tree.sets_of(player).count()));
            let join =
                |cell: &BTreeMap<_, _>, plan: &BTreeMap<_, _>| cell.clone().into_iter().chain(plan.clone()).collect();
            cells = cells.iter().flat_map(|cell| own.iter().map(|plan| join(cell, plan))).collect();
        }
        for (cell, chosen) in cells.iter().enumerate() {
            let of_set = |(index, set): (usize, &InfoSet)| {
                let pure = |action| {
                    if chosen.get(&index) == Some(&action) { BigRational::one() } else { BigRational::default() }
                };
                (0..set.actions.len())
                    .map(|it| set.chances.get(it).map_or_else(|| pure(it), Number::to_rational))
                    .collect()
            };
            let paid = (0..plans.len()).map(|player| table.payoff(player, cell).into_owned());
            let expected = model.payoffs(0, &tree.sets.iter().enumerate().map(of_set).collect());
            assert_eq!(Vec::from_iter(paid), expected, "seed {seed}, cell {cell}");
        }
    }
    assert!(reduced > 30, "{reduced}");
}
