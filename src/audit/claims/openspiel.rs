//! A policy as OpenSpiel gives it: for each information state, the probability of each action by its id.
//!
//! Of a tree that it loaded from an .efg file, OpenSpiel calls a state `PLAYER-PLAYER-NUMBER-NAME`, and numbers the
//! actions' labels from 0 as they first appear. Any other state must be the name of an information set.

use std::collections::HashMap;

use super::{Printout, Statement, Written, lines};
use crate::audit::space::StrategySpace;
use crate::audit::spaces::Over;
use crate::import::literal::Literal;
use crate::kernel::error::{Error, Result, invalid, quote, require};
use crate::kernel::game::tree::Tree;

/// One information state's part of a policy.
struct Row<'a> {
    state: &'a str,
    actions: Actions<'a>,
}

enum Actions<'a> {
    /// A probability for each, in the game's order.
    InOrder(Vec<Written>),
    Named(&'a [(Literal<'a>, Literal<'a>)]),
    ById(Vec<(u64, Written)>),
}

/// A line of a tabular policy as it prints itself: `0pb:  0=0.5 1=0.5`.
fn printed_row(line: &str) -> Option<(&str, Vec<(u64, &str)>)> {
    let (state, rest) = line.rsplit_once(':')?;
    let pairs =
        rest.split_whitespace().map(|pair| pair.split_once('=').and_then(|(id, it)| Some((id.parse().ok()?, it))));
    Some((state, pairs.collect::<Option<Vec<_>>>().filter(|pairs| !pairs.is_empty())?))
}

pub fn printed(text: &str) -> bool {
    lines(text).next().is_some_and(|(_, line)| printed_row(line).is_some())
}

pub fn read(text: &str, printout: &mut Printout) -> Result<()> {
    let space = &printout.spaces.own;
    let tree = space.tree().ok_or_else(|| invalid!("this is a policy of OpenSpiel, which needs a tree"))?;
    let row = |line| {
        let (state, pairs) =
            printed_row(line).ok_or_else(|| invalid!("{} is no STATE: ID=PROBABILITY …", quote(line)))?;
        let pairs = pairs.into_iter().map(|(id, chance)| Ok((id, Written::read(chance)?))).collect::<Result<_>>()?;
        Ok(Row { state, actions: Actions::ById(pairs) })
    };
    let rows =
        lines(text).map(|(number, line)| row(line).map_err(|cause: Error| cause.at(format_args!("line {number}"))));
    let statement = rows.collect::<Result<_>>().and_then(|rows| assemble(rows, tree, space));
    printout.push(lines(text).next().map_or(1, |(number, _)| number), statement)
}

/// A dictionary from states to `[(id, probability), …]`, `{id: probability}`, `{name: probability}` or a plain list.
pub fn policy(pairs: &[(Literal, Literal)], tree: &Tree, space: &StrategySpace) -> Result<Statement> {
    let mut rows = Vec::new();
    for (key, value) in pairs {
        let state = key.word().unwrap_or_default();
        let actions = actions(value).map_err(|cause| cause.at(format_args!("information state {}", quote(state))))?;
        rows.push(Row { state, actions });
    }
    assemble(rows, tree, space)
}

fn actions<'a>(value: &'a Literal<'a>) -> Result<Actions<'a>> {
    let chance = |chance: &Literal| Written::read(chance.spelling()?);
    let pair = |item: &Literal| match item.items() {
        Some([id, given]) => {
            Ok((id_of(id).ok_or_else(|| invalid!("an action's id must be a whole number"))?, chance(given)?))
        }
        _ => Err(invalid!("each action must be a pair of its id and its probability")),
    };
    match (value.items(), value.pairs()) {
        (Some(items), _) if items.iter().all(|item| item.word().is_some()) => {
            items.iter().map(chance).collect::<Result<_>>().map(Actions::InOrder)
        }
        (Some(items), _) => items.iter().map(pair).collect::<Result<_>>().map(Actions::ById),
        (_, Some(pairs)) => Ok(Actions::Named(pairs)),
        _ => Err(invalid!("it needs a list of probabilities")),
    }
}

fn id_of(key: &Literal) -> Option<u64> {
    key.word()?.parse().ok()
}

fn assemble(rows: Vec<Row>, tree: &Tree, space: &StrategySpace) -> Result<Statement> {
    let states = States::of(tree);
    let (mut given, mut from_file) = (HashMap::new(), true);
    for Row { state, actions } in rows {
        let (set, is_from_file) = states.find(state)?;
        from_file &= is_from_file;
        let actions = match actions {
            // JSON writes an id as a string, so a string is an id unless it is an action's name.
            Actions::Named(pairs)
                if pairs.iter().all(|(key, _)| id_of(key).is_some()) && !are_names(pairs, tree, set) =>
            {
                let pair =
                    |(key, it): &(Literal, Literal)| Ok((id_of(key).unwrap_or(0), Written::read(it.spelling()?)?));
                Actions::ById(pairs.iter().map(pair).collect::<Result<_>>()?)
            }
            actions => actions,
        };
        require!(given.insert(set, actions).is_none(), invalid!("{} is given twice", tree.describe(set)));
    }
    let ids = if from_file { ids_in_file(tree) } else { ids_by_example(tree, &given) };
    let mut chances = Vec::new();
    for (player, mixes) in space.mixes.iter().enumerate() {
        for mix in mixes {
            let labels = &tree.sets[mix.set].actions;
            let own = match given.remove(&mix.set) {
                None => Ok(vec![Written::ZERO; labels.len()]),
                Some(Actions::InOrder(list)) if list.len() == labels.len() => Ok(list),
                Some(Actions::InOrder(list)) => Err(invalid!("it has {} actions, not {}", labels.len(), list.len())),
                Some(Actions::Named(pairs)) => space.action_names(player, mix).probabilities(pairs),
                Some(Actions::ById(pairs)) if !from_file && pairs.len() == labels.len() => in_order_of_ids(pairs),
                Some(Actions::ById(pairs)) => by_known_ids(pairs, labels, &ids),
            };
            chances.extend(own.map_err(|cause| cause.at(tree.describe(mix.set)))?);
        }
    }
    Ok(Statement::of(chances, Over::Own))
}

