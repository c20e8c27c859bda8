//! Lists of numbers as people type them: `1 3 4 8`, `1,3,4,8`, `{1, 3, 4, 8}`, or one to a line.

use num_rational::BigRational;
use num_traits::Signed;

use super::imported::Imported;
use super::parameter;
use super::source::bound_exponents;
use super::table::cell::is_balanced;
use crate::formula::Parameter;
use crate::kernel::error::{Error, Result, invalid, quote, require};
use crate::kernel::game::hagar::{Hagar, MAX_CASTLES};
use crate::kernel::limits::at_most;
use crate::kernel::number::Number;

/// Reads one number exactly: `-3`, `2/7`, `0.1`, `5.`, `.5`, `1e-30` or `50%`.
///
/// # Errors
/// If the text is no such number, or is past the limits on digits and exponents.
pub fn read_number(text: &str) -> Result<BigRational> {
    let (digits, scale) = text.trim().strip_suffix('%').map_or((text, 1), |digits| (digits, 100));
    digits.trim().parse().map(|number: Number| number.to_rational() / num_bigint::BigInt::from(scale))
}

/// Reads a whole number that is not negative: `1000` or `1e3`.
///
/// # Errors
/// If the text is no such number, or is past 2^64.
pub fn read_count(text: &str) -> Result<u64> {
    let number = read_number(text)?;
    require!(number.is_integer() && !number.is_negative(), invalid!("it must be a whole number, and not negative"));
    number.to_integer().try_into().map_err(|_| Error::Limit("it is far past the limit".into()))
}

/// Reads entries between commas, semicolons or spaces, in brackets or not.
///
/// # Errors
/// If `read` refuses one, or a comma could be a decimal mark.
pub fn read_list<T>(text: &str, read: impl Fn(&str) -> Result<T>) -> Result<Vec<T>> {
    let list = without_brackets(text.trim())?;
    refuse_ambiguous_commas(list)?;
    // A separator may end the list. An empty entry before that is kept, for `read` to refuse.
    let parts = list.trim_end().split_terminator([',', ';']).map(str::trim);
    let entries = parts.flat_map(|part| part.split_whitespace().chain(part.is_empty().then_some("")));
    (1..).zip(entries).map(|(place, entry)| read(entry).map_err(|it| it.at(format!("entry {place}")))).collect()
}

/// Reads Hagar's gold: numbers between spaces, commas or semicolons, in braces or not.
impl std::str::FromStr for Hagar {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::from_gold(read_gold(text)?)
    }
}

/// The same, where the gold may be formulas.
pub fn read_hagar(text: &str, battalions: u64, parameter: Option<&Parameter>) -> Result<Imported> {
    parameter::read(parameter, text, || {
        let gold = read_gold(text)?;
        // Formulas are judged on the whole range, which also says where they fail.
        let game = if parameter::is_named() { Hagar { gold, battalions } } else { Hagar::from_gold(gold)? };
        Ok(Imported::new(game.with_battalions(battalions)))
    })
}

pub fn read_gold(text: &str) -> Result<Vec<Number>> {
    let list = without_brackets(text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}'))?;
    let mut gold = Vec::new();
    bound_exponents(list)?;
    refuse_ambiguous_commas(list)?;
    refuse_loose_formulas(list)?;
    for entry in entries(list) {
        let castle = gold.len() + 1;
        at_most(castle, MAX_CASTLES, "castles")?;
        let number = parameter::value(entry).unwrap_or_else(|| entry.parse());
        gold.push(number.map_err(|error| error.at(format!("castle {castle}")))?);
    }
    Ok(gold)
}

/// What stands between spaces, commas and semicolons, without its quotes. Only a formula may hold spaces.
fn entries(mut rest: &str) -> impl Iterator<Item = &str> {
    let is_gap = |letter: char| letter.is_whitespace() || letter == ',' || letter == ';';
    std::iter::from_fn(move || {
        rest = Some(rest.trim_start_matches(is_gap)).filter(|rest| !rest.is_empty())?;
        let start = usize::from(rest.starts_with('"'));
        let formula = start + parameter::extent(&rest[start..]).map_or(0, str::len);
        let entry;
        (entry, rest) = rest.split_at(rest[formula..].find(is_gap).map_or(rest.len(), |length| formula + length));
        Some(entry.trim_matches('"'))
    })
}

/// In `1, 2 g` or `1, 3 -g`, commas part the entries, so the space may belong to a formula.
fn refuse_loose_formulas(list: &str) -> Result<()> {
    let marks = [',', ';', '\n', '"'];
    if !parameter::is_named() || !list.trim().contains(marks) {
        return Ok(());
    }
    let mut parts = list.split(marks).map(str::trim);
    match parts.find(|part| parameter::is_formula(part) && parameter::extent(part) != Some(part)) {
        Some(part) => {
            Err(invalid!("{} could be one formula or several: leave its spaces out, or add a comma", quote(part)))
        }
        None => Ok(()),
    }
}

fn without_brackets(text: &str) -> Result<&str> {
    // The first bracket of `(1-g)/2 3` is a formula's.
    if parameter::is_named()
        && text.strip_prefix('(').is_some_and(|rest| !is_balanced(rest.strip_suffix(')').unwrap_or(rest)))
    {
        return Ok(text);
    }
    for (open, close) in [('{', '}'), ('[', ']'), ('(', ')')] {
        if let Some(inside) = text.strip_prefix(open) {
            return inside
                .strip_suffix(close)
                .ok_or_else(|| invalid!("the list opens with {open} but does not end with {close}"));
        }
    }
    Ok(text)
}

/// In `1,5 2,5` or `1,000; 2,000`, something else parts the entries, so a comma may belong to a number.
fn refuse_ambiguous_commas(list: &str) -> Result<()> {
    let has_inner_comma = |word: &&str| word.trim_matches(',').contains(',');
    let mut words = list.split(|c: char| c.is_whitespace() || c == ';').filter(|word| !word.is_empty());
    let Some(suspect) = words.clone().find(has_inner_comma) else { return Ok(()) };
    // `1,2,3,` at the end of a line, before `4,5`, is a list that was wrapped.
    let wrapped = list.lines().all(|line| !line.trim().contains([' ', '\t', ';']))
        && list.lines().rev().skip(1).all(|line| line.trim().is_empty() || line.trim_end().ends_with(','));
    require!(
        words.nth(1).is_none() || wrapped,
        invalid!(
            "{} could be one number or several: write decimals with a point and no thousands mark, and part all \
             entries alike",
            quote(suspect)
        )
    );
    Ok(())
}
