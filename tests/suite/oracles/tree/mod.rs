//! Game trees by brute force: every pure strategy of each player, against the others' claimed play.

pub mod lists;
pub mod plans;
pub mod sequential;
mod sums;

use std::collections::HashMap;

use equiproof::{BigRational, Kind, Question, ReadOptions, Search, Verified, ask, read_game};
use num_traits::{One, Signed, Zero};
use serde_json::Value;

use crate::common::numbers::numbers_in;

const MOST_NODES: usize = 150;
const MOST_PURE_STRATEGIES: usize = 600;

/// The kind of tree that [`random_tree`] makes.
#[derive(Debug, Clone, Copy)]
pub struct Recipe {
    pub players: usize,
    pub depth: usize,
    /// Whether an information set may have several nodes.
    pub hidden: bool,
    /// Whether each outcome's payoffs sum to zero.
    pub zero_sum: bool,
    /// The size of the largest payoff. Small ones make many ties.
    pub spread: i32,
}

/// A tree with perfect recall in Gambit's format, with chances of zero and outcomes on inner nodes.
pub fn random_tree(random: &mut fastrand::Rng, recipe: Recipe) -> String {
    let mut text = format!("EFG 2 R \"\" {{ {}}}\n", "\"\" ".repeat(recipe.players));
    // Nodes share a set if their player, her last move, what she sees and their number of actions agree.
    let mut sets = HashMap::new();
    let (mut waiting, mut id) = (vec![(0, vec![(0, 0); recipe.players])], 0);
    while let Some((depth, last_moves)) = waiting.pop() {
        id += 1;
        let is_leaf = depth == recipe.depth || (depth > 1 && random.u8(0..5) == 0);
        let (mover, actions) = (random.usize(0..recipe.players), [1, 2, 2, 2, 2, 2, 3][random.usize(0..7)]);
        if is_leaf {
            text += "t \"\"";
        } else if random.u8(0..5) == 0 {
            let mut weights: Vec<u8> = (0..actions).map(|_| random.u8(0..4)).collect();
            weights[random.usize(0..actions)] += 1;
            let total: u8 = weights.iter().sum();
            let chances: String = weights.iter().map(|weight| format!("\"\" {weight}/{total} ")).collect();
            text += &format!("c \"\" {id} \"\" {{ {chances}}}");
            waiting.extend((0..actions).map(|_| (depth + 1, last_moves.clone())));
        } else {
            let seen = if recipe.hidden && random.u8(0..6) > 0 { 0 } else { id };
            let set = *sets.entry((mover, last_moves[mover], seen, actions)).or_insert(id);
            text += &format!("p \"\" {} {set} \"\" {{ {}}}", mover + 1, "\"\" ".repeat(actions));
            for action in (0..actions).rev() {
                let mut after = last_moves.clone();
                after[mover] = (set, action);
                waiting.push((depth + 1, after));
            }
        }
        if random.u8(0..10) >= if is_leaf { 9 } else { 1 } {
            text += " 0\n";
            continue;
        }
        let mut payoffs: Vec<i32> = (0..recipe.players).map(|_| random.i32(-recipe.spread..=recipe.spread)).collect();
        if recipe.zero_sum {
            payoffs[0] = -payoffs[1..].iter().sum::<i32>();
        }
        text += &format!(" {id} \"\" {{ {}}}\n", payoffs.iter().map(|payoff| format!("{payoff} ")).collect::<String>());
    }
    text
}

pub fn seeds() -> Vec<String> {
    let mut random = fastrand::Rng::with_seed(5);
    let kinds = [(1, true, false), (2, true, true), (2, true, false), (2, false, true), (3, false, false)];
    let recipe = |(players, hidden, zero_sum)| Recipe { players, depth: 3, hidden, zero_sum, spread: 3 };
    let texts = kinds.repeat(8).into_iter().map(|kind| random_tree(&mut random, recipe(kind)));
    proofs(texts, &Question::Equilibrium)
}

/// Proofs of the other questions about trees, among them the textbook's games.
pub fn seeds_of_refinements() -> Vec<String> {
    let mut random = fastrand::Rng::with_seed(6);
    let recipe = Recipe { players: 2, depth: 3, hidden: true, zero_sum: false, spread: 3 };
    let files = ["tests/cases/joint_venture.efg", "examples/games/beer-quiche.efg", "examples/games/entry.efg"];
    let files = files.map(|file| std::fs::read_to_string(format!("{}/{file}", crate::common::ROOT)).unwrap());
    let texts: Vec<String> = (0..12).map(|_| random_tree(&mut random, recipe)).chain(files).collect();
    let table = Question::Equilibrium.in_strategic_form().unwrap();
    let questions = [Question::Sequential, Question::AllEquilibria, Question::AllSubgamePerfect, table];
    questions.iter().flat_map(|question| proofs(texts.iter().cloned(), question)).collect()
}

