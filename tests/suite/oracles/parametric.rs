//! A proof about a game with a parameter, at single points: the number is put into its text, and the ordinary checker
//! and its brute force judge what is left. Nothing here uses the kernel's formulas.

use std::cmp::Ordering;

use equiproof::{BigRational, Parametric, Proof, Question, ReadOptions, Search, Verified, ask, check, read_game};
use num_traits::{Signed, Zero};
use serde_json::{Value, json};

use crate::common::numbers::number_in;
use crate::common::{ROOT, number};

fn polynomial_at(list: &str, at: &BigRational) -> BigRational {
    list.trim_matches(['[', ']']).rsplit(',').fold(BigRational::zero(), |sum, term| sum * at + number(term))
}

/// `None` at a pole.
fn formula_at(text: &str, at: &BigRational) -> Option<BigRational> {
    if !text.starts_with('[') {
        return Some(number_in(&text.into()));
    }
    let (numer, denom) = text.split_once('/').unwrap_or((text, "[1]"));
    Some(polynomial_at(denom, at)).filter(|denom| !denom.is_zero()).map(|denom| polynomial_at(numer, at) / denom)
}

/// Texts of the user's are left alone, and a number that nothing uses may have a pole.
fn put_in(value: &mut Value, at: &BigRational) {
    let is_text =
        |name: &str| ["title", "labels", "names", "label", "actions", "players", "header", "name"].contains(&name);
    match value {
        Value::Array(all) => all.iter_mut().for_each(|it| put_in(it, at)),
        Value::Object(all) => all.iter_mut().filter(|(name, _)| !is_text(name)).for_each(|(_, it)| put_in(it, at)),
        Value::String(text) if text.contains(':') => {
            let terms = text.split(' ').map(|term| term.split_once(':').unwrap());
            let terms: Vec<_> = terms.map(|(strategy, weight)| (strategy, formula_at(weight, at).unwrap())).collect();
            let common: equiproof::BigInt = terms.iter().map(|term| term.1.denom()).product();
            *text = Vec::from_iter(terms.iter().map(|(it, weight)| format!("{it}:{}", weight * &common))).join(" ");
        }
        Value::String(text) if text.starts_with('[') => *text = formula_at(text, at).unwrap_or_default().to_string(),
        _ => {}
    }
}

fn drop_zero_chances(graph: &mut Value) {
    let (forms, mut edges, mut next) = (graph["forms"].clone(), graph["next"].as_array().unwrap().iter(), Vec::new());
    for node in graph["nodes"].as_array().unwrap() {
        let (kind, body) = forms[node.as_u64().unwrap() as usize].as_object().unwrap().iter().next().unwrap();
        let count = |name: &str| body[name].as_array().unwrap().len();
        let kept = match kind.as_str() {
            "chance" => body.as_array().unwrap().iter().map(|chance| !number_in(chance).is_zero()).collect(),
            "choose" => vec![true; count("labels")],
            "together" => vec![true; count("rows") * count("columns")],
            kind => vec![true; usize::from(kind == "pay")],
        };
        next.extend(kept.into_iter().zip(&mut edges).filter(|(is_kept, _)| *is_kept).map(|(_, edge)| edge.clone()));
    }
    graph["next"] = next.into();
    for chances in graph["forms"].as_array_mut().unwrap().iter_mut().filter_map(|form| form.get_mut("chance")) {
        chances.as_array_mut().unwrap().retain(|chance| !number_in(chance).is_zero());
    }
}

/// How a fraction compares with a stored point.
fn beside(at: &BigRational, point: &Value) -> Ordering {
    match point.as_str() {
        Some("inf") => Ordering::Less,
        Some("-inf") => Ordering::Greater,
        Some(_) => at.cmp(&number_in(point)),
        None => {
            let ([low, high], root) =
                ([0, 1].map(|end| number_in(&point["between"][end])), point["root"].as_str().unwrap());
            let rising = polynomial_at(root, at) * -polynomial_at(root, &low);
            if *at <= low || *at >= high { at.cmp(&low).then(Ordering::Less) } else { rising.cmp(&BigRational::zero()) }
        }
    }
}

