//! `bayesian`, which is short for a chance of types and two moves that know only their own.

use super::Entries;
use crate::kernel::error::{invalid, require};
use crate::rules::evaluate::machine::{Machine, Outcome};
use crate::rules::evaluate::step::LABELS;
use crate::rules::evaluate::value::{Tag, Value};
use crate::rules::shape;

pub const ENTRIES: Entries = &[("equiproof.bayesian(types, informed, labels=, players=)", bayesian)];

const TYPES: &str = "`types` is a dict {type: (weight, table)}";
const INFORMED: &str =
    "`informed` is the player who knows the type, as 0, 1 or a name in `players`, or \"both\" if each type is a pair";
const TABLE: &str = "a type's table is a list of rows";
const CELL: &str = "a cell is a pair of payoffs, written (a, b), or one number if the second player loses it";
const TWO_ROWS: &str =
    "these two rows could be a table for each player: write the table as a list of lists, and each cell as (a, b)";
/// What a player knows who has no types.
const NO_TYPE: &str = "any type";

fn bayesian(m: &mut Machine, &[types, informed, labels, players, ..]: &[Value; 8]) -> Outcome {
    let op = m.last;
    require!(types.is_dict(), invalid!("{TYPES}, not {}", m.describe(types)));
    let names = |names| m.listed(names, "`players` is a list of two names").and_then(|names| m.tuple_of(names));
    let players = players.unless_none().map_or(Ok(Value::small(2)), names)?;
    let player = informed_player(m, informed, players)?;
    let labels = labels.unless_none().map(|labels| m.lists(labels, LABELS)).transpose()?;
    let labels = labels.map(|lists| <[Value; 2]>::try_from(lists).map_err(|_| invalid!("{LABELS}"))).transpose()?;
    let (no_type, mut cases) = (m.heap.new_text(NO_TYPE), Vec::new());
    for (name, case) in m.entries(types).collect::<Vec<_>>() {
        let Some(&[weight, table]) = m.heap.items(case) else {
            return Err(invalid!("{TYPES}, but one type has {}", m.describe(case)).into());
        };
        let knows = match (player, m.heap.items(name)) {
            (Some(0), _) => [name, no_type],
            (Some(_), _) => [no_type, name],
            (None, Some(&[first, second])) => [first, second],
            (None, _) => {
                return Err(invalid!("if both are informed, a type is a pair, not {}", m.describe(name)).into());
            }
        };
        cases.push([weight, name, at_once(m, table, labels, knows)?]);
    }
    m.last = op;
    let start = m.chance_among(&cases)?;
    let (no, none) = (Value::FALSE, Value::NONE);
    let rules = m.heap.record(Tag::RULES, &[players, start, none, no, none, Value::count(op), Value::EMPTY, none, no]);
    require!(m.setup(rules)?.players == 2, invalid!("a Bayesian game has two players"));
    Ok(rules)
}

/// `None` if both are informed.
fn informed_player(m: &Machine, informed: Value, players: Value) -> Outcome<Option<usize>> {
    let (name, names) = (m.heap.as_str(informed), m.heap.items(players).unwrap_or_default());
    let fits = |&player: &usize| match name {
        Some(name) => names.get(player).and_then(|&own| m.heap.as_str(own)) == Some(name),
        None => informed.as_int() == Some(player as i64) && !informed.is(Tag::BOOL),
    };
    match (0..2).filter(fits).collect::<Vec<_>>()[..] {
        [] if name == Some("both") => Ok(None),
        [player] if name != Some("both") => Ok(Some(player)),
        _ => Err(invalid!("{INFORMED}, not {}", m.describe(informed)).into()),
    }
}

fn at_once(m: &mut Machine, table: Value, labels: Option<[Value; 2]>, knows: [Value; 2]) -> Outcome {
    let rows = m.lists(table, TABLE)?;
    require!(rows.first().is_some_and(|row| row.len() > 0), invalid!("a type's table is empty"));
    let sizes = [rows.len(), shape::width(rows.iter().map(|row| row.len()))?];
    labels.map_or(Ok(()), |labels| shape::check_label_counts(sizes, labels.map(Value::len)))?;
    let choose = |m: &mut Machine, player: usize, next: Vec<Value>| {
        let (count, moves) = (next.len(), m.table(Tag::DICT));
        for (at, next) in next.into_iter().enumerate() {
            m.put(moves, labels.map_or(Value::count(at + 1), |labels| m.heap.field(labels[player], at)), next)?;
        }
        require!(m.table_len(moves) == count, invalid!("two of a player's `labels` are the same"));
        m.choose_among(Value::count(player), moves, Some(knows[player]))
    };
    let has_other_tuples =
        table.is_tuple() || m.heap.items(table).is_some_and(|rows| rows.iter().all(|it| it.is_tuple()));
    let mut after = Vec::new();
    for row in rows {
        let end = |at: usize| {
            let cell = m.heap.words[at];
            let is_pair = m.heap.items(cell).is_some_and(|payoffs| payoffs.len() == 2);
            require!(is_pair || cell.is_amount(), invalid!("{CELL}, not {}", m.describe(cell)));
            let is_clear = !is_pair || sizes[0] != 2 || cell.is_tuple() && !has_other_tuples;
            require!(is_clear, invalid!("{TWO_ROWS}"));
            m.earn(cell, None)
        };
        let ends = row.span().map(end).collect::<Outcome<_>>()?;
        after.push(choose(m, 1, ends)?);
    }
    choose(m, 0, after)
}
