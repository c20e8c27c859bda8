//! Zero-sum tables. Where doubles find the supports, the search and the exact solve are also timed alone.

#[path = "../../tests/suite/matrix/families.rs"]
mod families;

use std::cell::LazyCell;

use criterion::Criterion;
use equiproof::stages::matrix::{claim_on, float_supports};
use families::{blotto, dense, hilbert, span, table, ties};

use crate::compare;

pub fn bench(criterion: &mut Criterion) {
    for size in [20, 200, 400, 1000] {
        let table = table(&dense(size));
        let mut group = compare(criterion, &format!("matrix/dense-{size}"), table.clone());
        group.bench_function("float-search", |timer| timer.iter(|| float_supports(&table).unwrap()));
        let supports = LazyCell::new(|| float_supports(&table).unwrap());
        group.bench_function("exact-solve", |timer| {
            let supports = &*supports;
            timer.iter(|| claim_on(&table, supports, &Default::default()).unwrap().unwrap());
        });
    }
    let hard = [
        ("hilbert-40", hilbert(40)),
        ("ties-40", ties(40, 0)),
        ("span-40", span(40, 0)),
        ("blotto-12-10-4", blotto(12, 10, 4)),
    ];
    for (name, payoffs) in hard {
        compare(criterion, &format!("matrix/{name}"), table(&payoffs));
    }
}
