//! Constant-sum trees, from a few thousand nodes to liar's dice with six sides, and the textbooks' other trees.

#[path = "../../tests/suite/sequence_form/efg.rs"]
mod efg;
#[path = "../../tests/suite/sequence_form/parlour.rs"]
mod parlour;
#[path = "../../tests/suite/tree/textbook.rs"]
mod textbook;

use criterion::Criterion;
use equiproof::{Question, ReadOptions, read_game};

use crate::{compare, exact_stages};

pub fn bench(criterion: &mut Criterion) {
    compare(criterion, "tree/goofspiel-4", parlour::goofspiel(4));
    compare(criterion, "tree/leduc", parlour::leduc(3, 2));
    // As large, but with no two cards alike.
    compare(criterion, "tree/leduc-one-suit", parlour::leduc(6, 1));
    compare(criterion, "tree/leduc-6-ranks", parlour::leduc(6, 2));
    compare(criterion, "tree/dice-4", parlour::dice(4));
    compare(criterion, "tree/dice-6", parlour::dice(6));

    let game = |text: String| read_game(&text, &ReadOptions::default()).unwrap();
    compare(criterion, "tree/dilemma-7", game(textbook::dilemma(7)));
    compare(criterion, "tree/attrition-1000", game(textbook::attrition(1000)));
    compare(criterion, "tree/stopping-3000", game(textbook::stopping(3000)));
    compare(criterion, "tree/bargaining-30-3", game(textbook::bargaining(30, 3)));
    compare(criterion, "tree/code-30", game(textbook::code(30)));
    exact_stages(criterion, "tree/sequential-7-10", &game(textbook::signalling(7, 10)), &Question::Sequential);
}
