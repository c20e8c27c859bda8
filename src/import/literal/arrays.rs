//! Full boxes of numbers: Python's lists, numpy's print, and the matrices of Julia and MATLAB.

use super::syntax::Parser;
use super::value::{Literal, Spacing};
use crate::import::parameter;
use crate::import::source::{locate, offset_in};
use crate::kernel::error::{Error, Result, invalid, quote, require};
use crate::kernel::game::table::MAX_PAYOFFS;
use crate::kernel::limits::at_most;
use crate::kernel::number::Number;

/// Functions that make a number of one number, or a fraction of two.
pub const NUMBERS: [&str; 9] = ["Fraction", "F", "Rational", "Decimal", "float", "int", "float64", "int64", "int32"];

/// The last index changes fastest. One number has no shape.
#[derive(Clone)]
pub struct Array {
    pub shape: Vec<usize>,
    pub numbers: Vec<Number>,
    /// For each level, whether its brackets are round.
    pub is_tuple: Vec<bool>,
}

/// Where a value starts in the program that it was read from. A string with escapes has no place of its own.
fn offset(program: &str, value: &Literal) -> usize {
    let part = value.source().or(value.word()).unwrap_or_default();
    if program.as_bytes().as_ptr_range().contains(&part.as_ptr()) { offset_in(program, part) } else { 0 }
}

pub fn at(program: &str, value: &Literal, cause: Error) -> Error {
    locate(program, offset(program, value), cause)
}

pub fn expected(program: &str, value: &Literal, what: &str) -> Error {
    at(program, value, Parser::of_program(&program[offset(program, value)..]).expected(what))
}

impl Array {
    /// `is_outermost` lets a line break end a row, as in `[1 2 ⏎ 3 4]`.
    pub fn read(program: &str, value: &Literal, is_outermost: bool) -> Result<Self> {
        let Literal::List(source, items, seen) = value else {
            return Ok(Self { shape: Vec::new(), numbers: vec![number(program, value)?], is_tuple: Vec::new() });
        };
        let parts = items.iter().map(|item| Self::read(program, item, false)).collect::<Result<Vec<_>>>()?;
        Self::join(source, items, parts, seen, is_outermost).map_err(|cause| at(program, value, cause))
    }

    fn join(source: &str, items: &[Literal], mut parts: Vec<Self>, seen: &Spacing, is_outermost: bool) -> Result<Self> {
        let holds_lists = parts.first().is_some_and(|first| first.is_tuple.first() == Some(&false));
        let breaks = seen.breaks.iter().filter(|&&(_, mark)| mark == ';' || is_outermost).map(|&(before, _)| before);
        if !holds_lists && (breaks.clone().next().is_some() || seen.semicolons || (seen.spaces && is_outermost)) {
            require!(
                !seen.comma_ends_line,
                invalid!(
                    "a comma at the end of a line could end the row or go on with it: end each row with a semicolon"
                )
            );
            let rows = breaks.rev().chain([0]).map(|start| Self::of(parts.split_off(start), false));
            return Self::of(rows.collect::<Result<Vec<_>>>()?.into_iter().rev().collect(), false);
        }
        // Python takes `[3 -1, 2]` for two numbers.
        require!(
            holds_lists || !(seen.spaces && seen.commas),
            invalid!("both commas and spaces part these numbers, so some could be sums: use one or the other")
        );
        // Julia takes `[[1, 2] [3, 4]]` for two columns, and `[[1, 2]; [3, 4]]` for one.
        require!(
            !(seen.spaces || seen.semicolons)
                || !holds_lists
                || !matches!(&items[0], Literal::List(.., it) if it.commas),
            invalid!("the inner lists could be rows or, in Julia, columns: put commas between rows")
        );
        require!(
            !(holds_lists && seen.commas && items.iter().any(has_two_slashes)),
            invalid!("// makes a fraction in Julia, but rounds down in Python: write / for a fraction")
        );
        Self::of(parts, source.starts_with('('))
    }

