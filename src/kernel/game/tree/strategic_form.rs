//! The reduced strategic form of a tree: a table whose strategies are plans (docs/reference/proofs/strategic-form.md).

use num_bigint::BigUint;
use num_traits::{One, ToPrimitive, Zero};

use super::{Branches, MAX_LABEL_BYTES, Move, Sequences, Tree};
use crate::kernel::budget::Budget;
use crate::kernel::error::{Error, Result, require};
use crate::kernel::game::Rules;
use crate::kernel::game::table::Table;
use crate::kernel::limits::{WORK_PER_WORD, at_most};
use crate::kernel::number::Number;

/// Payoffs in a strategic form, counting every player's.
pub const MAX_PLAN_PAYOFFS: usize = 10_000_000;
/// Plans of one player.
pub const MAX_PLANS: usize = 100_000;
/// Plans are counted up to ten to this power.
const MOST_DIGITS_COUNTED: u32 = 300;
/// A table can be far longer than its tree, so even the steps on machine words are paid for.
const COST_OF_STEP: u64 = 10;

/// A move at each information set that the plan's own moves do not rule out, in the order in which they are met.
pub type Plan = Vec<Move>;

#[derive(Debug)]
pub struct StrategicForm {
    pub table: Table,
    /// For each player, the plan that each of her strategies in the table stands for.
    pub plans: Vec<Vec<Plan>>,
}

impl Tree {
    /// The reduced strategic form: a table with a strategy for each plan, in Gambit's order.
    ///
    /// A plan picks an action at each information set that its own choices do not rule out, and is labelled with
    /// those actions. The tree need not have perfect recall.
    ///
    /// # Errors
    /// [`Error::Limit`], with the size of the table, if that is too large.
    pub fn strategic_form(&self) -> Result<Table> {
        self.validate()?;
        Ok(StrategicForm::of(self)?.table)
    }

    /// Each player's plans. With perfect recall, the ways to go on after a sequence are a product over the sets that
    /// follow it.
    pub(crate) fn count_plans(&self, sequences: &Sequences) -> Vec<BigUint> {
        let most = BigUint::from(10_u8).pow(MOST_DIGITS_COUNTED) + 1_u8;
        let lengths = (0..self.players.len()).map(|player| sequences.length(player) + 1);
        let mut ways: Vec<Vec<BigUint>> = lengths.map(|length| vec![BigUint::one(); length]).collect();
        for (index, set) in self.sets.iter().enumerate().rev() {
            let Some(ways) = set.mover().map(|player| &mut ways[player]) else { continue };
            let here =
                sequences.entries(index).fold(BigUint::zero(), |sum, entry| sum + std::mem::take(&mut ways[entry + 1]));
            let before = &mut ways[sequences.parent(index)];
            *before = (&*before * here).min(most.clone());
        }
        ways.into_iter().map(|mut ways| ways.swap_remove(0)).collect()
    }
}

impl StrategicForm {
    /// The tree is valid.
    pub fn of(tree: &Tree) -> Result<Self> {
        let mut budget = Budget::default().with_room();
        tree.allow_work(&mut budget);
        Self::within(tree, &mut budget)
    }

    pub fn within(tree: &Tree, budget: &mut Budget) -> Result<Self> {
        if let Ok(sequences) = Sequences::of(tree) {
            require_room(&tree.count_plans(&sequences), "")?;
        }
        let (branches, players) = (tree.branches(), tree.players.len());
        let (mut plans, mut labels, mut label_bytes) = (Vec::new(), Vec::new(), 0_usize);
        let mut counts = vec![BigUint::one(); players];
        for player in 0..players {
            let (mut own, mut names) = (Vec::new(), Vec::new());
            let mut counter = PlanCounter::new(tree, &branches, player, budget)?;
            let others = plans.iter().map(Vec::len).product::<usize>() * players;
            while let Some(plan) = counter.next(budget).map_err(too_long)? {
                let actions: Vec<String> =
                    plan.iter().map(|step| tree.sets[step.set].action_name(step.action)).collect();
                let name = actions.join(", ");
                label_bytes += name.len();
                own.push(plan);
                names.push(name);
                if own.len() > MAX_PLANS || own.len() * others > MAX_PLAN_PAYOFFS {
                    counts[player] = own.len().into();
                    require_room(&counts, "at least ")?;
                }
                at_most(label_bytes, MAX_LABEL_BYTES, "bytes in the labels of the strategic form's plans")?;
            }
            counts[player] = own.len().into();
            plans.push(own);
            labels.push(names);
        }
        let shape: Vec<usize> = plans.iter().map(Vec::len).collect();
        let payoffs = payoffs(tree, &branches, &plans, budget)
            .map_err(|cause| cause.at(format_args!("the strategic form has {} plans", size(&counts))))?;
        let table = Table::from_payoffs(shape, payoffs)?;
        Ok(Self { table: Table { title: tree.title.clone(), players: tree.players.clone(), labels, ..table }, plans })
    }
}

fn too_long(cause: Error) -> Error {
    cause.at("the strategic form is too large to list its plans")
}

fn require_room(counts: &[BigUint], qualifier: &str) -> Result<()> {
    let payoffs = counts.iter().try_fold(counts.len(), |product, count| {
        product.checked_mul(count.to_usize().filter(|&count| count <= MAX_PLANS)?)
    });
    require!(
        payoffs.is_some_and(|payoffs| payoffs <= MAX_PLAN_PAYOFFS),
        Error::Limit(format!(
            "the strategic form is too large: it has {qualifier}{} plans, and the limits are {MAX_PLANS} plans for a \
             player and {MAX_PLAN_PAYOFFS} payoffs in all",
            size(counts)
        ).into())
    );
    Ok(())
}

