//! Three or more players, as textbooks print them: a matrix for each choice of the third and later players.

use std::collections::HashSet;
use std::ops::Range;

use super::cell::{arity, is_numeric, parts};
use super::doubt::{Choice, Doubt};
use super::entries::{Entry, assemble};
use super::grid::{Grid, Row};
use super::hints::{Hints, Layout};
use super::letters;
use super::names::{self, player_number, says, words};
use crate::import::imported::Imported;
use crate::kernel::error::{Result, invalid, quote, require};

const VERBS: &str = "plays chooses picks selects";

struct Matrix<'a> {
    /// Each row, with the places of its cells and its label.
    rows: Vec<(Row<'a>, Range<usize>, &'a str)>,
    columns: Vec<&'a str>,
    /// The texts that could be its caption: its corner, the two rows above it, and the row below.
    texts: [String; 4],
}

/// Whether most rows with numbers end in three payoffs or more.
pub fn has_three_players(grid: &Grid) -> bool {
    let ends = grid.rows().map(|row| row.cell(row.width() - 1)).filter(|cell| is_numeric(cell));
    let (long, all) = ends.fold((0, 0), |(long, all), cell| (long + usize::from(arity(cell) > Some(2)), all + 1));
    long > 0 && 2 * long >= all
}

fn holds_payoffs(cell: &str) -> bool {
    is_numeric(cell) && parts(cell).is_some()
}

pub fn read(grid: &Grid, hints: Hints) -> Result<Imported> {
    let rows: Vec<Row> = grid.rows().collect();
    let players = rows.iter().find_map(|row| arity(row.cell(row.width() - 1)).filter(|&it| it > 2)).unwrap_or(3);
    letters::refuse_tuples(grid, players)?;
    let has_payoffs = |row: &Row| row.cells().any(holds_payoffs);
    // Gaps part the matrices only where no text does, and not every line has one.
    let has_text_between =
        rows.chunk_by(|a, b| has_payoffs(a) == has_payoffs(b)).filter(|it| has_payoffs(&it[0])).count() > 1;
    let heeds_gaps = !has_text_between && !rows[1..].iter().all(|row| row.follows_gap);
    let goes_on =
        |a: &Row, b: &Row| has_payoffs(a) == has_payoffs(b) && !(has_payoffs(b) && b.follows_gap && heeds_gaps);
    let bands: Vec<&[Row]> = rows.chunk_by(goes_on).collect();
    let text = |at: usize| bands.get(at).copied().filter(|band| !has_payoffs(&band[0])).unwrap_or_default();
    let mut matrices = Vec::new();
    for (at, band) in bands.iter().enumerate().filter(|(_, band)| has_payoffs(&band[0])) {
        matrices.extend(side_by_side(grid, band, text(at.wrapping_sub(1)), text(at + 1).first().copied())?);
    }
    let first = matrices[0].rows[0].0;
    if matrices.len() == 1 {
        let doubt = Doubt::new(format!("the cells have {players} payoffs, but there is one matrix"))
            .or("several matrices", Choice::Edit("give each its own caption, and a row of labels"))
            .or("a game in which only two players have a choice", Choice::Layout(Layout::OneTable));
        doubt.ask(hints).map_err(|cause| grid.locate(first.line, 0, cause))?;
    }
    let numbers: Vec<String> =
        (1..=rows.iter().map(|row| row.width()).fold(matrices.len().max(rows.len()), usize::max))
            .map(|it| it.to_string())
            .collect();
    let captions = captions(&matrices);
    let (names, choices) = match captions.as_ref().and_then(|captions| choices(captions, players - 2)) {
        Some(found) => found,
        None if players == 3 || matrices.len() == 1 => {
            (vec![""; players - 2], numbers.iter().map(|number| vec![number.as_str(); players - 2]).collect())
        }
        None => {
            let cause = invalid!("with {players} players, each matrix needs a caption such as \"Cleo: In, Dan: Out\"");
            return Err(grid.locate(first.line, 0, cause));
        }
    };
    let corner = names::players(&matrices[0].texts[0]);
    confirm_order(&corner, &captions.unwrap_or_default(), players)
        .map_err(|cause| grid.locate(first.line, 0, cause))?;
    let mut entries = Vec::new();
    for (matrix, choice) in matrices.iter().zip(&choices) {
        for (number, (row, places, label)) in numbers.iter().zip(&matrix.rows) {
            for (column, place) in places.clone().enumerate() {
                let own = [
                    if label.is_empty() { number } else { *label },
                    matrix.columns.get(column).map_or(&numbers[column], |it| it),
                ];
                entries.push(Entry {
                    picks: [&own, &choice[..]].concat(),
                    payoffs: vec![((row.line, place), row.cell(place))],
                });
            }
        }
    }
    let mut all = if corner.is_empty() { vec![String::new(); 2] } else { corner };
    all.extend(names.iter().map(|name| name.to_string()));
    if all.iter().all(String::is_empty) {
        all.clear();
    }
    let table = assemble(grid, hints, &entries)?.with_player_names(all)?;
    Ok(Imported::new(table).noting("the first player picks the row, the second the column, and the rest the matrix"))
}

