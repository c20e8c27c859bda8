//! The words of rules.

use super::Entries;
use crate::kernel::error::{Result, invalid, require};
use crate::kernel::game::states::Endless;
use crate::rules::evaluate::machine::{Machine, Outcome};
use crate::rules::evaluate::value::{Tag, Value};
use crate::rules::setup::Setup;
use crate::rules::shape::Amount;

/// The fields of a record of `rules`.
pub const PLAYERS: usize = 0;
pub const START: usize = 1;
pub const STEP: usize = 2;
pub const MINIMIZE: usize = 3;
pub const ENDLESS: usize = 4;
/// The instruction that made it.
pub const OP: usize = 5;
pub const ALSO: usize = 6;
pub const DISCOUNT: usize = 7;
pub const AVERAGE: usize = 8;

pub const ENTRIES: Entries = &[
    (
        "equiproof.rules(players, start, step=, minimize=, endless=, *, also=, discount=, average=)",
        |m, &[players, start, step, minimize, endless, also, discount, average]| {
            let step = step.given().unwrap_or(Value::NONE);
            require!(step.is_none() || step.is_callable(), invalid!("`step` is a function, not {}", m.describe(step)));
            let players = if players.is_int() {
                players
            } else {
                m.listed(players, COUNT_OR_NAMES).and_then(|it| m.tuple_of(it))?
            };
            let op = Value::count(m.last);
            // A lone state that is a tuple would be taken for a list of states.
            require!(
                !also.is_tuple() && !also.is(Tag::TEXT),
                invalid!("`also` is a list of states, not {}", m.describe(also))
            );
            let also = also.unless_none().map_or(Ok(Value::EMPTY), |also| m.tuple_of(also))?;
            let rules =
                m.heap.record(Tag::RULES, &[players, start, step, minimize, endless, op, also, discount, average]);
            m.setup(rules)?.settle(m.varying.map(|varying| &varying.domain))?;
            Ok(rules)
        },
    ),
    ("equiproof.end(payoffs, *more)", |m, a| {
        require!(a[1].len() == 0, invalid!("`end` takes the players' payoffs as one list, as in end([1, 2])"));
        m.earn(a[0], None)
    }),
    ("equiproof.pay(payoffs, next)", |m, a| m.earn(a[0], Some(a[1]))),
    ("equiproof.chance(cases)", chance),
    ("equiproof.choose(player, moves, knows=)", |m, a| m.choose_among(a[0], a[1], a[2].given())),
    ("equiproof.together(table, labels=)", |m, a| m.together(a[0], a[1].unless_none())),
    ("equiproof.uniform(low, high, key=)", |m, a| m.range_step(None, [a[0], a[1]], a[2].unless_none())),
    ("equiproof.choose_between(player, low, high, key=)", |m, a| {
        m.range_step(Some(a[0]), [a[1], a[2]], a[3].unless_none())
    }),
    ("equiproof.solve(*games, **options)", |_, _| {
        Err(invalid!("a rules file only defines its game: put `solve` under `if __name__ == \"__main__\":`").into())
    }),
];

const COUNT_OR_NAMES: &str = "`players` is a count, or a list of names";

fn chance(machine: &mut Machine, &[cases, ..]: &[Value; 8]) -> Outcome {
    if cases.is_dict() {
        return machine.labelled_chance(cases);
    }
    let mark = machine.stack.len();
    machine.push_cases(cases)?;
    machine.chance_pushed(mark)
}

impl Machine<'_> {
    /// What a record of `rules` says, apart from how play goes.
    pub fn setup(&self, rules: Value) -> Result<Setup> {
        let [players, _, _, minimize, endless] = self.heap.fields(rules);
        let setup = match self.heap.items(players) {
            None => Setup::new(usize::try_from(players.int()).unwrap_or(0)),
            Some(names) => {
                let names: Option<Vec<_>> = names.iter().map(|&name| self.heap.as_str(name)).collect();
                Setup::named(names.ok_or_else(|| invalid!("{COUNT_OR_NAMES}"))?)
            }
        };
        let flag = |name: &str, value: Value| -> Result<bool> {
            let value = value.given().unwrap_or(Value::FALSE);
            require!(value.is(Tag::BOOL), invalid!("`{name}` is True or False, not {}", self.describe(value)));
            Ok(value.flag())
        };
        let (minimize, average) = (flag("minimize", minimize)?, flag("average", self.heap.field(rules, AVERAGE))?);
        let endless = match endless.unless_none().map(|it| (it, self.heap.as_str(it))) {
            None => Endless::Paid,
            Some((Value::INFINITY, _) | (_, Some("inf" | "+inf"))) => Endless::Inf,
            Some((it, text)) if it.is(Tag::INFINITY) || text == Some("-inf") => Endless::MinusInf,
            Some((it, _)) => return Err(invalid!("`endless` is \"inf\", \"-inf\" or None, not {}", self.describe(it))),
        };
        let setup = setup.minimize(minimize).endless(endless).average(average);
        let Some(discount) = self.heap.field(rules, DISCOUNT).unless_none() else { return Ok(setup) };
        let unfit = || invalid!("`discount` is a number between 0 and 1, or None, not {}", self.describe(discount));
        Ok(setup.discount(Amount::of(self.heap.as_amount(discount).ok_or_else(unfit)?)))
    }
}
