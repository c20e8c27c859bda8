//! The king's side of Hagar's raid, for which the table of cases has no room.

use super::cases::MOST_CASES;
use super::pen::Pen;
use crate::answer::Pieces;
use crate::kernel::game::hagar::Hagar;
use crate::report::grid::Grid;
use crate::report::page::Page;
use crate::report::text::math;
use crate::report::wording::short_rows;

const MOST_CASTLES: usize = 12;

pub fn show(game: &Hagar, pieces: &Pieces, page: &mut Page) {
    page.section("The chances in each case");
    page.say("A castle that is not listed is neither raided nor guarded.");
    let grid =
        (1..5).fold(Grid::new(["Case", "Castle", "Gold", "Hagar raids it", "The king guards it"]), Grid::words_in);
    page.grid(grid.groups(page.pick(pieces.pieces.len(), MOST_CASES), |at| {
        let (piece, chances) = (&pieces.pieces[at], pieces.pieces[at].answer.strategies.iter().flatten());
        let (pen, is_used) = (Pen::on(page, &piece.interval), |&castle: &usize| {
            chances.clone().any(|all| !all[castle].number.is_zero())
        });
        let castles: Vec<usize> = (0..game.gold.len()).filter(is_used).collect();
        let rows = short_rows(page.pick(castles.len(), MOST_CASTLES), |at| {
            let named = [(castles[at] + 1).to_string().into(), Pen::new(page).set(&game.gold[castles[at]])];
            named.into_iter().chain(chances.clone().map(|all| pen.set(&all[castles[at]].number))).collect::<Vec<_>>()
        });
        let mut case = math(piece.interval.condition(&pieces.parameter));
        (Vec::new(), rows.into_iter().map(|row| [vec![std::mem::take(&mut case)], row].concat()).collect())
    }));
}