/// Refuses a corner or captions that number the players in another order than that of row, column and matrix.
fn confirm_order(corner: &[String], captions: &[&str], players: usize) -> Result<()> {
    let all: Vec<Vec<String>> = captions.iter().map(|caption| words(caption)).collect();
    // What all the captions have in one place speaks of the players, and the rest of their choices.
    let is_shared = |&(at, word): &(usize, &String)| all.iter().all(|other| other.get(at) == Some(word));
    let shared = all.first().filter(|_| all.len() > 1).into_iter().flatten().enumerate().filter(is_shared);
    let numbered = |name: &str| player_number(name).filter(|number| (1..=players).contains(number));
    let later: Vec<usize> = shared.filter_map(|(_, word)| numbered(word)).collect();
    let first_two = (1..).zip(corner).all(|(own, name)| numbered(name).is_none_or(|number| number == own));
    require!(
        first_two && later.is_sorted() && later.first().is_none_or(|&number| number > 2),
        invalid!(
            "the players stand in another order than their payoffs: the first must pick the row, the second the \
             column, and the others, in order, the matrix"
        )
    );
    Ok(())
}

/// The matrices that share these rows, with what the rows of text above and below them say.
fn side_by_side<'a>(
    grid: &Grid,
    band: &[Row<'a>],
    mut above: &[Row<'a>],
    below: Option<Row>,
) -> Result<Vec<Matrix<'a>>> {
    // Matrices that share their rows' labels are told apart where the columns' labels start again.
    let labels: Vec<&str> = above.last().into_iter().flat_map(|header| header.filled().rev()).collect();
    let again = labels.iter().skip(1).position(|label| *label == labels[0]).map(|between| between + 1);
    let period = again.filter(|&period| period > 1 && labels.chunks_exact(period).all(|it| it == &labels[..period]));
    let mut matrices: Vec<Matrix> = Vec::new();
    for &row in band {
        let places: Vec<usize> = (0..row.width()).collect();
        let runs: Vec<&[usize]> =
            places.chunk_by(|&a, &b| holds_payoffs(row.cell(a)) == holds_payoffs(row.cell(b))).collect();
        let (mut count, mut label) = (0, "");
        for (index, run) in runs.iter().enumerate() {
            let (start, end) = (run[0], run[run.len() - 1]);
            if !holds_payoffs(row.cell(start)) {
                // Before a label stands at most the player's name.
                let is_stray = |&&at: &&usize| is_numeric(row.cell(at));
                let stray =
                    if index + 1 == runs.len() { Some(&end) } else { run[..run.len() - 1].iter().find(is_stray) };
                if let Some(&at) = stray {
                    let cause = invalid!("{} is neither a label nor a payoff for each player", quote(row.cell(at)));
                    return Err(grid.locate(row.line, at, cause));
                }
                label = Some(row.cell(end)).filter(|own| !own.is_empty()).unwrap_or(label);
                continue;
            }
            for own in run.chunks(period.unwrap_or(run.len())) {
                if count == matrices.len() {
                    matrices.push(Matrix { rows: Vec::new(), columns: Vec::new(), texts: Default::default() });
                }
                matrices[count].rows.push((row, own[0]..own[0] + own.len(), label));
                count += 1;
            }
        }
    }
    let (count, width) = (matrices.len(), matrices[0].rows[0].1.len());
    let is_caption = |row: &Row| match grid.is_parted_by(b" ") {
        true => row.filled().any(|cell| says(cell, VERBS) || says(cell, "matrix") || cell.ends_with([':', '='])),
        false => row.cells().all(|cell| says(cell, VERBS) || cell.contains([':', '='])),
    };
    if let [rest @ .., header] = above
        && let has_one_corner = (count > 1 && header.filled().count() == width * count + 1)
        && let cells = Vec::from_iter(header.filled().skip(usize::from(has_one_corner)))
        && let is_aligned = (count == 1 && header.width() == band[0].width() && cells.len() >= width)
        && (is_aligned || [width, width + 1].map(|each| each * count).contains(&cells.len()))
        && !is_caption(header)
        && (cells.len() > count || header.indent() > 0)
    {
        above = rest;
        for (matrix, own) in matrices.iter_mut().zip(cells.chunks(cells.len() / count)) {
            let (corner, columns) = own.split_at(own.len() - width);
            (matrix.texts[0], matrix.columns) = (corner.first().copied().unwrap_or_default().into(), columns.into());
        }
    }
    let mut above = above.iter().rev().copied();
    for (at, row) in [above.next(), above.next(), below].into_iter().enumerate() {
        let cells: Vec<&str> = row.into_iter().flat_map(Row::filled).collect();
        let share = Some(cells.len() / count).filter(|&share| share > 0 && share * count == cells.len());
        for (matrix, own) in matrices.iter_mut().zip(share.into_iter().flat_map(|share| cells.chunks(share))) {
            matrix.texts[at + 1] = own.join(if grid.is_parted_by(b" ") { " " } else { ", " });
        }
    }
    Ok(matrices)
}

