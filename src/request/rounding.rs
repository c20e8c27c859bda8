//! How a game on states says that its numbers were taken for rounded ones.

use crate::kernel::game::states::States;
use crate::kernel::game::states::marks::ROUNDED_TO_PLACES;

/// The places to which a row of chances is rounded if no simple fractions fit it.
pub const PLACES: i32 = 16;

/// A clause for the game's description, and a sentence for its answer.
pub fn account(game: &States) -> Option<[String; 2]> {
    game.header.chance_rounded.then(|| match game.graph.has_mark(ROUNDED_TO_PLACES) {
        true => [
            format!("chances that are no simple fractions rounded to {PLACES} places"),
            format!(
                "Floats were taken for simple fractions where those fit. Other chances were rounded to {PLACES} places, \
                 and made to sum to 1. The answer is about that game."
            ),
        ],
        false => ["rounded decimals taken for simple fractions", "Rounded decimals were taken for simple fractions."]
            .map(String::from),
    })
}
