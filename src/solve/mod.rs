//! The solvers. None is trusted: each hands a proof to the checker, which has the last word.
#![allow(missing_docs, reason = "only the entry points are API")]

mod bayesian;
mod bimatrix;
pub mod concepts;
mod greater_than;
mod hagar;
mod impartial;
pub mod matrix;
pub(crate) mod parametric;
mod pirates;
pub mod players;
mod repeated;
mod sample;
pub mod sequence_form;
mod states;
mod tree;

use crate::answer::Answer;
use crate::kernel::algebra::Modulus;
use crate::kernel::argument::Sustained;
use crate::kernel::error::{Error, Result, require};
use crate::kernel::game::states::States;
use crate::kernel::game::tree::Bayesian;
use crate::kernel::game::{Game, Rules};
use crate::kernel::message::{Topic, say};
use crate::kernel::number::Number;
use crate::kernel::proof::{Document, Proof};
use crate::kernel::verified::{Verified, check};
use crate::numeric::beyond_doubles;
use crate::request::hints::{AS, FAST, WITHIN};
use crate::request::question::Question;
use crate::request::search::{Search, Watch};
use crate::request::{advice, optimum_without_parameter, size_limit_without_list};
pub(crate) use states::require_total;

/// Solves a game exactly, and has the checker verify the proof.
///
/// # Errors
/// If the game breaks its rules, is past a limit, or is of a kind that no solver handles.
pub fn solve(game: impl Into<Game>) -> Result<Verified> {
    solve_with(game, &Search::default())
}

/// [`solve`], with limits, progress reports, or a search for all equilibria.
///
/// # Errors
/// As for [`solve`], and [`Error::NoAnswer`] if the search is stopped with nothing to show.
pub fn solve_with(game: impl Into<Game>, search: &Search) -> Result<Verified> {
    ask(game, &Question::Equilibrium, search)
}

/// Answers a question about a game exactly, and has the checker verify the proof.
///
/// ```
/// use equiproof::{Question, ReadOptions, Search, answer::EquilibriumList, ask, read_game};
///
/// let stag_hunt = read_game("(4, 4) (0, 3)\n(3, 0) (3, 3)", &ReadOptions::default())?;
/// let list: EquilibriumList = ask(stag_hunt, &Question::AllEquilibria, &Search::default())?.result().unwrap();
/// assert!(list.complete && list.equilibria.len() == 3);
/// # Ok::<(), equiproof::Error>(())
/// ```
///
/// # Errors
/// As for [`solve_with`], and [`Error::Unsupported`] if the question does not apply to the game.
pub fn ask(game: impl Into<Game>, question: &Question, search: &Search) -> Result<Verified> {
    let game = game.into();
    let shorter = advice::shorter_than(&game);
    verify(game, question, search).map_err(|error| match error.message().topic() {
        Some(Topic::Work) => error.and(". ").and(shorter()),
        _ => error,
    })
}

fn verify(game: Game, question: &Question, search: &Search) -> Result<Verified> {
    let (asked, watch) = prepare(&game, question, search)?;
    match (game, &asked) {
        // Here the checker finds the value, so its proof needs no second check.
        (Game::States(game), Question::Equilibrium | Question::SubgamePerfect) if game.header.horizon.is_bound() => {
            states::bounded::solve(game, &watch).map_err(own_fault)
        }
        (game, _) => check_own(&route(game, &asked, &watch)?),
    }
}

/// The verified residue of every node's value, unless that takes exact values.
pub fn solve_in_residues(game: &States, modulus: u64, search: &Search) -> Result<Option<Verified>> {
    game.validate()?;
    let proof = states::prove_in_residues(game, Modulus::new(modulus)?, &search.start())?;
    match proof.as_ref().map(check_own).transpose() {
        Err(Error::Limit(_)) => Ok(None),
        outcome => outcome,
    }
}

/// Checks a solver's proof, whose rejection is no fault of the user's.
pub fn check_own(proof: &Proof) -> Result<Verified> {
    check(proof).map_err(own_fault)
}

fn own_fault(error: Error) -> Error {
    match error {
        Error::Rejected(step) => Error::NoAnswer(format!("the checker refused the solver's own proof: {step}").into()),
        other => other,
    }
}

/// Finds a proof, and leaves it unchecked.
pub fn prove(game: Game, question: &Question, search: &Search) -> Result<Proof> {
    let (question, watch) = prepare(&game, question, search)?;
    route(game, &question, &watch)
}

/// Sees that the game and the request make sense, and starts the search.
fn prepare(game: &Game, question: &Question, search: &Search) -> Result<(Question, Watch)> {
    game.validate()?;
    let question = if search.wants_all() { question.clone().all()? } else { question.clone() };
    let watch = search.start().advising(|| advice::quicker_than(game, &question));
    let is_list = || question.clone().all().is_ok_and(|all| all == question);
    require!(watch.size_limit().is_none() || is_list(), size_limit_without_list());
    Ok((question, watch))
}

