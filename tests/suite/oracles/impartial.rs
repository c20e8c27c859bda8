//! Impartial games by brute force: who wins each whole sum, with no Grundy number and no exclusive or.

use std::collections::HashMap;

use equiproof::rules::{Dialect, RulesFile, Unfolding};
use equiproof::{Game, Octal, Verified, solve};
use serde_json::Value;

/// Each move's label, and the positions that it leaves.
pub type Moves = Vec<(String, Vec<usize>)>;

/// The sums that may be searched for one question.
const MOST_SUMS: usize = 300_000;

pub struct Play<'a> {
    moves: &'a dyn Fn(usize) -> Moves,
    wins: HashMap<(Vec<usize>, u64), bool>,
}

impl<'a> Play<'a> {
    pub fn new(moves: &'a dyn Fn(usize) -> Moves) -> Self {
        Self { moves, wins: HashMap::new() }
    }

    fn after(sum: &[usize], at: usize, parts: &[usize]) -> Vec<usize> {
        [&sum[..at], &sum[at + 1..], parts].concat()
    }

    /// Whether the first player wins the sum beside a heap of Nim. `None` if that takes too long to find.
    fn wins(&mut self, mut sum: Vec<usize>, nim: u64) -> Option<bool> {
        sum.sort_unstable();
        if let Some(&known) = self.wins.get(&(sum.clone(), nim)) {
            return Some(known);
        }
        if self.wins.len() > MOST_SUMS {
            return None;
        }
        let mut next: Vec<_> = (0..nim).map(|less| (sum.clone(), less)).collect();
        for (at, &position) in sum.iter().enumerate() {
            next.extend((self.moves)(position).iter().map(|(_, parts)| (Self::after(&sum, at, parts), nim)));
        }
        let mut wins = false;
        for (sum, nim) in next {
            wins = wins || !self.wins(sum, nim)?;
        }
        self.wins.insert((sum, nim), wins);
        Some(wins)
    }

    /// Tests the value, the winning moves, and the Grundy number as the heap of Nim beside which the start is lost.
    pub fn confirm(&mut self, start: &[usize], verified: &Verified) -> Option<Result<(), String>> {
        let (answer, mut winning) = (verified.answer(), Vec::new());
        for (at, &position) in start.iter().enumerate() {
            for (label, parts) in (self.moves)(position) {
                winning.extend((!self.wins(Self::after(start, at, &parts), 0)?).then_some((at, label)));
            }
        }
        let given = answer.winning_moves.clone().unwrap();
        let has_each_heap = winning.iter().all(|(at, _)| given.iter().any(|(other, _)| at == other));
        let are_right = match answer.complete {
            Some(false) => has_each_heap && given.iter().all(|each| winning.contains(each)),
            _ => given == winning,
        };
        let is_right = are_right
            && answer.value.as_ref().unwrap().to_string() == if winning.is_empty() { "0" } else { "1" }
            && !self.wins(start.into(), answer.grundy.unwrap())?;
        Some(if is_right { Ok(()) } else { Err(format!("the winning moves are {winning:?}: {answer:?}")) })
    }
}

/// The moves of a heap, by trying every way to share out its tokens.
pub fn octal_moves(code: &str, heap: usize) -> Moves {
    let digits = format!("0{code}").replace('.', "");
    let digits = &digits.as_bytes()[usize::from(!code.starts_with('.'))..];
    let mut moves = Vec::new();
    for (taken, digit) in digits.iter().enumerate().take(heap + 1) {
        for smaller in 0..=(heap - taken) / 2 {
            let larger = heap - taken - smaller;
            let parts: Vec<usize> = [smaller, larger].into_iter().filter(|&part| part > 0).collect();
            if (digit - b'0') >> parts.len() & 1 == 1 {
                moves.push((format!("({taken}, {smaller}, {larger})"), parts));
            }
        }
    }
    moves
}

