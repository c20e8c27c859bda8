//! Hagar's raid.

use serde::{Deserialize, Serialize};

use super::rules::{Rules, differ};
use crate::kernel::error::{Result, invalid, require};
use crate::kernel::game::rules::Difference;
use crate::kernel::limits::at_most;
use crate::kernel::number::Number;

pub const MAX_CASTLES: usize = 10_000_000;

/// Hagar raids one castle while the king, in secret, posts each of his battalions at another one.
/// Hagar takes all the gold of the castle if it is unguarded, and nothing otherwise.
///
/// ```
/// use equiproof::{BigRational, Hagar, solve};
///
/// let gold = [1, 3, 4, 8].map(|coins| BigRational::from_integer(coins.into()));
/// let answer = solve(Hagar::new(gold)?.with_battalions(2))?.answer();
/// assert_eq!(answer.value.unwrap().to_string(), "24/17");
/// # Ok::<(), equiproof::Error>(())
/// ```
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hagar {
    pub(crate) gold: Vec<Number>,
    pub(crate) battalions: u64,
}

impl Hagar {
    /// How many castles are guarded at once.
    pub(crate) fn guarded(&self) -> usize {
        usize::try_from(self.battalions).unwrap_or(usize::MAX).min(self.gold.len())
    }
}

impl Rules for Hagar {
    fn validate(&self) -> Result<()> {
        require!(!self.gold.is_empty(), invalid!("there is no castle: give the gold of at least one"));
        at_most(self.gold.len(), MAX_CASTLES, "castles")?;
        at_most(self.battalions, MAX_CASTLES as u64, "battalions")?;
        for (castle, gold) in (1..).zip(&self.gold) {
            require!(!gold.is_negative(), invalid!("castle {castle} holds {gold}, but gold cannot be negative"));
        }
        Ok(())
    }

    fn difference(&self, users: &Self) -> Option<Difference> {
        let mut castles = (1..).zip(self.gold.iter().zip(&users.gold));
        differ("the number of castles", self.gold.len(), users.gold.len())
            .or_else(|| differ("the number of battalions", self.battalions, users.battalions))
            .or_else(|| castles.find_map(|(castle, (a, b))| differ(format_args!("the gold of castle {castle}"), a, b)))
    }
}
