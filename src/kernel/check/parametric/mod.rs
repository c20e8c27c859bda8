//! A game with a parameter: the pieces cover the range, and each one's proof passes its ordinary check at every point
//! of it (docs/reference/proofs/parametric.md).

mod optimum;

pub use optimum::check_optimum;

use crate::kernel::budget::Budget;
use crate::kernel::error::{Result, require};
use crate::kernel::game::parametric::{Family, Parametric};
use crate::kernel::limits::at_most;
use crate::kernel::parameter::{Span, without_hashing};
use crate::kernel::proof::parametric::{Claim, Evidence, MAX_PIECES, Part, Piece, values};
use crate::kernel::proof::states::Extended;
use crate::kernel::proof::states::value::Worth;
use crate::kernel::verified::{Verified, check_within};

/// Words for the facts that are kept of each piece.
const ROOM_PER_PIECE: u64 = 10_000;

#[derive(Debug)]
pub struct Facts {
    /// For each piece, its proof as it was checked on a typical stretch. Its numbers may be formulas.
    pub pieces: Vec<Verified>,
    /// The value on each piece, if all the games have one.
    pub values: Option<Vec<(Span, Extended)>>,
}

#[derive(Debug, thiserror::Error)]
enum PieceFault {
    #[error("piece {piece} is {span}, and so does not begin what is left of the range, which is {rest}")]
    Gap { piece: usize, span: String, rest: String },
    #[error("piece {0} goes beyond the range")]
    Beyond(usize),
    #[error("no piece covers {0}")]
    Uncovered(String),
    #[error("the argument is about another kind of game")]
    Kind,
    #[error("piece {0} answers another question than the first, or gives only bounds")]
    Question(usize),
    #[error("an optimum is claimed, but the game has no value")]
    NoValue,
}

codes!(PieceFault {
    Gap: "parametric.gap",
    Beyond: "parametric.beyond",
    Uncovered: "parametric.uncovered",
    Kind: "parametric.kind",
    Question: "parametric.question",
    NoValue: "parametric.no-value"
});

pub fn check(game: &Parametric, claim: &Claim, _: &Evidence, budget: &mut Budget) -> Result<Facts> {
    at_most(claim.pieces.len(), MAX_PIECES, "pieces of the range")?;
    let signs = &mut Budget::for_formulas();
    *budget = Budget::for_formulas().with_room();
    check_cover(&game.range, &claim.pieces, signs)?;

    let mut pieces = Vec::new();
    for (number, Piece { span, proof }) in (1..).zip(&claim.pieces) {
        let is_asked = question(proof).is_some() && question(proof) == question(&claim.pieces[0].proof);
        require!(is_asked, PieceFault::Question(number));
        // What a run at a single point works out may hold there alone, so the facts are those of the first longer
        // stretch. That is one of the first two.
        let mut firsts = Vec::new();
        let run = || {
            // Each run allows for the whole game, which the proof spells out only once.
            budget.reset_room(ROOM_PER_PIECE * claim.pieces.len() as u64);
            check_here(&game.family, proof, budget).map(|it| firsts.extend((firsts.len() < 2).then_some(it)))
        };
        let stretches =
            span.walk(&game.parameter, signs, run).map_err(|error| error.at(format_args!("piece {number}")))?;
        firsts.truncate(1 + usize::from(stretches[0].0.is_point(signs)?));
        pieces.extend(firsts.pop());
    }

    let values = if game.family.has_value(budget)? { values(&claim.pieces) } else { None };
    if let Some(optimum) = &claim.optimum {
        check_optimum(values.as_ref().ok_or(PieceFault::NoValue)?, optimum, signs)?;
    }
    Ok(Facts { pieces, values })
}

/// The ordinary check, at the present locus.
pub fn check_here(family: &Family, part: &Part, budget: &mut Budget) -> Result<Verified> {
    let proof = part.about(family.here()?).ok_or(PieceFault::Kind)?;
    without_hashing(|| check_within(&proof, budget))
}

fn check_cover(range: &Span, pieces: &[Piece], budget: &mut Budget) -> Result<()> {
    let mut rest = Some(range.clone());
    for (piece, Piece { span, .. }) in (1..).zip(pieces) {
        span.validate(budget).map_err(|error| error.at(format_args!("piece {piece}")))?;
        let left = rest.ok_or(PieceFault::Beyond(piece))?;
        let begins = span.from.compare(&left.from, budget)?.is_eq() && span.closed[0] == left.closed[0];
        require!(begins, PieceFault::Gap { piece, span: span.to_string(), rest: left.to_string() });
        let is_within = span.to.compare(&left.to, budget)?.then(span.closed[1].cmp(&left.closed[1])).is_le();
        require!(is_within, PieceFault::Beyond(piece));
        rest = left.after(span, budget)?;
    }
    rest.map_or(Ok(()), |left| Err(PieceFault::Uncovered(left.to_string()).into()))
}

/// What a piece answers, unless it does so only in part.
fn question(part: &Part) -> Option<&'static str> {
    match part {
        Part::AllEquilibria { claim, .. } => claim.complete.then_some("all"),
        Part::AllPure { .. } => Some("pure"),
        Part::IteratedDominance { claim, .. } => Some(if claim.weak { "weak" } else { "strict" }),
        Part::StatesValue { claim, evidence } => {
            (matches!(claim.value, Worth::Exactly(_)) && evidence.upper.is_none()).then_some("one")
        }
        _ => Some("one"),
    }
}
