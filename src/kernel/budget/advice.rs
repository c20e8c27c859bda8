//! What to tell a user whose arithmetic is past the limit.

use crate::kernel::error::Error;

const DIGITS_IN_WORD: u64 = 19;

/// `argument` is the name of the argument that is being checked, if one is.
#[cold]
pub fn exhausted(argument: &str, longest_words: u64) -> Error {
    let shorter =
        "Try payoffs with fewer digits or one common denominator, a smaller game, or --fast for an unproved answer";
    let (numbers, advice) = match argument.split('-').next().unwrap_or_default() {
        _ if argument.ends_with("enclosed") || argument == "table-list" => (
            "the bounds on the probabilities",
            "Try fewer --digits, payoffs with fewer digits, a smaller game, or --fast for an unproved answer",
        ),
        "hagar" => {
            ("the sums over the castles", "Try gold with fewer digits, fewer castles, or --fast for an unproved answer")
        }
        "pirates" => ("the expected shares", "Try fewer pirates, or another rule for --ties"),
        "greater" => {
            ("the positions' expected scores", "Try a smaller N, fewer players, or --fast for an unproved answer")
        }
        "one" => ("the powers of the interval's ends", "Try fewer --digits, or fewer players"),
        "table" | "all" => ("the expected payoffs, over their common denominator,", shorter),
        "tree" | "sequential" | "subgame" => (
            "the products of the probabilities along the tree's paths",
            "Try simpler chances (--round-chance makes them of decimals), a shallower tree, or --fast for an unproved answer",
        ),
        _ => ("the sums and products of probabilities and payoffs", "Try numbers with fewer digits, or a smaller game"),
    };
    let cause = match longest_words * DIGITS_IN_WORD {
        0 => "it has too many steps. Try a smaller game".into(),
        digits => format!("{numbers} grew to about {digits} digits. {advice}"),
    };
    Error::Limit(format!("the exact arithmetic would take more work than the limit allows: {cause}"))
}
