//! The table of cases: a condition, the value or the payoffs, and the play.

use std::borrow::Cow;

use super::decimals::formula_bounds;
use super::moves;
use super::pen::{PLACES, Pen};
use crate::answer::{Equilibrium, Piece, Pieces};
use crate::formula::Formula;
use crate::kernel::game::parametric::Family;
use crate::report::cast::Cast;
use crate::report::grid::Grid;
use crate::report::page::{GAP, Page};
use crate::report::text::{Text, math, text};
use crate::report::tree::named::NamedTree;
use crate::report::wording::{join_and, short_list, short_texts};
use crate::request::question::Concept;

pub const MOST_CASES: usize = 16;
const MOST_LISTED: usize = 8;
const MOST_PLAYERS: usize = 6;
/// Characters of all payoffs that still stand on one line.
const ONE_LINE: usize = 32;

/// A heading, and the lines under it.
type Column = (String, Vec<Text>);

/// The pieces, but that neighbours with the same survivors of dominance are one case, whatever removes the rest.
pub fn cases(pieces: &Pieces) -> Vec<Cow<'_, Piece>> {
    let alike = |a: &Piece, b: &Piece| a.answer.survivors.is_some() && a.answer.survivors == b.answer.survivors;
    let runs = pieces.pieces.chunk_by(alike).map(|run| {
        let mut case = Cow::Borrowed(&run[0]);
        if let [_, .., last] = run {
            case.to_mut().interval = run[0].interval.through(&last.interval);
        }
        case
    });
    runs.collect()
}

/// Each player's name, for the middle of a sentence.
pub fn players(family: &Family) -> Vec<String> {
    match family {
        Family::Hagar(_) => vec!["Hagar".into(), "the king".into()],
        Family::Table(table) => Cast::of_table(table).players,
        Family::Repeated(game) => Cast::of_table(&game.table).players,
        Family::Tree(tree) => (0..tree.players.len()).map(|player| NamedTree::of(tree).player(player)).collect(),
        Family::States(game) => {
            let name = |(number, name): (usize, &String)| match name.trim() {
                "" if game.header.players.len() == 1 => "the player".into(),
                "" => format!("Player {number}"),
                name => name.into(),
            };
            (1..).zip(&game.header.players).map(name).collect()
        }
    }
}

pub fn grid(pieces: &Pieces, cases: &[Cow<Piece>], picked: &[Option<usize>], page: &Page) -> Grid {
    let teller = Teller {
        pieces,
        players: players(&pieces.family),
        cast: if let Family::Table(table) = &pieces.family { Some(Cast::of_table(table)) } else { None },
    };
    let mut blocks: Vec<Vec<Column>> = Vec::new();
    for (place, index) in picked.iter().enumerate() {
        let Some(piece) = index.map(|index| &*cases[index]) else {
            blocks.push(vec![("Case".into(), vec![GAP.into()])]);
            continue;
        };
        // After a gap, the changes are those from the last case that is shown.
        let before = picked[..place].iter().flatten().last().map(|&index| &*cases[index]);
        let mut parts = teller.parts(piece, before, &Pen::on(page, &piece.interval));
        parts[0].insert(0, ("Case".into(), vec![math(piece.interval.condition(&pieces.parameter))]));
        blocks.append(&mut parts);
    }
    laid_out(&blocks)
}

/// The columns of each block stand side by side, under the headings of the block that has the most.
fn laid_out(blocks: &[Vec<Column>]) -> Grid {
    let widest = blocks.iter().max_by_key(|block| block.len());
    let header: Vec<&String> = widest.into_iter().flatten().map(|(heading, _)| heading).collect();
    let mut grid = (0..header.len()).fold(Grid::new(header.iter().copied()), Grid::words_in);
    for block in blocks {
        // Two players' names may be the same as our own headings, so each column is taken only once.
        let mut columns = block.iter().peekable();
        let columns: Vec<_> = header.iter().map(|&heading| columns.next_if(|it| it.0 == *heading)).collect();
        for line in 0..block.iter().map(|(_, lines)| lines.len()).max().unwrap_or(0) {
            grid.marked_row(
                columns.iter().map(|it| it.and_then(|it| it.1.get(line)).cloned().unwrap_or_default()).collect(),
            );
        }
    }
    grid
}

struct Teller<'a> {
    pieces: &'a Pieces,
    players: Vec<String>,
    cast: Option<Cast>,
}

