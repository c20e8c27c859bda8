//! Random graphs that node 0 does not lead into: the values and the moves must be right at every node.

use equiproof::{Error, Game, Question, Search, Verified, ask, solve};
use rayon::prelude::*;
use serde_json::{Value, json};

use super::rejections::{game, ranks, values};
use crate::common::numbers::number_in;
use crate::common::{number, setting};
use crate::kernel::{accepted, proof, with};
use crate::oracles::states::secures_every_bound;

#[derive(Debug, Clone, Copy)]
struct Kind {
    pays: &'static [&'static str],
    endless: &'static str,
    has_chance: bool,
    has_cycles: bool,
}

const TURNS: Kind = Kind { pays: &["0"], endless: "paid", has_chance: false, has_cycles: true };
const GAINS: &[&str] = &["0", "1", "2", "1/3"];
const LOSSES: &[&str] = &["0", "-1", "-2", "-1/3"];

/// The game, by way of a proof that says nothing of any node but 0, where play ends at once.
fn with_idle_start(game: Value) -> Game {
    let count = game["graph"]["nodes"].as_array().unwrap().len();
    let claim = json!({"value": {"exactly": "0"}, "profile": {"moves": vec![0; count], "mixes": []}});
    let [lower, upper] = [" -inf", " inf"].map(|bound| values(&format!("0{}", bound.repeat(count - 1))));
    let evidence = json!({"lower": lower, "upper": upper, "ranks": [ranks(&[]), ranks(&[])]});
    accepted(&proof("states-value", game, claim, evidence)).game()
}

fn random_game(kind: Kind, seed: u64) -> Game {
    let mut random = fastrand::Rng::with_seed(setting("EQUIPROOF_SEED", 0) << 32 | seed);
    let (count, players) = (random.usize(3..9), random.usize(1..3));
    let payoffs = |own: &str| [own.to_string(), (-number(own)).to_string()][..players].to_vec();
    let (mut forms, mut next, mut choices) = (vec![json!({"end": payoffs("0")})], Vec::new(), 0);
    for node in 1..count {
        let (form, edges) = match random.u8(..10) {
            0 | 1 => (json!({"end": payoffs(["-2", "-1", "0", "1", "1", "5/2"][random.usize(..6)])}), 0),
            2 | 3 if kind.has_chance => (json!({"chance": ["1/3", "2/3"]}), 2),
            4.. if choices < 5 => {
                let labels = vec![0; if choices == 0 { 3 } else { 2 }];
                choices += 1;
                (json!({"choose": {"player": random.usize(..players), "labels": labels}}), labels.len())
            }
            _ => (json!({"pay": payoffs(kind.pays[random.usize(..kind.pays.len())])}), 1),
        };
        forms.push(form);
        next.extend((0..edges).map(|_| random.usize(..if kind.has_cycles { count } else { node })));
    }
    let game = with(&game(players, forms.into(), next.into()), "/header/endless", kind.endless.into());
    with_idle_start(with(&game, "/header/minimize", random.bool().into()))
}

fn stored(verified: &Verified) -> Value {
    serde_json::from_str(&verified.proof().to_json().unwrap()).unwrap()
}

/// Holds each proof to brute force, and then hands it on.
fn try_games(kind: Kind, count: u64, question: &Question, also: impl Fn(&Value) + Sync) {
    (0..count * setting("EQUIPROOF_ROUNDS", 1_000).div_ceil(1_000)).into_par_iter().for_each(|seed| {
        match ask(random_game(kind, seed), question, &Search::default()) {
            Ok(verified) => {
                let proof = stored(&verified);
                accepted(&proof);
                assert!(secures_every_bound(&proof), "seed {seed} of {kind:?}");
                also(&proof);
            }
            Err(error @ Error::Unsupported(_)) => {
                assert!(kind.pays.contains(&"-1") && kind.pays.contains(&"1"), "{error}")
            }
            Err(error) => panic!("seed {seed} of {kind:?}: {error}"),
        }
    });
}

