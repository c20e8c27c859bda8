//! The value of a matrix game and optimal strategies: the stages of the search, in their order.
//!
//! A saddle point is looked for first. Regret matching then guesses the supports, a double oracle improves them, and
//! they are solved exactly. A wrong guess is repaired in doubles with a finer tolerance, in double-doubles, and then in
//! fixed point with ever twice the places. Well beyond the length of the table's determinants, every sign that the
//! search tests is the true one, so the repair ends.

use rayon::prelude::*;

use super::certify::{Minimax, on_supports};
use super::double_oracle::improve;
use super::guess::Guess;
use super::payoffs::{Cells, Payoffs};
use super::regret_matching;
use crate::kernel::error::Result;
use crate::kernel::number::Number;
use crate::numeric::lp::{Optimum, Program, Relation};
use crate::numeric::{DOUBLES, DoubleDouble, DoubleDoubles, Fixed, Real, with_growing_precision};
use crate::request::search::Watch;

/// The tolerances of the first and the second search in doubles.
const TOLERANCES: [f64; 2] = [1e-10, 1e-13];
/// The same for double-doubles.
const FINER_TOLERANCE: f64 = 1e-24;
/// Double-doubles are tried if each player has this many strategies. With fewer, fixed point is quick enough.
const STRATEGIES_FOR_DOUBLE_DOUBLES: usize = 64;
/// Binary places in the first search in fixed point.
const FIRST_PLACES: u64 = 256;
/// Up to this many cells, the simplex method in integers is quicker than the search in doubles.
const FEW_CELLS: usize = 36;

/// Solves the game with these cells, row by row, in which the row player maximises.
pub fn minimax(shape: [usize; 2], cells: &[Number], watch: &Watch) -> Result<Minimax> {
    let game = Cells { cells, counts: shape };
    if cells.len() > FEW_CELLS || matches!(game.safest(), [(_, floor), (_, ceiling)] if floor == ceiling) {
        return search(game, watch);
    }
    // The variables are the row player's probabilities, and then the value.
    let [height, width] = shape;
    let mut program = Program::maximise((0..=height).map(|variable| i32::from(variable == height).into()).collect());
    program.free(height);
    for column in 0..width {
        let terms = (0..height).map(|row| (row, -game.at(row, column)));
        program.constrain(terms.chain([(height, Number::ONE)]), Relation::AtMost, Number::ZERO);
    }
    program.constrain((0..height).map(|row| (row, Number::ONE)), Relation::Equal, Number::ONE);
    let Optimum { value, mut primal, mut dual } = program.solve(watch)?.optimum().expect("the minimax theorem");
    primal.pop();
    dual.pop();
    Ok(Minimax { value, strategies: [primal, dual] })
}

pub fn search(game: Cells<'_>, watch: &Watch) -> Result<Minimax> {
    let safest = game.safest();
    let Some(payoffs) = Payoffs::new(game, safest) else {
        let [(row, value), (column, _)] = safest;
        let pure = |played, count| (0..count).map(|strategy| i32::from(strategy == played).into()).collect();
        return Ok(Minimax {
            value: value.clone(),
            strategies: [pure(row, game.counts[0]), pure(column, game.counts[1])],
        });
    };
    let mut tried = None;
    let mut certify = |guess: &Guess, places: u64| {
        let supports = guess.sorted_supports();
        // With payoffs far longer than the precision, searching on is cheaper than solving for a wrong guess.
        if game.typical_bits(&supports) > 2 * places || tried.as_ref() == Some(&supports) {
            return Ok(None);
        }
        on_supports(game, tried.insert(supports), watch)
    };

    let mut guess = regret_matching::guess(&payoffs, watch)?;
    for tolerance in TOLERANCES {
        improve(&mut guess, &payoffs, &DOUBLES, |row, column| payoffs.double(row, column), tolerance, watch)?;
        if let Some(solution) = certify(&guess, FIRST_PLACES)? {
            return Ok(solution);
        }
    }
    if game.counts.iter().all(|&count| count >= STRATEGIES_FOR_DOUBLE_DOUBLES) {
        let (fixed, width) = (Fixed { places: 192 }, game.counts[1]);
        let scaled = payoffs.in_fixed_point(fixed);
        let rounded = |cell| DoubleDouble::of_fixed(&fixed, &scaled(cell / width, cell % width));
        let cells: Vec<_> = (0..game.cells.len()).into_par_iter().map(rounded).collect();
        let tolerance = DoubleDoubles.of_f64(FINER_TOLERANCE);
        improve(&mut guess, &payoffs, &DoubleDoubles, |row, column| cells[row * width + column], tolerance, watch)?;
        if let Some(solution) = certify(&guess, FIRST_PLACES)? {
            return Ok(solution);
        }
    }
    with_growing_precision(FIRST_PLACES, |fixed| {
        improve(&mut guess, &payoffs, fixed, payoffs.in_fixed_point(*fixed), fixed.unit(0.5), watch)?;
        certify(&guess, fixed.places)
    })
}

/// The first search in doubles.
pub fn estimate(game: Cells<'_>) -> Result<Guess> {
    let (safest, watch) = (game.safest(), Watch::default());
    let Some(payoffs) = Payoffs::new(game, safest) else { return Ok(Guess::pure(safest.map(|it| it.0), &game.counts)) };
    let mut guess = regret_matching::guess(&payoffs, &watch)?;
    improve(&mut guess, &payoffs, &DOUBLES, |row, column| payoffs.double(row, column), TOLERANCES[0], &watch)?;
    Ok(guess)
}
