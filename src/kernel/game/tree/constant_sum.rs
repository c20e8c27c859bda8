//! Whether the payoffs of two players have the same sum on every play.

use super::{Tree, Visit};
use crate::kernel::budget::Budget;
use crate::kernel::error::Result;
use crate::kernel::number::Number;

impl Tree {
    /// What the payoffs sum to, if there are two players and the sum is the same on every play.
    pub(crate) fn constant_sum(&self, budget: &mut Budget) -> Result<Option<Number>> {
        if self.players.len() != 2 {
            return Ok(None);
        }
        let sums = self.outcomes.iter().map(|payoffs| budget.sum(payoffs)).collect::<Result<Vec<_>>>()?;
        let (mut path, mut constant) = (vec![Number::ZERO], None);
        for Visit { node, depth, .. } in self.walk() {
            path.truncate(depth + 1);
            let so_far = budget.add(&path[depth], node.outcome().map_or(&Number::ZERO, |outcome| &sums[outcome]))?;
            if node.set().is_some() {
                path.push(so_far);
            } else if *constant.get_or_insert_with(|| so_far.clone()) != so_far {
                return Ok(None);
            }
        }
        Ok(constant)
    }
}