    /// The array whose first index runs over the parts, if they have one shape.
    fn of(parts: Vec<Self>, is_tuple: bool) -> Result<Self> {
        let first = parts.first().ok_or_else(|| invalid!("the brackets are empty"))?;
        let size = |part: &Self| match &part.shape[..] {
            [] => "one number".into(),
            shape => format!("{} numbers", shape.iter().map(usize::to_string).collect::<Vec<_>>().join(" × ")),
        };
        if let Some(odd) = parts.iter().position(|part| part.shape != first.shape) {
            return Err(invalid!(
                "part {} of these brackets has {}, but part 1 has {}",
                odd + 1,
                size(&parts[odd]),
                size(first)
            ));
        }
        at_most(parts.len().saturating_mul(first.numbers.len()), MAX_PAYOFFS, "payoffs")?;
        Ok(Self {
            shape: [&[parts.len()], &first.shape[..]].concat(),
            is_tuple: [&[is_tuple], &first.is_tuple[..]].concat(),
            numbers: parts.into_iter().flat_map(|part| part.numbers).collect(),
        })
    }

    pub fn transposed(self) -> Result<Self> {
        let [rows, columns] = self.shape[..] else {
            return Err(invalid!("only a matrix of numbers can be transposed"));
        };
        let numbers = (0..rows * columns).map(|at| self.numbers[at % rows * columns + at / rows].clone()).collect();
        Ok(Self { shape: vec![columns, rows], numbers, ..self })
    }
}

fn has_two_slashes(value: &Literal) -> bool {
    value.word().is_some_and(|word| word.contains("//"))
        || value.items().is_some_and(|it| it.iter().any(has_two_slashes))
}

/// `-1.5e3`, `1_000`, `1 / 3`, `7//2`, `'4'` or `Fraction(1, 3)`
fn number(program: &str, value: &Literal) -> Result<Number> {
    let no_number = || expected(program, value, "a number");
    if let Literal::Call(_, call) = value {
        let numbers = call.arguments.iter().map(|argument| number(program, argument)).collect::<Result<Vec<_>>>()?;
        let number = match (call.name, &numbers[..]) {
            ("-", [number]) => Some(-number),
            (name, _) if !NUMBERS.contains(&name) || !call.keywords.is_empty() => None,
            (name, [number]) => Some(number.clone()).filter(|it| !name.contains("int") || it.is_whole()),
            // A formula is divided only where its poles are seen.
            ("Fraction" | "F" | "Rational", [numer, denom]) if !denom.is_formula() => numer.checked_div(denom),
            _ => None,
        };
        return number.ok_or_else(no_number);
    }
    let word = value.spelling().map_err(|_| no_number())?;
    if let Some(number) = parameter::value(word) {
        return number.map_err(|cause| at(program, value, cause));
    }
    let decimal = |word: &str| {
        require!(word.contains(|it: char| it.is_ascii_digit()), no_number());
        let is_cut =
            matches!(word.as_bytes(), [b'0', b'0'..=b'9', b'0'..=b'9'] | [b'0', b'0'..=b'9', b'0'..=b'9', b'.', ..]);
        let cause = || invalid!("{} could be the end of a number with a thousands mark: leave those out", quote(word));
        require!(!is_cut, at(program, value, cause()));
        // Only the digits before an exponent may be grouped, as the limit on exponents looks at the text as it is.
        let (digits, exponent) = word.split_at(word.find(['e', 'E']).unwrap_or(word.len()));
        let plain = || {
            digits.replace('–', "-").replacen('_', "", if digits.ends_with('_') { 0 } else { usize::MAX }) + exponent
        };
        word.parse::<Number>().or_else(|cause| plain().parse().map_err(|_| at(program, value, cause)))
    };
    let Some((numer, denom)) = word.split_once('/') else { return decimal(word) };
    let denom = decimal(denom.strip_prefix('/').unwrap_or(denom).trim())?;
    decimal(numer.trim())?.checked_div(&denom).ok_or_else(|| at(program, value, invalid!("the denominator is zero")))
}
