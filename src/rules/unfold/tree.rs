//! Unfolds a game with hidden information into a tree, depth first.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::graph::STAGE;
use super::trail;
use crate::game::tree::{Builder, NodeId};
use crate::kernel::error::{Error, Result, invalid, quote, require};
use crate::kernel::game::tree::Tree;
use crate::kernel::limits::at_most;
use crate::kernel::number::Number;
use crate::request::search::Watch;
use crate::rules::definition::{Rules, Stepper};
use crate::rules::next::{Keys, Link, Next, Step};
use crate::rules::setup::{Memory, Settled, Unfolding};
use crate::rules::shape::{Shape, probabilities, spell};
use crate::rules::value::Value;

/// A tree repeats a state for each way to it, and takes far more memory for a node than a graph does.
const MAX_NODES: usize = 5_000_000;

/// A node that has no move yet.
struct Open<S> {
    node: NodeId,
    next: Next<S>,
    /// How many states lie on the way to it.
    depth: usize,
    /// What it pays so far.
    paid: Option<Vec<Number>>,
}

/// What tells an information set, or a move at one, from the others: what is shown of it, unless the rules give a key.
#[derive(PartialEq, Eq, Hash)]
enum Key<Shown, S> {
    Shown(Shown),
    Given(S),
}

/// An information set, as it was first met.
struct Set<S> {
    label: String,
    moves: Vec<String>,
    keys: Option<Vec<S>>,
}

type Sets<S> = HashMap<(usize, Key<Value, S>), Set<S>>;

struct Grower<'a, R: Rules> {
    rules: &'a R,
    options: &'a Unfolding,
    players: usize,
    discount: Option<&'a Number>,
    /// Its powers from the 0th on, as far as they have been needed.
    powers: Vec<Number>,
    builder: Builder,
    open: Vec<Open<R::State>>,
    path: Vec<R::State>,
    on_path: HashSet<R::State>,
    sets: Sets<R::State>,
    labels: HashSet<(usize, String)>,
    visits: usize,
    nodes: usize,
    memory: Memory,
}

pub fn unfold<R: Rules>(
    rules: &R,
    Settled { header, discount, .. }: &Settled,
    start: &Next<R::State>,
    options: &Unfolding,
    watch: &Watch,
) -> Result<Tree> {
    require!(
        !header.minimize,
        Error::Unsupported("a game with `knows` cannot `minimize`: write its costs as negative payoffs".into())
    );
    require!(
        header.horizon.is_total(),
        Error::Unsupported(format!("a game with `knows` is solved for the total, not for {}", header.horizon).into())
    );
    let title = header.title_of_tree(discount.as_ref());
    let builder = Builder::new(&header.players).titled(title);
    let mut grower = Grower {
        rules,
        options,
        players: header.players.len(),
        discount: discount.as_ref(),
        powers: vec![Number::ONE],
        open: vec![Open { node: builder.root(), next: start.clone(), depth: 0, paid: None }],
        builder,
        path: Vec::new(),
        on_path: HashSet::new(),
        sets: HashMap::new(),
        labels: HashSet::new(),
        visits: 0,
        nodes: 1,
        memory: Memory::default(),
    };
    while !grower.open.is_empty() {
        let (mut outcome, mut turns) = (Ok(()), 0..4096);
        rules.session(&mut |step| {
            outcome = grower.open.pop().map_or(Ok(()), |open| grower.grow(open, step));
            outcome.is_ok() && !grower.open.is_empty() && turns.next().is_some() && !watch.stopped()
        });
        outcome.map_err(|error| locate(error, rules, start, &grower.path))?;
        watch.go_on(STAGE, grower.visits as u64, None)?;
    }
    grower.builder.build()
}

pub fn takes_no_also() -> Error {
    Error::Unsupported("a game with `knows` is solved from its start alone, and takes no `also`".into())
}

