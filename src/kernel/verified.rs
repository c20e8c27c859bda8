//! The gate: only [`check`] and [`work_out`] make a [`Verified`].

use std::sync::Arc;

use super::argument::{self, Argument, each_argument};
use super::budget::Budget;
pub use super::check::parametric::{check_here, check_optimum};
use super::check::states::bounded::{self, Watcher};
use super::check::tree::check_strategic_form;
use super::error::{Fault, Result};
use super::game::states::States;
use super::game::{Game, Rules};
use super::proof::states::bounded::{Claim, Evidence};
use super::proof::{AnyDocument, Document, Proof};

/// A proof that the checker has accepted, with the answer that it proves.
#[derive(Debug)]
pub struct Verified {
    proof: Proof,
    checked: AnyChecked,
}

/// An accepted proof by the argument `A`, and the facts that its check established.
#[derive(Debug)]
pub struct Checked<A: Argument> {
    document: Arc<Document<A>>,
    facts: A::Facts,
}

impl<A: Argument> Checked<A> {
    fn new(document: &Arc<Document<A>>, budget: &mut Budget) -> Result<Self> {
        document.game.validate()?;
        if let Some(tree) = &document.strategic_form_of {
            check_strategic_form(tree, &document.game.clone().into())?;
        }
        let facts = A::check(&document.game, &document.claim, &document.evidence, budget)?;
        Ok(Self { document: Arc::clone(document), facts })
    }

    pub fn game(&self) -> &A::Game {
        &self.document.game
    }

    pub fn claim(&self) -> &A::Claim {
        &self.document.claim
    }

    pub fn evidence(&self) -> &A::Evidence {
        &self.document.evidence
    }

    pub fn facts(&self) -> &A::Facts {
        &self.facts
    }
}

#[derive(Debug, thiserror::Error)]
#[error("the proof is about another game: {0}")]
struct OtherGame(String);

impl Fault for OtherGame {
    fn code(&self) -> &'static str {
        "other-game"
    }
}

impl Verified {
    /// The proof, to store or to hand to someone else.
    pub fn proof(&self) -> &Proof {
        &self.proof
    }

    /// Rejects a proof of another game, and names a difference.
    pub(crate) fn is_about(&self, game: &Game) -> Result<()> {
        game.validate()?;
        self.game().difference(game).map_or(Ok(()), |difference| Err(OtherGame(difference.to_string()).into()))
    }

    pub(crate) fn checked(&self) -> &AnyChecked {
        &self.checked
    }
}

/// The proof by `states-bounded` that [`check`] accepts with this evidence. Its check finds the value, so this saves
/// running the recurrence twice.
pub fn work_out(game: States, evidence: Evidence, watcher: Watcher<'_>) -> Result<Verified> {
    game.validate()?;
    let facts = bounded::work_out(&game, &evidence, &mut Budget::default().with_room(), watcher)?;
    let document = Arc::new(Document::new(game, Claim { value: facts.value.clone() }, evidence));
    let proof = Proof(AnyDocument::StatesBounded(Arc::clone(&document)));
    Ok(Verified { proof, checked: AnyChecked::StatesBounded(Box::new(Checked { document, facts })) })
}

macro_rules! checks {
    ($($variant:ident $details:tt,)*) => {
        #[derive(Debug)]
        pub enum AnyChecked {
            $($variant(Box<Checked<argument::$variant>>),)*
        }

        /// Verifies a proof, without any solver.
        ///
        /// # Errors
        /// [`Error::Rejected`](crate::Error::Rejected) if a step fails. Another error if the proof's
        /// game is not a valid one, or is past a limit.
        pub fn check(proof: &Proof) -> Result<Verified> {
            check_within(proof, &mut Budget::default().with_room())
        }

        pub(super) fn check_within(proof: &Proof, budget: &mut Budget) -> Result<Verified> {
            let checked = match &proof.0 {
                $(AnyDocument::$variant(document) => AnyChecked::$variant(Box::new(Checked::new(document, budget)?)),)*
            };
            Ok(Verified { proof: proof.clone(), checked })
        }

        impl Verified {
            /// A copy of the game that the proof is about. For a tree's strategic form, that is the tree.
            pub fn game(&self) -> Game {
                if let Some(tree) = self.proof.strategic_form_of() {
                    return tree.clone().into();
                }
                match &self.checked {
                    $(AnyChecked::$variant(checked) => checked.game().clone().into(),)*
                }
            }
        }
    };
}
each_argument!(checks);
