//! Why an answer holds on the whole range.

use crate::kernel::argument::Piecewise;
use crate::kernel::proof::parametric::{Aim, Part};
use crate::kernel::verified::Checked;
use crate::report::page::Page;
use crate::report::repeated::plan::ONE_DEVIATION;
use crate::report::wording::count_of;

pub fn give(checked: &Checked<Piecewise>, cases: usize, page: &mut Page) {
    let (name, claim) = (&checked.game().parameter, checked.claim());
    page.heading(format!("For one value of {name}"));
    page.say(at_one_point(&claim.pieces[0].proof));
    page.heading("For all of them at once");
    let cover = match claim.pieces.len() {
        1 => "The proof has one piece, which is the whole range.".into(),
        count if count == cases => {
            format!("The proof has {count} pieces, which cover the range with no gap or overlap.")
        }
        count => format!(
            "The proof has {count} pieces, which cover the range with no gap or overlap. Neighbours with the same \
             answer are joined, which leaves {}.",
            count_of(cases, "case")
        ),
    };
    page.say(format!(
        "{cover} On a piece, each of those numbers is a quotient of polynomials in {name}, so each comparison is the \
         sign of a polynomial. A sign can change only at a root. The checker has located the roots exactly, and made \
         the comparisons at each root, between the roots, and at each end that belongs to the piece. No denominator \
         is zero there. Nothing rests on sampling."
    ));
    if let Some(optimum) = &claim.optimum {
        page.heading("The optimum");
        page.say(format!(
            "Between the ends of the pieces and the roots of its derivative, the value only rises, only falls, or \
             stays level. The checker has compared its values and its limits at those places, and none is {} than the \
             optimum.",
            if optimum.aim == Aim::Max { "greater" } else { "less" }
        ));
    }
}

fn at_one_point(part: &Part) -> &'static str {
    match part {
        Part::Raid { .. } => {
            "Against the king's guard, no castle yields more than the value. Against Hagar's raids, no posting of the \
             battalions holds him to less. So neither can do better."
        }
        Part::TableEquilibrium { .. } => {
            "Each player's chances are at least 0 and sum to 1, and they give the payoffs shown. Against the others' \
             mixes, no pure strategy earns a player more than that, so no mix does."
        }
        Part::AllEquilibria { .. } => {
            "In each listed equilibrium, no pure strategy earns a player more than her mix does. The proof also goes \
             through the cases of which strategies are played and which are best replies, and shows that none holds \
             an extreme equilibrium that the list lacks."
        }
        Part::AllPure { .. } => {
            "Each cell is compared with the cells that one player could reach by changing alone. It is listed just if \
             nobody gains by that."
        }
        Part::IteratedDominance { .. } => {
            "Each strategy that is removed is dominated by a mix, against the strategies that are left at that time. \
             Each that stays is a best reply to some belief about the others, so nothing dominates it."
        }
        Part::TreeEquilibrium { .. } => {
            "The strategies give the payoffs shown. For each player, a best reply to the others is worked out from \
             the ends of the tree back to its root, and it earns her no more."
        }
        Part::StatesAcyclic { .. } => {
            "The proof says what each state is worth. Each worth follows from those of the next states, and no move is \
             better for its mover than the one that is played. Play never returns to a state, so this is backward \
             induction."
        }
        Part::StatesValue { .. } | Part::StatesEquilibrium { .. } => {
            "The proof says what each state is worth. Each worth follows from those of the next states, and no move is \
             better for its mover than the one that is played. Play may return to a state, so the proof also ranks \
             the states, to show that play which never ends cannot spoil these worths."
        }
        Part::Sustained { .. } => ONE_DEVIATION,
    }
}