fn holds(span: &Value, at: &BigRational) -> bool {
    let orders = [beside(at, &span["from"]), beside(at, &span["to"]).reverse()];
    (0..2).all(|end| orders[end].is_gt() || (orders[end].is_eq() && span["closed"][end] == true))
}

/// Each rational end, places just beside every end, and seeded ones, as far as they are in the range.
pub fn points(proof: &Value, count: usize) -> Vec<BigRational> {
    let (mut random, tiny) = (fastrand::Rng::with_seed(1), number(&format!("1/1{}", "0".repeat(40))));
    let mut points = vec![number("-1000000"), number("1000000")];
    let spans = proof["claim"]["pieces"].as_array().unwrap().iter().map(|piece| &piece["span"]);
    for end in spans.flat_map(|span| [&span["from"], &span["to"]]).filter(|end| *end != "inf" && *end != "-inf") {
        let [mut low, mut high] = [0, 1].map(|side| number_in(end.get("between").map_or(end, |both| &both[side])));
        for _ in 0..if low == high { 0 } else { 24 } {
            let middle = (&low + &high) / number("2");
            if beside(&middle, end).is_lt() { low = middle } else { high = middle }
        }
        points.extend([&low - &tiny, &high + &tiny, low]);
    }
    let seeded =
        (0..100 * count).map(|_| BigRational::new(random.i32(-4_000..4_000).into(), random.i32(200..4_000).into()));
    points.extend(seeded.filter(|at| holds(&proof["game"]["range"], at)).take(count));
    points.retain(|at| holds(&proof["game"]["range"], at));
    points.sort();
    points.dedup();
    points
}

/// The ordinary proof at a point of the range, with the name of its argument.
pub fn proof_at(proof: &Value, at: &BigRational) -> Result<(Value, Verified), String> {
    let pieces: Vec<_> =
        proof["claim"]["pieces"].as_array().unwrap().iter().filter(|it| holds(&it["span"], at)).collect();
    let [piece] = pieces[..] else { return Err(format!("{at} is in {} pieces", pieces.len())) };
    let (argument, part) = piece["proof"].as_object().unwrap().iter().next().unwrap();
    let mut game = proof["game"]["family"].as_object().unwrap().values().next().unwrap().clone();
    let mut part = part.clone();
    [&mut game, &mut part].into_iter().for_each(|value| put_in(value, at));
    game.get_mut("graph").into_iter().for_each(drop_zero_chances);
    let plain = crate::kernel::proof(argument, game, part["claim"].take(), part["evidence"].take());
    let verified = Proof::from_json(&plain.to_string()).and_then(|proof| check(&proof));
    verified.map(|verified| (json!(argument), verified)).map_err(|error| format!("at {at}: {error}"))
}

/// `ordinary` is the brute force for the pieces' arguments.
pub fn confirm(
    verified: &Verified,
    ordinary: fn(&Value, &Verified) -> Option<Result<(), String>>,
) -> Option<Result<(), String>> {
    let proof: Value = verified.proof().to_json().unwrap().parse().unwrap();
    let optimum = &proof["claim"]["optimum"];
    let at_point = |at: &BigRational| {
        let (argument, plain) = proof_at(&proof, at)?;
        ordinary(&argument, &plain).unwrap_or(Ok(()))?;
        let Some(value) = plain.answer().value.filter(|_| !optimum.is_null()) else { return Ok(()) };
        let is_max = optimum["aim"] == "max";
        let best = optimum["value"].get("exactly").unwrap_or(&optimum["value"]["between"][usize::from(is_max)]);
        let order = if is_max { beside(&value, best) } else { beside(&value, best).reverse() };
        let place = if optimum["attained"] == true { beside(at, &optimum["at"]) } else { Ordering::Less };
        let is_exact = optimum["value"].get("exactly").is_some();
        let is_wrong = order.is_gt()
            || (is_exact && place.is_eq() && order.is_ne())
            || (optimum["attained"] == false && order.is_eq());
        if is_wrong { Err(format!("the value at {at} is {value}, against the optimum {optimum}")) } else { Ok(()) }
    };
    Some(points(&proof, 4).iter().try_for_each(at_point))
}