fn proofs(texts: impl Iterator<Item = String>, question: &Question) -> Vec<String> {
    let game = |text: String| read_game(&text, &ReadOptions::default()).unwrap();
    let all = texts.map(|text| ask(game(text), question, &Search::default()).unwrap());
    let is_small = |tree: Tree| *question == Question::Equilibrium || tree.has_few_plans();
    all.filter(|verified| Tree::of(verified).is_some_and(is_small)).map(|it| it.proof().to_json().unwrap()).collect()
}

fn document(verified: &Verified) -> Value {
    serde_json::from_str(&verified.proof().to_json().unwrap()).unwrap()
}

/// A probability for each action of each information set, chance's too.
pub type Play = Vec<Vec<BigRational>>;

struct Node {
    set: Option<usize>,
    payoffs: Vec<BigRational>,
    children: Vec<usize>,
    /// The sets and actions on the way here.
    path: Vec<(usize, usize)>,
}

/// The tree of a proof, with links in place of the flat list.
pub struct Tree {
    game: Value,
    nodes: Vec<Node>,
    /// Each set's player, from 1, and its number of actions.
    sets: Vec<(usize, usize)>,
    players: usize,
}

impl Tree {
    /// `None` if the tree is too large for brute force.
    pub fn of(verified: &Verified) -> Option<Self> {
        let proof = document(verified);
        let game = proof.get("strategic_form_of").unwrap_or(&proof["game"]).clone();
        let length = |list: &Value| list.as_array().unwrap().len();
        let set = |set: &Value| (set["player"].as_u64().unwrap() as usize, length(&set["actions"]));
        let (sets, nodes) = (game["sets"].as_array().unwrap().iter().map(set).collect(), length(&game["nodes"]));
        let mut tree = Self { players: length(&game["players"]), sets, nodes: Vec::new(), game };
        let strategies = |player| tree.sets_of(player).fold(1_usize, |all, set| all.saturating_mul(tree.sets[set].1));
        if nodes > MOST_NODES || (0..tree.players).any(|player| strategies(player) > MOST_PURE_STRATEGIES) {
            return None;
        }
        tree.read_subtree(Vec::new());
        assert_eq!(tree.nodes.len(), nodes, "nodes follow the tree");
        Some(tree)
    }

    fn read_subtree(&mut self, path: Vec<(usize, usize)>) -> usize {
        let index = self.nodes.len();
        let [set, outcome] = [0, 1].map(|at| (self.game["nodes"][index][at].as_u64().unwrap() as usize).checked_sub(1));
        let nothing = vec![BigRational::zero(); self.players];
        let payoffs = outcome.map_or(nothing, |outcome| numbers_in(&self.game["outcomes"][outcome]));
        self.nodes.push(Node { set, payoffs, children: Vec::new(), path: path.clone() });
        for action in 0..set.map_or(0, |set| self.sets[set].1) {
            let child = self.read_subtree([&path[..], &[(set.unwrap(), action)]].concat());
            self.nodes[index].children.push(child);
        }
        index
    }

    fn sets_of(&self, player: usize) -> impl Iterator<Item = usize> {
        (0..self.sets.len()).filter(move |&set| self.sets[set].0 == player + 1)
    }

    /// `None` unless the strategies have just an entry for each action.
    pub fn play(&self, strategies: &[Vec<BigRational>]) -> Option<Play> {
        let mut entries: Vec<_> = strategies.iter().map(|strategy| strategy.iter().cloned()).collect();
        let mix = |(set, &(player, actions)): (usize, &(usize, usize))| match player {
            0 => Some(numbers_in(&self.game["sets"][set]["chances"])).filter(|chances| chances.len() == actions),
            _ => (0..actions).map(|_| entries.get_mut(player - 1)?.next()).collect(),
        };
        let play = self.sets.iter().enumerate().map(mix).collect::<Option<Play>>()?;
        (entries.len() == self.players && entries.iter_mut().all(|rest| rest.next().is_none())).then_some(play)
    }

    /// The play with each pure strategy of the player in place of her own.
    pub fn deviations(&self, play: &Play, player: usize) -> Vec<Play> {
        self.sets_of(player).fold(vec![play.clone()], |plays, set| {
            let actions = 0..self.sets[set].1;
            let with = |play: &Play, chosen| {
                let mut play = play.clone();
                play[set] = actions
                    .clone()
                    .map(|action| BigRational::from_integer(u8::from(action == chosen).into()))
                    .collect();
                play
            };
            plays.iter().flat_map(|play| actions.clone().map(|chosen| with(play, chosen))).collect()
        })
    }

