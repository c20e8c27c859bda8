//! Changes to an answer, found in its JSON so that no field of any kind of answer is missed.

use std::collections::HashSet;

use serde_json::{Map, Value};

use super::changes::Changes;
use super::{pairing, pieces, states};
use crate::answer::{Piece, Pieces, Section, section_of};
use crate::kernel::error::{Result, invalid, quote};
use crate::kernel::number::Number;
use crate::kernel::verified::Verified;
use crate::report::{Page, Style, count_of, json_line};

type Fields = Map<String, Value>;

pub fn compare(old: &Verified, new: &Verified, value: &mut Changes, play: &mut Changes) -> Result<()> {
    let fields = |verified: &Verified| parsed(&verified.to_json(&Style::default(), false)?);
    let (mut was, mut is) = (fields(old)?, fields(new)?);
    if was.get("parameter").is_some_and(|name| is.get("parameter") == Some(name))
        && let (Some(old), Some(new)) = (old.result::<Pieces>(), new.result::<Pieces>())
    {
        for (interval, [before, after]) in pieces::overlaps(&old.by_policy(), &new.by_policy())? {
            let case = format!("for {}, ", interval.condition(&old.parameter));
            compare_fields(&case, &of_piece(&before)?, &of_piece(&after)?, value, play);
            states::compare_policies(&case, &before, &after, play);
        }
        for fields in [&mut was, &mut is] {
            fields.remove("pieces");
        }
    }
    compare_fields("", &in_words(was), &in_words(is), value, play);
    Ok(())
}

fn parsed(json: &str) -> Result<Fields> {
    serde_json::from_str(json).map_err(|cause| invalid!("{cause}"))
}

/// Its ordinary fields.
fn of_piece(piece: &Piece) -> Result<Fields> {
    parsed(&json_line(&piece.answer.clone().map(|it| it.to_string().replace('−', "-")).with_infinity_as(String::from))?)
}

/// An end goes by its text, as two proofs may give one number different bounds. Pieces go by their number.
fn in_words(mut fields: Fields) -> Fields {
    fn shorten(value: &mut Value) {
        match value {
            Value::Object(end) if end.contains_key("between") => *value = end.remove("text").unwrap_or_default(),
            Value::Object(fields) => fields.values_mut().for_each(shorten),
            Value::Array(entries) => entries.iter_mut().for_each(shorten),
            _ => {}
        }
    }
    for (name, value) in &mut fields {
        match name.as_str() {
            "optimum" | "discounts" => shorten(value),
            "pieces" => *value = count_of(value.as_array().map_or(0, Vec::len), "case").into(),
            _ => {}
        }
    }
    fields
}

/// `case` opens the name of each place.
fn compare_fields(case: &str, old: &Fields, new: &Fields, value: &mut Changes, play: &mut Changes) {
    let mut names: Vec<&String> = old.keys().chain(new.keys().filter(|name| !old.contains_key(*name))).collect();
    names.sort_by_key(|name| *name != "value");
    for name in names {
        let changes = match section_of(name) {
            Section::Game => continue,
            Section::Value => &mut *value,
            Section::Play => &mut *play,
        };
        // A change of the value is not told again as a change of the payoffs.
        let is_repeat = name == "payoffs" && [old, new].iter().all(|it| value_gives_payoffs(it));
        if is_repeat && old.get("value") != new.get("value") {
            continue;
        }
        if name != "strategies" || by_choice(case, old, new, changes).is_none() {
            compare_json(&|| format!("{case}{}", name.replace('_', " ")), old.get(name), new.get(name), changes);
        }
    }
}

/// Whether the game has one player, or two with a constant sum.
fn value_gives_payoffs(fields: &Fields) -> bool {
    let payoffs = fields.get("payoffs").and_then(Value::as_array);
    fields.contains_key("value") && fields["kind"] != "greater-than" && payoffs.is_some_and(|it| it.len() <= 2)
}

