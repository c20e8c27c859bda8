//! The types of numbers, and their methods.

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{Num, One, Signed, Zero};

use super::Entries;
use super::format::digits;
use super::math::{amount, integer, renamed, spend, truncate};
use super::text::word;
use crate::kernel::error::{Result, invalid, quote, require};
use crate::kernel::limits::{MAX_BITS, at_most};
use crate::kernel::number::{Number, words};
use crate::rules::evaluate::arithmetic::FLOAT;
use crate::rules::evaluate::machine::{Machine, Outcome};
use crate::rules::evaluate::operator::Binary;
use crate::rules::evaluate::show::MAX_DECIMALS;
use crate::rules::evaluate::value::{Tag, Value};

/// What comes after a `*` is a name that only a .star file may use.
pub const ENTRIES: Entries = &[
    ("int(x=, /, base=, *, x=)", |m, a| match a[0].as_int() {
        Some(small) if a[1..3] == [Value::UNSET; 2] => Ok(m.heap.int(small)),
        _ => int(m, a),
    }),
    ("bool(x=, /)", |m, a| a[0].given().map_or(Ok(false), |value| m.truth(value)).map(Value::from)),
    ("float(x=, /)", float),
    ("bin(x, /)", |m, a| spell(m, a[0], 'b')),
    ("oct(x, /)", |m, a| spell(m, a[0], 'o')),
    ("hex(x, /)", |m, a| spell(m, a[0], 'x')),
    ("fractions.Fraction(numerator=, denominator=, *, a=, b=)", fraction),
    ("int.bit_length(self, /)", |m, a| match a[0].as_int() {
        Some(small) => Ok(Value::count((64 - small.unsigned_abs().leading_zeros()) as usize)),
        None => Ok(Value::count(m.heap.as_integer(a[0]).unwrap_or_default().bits() as usize)),
    }),
    ("int.bit_count(self, /)", |m, a| match a[0].as_int() {
        Some(small) => Ok(Value::count(small.unsigned_abs().count_ones() as usize)),
        None => integer(m, a[0], "bit_count").map(|big| Value::count(big.magnitude().count_ones() as usize)),
    }),
    ("Fraction.numerator", |m, a| Ok(parts(m, a[0])?[0])),
    ("Fraction.denominator", |m, a| Ok(parts(m, a[0])?[1])),
    ("Fraction.as_integer_ratio(self, /)", |m, a| parts(m, a[0]).and_then(|parts| m.tuple(&parts))),
    ("Fraction.limit_denominator(self, max_denominator=)", limit_denominator),
];

fn spell(m: &mut Machine, integer: Value, kind: char) -> Outcome {
    let (is_negative, digits) = digits(m, integer, kind)?;
    m.text(&format!("{}0{kind}{digits}", if is_negative { "-" } else { "" }))
}

fn parts(m: &mut Machine, value: Value) -> Outcome<[Value; 2]> {
    if let Some((numer, denom)) = value.as_ratio() {
        return Ok([m.heap.int(numer), m.heap.int(denom)]);
    }
    let number = m.heap.as_number(value).unwrap_or_default();
    let (numer, denom) = number.parts();
    Ok([m.integer(numer.into_owned())?, m.integer(denom.into_owned())?])
}

fn split_sign(text: &str) -> (bool, &str) {
    (text.starts_with('-'), text.strip_prefix(['+', '-']).unwrap_or(text))
}

fn float(m: &mut Machine, &[x, ..]: &[Value; 8]) -> Outcome {
    if x.is(Tag::INFINITY) {
        return Ok(x);
    }
    let text = if x.is(Tag::TEXT) { m.str_of(x)? } else { String::new() };
    let (is_negative, name) = split_sign(text.trim());
    let is_infinite = name.eq_ignore_ascii_case("inf") || name.eq_ignore_ascii_case("infinity");
    require!(is_infinite, invalid!("any `float` but float(\"inf\") {FLOAT}: leave a number as it is, or use Fraction"));
    Ok(Value::INFINITY.flagged(is_negative))
}

