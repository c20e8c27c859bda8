//! A profile in a printed value. Each strategy is a list of probabilities, or is given by names.

use super::names::LabelIndex;
use super::openspiel;
use super::statement::{Statement, Written, probabilities};
use crate::audit::space::Mix;
use crate::audit::spaces::{Over, Spaces, mixed_forms};
use crate::import::literal::Literal;
use crate::kernel::error::{Result, invalid, quote, require};
use crate::kernel::number::Number;

pub fn profile(value: &Literal, spaces: &Spaces) -> Result<Statement> {
    if let Some(pairs) = value.pairs() {
        return match in_order_of_players(pairs, spaces) {
            Ok(strategies) => by_player(strategies.into_iter(), spaces),
            Err(_) if openspiel::can_place(spaces) => openspiel::policy(pairs, spaces),
            Err(cause) => Err(cause),
        };
    }
    let items = value.items().ok_or_else(|| invalid!("a profile is a list of probabilities for each player"))?;
    if is_flat(items, spaces) {
        let over = spaces.fit_total(items.len())?;
        return Ok(Statement::of(numbers(items)?, over));
    }
    by_player(items.iter(), spaces)
}

/// Whether these are all the players' probabilities in one list, and not a name for each player.
fn is_flat(items: &[Literal], spaces: &Spaces) -> bool {
    let is_label =
        |(player, item): (usize, &Literal)| spaces.own.has_labels(player) && pure(item, player, spaces).is_ok();
    let are_names = || match items.iter().all(is_number) {
        true => spaces.total_fits(items.len()).is_none() && items.iter().enumerate().all(is_label),
        false => true,
    };
    items.iter().all(|item| item.word().is_some()) && !(items.len() == spaces.players() && are_names())
}

/// Whether the profile says by name what any of its probabilities stands for.
pub fn has_names(profile: &Literal, spaces: &Spaces) -> bool {
    profile.items().is_none_or(|items| !is_flat(items, spaces) && !items.iter().all(is_numbers))
}

/// Whether the item is meant as a number: a solver that fails prints `nan`.
fn is_number(item: &Literal) -> bool {
    item.spelling().is_ok_and(|word| word.parse::<f64>().is_ok() || word.parse::<Number>().is_ok())
}

/// Whether it is a list with a number in it, or a list of those.
fn is_numbers(list: &Literal) -> bool {
    list.items().is_some_and(|items| items.is_empty() || items.iter().any(|it| is_number(it) || is_numbers(it)))
}

pub fn words<'a>(list: &'a Literal) -> Option<Vec<&'a str>> {
    list.items()?.iter().map(Literal::word).collect()
}

fn numbers(items: &[Literal]) -> Result<Vec<Written>> {
    probabilities(&items.iter().map(Literal::spelling).collect::<Result<Vec<_>>>()?)
}

fn in_order_of_players<'a, 'b>(
    pairs: &'a [(Literal<'b>, Literal<'b>)],
    spaces: &Spaces,
) -> Result<Vec<&'a Literal<'b>>> {
    let names = LabelIndex::new(spaces.own.player_labels(), "player".into());
    let placed = names.place(pairs.iter().map(|(key, value)| (key.word().unwrap_or_default(), value)))?;
    spaces.require_players(pairs.len())?;
    Ok(placed.into_iter().flatten().collect())
}

pub fn by_player<'a, 'b: 'a>(
    strategies: impl ExactSizeIterator<Item = &'a Literal<'b>> + Clone,
    spaces: &Spaces,
) -> Result<Statement> {
    spaces.require_players(strategies.len())?;
    let each = strategies.clone().enumerate().map(|(player, value)| strategy(value, player, spaces));
    let lists = each.collect::<Result<Vec<_>>>()?;
    // Where the lengths fit both information sets and plans, the way the lists are written may decide.
    let is_plain = |value: &Literal| words(value).is_some() && is_numbers(value);
    let names_plans =
        |value: &Literal| value.pairs().is_some_and(|pairs| pairs.iter().all(|(_, it)| it.word().is_some()));
    let mut telling = strategies.zip(&spaces.own.mixes).filter(|(value, mixes)| mixes.len() != 1 && !is_plain(value));
    let said = telling.next().map(|(value, _)| names_plans(value));
    let is_mixed = telling.any(|(value, _)| Some(names_plans(value)) != said);
    let over = match (spaces.fit_lists(&lists.iter().map(Vec::len).collect::<Vec<_>>())?, said) {
        (over, None) => over,
        (Over::Either | Over::Plans, Some(true)) if !is_mixed => Over::Plans,
        (Over::Either | Over::Own, Some(false)) if !is_mixed => Over::Own,
        _ => return Err(mixed_forms()),
    };
    Ok(Statement::of(lists.concat(), over))
}

