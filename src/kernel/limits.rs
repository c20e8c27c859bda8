//! Limits that all games share. Those of one game stand with its rules.

use super::error::{Error, Result, require};

/// Digits in a numerator, a denominator or a decimal.
pub const MAX_DIGITS: usize = 100_000;
/// Bits of an integer that is sure to have at most [`MAX_DIGITS`] digits.
pub const MAX_BITS: u64 = 332_192;
/// Size of the exponent in a number such as `1e-400`.
pub const MAX_EXPONENT: usize = 5_000;
/// Bytes in a game, a proof or any other file that is read whole.
pub const MAX_FILE_BYTES: usize = 1 << 29;
/// Words of big numbers that exponents may expand to, beyond one for each byte of the input.
pub const BASE_WORDS: u64 = 30_000_000;
/// Players in a table or a tree.
pub const MAX_PLAYERS: usize = 1_000;
/// Word operations on big numbers that any proof may cost, however short it is.
pub const BASE_WORK: u64 = 3_000_000_000;
/// The same for a proof about a game with a parameter, once for its arithmetic and once for its signs and roots.
pub const BASE_WORK_ON_FORMULAS: u64 = 60_000_000_000;
/// Further operations for each word of the numbers that a proof spells out.
pub const WORK_PER_WORD: u64 = 6_000;
/// Words of its own results that any check may hold at once, however short the proof is.
pub const BASE_ROOM: u64 = 8_000_000;
/// Further words for each that a proof spells out: as many as its [`WORK_PER_WORD`] could pay to keep.
pub const ROOM_PER_WORD: u64 = 150;

/// Refuses a count of `things` above its limit.
pub fn at_most<T: PartialOrd + std::fmt::Display>(count: T, limit: T, things: &str) -> Result<()> {
    require!(count <= limit, Error::Limit(format!("too many {things}: {count}, and the limit is {limit}").into()));
    Ok(())
}
