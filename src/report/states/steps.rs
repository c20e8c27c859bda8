//! The rules as a table: for each state, a row for each way to the next state or to an end.

use super::solution::Solution;
use crate::kernel::game::states::{NodeForm, NodeId};
use crate::report::grid::Grid;
use crate::report::page::{GAP, Page};

/// A game with more states is shown by its first few rows.
const MOST_STATES: usize = 12;
const MOST_ROWS: usize = 48;
const SAMPLE_ROWS: usize = 10;
const MOST_EDGES: usize = 8;
/// Steps within one state that are spelt out. They may be shared, and so be exponentially many.
const MOST_STEPS: usize = 60;

pub fn grid(solution: &Solution<'_>, states: &[NodeId], page: &Page) -> Grid {
    let mut grid = Grid::new(["State", "What happens", "Then"]).words_in(1).words_in(2);
    let most = if states.len() <= MOST_STATES { MOST_ROWS } else { SAMPLE_ROWS };
    for &state in states {
        if !page.shows_all(grid.rows.len() + 1, most) {
            grid.row(vec![GAP.into()]);
            break;
        }
        let mut walk = Walk { solution, page, room: MOST_STEPS, rows: Vec::new() };
        walk.step(state, &[]);
        let mut name = solution.name(state).into_owned();
        walk.rows.into_iter().for_each(|[way, then]| grid.row(vec![std::mem::take(&mut name), way, then]));
    }
    grid
}

struct Walk<'a> {
    solution: &'a Solution<'a>,
    page: &'a Page,
    /// The steps that may still be told.
    room: usize,
    rows: Vec<[String; 2]>,
}

impl Walk<'_> {
    /// Adds the rows from a node on. `way` is what has happened since the state began.
    fn step(&mut self, node: NodeId, way: &[String]) {
        let (solution, page, fan) = (self.solution, self.page, self.solution.fans.of(node));
        let form = solution.graph.form(node);
        if let NodeForm::End(payoffs) = form {
            return self.end(way, format!("end with {}", solution.payoffs(payoffs, page)));
        }
        for at in fan.pick(MOST_EDGES, page) {
            let Some(at) = at else {
                self.end(&[way, &[GAP.into()]].concat(), String::new());
                continue;
            };
            let (branch, target) = (solution.branch(&fan, at, page), fan.target(at));
            let event = match form {
                NodeForm::Chance(_) if fan.len == 1 => None,
                NodeForm::Chance(_) if fan.case(at).is_some() => Some(format!("chance: {branch}")),
                NodeForm::Chance(_) => Some(format!("chance: case {} ({branch})", at + 1)),
                NodeForm::Choose { .. } if solution.players() == 1 => Some(format!("choose {branch}")),
                NodeForm::Choose { player, .. } => Some(format!("{}: {branch}", solution.whom(*player as usize))),
                NodeForm::Together { .. } => Some(format!("both at once: {branch}")),
                _ => Some(branch),
            };
            let way = Vec::from_iter(way.iter().cloned().chain(event));
            match self.room.checked_sub(1) {
                _ if solution.is_state(target) => self.end(&way, format!("go to {}", solution.name(target))),
                None => self.end(&way, GAP.into()),
                Some(left) => {
                    self.room = left;
                    self.step(target, &way);
                }
            }
        }
    }

    fn end(&mut self, way: &[String], then: String) {
        self.rows.push([way.join("; "), then]);
    }
}
