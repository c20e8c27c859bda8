//! An equilibrium of a table or a tree lies within bounds (docs/reference/proofs/enclosed.md).

mod krawczyk;
mod root;

pub use krawczyk::{Cube, contraction};
pub use root::Forms;

use super::distribution::check_length;
use crate::kernel::algebra::{Bounds, Interval, Polynomial, Precision};
use crate::kernel::budget::Budget;
use crate::kernel::error::{Error, Result, require};
use crate::kernel::game::mixing::{Conditions, Layout, Mixing};
use crate::kernel::number::Number;
use crate::kernel::proof::enclosed::{Claim, Evidence, Witness};

#[derive(Debug)]
pub struct Facts {
    pub layout: Layout,
    pub conditions: Conditions,
    /// For each entry, `None` if it earns the most at the equilibrium, and else at least how much less it earns.
    pub shortfalls: Vec<Option<Number>>,
    pub location: Location,
}

/// What the witness says about where the equilibrium is.
#[derive(Debug)]
pub enum Location {
    Cube(Cube),
    Root(Forms),
}

#[derive(Debug, thiserror::Error)]
enum EnclosedFault {
    #[error("{0}")]
    Recall(String),
    #[error("the probability of {entry} has the lower bound {low}, which is above its upper bound {high}")]
    Order { entry: String, low: Number, high: Number },
    #[error("the box leaves the simplex: the probability of {entry} has the lower bound {low}")]
    Negative { entry: String, low: Number },
    #[error("the probabilities of {entry} and its alternatives sum to {sum}, not 1")]
    Sum { entry: String, sum: Number },
    #[error("the bounds on the probability of {entry} are too narrow for the places of the arithmetic")]
    Narrow { entry: String },
    #[error("the others leave {entry} a probability from {} to {}, which is not within its bounds", .left[0], .left[1])]
    Rest { entry: String, left: Bounds },
    #[error("{entry} may be played, but is not shown to earn the same as {reference}")]
    NoTie { entry: String, reference: String },
    #[error("{entry} is not shown to be worse: it may earn up to {gain} more than {reference}")]
    Deviation { entry: String, reference: String, gain: Number },
    #[error("player {player} gets from {} to {}, which is not within the claimed bounds", .payoff[0], .payoff[1])]
    Payoff { player: usize, payoff: Bounds },
}

codes!(EnclosedFault {
    Recall: "enclosed.recall",
    Order: "enclosed.order",
    Negative: "enclosed.negative",
    Sum: "enclosed.sum",
    Narrow: "enclosed.narrow",
    Rest: "enclosed.rest",
    NoTie: "enclosed.no-tie",
    Deviation: "enclosed.deviation",
    Payoff: "enclosed.payoff"
});

pub fn check(game: &impl Mixing, claim: &Claim, evidence: &Evidence, budget: &mut Budget) -> Result<Facts> {
    game.allow(budget);
    check_equilibrium(game, claim, evidence, budget)
}

pub fn check_equilibrium(game: &impl Mixing, claim: &Claim, evidence: &Evidence, budget: &mut Budget) -> Result<Facts> {
    budget.allow_for(claim.strategies.iter().flatten().chain(&claim.payoffs).flatten());
    let layout = game.layout(claim.subgame_perfect).map_err(|error| match error {
        Error::Unsupported(cause) => EnclosedFault::Recall(cause.to_string()).into(),
        other => other,
    })?;
    check_length(&claim.payoffs, layout.players.len(), "the list of payoffs")?;
    let (bounds, name) = (flatten(&layout, &claim.strategies)?, |entry| game.name_entry(&layout, entry));
    check_simplex(&layout, &bounds, name, budget)?;
    let conditions = Conditions::of(game, &layout, &fixed(&bounds), claim.subgame_perfect, budget)?;

    let (precision, mut unknowns) = (Precision::new(evidence.places)?, Vec::<Interval>::new());
    for &entry in &conditions.unknowns {
        let inside = precision.inside(bounds[entry], budget)?;
        require!(inside.low <= inside.high, EnclosedFault::Narrow { entry: name(entry) });
        unknowns.push(inside);
    }
    for &entry in &conditions.references {
        let left = conditions.probabilities[entry].bounds(&unknowns, precision, budget)?;
        require!(lies_within(&left, bounds[entry], budget)?, EnclosedFault::Rest { entry: name(entry), left });
    }

    let point = Point::check(&evidence.witness, &conditions, &unknowns, precision, budget)?;
    let mut shortfalls = Vec::new();
    for (entry, gain) in conditions.gains.iter().enumerate() {
        let [least, most] = gain.bounds(&unknowns, precision, budget)?;
        let may_vanish = !least.is_positive() && !most.is_negative();
        if gain.is_zero() || (may_vanish && point.is_root_of(gain, budget)?) {
            shortfalls.push(None);
            continue;
        }
        let reference = || name(conditions.references[layout.owners[entry]]);
        require!(bounds[entry][1].is_zero(), EnclosedFault::NoTie { entry: name(entry), reference: reference() });
        require!(
            most.is_negative(),
            EnclosedFault::Deviation { entry: name(entry), reference: reference(), gain: most }
        );
        shortfalls.push(Some(-&most));
    }
    for (player, (payoff, claimed)) in (1..).zip(conditions.payoffs.iter().zip(&claim.payoffs)) {
        let payoff = payoff.bounds(&unknowns, precision, budget)?;
        require!(lies_within(&payoff, claimed, budget)?, EnclosedFault::Payoff { player, payoff });
    }
    let location = match point {
        Point::Solves(_, cube) => Location::Cube(cube),
        Point::Algebraic(root) => Location::Root(root.forms(&conditions, budget)?),
    };
    Ok(Facts { layout, conditions, shortfalls, location })
}

