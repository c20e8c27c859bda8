//! The shape of a game's graph and payoffs, which decides the method, and the exact proofs.

use std::sync::OnceLock;

use super::problem::Problem;
use super::refusals::require_total;
use super::valuation::{Doubles, Exact};
use super::walks::Predecessors;
use super::zero_sum::{BYTES_ON_CYCLES, Solution, Solver};
use super::{equilibrium, retrograde, stage};
use crate::kernel::argument::{StatesAcyclic, StatesEquilibrium, StatesValue};
use crate::kernel::budget::Budget;
use crate::kernel::error::{Error, Result, require};
use crate::kernel::game::states::{ConstantSum, NodeForm, States};
use crate::kernel::proof::states::value::{Claim, Evidence, Worth};
use crate::kernel::proof::states::{Values, acyclic, equilibrium as cyclic};
use crate::kernel::proof::{Document, Proof};
use crate::numeric::components::{Components, Tarjan};
use crate::request::memory;
use crate::request::search::Watch;

/// A game, and what decides the method for it.
pub struct Task<'a> {
    pub game: &'a States,
    components: OnceLock<Components>,
    pub has_cycle: bool,
    predecessors: Predecessors,
    pub constant: Option<ConstantSum>,
    pub watch: &'a Watch,
}

impl<'a> Task<'a> {
    pub fn new(game: &'a States, watch: &'a Watch) -> Result<Self> {
        require_total(game, "this method".into())?;
        let graph = &game.graph;
        memory::require(graph, [64, 8])?;
        let acyclic = Components::acyclic(graph.len(), |node| graph.next(node));
        let (has_cycle, components) = (acyclic.is_none(), acyclic.map_or_else(OnceLock::new, OnceLock::from));
        let constant = game.constant_sum(&mut Budget::default())?;
        Ok(Self { game, components, has_cycle, predecessors: Predecessors::default(), constant, watch })
    }

    pub fn components(&self) -> &Components {
        let graph = &self.game.graph;
        self.components.get_or_init(|| Tarjan::new(graph.len()).components(graph.nodes(), |node| graph.next(node)))
    }

    pub fn has_value(&self) -> bool {
        self.game.header.players.len() == 1 || self.constant.is_some()
    }

    pub fn must_end(&self) -> bool {
        self.constant.as_ref().is_some_and(|constant| !constant.covers_endless)
    }

    /// Whether there are simultaneous moves on a cycle.
    pub fn is_concurrent(&self) -> Result<bool> {
        let graph = &self.game.graph;
        if !self.has_cycle || !graph.forms().iter().any(|form| matches!(form, NodeForm::Together { .. })) {
            return Ok(false);
        }
        let mut on_cycles = self.components().cycles().flatten().copied();
        let Some(node) = on_cycles.find(|&node| stage::shape(graph, node).is_some()) else { return Ok(false) };
        require!(
            self.has_value(),
            Error::Unsupported(format!(
                "the simultaneous moves at {} lie on a cycle, which is solved only for two players with a constant sum",
                graph.place(node)
            ).into())
        );
        Ok(true)
    }

    pub fn solver(&self) -> Result<Solver<'_>> {
        Solver::new(Problem::value(self.game), self.must_end(), self.components(), &self.predecessors, self.watch)
    }

    pub fn search(&self) -> Result<equilibrium::EquilibriumSearch<'_>> {
        if self.has_cycle {
            memory::require(&self.game.graph, BYTES_ON_CYCLES)?;
        }
        let predecessors = self.has_cycle.then_some(&self.predecessors);
        equilibrium::EquilibriumSearch::new(
            self.game,
            self.constant.is_some(),
            self.components(),
            predecessors,
            self.watch,
        )
    }

    /// `None` if the players are opposed only in play that ends, and one of them cannot force an end.
    pub fn exact_value(&self) -> Result<Option<(Claim, Evidence)>> {
        if let Some(found) = self.retrograde_value()? {
            return Ok(Some(found));
        }
        let solver = self.solver()?;
        Ok(solver.exact(solver.guess())?.map(exactly))
    }

    /// `None` unless the game has cycles, and is one for retrograde analysis.
    pub fn retrograde_value(&self) -> Result<Option<(Claim, Evidence)>> {
        if !self.has_cycle || self.must_end() {
            return Ok(None);
        }
        Ok(retrograde::solve(Problem::value(self.game), self.watch)?.map(exactly))
    }

    pub fn value_proof(&self, (claim, evidence): (Claim, Evidence)) -> Proof {
        Document::<StatesValue>::new(self.game.clone(), claim, evidence).into()
    }

    /// There are no simultaneous moves on a cycle.
    pub fn exact_proof(&self) -> Result<Proof> {
        if self.has_cycle
            && self.has_value()
            && let Some(solution) = self.exact_value()?
        {
            return Ok(self.value_proof(solution));
        }
        self.equilibrium_proof()
    }

    /// The most steps from each node to an end, in a game without a cycle.
    pub fn heights(&self) -> Vec<u32> {
        let (graph, mut ranks) = (&self.game.graph, vec![0; self.game.graph.len()]);
        for &node in self.components().nodes() {
            ranks[node as usize] = graph.next(node).iter().map(|&next| ranks[next as usize] + 1).max().unwrap_or(0);
        }
        ranks
    }

    fn equilibrium_proof(&self) -> Result<Proof> {
        let search = self.search()?;
        let mut rough: Vec<_> = search.problems.iter().filter(|_| self.has_cycle).map(Doubles::new).collect();
        let guess = self.has_cycle.then(|| search.run(&mut rough, search.safe_moves()).ok()).flatten();
        drop(rough);
        let mut values: Vec<_> = search.problems.iter().map(|it| Exact::new(it, search.problems.len())).collect();
        let profile = search.run(&mut values, guess.map_or_else(|| search.safe_moves(), |it| it.moves))?;
        let values: Vec<Values> = values.into_iter().map(|own| own.into_values(|_| None)).collect();
        let payoffs = values.iter().filter_map(|own| own.of(0).finite().cloned()).collect();
        if self.has_cycle {
            let evidence = cyclic::Evidence { ranks: search.ranks(&profile, &values, &self.predecessors)?, values };
            let claim = cyclic::Claim { payoffs, profile };
            return Ok(Document::<StatesEquilibrium>::new(self.game.clone(), claim, evidence).into());
        }
        let (claim, evidence) =
            (acyclic::Claim { payoffs, profile }, acyclic::Evidence { values, ranks: self.heights() });
        Ok(Document::<StatesAcyclic>::new(self.game.clone(), claim, evidence).into())
    }
}

fn exactly(Solution { profile, values, ranks }: Solution) -> (Claim, Evidence) {
    (Claim { value: Worth::Exactly(values.of(0)), profile }, Evidence { lower: values, upper: None, ranks })
}