fn int(m: &mut Machine, &[x, base, old, ..]: &[Value; 8]) -> Outcome {
    let (x, star) = (renamed(m, x, old)?, &m.program.star);
    if !x.is(Tag::TEXT) {
        let ignores_base = || x.is_number() && !x.is_integer() && star.applies();
        require!(base == Value::UNSET || ignores_base(), invalid!("`int` takes a base only with a string"));
        return x.given().map_or(Ok(Value::ZERO), |x| truncate(m, x));
    }
    let base = base.given().map(|base| word(m, base, "a base")).transpose()?;
    require!(matches!(base, None | Some(0 | 2..=36)), invalid!("a base is from 2 to 36, or 0"));
    m.burn(x.len())?;
    let (text, base) = (m.heap.str(x), base.map(|base| base as u32));
    let (is_negative, unsigned) = split_sign(text.trim());
    let prefixes = [("0b", 2), ("0o", 8), ("0x", 16)];
    let prefix = prefixes.iter().find(|(prefix, radix)| {
        unsigned.get(..2).is_some_and(|it| it.eq_ignore_ascii_case(prefix))
            && base.is_none_or(|base| base == 0 || base == *radix)
    });
    let (radix, digits) =
        prefix.map_or((base.filter(|&it| it > 0).unwrap_or(10), unsigned), |it| (it.1, &unsigned[2..]));
    let bare = if prefix.is_some() { digits.strip_prefix('_').unwrap_or(digits) } else { digits };
    let count = bare.bytes().filter(|&byte| byte != b'_').count();
    let is_octal_of_old =
        base == Some(0) && prefix.is_none() && bare.starts_with('0') && bare.contains(|it| !"0_".contains(it));
    let is_python =
        !bare.ends_with('_') && !bare.contains("__") && !is_octal_of_old && (prefix.is_none() || base.is_some());
    let is_read = bare.starts_with(|it| it != '_') && bare.chars().all(|it| it == '_' || it.is_digit(radix));
    let unfit = || invalid!("{} is not an integer in base {}", quote(text), base.unwrap_or(10));
    require!(is_read && (is_python || star.applies()), unfit());
    if count > MAX_DECIMALS && !radix.is_power_of_two() && !star.applies() {
        at_most(count, MAX_DECIMALS, "digits in an integer that is read from text")?;
    }
    if let Ok(small) = i64::from_str_radix(bare, radix) {
        return Ok(m.heap.int(if is_negative { -small } else { small }));
    }
    at_most(count as u64, MAX_BITS, "digits in a number")?;
    let size = BigInt::from_str_radix(bare, radix).map_err(|_| unfit())?;
    spend(m, words(&size).pow(2))?;
    m.integer(if is_negative { -size } else { size })
}

fn fraction(m: &mut Machine, &[above, below, a, b, ..]: &[Value; 8]) -> Outcome {
    let (mut above, below) =
        (renamed(m, above, a)?.given().unwrap_or(Value::ZERO), renamed(m, below, b)?.unless_none());
    if above.is(Tag::TEXT) && (below.is_none() || m.program.star.applies()) {
        m.room(above.len())?;
        let read = read_fraction(m, m.heap.str(above))?;
        spend(m, read.words().pow(2))?;
        above = m.number(read)?;
    }
    let (above, below) = (amount(m, above, "Fraction")?, amount(m, below.unwrap_or(Value::ONE), "Fraction")?);
    m.binary(Binary::Divide, above, below)
}

/// Python's grammar is that of our other files, with `_` between digits, and with no minus sign but the hyphen.
fn read_fraction(m: &Machine, text: &str) -> Result<Number> {
    let text = text.trim_matches(|letter: char| letter.is_whitespace() || matches!(letter, '\x1c'..='\x1f'));
    let is_digit = |at: Option<usize>| at.and_then(|at| text.as_bytes().get(at)).is_some_and(u8::is_ascii_digit);
    let joins_digits = text.match_indices('_').all(|(at, _)| is_digit(at.checked_sub(1)) && is_digit(Some(at + 1)));
    let plain = if joins_digits { text.replace('_', "") } else { text.into() };
    let is_short = plain.split(|letter: char| !letter.is_ascii_digit()).all(|digits| digits.len() <= MAX_DECIMALS);
    let unfit = || invalid!("{} is not a number that `Fraction` reads, such as -2/7, 0.1 or 1e-3", quote(text));
    require!(plain.is_ascii() && is_short || m.program.star.applies(), unfit());
    plain.parse()
}

/// The nearest fraction with a denominator within the bound: a convergent, or the last step towards the next one.
fn limit_denominator(m: &mut Machine, &[value, most, ..]: &[Value; 8]) -> Outcome {
    require!(!value.is(Tag::BOOL), invalid!("{} has no `limit_denominator`", m.describe(value)));
    let most = integer(m, most.given().unwrap_or(Value::small(1_000_000)), "limit_denominator")?;
    require!(most.is_positive(), invalid!("the largest denominator must be at least 1"));
    let exact = m.heap.as_number(value).unwrap_or_default();
    let (mut above, mut below) = (exact.parts().0.into_owned(), exact.parts().1.into_owned());
    if below <= most {
        return Ok(value);
    }
    spend(m, 8 * exact.words().pow(2))?;
    let (mut older, mut last) = ([BigInt::zero(), BigInt::one()], [BigInt::one(), BigInt::zero()]);
    let step =
        |older: &[BigInt; 2], last: &[BigInt; 2], times: &BigInt| [0, 1].map(|at| &older[at] + times * &last[at]);
    loop {
        spend(m, 64 + 16 * exact.words())?;
        let (whole, rest) = above.div_mod_floor(&below);
        let next = step(&older, &last, &whole);
        if next[1] > most {
            break;
        }
        (older, last, above, below) = (last, next, below, rest);
    }
    let between = step(&older, &last, &((most - &older[1]) / &last[1]));
    let [last, between] = [last, between].map(|[numer, denom]| Number::fraction(numer, denom).unwrap_or_default());
    m.number(if (&last - &exact).abs() <= (&between - &exact).abs() { last } else { between })
}