/// The bounds of each entry. Rejects lists of other lengths than the layout has.
pub fn flatten<'a>(layout: &Layout, strategies: &'a [Vec<Bounds>]) -> Result<Vec<&'a Bounds>> {
    check_length(strategies, layout.players.len(), "the list of strategies")?;
    for (player, (strategy, entries)) in (1..).zip(strategies.iter().zip(&layout.players)) {
        check_length(strategy, entries.len(), format_args!("the strategy of player {player}"))?;
    }
    Ok(strategies.iter().flatten().collect())
}

/// The value of each entry whose two bounds are equal.
pub fn fixed(bounds: &[&Bounds]) -> Vec<Option<Number>> {
    bounds.iter().map(|[low, high]| (low == high).then(|| low.clone())).collect()
}

pub fn lies_within([low, high]: &Bounds, [least, most]: &Bounds, budget: &mut Budget) -> Result<bool> {
    Ok(budget.compare(least, low)?.is_le() && budget.compare(high, most)?.is_le())
}

/// Sees that no probability can be negative, and that a decision whose entries are all fixed sums to 1.
fn check_simplex(
    layout: &Layout,
    bounds: &[&Bounds],
    name: impl Fn(usize) -> String,
    budget: &mut Budget,
) -> Result<()> {
    for (entry, &bounds) in bounds.iter().enumerate() {
        let [low, high] = bounds.clone();
        require!(budget.compare(&low, &high)?.is_le(), EnclosedFault::Order { entry: name(entry), low, high });
        require!(!low.is_negative(), EnclosedFault::Negative { entry: name(entry), low });
    }
    for decision in &layout.decisions {
        let own = &bounds[decision.entries.clone()];
        if own.iter().all(|[low, high]| low == high) {
            let sum = budget.sum(own.iter().map(|[low, _]| low))?;
            require!(sum == Number::ONE, EnclosedFault::Sum { entry: name(decision.entries.start), sum });
        }
    }
    Ok(())
}

/// A value for each unknown, within its interval, that a witness has shown to exist.
enum Point<'a> {
    Solves(Vec<&'a Polynomial>, Cube),
    Algebraic(root::Root<'a>),
}

impl<'a> Point<'a> {
    fn check(
        witness: &'a Witness,
        conditions: &'a Conditions,
        unknowns: &[Interval],
        precision: Precision,
        budget: &mut Budget,
    ) -> Result<Self> {
        match witness {
            Witness::Krawczyk { equations, inverse } => {
                let (gains, cube) =
                    krawczyk::check(&conditions.gains, equations, inverse, unknowns, precision, budget)?;
                Ok(Self::Solves(gains, cube))
            }
            Witness::Root { polynomial, interval, unknowns: forms } => {
                root::check(polynomial, interval, forms, unknowns, precision, budget).map(Self::Algebraic)
            }
        }
    }

    /// `true` only if the gain is zero at the point.
    fn is_root_of(&self, gain: &Polynomial, budget: &mut Budget) -> Result<bool> {
        match self {
            Self::Solves(equations, _) => {
                budget.spend((equations.len() * gain.terms().len()) as u64)?;
                Ok(equations.contains(&gain))
            }
            Self::Algebraic(root) => root.is_root_of(gain, budget),
        }
    }
}
