//! A formula as a textbook prints it: in factors where that is shorter, and with few minus signs.

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{One, Signed, Zero};

use super::algebraic::small_factors;
use super::terms::{power, sum_of_terms};
use crate::kernel::number::Number;
use crate::kernel::parameter::{Quotient, Univariate};

/// A whole number times powers of polynomials, each of which has a positive lowest term.
struct Product {
    scale: BigInt,
    factors: Vec<(Univariate, usize)>,
}

/// Under the name that the parameter has at the present locus. The factors of a quotient are written so that they are
/// positive where the parameter is `near`.
pub fn in_full(formula: &Quotient, near: Option<&Number>) -> String {
    written(formula, &Number::parameter().to_string(), near)
}

/// The same if it fits so many characters. Factors are not sought in one that is far too long.
pub fn abridged(formula: &Quotient, near: Option<&Number>, room: usize) -> Option<String> {
    let terms = [&formula.numer, &formula.denom].into_iter().flat_map(Univariate::coefficients);
    let digits: u64 = terms.filter(|it| !it.is_zero()).map(|it| it.bits() * 3 / 10 + 1).sum();
    (digits <= 2 * room as u64).then(|| in_full(formula, near)).filter(|text| text.chars().count() <= room)
}

pub fn textbook(formula: &Quotient, name: &str) -> String {
    written(formula, name, None)
}

fn written(formula: &Quotient, name: &str, near: Option<&Number>) -> String {
    if formula.denom.degree() == 0 {
        return over_a_number(&formula.numer, formula.denom.leading(), name);
    }
    let [mut above, mut below] = [&formula.numer, &formula.denom].map(|part| Product::shortest(part, name));
    if let Some(near) = near {
        [&mut above, &mut below].into_iter().for_each(|product| product.make_positive_at(near));
    }
    if below.scale.is_negative() {
        (above.scale, below.scale) = (-above.scale, -below.scale);
    }
    if near.is_none() && above.scale.is_negative() && (above.turn_a_factor() || below.turn_a_factor()) {
        above.scale = -above.scale;
    }
    let ((top, is_sum), (bottom, is_compound)) = (above.text(name), below.text(name));
    let is_product = below.factors.len() + usize::from(!below.scale.is_one()) > 1;
    let bracketed = |text: String, is_needed| if is_needed { format!("({text})") } else { text };
    bracketed(top, is_sum) + "/" + &bracketed(bottom, is_compound || is_product)
}

/// `(q + 1)/2`, or `1 − q/2` where that is shorter.
fn over_a_number(numer: &Univariate, denom: &BigInt, name: &str) -> String {
    let whole = polynomial(numer, name);
    if denom.is_one() {
        return whole;
    }
    let together = if is_sum(numer) { format!("({whole})/{denom}") } else { format!("{whole}/{denom}") };
    let mut terms = Vec::new();
    for (at, coefficient) in numer.coefficients().iter().enumerate().filter(|(_, it)| !it.is_zero()) {
        let shared = coefficient.gcd(denom);
        let size = [vec![BigInt::ZERO; at], vec![coefficient.abs() / &shared]].concat();
        let over = if shared == *denom { String::new() } else { format!("/{}", denom / shared) };
        terms.push((Number::from(coefficient.signum()), ordered(&size, name, true) + &over));
    }
    if !is_rising(numer) {
        terms.reverse();
    }
    Some(sum_of_terms(terms)).filter(|apart| apart.chars().count() < together.chars().count()).unwrap_or(together)
}

/// The highest power comes first, unless the signs are mixed and the lowest term is positive: `7g + 12`, `q² − 3`,
/// `1 − d + d²`.
pub fn polynomial(polynomial: &Univariate, name: &str) -> String {
    ordered(polynomial.coefficients(), name, is_rising(polynomial))
}

fn is_rising(polynomial: &Univariate) -> bool {
    is_mixed(polynomial) && lowest(polynomial).is_positive()
}

pub fn ordered(coefficients: &[BigInt], name: &str, is_rising: bool) -> String {
    let terms = coefficients.iter().enumerate().filter(|(_, it)| !it.is_zero());
    // `2cost` would read as one word.
    let gap =
        |size: &BigInt, at| if name.chars().count() > 1 && at > 0 && !size.magnitude().is_one() { "·" } else { "" };
    let mut terms: Vec<_> =
        terms.map(|(at, it)| (Number::from(it.clone()), format!("{}{}", gap(it, at), power(name, at)))).collect();
    if !is_rising {
        terms.reverse();
    }
    sum_of_terms(terms)
}

fn lowest(polynomial: &Univariate) -> &BigInt {
    polynomial.coefficients().iter().find(|it| !it.is_zero()).unwrap_or(&BigInt::ZERO)
}

fn is_mixed(polynomial: &Univariate) -> bool {
    [BigInt::is_negative, BigInt::is_positive].iter().all(|has_sign| polynomial.coefficients().iter().any(has_sign))
}

