//! Hagar's raid by brute force: every posting of the king against every raid.

use equiproof::{BigRational, Hagar, Kind, Verified, solve};
use num_traits::{One, Signed, Zero};

use crate::common::numbers::numbers_in;

pub fn seeds() -> Vec<String> {
    let golds = ["1 3 4 8", "37 37 37", "0 0 0", "0 27 0", "5", "1/2 2/3 3 3 7", "1 37 37", "6 5 4 3 2 1"];
    let games = golds.iter().flat_map(|gold| (0..4).map(|k| gold.parse::<Hagar>().unwrap().with_battalions(k)));
    games.map(|game| solve(game).unwrap().proof().to_json().unwrap()).collect()
}

pub fn confirm(verified: &Verified) -> Option<Result<(), String>> {
    let proof: serde_json::Value = serde_json::from_str(&verified.proof().to_json().unwrap()).unwrap();
    let gold = numbers_in(&proof["game"]["gold"]);
    if gold.len() > 12 {
        return None;
    }
    let guarded = proof["game"]["battalions"].as_u64().unwrap().min(gold.len() as u64) as u32;
    let answer = verified.answer();
    let (value, strategies) = (answer.value.unwrap(), answer.strategies.unwrap());
    let (attack, guard, one) = (&strategies[0], &strategies[1], BigRational::one());

    let are_chances = |list: &[BigRational], sum: u32| {
        list.len() == gold.len()
            && list.iter().all(|chance| !chance.is_negative() && *chance <= one)
            && list.iter().sum::<BigRational>() == BigRational::from_integer(sum.into())
    };
    if answer.kind != Kind::Hagar || !are_chances(attack, 1) || !are_chances(guard, guarded) {
        return Some(Err(format!("{strategies:?} are not strategies")));
    }
    let earned = |posting: u32| {
        let open = (0..gold.len()).filter(|castle| posting >> castle & 1 == 0);
        open.fold(BigRational::zero(), |sum, castle| sum + &attack[castle] * &gold[castle])
    };
    let least = (0..1_u32 << gold.len()).filter(|posting| posting.count_ones() == guarded).map(earned).min().unwrap();
    let most = gold.iter().zip(guard).map(|(gold, chance)| gold * (&one - chance)).max().unwrap();
    Some(if least == value && most == value { Ok(()) } else { Err(format!("{least} to {most}, not {value}")) })
}
