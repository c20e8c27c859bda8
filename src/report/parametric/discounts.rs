//! For which discounts a plan holds, and the deviation that binds.

use super::cases::MOST_CASES;
use super::pen::Pen;
use crate::answer::{Piece, Pieces};
use crate::kernel::game::repeated::Repeated;
use crate::report::grid::Grid;
use crate::report::page::Page;
use crate::report::table::sheet::{MOST_PLAYERS, Sheet};
use crate::report::text::{Text, math, text};
use crate::report::wording::short_texts;

pub fn tell(game: &Repeated, pieces: &Pieces, page: &mut Page) {
    let (name, sheet, all) = (&pieces.parameter, Sheet::of(&game.table), &pieces.pieces);
    let holding: Vec<usize> = (0..all.len()).filter(|&at| all[at].answer.holds == Some(true)).collect();
    if holding.is_empty() {
        page.headline(format!("The plan is subgame perfect for no {name}, since somebody always gains by leaving it:"));
        return page.grid(temptations(&sheet, pieces, page));
    }
    let picked = page.pick(holding.len(), MOST_CASES);
    let conditions = short_texts(picked.clone(), |at| math(all[holding[at]].interval.condition(name)));
    page.headline(text!["The plan is subgame perfect just for ", Text::joined(conditions, " and for "), "."]);
    let mut binding = Vec::new();
    for at in picked.into_iter().flatten().map(|at| holding[at]) {
        let sides =
            [(at.checked_sub(1), "below", &all[at].interval.from), (Some(at + 1), "above", &all[at].interval.to)];
        for (neighbour, side, end) in sides {
            let told = neighbour.and_then(|at| deviation(&sheet, all.get(at)?, page));
            binding.extend(told.map(|[state, player, strategy, gain]| {
                let point = math(format!("{name} = {}", end.brief()));
                let who = text![format!("Just {side} "), point, ", ", player, " would gain ", gain];
                text![who, " by playing ", strategy, " in the state \"", state, "\"."]
            }));
        }
    }
    if binding.is_empty() {
        page.say("No deviation pays anywhere in the range.");
    }
    binding.into_iter().for_each(|sentence| page.say(sentence));
    // The sums are the same formulas throughout, but a piece that is one point has only their values.
    let widest = all.iter().find(|piece| !piece.interval.is_point()).unwrap_or(&all[0]);
    let (payoffs, pen) = (widest.answer.payoffs.as_deref().unwrap_or_default(), Pen::on(page, &widest.interval));
    let sums = short_texts(page.pick(payoffs.len(), MOST_PLAYERS), |player| {
        text![pen.set(&payoffs[player].number), " to ", sheet.player(player)]
    });
    page.say(text!["If all keep to it, the discounted sums are ", Text::joined(sums, " and "), "."]);
}

/// The state, who gains, by what, and how much.
fn deviation(sheet: &Sheet, piece: &Piece, page: &Page) -> Option<[Text; 4]> {
    let it = piece.answer.temptation.as_ref()?;
    let gain = Pen::on(page, &piece.interval).set(&it.gain.number);
    Some([it.state.clone().into(), sheet.player(it.player).into(), sheet.strategy(it.player, it.strategy).into(), gain])
}

fn temptations(sheet: &Sheet, pieces: &Pieces, page: &Page) -> Grid {
    let grid = (1..5).fold(Grid::new(["Case", "In the state", "Who", "Plays", "And gains"]), Grid::words_in);
    grid.marked_rows(page.pick(pieces.pieces.len(), MOST_CASES), |at| {
        let piece = &pieces.pieces[at];
        [math(piece.interval.condition(&pieces.parameter))]
            .into_iter()
            .chain(deviation(sheet, piece, page).into_iter().flatten())
            .collect()
    })
}
