//! `rules`, `end`, `pay`, `chance`, `choose` and `together`, for Starlark.

use std::fmt;
use std::sync::Arc;

use allocative::Allocative;
use starlark::environment::GlobalsBuilder;
use starlark::eval::Evaluator;
use starlark::values::dict::DictRef;
use starlark::values::{NoSerialize, ProvidesStaticType, StarlarkValue, Value, starlark_value};
use starlark::{starlark_module, starlark_simple_value};

use super::context;
use super::convert::{describe, pack};
use super::meter::room;
use super::numbers::{number, sequence};
use crate::kernel::error::{Result, invalid, require};
use crate::kernel::game::states::Endless;
use crate::kernel::limits::at_most;
use crate::rules::next::{self, Link, MAX_CASES, to};
use crate::rules::setup::Setup;
use crate::rules::shape::{Earned, Shape};
use crate::rules::value::Value as Packed;

pub type Next = next::Next<Packed>;

/// What one of the five words returns.
#[derive(Debug, ProvidesStaticType, NoSerialize, Allocative)]
struct Made(#[allocative(skip)] Next);
starlark_simple_value!(Made);

#[starlark_value(type = "next")]
impl<'v> StarlarkValue<'v> for Made {}

impl fmt::Display for Made {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("<next>")
    }
}

/// What `rules` returns, in a pair with the function `step`.
#[derive(Debug, Clone, ProvidesStaticType, NoSerialize, Allocative)]
pub struct Declared {
    #[allocative(skip)]
    pub setup: Setup,
    #[allocative(skip)]
    pub start: Next,
}
starlark_simple_value!(Declared);

#[starlark_value(type = "rules")]
impl<'v> StarlarkValue<'v> for Declared {}

impl fmt::Display for Declared {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("<rules>")
    }
}

#[inline]
pub fn next_of(value: Value) -> Result<Next> {
    if let Some(made) = Made::from_value(value) {
        return Ok(made.0.clone());
    }
    require!(
        !value.is_none() || context::get().writes_none,
        invalid!("what comes next is None: is a `return` missing?")
    );
    pack(value, "a state").map(to)
}

fn earned(payoffs: Value) -> Result<Earned> {
    match sequence(payoffs) {
        Some(each) => each.iter().map(|&payoff| number(payoff, "a payoff")).collect::<Result<_>>().map(Earned::Each),
        None => number(payoffs, "a payoff").map(Earned::First),
    }
}

fn list<'v>(value: Value<'v>, wanted: &str) -> Result<&'v [Value<'v>]> {
    let items = sequence(value).ok_or_else(|| invalid!("{wanted}, not {}", describe(value)))?;
    at_most(items.len(), MAX_CASES, "cases in one step").map(|()| items)
}

#[inline]
fn label(value: Value) -> Result<Packed> {
    pack(value, "a label")
}

/// Checks the step against the players if they are known, and otherwise notes its line for later.
#[inline]
fn made<'v>(next: Result<Next>, eval: &mut Evaluator<'v, '_, '_>) -> starlark::Result<Value<'v>> {
    let (mut next, players) = (next?, context::get().players);
    if let Link::Step(step) = &mut next.0 {
        players.map(|players| step.shape.fits(players)).transpose()?;
        if players.is_none() || matches!(step.shape, Shape::Choose { knows: Some(_), .. }) {
            let line = eval.call_stack_top_location().map(|place| place.resolve_span().begin.line as u32 + 1);
            Arc::make_mut(step).line = line;
        }
        let long = |next: &Next| if let Link::State(state) = &next.0 { state.bytes().len() } else { 0 };
        room(eval.heap(), 150 + step.next.iter().map(|next| 48 + long(next)).sum::<usize>())?;
    }
    Ok(eval.heap().alloc(Made(next)))
}

fn setup(players: Value, minimize: Option<bool>, endless: Option<Value>) -> Result<Setup> {
    const PLAYERS: &str = "`players` is a count, or a list of names";
    let setup = match players.unpack_i32() {
        Some(count) => Setup::new(usize::try_from(count).unwrap_or(0)),
        None => {
            let name = |name: &Value| name.unpack_str().map(String::from).ok_or_else(|| invalid!("{PLAYERS}"));
            Setup::named(list(players, PLAYERS)?.iter().map(name).collect::<Result<Vec<_>>>()?)
        }
    };
    let endless = match endless.filter(|it| !it.is_none()).map(|it| (it, it.unpack_str())) {
        None => Endless::Paid,
        Some((_, Some("inf" | "+inf"))) => Endless::Inf,
        Some((_, Some("-inf"))) => Endless::MinusInf,
        Some((other, _)) => return Err(invalid!("`endless` is \"inf\", \"-inf\" or None, not {}", describe(other))),
    };
    setup.clone().header()?;
    Ok(setup.minimize(minimize.unwrap_or(false)).endless(endless))
}

