//! Hagar's raid, from the contest's size to a million castles.

use std::ops::RangeInclusive;

use criterion::Criterion;
use equiproof::{BigRational, Hagar};

use crate::compare;

fn castles(gold: impl Iterator<Item = u64>) -> Hagar {
    Hagar::new(gold.map(|gold| BigRational::from_integer(gold.into()))).unwrap()
}

fn random(count: usize, range: RangeInclusive<u64>) -> Hagar {
    let mut random = fastrand::Rng::with_seed(817);
    castles((0..count).map(|_| random.u64(range.clone())))
}

pub fn bench(criterion: &mut Criterion) {
    for count in [30, 1_000, 1_000_000] {
        compare(criterion, &format!("hagar/{count}"), random(count, 0..=40));
    }
    // All are raided, so the value's denominator has thousands of digits.
    compare(criterion, "hagar/1000-near-1e9", castles(1_000_000_000..1_000_001_000));
}
