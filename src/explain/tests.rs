use super::*;
use crate::kernel::argument::IteratedDominance;
use crate::kernel::game::table::Table;
use crate::kernel::proof::Document;
use crate::kernel::verified::check;
use crate::solve::concepts::dominance::iterate;
use crate::{Error, ReadOptions, read_game, solve};

#[test]
fn a_rejected_proof_of_dominance_is_an_error() {
    let by_itself = |table: &Table| {
        let (mut claim, evidence) = iterate(table, false, &Search::default().start())?;
        let removal = &mut claim.rounds[0][0];
        removal.by[0].0 = removal.strategy;
        check(&Document::<IteratedDominance>::new(table.clone(), claim, evidence).into())
    };
    let verified = solve(read_game("3,4\n1,2", &ReadOptions::default()).unwrap()).unwrap();
    let error =
        derivation(&verified, Style::default(), false, Provers { dominance: by_itself, ..PROVERS }).err().unwrap();
    assert!(matches!(error, Error::Rejected(_)) && error.to_string().contains("strategy 2 of player 1"), "{error}");
}