/// The texts that stand in the same place by each matrix, and tell them apart.
fn captions<'a>(matrices: &'a [Matrix]) -> Option<Vec<&'a str>> {
    let at = |place: usize| matrices.iter().map(|matrix| matrix.texts[place].as_str()).collect::<Vec<_>>();
    let differ =
        |texts: &Vec<&str>| texts.iter().filter(|it| !it.is_empty()).collect::<HashSet<_>>().len() == texts.len();
    let mut found: Vec<Vec<&str>> = (0..4).map(at).filter(differ).collect();
    // Below a title, each caption also stands above the next matrix.
    if found.len() > 1 {
        found.retain(|texts| texts.iter().all(|text| text.split(' ').next() == texts[0].split(' ').next()));
    }
    found.into_iter().next()
}

/// The later players' names, and their choices in each of `Cleo plays In`, `Cleo: In, Dan: Out` or `[:, :, 1, 2] =`.
fn choices<'a>(captions: &[&'a str], players: usize) -> Option<(Vec<&'a str>, Vec<Vec<&'a str>>)> {
    let clauses = |&caption: &&'a str| {
        let caption = caption.trim_start_matches("[:, :,").trim_end_matches("] =");
        let caption = caption.strip_prefix('(').and_then(|it| it.strip_suffix(')')).unwrap_or(caption);
        let clauses: Vec<&str> = match players {
            1 => vec![caption],
            _ => caption.split([',', ';']).flat_map(|part| part.split(" and ")).collect(),
        };
        (clauses.len() == players).then(|| clauses.into_iter().map(name_and_choice).collect::<Vec<_>>())
    };
    let all: Vec<Vec<(&str, &str)>> = captions.iter().map(clauses).collect::<Option<_>>()?;
    let names: Vec<&str> = all[0].iter().map(|&(name, _)| name).collect();
    let are_alike = all.iter().all(|own| own.iter().map(|(name, _)| name).eq(&names));
    are_alike.then(|| (names, all.iter().map(|own| own.iter().map(|&(_, choice)| choice).collect()).collect()))
}

fn name_and_choice(clause: &str) -> (&str, &str) {
    let clause = clause.trim_matches([' ', '#', '*']).trim_end_matches(':');
    let verbs = VERBS.split(' ').map(|verb| format!(" {verb} ")).chain([":".into(), "=".into()]);
    let (name, choice) = verbs.into_iter().find_map(|verb| clause.split_once(&verb)).unwrap_or(("", clause));
    (name.trim().trim_start_matches("If ").trim_start_matches("When "), choice.trim())
}
