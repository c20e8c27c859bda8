//! A formula at one value of its parameter.

use num_traits::Pow;

use crate::kernel::number::Number;
use crate::kernel::parameter::Quotient;

/// What a number is where the parameter is a fraction. `None` at a pole.
pub fn value_at(number: &Number, parameter: &Number) -> Option<Number> {
    let Some(formula @ Quotient { numer, denom }) = number.as_formula() else { return Some(number.clone()) };
    let (top, bottom) = parameter.parts();
    let [numer, denom] = [numer, denom]
        .map(|part| part.cleared_at(&top, &bottom) * Pow::pow(&*bottom, formula.degree() - part.degree()));
    Number::fraction(numer, denom)
}
