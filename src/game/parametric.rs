//! Reading what a game with a parameter holds.

use std::sync::Arc;

use crate::formula::Formula;
use crate::kernel::game::parametric::{Family, Parametric};
use crate::kernel::game::table::Table;
use crate::kernel::number::Number;

impl Parametric {
    /// What kind of game it is at each point: `hagar`, `table`, `tree`, `states` or `repeated`.
    pub fn family(&self) -> &'static str {
        match self.family {
            Family::Hagar(_) => "hagar",
            Family::Table(_) => "table",
            Family::Tree(_) => "tree",
            Family::States(_) => "states",
            Family::Repeated(_) => "repeated",
        }
    }

    /// If it is a table: that table with zeros, and its payoffs as [`Reading::of_payoffs`](crate::Reading::of_payoffs)
    /// lists them.
    pub fn payoffs(&self) -> Option<(Table, Vec<Vec<Formula>>)> {
        let Family::Table(table) = &self.family else { return None };
        let name = Arc::from(self.parameter.as_str());
        let formulas = |own: &Vec<Number>| own.iter().map(|it| Formula::new(&name, it.clone())).collect();
        let zeros = table.payoffs.iter().map(|own| vec![Number::ZERO; own.len()]).collect();
        Some((Table { payoffs: zeros, ..table.clone() }, table.payoffs.iter().map(formulas).collect()))
    }
}
