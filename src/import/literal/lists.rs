//! Numbers in brackets: Python's lists, numpy's print, and the matrices of Julia and MATLAB.

use super::cursor::Cursor;
use crate::kernel::error::{Result, invalid, require};
use crate::kernel::game::table::MAX_PAYOFFS;
use crate::kernel::limits::at_most;
use crate::kernel::number::Number;

pub const MAX_DEPTH: usize = 16;
/// Functions that make a number of one number, or a fraction of two.
const NUMBERS: [&str; 9] = ["Fraction", "F", "Rational", "Decimal", "float", "int", "float64", "int64", "int32"];

/// A full box of numbers, the last index changing fastest. One number has no shape.
#[derive(Clone)]
pub struct Array {
    pub shape: Vec<usize>,
    pub numbers: Vec<Number>,
    /// For each level, whether its brackets are round.
    pub is_tuple: Vec<bool>,
    /// Whether a number has `//`, which is a fraction in Julia but rounds down in Python.
    has_two_slashes: bool,
}

impl Array {
    fn one((number, has_two_slashes): (Number, bool)) -> Self {
        Self { shape: Vec::new(), numbers: vec![number], is_tuple: Vec::new(), has_two_slashes }
    }

    /// The array whose first index runs over the parts, if they have one shape.
    pub fn of(parts: Vec<Self>, is_tuple: bool) -> Result<Self> {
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
            has_two_slashes: parts.iter().any(|part| part.has_two_slashes),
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

/// What stands between the items of a list.
#[derive(Default)]
struct Separators {
    commas: bool,
    spaces: bool,
    semicolons: bool,
    comma_ends_line: bool,
}

/// Reads the list that opens at the cursor. `is_outermost` lets a line break end a row, as in `[1 2 ⏎ 3 4]`.
pub fn list(cursor: &mut Cursor, depth: usize, is_outermost: bool) -> Result<Array> {
    let start = *cursor;
    require!(depth < MAX_DEPTH, start.locate(invalid!("the brackets are nested too deeply")));
    let closer = match cursor.advance(1) {
        "[" => "]",
        "{" => "}",
        _ => ")",
    };
    let (mut rows, mut row, mut seen) = (Vec::new(), Vec::<Array>::new(), Separators::default());
    cursor.skip_lines();
    while !cursor.eat(closer) {
        row.push(item(cursor, depth + 1)?);
        let length = cursor.rest.len();
        let mut ends_line = cursor.skip_lines();
        let (comma, semicolon) = (cursor.eat(","), cursor.eat(";"));
        ends_line |= cursor.skip_lines();
        let is_last = cursor.rest.starts_with(closer);
        require!(is_last || cursor.rest.len() < length, cursor.expected(&format!("a comma, a space or {closer}")));
        seen.commas |= comma;
        seen.semicolons |= semicolon;
        seen.spaces |= !(comma || semicolon || ends_line || is_last);
        seen.comma_ends_line |= comma && ends_line && !is_last;
        if semicolon || (ends_line && !comma && is_outermost) {
            rows.push(std::mem::take(&mut row));
        }
    }
    rows.extend((!row.is_empty()).then_some(row));
    join(rows, &seen, closer == ")", is_outermost, start).map_err(|cause| start.locate(cause))
}

fn join(rows: Vec<Vec<Array>>, seen: &Separators, is_tuple: bool, is_outermost: bool, start: Cursor) -> Result<Array> {
    let first = rows.iter().flatten().next().ok_or_else(|| invalid!("the brackets are empty"))?;
    let holds_lists = first.is_tuple.first() == Some(&false);
    let is_matrix = rows.len() > 1 || seen.semicolons || (seen.spaces && is_outermost);
    if is_matrix && !holds_lists {
        require!(
            !seen.comma_ends_line,
            invalid!("a comma at the end of a line could end the row or go on with it: end each row with a semicolon")
        );
        let rows = rows.into_iter().map(|row| Array::of(row, false)).collect::<Result<_>>()?;
        return Array::of(rows, false);
    }
    // Python takes `[3 -1, 2]` for two numbers.
    require!(
        holds_lists || !(seen.spaces && seen.commas),
        invalid!("both commas and spaces part these numbers, so some could be sums: use one or the other")
    );
    // Julia takes `[[1, 2] [3, 4]]` for two columns, and `[[1, 2]; [3, 4]]` for one.
    let has_inner_commas = || start.rest.split(']').next().is_some_and(|first| first.contains(','));
    require!(
        !(seen.spaces || seen.semicolons) || !holds_lists || !has_inner_commas(),
        invalid!("the inner lists could be rows or, in Julia, columns: put commas between rows")
    );
    let array = Array::of(rows.into_iter().flatten().collect(), is_tuple)?;
    require!(
        !(array.has_two_slashes && holds_lists && seen.commas),
        invalid!("// makes a fraction in Julia, but rounds down in Python: write / for a fraction")
    );
    Ok(array)
}

fn item(cursor: &mut Cursor, depth: usize) -> Result<Array> {
    let start = *cursor;
    require!(depth < MAX_DEPTH, start.locate(invalid!("the brackets are nested too deeply")));
    if cursor.rest.starts_with(['[', '(', '{']) {
        return list(cursor, depth, false);
    }
    if cursor.is_at_number() {
        return cursor.number().map(Array::one);
    }
    if let Some(text) = cursor.string() {
        return Ok(Array::one((text.trim().parse().map_err(|cause| start.locate(cause))?, false)));
    }
    let is_negated = cursor.eat("-");
    let is_known = cursor.name().and_then(|name| name.rsplit('.').next()).is_some_and(|name| NUMBERS.contains(&name));
    let truncates = start.rest[..start.rest.len() - cursor.rest.len()].contains("int");
    require!(is_known && cursor.rest.starts_with('('), start.expected("a number"));
    let arguments = list(cursor, depth, false)?;
    let number = match &arguments.numbers[..] {
        [number] if !truncates || *number == number.floor() => Some(number.clone()),
        [numer, denom] => numer.checked_div(denom),
        _ => None,
    };
    let number = number.ok_or_else(|| start.expected("a number"))?;
    Ok(Array::one((if is_negated { -&number } else { number }, false)))
}
