//! Reading back a formula of an answer's JSON.

use num_bigint::BigInt;

use super::function::Formula;
use crate::kernel::error::{Result, invalid, quote, require};
use crate::kernel::game::parametric::validate_name;
use crate::kernel::number::Number;
use crate::kernel::parameter::{MAX_DEGREE, Quotient, Univariate, allowing_formulas};

impl Formula {
    /// The formula in this parameter whose [`python`](Self::python) is exactly this text.
    ///
    /// ```
    /// let value = equiproof::Formula::from_python("24*g/(12 + 7*g)", "g")?;
    /// assert_eq!(value.to_string(), "24g/(7g + 12)");
    /// assert!(equiproof::Formula::from_python("1 + g/2", "g").is_err());
    /// # Ok::<(), equiproof::Error>(())
    /// ```
    ///
    /// # Errors
    /// If there is none, or it is past the limits on a formula.
    pub fn from_python(text: &str, parameter: &str) -> Result<Self> {
        validate_name(parameter)?;
        let malformed = || invalid!("{} is not a formula in {parameter} as an answer writes it", quote(text));
        let (numer, denom) = text.split_once('/').unwrap_or((text, "1"));
        let [numer, denom] = [numer, denom].map(|part| polynomial(part, parameter));
        let (numer, denom) = numer.zip(denom).filter(|(_, denom)| !denom.is_zero()).ok_or_else(malformed)?;
        [&numer, &denom].into_iter().try_for_each(Univariate::check_size)?;
        let number = allowing_formulas(parameter, || Quotient::new(&numer, &denom).into());
        let formula = Self::new(&parameter.into(), number);
        require!(formula.python() == text, malformed());
        Ok(formula)
    }
}

/// It also takes some texts that no formula has, which the caller finds by writing the formula again.
fn polynomial(text: &str, name: &str) -> Option<Univariate> {
    let mut coefficients = Vec::new();
    for term in text.trim_matches(['(', ')']).replace(" - ", " + -").split(" + ") {
        let (size, power) = match term.split_once(name) {
            None => (term, 0),
            Some((size, "")) => (size, 1),
            Some((size, power)) => (size, power.strip_prefix("**")?.parse().ok().filter(|&it| it <= MAX_DEGREE)?),
        };
        coefficients.resize(power + 1, BigInt::ZERO);
        coefficients[power] = match size.trim_end_matches('*') {
            "" => 1.into(),
            "-" => (-1).into(),
            digits => digits.parse::<Number>().ok()?.parts().0.into_owned(),
        };
    }
    Some(Univariate::new(coefficients))
}
