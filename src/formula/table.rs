//! A table whose payoffs are formulas.

use super::domain::Domain;
use super::function::Formula;
use super::parameter::Parameter;
use crate::kernel::error::{Result, invalid, require};
use crate::kernel::game::Game;
use crate::kernel::game::table::Table;

impl Table {
    /// The game with this table's shape and names, and with these payoffs in place of its own. They are listed as for
    /// [`Table::new`], or in one list if the table was made by [`Table::zero_sum`].
    ///
    /// # Errors
    /// If the lists do not fit, a formula is in another parameter or has a pole inside the range, or none depends on
    /// the parameter.
    pub fn with_formulas(self, parameter: &Parameter, payoffs: Vec<Vec<Formula>>) -> Result<Game> {
        let fits = payoffs.iter().map(Vec::len).eq(self.payoffs.iter().map(Vec::len));
        require!(fits, invalid!("the lists of payoffs do not fit the table"));
        let number = |formula: Formula| formula.letter().fits(Some(parameter.name())).map(|()| formula.number);
        let payoffs = payoffs.into_iter().map(|own| own.into_iter().map(number).collect()).collect::<Result<_>>()?;
        Domain::new(parameter).finish(Self { payoffs, ..self }.into())
    }
}
