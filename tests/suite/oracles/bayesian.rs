//! A leader's best commitment against types: a linear program for every plan of the follower, on the proof's own tree.

use equiproof::{BigRational, Game, Question, ReadOptions, Search, Verified, ask, read_game};
use num_traits::Zero;
use serde_json::Value;

use super::concepts::{best, dot, is_distribution, minus};
use crate::common::numbers::{number_in, numbers_in};

/// Rules with a type for each weight. Payoffs are drawn from the list, so a short one makes ties.
pub fn random_rules(
    random: &mut fastrand::Rng,
    weights: &[u32],
    sizes: [usize; 2],
    informed: usize,
    from: &[&str],
) -> String {
    let mut table = || {
        let mut cell = || format!("({}, {})", random.choice(from).unwrap(), random.choice(from).unwrap());
        let rows = (0..sizes[0]).map(|_| format!("[{}]", Vec::from_iter((0..sizes[1]).map(|_| cell())).join(", ")));
        rows.collect::<Vec<_>>().join(", ")
    };
    let types: Vec<_> =
        weights.iter().enumerate().map(|(at, weight)| format!("{at}: ({weight}, [{}])", table())).collect();
    format!("def game():\n    return bayesian({{{}}}, {informed})\n", types.join(", "))
}

pub fn commit(rules: &str, leader: usize) -> Verified {
    let game: Game = read_game(rules, &ReadOptions::default()).unwrap();
    ask(game, &Question::Commitment { leader }, &Search::default()).unwrap()
}

pub fn seeds() -> Vec<String> {
    let (mut random, from) = (fastrand::Rng::with_seed(5), ["0", "1", "2", "3", "5", "-2", "1/2", "7"]);
    let shapes: [(&[u32], _, _); 4] =
        [(&[1], [2, 2], 1), (&[1, 2], [2, 2], 0), (&[2, 3], [3, 2], 1), (&[1, 1, 2], [2, 3], 1)];
    let proof =
        |(weights, sizes, informed)| commit(&random_rules(&mut random, weights, sizes, informed, &from), 1 - informed);
    shapes.map(proof).iter().map(|verified| verified.proof().to_json().unwrap()).collect()
}

/// Both players' expected payoffs from the next node on, if each information set has one action.
fn paid(tree: &Value, nodes: &mut std::slice::Iter<Value>, actions: &[usize]) -> [BigRational; 2] {
    let node = nodes.next().unwrap();
    let [set, outcome] = [0, 1].map(|field| (node[field].as_u64().unwrap() as usize).checked_sub(1));
    let mut sums =
        [0, 1].map(|payee| outcome.map_or(BigRational::zero(), |it| number_in(&tree["outcomes"][it][payee])));
    let Some(index) = set else { return sums };
    let set = &tree["sets"][index];
    for action in 0..set["actions"].as_array().unwrap().len() {
        let below = paid(tree, nodes, actions);
        let taken = BigRational::from_integer(u8::from(actions[index] == action).into());
        let chance = if set["player"] == 0 { number_in(&set["chances"][action]) } else { taken };
        sums.iter_mut().zip(below).for_each(|(sum, below)| *sum += &chance * below);
    }
    sums
}

pub fn confirm(verified: &Verified) -> Option<Result<(), String>> {
    let proof: Value = serde_json::from_str(&verified.proof().to_json().unwrap()).unwrap();
    let (tree, claim) = (&proof["game"], &proof["claim"]);
    let (sets, leader) = (tree["sets"].as_array().unwrap(), claim["leader"].as_u64().unwrap() as usize);
    let of = |player: usize| Vec::from_iter((0..sets.len()).filter(|&set| sets[set]["player"] == player + 1));
    let (&[own], types) = (&of(leader)[..], of(1 - leader)) else { return Some(Err("the leader has types".into())) };
    let count = |set: usize| sets[set]["actions"].as_array().unwrap().len();
    let plans = types.iter().fold(vec![vec![]], |plans, &set| {
        plans.iter().flat_map(|plan| (0..count(set)).map(move |reply| [&plan[..], &[reply]].concat())).collect()
    });
    let columns = |plan: &Vec<usize>| {
        let mut actions = vec![0; sets.len()];
        types.iter().zip(plan).for_each(|(&set, &reply)| actions[set] = reply);
        let cell = |strategy| {
            actions[own] = strategy;
            paid(tree, &mut tree["nodes"].as_array().unwrap().iter(), &actions)
        };
        let cells: Vec<_> = (0..count(own)).map(cell).collect();
        [0, 1].map(|payee| Vec::from_iter(cells.iter().map(|cell| cell[payee].clone())))
    };
    let table: Vec<_> = plans.iter().map(columns).collect();
    // A plan is best if no change by one type gains.
    let margins = |plan: usize| {
        let is_near = |&other: &usize| plans[other].iter().zip(&plans[plan]).filter(|(a, b)| a != b).count() == 1;
        let margin = |other: usize| minus(&table[plan][1 - leader], &table[other][1 - leader]);
        (0..plans.len()).filter(is_near).map(margin).collect::<Vec<Vec<_>>>()
    };
    let most = (0..plans.len()).filter_map(|plan| best(&table[plan][leader], &margins(plan))).max();

    let (mix, payoffs) = (numbers_in(&claim["mix"]), numbers_in(&claim["payoffs"]));
    let mean = |column: &Vec<BigRational>| dot(&mix, column);
    let plan = plans.iter().position(|plan| claim["replies"] == serde_json::json!(plan))?;
    let is_right = is_distribution(&mix)
        && margins(plan).iter().all(|margin| mean(margin) >= BigRational::zero())
        && table[plan].iter().map(mean).eq(payoffs.iter().cloned())
        && most.as_ref() == Some(&payoffs[leader]);
    Some(if is_right { Ok(()) } else { Err(format!("the leader can get {most:?}")) })
}
