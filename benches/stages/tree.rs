//! Not built yet.

pub fn bench(_: &mut criterion::Criterion) {}
