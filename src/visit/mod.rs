//! The chance that an answer's play visits a state. Each number is the checked value of a derived game of one player.

mod derived;
mod naming;
mod ties;

use crate::answer::{Gap, Visit};
use crate::kernel::error::{Error, Result};
use crate::kernel::game::states::NodeId;
use crate::kernel::message::say;
use crate::kernel::number::Number;
use crate::kernel::verified::{AnyChecked, Verified};
use crate::report::states::solution::Solution;
use crate::request::hints::{AS, CHANCE_OF};
use crate::request::search::Search;
use derived::greatest_chance;
use ties::Ties;

impl Verified {
    /// Proves the chance that this answer's play visits a state, which is written as in Python, and how far other best
    /// play would change it.
    ///
    /// ```
    /// use equiproof::{ReadOptions, Search, read_game, solve};
    ///
    /// let rules = "def game(): return rules(1, chance([(1, 'wet'), (2, 'dry')]), lambda state: end(0))";
    /// let verified = solve(read_game(rules, &ReadOptions::default())?)?;
    /// assert_eq!(verified.chance_of("'wet'", &Search::default())?.chance().to_string(), "1/3");
    /// # Ok::<(), equiproof::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`Game::find_state`](crate::Game::find_state) and [`solve_with`](crate::solve_with), and
    /// [`Error::Unsupported`] if only a residue is proved.
    pub fn chance_of(&self, state: &str, search: &Search) -> Result<Visit> {
        let solution = match self.checked() {
            AnyChecked::StatesAcyclic(checked) => checked.solution(),
            AnyChecked::StatesValue(checked) => checked.solution(),
            AnyChecked::StatesEquilibrium(checked) => checked.solution(),
            AnyChecked::StatesResidue(_) => {
                return Err(Error::Unsupported(say![AS.of("mod"), " cannot be used with ", CHANCE_OF]));
            }
            _ => return Err(naming::no_states()),
        };
        visit(&solution, naming::find(solution.graph, state)?, &search.begun())
    }
}

fn visit(solution: &Solution<'_>, state: &str, search: &Search) -> Result<Visit> {
    let is_target = |node: NodeId| solution.graph.name(node) == state;
    let at_target = |node| is_target(node).then_some(true);
    let chance = greatest_chance(solution, None, at_target, search)?;
    let visit = Visit { state: state.into(), chance, range: None, gap: None };
    let ties = match Ties::of(solution) {
        Ok(ties) => ties,
        Err(gap) => return Ok(Visit { gap: Some(gap), ..visit }),
    };
    let reached = ties.reached(is_target);
    let mixes = reached.iter().any(|&node| ties.is_simultaneous(node));
    let gap = if ties.may_lack_equilibria() { Some(Gap::Equilibria) } else { mixes.then_some(Gap::Mixes) };
    if reached.iter().all(|&node| ties.moves(node).is_none_or(|moves| moves.len() == 1)) {
        return Ok(Visit { gap, ..visit });
    }
    // Circling among ties avoids the state too, but may forfeit the value. So the least chance is found from the
    // greatest chance of getting safely past the state, to which such circling adds nothing.
    let is_safe = ties.safe(&reached);
    let past = |node| if is_target(node) { Some(false) } else { is_safe[node as usize].then_some(true) };
    let least = &Number::ONE - &greatest_chance(solution, Some(&ties), past, search)?;
    let greatest = greatest_chance(solution, Some(&ties), at_target, search)?;
    Ok(Visit { range: (least != greatest).then_some([least, greatest]), gap, ..visit })
}
