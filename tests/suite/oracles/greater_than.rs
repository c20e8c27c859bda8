//! Greater Than by brute force: the whole tree of calls, with every round scored by the rules.

use equiproof::{BigInt, BigRational, CallTies, Game, Goal, GreaterThan, Kind, OneLap, Verified, solve};
use num_traits::{One, Pow, Signed, ToPrimitive};
use serde_json::Value;

use crate::common::numbers::{number, number_in};

pub fn seeds() -> Vec<String> {
    let mut games: Vec<Game> = Vec::new();
    for (n, players) in [(1, 2), (2, 4), (5, 2), (7, 3), (9, 4)] {
        for goal in [Goal::Points, Goal::Survive] {
            for (ties, fraction) in [(CallTies::Low, "2/5"), (CallTies::High, "1/2")] {
                let game = GreaterThan::new(n, players).unwrap().with_goal(goal).with_ties(ties);
                games.extend([game.clone().with_fraction(number(fraction)).unwrap().into(), game.into()]);
            }
        }
    }
    for (calls, secret) in [(&[8, 12, 15, 17, 19][..], 18), (&[4, 7], 7), (&[20], 1)] {
        games.push(GreaterThan::new(20, 3).unwrap().with_round(calls.iter().copied(), secret).unwrap().into());
    }
    for (players, digits) in [(2, 0), (2, 3), (3, 1), (3, 12), (10, 2)] {
        games.push(OneLap::new(players).unwrap().with_digits(digits).unwrap().into());
    }
    games.into_iter().map(|game| solve(game).unwrap().proof().to_json().unwrap()).collect()
}

pub fn confirm(verified: &Verified) -> Option<Result<(), String>> {
    let proof: Value = serde_json::from_str(&verified.proof().to_json().unwrap()).unwrap();
    let (game, answer) = (&proof["game"], verified.answer());
    let players = game["players"].as_u64().filter(|&players| players <= 60)? as usize;
    let is_true = if let Some(digits) = game["digits"].as_u64() {
        answer.interval.as_ref().is_some_and(|ends| holds_the_peak(ends, players, digits))
    } else if let Some(round) = game["question"].get("round") {
        let calls: Vec<i64> = serde_json::from_value(round["calls"].clone()).unwrap();
        answer.scores == Some(scores(players, &calls, round["secret"].as_i64().unwrap()))
    } else {
        let n = game["n"].as_i64().filter(|&n| n <= 13)?;
        let fraction = game["question"].get("fraction").map(number_in);
        let tree = Tree { n, players, survive: game["goal"] == "survive", high: game["ties"] == "high", fraction };
        let average = |total: i64| BigRational::new(total.into(), n.into());
        let best_from =
            |last: i64| if last == 0 { tree.play(&mut vec![], Some(0)) } else { tree.play(&mut vec![last], Some(1)) };
        let ((first_call, totals), (reply, reply_totals)) = (tree.play(&mut vec![], None), best_from(0));
        let deviation = tree.fraction.as_ref().map(|_| (reply, average(reply_totals[0])));
        answer.value == Some(average(totals[0]))
            && answer.payoffs == Some(totals.into_iter().map(average).collect())
            && answer.first_call == Some(first_call)
            && answer.best_calls == Some((0..n).map(|last| best_from(last).0).collect())
            && answer.deviation.clone().map(|it| (it.call, it.value)) == deviation
    };
    Some(if is_true && answer.kind == Kind::GreaterThan { Ok(()) } else { Err(format!("{answer:?} is false")) })
}

fn scores(players: usize, calls: &[i64], secret: i64) -> Vec<i64> {
    let (mut scores, mut before) = (vec![0; players], 0);
    for (turn, &call) in calls.iter().enumerate() {
        scores[turn % players] = if call >= secret { secret - call } else { call - before };
        before = call;
    }
    scores
}

struct Tree {
    n: i64,
    players: usize,
    survive: bool,
    high: bool,
    /// If there is one, all but the free seat keep to it.
    fraction: Option<BigRational>,
}

impl Tree {
    /// The next call, and each seat's payoffs summed over the secrets above the calls so far.
    fn play(&self, calls: &mut Vec<i64>, free_seat: Option<usize>) -> (u64, Vec<i64>) {
        let (last, mover) = (calls.last().copied().unwrap_or(0), calls.len() % self.players);
        let choices = match &self.fraction {
            Some(fraction) if free_seat != Some(mover) && last < self.n => {
                let step = (fraction * BigInt::from(self.n - last) + number("1/2")).floor().to_i64().unwrap().max(1);
                last + step..=last + step
            }
            _ => last + 1..=self.n,
        };
        let outcomes = choices.map(|call| {
            calls.push(call);
            let (_, mut totals) = self.play(calls, free_seat);
            for secret in last + 1..=call {
                for (seat, score) in scores(self.players, calls, secret).into_iter().enumerate() {
                    totals[seat] += if self.survive { (seat != mover).into() } else { score };
                }
            }
            calls.pop();
            (call, totals)
        });
        let best = outcomes.max_by_key(|(call, totals)| (totals[mover], if self.high { *call } else { -call }));
        best.map_or_else(|| (0, vec![0; self.players]), |(call, totals)| (call as u64, totals))
    }
}

/// The estimate's exact slope changes sign in the interval, and no point of a grid outside is as good as the nearer end.
fn holds_the_peak([low, high]: &[BigRational; 2], players: usize, digits: u64) -> bool {
    let one = &BigRational::one();
    let all_safe = |p: &BigRational, others: usize| Pow::pow(one - p, others);
    let bracket = |p: &BigRational| (one - p) * (one - all_safe(p, players - 1)) - p / BigInt::from(2);
    let slope = |p: &BigRational| bracket(p) + p * (all_safe(p, players - 1) * BigInt::from(players) - number("3/2"));
    let is_worse = |p: &BigRational, end: &BigRational| p * bracket(p) < end * bracket(end);
    let mut grid = (0..=16).map(|index| BigRational::new(index.into(), 16.into()));
    low.is_positive()
        && low <= high
        && (high - low) * Pow::pow(BigInt::from(10), digits) <= *one
        && !slope(low).is_negative()
        && !slope(high).is_positive()
        && grid.all(|p| (p >= *low || is_worse(&p, low)) && (p <= *high || is_worse(&p, high)))
}
