//! Lists of equilibria of a tree: all Nash equilibria, or all that are subgame perfect.
//!
//! The first list needs the whole tree's table of plans. For the second only stages become tables, so the tree may have
//! any number of plans.

mod combine;
mod extremes;
mod fill;

use super::common::perfect_recall;
use crate::kernel::argument::{SubgamePerfectEquilibria, TreeEquilibria};
use crate::kernel::error::{Error, Result};
use crate::kernel::game::tree::{Stage, Subgames, Tree};
use crate::kernel::message::say;
use crate::kernel::proof::tree::list::Claim;
use crate::kernel::proof::tree::perfect_list::Evidence;
use crate::kernel::proof::{Document, Proof, table};
use crate::request::hints::{ALL, CONCEPT, STRATEGIC_FORM};
use crate::request::lists::longest_for;
use crate::request::search::Watch;
use combine::{Keep, Play, combine};
use extremes::{StageLists, extremes};

/// The extreme equilibria of the strategic form, as behaviour strategies.
pub fn prove_nash(tree: Tree, watch: &Watch) -> Result<Proof> {
    let sequences = perfect_recall(&tree)?;
    let (whole, subgames) = (Stage::whole(&tree, &sequences)?, Subgames::of(&tree, &sequences));
    let has_subgames = subgames.roots().nth(1).is_some();
    let (parts, evidence) = extremes(&whole, watch).map_err(|cause| match cause {
        Error::Limit(cause) if has_subgames => Error::Limit(cause.and(say![
            " (",
            ALL,
            " with ",
            CONCEPT.of("subgame-perfect"),
            " takes one subgame at a time)"
        ])),
        Error::Unsupported(cause) => {
            let by_subgame = match has_subgames {
                true => say![", or ", CONCEPT.of("subgame-perfect"), " if at most two move in each subgame"],
                false => "".into(),
            };
            Error::Unsupported(say![
                cause,
                " (add ",
                STRATEGIC_FORM,
                " for those of its table of plans",
                by_subgame,
                ")"
            ])
        }
        other => other,
    })?;
    let mut lists = StageLists::new(&subgames, watch);
    let equilibria = parts.iter().map(|part| fill::fill(&subgames, &whole, part, &mut lists)).collect::<Result<_>>()?;
    Ok(Document::<TreeEquilibria>::new(tree, in_order(equilibria), evidence).into())
}

/// From the leaves up: each subgame's extreme equilibria, for each way to choose those of the subgames inside it.
pub fn prove_subgame_perfect(tree: Tree, watch: &Watch) -> Result<Proof> {
    let sequences = perfect_recall(&tree)?;
    let subgames = Subgames::of(&tree, &sequences);
    let most = longest_for(&tree);
    let mut lists = StageLists::new(&subgames, watch);
    let (equilibria, is_whole) = combine(&subgames, Keep::All(most), watch, |root, stage, given| {
        Ok(lists.of(root, stage, given)?.into_iter().map(|part| Play { part, is_equilibrium: true }).collect())
    })
    .map_err(|cause| match cause {
        Error::Unsupported(cause) => Error::Unsupported(say![
            cause,
            ", in a subgame that cannot be cut further",
            say![" (one equilibrium is found without ", ALL, ")"].aside()
        ]),
        other => other,
    })?;
    let stages = lists.into_evidence().filter(|_| is_whole);
    Ok(Document::<SubgamePerfectEquilibria>::new(tree, in_order(equilibria), Evidence { stages }).into())
}

/// As in a table's list, higher probabilities of earlier actions come first.
fn in_order(mut equilibria: Vec<table::Claim>) -> Claim {
    equilibria.sort_by(|a, b| b.strategies.cmp(&a.strategies));
    Claim { equilibria }
}
