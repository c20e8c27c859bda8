//! A policy as OpenSpiel gives it: for each information state, the probability of each action by its id.

use std::collections::HashMap;

use super::information_states::{Seat, States, name_and_id};
use super::names::LabelIndex;
use super::printout::{Printout, lines};
use super::statement::{Statement, Written};
use crate::audit::space::StrategySpace;
use crate::audit::spaces::{Over, Spaces};
use crate::import::literal::Literal;
use crate::kernel::error::{Result, invalid, quote, require};
use crate::kernel::game::tree::Tree;
use crate::kernel::message::Place;

/// One information state's part of a policy.
struct Row<'a> {
    state: String,
    actions: Actions<'a>,
}

#[derive(Clone)]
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

/// A state may take several lines, of which only the last has the probabilities.
pub fn printed(text: &str) -> bool {
    [lines(text).next(), lines(text).last()].into_iter().flatten().any(|(_, line)| printed_row(line).is_some())
}

/// Whether the game has anything that a state could name.
pub fn can_place(spaces: &Spaces) -> bool {
    spaces.own.tree().is_some() || !spaces.states.is_empty()
}

pub fn read(text: &str, printout: &mut Printout) -> Result<()> {
    require!(can_place(printout.spaces), invalid!("this is a policy of OpenSpiel, which needs a tree"));
    let statement = printed_rows(text).and_then(|rows| assemble(rows, printout.spaces));
    printout.push(lines(text).next().map_or(1, |(number, _)| number), statement)
}

fn printed_rows(text: &str) -> Result<Vec<Row<'_>>> {
    let (mut rows, mut above) = (Vec::new(), Vec::new());
    for (number, line) in lines(text) {
        let Some((end, pairs)) = printed_row(line) else {
            above.push((number, line));
            continue;
        };
        let pairs = pairs.into_iter().map(|(id, chance)| Ok((id, Written::read(chance)?))).collect::<Result<_>>();
        let actions = Actions::ById(pairs.map_err(|cause| cause.on(Place::line(number)))?);
        let state = above.drain(..).map(|(_, line)| line).chain([end]).collect::<Vec<_>>().join("\n");
        rows.push(Row { state, actions });
    }
    match above.first() {
        Some((number, line)) => Err(invalid!("{} is no STATE: ID=PROBABILITY …", quote(line)).on(Place::line(*number))),
        None => Ok(rows),
    }
}

/// A dictionary from states to `[(id, probability), …]`, `{id: probability}`, `{name: probability}` or a plain list.
pub fn policy(pairs: &[(Literal, Literal)], spaces: &Spaces) -> Result<Statement> {
    let mut rows = Vec::new();
    for (key, value) in pairs {
        // Two states may differ only in their outer spaces.
        let state = if let Literal::Text(state) = key { state } else { key.spelling()? };
        let actions = actions(value).map_err(|cause| cause.at(format_args!("information state {}", quote(state))))?;
        rows.push(Row { state: state.into(), actions });
    }
    assemble(rows, spaces)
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

fn assemble(rows: Vec<Row>, spaces: &Spaces) -> Result<Statement> {
    let (space, states) = (&spaces.own, States::of(&spaces.own, &spaces.states));
    let (mut given, mut from_file) = (Given::new(), true);
    for Row { state, actions } in rows {
        let (seats, is_from_file) = states.find(&state)?;
        from_file &= is_from_file;
        // Only OpenSpiel's own games mean to play several sets alike.
        let is_shared = seats.len() > 1;
        require!(
            !is_shared || seats.iter().all(|&seat| states.ids(seat).is_some()),
            invalid!("{} names more than one information set", quote(&state))
        );
        for seat in seats {
            let actions = by_id_unless_named(actions.clone(), &labels(space, seat), states.ids(seat));
            let actions = actions.map_err(|cause| cause.at(describe(space, seat)))?;
            require!(
                given.insert(seat, (actions, is_shared)).is_none(),
                invalid!("{} is given twice", describe(space, seat))
            );
        }
    }
    let guessed = match space.tree() {
        Some(tree) if from_file => ids_in_file(tree),
        _ => ids_by_example(space, &given),
    };
    // Ids that only count each set's actions need not agree between sets.
    let counts_up = |pairs: &[(u64, Written)]| pairs.iter().all(|&(id, _)| id < pairs.len() as u64);
    let are_positions = given.values().all(|(it, _)| !matches!(it, Actions::ById(pairs) if !counts_up(pairs)));
    let agree =
        |labels: &[&str]| are_positions || labels.iter().all(|it| it.is_empty() || guessed.get(it) != Some(&None));
    let mut chances = Vec::new();
    for (player, mixes) in space.mixes.iter().enumerate() {
        for seat in (0..mixes.len()).map(|position| (player, position)) {
            let labels = labels(space, seat);
            let Some((actions, is_shared)) = given.remove(&seat) else {
                chances.extend(vec![Written::ZERO; labels.len()]);
                continue;
            };
            let own = match (actions, states.ids(seat)) {
                (Actions::InOrder(list), _) if list.len() == labels.len() => Ok(list),
                // A row of a policy's array has a place for every id.
                (Actions::InOrder(list), Some(ids)) if ids.iter().all(|&id| id < list.len() as u64) => {
                    by_ids((0..).zip(list).collect(), &ids)
                }
                (Actions::InOrder(list), _) => Err(invalid!("it has {} actions, not {}", labels.len(), list.len())),
                (Actions::Named(pairs), _) => by_names(pairs, &labels),
                (Actions::ById(pairs), Some(ids)) => by_ids(pairs, &ids),
                (Actions::ById(pairs), None) if !from_file && pairs.len() == labels.len() && agree(&labels) => {
                    in_order_of_ids(pairs)
                }
                (Actions::ById(pairs), None) => legal_ids(&labels, &guessed).and_then(|ids| by_ids(pairs, &ids)),
            };
            let shared = if is_shared { ", whose state has one row for several sets" } else { "" };
            chances.extend(own.map_err(|cause| cause.at(describe(space, seat) + shared))?);
        }
    }
    Ok(Statement::of(chances, Over::Own))
}

/// What a policy says of each set, and whether it says so of others too.
type Given<'a> = HashMap<Seat, (Actions<'a>, bool)>;