    /// What the player collects from a node on.
    pub fn payoff(&self, node: usize, play: &Play, player: usize) -> BigRational {
        let Node { set, payoffs, children, .. } = &self.nodes[node];
        let branches = set.iter().flat_map(|&set| &play[set]).zip(children).filter(|(chance, _)| !chance.is_zero());
        branches.fold(payoffs[player].clone(), |sum, (chance, &child)| sum + chance * self.payoff(child, play, player))
    }

    fn payoffs(&self, play: &Play) -> Vec<BigRational> {
        (0..self.players).map(|player| self.payoff(0, play, player)).collect()
    }

    /// The nodes below which each player's information set lies wholly or not at all.
    fn subgames(&self) -> Vec<usize> {
        let is_below = |node: &Node, root: usize| node.path.starts_with(&self.nodes[root].path);
        let splits = |root: usize, set: usize| {
            let mut sides = self.nodes.iter().filter(|node| node.set == Some(set)).map(|node| is_below(node, root));
            self.sets[set].0 > 0 && sides.clone().any(|below| below) && sides.any(|below| !below)
        };
        let is_root =
            |&root: &usize| self.nodes[root].set.is_some() && !(0..self.sets.len()).any(|it| splits(root, it));
        (0..self.nodes.len()).filter(is_root).collect()
    }

    /// Whether the play has distributions, and no pure strategy earns its player more from any of these nodes on.
    fn is_stable(&self, play: &Play, roots: &[usize]) -> bool {
        let is_mix =
            |mix: &Vec<BigRational>| !mix.iter().any(Signed::is_negative) && mix.iter().sum::<BigRational>().is_one();
        let holds = |player: usize| {
            let deviations = self.deviations(play, player);
            roots.iter().all(|&root| {
                let kept = self.payoff(root, play, player);
                deviations.iter().all(|other| self.payoff(root, other, player) <= kept)
            })
        };
        play.iter().all(is_mix) && (0..self.players).all(holds)
    }

    fn has_perfect_recall(&self) -> bool {
        let mut memories = HashMap::new();
        self.nodes.iter().all(|node| {
            let Some(set) = node.set.filter(|&set| self.sets[set].0 > 0) else { return true };
            let own: Vec<_> = node.path.iter().filter(|step| self.sets[step.0].0 == self.sets[set].0).collect();
            *memories.entry(set).or_insert(own.clone()) == own
        })
    }

    /// The sum of all payoffs, on each play from a node on.
    fn sums(&self, node: usize) -> Vec<BigRational> {
        let Node { payoffs, children, .. } = &self.nodes[node];
        let here: BigRational = payoffs.iter().sum();
        let below: Vec<_> = children.iter().flat_map(|&child| self.sums(child)).map(|sum| sum + &here).collect();
        if below.is_empty() { vec![here] } else { below }
    }

    fn labels(&self, player: usize) -> Vec<String> {
        let name = |label: &Value, index: usize| match label.as_str() {
            None | Some("") => (index + 1).to_string(),
            Some(label) => label.into(),
        };
        let label = |set: usize, action: usize| {
            let fields = &self.game["sets"][set];
            format!("{}: {}", name(&fields["label"], set), name(&fields["actions"][action], action))
        };
        self.sets_of(player).flat_map(|set| (0..self.sets[set].1).map(move |action| label(set, action))).collect()
    }
}

pub fn confirm(verified: &Verified) -> Option<Result<(), String>> {
    let (tree, answer) = (Tree::of(verified)?, verified.answer());
    let Some(play) = tree.play(answer.strategies.as_ref().unwrap()) else { return Some(Err("no profile".into())) };
    let players = || 0..tree.players;
    let payoffs = tree.payoffs(&play);
    let roots = if answer.subgame_perfect == Some(true) { tree.subgames() } else { vec![0] };
    let sums = tree.sums(0);
    let is_constant_sum = tree.players == 2 && sums.iter().all(|sum| *sum == sums[0]);
    let facts = [
        ("the kind", answer.kind == Kind::Tree),
        ("perfect recall", tree.has_perfect_recall()),
        ("the value", answer.value == is_constant_sum.then(|| payoffs[0].clone())),
        ("the payoffs", answer.payoffs == Some(payoffs)),
        ("the labels", answer.labels == Some(players().map(|player| tree.labels(player)).collect())),
        ("the rounding", answer.chance_rounded == tree.game["chance_rounded"].as_bool()),
        ("the equilibrium", tree.is_stable(&play, &roots)),
    ];
    Some(verdict(&facts, verified))
}

/// Names the first fact that does not hold.
fn verdict(facts: &[(&str, bool)], verified: &Verified) -> Result<(), String> {
    facts.iter().find(|(_, holds)| !holds).map_or(Ok(()), |(fact, _)| Err(format!("{fact} in {:?}", verified.answer())))
}
