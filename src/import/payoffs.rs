//! Payoffs that were typed one to a box, as in a form, so that nothing is left to guess about the table around them.

use std::rc::Rc;

use num_rational::BigRational;

use super::imported::Imported;
use super::list::read_number;
use super::parameter::{self, Scope};
use crate::formula::{Domain, Parameter};
use crate::kernel::error::{Error, Result};
use crate::kernel::game::exact;
use crate::kernel::game::table::Table;

/// Reads one payoff as [`read_number`] does. It is `None` if it is a formula in the parameter.
///
/// # Errors
/// If the text is neither, or divides by zero within the range. A formula in another letter gets the hint `for`.
pub fn read_payoff(text: &str, parameter: Option<&Parameter>) -> Result<Option<BigRational>> {
    let read = || match parameter::value(text.trim()) {
        Some(formula) => formula.map(|_| None),
        None => number(text).map(Some),
    };
    let Some(parameter) = parameter else { return read() };
    let domain = Rc::new(Domain::new(parameter));
    domain.inside(|| Scope::new(parameter.name(), Some(Rc::clone(&domain))).around(read))
}

pub fn read_payoffs(table: &Table, texts: &[Vec<&str>], parameter: &Parameter) -> Result<Imported> {
    parameter::read(Some(parameter), "", || {
        let payoff = |text: &&str| parameter::value(text.trim()).unwrap_or_else(|| exact(number(text)?));
        let payoffs = texts.iter().map(|own| own.iter().map(payoff).collect()).collect::<Result<_>>()?;
        Ok(Imported::new(Table { payoffs, ..table.clone() }))
    })
}

fn number(text: &str) -> Result<BigRational> {
    read_number(text).map_err(|cause| match cause {
        Error::Invalid(_) => parameter::explain(text.trim()).unwrap_or(cause),
        _ => cause,
    })
}