/// Tries every way in which a player could play by the automaton's state, not only for one round.
pub fn confirm_repeated(verified: &Verified) -> Option<Result<(), String>> {
    let proof: Value = verified.proof().to_json().unwrap().parse().unwrap();
    let (game, discount) = (&proof["game"], number_in(&proof["game"]["discount"]));
    let (index, states) = (|value: &Value| value.as_u64().unwrap() as usize, game["states"].as_array().unwrap());
    let shape: Vec<usize> = game["table"]["shape"].as_array().unwrap().iter().map(index).collect();
    let payoff = |player: usize, cell: usize| match game["table"]["payoffs"].get(player) {
        Some(own) => number_in(&own[cell]),
        None => -number_in(&game["table"]["payoffs"][0][cell]),
    };
    // Play comes back to a state within as many rounds as there are states, and then repeats.
    let worth = |player, mut state: usize, cell_in: &dyn Fn(usize) -> usize| {
        let (mut met, mut sum, mut weight) = (vec![None; states.len()], BigRational::zero(), number("1"));
        loop {
            if let Some((before, first)) = met[state].replace((sum.clone(), weight.clone())) {
                return &before + (sum - &before) / (number("1") - weight / first);
            }
            (sum, weight) = (sum + &weight * payoff(player, cell_in(state)), weight * &discount);
            state = index(&states[state]["after"][cell_in(state)]);
        }
    };
    let (planned, answer, mut holds) = (|state: usize| index(&states[state]["play"]), verified.answer(), true);
    for (player, &count) in shape.iter().enumerate() {
        let stride: usize = shape[player + 1..].iter().product();
        for plan in 0..count.checked_pow(states.len() as u32).filter(|&plans| plans <= 1_000)? {
            let own = |state| {
                planned(state) - planned(state) / stride % count * stride
                    + plan / count.pow(state as u32) % count * stride
            };
            holds &= (0..states.len())
                .all(|state| !(worth(player, state, &own) - worth(player, state, &planned)).is_positive());
        }
        if answer.payoffs.as_ref().unwrap()[player] != worth(player, 0, &planned) {
            return Some(Err(format!("player {player} gets another payoff")));
        }
    }
    Some(if answer.holds == Some(holds) { Ok(()) } else { Err(format!("that the plan holds is {holds}")) })
}

pub fn example(file: &str, range: Option<&str>) -> equiproof::Game {
    let text = std::fs::read_to_string(format!("{ROOT}/examples/parameters/{file}")).unwrap();
    read_game(&text, &ReadOptions::default().parameter(range.map(|range| range.parse().unwrap()))).unwrap()
}

pub fn seeds() -> Vec<String> {
    let least = Question::Optimum(equiproof::Aim::Min, Box::default());
    let asked = [
        ("golden.csv", "q=0..1", least),
        ("hagar.json", "g=0..inf", Question::Optimum(equiproof::Aim::Max, Box::default())),
        ("hawk_dove.csv", "c=0..inf", Question::AllEquilibria),
        ("safe_row.csv", "q=0..4", Question::PureEquilibria),
        ("safe_row.csv", "q=0..4", Question::Dominance),
        ("lawsuit.py", "q=0..1", Question::Equilibrium),
        ("machine.py", "d=0..1", Question::Equilibrium),
    ];
    let solved = |game, question: &Question| ask(game, question, &Search::default()).unwrap();
    let mut all = Vec::from(asked.map(|(file, range, question)| solved(example(file, Some(range)), &question)));
    for (file, punish, rounds) in [("dilemma.csv", "2,2", None), ("price_war.csv", "3,3", Some(2))] {
        let game = Parametric::sustaining(&example(file, None), "1,1", punish, rounds).unwrap();
        let discounts = solved(game.into(), &Question::Equilibrium);
        all.extend(["1/5", "1/2", "9/10"].map(|discount| discounts.at(&number(discount)).unwrap()));
        all.push(discounts);
    }
    all.iter().map(|verified| verified.proof().to_json().unwrap()).collect()
}