fn strategy(value: &Literal, player: usize, spaces: &Spaces) -> Result<Vec<Written>> {
    let (own, mixes) = (&spaces.own, &spaces.own.mixes[player]);
    match (value.items(), value.pairs(), &mixes[..]) {
        (Some(items), ..) if words(value).is_some() && is_numbers(value) => numbers(items),
        (Some(items), ..) if words(value).is_none() => {
            let (found, sets, who) = (items.len(), mixes.len(), player + 1);
            require!(found == sets, invalid!("player {who} needs a list for each of {sets} sets, and has {found}"));
            Ok(items
                .iter()
                .zip(mixes)
                .map(|(it, mix)| at_set(it, player, mix, spaces))
                .collect::<Result<Vec<_>>>()?
                .concat())
        }
        (_, Some(pairs), _) if pairs.iter().any(|(_, value)| value.word().is_none()) => {
            let names = LabelIndex::new(own.set_labels(player), format!("information set of player {}", player + 1));
            let placed = names.place(pairs.iter().map(|(key, value)| (key.word().unwrap_or_default(), value)))?;
            let at = |(value, mix): (Option<&Literal>, &Mix)| match value {
                Some(value) => at_set(value, player, mix, spaces),
                None => Ok(vec![Written::ZERO; mix.entries.len()]),
            };
            Ok(placed.into_iter().zip(mixes).map(at).collect::<Result<Vec<_>>>()?.concat())
        }
        (_, Some(_), [only]) => at_set(value, player, only, spaces),
        (_, Some(pairs), _) => over_plans(pairs, player, spaces),
        _ => pure(value, player, spaces),
    }
}

/// A list of probabilities, those of some actions by name, or the name of the one that is played.
fn at_set(value: &Literal, player: usize, mix: &Mix, spaces: &Spaces) -> Result<Vec<Written>> {
    let names = || LabelIndex::of_actions(&spaces.own, player, mix);
    match (value.items(), value.pairs()) {
        (Some(items), _) => {
            let (found, length, these) = (items.len(), mix.entries.len(), spaces.own.describe(player, mix));
            require!(found == length, invalid!("{these} number {found}, not {length}"));
            numbers(items)
        }
        (_, Some(pairs)) => names().probabilities(pairs),
        _ => names().only(value.word().unwrap_or_default()),
    }
}

/// pygambit numbers a tree's plans from 1.
fn over_plans(pairs: &[(Literal, Literal)], player: usize, spaces: &Spaces) -> Result<Vec<Written>> {
    let plans = spaces.plans()?;
    let names = LabelIndex::of_actions(plans, player, &plans.mixes[player][0]);
    names.probabilities(pairs).or_else(|cause| names.numbered().probabilities(pairs).map_err(|_| cause))
}

/// The name of a strategy; in a tree, of an action at each information set, or at each that her own moves allow.
fn pure(value: &Literal, player: usize, spaces: &Spaces) -> Result<Vec<Written>> {
    let (mixes, given) =
        (&spaces.own.mixes[player], words(value).unwrap_or_else(|| value.word().into_iter().collect()));
    let (at_every_set, mut given) = (given.len() == mixes.len(), given.into_iter());
    let (mut own, mut reached) = (Vec::new(), vec![true]);
    for mix in mixes {
        let arrives = reached[mix.parent];
        if arrives || at_every_set {
            let name = given.next().ok_or_else(|| invalid!("{} are missing", spaces.own.describe(player, mix)))?;
            own.extend(LabelIndex::of_actions(&spaces.own, player, mix).only(name)?);
        }
        own.resize(mix.entries.end, Written::ZERO);
        reached.extend(own[mix.entries.clone()].iter().map(|chance| arrives && chance.value.is_positive()));
    }
    given.next().map_or(Ok(own), |extra| Err(invalid!("player {} has no move left for {}", player + 1, quote(extra))))
}
