//! Writes out every play of a game on states.

use crate::answer::policy::Fans;
use crate::kernel::error::{Error, Result, require};
use crate::kernel::game::Rules;
use crate::kernel::game::states::marks::{DISCOUNTED, PROBABILITY, REWARD};
use crate::kernel::game::states::{Graph, NodeForm, NodeId, States};
use crate::kernel::game::tree::{InfoSet, MAX_NODE_VISITS, Node, Profile, Tree};
use crate::kernel::limits::at_most;
use crate::kernel::number::Number;
use crate::kernel::proof::states;

/// The bytes of labels and of long payoffs, for each node that is allowed.
const BYTES: usize = 200;

pub struct Expansion {
    pub tree: Tree,
    /// The node of the graph for each information set.
    origins: Vec<NodeId>,
    bytes: usize,
    /// Whether play comes to each state in just one way, so that the graph was this tree all along.
    pub is_same_shape: bool,
}

enum Task {
    /// A node, and what has been paid on the way to it.
    Enter(NodeId, Vec<Number>),
    /// A node of the second of two players who move at once, by her information set.
    Column(Node),
    Leave(NodeId),
}

/// Each payoff stands at a leaf. The error is a clause on why there is no tree of at most so many steps.
pub fn expand(game: &States, most_steps: usize) -> Result<Expansion> {
    refuse_other_aims(game)?;
    let (graph, header) = (&game.graph, &game.header);
    let most_steps = most_steps.min(MAX_NODE_VISITS / header.players.len());
    let (title, players, chance_rounded) = (header.title_of_tree(None), header.players.clone(), header.chance_rounded);
    let (sets, outcomes, nodes) = Default::default();
    let tree = Tree { title, players, sets, outcomes, nodes, chance_rounded };
    let (mut grown, fans) = (Expansion { tree, origins: Vec::new(), bytes: 0, is_same_shape: true }, Fans::new(graph));
    let (mut is_met, mut is_on_path) = (vec![false; graph.len()], vec![false; graph.len()]);
    let (mut tasks, mut steps) = (vec![Task::Enter(0, vec![Number::ZERO; header.players.len()])], 1);
    while let Some(task) = tasks.pop() {
        let (node, mut paid) = match task {
            Task::Enter(node, paid) => (node, paid),
            Task::Column(node) => {
                grown.tree.nodes.push(node);
                continue;
            }
            Task::Leave(node) => {
                is_on_path[node as usize] = false;
                continue;
            }
        };
        let (fan, form) = (fans.of(node), graph.form(node));
        let returns = || Error::Unsupported(format!("play can return to {}", graph.place(node)).into());
        require!(!std::mem::replace(&mut is_on_path[node as usize], true), returns());
        tasks.push(Task::Leave(node));
        grown.is_same_shape &= !std::mem::replace(&mut is_met[node as usize], true) || !is_inner_state(graph, node);
        steps += fan.len;
        require!(steps <= most_steps, Error::Limit(format!("it would have over {most_steps} nodes").into()));
        at_most(grown.bytes, most_steps * BYTES, "bytes in its labels and payoffs")?;
        if let NodeForm::End(more) | NodeForm::Pay(more) = form {
            paid = paid.iter().zip(more).map(|(before, more)| before + more).collect();
            paid.iter().try_for_each(Number::check_size)?;
            grown.bytes += paid.iter().map(|sum| 16 * (sum.words() as usize - 1)).sum::<usize>();
        }
        let spelt = |labels: &[u32]| labels.iter().map(|&label| graph.label(label).into()).collect();
        let mut rows_of = None;
        match form {
            NodeForm::End(_) => {
                grown.tree.outcomes.push(std::mem::take(&mut paid));
                grown.tree.nodes.push(Node(0, grown.tree.outcomes.len() as u32));
            }
            NodeForm::Pay(_) => {}
            NodeForm::Chance(_) if fan.len == 1 && fan.case(0).is_none() => {}
            NodeForm::Chance(_) => {
                let name = |at| fan.case(at).map_or_else(|| graph.name(fan.target(at)).into(), String::from);
                let chances = (0..fan.len).filter_map(|at| fan.probability(at)).collect();
                grown.add_move(node, 0, (0..fan.len).map(name).collect(), chances);
            }
            NodeForm::Choose { player, .. } => {
                let actions = (0..fan.len).filter_map(|at| fan.label(at)).map(String::from).collect();
                grown.add_move(node, *player as usize + 1, actions, Vec::new());
            }
            NodeForm::Together { rows, columns } => {
                grown.add_move(node, 1, spelt(rows), Vec::new());
                rows_of = Some((columns.len(), grown.add_move(node, 2, spelt(columns), Vec::new())));
            }
        }
        for at in (0..fan.len).rev() {
            tasks.push(Task::Enter(fan.target(at), paid.clone()));
            // The node after the first row has been added with its set.
            tasks.extend(rows_of.filter(|(width, _)| at > 0 && at % width == 0).map(|(_, node)| Task::Column(node)));
        }
    }
    grown.is_same_shape &= graph.nodes().all(|node| is_met[node as usize] || !graph.is_state(node));
    Ok(grown)
}

fn is_inner_state(graph: &Graph, node: NodeId) -> bool {
    graph.is_state(node) && !graph.next(node).is_empty()
}

/// A tree's players want high totals.
fn refuse_other_aims(States { header, graph }: &States) -> Result<()> {
    let cause = match () {
        () if header.threshold.is_some() || graph.has_mark(PROBABILITY) || graph.has_mark(REWARD) => {
            "it is a property of a Markov model".into()
        }
        () if !header.horizon.is_total() => format!("its payoff is {}", header.horizon),
        () if graph.has_mark(DISCOUNTED) => "it has a `discount`: multiply its payoffs instead".into(),
        () if header.minimize => "it has `minimize`: write its costs as negative payoffs".into(),
        () => return Ok(()),
    };
    Err(Error::Unsupported(cause.into()))
}

impl Expansion {
    /// Adds an information set, and its first node.
    fn add_move(&mut self, origin: NodeId, player: usize, actions: Vec<String>, chances: Vec<Number>) -> Node {
        self.bytes += actions.iter().map(String::len).sum::<usize>();
        self.tree.sets.push(InfoSet { player, label: String::new(), actions, chances });
        self.origins.push(origin);
        let node = Node(self.tree.sets.len() as u32, 0);
        self.tree.nodes.push(node);
        node
    }

    pub fn validated(self) -> Result<Tree> {
        self.tree.validate().map(|()| self.tree)
    }

    /// The same play, as behaviour strategies.
    pub fn behaviour(&self, graph: &Graph, profile: &states::Profile) -> Profile {
        let (mut strategies, fans) = (vec![Vec::new(); self.tree.players.len()], Fans::new(graph));
        for (set, &node) in self.tree.sets.iter().zip(&self.origins) {
            let Some(player) = set.mover() else { continue };
            if let NodeForm::Together { .. } = graph.form(node) {
                strategies[player].extend_from_slice(&profile.mixes[profile.moves[node as usize] as usize][player]);
            } else {
                let chosen = fans.of(node).chosen(profile);
                strategies[player]
                    .extend((0..set.actions.len()).map(|action| Number::from(u32::from(action == chosen))));
            }
        }
        strategies
    }
}