fn labels<'a>(space: &'a StrategySpace, (player, position): Seat) -> Vec<&'a str> {
    space.action_labels(player, &space.mixes[player][position])
}

fn describe(space: &StrategySpace, (player, position): Seat) -> String {
    let in_table = || format!("the strategy of player {}", player + 1);
    space.tree().map_or_else(in_table, |tree| tree.describe(space.mixes[player][position].set))
}

/// JSON writes an id as a string, so a string is an id unless it is an action's name.
fn by_id_unless_named<'a>(actions: Actions<'a>, labels: &[&str], ids: Option<Vec<u64>>) -> Result<Actions<'a>> {
    let Actions::Named(pairs) = actions else { return Ok(actions) };
    let Some(keys) = pairs.iter().map(|(key, _)| id_of(key)).collect::<Option<Vec<_>>>() else { return Ok(actions) };
    let named = |key: &Literal| match key {
        Literal::Text(name) => labels.iter().position(|label| name_and_id(label).0 == name),
        _ => None,
    };
    let Some(as_names) = pairs.iter().map(|(key, _)| named(key)).collect::<Option<Vec<_>>>() else {
        let chances = pairs.iter().map(|(_, chance)| Written::read(chance.spelling()?));
        return Ok(Actions::ById(keys.into_iter().zip(chances.collect::<Result<Vec<_>>>()?).collect()));
    };
    let as_ids: Option<Vec<_>> = keys.iter().map(|key| ids.iter().flatten().position(|id| id == key)).collect();
    require!(
        as_ids.is_none_or(|as_ids| as_ids == as_names),
        invalid!("its keys could be the names of actions or their ids: give pairs of an id and a probability")
    );
    Ok(actions)
}

/// A name may leave out the id at the end of its label.
fn by_names(pairs: &[(Literal, Literal)], labels: &[&str]) -> Result<Vec<Written>> {
    let among = |names: &[&str]| LabelIndex::new(names, "action there".into()).probabilities(pairs);
    let bare: Vec<&str> = labels.iter().map(|label| name_and_id(label).0).collect();
    among(&bare).or_else(|cause| among(labels).map_err(|_| cause))
}

/// For each label of an action, its id. `None` if it has several.
type Ids<'a> = HashMap<&'a str, Option<u64>>;

/// OpenSpiel numbers the labels of an .efg file from 0, as they first appear.
fn ids_in_file(tree: &Tree) -> Ids<'_> {
    let mut ids = Ids::new();
    for label in tree.sets.iter().filter(|set| set.mover().is_some()).flat_map(|set| &set.actions) {
        let next = ids.len() as u64;
        ids.entry(label).or_insert(Some(next));
    }
    ids
}

/// OpenSpiel exports the legal actions in the order of their ids, so a state with one id for each shows them.
fn ids_by_example<'a>(space: &'a StrategySpace, given: &Given) -> Ids<'a> {
    let mut ids = Ids::new();
    for (&seat, (actions, _)) in given {
        let labels = labels(space, seat);
        let Actions::ById(pairs) = actions else { continue };
        let mut own: Vec<u64> = pairs.iter().map(|&(id, _)| id).collect();
        own.sort_unstable();
        for (&label, id) in labels.iter().zip(own).filter(|_| pairs.len() == labels.len()) {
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

fn legal_ids(labels: &[&str], ids: &Ids) -> Result<Vec<u64>> {
    let known = |label: &&str| {
        let advice = "give all legal actions and no others, or end each label in its id, as export_openspiel.py does";
        ids.get(label).copied().flatten().ok_or_else(|| invalid!("the id of {} cannot be told: {advice}", quote(label)))
    };
    let mut legal = labels.iter().map(known).collect::<Result<Vec<_>>>()?;
    // OpenSpiel sorts a node's ids and leaves its actions as they are, so the least id is the first action.
    legal.sort_unstable();
    Ok(legal)
}

fn by_ids(pairs: Vec<(u64, Written)>, legal: &[u64]) -> Result<Vec<Written>> {
    let places: HashMap<u64, usize> = legal.iter().copied().zip(0..).collect();
    require!(places.len() == legal.len(), invalid!("two of its actions have the same id"));
    let mut own = vec![None; legal.len()];
    for (id, chance) in pairs {
        match places.get(&id) {
            Some(&place) => require!(own[place].replace(chance).is_none(), invalid!("action {id} is given twice")),
            None => require!(chance.value.is_zero(), invalid!("action {id} is played, but is not legal there")),
        }
    }
    Ok(own.into_iter().map(|chance| chance.unwrap_or(Written::ZERO)).collect())
}