/// The Grundy numbers of so many heaps, by their definition.
pub fn octal_numbers(code: &str, count: usize) -> Vec<u64> {
    let mut numbers: Vec<u64> = Vec::new();
    for heap in 0..count {
        let of_move = |(_, parts): &(String, Vec<usize>)| parts.iter().fold(0, |sum, &part| sum ^ numbers[part]);
        let next: Vec<u64> = octal_moves(code, heap).iter().map(of_move).collect();
        numbers.push((0..).find(|number| !next.contains(number)).unwrap());
    }
    numbers
}

/// Positions 0, 1, 2 and so on, each with a few moves to smaller ones, and a start.
pub fn random_game(random: &mut fastrand::Rng) -> (Vec<Vec<Vec<usize>>>, Vec<usize>) {
    let count = random.usize(1..8);
    let list = |random: &mut fastrand::Rng, below: usize, most: usize| -> Vec<usize> {
        (0..random.usize(0..=most)).filter_map(|_| random.choice(0..below)).collect()
    };
    let moves = (0..count).map(|at| (0..random.usize(0..4)).map(|_| list(random, at, 2)).collect()).collect();
    (moves, list(random, count, 3))
}

pub fn as_rules(moves: &[Vec<Vec<usize>>], start: &[usize]) -> Game {
    let text =
        format!("def game(): return impartial({start:?}, lambda at: {moves:?}[at], also=range({}))", moves.len());
    RulesFile::new(&text, Dialect::Python).unwrap().unfold(&[], &Unfolding::default()).unwrap()
}

pub fn seeds() -> Vec<String> {
    let mut random = fastrand::Rng::with_seed(1);
    let listed = (0..20).map(|_| random_game(&mut random)).map(|(moves, start)| as_rules(&moves, &start));
    let octal = [("0.3", 100), ("0.33", 9), ("0.5", 10), ("4.0", 100), ("0.31", 100), ("0.77", 8), ("0.137", 9)];
    let octal = octal.into_iter().flat_map(|(code, limit)| {
        let larger = if limit == 9 && code == "0.33" { 11 } else { 6 };
        [vec![7], vec![2, larger], vec![1, 3, 4]].map(|heaps| Octal::new(code, heaps).unwrap().with_state_limit(limit))
    });
    listed.chain(octal.map(Game::from)).map(|game| solve(game).unwrap().proof().to_json().unwrap()).collect()
}

pub fn confirm(verified: &Verified) -> Option<Result<(), String>> {
    let proof: Value = serde_json::from_str(&verified.proof().to_json().unwrap()).unwrap();
    let game = &proof["game"];
    if let Some(code) = game["code"].as_str() {
        return confirm_octal(code, &game["heaps"], verified);
    }
    let list = |value: &Value| serde_json::from_value::<Vec<usize>>(value.clone()).unwrap();
    let [move_ends, labels, part_ends, parts] =
        ["move_ends", "moves", "part_ends", "parts"].map(|field| list(&game["positions"][field]));
    let span = |ends: &[usize], at: usize| if at == 0 { 0 } else { ends[at - 1] }..ends[at];
    let label = |each: usize| game["positions"]["labels"][labels[each]].as_str().unwrap().to_owned();
    let moves = |at| span(&move_ends, at).map(|each| (label(each), parts[span(&part_ends, each)].into())).collect();
    Play::new(&moves).confirm(&list(&game["start"]), verified)
}

fn confirm_octal(code: &str, heaps: &Value, verified: &Verified) -> Option<Result<(), String>> {
    let answer = verified.answer();
    if let Some((period, from)) = answer.period.zip(answer.preperiod) {
        let numbers = octal_numbers(code, 4 * (period + from) + 20);
        let repeats =
            |length: usize, from: usize| numbers[from..].iter().zip(&numbers[from + length..]).all(|(a, b)| a == b);
        if !repeats(period, from) || from > 0 && repeats(period, from - 1) || (1..period).any(|it| repeats(it, from)) {
            return Some(Err(format!("{period} from {from} is not the period of {numbers:?}")));
        }
    }
    let heaps: Vec<usize> = heaps.as_array()?.iter().map(|it| it.as_str()?.parse().ok()).collect::<Option<_>>()?;
    if heaps.iter().any(|&heap| heap > 24) {
        return None;
    }
    Play::new(&|heap| octal_moves(code, heap)).confirm(&heaps, verified)
}
