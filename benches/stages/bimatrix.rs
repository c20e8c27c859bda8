//! Two-player tables: one equilibrium, and all.

#[path = "../../tests/suite/bimatrix/games.rs"]
pub mod games;

use criterion::Criterion;
use equiproof::Question;

use crate::{compare, exact_stages};

pub fn bench(criterion: &mut Criterion) {
    for size in [20, 60] {
        compare(criterion, &format!("bimatrix/rivals-{size}"), games::rivals(size));
    }
    compare(criterion, "bimatrix/win-rates-100", games::win_rates(100));
    let one = Question::Equilibrium;
    exact_stages(criterion, "bimatrix/all-pay-100", &games::all_pay(100).into(), &one);
    exact_stages(criterion, "bimatrix/savani-16", &games::savani(16).into(), &one);
    let all = Question::AllEquilibria;
    for size in [8, 16, 24] {
        exact_stages(criterion, &format!("all/bimatrix-{size}"), &games::bimatrix(size).into(), &all);
    }
    exact_stages(criterion, "all/traveller-99", &games::traveller(99).into(), &all);
    exact_stages(criterion, "all/degenerate-10", &games::degenerate(10).into(), &all);
}