fn route(game: Game, question: &Question, watch: &Watch) -> Result<Proof> {
    match (game, question) {
        (Game::Parametric(game), question) => parametric::prove(game, question, watch),
        (_, Question::Optimum(..)) => Err(optimum_without_parameter()),
        (Game::States(game), Question::Within(width)) => {
            states::prove_within(game, &Number::from_rational(width.clone()).unwrap_or_default(), watch)
        }
        (game, Question::Within(_)) => Err(Error::Unsupported(say![
            WITHIN,
            format!(" is for games on states, not for {}: it is solved exactly", game.name())
        ])),
        (Game::States(game), &Question::Residue(modulus)) => states::prove_residue(game, Modulus::new(modulus)?, watch),
        (game, Question::Residue(_)) => {
            Err(Error::Unsupported(say![AS.of("mod"), format!(" is for games on states, not for {}", game.name())]))
        }
        // Its equilibrium holds in every state.
        (Game::States(game), Question::SubgamePerfect) => states::prove(game, watch),
        (Game::States(game), question) if *question != Question::Equilibrium => {
            let tree = game.tree_for(&concepts::needs_tree(question))?;
            route(tree.into(), question, watch)
        }
        (Game::Tree(tree), &Question::Commitment { leader }) if Bayesian::of(&tree).is_some() => {
            bayesian::prove(tree, leader, watch)
        }
        (Game::Tree(tree), Question::SubgamePerfect) => tree::prove(tree, watch),
        (Game::Tree(tree), Question::Sequential) => tree::prove_sequential(tree, watch),
        (Game::Tree(tree), Question::AllEquilibria) => tree::prove_nash(tree, watch),
        (Game::Tree(tree), Question::AllSubgamePerfect) => tree::prove_subgame_perfect(tree, watch),
        (Game::Tree(tree), Question::StrategicForm(question)) => {
            tree::prove_in_strategic_form(tree, |table| route(table.into(), question, watch))
        }
        (game, Question::Equilibrium) => one_equilibrium(game, watch),
        (game, Question::AllEquilibria) => all_equilibria(game, watch),
        (game @ Game::Table(_), Question::StrategicForm(question)) => route(game, question, watch),
        (Game::Table(table), question) => concepts::prove(table, question, watch),
        (game, question) => Err(concepts::does_not_apply(question, &game)),
    }
}

fn all_equilibria(game: Game, watch: &Watch) -> Result<Proof> {
    match game {
        Game::Table(table) if table.shape.len() == 2 => bimatrix::prove_all(table, watch),
        Game::Table(table) => players::prove_all(table, watch),
        other => Err(Error::Unsupported(
            format!("all equilibria are listed only for payoff tables and game trees, not for {}", other.name()).into(),
        )),
    }
}

fn one_equilibrium(game: Game, watch: &Watch) -> Result<Proof> {
    match game {
        Game::Hagar(game) => hagar::prove(game, watch),
        Game::Pirates(game) => pirates::prove(game, watch),
        Game::GreaterThan(game) => greater_than::prove(game, watch),
        Game::OneLap(game) => greater_than::prove_one_lap(game, watch),
        Game::Table(table) if table.is_constant_sum() => matrix::prove(table, watch),
        Game::Table(table) if table.shape.len() == 2 => bimatrix::prove_one(table, watch),
        Game::Table(table) => players::prove_table(table, watch),
        Game::Tree(tree) => tree::prove(tree, watch),
        Game::States(game) => states::prove(game, watch),
        Game::Impartial(game) => impartial::grundy::prove(game, watch),
        Game::Octal(game) => impartial::octal::prove(game, watch),
        Game::Repeated(game) => {
            let (claim, evidence) = repeated::solve(&game, watch)?;
            Ok(Document::<Sustained>::new(game, claim, evidence).into())
        }
        Game::Parametric(game) => parametric::prove(game, &Question::Equilibrium, watch),
    }
}

/// Solves a game in floating point. There is no proof, and the answer may be wrong.
///
/// # Errors
/// As for [`solve`], and [`Error::NoAnswer`] if the game's numbers defeat doubles altogether.
pub fn solve_fast(game: &Game) -> Result<Answer<f64>> {
    game.validate()?;
    let answer = match game {
        Game::Hagar(game) => hagar::fast(game),
        Game::Pirates(game) => pirates::fast(game),
        Game::GreaterThan(game) => greater_than::fast(game),
        Game::OneLap(game) => greater_than::fast_one_lap(game),
        Game::Table(table) if table.is_constant_sum() => matrix::fast(table),
        Game::Table(table) if table.shape.len() == 2 => bimatrix::fast(table),
        Game::Table(table) => players::fast_table(table),
        Game::Tree(tree) => tree::fast(tree),
        Game::States(game) => states::fast(game),
        Game::Impartial(game) => impartial::fast(game),
        Game::Octal(game) => impartial::fast_octal(game),
        Game::Repeated(_) | Game::Parametric(_) => {
            Err(Error::Unsupported(say![FAST, format!(" does not solve {}", game.name())]))
        }
    }?;
    require!(
        answer.value.iter().chain(answer.payoffs.iter().flatten()).all(|number| number.is_finite()),
        beyond_doubles()
    );
    Ok(answer)
}
