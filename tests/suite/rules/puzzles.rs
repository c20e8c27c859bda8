//! The pirates and Greater Than, written as rules, against the solvers that are built in.

use equiproof::{GreaterThan, Pirates, solve};

use super::{answer, example};
use crate::common::number;

#[test]
fn pirates() {
    for (count, coins) in [(1, 3), (2, 4), (3, 0), (3, 5), (4, 1), (4, 4), (5, 2), (5, 5), (6, 0), (6, 3), (7, 1)] {
        let shares = solve(Pirates::new(count, coins).unwrap()).unwrap().answer().shares.unwrap();
        let expected: Vec<_> = shares.into_iter().map(|share| share.unwrap_or(number("-1"))).collect();
        let settings = format!("count={count} coins={coins}");
        assert_eq!(answer("pirates", &settings).payoffs.unwrap(), expected, "{settings}");
    }
}

#[test]
fn greater_than() {
    for (n, players) in [(1, 2), (2, 2), (7, 2), (12, 2), (3, 3), (10, 3), (12, 3), (3, 4), (9, 4)] {
        let expected = solve(GreaterThan::new(n, players).unwrap()).unwrap().answer();
        let verified = solve(example("greater_than", &format!("n={n} players={players}"))).unwrap();
        assert_eq!(verified.answer().payoffs, expected.payoffs, "{n} {players}");
        let best_calls = expected.best_calls.unwrap();
        for decision in verified.policy().unwrap() {
            let last: usize = decision.state.split(['=', ',']).nth(3).unwrap().parse().unwrap();
            assert_eq!(decision.played(), best_calls[last].to_string(), "{n} {players} {}", decision.state);
        }
    }
}
