//! All extreme equilibria by brute force: every vertex of one player against every vertex of the other.

use std::collections::BTreeSet;

use equiproof::{BigRational, Kind, Search, Table, Verified, solve_with};
use num_traits::{One, Signed, Zero};

use crate::common::numbers::{number, numbers_in};

type Numbers = Vec<BigRational>;

pub fn seeds() -> Vec<String> {
    let games = [
        ("5", "-1/2"),
        ("0 0 0", "1 1 0"),
        ("3 0 | 5 1", "3 5 | 0 1"),
        ("2 0 | 0 1", "1 0 | 0 2"),
        ("0 0 | 0 0", "0 0 | 0 0"),
        ("1/2 0 | 0 1/3", "-1/2 0 | 0 -1/3"),
        ("1 2 | 2 1", "0 2 | 1 1"),
        ("3 3 | 2 5 | 0 6", "3 2 | 2 6 | 3 1"),
        ("3 3 | 2 5 | 0 6", "3 3 | 2 6 | 3 1"),
        ("1 0 0 | 0 1 0 | 0 0 1", "0 1 0 | 0 0 1 | 1 0 0"),
        ("1 0 1 | 1 1 0 | 0 1 1", "1 1 0 | 0 1 0 | 1 1 1"),
        ("99999999999999999999 0 | 0 1", "1 0 | 0 1"),
    ];
    let rows = |text: &str| text.split('|').map(|row| row.split_whitespace().map(number).collect()).collect();
    let searches = [Search::default().all(true), Search::default().all(true).size_limit(1)];
    let proof = |(first, second), search| {
        let verified = solve_with(Table::bimatrix(rows(first), rows(second)).unwrap(), search).unwrap();
        verified.proof().to_json().unwrap()
    };
    games.into_iter().flat_map(|game| searches.iter().map(move |search| proof(game, search))).collect()
}

pub fn confirm(verified: &Verified) -> Option<Result<(), String>> {
    let proof: serde_json::Value = serde_json::from_str(&verified.proof().to_json().unwrap()).unwrap();
    let [rows, columns]: [usize; 2] = serde_json::from_value(proof["game"]["shape"].clone()).unwrap();
    if rows + columns > 12 {
        return None;
    }
    let first = numbers_in(&proof["game"]["payoffs"][0]);
    let second = proof["game"]["payoffs"].get(1).map_or_else(|| first.iter().map(|it| -it).collect(), numbers_in);
    let by_row: Vec<Numbers> = first.chunks(columns).map(<[_]>::to_vec).collect();
    let by_column: Vec<Numbers> =
        (0..columns).map(|it| second[it..].iter().step_by(columns).cloned().collect()).collect();

    let truth = extreme_equilibria(&by_row, &by_column);

    let answer = verified.answer();
    let list = answer.equilibria.unwrap();
    let listed: BTreeSet<_> = list.iter().map(|it| (it.strategies.clone(), it.payoffs.clone())).collect();
    let constant_sum = first.iter().zip(&second).all(|(a, b)| a + b == &first[0] + &second[0]);
    let value = constant_sum.then(|| truth.first().unwrap().1[0].clone());
    let is_true = listed.len() == list.len()
        && listed.is_subset(&truth)
        && (answer.complete == Some(false) || listed == truth)
        && answer.unique.is_none_or(|unique| unique == (truth.len() == 1))
        && answer.kind == if constant_sum { Kind::Matrix } else { Kind::Bimatrix }
        && answer.value == value;
    Some(if is_true { Ok(()) } else { Err(format!("listed {listed:?}, but the extreme equilibria are {truth:?}")) })
}

/// The strategies and the payoffs of each. A list holds what one of a player's strategies earns against the other's.
pub fn extreme_equilibria(by_row: &[Numbers], by_column: &[Numbers]) -> BTreeSet<(Vec<Numbers>, Numbers)> {
    let (mut truth, ys) = (BTreeSet::new(), vertices(by_row));
    for (x, column_earnings) in vertices(by_column) {
        for (y, row_earnings) in &ys {
            let payoffs = vec![dot(&x, row_earnings), dot(y, &column_earnings)];
            if row_earnings.iter().all(|it| *it <= payoffs[0]) && column_earnings.iter().all(|it| *it <= payoffs[1]) {
                truth.insert((vec![x.clone(), y.clone()], payoffs));
            }
        }
    }
    truth
}

fn dot(left: &[BigRational], right: &[BigRational]) -> BigRational {
    left.iter().zip(right).map(|(a, b)| a * b).sum()
}

/// Each mix that is fixed by its support and as many best replies, with what every reply earns against it.
fn vertices(replies: &[Numbers]) -> BTreeSet<(Numbers, Numbers)> {
    let subsets = |count: usize| {
        (1_u32..1 << count).map(move |bits| (0..count).filter(|index| bits >> index & 1 == 1).collect::<Vec<_>>())
    };
    let mut found = BTreeSet::new();
    for support in subsets(replies[0].len()) {
        for best in subsets(replies.len()).filter(|best| best.len() == support.len()) {
            let same_as_first = |&reply: &usize| {
                let gaps = support.iter().map(|&own| &replies[reply][own] - &replies[best[0]][own]);
                gaps.chain([BigRational::zero()]).collect()
            };
            let equations = best[1..].iter().map(same_as_first).chain([vec![BigRational::one(); support.len() + 1]]);
            let Some(chances) = solution(equations.collect()) else { continue };
            let mut mix = vec![BigRational::zero(); replies[0].len()];
            support.iter().zip(chances).for_each(|(&own, chance)| mix[own] = chance);
            if !mix.iter().any(Signed::is_negative) {
                let earnings: Numbers = replies.iter().map(|reply| dot(reply, &mix)).collect();
                found.extend(earnings.iter().all(|it| *it <= earnings[best[0]]).then_some((mix, earnings)));
            }
        }
    }
    found
}

/// The one solution of a square system, in which each row ends with its right-hand side.
fn solution(mut rows: Vec<Numbers>) -> Option<Numbers> {
    for step in 0..rows.len() {
        let usable = (step..rows.len()).find(|&row| !rows[row][step].is_zero())?;
        rows.swap(step, usable);
        let unit: Numbers = rows[step].iter().map(|entry| entry / &rows[step][step]).collect();
        for row in &mut rows {
            *row = row.iter().zip(&unit).map(|(entry, above)| entry - &row[step] * above).collect();
        }
        rows[step] = unit;
    }
    rows.into_iter().map(|mut row| row.pop()).collect()
}
