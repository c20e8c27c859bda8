//! The pirates' split, from the textbook's crew to the largest that is allowed.

use criterion::Criterion;
use equiproof::{Majority, Pirates, Ties};

use crate::compare;

pub fn bench(criterion: &mut Criterion) {
    let pirates = |count, coins| Pirates::new(count, coins).unwrap();
    for (count, coins) in [(5, 100), (100, 1_000), (10_000, 100_000), (1_000_000, 10_000_000)] {
        compare(criterion, &format!("pirates/{count}"), pirates(count, coins));
    }
    compare(criterion, "pirates/10000-random", pirates(10_000, 100_000).with_ties(Ties::Random));
    // Most votes must be bought, so there are many different prices.
    compare(criterion, "pirates/10000-nine-tenths", pirates(10_000, 100_000).with_majority(Majority::AtLeast(9, 10)));
}