#[starlark_module]
pub fn words(builder: &mut GlobalsBuilder) {
    fn rules<'v>(
        players: Value<'v>,
        start: Value<'v>,
        step: Option<Value<'v>>,
        minimize: Option<bool>,
        endless: Option<Value<'v>>,
        eval: &mut Evaluator<'v, '_, '_>,
    ) -> starlark::Result<Value<'v>> {
        let step = step.unwrap_or_else(Value::new_none);
        require!(
            step.is_none() || step.get_type() == "function",
            invalid!("`step` is a function, not {}", describe(step))
        );
        Ok(eval.heap().alloc((Declared { setup: setup(players, minimize, endless)?, start: next_of(start)? }, step)))
    }

    fn end<'v>(payoffs: Value<'v>, eval: &mut Evaluator<'v, '_, '_>) -> starlark::Result<Value<'v>> {
        made(Next::step(Shape::End(earned(payoffs)?), Vec::new()), eval)
    }

    fn pay<'v>(payoffs: Value<'v>, next: Value<'v>, eval: &mut Evaluator<'v, '_, '_>) -> starlark::Result<Value<'v>> {
        made(Next::step(Shape::Pay(earned(payoffs)?), vec![next_of(next)?]), eval)
    }

    fn chance<'v>(cases: Value<'v>, eval: &mut Evaluator<'v, '_, '_>) -> starlark::Result<Value<'v>> {
        const PAIRS: &str = "`chance` takes a list of pairs (weight, next)";
        let cases = list(cases, PAIRS)?;
        let (mut weights, mut next) = (Vec::with_capacity(cases.len()), Vec::with_capacity(cases.len()));
        for &case in cases {
            let Some(&[weight, after]) = sequence(case) else {
                return Err(invalid!("{PAIRS}, but one case is {}", describe(case)).into());
            };
            let weight = number(weight, "a weight, which comes first in its pair,")?;
            if !weight.is_zero() {
                weights.push(weight);
                next.push(next_of(after)?);
            }
        }
        made(Next::weighted(weights, next), eval)
    }

    fn choose<'v>(
        player: Value<'v>,
        moves: Value<'v>,
        knows: Option<Value<'v>>,
        eval: &mut Evaluator<'v, '_, '_>,
    ) -> starlark::Result<Value<'v>> {
        let mover = player.unpack_i32().or_else(|| player.unpack_bool().map(i32::from));
        let mover = mover.and_then(|mover| usize::try_from(mover).ok());
        let mover = mover.ok_or_else(|| invalid!("a player is a number, counted from 0, not {}", describe(player)))?;
        let moves = DictRef::from_value(moves)
            .ok_or_else(|| invalid!("`choose` takes its moves as a dict {{label: next}}, not {}", describe(moves)))?;
        let (mut labels, mut next) = (Vec::with_capacity(moves.len()), Vec::with_capacity(moves.len()));
        for (name, after) in moves.iter() {
            labels.push(label(name)?);
            next.push(next_of(after)?);
        }
        if knows.is_some_and(Value::is_none) {
            return Err(invalid!(
                "`knows = None` could mean two things: write `knows = ()` for a mover who has seen nothing, and leave \
                 `knows` out for one who sees all"
            )
            .into());
        }
        let knows = knows.map(|it| pack(it, "`knows`")).transpose()?;
        made(Next::choice(mover, labels, next, knows), eval)
    }

    fn together<'v>(
        table: Value<'v>,
        labels: Option<Value<'v>>,
        eval: &mut Evaluator<'v, '_, '_>,
    ) -> starlark::Result<Value<'v>> {
        const ROWS: &str = "`together` takes a list of rows, each a list of what comes next";
        const LABELS: &str = "`labels` is two lists, for the rows and for the columns";
        let rows = list(table, ROWS)?.iter().map(|&row| list(row, ROWS)).collect::<Result<Vec<_>>>()?;
        at_most(rows.iter().map(|row| row.len()).sum(), MAX_CASES, "cases in one step")?;
        let cells = |row: &[Value]| row.iter().map(|&cell| next_of(cell)).collect::<Result<Vec<_>>>();
        let mut next = next::together(rows.into_iter().map(cells).collect::<Result<Vec<_>>>()?);
        if let Some(labels) = labels.filter(|it| !it.is_none()) {
            let &[rows, columns] = list(labels, LABELS)? else { return Err(invalid!("{LABELS}").into()) };
            let names = |names: Value| list(names, LABELS)?.iter().map(|&name| label(name)).collect::<Result<Vec<_>>>();
            next = next.labelled(names(rows)?, names(columns)?);
        }
        made(next.checked(), eval)
    }
}