/// If the first moves that keep the values secure them too, those are played.
fn plays_the_first_of_equal_moves(proof: &Value) {
    let (graph, Some(values)) = (&proof["game"]["graph"], proof["evidence"].get("lower")) else { return };
    let value = |node: usize| &values["numbers"][values["nodes"][node].as_u64().unwrap() as usize];
    let mut targets = graph["next"].as_array().unwrap().iter().map(|it| it.as_u64().unwrap() as usize);
    let first = |(node, form): (usize, &Value)| {
        let edges = form["choose"]["labels"].as_array().map_or(usize::from(form.get("pay").is_some()), Vec::len);
        let next: Vec<_> = targets.by_ref().take(edges).collect();
        next.iter().position(|&target| value(target) == value(node)).unwrap_or(0)
    };
    let moves: Value = graph["forms"].as_array().unwrap().iter().enumerate().map(first).collect();
    assert!(
        proof["claim"]["profile"]["moves"] == moves
            || !secures_every_bound(&with(proof, "/claim/profile/moves", moves)),
        "{proof}"
    );
}

#[test]
fn retrograde_analysis_is_right_at_every_node_and_plays_the_first_of_equal_moves() {
    for (pays, endless) in [(TURNS.pays, "paid"), (TURNS.pays, "inf"), (GAINS, "inf"), (LOSSES, "-inf")] {
        try_games(Kind { pays, endless, ..TURNS }, 150, &Question::Equilibrium, plays_the_first_of_equal_moves);
    }
}

#[test]
fn exact_values_are_right_at_every_node() {
    let too_long = &["1", "10000000000000000000000"];
    for pays in [GAINS, LOSSES, &["1", "-1"], too_long] {
        try_games(Kind { pays, ..TURNS }, 100, &Question::Equilibrium, |_| {});
    }
    for has_cycles in [false, true] {
        try_games(Kind { pays: GAINS, has_chance: true, has_cycles, ..TURNS }, 60, &Question::Equilibrium, |_| {});
    }
}

#[test]
fn an_interval_is_right_and_narrow_at_every_node() {
    // At 56 binary places, these lie on both sides of 2^63 and of 2^127.
    let huge = &["127", "129/7", "2361183241434822606847", "1180591620717411303424"];
    for (pays, digits) in [(GAINS, 12), (huge, 12), (LOSSES, 33), (GAINS, 40)] {
        let width = number(&format!("1/1{}", "0".repeat(digits)));
        let is_narrow = |proof: &Value| {
            let (lower, Some(upper)) = (&proof["evidence"]["lower"], proof["evidence"].get("upper")) else { return };
            for (low, high) in lower["numbers"].as_array().unwrap().iter().zip(upper["numbers"].as_array().unwrap()) {
                assert!(low == high || (number_in(high) - number_in(low)) / number_in(&lower["scale"]) <= width);
            }
        };
        for has_cycles in [false, true] {
            let kind = Kind { pays, has_chance: true, has_cycles, ..TURNS };
            try_games(kind, 40, &Question::Within(width.clone()), is_narrow);
        }
    }
}

/// Each node of a long line has a first move into one long way round, which leads back to the line's start.
#[test]
fn many_circles_through_one_long_way_are_all_left() {
    let length = 300;
    let mut forms = vec![json!({"end": ["0"]}), json!({"end": ["1"]})];
    let (line, way) = (2, 2 + length);
    let mut next = Vec::new();
    for node in line..way {
        forms.push(json!({"choose": {"player": 0, "labels": [0, 0, 1]}}));
        next.extend([way, if node + 1 < way { node + 1 } else { 1 }, 1]);
    }
    for node in way..way + length {
        forms.push(json!({"pay": ["0"]}));
        next.push(if node + 1 < way + length { node + 1 } else { line });
    }
    let proof = stored(&solve(with_idle_start(game(1, forms.into(), next.into()))).unwrap());
    assert_eq!(proof["evidence"]["lower"]["numbers"], json!(["0", "1"]));
    assert!(proof["evidence"]["lower"]["nodes"].as_array().unwrap()[1..].iter().all(|position| position == 1));
}