fn is_sum(polynomial: &Univariate) -> bool {
    polynomial.coefficients().iter().filter(|it| !it.is_zero()).count() > 1
}

impl Product {
    fn shortest(whole: &Univariate, name: &str) -> Self {
        let (factored, expanded) = (Self::of(whole, small_factors(whole)), Self::expanded(whole));
        let length = |product: &Self| product.text(name).0.chars().count();
        // Factors say where a formula is zero, which is worth a few characters.
        if length(&factored) <= length(&expanded) + 5 { factored } else { expanded }
    }

    fn expanded(whole: &Univariate) -> Self {
        match is_sum(whole) {
            true => Self::of(whole, vec![(whole.clone(), 1)]),
            false => Self::of(whole, small_factors(whole)),
        }
    }

    fn of(whole: &Univariate, mut factors: Vec<(Univariate, usize)>) -> Self {
        let mut scale = lowest(whole).clone();
        for (factor, times) in &mut factors {
            if lowest(factor).is_negative() {
                *factor = -&*factor;
            }
            scale /= lowest(factor).pow(*times as u32);
        }
        factors.sort_by_key(|(factor, _)| (is_sum(factor), factor.degree(), !is_mixed(factor), factor.bits()));
        Self { scale, factors }
    }

    fn make_positive_at(&mut self, near: &Number) {
        for (factor, times) in self.factors.iter_mut().filter(|(it, _)| is_mixed(it) && it.sign_at(near).is_lt()) {
            *factor = -&*factor;
            self.scale *= if *times % 2 == 1 { -1 } else { 1 };
        }
    }

    /// Writes `q − 2` for `2 − q`, if there is such a factor to take a minus sign.
    fn turn_a_factor(&mut self) -> bool {
        let turns = |(factor, times): &&mut (Univariate, usize)| *times == 1 && is_mixed(factor);
        self.factors.iter_mut().find(turns).map(|(factor, _)| *factor = -&*factor).is_some()
    }

    /// Also says whether the text is a sum.
    fn text(&self, name: &str) -> (String, bool) {
        if let [(only, 1)] = &self.factors[..]
            && self.scale.magnitude().is_one()
        {
            return (polynomial(&only.times(&self.scale), name), is_sum(only));
        }
        let factor = |(factor, times): &(Univariate, usize)| match is_sum(factor) {
            true => power(&format!("({})", polynomial(factor, name)), *times),
            false => power(name, *times),
        };
        let factors: String = self.factors.iter().map(factor).collect();
        let gap = if name.chars().count() > 1 && factors.starts_with(name) && !self.scale.magnitude().is_one() {
            "·"
        } else {
            ""
        };
        (sum_of_terms([(self.scale.clone().into(), format!("{gap}{factors}"))]), false)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kernel::parameter::allowing_formulas;

    #[test]
    fn formulas_read_as_in_a_textbook() {
        let cases = [
            ("[0,24]/[12,7]", "24q/(7q + 12)"),
            ("[-12,1]/[-6,1]", "(12 − q)/(6 − q)"),
            ("[1,-1,1,-1]", "1 − q + q² − q³"),
            ("[0,0,-1]/[12,6]", "−q²/(6(q + 2))"),
            ("[-2,1]/[0,1]", "(q − 2)/q"),
            ("[4,-5,2]/[8,-12,6,-1]", "(4 − 5q + 2q²)/(2 − q)³"),
            ("[40,-16,-1]/[4,-4,1,-1]", "(40 − 16q − q²)/((1 − q)(q² + 4))"),
            ("[-2,-10]", "−10q − 2"),
            ("[2,-1]/[2]", "1 − q/2"),
            ("[1,1]/[2]", "(q + 1)/2"),
            ("[0,0,-2]/[3]", "−2q²/3"),
            ("[1]/[0,2]", "1/(2q)"),
            ("[-3]/[0,0,1]", "−3/q²"),
            ("[-1]/[1,-1]", "1/(q − 1)"),
        ];
        for (stored, text) in cases {
            let number = allowing_formulas("q", || Number::from_stored(stored)).unwrap();
            assert_eq!(textbook(number.as_formula().unwrap(), "q"), text);
        }
    }

    #[test]
    fn factors_are_positive_where_the_formula_is_used() {
        let cases = [
            ("[-3,0,1]/[-3,6,1]", 2, "(q² − 3)/(q² + 6q − 3)"),
            ("[-3,0,1]/[-3,6,1]", 0, "(3 − q²)/(3 − 6q − q²)"),
            ("[0,-2,1]/[12,6]", 1, "−q(2 − q)/(6(q + 2))"),
            ("[1]/[4,-4,1]", 3, "1/(q − 2)²"),
            ("[1]/[1,-1]", 3, "−1/(q − 1)"),
        ];
        for (stored, near, text) in cases {
            let number = allowing_formulas("q", || Number::from_stored(stored)).unwrap();
            assert_eq!(written(number.as_formula().unwrap(), "q", Some(&near.into())), text);
        }
    }
}
