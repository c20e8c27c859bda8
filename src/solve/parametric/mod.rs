//! A game with a parameter.
//!
//! The game is solved at the start of what is left of the range. The checker says how far that proof holds, and the
//! next piece starts there.
//!
//! So no solver states a check's inequalities again. A breakpoint at which neither neighbour's proof holds is solved on
//! its own, even if it is irrational, and the finished proof is checked once more from nothing.
//!
//! Methods that only compare take the formulas as they are. The others solve the game in plain numbers at a sample, and
//! then solve for the formulas the equations that hold there. If the checker rejects the result, a breakpoint lay
//! between, and the next sample is nearer. A sample's solution is one of finitely many vertices, so the sweep ends.

mod method;
pub mod optimum;

pub use method::Method;

use crate::formula::simplified;
use crate::kernel::argument::Piecewise;
use crate::kernel::budget::Budget;
use crate::kernel::error::{Error, Result};
use crate::kernel::game::parametric::Parametric;
use crate::kernel::limits::at_most;
use crate::kernel::message::say;
use crate::kernel::parameter::{Locus, Span};
use crate::kernel::proof::parametric::{Claim, MAX_PIECES, Part, Piece, values};
use crate::kernel::proof::{Document, NoEvidence, Proof};
use crate::kernel::verified::check_here;
use crate::request::hints::OPTIMUM;
use crate::request::question::Question;
use crate::request::search::Watch;

pub fn prove(game: Parametric, question: &Question, watch: &Watch) -> Result<Proof> {
    let (aim, question) =
        if let Question::Optimum(aim, inner) = question { (Some(*aim), &**inner) } else { (None, question) };
    let no_value =
        || Error::Unsupported(say![OPTIMUM, " needs a value: a game of one player, or of two with a constant sum"]);
    let is_about_value = matches!(question, Question::Equilibrium | Question::AllEquilibria | Question::SubgamePerfect);
    if aim.is_some() && !(is_about_value && game.family.has_value(&mut Budget::for_formulas())?) {
        return Err(no_value());
    }
    let mut method = Method::new(&game, question, watch)?;
    let (mut pieces, mut rest) = (Vec::new(), Some(Span::clone(&game.range)));
    while let Some(span) = rest {
        watch.go_on("pieces of the range", pieces.len() as u64, None)?;
        at_most(pieces.len() + 1, MAX_PIECES, "pieces of the range")?;
        let found = first_pieces(&game, &span, &mut method, watch)?;
        rest = span.after(&found[found.len() - 1].span, &mut Budget::for_formulas())?;
        for mut piece in found {
            while let Some(last) = pieces.pop_if(|last| covers(&game, &piece, last, watch)) {
                (piece.span.from, piece.span.closed[0]) = (last.span.from, last.span.closed[0]);
            }
            pieces.push(piece);
        }
    }
    let optimum = aim.map(|aim| optimum::find(&values(&pieces).ok_or_else(no_value)?, aim, watch)).transpose()?;
    Ok(Document::<Piecewise>::new(game, Claim { pieces, optimum }, NoEvidence {}).into())
}

/// A piece that begins the span; or its first point alone and then such a piece, if that point needs a proof of its own.
fn first_pieces(game: &Parametric, span: &Span, method: &mut Method, watch: &Watch) -> Result<Vec<Piece>> {
    let point = Span::point(span.from.clone());
    let mut piece = |span: &Span| {
        let found = method.until(&span.start(), |part| reach(game, span, part, watch));
        found
            .map(|(span, proof)| Piece { span, proof })
            .map_err(|error| error.at(span.start().describe(&game.parameter)))
    };
    if span.is_point(&mut Budget::for_formulas())? {
        return Ok(vec![piece(span)?]);
    }
    let mut above = piece(&Span { closed: [false, span.closed[1]], ..span.clone() })?;
    let holds =
        |part| Locus::at(span.from.clone()).run("", || check_here(&game.family, part, &mut Budget::for_formulas()));
    above.span.closed[0] = span.closed[0] && holds(&above.proof).is_ok();
    Ok(if above.span.closed[0] == span.closed[0] { vec![above] } else { vec![piece(&point)?, above] })
}

/// Whether a piece's proof holds on the one before too, as it may where the best play is not unique.
fn covers(game: &Parametric, piece: &Piece, before: &Piece, watch: &Watch) -> bool {
    let [ours, theirs] = [piece, before].map(|it| it.proof.value());
    let is_unique =
        matches!(piece.proof, Part::AllEquilibria { .. } | Part::AllPure { .. } | Part::StatesAcyclic { .. });
    let is_whole = |span: Span| span.is_same(&before.span, &mut Budget::for_formulas()).unwrap_or(false);
    !is_unique && ours == theirs && reach(game, &before.span, &piece.proof, watch).is_ok_and(is_whole)
}

/// The longest beginning of the span on which the proof holds. The error is why it fails at the very start.
fn reach(game: &Parametric, span: &Span, part: &Part, watch: &Watch) -> Result<Span> {
    let (signs, work) = (&mut Budget::for_formulas(), &mut Budget::for_formulas());
    let mut stretch = |span: &Span, signs: &mut Budget| {
        let (stretch, _) = span.first_stretch(&game.parameter, signs, || check_here(&game.family, part, work))?;
        Ok(Span { to: simplified(&stretch.to), ..stretch })
    };
    let mut held = stretch(span, signs)?;
    while let Some(rest) = span.after(&held, signs)? {
        watch.unless_stopped()?;
        match stretch(&rest, signs) {
            Ok(more) => (held.to, held.closed[1]) = (more.to, more.closed[1]),
            Err(error @ Error::Limit(_)) => return Err(error),
            Err(_) => break,
        }
    }
    Ok(held)
}