fn are_names(pairs: &[(Literal, Literal)], tree: &Tree, set: usize) -> bool {
    let is_name =
        |key: &Literal| matches!(key, Literal::Text(name) if tree.sets[set].actions.iter().any(|it| it == name));
    pairs.iter().all(|(key, _)| is_name(key))
}

/// For each label of an action, its id. `None` if it has several.
type Ids<'a> = HashMap<&'a str, Option<u64>>;

fn ids_in_file(tree: &Tree) -> Ids<'_> {
    let mut ids = Ids::new();
    for label in tree.sets.iter().filter(|set| set.mover().is_some()).flat_map(|set| &set.actions) {
        let next = ids.len() as u64;
        ids.entry(label).or_insert(Some(next));
    }
    ids
}

/// OpenSpiel exports the legal actions in the order of their ids, so a state with one id for each shows them.
fn ids_by_example<'a>(tree: &'a Tree, given: &HashMap<usize, Actions>) -> Ids<'a> {
    let mut ids = Ids::new();
    for (&set, actions) in given {
        let labels = &tree.sets[set].actions;
        let Actions::ById(pairs) = actions else { continue };
        let mut own: Vec<u64> = pairs.iter().map(|&(id, _)| id).collect();
        own.sort_unstable();
        for (label, id) in labels.iter().zip(own).filter(|_| pairs.len() == labels.len()) {
            let known = ids.entry(label).or_insert(Some(id));
            *known = known.filter(|&known| known == id);
        }
    }
    ids
}

fn in_order_of_ids(mut pairs: Vec<(u64, Written)>) -> Result<Vec<Written>> {
    pairs.sort_by_key(|&(id, _)| id);
    require!(pairs.windows(2).all(|two| two[0].0 != two[1].0), invalid!("an action's id is given twice"));
    Ok(pairs.into_iter().map(|(_, chance)| chance).collect())
}

fn by_known_ids(pairs: Vec<(u64, Written)>, labels: &[String], ids: &Ids) -> Result<Vec<Written>> {
    let known = |label: &String| {
        let unknown = || invalid!("the id of {} cannot be told: give all legal actions and no others", quote(label));
        ids.get(label.as_str()).copied().flatten().ok_or_else(unknown)
    };
    let mut legal = labels.iter().map(known).collect::<Result<Vec<_>>>()?;
    // OpenSpiel sorts a node's ids and leaves its actions as they are, so the least id is the first action.
    legal.sort_unstable();
    require!(legal.windows(2).all(|two| two[0] != two[1]), invalid!("two of its actions have the same id"));
    let mut own = vec![None; labels.len()];
    for (id, chance) in pairs {
        match legal.binary_search(&id) {
            Ok(place) => require!(own[place].replace(chance).is_none(), invalid!("action {id} is given twice")),
            Err(_) => require!(chance.value.is_zero(), invalid!("action {id} is played, but is not legal there")),
        }
    }
    Ok(own.into_iter().map(|chance| chance.unwrap_or(Written::ZERO)).collect())
}

/// The information sets by label, each with its player.
struct States<'a>(HashMap<&'a str, Vec<(usize, usize)>>);

impl<'a> States<'a> {
    fn of(tree: &'a Tree) -> Self {
        let mut sets: HashMap<_, Vec<_>> = HashMap::new();
        for (index, set) in tree.sets.iter().enumerate() {
            sets.entry(set.label.trim()).or_default().extend(set.mover().map(|player| (player, index)));
        }
        Self(sets)
    }

    /// The set, and whether the state is named as OpenSpiel names those of an .efg file.
    fn find(&self, state: &str) -> Result<(usize, bool)> {
        let labelled = |label: &str| self.0.get(label.trim()).map_or(&[][..], Vec::as_slice);
        let in_file = || {
            let [player, _, number, name] = state.splitn(4, '-').collect::<Vec<_>>()[..] else { return None };
            let player: usize = player.parse().ok()?;
            // The reader adds the number to a name that is empty or shared.
            let own = |label: &str| labelled(label).iter().find(|&&(mover, _)| mover == player).map(|&(_, set)| set);
            own(&format!("{} #{number}", name.trim())).or_else(|| own(name))
        };
        match labelled(state) {
            [(_, set)] => Ok((*set, false)),
            [] => in_file().map(|set| (set, true)).ok_or_else(|| {
                let advice = "each information set must have its state for a name, which export_gambit leaves out";
                invalid!("{} names no player and no information set: {advice}", quote(state))
            }),
            _ => Err(invalid!("{} names more than one information set", quote(state))),
        }
    }
}
