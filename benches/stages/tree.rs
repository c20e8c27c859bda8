//! Constant-sum trees, from a few thousand nodes to liar's dice with six sides.

#[path = "../../tests/suite/sequence_form/efg.rs"]
mod efg;
#[path = "../../tests/suite/sequence_form/parlour.rs"]
mod parlour;

use criterion::Criterion;

use crate::compare;

pub fn bench(criterion: &mut Criterion) {
    compare(criterion, "tree/goofspiel-4", parlour::goofspiel(4));
    compare(criterion, "tree/leduc", parlour::leduc(3, 2));
    // As large, but with no two cards alike.
    compare(criterion, "tree/leduc-one-suit", parlour::leduc(6, 1));
    compare(criterion, "tree/leduc-6-ranks", parlour::leduc(6, 2));
    compare(criterion, "tree/dice-4", parlour::dice(4));
    compare(criterion, "tree/dice-6", parlour::dice(6));
}