/// Compares the probabilities of matching choices. `None` unless both answers have strategies.
fn by_choice(case: &str, old: &Fields, new: &Fields, changes: &mut Changes) -> Option<()> {
    let [before, after] = [old, new].map(|fields| fields.get("strategies").and_then(Value::as_array));
    let (before, after) = (before?, after?);
    for player in 0..before.len().max(after.len()) {
        let [was, is] =
            [before, after].map(|all| all.get(player).and_then(Value::as_array).map_or(&[][..], Vec::as_slice));
        let (old_names, new_names) = (names(old, player, was.len()), names(new, player, is.len()));
        for (from, to) in pairing::of(&old_names, &new_names) {
            let place = || match to {
                Some(to) => choice(new, player, to, new_names[to]),
                None => from.map(|from| choice(old, player, from, old_names[from])).unwrap_or_default(),
            };
            compare_json(&|| format!("{case}{}", place()), from.map(|from| &was[from]), to.map(|to| &is[to]), changes);
        }
    }
    Some(())
}

/// The names of a player's choices. They are empty where the answer only numbers them, or repeats one.
fn names(fields: &Fields, player: usize, count: usize) -> Vec<&str> {
    let labels = fields.get("labels").and_then(|labels| labels.get(player)?.as_array());
    let names: Vec<&str> = labels.into_iter().flatten().filter_map(Value::as_str).collect();
    let are_numbers = (1..).zip(&names).all(|(number, name): (usize, _)| *name == number.to_string());
    let are_distinct = names.len() == count && names.iter().collect::<HashSet<_>>().len() == count;
    if are_distinct && !are_numbers { names } else { vec![""; count] }
}

fn choice(fields: &Fields, player: usize, index: usize, name: &str) -> String {
    let number = (index + 1).to_string();
    let name = if name.is_empty() || name == number { number } else { quote(name) };
    match (fields["kind"] == "hagar", player) {
        (true, 0) => format!("the attack on castle {name}"),
        (true, _) => format!("the guard of castle {name}"),
        _ => format!("player {}, choice {name}", player + 1),
    }
}

fn compare_json(place: &dyn Fn() -> String, old: Option<&Value>, new: Option<&Value>, changes: &mut Changes) {
    match (old, new) {
        _ if old == new => {}
        (Some(Value::Array(old)), Some(Value::Array(new))) => {
            for index in 0..old.len().max(new.len()) {
                compare_json(&|| format!("{}, entry {}", place(), index + 1), old.get(index), new.get(index), changes);
            }
        }
        (Some(Value::Object(old)), Some(Value::Object(new))) => {
            for name in old.keys().chain(new.keys().filter(|name| !old.contains_key(*name))) {
                compare_json(&|| format!("{}, {name}", place()), old.get(name), new.get(name), changes);
            }
        }
        _ => changes.note(|style| change(&place(), old, new, style)),
    }
}

fn change(place: &str, old: Option<&Value>, new: Option<&Value>, style: &Style) -> String {
    const LONGEST: usize = 120;
    let page = Page::new(String::new(), *style);
    let number = |value: Option<&Value>| value?.as_str()?.parse::<Number>().ok();
    let show = |value: Option<&Value>| match (value, number(value)) {
        (None, _) => "absent".into(),
        (Some(Value::String(decimal)), _) if decimal.contains('.') => decimal.clone(),
        (_, Some(number)) => page.both(&number),
        (Some(other), None) => {
            let text = other.to_string().replace('"', "");
            let cut = text.char_indices().nth(LONGEST).filter(|_| !style.full);
            cut.map_or(text.clone(), |(cut, _)| format!("{}…", &text[..cut]))
        }
    };
    let (was, is) = (show(old), show(new));
    // Two long fractions may round to the same decimal.
    let gap = number(old).zip(number(new)).filter(|_| was == is).map(|(old, new)| &new - &old);
    let gap = gap.map(|gap| format!(", a change of {}", crate::report::decimal::scientific(&gap, 2)));
    format!("{place}: {was} -> {is}{}", gap.unwrap_or_default())
}
