//! Games on a graph of states (docs/background/methods/states.md).

mod components;
mod concurrent;
mod cycle;
mod endless;
mod equilibrium;
mod interval;
mod problem;
mod ranks;
mod refusals;
mod stage;
mod strategy_iteration;
mod valuation;
mod walks;
mod zero_sum;

use std::sync::OnceLock;

use num_bigint::BigInt;
use num_traits::Pow;

use crate::answer::{Answer, Infinity, Kind};
use crate::float::to_f64;
use crate::kernel::argument::{StatesAcyclic, StatesEquilibrium, StatesValue};
use crate::kernel::budget::Budget;
use crate::kernel::error::{Error, Result, invalid, require};
use crate::kernel::game::states::{ConstantSum, NodeId, States};
use crate::kernel::number::Number;
use crate::kernel::proof::states::value::{Claim, Evidence, Worth};
use crate::kernel::proof::states::{Extended, Side, Values, acyclic, equilibrium as cyclic};
use crate::kernel::proof::{Document, Proof};
use crate::search::Watch;
use components::{Components, Tarjan};
use problem::Problem;
use valuation::{Doubles, Exact};
use walks::Predecessors;
use zero_sum::{Solution, Solver};

/// Decimals to which the fast path finds the value of simultaneous moves on a cycle.
const FAST_DIGITS: usize = 12;

/// A game, and what decides the method for it.
struct Task<'a> {
    game: &'a States,
    components: Components,
    has_cycle: bool,
    predecessors: OnceLock<Predecessors>,
    constant: Option<ConstantSum>,
    watch: &'a Watch,
}

/// The exact answer; or, for simultaneous moves on a cycle, an interval that proves the digits that are asked for.
pub fn prove(game: States, watch: &Watch) -> Result<Proof> {
    let task = Task::new(&game, watch)?;
    if task.is_concurrent()? {
        return Ok(task.value_proof(task.enclose(&tenth_power(watch.digits() + 2), false)?));
    }
    if task.has_cycle
        && task.has_value()
        && let Some(solution) = task.exact_value()?
    {
        return Ok(task.value_proof(solution));
    }
    task.equilibrium_proof()
}

pub fn prove_within(game: States, width: &Number, watch: &Watch) -> Result<Proof> {
    require!(width.is_positive(), invalid!("the width of an interval must be above 0"));
    let task = Task::new(&game, watch)?;
    require!(
        task.has_value(),
        Error::Unsupported("--within is for a game of one player, or of two with a constant sum".into())
    );
    Ok(task.value_proof(task.enclose(width, true)?))
}

pub fn fast(game: &States) -> Result<Answer<f64>> {
    let watch = Watch::default();
    let task = Task::new(game, &watch)?;
    let answer = Answer { chance_rounded: game.header.chance_rounded.then_some(true), ..Answer::about(Kind::States) };
    let infinite = |side| Answer { infinite: Some(Infinity::of(side, game.header.players.len())), ..answer.clone() };
    let of_value = |value: f64| {
        let other = task.constant.iter().map(|constant| to_f64(&constant.sum) - value);
        Answer { value: Some(value), payoffs: Some([value].into_iter().chain(other).collect()), ..answer.clone() }
    };
    if task.is_concurrent()? {
        return Ok(match task.enclose(&tenth_power(FAST_DIGITS), false)?.0.value.bound(Side::Lower) {
            Extended::Finite(value) => of_value(to_f64(&value)),
            other => infinite(other.favours().unwrap_or(Side::Lower)),
        });
    }
    if task.has_value() {
        let solver = task.solver()?;
        if let Some((values, _)) = solver.estimate()? {
            return Ok(solver.survey.infinite(0).map_or_else(|| of_value(values.of(0)), infinite));
        }
    }
    let search = task.search()?;
    let mut values: Vec<_> = search.problems.iter().map(Doubles::new).collect();
    search.run(&mut values, search.safe_moves())?;
    Ok(Answer { payoffs: Some(values.iter().map(|own| own.of(0)).collect()), ..answer })
}

impl<'a> Task<'a> {
    fn new(game: &'a States, watch: &'a Watch) -> Result<Self> {
        let graph = &game.graph;
        let components = Tarjan::new(graph.len()).components(graph.nodes(), |node| graph.next(node));
        let constant = game.constant_sum(&mut Budget::default())?;
        let has_cycle = components.cycles(|node| graph.next(node)).next().is_some();
        Ok(Self { game, components, has_cycle, predecessors: OnceLock::new(), constant, watch })
    }