impl Teller<'_> {
    /// One block, or one for each listed equilibrium.
    fn parts(&self, piece: &Piece, before: Option<&Piece>, pen: &Pen) -> Vec<Vec<Column>> {
        let (answer, family) = (&piece.answer, &self.pieces.family);
        let mut columns = Vec::from_iter(self.worth(piece, pen));
        columns.extend(self.chance(piece, pen));
        match (family, &self.cast) {
            (Family::Hagar(_), _) => columns.push(("Hagar raids".into(), vec![raided(piece, pen.page).into()])),
            (_, Some(cast)) => {
                if let Some(list) = &answer.equilibria {
                    return self.listed(cast, piece, list, columns, pen);
                }
                columns.extend(answer.strategies.iter().flat_map(|profile| mixes(cast, profile, pen)));
                columns.extend(answer.survivors.iter().flat_map(|left| survivors(cast, left, pen.page)));
            }
            (Family::States(_), _) if piece.decisions().is_empty() => {}
            _ => columns.push(("Play".into(), moves::lines(family, piece, before, pen))),
        }
        vec![columns]
    }

    fn worth(&self, piece: &Piece, pen: &Pen) -> Option<Column> {
        let answer = &piece.answer;
        let infinite = answer.infinite.map(|it| vec![if it.is_positive { "∞" } else { "−∞" }.into()]);
        match infinite.or_else(|| answer.value.as_ref().map(|value| with_course(value, piece, pen))) {
            Some(lines) => Some(("Value".into(), lines)),
            None => answer.payoffs.as_ref().map(|payoffs| self.payoffs(payoffs, pen)),
        }
    }

    fn payoffs(&self, payoffs: &[Formula], pen: &Pen) -> Column {
        let picked = pen.page.pick(payoffs.len(), MOST_PLAYERS);
        let amounts = short_texts(picked.clone(), |player| pen.set(&payoffs[player].number));
        let mut lines = vec![Text::joined(amounts.clone(), ", ")];
        if lines[0].text().chars().count() > ONE_LINE {
            let line = |(player, amount): (Option<usize>, Text)| match player {
                Some(player) => text![amount, " to ", &self.players[player]],
                None => amount,
            };
            lines = picked.into_iter().zip(amounts).map(line).collect();
        }
        ("Payoffs".into(), lines)
    }

    fn chance(&self, piece: &Piece, pen: &Pen) -> Option<Column> {
        let mut lines = with_course(piece.answer.chance_of.as_ref()?, piece, pen);
        if let Some([least, greatest]) = &piece.answer.chance_of_range {
            lines.push(text!["least under ties: ", pen.set(&least.number)]);
            lines.push(text!["greatest: ", pen.set(&greatest.number)]);
        }
        Some((format!("Chance of {}", self.pieces.visited.as_deref().unwrap_or("the state")), lines))
    }

    fn listed(
        &self,
        cast: &Cast,
        piece: &Piece,
        list: &[Equilibrium<Formula>],
        mut shared: Vec<Column>,
        pen: &Pen,
    ) -> Vec<Vec<Column>> {
        let is_numbered = piece.answer.concept != Some(Concept::Pure);
        let first = || cast.decisions[0].name.clone();
        if list.is_empty() {
            return vec![vec![(first(), vec!["no equilibrium".into()])]];
        }
        let block = |index: Option<usize>| {
            let mut columns = std::mem::take(&mut shared);
            let Some(index) = index else { return vec![(first(), vec![GAP.into()])] };
            columns.extend(is_numbered.then(|| ("No.".into(), vec![(index + 1).to_string().into()])));
            columns.extend(mixes(cast, &list[index].strategies, pen));
            columns.extend(piece.answer.value.is_none().then(|| self.payoffs(&list[index].payoffs, pen)));
            columns
        };
        pen.page.pick(list.len(), MOST_LISTED).into_iter().map(block).collect()
    }
}

/// Of a formula that is too long to show, the values at the ends of its piece say something.
fn with_course(formula: &Formula, piece: &Piece, pen: &Pen) -> Vec<Text> {
    if let Some(text) = pen.if_readable(&formula.number) {
        return vec![math(text)];
    }
    let [from, to] = [&piece.interval.from, &piece.interval.to].map(|end| {
        let bounds = formula_bounds(formula.number.as_formula()?, end.point()?, pen.page.digits().unwrap_or(PLACES))?;
        Some(pen.about(&bounds).replace(' ', ""))
    });
    [pen.number(&formula.number)]
        .into_iter()
        .chain(from.zip(to).map(|(from, to)| format!("from {from} to {to}")))
        .map(Text::from)
        .collect()
}

fn raided(piece: &Piece, page: &Page) -> String {
    let attack = piece.answer.strategies.iter().flatten().take(1).flatten();
    let castles: Vec<usize> = (1..).zip(attack).filter(|(_, it)| !it.number.is_zero()).map(|it| it.0).collect();
    let numbers = short_list(page.pick(castles.len(), 2 * MOST_LISTED), |at| castles[at].to_string());
    format!("castle{} {}", if castles.len() == 1 { "" } else { "s" }, join_and(&numbers))
}

fn mixes(cast: &Cast, profile: &[Vec<Formula>], pen: &Pen) -> Vec<Column> {
    let column = |player: usize| {
        let decision = &cast.decisions[player];
        (
            decision.name.clone(),
            pen.mix(profile[player].iter().map(|it| &it.number), |own| decision.actions[own].clone()),
        )
    };
    pen.page.pick(profile.len(), MOST_PLAYERS).into_iter().flatten().map(column).collect()
}

fn survivors(cast: &Cast, left: &[Vec<usize>], page: &Page) -> Vec<Column> {
    let column = |player: usize| {
        let (decision, own) = (&cast.decisions[player], &left[player]);
        let names = short_list(page.pick(own.len(), MOST_LISTED), |at| decision.actions[own[at]].clone());
        (format!("{} keeps", decision.name), vec![names.join(", ").into()])
    };
    page.pick(left.len(), MOST_PLAYERS).into_iter().flatten().map(column).collect()
}
