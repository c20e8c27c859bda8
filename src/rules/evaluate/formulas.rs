//! Values that depend on the game's parameter.
//!
//! A formula has a tag of its own and does not count as a number, so whatever is not written for it refuses it. What a
//! program learns of one must be true on the whole range.

use super::machine::{LAP, Machine, Outcome};
use super::operator::Binary;
use super::value::{Tag, Value};
use super::varying::{Signs, Varying, bytes};
use crate::formula::power;
use crate::kernel::error::{Error, Result, invalid, require};
use crate::kernel::number::Number;

/// The fuel for any operation on a formula, and for a search of its roots, beside what its length adds.
const OPERATION: u64 = 32 * LAP as u64;
const SEARCH: u64 = 16 * OPERATION;

/// A rough count of the words of its coefficients.
fn size(number: &Number) -> u64 {
    number.as_formula().map_or(number.words(), |formula| bytes(formula) / 32)
}

impl<'a> Machine<'a> {
    fn varying(&self) -> Result<&'a Varying> {
        self.varying.ok_or_else(|| invalid!("there is a formula, but no parameter"))
    }

    fn spend_on(&mut self, fuel: u64) -> Outcome<()> {
        self.burn(fuel.min(u32::MAX.into()) as usize)
    }

    /// A number or a formula that is known to be within the limits.
    pub fn new_amount(&mut self, amount: Number) -> Value {
        match amount.as_formula().map(bytes) {
            Some(bytes) => self.heap.new_formula(amount, bytes as usize),
            None => self.heap.new_number(amount),
        }
    }

    /// The result on two amounts, of which one is a formula.
    #[cold]
    pub fn on_formulas(&mut self, operator: Binary, a: Value, b: Value) -> Outcome {
        let ([x, y], domain) = ([a, b].map(|it| self.heap.as_amount(it).unwrap_or_default()), &self.varying()?.domain);
        self.spend_on(OPERATION + 4 * size(&x) * size(&y))?;
        let result = match operator {
            Binary::Add => &x + &y,
            Binary::Subtract => &x - &y,
            Binary::Multiply => &x * &y,
            Binary::Divide => {
                self.spend_on(if y.is_formula() { SEARCH } else { 0 })?;
                domain.divide(&x, &y)?
            }
            Binary::Power => {
                require!(b.is_integer(), invalid!("a power of or to a formula needs a whole exponent, not {y}"));
                let base = if y.is_negative() { domain.divide(&Number::ONE, &x)? } else { x };
                let result = power(&base, y.as_integer().map_or(u128::MAX, i128::unsigned_abs))?;
                self.spend_on(size(&result).pow(2)).map(|()| result)?
            }
            _ => {
                let (symbol, formula) = (operator.symbol(), self.describe(if x.is_formula() { a } else { b }));
                return Err(invalid!("`{symbol}` needs the digits of a number, so it does not take {formula}").into());
            }
        };
        result.check_size()?;
        Ok(self.new_amount(result))
    }

    /// Whether `a` and `b` compare so, where one is a formula and the other an amount or an infinity.
    #[cold]
    pub fn compare_formulas(&mut self, a: Value, b: Value, signs: Signs) -> Outcome<bool> {
        let (Some(x), Some(y)) = (self.heap.as_amount(a), self.heap.as_amount(b)) else {
            let side = |it: Value| if it.is(Tag::INFINITY) { 1 - 2 * i32::from(it.flag()) } else { 0 };
            return Ok(signs.has(side(a).cmp(&side(b))));
        };
        self.spend_on(OPERATION + 4 * size(&x) * size(&y))?;
        let (lead, varying) = (&x - &y, self.varying()?);
        if let Some(found) = varying.recall(&lead, signs) {
            return Ok(found);
        }
        self.spend_on(SEARCH * size(&lead))?;
        Ok(varying.decide(&lead, signs)?)
    }

    /// Whether `a` is less than `b`, for one who only wants the lesser or the greater, and so does not mind a tie.
    #[inline]
    pub fn is_lesser(&mut self, a: Value, b: Value) -> Outcome<bool> {
        if (a.0 | b.0) & 1 == 0 { Ok((a.0 as i64) < b.0 as i64) } else { self.is_other_lesser(a, b) }
    }

    fn is_other_lesser(&mut self, a: Value, b: Value) -> Outcome<bool> {
        match self.less(a, b) {
            Err(changes)
                if matches!(changes.0.error, Error::Invalid(_)) && (a.is(Tag::FORMULA) || b.is(Tag::FORMULA)) =>
            {
                self.at_most(a, b).ok().filter(|&holds| holds).ok_or(changes)
            }
            found => found,
        }
    }

    /// Refuses a weight that is negative anywhere. Tells whether it is zero throughout, as it can be on a single point.
    #[cold]
    pub fn is_void_weight(&mut self, weight: Value) -> Outcome<bool> {
        let (weight, varying) = (self.heap.as_amount(weight).unwrap_or_default(), self.varying()?);
        self.spend_on(OPERATION + size(&weight))?;
        if varying.recall(&weight, Signs::LESS) != Some(false) {
            self.spend_on(SEARCH * size(&weight))?;
            varying.require_weight(&weight)?;
        }
        Ok(weight.is_zero())
    }

    /// What stands for a formula in a packed state.
    #[cold]
    pub fn place_of_formula(&self, formula: Value) -> Result<usize> {
        self.varying()?.place_of(&self.heap.as_amount(formula).unwrap_or_default())
    }

    #[cold]
    pub fn formula_at(&self, place: usize) -> Number {
        self.varying.map(|varying| varying.at_place(place)).unwrap_or_default()
    }

    /// Why a formula cannot be told from other values by its spelling.
    #[cold]
    pub fn no_key(&self, what: &str, formula: Value, instead: &str) -> Error {
        invalid!(
            "{what} cannot be or hold {}, which may equal another at some point: {instead}",
            self.describe(formula)
        )
    }
}
