//! Greater Than, from a table game to a million numbers.

use criterion::Criterion;
use equiproof::{BigRational, Goal, GreaterThan, OneLap};

use crate::compare;

pub fn bench(criterion: &mut Criterion) {
    let game = |n, players| GreaterThan::new(n, players).unwrap();
    for n in [20, 1_000, 1_000_000] {
        compare(criterion, &format!("greater-than/{n}"), game(n, 3));
    }
    compare(criterion, "greater-than/1000000-100-players", game(1_000_000, 100));
    compare(criterion, "greater-than/1000000-survive", game(1_000_000, 3).with_goal(Goal::Survive));
    let folk = BigRational::new(40_693.into(), 100_000.into());
    compare(criterion, "greater-than/1000000-fraction", game(1_000_000, 3).with_fraction(folk).unwrap());
    compare(criterion, "greater-than/one-lap", OneLap::new(3).unwrap());
}