impl<R: Rules> Grower<'_, R> {
    fn grow(&mut self, open: Open<R::State>, step: Stepper<'_, R::State>) -> Result<()> {
        for left in self.path.drain(open.depth..) {
            self.on_path.remove(&left);
        }
        match &open.next.0 {
            Link::Misused(error) => Err((**error).clone()),
            Link::Step(made) => self.branch(&open, made).map_err(|error| made.blame(error)),
            Link::State(state) => {
                self.path.push(state.clone());
                require!(
                    self.on_path.insert(state.clone()),
                    Error::Unsupported("play returns to a state, but a game with `knows` must have no cycle".into())
                );
                self.visits += 1;
                self.options.allow(self.visits, &self.memory)?;
                at_most(self.path.len(), MAX_NODES, "states in one play of a game with `knows`")?;
                let next = step(state)?;
                self.open.push(Open { next, depth: self.path.len(), ..open });
                Ok(())
            }
        }
    }

    fn branch(&mut self, open: &Open<R::State>, step: &Step<R::State>) -> Result<()> {
        step.shape.outline().fits(self.players)?;
        step.letter.fits(self.options.parameter_name())?;
        let mut paid = open.paid.clone();
        if let Shape::End(earned) | Shape::Pay(earned) = &step.shape {
            let before = paid.unwrap_or_else(|| vec![Number::ZERO; self.players]);
            let more = self.discounted(earned.of_each(self.players), open.depth)?;
            paid = Some(before.iter().zip(&more).map(|(before, more)| before + more).collect());
        }
        let children = match &step.shape {
            Shape::End(_) => Vec::new(),
            Shape::Pay(_) => {
                self.open.push(Open { next: step.next[0].clone(), paid, ..*open });
                return Ok(());
            }
            Shape::Chance { weights, labels } => {
                let name =
                    |next: &Next<_>| if let Link::State(state) = &next.0 { self.rules.name(state) } else { "".into() };
                let names: Vec<String> = match &labels[..] {
                    [] => step.next.iter().map(name).collect(),
                    labels => labels.iter().map(Value::plain).collect(),
                };
                self.memory.states += names.iter().map(|name| 2 * name.len() as u64).sum::<u64>();
                self.builder.chance_of_numbers(open.node, names, probabilities(weights.clone()))?
            }
            Shape::Choose { player, labels, knows: None } => {
                self.builder.decision(open.node, *player, "", spell(labels, "moves")?)?
            }
            Shape::Choose { player, labels, knows: Some(knows) } => {
                self.hidden(open.node, *player, spell(labels, "moves")?, knows, step.keys.as_deref())?
            }
            Shape::Together { rows, columns } => {
                // The second player's nodes form one set, so that she does not see the row.
                let (label, mut cells) =
                    (new_label(&mut self.labels, 1, format!("at once {}", self.nodes)), Vec::new());
                for row in self.builder.decision(open.node, 0, "", spell(rows, "moves")?)? {
                    cells.extend(self.builder.decision(row, 1, &label, spell(columns, "moves")?)?);
                }
                cells
            }
        };
        if let Some(paid) = paid {
            self.memory.forms += paid.iter().map(|payoff| 16 * payoff.words()).sum::<u64>();
            self.builder.pay_numbers(open.node, paid)?;
        }
        self.nodes += children.len();
        at_most(self.nodes, MAX_NODES, "nodes in the tree of a game with `knows`")?;
        let child = |(node, next): (NodeId, &Next<_>)| Open { node, next: next.clone(), depth: open.depth, paid: None };
        self.open.extend(children.into_iter().zip(&step.next).rev().map(child));
        Ok(())
    }

    /// What payoffs are worth at the start, if they are paid in the last of so many states.
    fn discounted(&mut self, payoffs: Vec<Number>, states: usize) -> Result<Vec<Number>> {
        let Some(discount) = self.discount else { return Ok(payoffs) };
        while self.powers.len() < states {
            let power = &self.powers[self.powers.len() - 1] * discount;
            power.check_size()?;
            self.memory.forms += 16 * power.words();
            self.powers.push(power);
        }
        Ok(payoffs.iter().map(|payoff| payoff * &self.powers[states.saturating_sub(1)]).collect())
    }

    /// Adds a move to its information set, and returns its children in the order of `moves`.
    fn hidden(
        &mut self,
        node: NodeId,
        player: usize,
        moves: Vec<String>,
        knows: &Value,
        keys: Option<&Keys<R::State>>,
    ) -> Result<Vec<NodeId>> {
        let key = keys.map_or_else(|| Key::Shown(knows.clone()), |keys| Key::Given(keys.knows.clone()));
        let keys = keys.map(|keys| &keys.moves);
        let first = match self.sets.entry((player, key)) {
            Entry::Occupied(set) => set.into_mut(),
            Entry::Vacant(set) => {
                self.memory.forms += 6 * knows.bytes().len() as u64;
                let label = new_label(&mut self.labels, player, knows.plain());
                set.insert(Set { label, moves: moves.clone(), keys: keys.cloned() })
            }
        };
        let children = self.builder.decision(node, player, &first.label, first.moves.iter())?;
        if first.moves == moves && first.keys.as_ref() == keys {
            return Ok(children);
        }
        let by_move: HashMap<_, NodeId> = move_keys(&first.moves, first.keys.as_ref()).zip(children).collect();
        let reordered: Option<Vec<NodeId>> = move_keys(&moves, keys).map(|key| by_move.get(&key).copied()).collect();
        reordered.filter(|all| all.len() == first.moves.len()).ok_or_else(|| {
            let (here, there) = (quote(&moves.join(", ")), quote(&first.moves.join(", ")));
            let there = if first.moves == moves { "others that only print alike" } else { &there };
            let knows = trail::shorten(&knows.to_string(), 60);
            invalid!("with `knows` equal to {knows}, player {player} has the moves {here} here, but {there} elsewhere")
        })
    }
}

