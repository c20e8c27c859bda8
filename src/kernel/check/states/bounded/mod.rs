//! The value of a game on states under a bound on its states or on a count. The checker runs the recurrence that
//! defines it (docs/reference/proofs/states-bounded.md).

mod clock;
mod layers;
mod pool;
mod stale;

use clock::Clock;

use crate::kernel::budget::Budget;
use crate::kernel::check::distribution::check_length;
use crate::kernel::error::{Error, Result, require};
use crate::kernel::game::states::{Horizon, NodeForm, NodeId, States};
use crate::kernel::number::Number;
use crate::kernel::proof::states::bounded::{Claim, Evidence};
use crate::kernel::proof::states::{Profile, Values};

const MODEST_SIZE: u64 = 50_000;
const WORDS_FOR_LAYERS: u64 = 100;
/// The pool holds the values of several layers before it is tidied.
const ROOM_FOR_LAYERS: u64 = 3;

/// Is told now and then how many layers are done, and of how many. Its error stops the work.
pub type Watcher<'a> = &'a dyn Fn(u64, u64) -> Result<()>;

#[derive(Debug)]
pub struct Facts {
    /// That of the start.
    pub value: Number,
    /// With the whole bound left. Under a bound on states, a step within a state counts that state as the first.
    pub values: Values,
    /// The first listed of the best moves, in the same sense.
    pub profile: Profile,
}

#[derive(Debug, thiserror::Error)]
enum BoundedFault {
    #[error("this argument is about a bound, but the game's payoff is {0}")]
    Horizon(String),
    #[error("the order lacks {0}")]
    Missing(String),
    #[error("{from} needs {to} from its own layer, but does not come after it in the order")]
    Order { from: String, to: String },
    #[error("the recurrence gives {found}, not the claimed {claimed}")]
    Value { found: Number, claimed: Number },
}

codes!(BoundedFault {
    Horizon: "states.bounded.horizon",
    Missing: "states.bounded.missing",
    Order: "states.bounded.order",
    Value: "states.bounded.value"
});

pub fn check(game: &States, claim: &Claim, evidence: &Evidence, budget: &mut Budget) -> Result<Facts> {
    let facts = work_out(game, evidence, budget, &|_, _| Ok(()))?;
    require!(facts.value == claim.value, BoundedFault::Value { found: facts.value, claimed: claim.value.clone() });
    Ok(facts)
}

/// All of the check but its comparison with a claim.
pub fn work_out(game: &States, evidence: &Evidence, budget: &mut Budget, watcher: Watcher<'_>) -> Result<Facts> {
    let (graph, horizon) = (&game.graph, &game.header.horizon);
    require!(horizon.is_bound(), BoundedFault::Horizon(horizon.to_string()));
    // The proof spells out every node and every edge, but not their layers, which a modest game has many of too.
    let size = (graph.len() + graph.edge_count()) as u64;
    budget.allow_apart(size + WORDS_FOR_LAYERS * size.min(MODEST_SIZE), ROOM_FOR_LAYERS * size);
    require_turns_of_opponents(game, budget)?;
    let clock = Clock::new(game, budget)?;
    let places = check_order(game, &clock, &evidence.order)?;
    layers::run(game, &clock, stale::Stale::new(graph, &evidence.order, &places), budget, watcher)
}

/// Play that the bound cuts short is paid no more, so 0 is the only sum that all plays are sure to share.
fn require_turns_of_opponents(game: &States, budget: &mut Budget) -> Result<()> {
    let (players, is_counted) = (game.header.players.len(), matches!(game.header.horizon, Horizon::Count(_)));
    let refusal = |what: &str| Error::Unsupported(format!("a game with a bound is solved only {what}").into());
    let not_opposed = || refusal("for one player, or for two of whom one loses whatever the other is paid");
    require!(players <= 2, not_opposed());
    for form in game.graph.forms() {
        match form {
            NodeForm::Together { .. } => return Err(refusal("without simultaneous moves")),
            NodeForm::Pay(_) if is_counted => {}
            NodeForm::End(all) | NodeForm::Pay(all) => {
                require!(players == 1 || budget.sum(all)?.is_zero(), not_opposed())
            }
            _ => {}
        }
    }
    Ok(())
}

/// Returns each node's place in the order.
fn check_order(game: &States, clock: &Clock<'_>, order: &[NodeId]) -> Result<Vec<u32>> {
    let (graph, has_timeless_layer) = (&game.graph, game.header.horizon.is_lower_bound());
    check_length(order, graph.len(), "the order")?;
    let mut places = vec![u32::MAX; graph.len()];
    for (place, &node) in (0..).zip(order).filter(|(_, node)| graph.nodes().contains(node)) {
        places[node as usize] = place;
    }
    if let Some(node) = graph.nodes().find(|&node| places[node as usize] == u32::MAX) {
        return Err(BoundedFault::Missing(graph.place(node)).into());
    }
    for node in graph.nodes() {
        for &next in graph.next(node) {
            let is_ready =
                places[next as usize] < places[node as usize] || !has_timeless_layer && clock.delay(next) > 0;
            require!(is_ready, BoundedFault::Order { from: graph.place(node), to: graph.place(next) });
        }
    }
    Ok(places)
}
