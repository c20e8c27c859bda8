//! Two-player tables: one equilibrium, and all.

#[path = "../../tests/suite/bimatrix/games.rs"]
mod games;

use criterion::Criterion;
use equiproof::Question;

use crate::{compare, exact_stages};

pub fn bench(criterion: &mut Criterion) {
    for size in [20, 60] {
        compare(criterion, &format!("bimatrix/rivals-{size}"), games::rivals(size));
    }
    let all = Question::AllEquilibria;
    for size in [8, 16, 24] {
        exact_stages(criterion, &format!("all/bimatrix-{size}"), &games::bimatrix(size).into(), &all);
    }
    exact_stages(criterion, "all/degenerate-10", &games::degenerate(10).into(), &all);
}