fn move_keys<'a, S>(moves: &'a [String], keys: Option<&'a Vec<S>>) -> impl Iterator<Item = Key<&'a String, &'a S>> {
    moves.iter().enumerate().map(move |(at, label)| keys.map_or(Key::Shown(label), |keys| Key::Given(&keys[at])))
}

/// A label that is not empty, and that none of this player's other sets has.
fn new_label(taken: &mut HashSet<(usize, String)>, player: usize, mut label: String) -> String {
    if label.is_empty() {
        label = "\"\"".into();
    }
    while !taken.insert((player, label.clone())) {
        label.push('\'');
    }
    label
}

/// Adds the last state of `path`, and the way to it.
fn locate<R: Rules>(error: Error, rules: &R, start: &Next<R::State>, path: &[R::State]) -> Error {
    trail::along(error, path.len(), |index| {
        let before = index.checked_sub(1).map_or_else(|| Ok(start.clone()), |before| rules.step(&path[before]));
        let mut moves = Vec::new();
        if let Ok(before) = before {
            route(&before, &path[index], &mut moves, &mut HashSet::new());
        }
        moves.reverse();
        (moves, rules.name(&path[index]))
    })
}

/// Whether `next` can lead to `goal` with no state between. If so, `moves` gets the players' moves, last first.
fn route<S: Eq>(next: &Next<S>, goal: &S, moves: &mut Vec<String>, tried: &mut HashSet<usize>) -> bool {
    let step = match &next.0 {
        Link::State(state) => return state == goal,
        Link::Step(step) if tried.insert(Arc::as_ptr(step).addr()) => step,
        _ => return false,
    };
    let Some(edge) = step.next.iter().position(|next| route(next, goal, moves, tried)) else { return false };
    match &step.shape {
        Shape::Choose { labels, .. } => moves.push(labels[edge].plain()),
        Shape::Together { rows, columns } => {
            moves.push(trail::at_once(&rows[edge / columns.len()].plain(), &columns[edge % columns.len()].plain()));
        }
        _ => {}
    }
    true
}
