//! The value modulo a number: bounds settle the moves, and elimination solves the equations that are left.
//!
//! The exact values are found instead, and reduced, in these cases:
//!
//! - A denominator or a pivot has no inverse, as where best play may never end.
//! - The bounds do not part two moves that lead to different nodes, as in most ties; or some value is infinite.
//! - There are simultaneous moves, or there are choices but no chance.
//! - The elimination would be past the checker's budget.

mod factors;
mod ordering;

use super::problem::Problem;
use super::task::Task;
use crate::kernel::algebra::Modulus;
use crate::kernel::error::{Error, Result};
use crate::kernel::game::states::{Equations, NodeForm, NodeId};
use crate::kernel::proof::states::Side;
use crate::kernel::proof::states::residue::{Modular, ValueProof};
use crate::numeric::components::Tarjan;
use crate::request::memory;
use factors::Factors;

/// Binary places of the bounds, in one try after another. Moves that the last does not part are taken for a tie.
const PLACES: [u64; 2] = [48, 256];

impl Task<'_> {
    /// `None` if only exact values will do. Fails only if the search is stopped.
    pub(super) fn residues(&self, modulus: Modulus) -> Result<Option<Modular>> {
        self.try_residues(modulus).or_else(|_| self.watch.unless_stopped().map(|()| None))
    }

    fn try_residues(&self, modulus: Modulus) -> Result<Option<Modular>> {
        let graph = &self.game.graph;
        let has = |is_it: fn(&NodeForm) -> bool| graph.forms().iter().any(is_it);
        if !self.has_value() || has(|form| matches!(form, NodeForm::Together { .. })) {
            return Ok(None);
        }
        let first_moves = vec![0; graph.len()];
        let Ok(equations) = Equations::new(graph, &first_moves, modulus) else { return Ok(None) };
        let matters = |node| matches!(graph.form(node), NodeForm::Choose { .. }) && self.rivals(node, 0).count() > 0;
        if !graph.nodes().any(matters) {
            let factors = Factors::new(graph, &equations, self.components(), self.watch)?;
            return Ok(factors.map(|factors| factors.solve(&equations, self.components())));
        }
        // Without chance the exact values are mere sums, and cost less than bounds do.
        if !has(|form| matches!(form, NodeForm::Chance(_))) {
            return Ok(None);
        }
        let Some(bounds) = self.parting_bounds()? else { return Ok(None) };
        let equations = equations.with_moves(&bounds.claim.profile.moves);
        let components = Tarjan::new(graph.len()).components(graph.nodes(), |node| equations.next(node));
        let factors = Factors::new(graph, &equations, &components, self.watch)?;
        let solution = factors.map(|factors| factors.solve(&equations, &components));
        Ok(solution.map(|solution| Modular { bounds: Some(bounds), ..solution }))
    }

    /// The nodes that the mover could have in place of the one that this edge leads to.
    fn rivals(&self, node: NodeId, edge: usize) -> impl Iterator<Item = NodeId> {
        let next = self.game.graph.next(node);
        next.iter().copied().filter(move |&rival| rival != next[edge])
    }

    /// Finite bounds by which no move can be better than the chosen one.
    fn parting_bounds(&self) -> Result<Option<ValueProof>> {
        let solver = self.solver()?;
        if solver.survey.has_infinite() {
            return Ok(None);
        }
        let guess = solver.guess();
        for places in PLACES {
            let bound = |side| solver.bound(side, places, &guess);
            match memory::join(|| bound(Side::Lower), || bound(Side::Upper)) {
                (Ok(lower), Ok(upper)) => {
                    let (claim, evidence) = Self::claim_interval(self.joined([lower, upper]), true);
                    let proof = ValueProof { claim, evidence };
                    if self.game.graph.nodes().all(|node| self.is_parted(node, &proof)) {
                        return Ok(Some(proof));
                    }
                }
                (Err(Error::NoAnswer(_)), _) | (_, Err(Error::NoAnswer(_))) => self.watch.unless_stopped()?,
                (Err(error), _) | (_, Err(error)) => return Err(error),
            }
        }
        Ok(None)
    }

    fn is_parted(&self, node: NodeId, ValueProof { claim, evidence }: &ValueProof) -> bool {
        let Some(side) = Problem::value(self.game).chooser(node) else { return true };
        let edge = claim.profile.moves[node as usize] as usize;
        let secured = evidence.bounds(side).scaled(self.game.graph.next(node)[edge]);
        self.rivals(node, edge).all(|it| side.orient(secured.cmp(&evidence.bounds(side.other()).scaled(it))).is_ge())
    }
}
