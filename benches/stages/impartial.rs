//! Sums of impartial games. Their `f64` stage is the search with no proof.

use criterion::Criterion;
use equiproof::Octal;

use crate::compare;
use crate::states::unfolded;

pub fn bench(criterion: &mut Criterion) {
    compare(criterion, "impartial/unequal-split-1000", unfolded("unequal_split", "heaps=(700, 1000)"));
    compare(criterion, "impartial/kayles", Octal::new("0.77", [1_000_000_000_000_u64]).unwrap());
    // No period is known of this game.
    compare(criterion, "impartial/treblecross-5000", Octal::new("0.007", [5_000]).unwrap());
}
