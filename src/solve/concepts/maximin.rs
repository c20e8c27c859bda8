//! Security levels: each player's value in the zero-sum game against all the others together (von Neumann, 1928).

use crate::kernel::argument::Maximin;
use crate::kernel::error::Result;
use crate::kernel::game::table::Table;
use crate::kernel::proof::maximin::{Claim, Evidence};
use crate::kernel::proof::{Document, Proof};
use crate::request::search::Watch;
use crate::solve::matrix::{Minimax, minimax};

pub fn prove(table: Table, watch: &Watch) -> Result<Proof> {
    let (mut strategies, mut payoffs, mut threats) = (Vec::new(), Vec::new(), Vec::new());
    for view in table.views() {
        let row = |own| (0..view.profiles).map(move |profile| view.payoff(own, profile).into_owned());
        let cells: Vec<_> = (0..view.strategies).flat_map(row).collect();
        let Minimax { value, strategies: [mix, threat] } = minimax([view.strategies, view.profiles], &cells, watch)?;
        strategies.push(mix);
        payoffs.push(value);
        threats.push(threat);
    }
    Ok(Document::<Maximin>::new(table, Claim { strategies, payoffs }, Evidence { threats }).into())
}
