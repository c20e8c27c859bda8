//! Every state's value, as a table and as JSON.

use std::collections::HashSet;

use serde::{Serialize, Serializer, ser};

use crate::answer::StateValue;
use crate::kernel::error::{Error, Result, quote};
use crate::kernel::number::Number;
use crate::kernel::verified::Verified;
use crate::report::grid::Grid;
use crate::report::page::Page;

/// Adds the table, or says why there is none. It is never shortened, as the reader has asked for all of it.
pub fn tell(verified: &Verified, page: &mut Page) {
    let mut values = match verified.values_as(Number::clone) {
        Ok(values) => values.peekable(),
        Err(error) => return page.say(format!("There is no table of values: {}.", page.word(error.message()))),
    };
    let heading = match values.peek() {
        None => return page.say("The game has no named states to list."),
        Some((_, StateValue::Payoffs(_))) => "Each player expects",
        Some(_) => "Value",
    };
    let mut grid = Grid::new(["State", heading]).words_in(1);
    values.for_each(|(name, value)| grid.row(vec![name, in_words(value, page)]));
    page.grid(grid);
}

fn in_words(value: StateValue<Number>, page: &Page) -> String {
    match value {
        StateValue::Exact(value) => page.both(&value),
        StateValue::Infinite(infinity) => if infinity.is_positive { "∞" } else { "−∞" }.into(),
        StateValue::Between([Some(low), Some(high)]) => page.between(&[low, high]),
        StateValue::Between([Some(low), None]) => format!("at least {}", page.exact(&low)),
        StateValue::Between([None, Some(high)]) => format!("at most {}", page.exact(&high)),
        StateValue::Between([None, None]) => "unknown".into(),
        StateValue::Payoffs(payoffs) => Vec::from_iter(payoffs.iter().map(|payoff| page.as_asked(payoff))).join(", "),
    }
}

/// An object from names to values, which is written without being built.
pub struct ByName<'a>(&'a Verified);

#[derive(Serialize)]
#[serde(untagged)]
enum Entry {
    Number(Number),
    Text(String),
    Payoffs(Vec<Number>),
}

impl<'a> ByName<'a> {
    /// Whoever reads the object would keep only one of two states with the same name.
    pub fn of(verified: &'a Verified) -> Result<Self> {
        let mut seen = HashSet::new();
        match verified.state_names()?.find_map(|name| seen.replace(name)) {
            Some(name) => {
                let cause = format!("two states are called {}, so JSON cannot give their values by name", quote(&name));
                Err(Error::Unsupported(cause.into()))
            }
            None => Ok(Self(verified)),
        }
    }
}

impl Serialize for ByName<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let entry = |value| match value {
            StateValue::Exact(value) => Entry::Number(value),
            StateValue::Infinite(infinity) => Entry::Text(infinity.words()[0].into()),
            StateValue::Between([low, high]) => {
                let end = |end: Option<Number>, none: &str| end.map_or_else(|| none.into(), |end| end.to_string());
                Entry::Text(format!("{}..{}", end(low, "-inf"), end(high, "inf")))
            }
            StateValue::Payoffs(payoffs) => Entry::Payoffs(payoffs),
        };
        let values = self.0.values_as(Number::clone).map_err(ser::Error::custom)?;
        serializer.collect_map(values.map(|(name, value)| (name, entry(value))))
    }
}