/// "27 × 64", or "(over 10^40) × 12".
fn size(counts: &[BigUint]) -> String {
    let short = |count: &BigUint| match count.to_u64() {
        Some(count) => count.to_string(),
        None => format!("(over 10^{})", (count - 1_u8).to_string().len() - 1),
    };
    counts.iter().map(short).collect::<Vec<_>>().join(" × ")
}

/// Lists one player's plans as an odometer counts: the move that is met last changes fastest.
struct PlanCounter<'a> {
    tree: &'a Tree,
    branches: &'a Branches,
    player: usize,
    /// The moves of the last plan, or `None` before the first.
    moves: Option<Plan>,
    /// By information set, the action of `moves` there.
    chosen: Vec<Option<usize>>,
}

impl<'a> PlanCounter<'a> {
    fn new(tree: &'a Tree, branches: &'a Branches, player: usize, budget: &mut Budget) -> Result<Self> {
        budget.spend(tree.sets.len() as u64)?;
        Ok(Self { tree, branches, player, moves: None, chosen: vec![None; tree.sets.len()] })
    }

    fn next(&mut self, budget: &mut Budget) -> Result<Option<Plan>> {
        if self.moves.is_some() && !self.advance() {
            return Ok(None);
        }
        // Each set that is met, and has no move yet, gets its first action.
        let (moves, mut waiting) = (self.moves.get_or_insert_default(), vec![0]);
        while let Some(node) = waiting.pop() {
            budget.spend(COST_OF_STEP)?;
            let Some(set) = self.tree.nodes[node as usize].set() else { continue };
            let children = self.branches.of(node as usize);
            if self.tree.sets[set].mover() != Some(self.player) {
                waiting.extend(children.iter().rev());
                continue;
            }
            let action = *self.chosen[set].get_or_insert_with(|| {
                moves.push(Move { set, action: 0 });
                0
            });
            waiting.push(children[action]);
        }
        Ok(Some(moves.clone()))
    }

    /// Increments the last move that has a next action, and drops those after it.
    fn advance(&mut self) -> bool {
        let moves = self.moves.get_or_insert_default();
        while let Some(Move { set, action }) = moves.pop() {
            self.chosen[set] = Some(action + 1).filter(|&next| next < self.tree.sets[set].actions.len());
            if let Some(action) = self.chosen[set] {
                moves.push(Move { set, action });
                return true;
            }
        }
        false
    }
}

/// Each player's expected payoff in each cell, with the last player's plan changing fastest.
fn payoffs(tree: &Tree, branches: &Branches, plans: &[Vec<Plan>], budget: &mut Budget) -> Result<Vec<Vec<Number>>> {
    let players = plans.len();
    let weighted = weighted_outcomes(tree, budget)?;
    let cells: usize = plans.iter().map(Vec::len).product();
    let mut payoffs: Vec<Vec<Number>> = (0..players).map(|_| Vec::with_capacity(cells)).collect();
    // A play meets only sets at which its plans have a move, so the actions of earlier cells may stay.
    let (mut actions, mut picked, mut changed) = (vec![0; tree.sets.len()], vec![0; players], 0);
    let (mut waiting, mut paying) = (Vec::new(), Vec::new());
    for _ in 0..cells {
        for (own, &plan) in plans.iter().zip(&picked).skip(changed) {
            budget.spend(own[plan].len() as u64)?;
            own[plan].iter().for_each(|step| actions[step.set] = step.action);
        }
        waiting.push(0);
        while let Some(node) = waiting.pop() {
            budget.spend(COST_OF_STEP)?;
            paying.extend(Some(&weighted[node as usize]).filter(|outcome| !outcome.is_empty()));
            let Some(set) = tree.nodes[node as usize].set() else { continue };
            match (tree.sets[set].mover(), branches.of(node as usize)) {
                (Some(_), children) => waiting.push(children[actions[set]]),
                (None, children) => waiting.extend(children),
            }
        }
        budget.spend((paying.len() * players) as u64 * COST_OF_STEP)?;
        for (player, own) in payoffs.iter_mut().enumerate() {
            let payoff = budget.sum(paying.iter().map(|outcome| &outcome[player]))?;
            // A table's check raises the budget for each long payoff. These are not in the proof, so cancel that.
            budget.spend((payoff.words() - 1) * WORK_PER_WORD)?;
            own.push(payoff);
        }
        paying.clear();
        changed = (0..players).rfind(|&player| picked[player] + 1 < plans[player].len()).unwrap_or(0);
        picked[changed] += 1;
        picked[changed + 1..].fill(0);
    }
    Ok(payoffs)
}

/// Each node's outcome, times the probability of chance's moves on the way there. Empty where there is none.
fn weighted_outcomes(tree: &Tree, budget: &mut Budget) -> Result<Vec<Vec<Number>>> {
    let (mut weighted, mut weights) = (Vec::with_capacity(tree.nodes.len()), Vec::<Number>::new());
    for visit in tree.walk() {
        weights.truncate(visit.depth);
        let above = weights.last().unwrap_or(&Number::ONE);
        let chance = visit.via.and_then(|step| tree.sets[step.set].chances.get(step.action));
        let weight = chance.map_or_else(|| Ok(above.clone()), |chance| budget.mul(above, chance))?;
        let outcome = visit.node.outcome().map_or(&[][..], |outcome| &tree.outcomes[outcome]);
        weighted.push(outcome.iter().map(|payoff| budget.mul(&weight, payoff)).collect::<Result<_>>()?);
        weights.push(weight);
    }
    Ok(weighted)
}
