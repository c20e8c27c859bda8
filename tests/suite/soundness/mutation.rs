//! Changes to a proof's JSON: to its numbers, to its structure, and grafts from other proofs.

use equiproof::BigRational;
use fastrand::Rng;
use serde_json::{Value, json};

use crate::common::number;

/// Changes one place, or one number wherever it stands. `donor` is another proof.
pub fn mutate(proof: &mut Value, donor: &Value, random: &mut Rng) {
    let part = if random.u8(0..50) == 0 { "" } else { random.choice(["/game", "/claim", "/evidence"]).unwrap() };
    let Some(place) = proof.pointer(part).map(|value| random_place(value, part.into(), random)) else { return };
    let old = proof.pointer(&place).unwrap().clone();
    let new = match random.u8(0..10) {
        0 => graft(donor, &place, random),
        1 => graft(proof, &place, random),
        _ => changed(old.clone(), random),
    };
    if fraction(&old).is_some() && random.u8(0..4) == 0 {
        replace_everywhere(proof, &old, &new);
    } else {
        *proof.pointer_mut(&place).unwrap() = new;
    }
}

fn random_place(value: &Value, place: String, random: &mut Rng) -> String {
    let step = match value {
        _ if random.u8(0..5) == 0 => None,
        Value::Array(items) => random.choice(items.iter().enumerate()).map(|(index, item)| (index.to_string(), item)),
        Value::Object(fields) => random.choice(fields).map(|(key, field)| (key.clone(), field)),
        _ => None,
    };
    match step {
        Some((name, inner)) => random_place(inner, format!("{place}/{name}"), random),
        None => place,
    }
}

/// What the donor has at the same place, or at one that differs only in positions within lists.
fn graft(donor: &Value, place: &str, random: &mut Rng) -> Value {
    let mut found = donor;
    for name in place.split('/').skip(1) {
        let next = match found {
            Value::Array(items) => random.choice(items),
            other => other.get(name),
        };
        found = next.unwrap_or(found);
    }
    found.clone()
}

fn fraction(value: &Value) -> Option<BigRational> {
    value.as_str()?.parse().ok()
}

fn small_step(random: &mut Rng) -> BigRational {
    number(random.choice(["1", "-1", "1/2", "-1/2", "1/3", "-1/17", "1/1000000000000000000000000000000"]).unwrap())
}

fn changed(value: Value, random: &mut Rng) -> Value {
    if let Some(old) = fraction(&value) {
        let factor = number(random.choice(["0", "-1", "2", "1/2", "18446744073709551616"]).unwrap());
        return (if random.bool() { old + small_step(random) } else { old * factor }).to_string().into();
    }
    match value {
        Value::Null => random.choice([json!(0), json!("0"), json!([]), json!(true)]).unwrap(),
        Value::Bool(old) => (!old).into(),
        Value::Number(old) => {
            let old = old.as_i64().unwrap_or(0);
            let extreme = random.choice([json!(-1), json!(1_u64 << 32), json!(u64::MAX), json!(null)]).unwrap();
            let near = [old.wrapping_add(1), old.wrapping_sub(1), old.wrapping_mul(2), random.i64(0..6)];
            if random.u8(0..10) == 0 { extreme } else { random.choice(near).into() }
        }
        Value::String(text) if text.starts_with('[') && random.u8(0..4) > 0 => with_term_changed(&text, random).into(),
        Value::String(text) => String::from_iter(rearranged(text.chars().collect(), random)).into(),
        Value::Array(items) if random.bool() => with_weight_moved(items, random).into(),
        Value::Array(items) => rearranged(items, random).into(),
        Value::Object(fields) => {
            let (keys, values): (Vec<_>, Vec<_>) = fields.into_iter().unzip();
            let values = if random.bool() { rearranged(values, random) } else { values };
            let dropped = random.usize(0..=keys.len());
            keys.into_iter().zip(values).enumerate().filter(|(index, _)| *index != dropped).map(|it| it.1).collect()
        }
    }
}

/// Adds a little to one coefficient of a formula, or gives it one more.
fn with_term_changed(formula: &str, random: &mut Rng) -> String {
    let ends = formula.match_indices([',', ']']).map(|(end, _)| end);
    let Some(end) = random.choice(Vec::from_iter(ends)) else { return formula.into() };
    let start = formula[..end].rfind([',', '[']).map_or(0, |at| at + 1);
    let (old, step) = (formula[start..end].parse().unwrap_or(0_i64), random.choice([-1, 1]).unwrap());
    let new = if random.bool() { (old + step).to_string() } else { format!("{old},{step}") };
    [&formula[..start], &new, &formula[end..]].concat()
}

/// Keeps the sum of a list of fractions, so that the mutant gets past the first check.
fn with_weight_moved(mut items: Vec<Value>, random: &mut Rng) -> Vec<Value> {
    let Some(mut weights) = items.iter().map(fraction).collect::<Option<Vec<_>>>().filter(|all| all.len() > 1) else {
        return rearranged(items, random);
    };
    let [from, to] = [(); 2].map(|()| random.usize(0..weights.len()));
    let moved = if random.bool() { &weights[from] * small_step(random) } else { small_step(random) };
    weights[from] -= &moved;
    weights[to] += moved;
    for index in [from, to] {
        items[index] = weights[index].to_string().into();
    }
    items
}

pub fn rearranged<T: Clone>(mut items: Vec<T>, random: &mut Rng) -> Vec<T> {
    if !items.is_empty() {
        let [a, b] = [(); 2].map(|()| random.usize(0..items.len()));
        match random.u8(0..7) {
            0 => drop(items.remove(a)),
            1 => items.insert(a, items[b].clone()),
            2 => items.swap(a, b),
            3 => items.truncate(a),
            4 => items[a.min(b)..=a.max(b)].reverse(),
            5 => drop(items.drain(a.min(b)..=a.max(b))),
            _ => items[a] = items[b].clone(),
        }
    }
    items
}

fn replace_everywhere(value: &mut Value, old: &Value, new: &Value) {
    match value {
        _ if value == old => *value = new.clone(),
        Value::Array(items) => items.iter_mut().for_each(|item| replace_everywhere(item, old, new)),
        Value::Object(fields) => fields.values_mut().for_each(|field| replace_everywhere(field, old, new)),
        _ => {}
    }
}