    fn on_cycles(&self) -> impl Iterator<Item = NodeId> {
        self.components.cycles(|node| self.game.graph.next(node)).flatten().copied()
    }

    fn has_value(&self) -> bool {
        self.game.header.players.len() == 1 || self.constant.is_some()
    }

    fn must_end(&self) -> bool {
        self.constant.as_ref().is_some_and(|constant| !constant.covers_endless)
    }

    /// Whether there are simultaneous moves on a cycle.
    fn is_concurrent(&self) -> Result<bool> {
        let graph = &self.game.graph;
        let Some(node) = self.on_cycles().find(|&node| stage::shape(graph, node).is_some()) else { return Ok(false) };
        require!(
            self.has_value(),
            Error::Unsupported(format!(
                "the simultaneous moves at {} lie on a cycle, which is solved only for two players with a constant sum",
                graph.place(node)
            ))
        );
        Ok(true)
    }

    fn predecessors(&self) -> &Predecessors {
        self.predecessors.get_or_init(|| Predecessors::new(&self.game.graph))
    }

    fn solver(&self) -> Result<Solver<'_>> {
        Solver::new(Problem::value(self.game), self.must_end(), &self.components, self.predecessors(), self.watch)
    }

    fn search(&self) -> Result<equilibrium::Search<'_>> {
        let predecessors = self.has_cycle.then(|| self.predecessors());
        equilibrium::Search::new(self.game, self.constant.is_some(), &self.components, predecessors, self.watch)
    }

    /// `None` if the players are opposed only in play that ends, and one of them cannot force an end.
    fn exact_value(&self) -> Result<Option<(Claim, Evidence)>> {
        let solver = self.solver()?;
        Ok(solver.exact(solver.first_moves())?.map(|Solution { profile, values, ranks }| {
            (Claim { value: Worth::Exactly(values.of(0)), profile }, Evidence { lower: values, upper: None, ranks })
        }))
    }

    fn value_proof(&self, (claim, evidence): (Claim, Evidence)) -> Proof {
        Document::<StatesValue>::new(self.game.clone(), claim, evidence).into()
    }

    fn equilibrium_proof(&self) -> Result<Proof> {
        let (search, graph) = (self.search()?, &self.game.graph);
        let mut rough: Vec<_> = search.problems.iter().filter(|_| self.has_cycle).map(Doubles::new).collect();
        let guess = self.has_cycle.then(|| search.run(&mut rough, search.safe_moves()).ok()).flatten();
        drop(rough);
        let mut values: Vec<_> = search.problems.iter().map(|it| Exact::new(it, search.problems.len())).collect();
        let profile = search.run(&mut values, guess.map_or_else(|| search.safe_moves(), |it| it.moves))?;
        let values: Vec<Values> = values.into_iter().map(|own| own.into_values(|_| None)).collect();
        let payoffs = values.iter().filter_map(|own| own.of(0).finite().cloned()).collect();
        if self.has_cycle {
            let evidence = cyclic::Evidence { ranks: search.ranks(&profile, &values, self.predecessors())?, values };
            let claim = cyclic::Claim { payoffs, profile };
            return Ok(Document::<StatesEquilibrium>::new(self.game.clone(), claim, evidence).into());
        }
        let mut ranks = vec![0; graph.len()];
        for &node in self.components.iter().flatten() {
            ranks[node as usize] = graph.next(node).iter().map(|&next| ranks[next as usize] + 1).max().unwrap_or(0);
        }
        let (claim, evidence) = (acyclic::Claim { payoffs, profile }, acyclic::Evidence { values, ranks });
        Ok(Document::<StatesAcyclic>::new(self.game.clone(), claim, evidence).into())
    }
}

fn tenth_power(digits: usize) -> Number {
    Number::fraction(1, Pow::pow(BigInt::from(10), digits)).unwrap_or_default()
}

fn not_opposed_for_ever() -> Error {
    Error::Unsupported(
        "the payoffs have a constant sum only if play ends, and a player may keep it going for ever. Give endless play \
         the same sum, as payoffs of 1 and -1 do"
            .into(),
    )
}
