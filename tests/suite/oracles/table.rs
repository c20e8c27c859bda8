//! An equilibrium of a table by its definition, in plain fractions.

use equiproof::{BigRational, Kind, Verified};
use num_traits::{One, Signed};
use serde_json::json;

use crate::common::numbers::numbers_in;

pub fn seeds() -> Vec<String> {
    let seeds = [
        ([1, 1], "-5/2", "1 | 1", "-5/2 5/2"),
        ([1, 3], "4 2 2", "1 | 0 1/3 2/3", "2 -2"),
        ([2, 2], "0 0 0 0", "1/2 1/2 | 1 0", "0 0"),
        ([2, 3], "3 -1 5  -2 1 4", "3/7 4/7 | 2/7 5/7 0", "1/7 -1/7"),
        ([2, 3], "3 -1 5  -2 1 4 | 7 11 5  12 9 6", "3/7 4/7 | 2/7 5/7 0", "1/7 69/7"),
        ([3, 3], "0 -1 1  1 0 -1  -1 1 0", "1/3 1/3 1/3 | 1/3 1/3 1/3", "0 0"),
        ([2, 2], "1/2 0 0 1/3", "2/5 3/5 | 2/5 3/5", "1/5 -1/5"),
        ([2, 2], "3 0 5 1 | 3 5 0 1", "0 1 | 0 1", "1 1"),
        ([3, 2], "3 3  2 5  0 6 | 3 2  2 6  3 1", "4/5 1/5 0 | 2/3 1/3", "3 14/5"),
        ([3, 2], "3 3  2 5  0 6 | 3 3  2 6  3 1", "1 0 0 | 2/3 1/3", "3 3"),
        (
            [2, 2],
            "99999999999999999999 0 0 1 | 1 0 0 1",
            "1/2 1/2 | 1/100000000000000000000 99999999999999999999/100000000000000000000",
            "99999999999999999999/100000000000000000000 1/2",
        ),
    ];
    let words = |text| str::split_whitespace(text).collect::<Vec<_>>();
    let lists = |text| str::split(text, '|').map(words).collect::<Vec<_>>();
    let proof = |(shape, payoffs, strategies, earned)| {
        json!({
            "format": "equiproof", "version": 1, "argument": "table",
            "game": {"shape": shape, "payoffs": lists(payoffs)},
            "claim": {"strategies": lists(strategies), "payoffs": words(earned)},
            "evidence": {},
        })
    };
    seeds.map(|seed| proof(seed).to_string()).into()
}

pub fn confirm(verified: &Verified) -> Option<Result<(), String>> {
    let proof: serde_json::Value = serde_json::from_str(&verified.proof().to_json().unwrap()).unwrap();
    let [height, width]: [usize; 2] = serde_json::from_value(proof["game"]["shape"].clone()).unwrap();
    if height * width > 2_500 {
        return None;
    }
    let first = numbers_in(&proof["game"]["payoffs"][0]);
    let second = proof["game"]["payoffs"].get(1).map_or_else(|| first.iter().map(|it| -it).collect(), numbers_in);
    let answer = verified.answer();
    let (strategies, payoffs) = (answer.strategies.unwrap(), answer.payoffs.unwrap());

    let are_chances = |list: &[BigRational], count: usize| {
        list.len() == count && !list.iter().any(Signed::is_negative) && list.iter().sum::<BigRational>().is_one()
    };
    if strategies.len() != 2 || !are_chances(&strategies[0], height) || !are_chances(&strategies[1], width) {
        return Some(Err(format!("{strategies:?} are not strategies")));
    }
    let of_row = |row: usize| (0..width).map(|column| &first[row * width + column] * &strategies[1][column]).sum();
    let of_column = |column: usize| (0..height).map(|row| &second[row * width + column] * &strategies[0][row]).sum();
    let earnings: [Vec<BigRational>; 2] = [(0..height).map(of_row).collect(), (0..width).map(of_column).collect()];
    for (player, earnings) in earnings.iter().enumerate() {
        let mean: BigRational = earnings.iter().zip(&strategies[player]).map(|(earned, chance)| earned * chance).sum();
        if payoffs.get(player) != Some(&mean) || earnings.iter().any(|earned| (earned - &mean).is_positive()) {
            return Some(Err(format!("player {} earns {earnings:?}, against the claim {payoffs:?}", player + 1)));
        }
    }
    let constant_sum = first.iter().zip(&second).all(|(a, b)| a + b == &first[0] + &second[0]);
    let expected = if constant_sum { (Kind::Matrix, Some(payoffs[0].clone())) } else { (Kind::Bimatrix, None) };
    let found = (answer.kind, answer.value);
    Some(if found == expected && payoffs.len() == 2 { Ok(()) } else { Err(format!("{found:?}, not {expected:?}")) })
}
