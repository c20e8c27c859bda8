//! The best replies to each mix, where one player has two strategies left and the other has more.

use crate::kernel::proof::table::Claim;
use crate::report::grid::Grid;
use crate::report::page::Page;
use crate::report::table::graph::{Graph, LETTERS, Line, Piece, envelope};
use crate::report::table::sheet::Sheet;
use crate::report::text::{math, text};
use crate::report::wording::join_and;

pub fn show(sheet: &Sheet, left: &[Vec<usize>], equilibria: &[Claim], page: &mut Page) {
    let Some(mixer) = (0..2).find(|&player| left[player].len() == 2 && left[1 - player].len() > 2) else { return };
    let (replier, letter, pair) = (1 - mixer, LETTERS[mixer], [left[mixer][0], left[mixer][1]]);
    let (replies, payee) = (&left[replier], sheet.payee(replier));
    let lines = &Vec::from_iter(replies.iter().map(|&reply| Line(pair.map(|own| sheet.amount(replier, reply, own)))));
    let (envelope, side) = (&envelope(&[lines], payee == replier), if payee == replier { "highest" } else { "lowest" });
    let name = |line: usize| sheet.strategy(replier, replies[line]).to_owned();

    page.heading("Draw each reply as a line");
    let [first, second] = pair.map(|own| sheet.strategy(mixer, own));
    page.say(text![
        format!("Let {} play {first} with probability ", sheet.player(mixer)),
        math(letter),
        format!(
            ", and else {second}. Then what each strategy of {} {} is a line in ",
            sheet.player(replier),
            sheet.earns(replier)
        ),
        math(letter),
        format!(", and the {side} line is the best response.")
    ]);
    (0..lines.len()).for_each(|at| page.named_formula(name(at), lines[at].simplified(page, letter)));
    let dot = |claim: &Claim| [claim.strategies[mixer][pair[0]].clone(), claim.payoffs[payee].clone()];
    let mut dots = Vec::from_iter(equilibria.iter().map(dot));
    dots.sort();
    dots.dedup();
    let graph = Graph { mixer, strategy: pair[0], letter, payee, lines, profiles: replies, envelope };
    let caption = format!("The thick path follows the {side} line. A dot marks an equilibrium of the answer.");
    page.figure(graph.draw(sheet, &dots, caption));
    let mut grid = Grid::new([math(letter).and(" from"), "to".into(), "Best response".into()]).words_in(2);
    for Piece { ends, lines } in envelope {
        let best = join_and(&Vec::from_iter(lines.iter().copied().map(name)));
        grid.row(vec![page.exact(&ends[0]), page.exact(&ends[1]), best]);
    }
    page.grid(grid);
    let only = format!("{} can mix only strategies whose lines are {side} at the same ", sheet.subject(replier));
    page.say(text![only, math(letter), "."]);
}
