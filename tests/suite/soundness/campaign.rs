//! Each mutant of a valid proof is rejected, or what it proves is true by brute force.

use std::collections::{BTreeMap, BTreeSet};

use equiproof::{Error, Proof, Verified, check};
use rayon::prelude::*;
use serde_json::Value;

use crate::common::rejection_codes;
use crate::oracles::{
    all_equilibria, average, bayesian, bounded, concepts, enclosed, greater_than, hagar, impartial, parametric,
    pirates, states, table, tree,
};
use crate::soundness::mutation::mutate;
use crate::soundness::{random_for, setting, tell_in_every_format};

#[derive(Debug, Clone, Copy)]
enum Fate {
    Unparsed,
    /// Its game breaks the rules, or is past a limit.
    Refused,
    Rejected,
    StillTrue,
    /// Accepted, and too large for brute force.
    Unconfirmed,
}

/// The valid proofs, a list for each argument.
pub fn seeds() -> Vec<Vec<Value>> {
    let kinds = [
        hagar::seeds,
        pirates::seeds,
        greater_than::seeds,
        table::seeds,
        all_equilibria::seeds,
        concepts::seeds,
        bayesian::seeds,
        tree::seeds,
        states::seeds,
        bounded::seeds,
        average::seeds,
        enclosed::seeds,
        impartial::seeds,
        parametric::seeds,
    ];
    let mut by_argument: BTreeMap<String, Vec<Value>> = BTreeMap::new();
    for text in kinds.iter().flat_map(|seeds| seeds()).chain(tree::seeds_of_refinements()) {
        let proof: Value = serde_json::from_str(&text).unwrap();
        by_argument.entry(proof["argument"].to_string()).or_default().push(proof);
    }
    by_argument.into_values().collect()
}

fn confirm(argument: &Value, verified: &Verified) -> Option<Result<(), String>> {
    match argument.as_str().unwrap() {
        "hagar" => hagar::confirm(verified),
        "pirates" => pirates::confirm(verified),
        "grundy" | "octal" => impartial::confirm(verified),
        "parametric" => parametric::confirm(verified, confirm),
        "repeated" => parametric::confirm_repeated(verified),
        "table" => table::confirm(verified),
        "all-equilibria" => all_equilibria::confirm(verified),
        "pure" | "dominance" | "maximin" | "correlated" | "commitment" => concepts::confirm(verified),
        "bayesian-commitment" => bayesian::confirm(verified),
        "tree" => tree::confirm(verified),
        "sequential" => tree::sequential::confirm(verified),
        "tree-equilibria" => tree::lists::confirm_nash(verified),
        "subgame-perfect-equilibria" => tree::lists::confirm_subgame_perfect(verified),
        "states-acyclic" | "states-value" | "states-equilibrium" => states::confirm(verified),
        "states-bounded" => bounded::confirm(verified),
        "states-average" => average::confirm(verified),
        "states-residue" => states::confirm_residue(verified),
        "table-enclosed" | "tree-enclosed" | "table-list" => enclosed::confirm(verified),
        _ => greater_than::confirm(verified),
    }
}

fn mutant(round: u64, own: &[Value], all: &[Vec<Value>]) -> Value {
    let mut random = random_for(round);
    let seed = random.choice(own).unwrap();
    let mut proof = seed.clone();
    while proof == *seed || random.u8(0..4) == 0 {
        let donors = if random.u8(0..8) == 0 { random.choice(all).unwrap() } else { own };
        mutate(&mut proof, random.choice(donors).unwrap(), &mut random);
    }
    proof
}

fn fate(mutant: &Value, codes: &BTreeSet<String>) -> Fate {
    let Ok(proof) = Proof::from_json(&mutant.to_string()) else { return Fate::Unparsed };
    let verified = match check(&proof) {
        Ok(verified) => verified,
        Err(Error::Rejected(step)) => {
            assert!(codes.contains(&step.code()), "the docs lack {}", step.code());
            return Fate::Rejected;
        }
        Err(_) => return Fate::Refused,
    };
    tell_in_every_format(&verified);
    if mutant.get("strategic_form_of").is_some() {
        assert_eq!(tree::plans::confirm(&verified), Some(Ok(())));
    }
    match confirm(&mutant["argument"], &verified) {
        Some(Ok(())) => Fate::StillTrue,
        Some(Err(why)) => panic!("a false claim was accepted: {why}"),
        None => Fate::Unconfirmed,
    }
}

#[test]
fn no_mutant_proves_a_false_claim() {
    let (seeds, codes) = (seeds(), rejection_codes());
    let each = setting("EQUIPROOF_ROUNDS", 27_000).div_ceil(seeds.len() as u64);
    println!("| Argument | Rejected by the parser | Invalid game | Rejected by a check | Still true | Too large |");
    for (index, own) in (0..).zip(&seeds) {
        let fates: Vec<Fate> = (index * each..(index + 1) * each)
            .into_par_iter()
            .map(|round| mutant(round, own, &seeds))
            .map(|mutant| std::panic::catch_unwind(|| fate(&mutant, &codes)).unwrap_or_else(|_| panic!("{mutant}")))
            .collect();
        let mut counts = [0; 5];
        fates.iter().for_each(|&fate| counts[fate as usize] += 1);
        println!("| {} | {} |", own[0]["argument"], counts.map(|count| count.to_string()).join(" | "));
        assert!(counts[Fate::Rejected as usize] > each / 10, "too few mutants reach the checks");
        assert!(counts[Fate::Unconfirmed as usize] < each / 50, "too many mutants escape the brute force");
    }
}
